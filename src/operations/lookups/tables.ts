import { z } from 'zod';
import { TABLES } from '../../catalog/catalogs';
import type { Card } from '../../formats/card';
import { foundryTable } from '../../formats/foundry/table';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Table } from '../../rules/model/schemas/table';
import { isRollable, printRange } from '../../rules/model/table-rows';
import { tablesOf } from '../../rules/tables/all';
import { objectType, type Frozen, type Parsed } from '../define';
import { RulesetType } from '../define/request-types';
import { recordLinks } from './links';
import { cachedView, defineList, defineLookup, recordFields, recordView } from './lookup';

const RowType = objectType(
  'TableRow',
  'One row of a table.',
  {
    ruleset: RulesetType.describe('The ruleset that its ids belong to.'),
    min: z.int().nullable().describe('The lowest roll that gives it, when the table has a die.'),
    max: z.int().nullable().describe('The highest roll that gives it, when the table has a die.'),
    chancePercent: z.number().nullable().describe('Its chance, when the table’s rows are each tried alone.'),
    cells: z.array(z.string()).describe('A cell for each column.'),
    monsterId: z.string().nullable().describe('The monster that it names; the first, if it names several sizes.'),
    itemId: z.string().nullable().describe('The equipment or magic item that it names.'),
    spellId: z.string().nullable().describe('The spell that it names.'),
    tableId: z.string().nullable().describe('The table to roll on next.'),
  },
  { links: recordLinks('monster', 'magicItem', 'spell') },
);

const tableShape = {
  ...recordFields,
  die: z.string().nullable().describe('What is rolled on it; null for one that is only read, or tried row by row.'),
  columns: z.array(z.string()).describe('The headings of the cells. The die’s column is not among them.'),
  rows: z.array(RowType).describe('Its rows, in order.'),
};
type TableView = Parsed<typeof tableShape>;

function tableCard({ name, description, die, columns, rows, ruleset }: TableView): Card {
  const heading = die ?? (rows.some(({ chancePercent }) => chancePercent !== null) ? 'Chance' : null);
  const roll = ({ min, max, chancePercent }: TableView['rows'][number]): string[] => {
    if (chancePercent !== null) return [`${chancePercent}%`];
    return die === null ? [] : [min === null || max === null ? '' : printRange(min, max)];
  };
  return {
    title: name,
    blocks: [
      { text: description },
      {
        columns: heading === null ? columns : [heading, ...columns],
        rows: rows.map((row) => [...roll(row), ...row.cells]),
      },
    ],
    footer: ruleset,
  };
}

const TableType = objectType('Table', 'One of the book’s tables or a pack’s, as rows and columns.', tableShape, {
  card: tableCard,
  foundry: ({ id }, { ruleset }) => foundryTable(tablesOf(ruleset).get(id)),
});

const tableView = cachedView((ruleset: Ruleset, table: Table): Frozen<TableView> => ({
  ...recordView(ruleset, table),
  die: table.die ?? null,
  columns: table.columns,
  rows: table.rows.map(
    ({
      min = null,
      max = null,
      chance = null,
      cells,
      monsterId = null,
      itemId = null,
      spellId = null,
      tableId = null,
    }) => ({
      ruleset: ruleset.id,
      min,
      max,
      chancePercent: chance,
      cells: cells.map(String),
      monsterId,
      itemId,
      spellId,
      tableId,
    }),
  ),
}));

const listing = { catalog: TABLES, type: TableType, view: tableView };

export const tables = defineList({
  ...listing,
  name: 'tables',
  route: '/v1/tables',
  description:
    'List the book’s tables, and those of any packs. They are made from the same data that the actions roll on.',
  filters: { rollable: z.boolean().optional().describe('Keep only those that can be rolled, or leave them out.') },
  where:
    ({ rollable }) =>
    (table) =>
      rollable === undefined || rollable === isRollable(table),
  columns: { Table: (table) => table.name, Die: (table) => table.die, Id: (table) => table.id },
  example: { q: 'room contents' },
});

export const table = defineLookup({
  ...listing,
  name: 'table',
  route: '/v1/tables/{id}',
  description: 'Look up one table.',
  example: { id: 'room-contents' },
});
