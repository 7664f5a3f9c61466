import { capitalized } from '../core/words';
import type { Ruling } from '../rules/model/ruling';
import type { CatalogRecord } from '../rules/model/schemas/fields';

export type RulingRecord = Ruling & CatalogRecord;

/** Initials, and the letters of treasure types and turning results. */
const IN_CAPITALS = /\b(?:ac|bx|esp|hd|npc|thac0|xp|[b-z])\b/g;

function nameOf(id: string): string {
  const words = id.replace(/^bm-/, 'blackmoor-').replaceAll('-', ' ');
  return capitalized(words.replace(IN_CAPITALS, (word) => word.toUpperCase()));
}

export function rulingRecord(ruling: Ruling): RulingRecord {
  return {
    ...ruling,
    name: nameOf(ruling.id),
    description: `${ruling.question} ${ruling.answer}`,
    ...(ruling.topic === 'BLACKMOOR' && { supplement: 'BLACKMOOR' }),
  };
}
