/** Links the rows of one table to the monsters, items, spells and tables that they name. */

import { listed, quoted } from '../../core/words';
import { spend, WORK } from '../../core/work';
import type { Ruleset } from '../../rules/model/ruleset';
import type { RowDraft } from '../../rules/model/schemas/table-draft';
import { sentOn, worded, type Linked, type Surroundings } from './calls';
import { countIn, KINDS, namedIn, type Kind } from './names';
import type { PrintedRow } from './printed';

const MOST_NAMED = 10;

interface KindReading {
  readonly kind: Kind;
  readonly drafts: readonly (RowDraft | undefined)[];
  readonly count: number;
}

/** A name may be that of a monster, an item and a spell, so the kind that most rows name comes first. */
function readingsOf(ruleset: Ruleset, rows: readonly PrintedRow[]): KindReading[] {
  const read = (kind: Kind, some: readonly PrintedRow[]): KindReading => {
    spend(some.length * WORK.tableRow);
    const texts = new Set(some.map(({ text }) => text));
    const named = new Map([...texts].map((text) => [text, namedIn(ruleset, kind, text)]));
    const drafts = some.map(({ text }) => named.get(text));
    return { kind, drafts, count: drafts.filter(Boolean).length };
  };
  // Many everyday words are the names of spells, so it takes a table of them.
  const sample = rows.slice(0, MOST_NAMED);
  const isOfSpells = read('spell', sample).count * 2 > sample.length;
  return KINDS.filter((kind) => kind !== 'spell' || isOfSpells)
    .map((kind) => read(kind, rows))
    .sort((one, other) => other.count - one.count);
}

function rangesAsDice(rows: readonly PrintedRow[], linked: readonly Linked[]): string[] {
  const ranges = rows.flatMap(({ text }, index) => {
    const number = linked[index]?.draft.number;
    const range = number?.includes('d') ? /(?<![\dd])\d{1,3}[-–—]\d{1,4}/.exec(text)?.[0] : undefined;
    return range !== undefined && countIn(range) === number ? `${range} as ${number}` : [];
  });
  return ranges.length === 0 ? [] : [`Ranges were read as dice: ${listed([...new Set(ranges)].slice(0, MOST_NAMED))}.`];
}

export function linkRows(around: Surroundings, rows: readonly PrintedRow[]): Linked[] {
  const { ruleset, warnings } = around;
  const readings = readingsOf(ruleset, rows);
  const strangers: string[] = [];
  const linked = rows.map((row, index): Linked => {
    const sent = sentOn(around, row);
    const named = readings.map(({ drafts }) => drafts[index]).find(Boolean);
    if (sent !== undefined) return sent;
    if (named !== undefined) {
      const number = row.number ?? named.number;
      if (named.npcParty && number !== undefined)
        warnings.push(`An NPC party rolls its own size, so the number of ${quoted(row.text)} was left out.`);
      const { draft, calls } = worded(around, { text: named.text ?? '', number });
      return { draft: { ...named, text: draft.text, number: named.npcParty ? undefined : draft.number }, calls };
    }
    const words = worded(around, row);
    if (words.calls.length === 0) strangers.push(quoted(row.text));
    return words;
  });
  const [usual] = readings;
  if (usual !== undefined && usual.count * 3 >= rows.length && usual.count > 1 && strangers.length > 0) {
    const named = strangers.length > MOST_NAMED ? [...strangers.slice(0, MOST_NAMED), 'more'] : strangers;
    warnings.push(`${ruleset.id} has no ${usual.kind} for ${listed(named)}. Each stays as text.`);
  }
  warnings.push(...rangesAsDice(rows, linked));
  return linked;
}
