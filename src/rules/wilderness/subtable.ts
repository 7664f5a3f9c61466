import { slug } from '../../core/words';
import type { EncounterEntry, Subtable } from '../model/schemas/encounter';
import { entryOf } from '../monsters/entry';

export function subtable(kind: string, entries: readonly (string | EncounterEntry)[], column?: string): Subtable {
  const name = column === undefined ? kind : `${kind} (${column})`;
  return { id: `wilderness-${slug(name)}`, kind, name, entries: entries.map(entryOf) };
}
