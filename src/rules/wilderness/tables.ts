import { capitalized, spoken } from '../../core/words';
import type { Band } from '../../dice/dice';
import { printPace, TERRAINS, WAYS, type MainTable, type WildernessRules } from '../model/edition/wilderness';
import type { Ruleset } from '../model/ruleset';
import type { Subtable } from '../model/schemas/encounter';
import type { Table } from '../model/schemas/table';
import { listRows, printRange } from '../model/table-rows';
import { entryRow } from '../monsters/entry';
import { marchTables } from './march-tables';

function terrainTable({ terrains, ways, feetPerMile }: WildernessRules): Table {
  const open = TERRAINS.map((terrain) => {
    const { pace, lostUpTo, encounterFrom } = terrains[terrain];
    return [terrain, printPace(pace), lostUpTo === 0 ? '-' : printRange(1, lostUpTo), printRange(encounterFrom, 6)];
  });
  const made = WAYS.map((way) => [way, printPace(ways[way]), '-', 'By terrain']);
  return {
    id: 'terrain',
    name: 'Terrain',
    aliases: ['Getting Lost', 'Daily Travel', 'Wilderness Encounter Chance'],
    description: `A day's miles are feet a turn divided by ${feetPerMile}, times the figure for the terrain.`,
    columns: ['Terrain', 'Distance', 'Lost on d6', 'Encounter on d6'],
    rows: [...open, ...made].map(([name = '', ...cells]) => ({ cells: [capitalized(spoken(name)), ...cells] })),
  };
}

function span(bands: readonly Band[], index: number): string {
  const least = (bands[index - 1]?.upTo ?? 0) + 1;
  return index === bands.length - 1 ? `${least}+` : printRange(least, bands[index]?.upTo ?? least);
}

function evasionTable({ evasion, evasionChances: { speed, cover, least } }: WildernessRules): Table {
  return {
    id: 'evasion',
    name: 'Evasion',
    description: `The chance that a party slips away from what it meets in the wilderness. Twice the speed moves it by ${speed} either way, and thick cover adds ${cover}. It is never under ${least}%, unless the party is surprised.`,
    columns: ['Party size', 'Creatures met', 'Chance %'],
    rows: evasion.flatMap(({ against }, size) =>
      against.map(({ percent }, met) => ({ cells: [span(evasion, size), span(against, met), percent] })),
    ),
  };
}

function mainTable({ name, subtables }: MainTable): Table {
  return {
    id: `wilderness-${name}`,
    name: `Wilderness Encounters: ${capitalized(name)}`,
    description: `Which subtable to roll on for an encounter in ${name} terrain.`,
    die: `1d${subtables.length}`,
    columns: ['Subtable'],
    rows: listRows(subtables, ({ id, kind }) => ({ cells: [kind], tableId: id })),
  };
}

function entryTable(ruleset: Ruleset, { id, name, entries }: Subtable): Table {
  return {
    id,
    name: `Wilderness Subtable: ${name}`,
    description: 'What is met. Roll its lair number for how many.',
    die: `1d${entries.length}`,
    columns: ['Monster'],
    rows: listRows(entries, (entry) => entryRow(ruleset, entry)),
  };
}

export function wildernessTables(ruleset: Ruleset): Table[] {
  const rules = ruleset.wilderness;
  if (rules === undefined) return [];
  const mains = [...new Set(TERRAINS.map((terrain) => rules.terrains[terrain].table))];
  const subtables = [...new Set(mains.flatMap((main) => main.subtables))];
  return [
    terrainTable(rules),
    ...marchTables(ruleset, rules),
    evasionTable(rules),
    ...mains.filter((main) => main.subtables.length > 1).map(mainTable),
    ...subtables.map((each) => entryTable(ruleset, each)),
  ];
}
