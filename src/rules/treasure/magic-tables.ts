import { slug } from '../../core/words';
import type { MagicColumn } from '../model/edition/treasure';
import type { Ruleset } from '../model/ruleset';
import type { Table, TableRow } from '../model/schemas/table';
import type { ItemPick, ItemRow } from '../model/schemas/treasure';
import { pickedRows, rolledRows } from '../model/table-rows';
import { idFromName } from './entries';

function itemRow(ruleset: Ruleset, { upTo, ...find }: ItemRow): TableRow {
  const { items, quantity } = find;
  const names = items.map((entry) => (typeof entry === 'string' ? ruleset.magicItems.get(entry) : entry).name);
  const cells = [names.join(' and ') + (quantity === undefined ? '' : ` (${quantity})`)];
  const [first] = items;
  return typeof first === 'object' ? { cells, find, tableId: pickId(first) } : { cells, find, itemId: first };
}

function pickId(pick: ItemPick): string {
  return `kinds-of-${idFromName(pick.name)}`;
}

type Title = Pick<Table, 'id' | 'name'>;

/** The last column is the one used when no level is given, so its tables have the plain names. */
export function columnTitle(ruleset: Ruleset, column: MagicColumn, plainName: string): Title {
  const name = column === ruleset.treasure.magic.at(-1) ? plainName : `${plainName}, ${column.name} Column`;
  return { id: slug(name), name };
}

function columnTables(ruleset: Ruleset, column: MagicColumn): Table[] {
  const titled = (name: string): Title => columnTitle(ruleset, column, name);
  const whose = column.name === undefined ? '' : ` This is the ${column.name} column.`;
  return [
    {
      ...titled('Magic Items'),
      description: `Which subtable a magic item comes from.${whose}`,
      columns: ['Subtable'],
      ...rolledRows(column.subtables, ({ name }) => ({ cells: [name], tableId: titled(`Magic ${name}`).id })),
    },
    ...column.subtables.map(({ name, rows }) => ({
      ...titled(`Magic ${name}`),
      description: `The magic item subtable for ${name.toLowerCase()}.${whose}`,
      columns: ['Item'],
      ...rolledRows(rows, (row) => itemRow(ruleset, row)),
    })),
    {
      ...titled('Scroll Spell Level'),
      description: `The level of each spell on a scroll, or the class’s highest if that is lower.${whose}`,
      columns: ['Spell level'],
      ...rolledRows(column.spellLevels, ({ level }) => ({ cells: [level] })),
    },
  ];
}

function pickTables(ruleset: Ruleset): Table[] {
  const entries = ruleset.treasure.magic.flatMap(({ subtables }) =>
    subtables.flatMap(({ rows }) => rows.flatMap((row) => row.items)),
  );
  const picks = new Map(entries.filter((entry) => typeof entry === 'object').map((pick) => [pickId(pick), pick]));
  return [...picks].map(([id, { name, rows }]) => ({
    id,
    name: `Kinds of ${name}`,
    description: 'Which suit a roll for magic armor turns out to be.',
    columns: ['Item'],
    ...rolledRows(rows, ({ itemId }) => ({
      cells: [ruleset.magicItems.get(itemId).name],
      itemId,
      find: { items: [itemId] },
    })),
  }));
}

function spellTables(ruleset: Ruleset): Table[] {
  const { scrollLists } = ruleset.treasure;
  const byLevel = scrollLists.flatMap(({ name, levels }) =>
    levels.map((spellIds, index) => ({
      id: slug(`${name} scroll spells ${index + 1}`),
      name: `${name} Scroll Spells, Level ${index + 1}`,
      description: 'Which spell of this class and level a scroll holds.',
      columns: ['Spell'],
      ...pickedRows(spellIds, (spellId) => ({ cells: [ruleset.spells.get(spellId).name], spellId })),
    })),
  );
  const byClass = {
    id: 'scroll-spell-class',
    name: 'Scroll Spell Class',
    description: 'Whose spells a scroll holds.',
    columns: ['Class'],
    ...rolledRows(scrollLists, ({ name }) => ({ cells: [name] })),
  };
  return [byClass, ...byLevel];
}

function findingTables(ruleset: Ruleset): Table[] {
  const { all } = ruleset.magicItems;
  const sizes = all.find((item) => item.category === 'SWORD' && item.found?.forms)?.found?.forms;
  const swordSizes = sizes && {
    id: 'sword-sizes',
    name: 'Sword Sizes',
    description: 'What kind of sword a magic one is.',
    columns: ['Sword'],
    ...rolledRows(sizes, ({ baseId }) => ({ cells: [ruleset.equipment.get(baseId).name], itemId: baseId })),
  };
  const details = all.flatMap(({ id, name, found }) =>
    found?.details === undefined
      ? []
      : {
          id: `${id}-kinds`,
          name: `${name} Kinds`,
          description: `What is particular about a ${name.toLowerCase()}.`,
          columns: ['Result'],
          ...pickedRows(found.details, (detail) => ({ cells: [detail] })),
        },
  );
  return swordSizes === undefined ? details : [swordSizes, ...details];
}

export function magicTables(ruleset: Ruleset): Table[] {
  return [
    ...ruleset.treasure.magic.flatMap((column) => columnTables(ruleset, column)),
    ...pickTables(ruleset),
    ...spellTables(ruleset),
    ...findingTables(ruleset),
  ];
}
