import { capitalized, grouped } from '../../core/words';
import { parseNotation } from '../../dice/notation/formula';
import type { TreasureRules } from '../model/edition/treasure';
import { COINS, WEALTH } from '../model/kinds';
import type { Ruleset } from '../model/ruleset';
import type { Table } from '../model/schemas/table';
import type { TreasureLine } from '../model/schemas/treasure';
import { bandRows, printRange, rolledRows } from '../model/table-rows';
import { COPPER_VALUE, toGold } from './coins';
import { printAmount, printCell, printMagic } from './describe';
import { magicTables } from './magic-tables';
import { sentienceTables } from './sentience-tables';

const LINE_COLUMNS = [...COINS, 'Gems', 'Jewelry', 'Magic'];

function lineCells(line: TreasureLine): string[] {
  const wealth = WEALTH.map((what) => (line[what] === undefined ? '-' : printCell(line[what])));
  return [...wealth, line.magic === undefined ? '-' : printMagic(line.magic)];
}

function hoardTables({ types, unguarded }: TreasureRules): Table[] {
  const depths = bandRows(unguarded, (line) => ({ cells: lineCells(line) }));
  return [
    {
      id: 'treasure-types',
      name: 'Treasure Types',
      description: 'What each letter holds: the chance that a thing is there, then the dice for how many pieces.',
      columns: ['Type', 'For', ...LINE_COLUMNS],
      rows: types.all.map((type) => ({
        cells: [type.id.toUpperCase(), capitalized(type.kind.toLowerCase()), ...lineCells(type)],
      })),
    },
    {
      id: 'unguarded-treasure',
      name: 'Unguarded Treasure',
      description: 'Treasure that belongs to no lair, by dungeon level.',
      columns: ['Dungeon level', ...LINE_COLUMNS],
      rows: depths.map(({ min = 1, max = 1, cells }, index) => ({
        cells: [index === depths.length - 1 ? `${min}+` : printRange(min, max), ...cells],
      })),
    },
  ];
}

function valueTables({ gems, jewelry }: TreasureRules): Table[] {
  return [
    {
      id: 'coin-values',
      name: 'Coin Values',
      description: 'What each coin is worth. Every coin weighs the same.',
      columns: ['Coin', 'Value in gp'],
      rows: COINS.map((coin) => ({ cells: [coin, toGold(COPPER_VALUE[coin])] })),
    },
    {
      id: 'gem-values',
      name: 'Gem Values',
      aliases: ['Gems'],
      description: 'What a gem is worth, and the stones usually found at that worth.',
      columns: ['Value in gp', 'Stones'],
      ...rolledRows(gems, ({ value, names }) => ({ cells: [grouped(value), names.join(', ')] })),
    },
    {
      id: 'jewelry-values',
      name: 'Jewelry Values',
      aliases: ['Jewelry'],
      description: `A piece is worth ${printAmount(jewelry.value)} gp, and half that once damaged.`,
      die: jewelry.value,
      columns: ['Usual pieces'],
      rows: bandRows(jewelry.kinds, ({ names }) => ({ cells: [names.join(', ')] }), parseNotation(jewelry.value).min),
    },
  ];
}

export function treasureTables(ruleset: Ruleset): Table[] {
  const { treasure } = ruleset;
  return [
    ...hoardTables(treasure),
    ...valueTables(treasure),
    ...magicTables(ruleset),
    ...(treasure.sentience === undefined ? [] : sentienceTables(treasure.sentience)),
  ];
}
