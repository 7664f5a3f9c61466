import { times } from '../../core/math';
import type { Band, Notation } from '../../dice/dice';
import type { Alignment } from '../basics';
import type { NpcPartyKind } from '../characters/rules';
import type { Ruleset } from '../ruleset';
import type { TableRow } from '../table';

export interface MonsterEntry {
  /** One of these is picked for the whole group (ruling: variable-hit-dice). */
  readonly monsterIds: readonly string[];
  /** What the table calls it, where that is not the name of a single record. */
  readonly name?: string;
  /** Left out, the monster's own number appearing is rolled. */
  readonly number?: Notation;
  /** Where the table narrows the monster's own choice. */
  readonly alignment?: Alignment;
}

export interface PartyEntry {
  readonly npcParty: NpcPartyKind;
}

/** What one line of an encounter table names. */
export type Entry = MonsterEntry | PartyEntry;

/** `sizes('Hydra (6-8 heads)', 'hydra-#-heads', 6, 8)`. */
export function sizes(name: string, pattern: string, least: number, most: number): MonsterEntry {
  return { name, monsterIds: times(most - least + 1, (index) => pattern.replace('#', `${least + index}`)) };
}

export function entryOf(what: string | Entry): Entry {
  return typeof what === 'string' ? { monsterIds: [what] } : what;
}

/** One line of a wandering monster table. */
export function met(upTo: number, what: string | Entry, number?: Notation): Band & Entry {
  return { upTo, ...entryOf(what), ...(number !== undefined && { number }) };
}

export function entryName(ruleset: Ruleset, entry: Entry): string {
  if ('npcParty' in entry) {
    return ruleset.characters.npcParties.find(({ kind }) => kind === entry.npcParty)?.name ?? 'NPC Party';
  }
  return entry.name ?? entry.monsterIds.map((id) => ruleset.monsters.get(id).name).join(' or ');
}

/** A row that offers several monsters links to the first. */
export function entryRow(ruleset: Ruleset, entry: Entry, ...more: string[]): TableRow {
  const cells = [entryName(ruleset, entry), ...more];
  return 'npcParty' in entry ? { cells } : { cells, monsterId: entry.monsterIds[0] };
}
