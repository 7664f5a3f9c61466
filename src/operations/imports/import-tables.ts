import { z } from 'zod';
import { at } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { counted } from '../../core/words';
import type { Block, Card } from '../../formats/card';
import { readTables, type ImportedTable } from '../../imports/tables/import';
import { printRange } from '../../rules/model/table-rows';
import { defineQuery, objectType, scalarType, type Frozen, type Parsed } from '../define';

const RowType = objectType('ImportedTableRow', 'One row of a table that was read.', {
  from: z.int().nullable().describe('The lowest roll that gives it; null where each row is tried alone.'),
  to: z.int().nullable().describe('The highest roll that gives it.'),
  chance: z.int().nullable().describe('In percent, where each row is tried alone.'),
  text: z.string().describe('What it says, without markup.'),
  description: z.string().nullable().describe('What more the file says about it.'),
  monster: z.string().nullable().describe('The monster that it names: an id, or the name of one that comes in sizes.'),
  npcParty: z.string().nullable().describe('The kind of NPC party that it names.'),
  item: z.string().nullable().describe('The item that it names.'),
  spell: z.string().nullable().describe('The spell that it names.'),
  number: z.string().nullable().describe('How many, as dice or a figure.'),
  tables: z.array(z.string()).describe('The ids of the tables that it calls.'),
});

const RecordType = scalarType('TableRecord', 'A table as a pack holds it.', z.record(z.string(), z.unknown()));

const TableType = objectType('ImportedTable', 'A random table that was read.', {
  name: z.string().describe('Its title.'),
  die: z.string().nullable().describe('What is rolled on it; null where each row is tried alone.'),
  rows: z.array(RowType).describe('Its rows, lowest roll first. No two share a roll.'),
  warnings: z.array(z.string()).describe('What was assumed, changed or left out.'),
  record: RecordType.describe('Goes into a pack’s `tables` as it is.'),
});
type TableView = Frozen<z.output<typeof TableType>>;

const resultShape = {
  tables: z.array(TableType).describe('In the order of the file.'),
  warnings: z.array(z.string()).describe('What went unread outside any table.'),
};

function tableView({ name, rows, warnings, record }: ImportedTable): TableView {
  const views = rows.map(({ from = null, to = null, chance = null, text, description = null, draft, calls }) => {
    const { monster = null, npcParty = null, item = null, spell = null, number = null } = draft;
    return { from, to, chance, text, description, monster, npcParty, item, spell, number, tables: calls };
  });
  return { name, die: record.die ?? null, rows: views, warnings, record: { ...record } };
}

function tableBlocks({ name, die, rows, warnings }: TableView): Block[] {
  const printed = rows.map(({ from, to, chance, text, monster, npcParty, item, spell, tables }) => [
    from === null || to === null ? `${chance}%` : printRange(from, to),
    text,
    monster ?? npcParty ?? item ?? spell ?? tables.join(', '),
  ]);
  return [{ heading: name, columns: [die ?? 'Chance', 'Result', 'Linked to'], rows: printed }, { items: warnings }];
}

function importCard({ tables, warnings }: Frozen<Parsed<typeof resultShape>>): Card {
  return {
    title: `${counted(tables.length, 'table')} read`,
    blocks: [...tables.flatMap(tableBlocks), { heading: 'Warnings', items: warnings }],
  };
}

export const importTables = defineQuery({
  name: 'importTables',
  route: '/v1/tables/import',
  method: 'POST',
  topic: 'Imports',
  description:
    'Read random tables from text, Markdown, CSV or Foundry. Rows that name monsters, items, dice or other tables are linked, and each table comes back as a record for a pack.',
  input: { text: z.string().min(1).max(LIMITS.bodyBytes).describe('Pasted text, or a whole file.') },
  file: { field: 'text' },
  output: objectType('TableImport', 'The random tables of a file.', resultShape, { card: importCard }),
  example: { text: 'd6 Under the bridge\n1-3 Goblins (2d4)\n4-5 A purse of [3d6] sp\n6 Troll' },
  cost: ({ text }) => 50 + text.length / 2,
  run({ text }, { ruleset }) {
    const { tables, warnings } = at('text', () => readTables(ruleset, text));
    return { tables: tables.map(tableView), warnings };
  },
});
