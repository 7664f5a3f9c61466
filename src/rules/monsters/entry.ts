import { times } from '../../core/math';
import type { Band, Dice, Notation } from '../../dice/dice';
import { rollOwn } from '../model/own-dice';
import type { Ruleset } from '../model/ruleset';
import type { EncounterEntry, MonsterEntry, Subtable } from '../model/schemas/encounter';
import type { TableRow } from '../model/schemas/table';

/** `sizes('Hydra (6-8 heads)', 'hydra-#-heads', 6, 8)`. */
export function sizes(name: string, pattern: string, least: number, most: number): MonsterEntry {
  return { name, monsterIds: times(most - least + 1, (index) => pattern.replace('#', `${least + index}`)) };
}

export function entryOf(what: string | EncounterEntry): EncounterEntry {
  return typeof what === 'string' ? { monsterIds: [what] } : what;
}

/** One line of a wandering monster table. */
export function wanderingRow(upTo: number, what: string | EncounterEntry, number?: Notation): Band & EncounterEntry {
  return { upTo, ...entryOf(what), ...(number !== undefined && { number }) };
}

export function entryName(ruleset: Ruleset, entry: EncounterEntry): string {
  if ('npcParty' in entry) {
    return ruleset.characters.npcParties.find(({ kind }) => kind === entry.npcParty)?.name ?? 'NPC Party';
  }
  return entry.name ?? entry.monsterIds.map((id) => ruleset.monsters.get(id).name).join(' or ');
}

/** A row that offers several monsters links to the first. */
export function entryRow(ruleset: Ruleset, entry: EncounterEntry & Partial<Band>, ...more: string[]): TableRow {
  const { upTo, ...encounter } = entry;
  const row = { cells: [entryName(ruleset, entry), ...more], encounter };
  return 'npcParty' in entry ? row : { ...row, monsterId: entry.monsterIds[0] };
}

export function rollSubtableEntry(dice: Dice, { entries, own }: Subtable): EncounterEntry {
  return own === undefined ? dice.pick('monster', entries) : rollOwn(dice, 'monster', own, entries);
}
