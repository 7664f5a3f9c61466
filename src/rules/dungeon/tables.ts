import { capitalized, slug, spoken } from '../../core/words';
import type { DungeonRules } from '../model/edition/dungeon';
import type { Ruleset } from '../model/ruleset';
import type { Table } from '../model/schemas/table';
import { bandRows, listRows, printRange } from '../model/table-rows';
import { entryRow } from '../monsters/entry';

function contentsTable({ contents, treasureDie }: DungeonRules): Table {
  const chance = (upTo: number): string => (treasureDie === 100 ? `${upTo}%` : `${upTo} in ${treasureDie}`);
  return {
    id: 'room-contents',
    name: 'Room Contents',
    description: 'What a dungeon room holds, and the chance of treasure with it.',
    die: '1d6',
    columns: ['Contents', 'Treasure'],
    rows: bandRows(contents, (band) => ({
      cells: [capitalized(spoken(band.contents)), band.treasure === 0 ? 'None' : chance(band.treasure)],
    })),
  };
}

export function wanderingTitle(firstLevel: number, lastLevel: number): Pick<Table, 'id' | 'name'> {
  const name = `Wandering Monsters: Level ${printRange(firstLevel, lastLevel)}`;
  return { id: slug(name), name };
}

function wanderingTables(ruleset: Ruleset): Table[] {
  return ruleset.dungeon.wandering.map(({ upTo, rows }, index, all) => {
    const first = (all[index - 1]?.upTo ?? 0) + 1;
    const levels = printRange(first, upTo);
    return {
      ...wanderingTitle(first, upTo),
      description: `What is met on dungeon level ${levels}${index === all.length - 1 ? ' and deeper' : ''}.`,
      die: '1d20',
      columns: ['Monster', 'Number'],
      rows: bandRows(rows, (row) => entryRow(ruleset, row, 'npcParty' in row ? '1 party' : (row.number ?? ''))),
    };
  });
}

function namedList(name: string, description: string, list: readonly { name: string; description: string }[]): Table {
  const rows = listRows(list, (each) => ({ cells: [each.name, each.description] }));
  return { id: slug(name), name, description, die: `1d${list.length}`, columns: ['Name', 'Effect'], rows };
}

export function dungeonTables(ruleset: Ruleset): Table[] {
  const { traps, treasureTraps, specials, details } = ruleset.dungeon;
  const sensed = Object.entries({ ...details }).map(([sense, list]) => ({
    id: `room-${sense}`,
    name: `Room ${capitalized(sense)}`,
    description: 'A detail to dress a room with. The list is Tenfoot’s own.',
    die: `1d${list.length}`,
    columns: ['Detail'],
    rows: listRows(list, (detail) => ({ cells: [detail] })),
  }));
  return [
    contentsTable(ruleset.dungeon),
    ...wanderingTables(ruleset),
    namedList('Traps', 'Traps for a room or a corridor.', traps),
    ...(treasureTraps === undefined ? [] : [namedList('Treasure Traps', 'Traps that guard a hoard.', treasureTraps)]),
    namedList('Specials', 'Oddities for a room that holds neither monster nor trap.', specials),
    ...sensed,
  ];
}
