import { z } from 'zod';
import { findTable } from '../../catalog/find';
import { at, badInput, required } from '../../core/errors';
import { times } from '../../core/math';
import type { Ruleset } from '../../rules/model/ruleset';
import { rollOnTable, type TableRoll } from '../../rules/tables/roll';
import { nameField } from '../common/basics';
import { defineAction, objectType } from '../define';
import { RulesetType } from '../define/request-types';
import { recordLinks } from '../lookups/links';

const MOST_ROLLS = 100;
const MOST_SUMMARIZED = 5;

const StepType = objectType(
  'TableStep',
  'One roll on one table.',
  {
    tableId: z.string().describe('The table that was rolled on.'),
    ruleset: RulesetType.describe('The ruleset of that table.'),
    total: z.number().describe('The roll, with any modifier.'),
    columns: z.array(z.string()).describe('The headings of `cells`.'),
    cells: z.array(z.string()).describe('The row that came up.'),
    monsterId: z.string().nullable().describe('The monster that the row names.'),
    itemId: z.string().nullable().describe('The item that the row names.'),
    spellId: z.string().nullable().describe('The spell that the row names.'),
  },
  { links: recordLinks('monster', 'magicItem', 'spell') },
);
type Step = z.output<typeof StepType>;

const TableRollType = objectType('TableRoll', 'What a table gave.', {
  tableId: z.string().describe('The table that was asked for.'),
  name: z.string().describe('Its name.'),
  entries: z
    .array(
      objectType('TableEntry', 'One result, through as many subtables as it took.', {
        text: z.string().describe('The last row, for reading.'),
        steps: z.array(StepType).describe('The roll on the table, then those on its subtables.'),
      }),
    )
    .describe('A result for each roll.'),
});

function stepView(ruleset: Ruleset, { table, total, row }: TableRoll): Step {
  const { monsterId = null, itemId = null, spellId = null } = row;
  const printed = { columns: [...table.columns], cells: row.cells.map(String) };
  return { tableId: table.id, ruleset: ruleset.id, total, ...printed, monsterId, itemId, spellId };
}

function rowText({ columns, cells }: Step): string {
  const filled = cells.flatMap((cell, index) => (cell === '' || cell === '-' ? [] : { cell, column: columns[index] }));
  const bare = (cell: string, index: number): boolean => index === 0 && /\p{L}{2}/u.test(cell);
  return filled.map(({ cell, column }, index) => (bare(cell, index) ? cell : `${column}: ${cell}`)).join('; ');
}

export const rollTable = defineAction({
  name: 'rollTable',
  route: '/v1/tables/roll',
  topic: 'Dice',
  description: 'Roll on any table that has a die. A row that leads to another table is followed.',
  input: {
    table: nameField('The id or name of a table. The `tables` look-up lists them.'),
    modifier: z.int().min(-100).max(100).default(0).describe('Added to the first roll. Past an end is that end’s row.'),
    count: z.int().min(1).max(MOST_ROLLS).default(1).describe('How many times to roll.'),
    follow: z.boolean().default(true).describe('Whether to roll on the subtables that rows lead to.'),
  },
  example: { table: 'magic-items', count: 3, seed: 'crypt' },
  labels: { table: 'the die of the table, then that of each subtable' },
  result: TableRollType,
  cost: ({ count }) => 2 * count,
  run({ table: name, modifier, count, follow }, context) {
    const { ruleset } = context;
    const table = at('table', () => findTable(ruleset, name));
    if (table.die === undefined) {
      throw badInput(`${table.name} has no die to roll. Read it with the table look-up instead.`, 'table');
    }
    const entries = times(count, () => {
      const steps = rollOnTable(context, table, modifier, follow).map((roll) => stepView(ruleset, roll));
      return { text: rowText(required(steps.at(-1), 'table roll')), steps };
    });
    return { tableId: table.id, name: table.name, entries };
  },
  summary({ name, entries }) {
    const shown = entries.slice(0, MOST_SUMMARIZED).map((entry) => entry.text);
    const rest = entries.length - shown.length;
    return `${name}: ${[...shown, ...(rest > 0 ? [`and ${rest} more`] : [])].join(' | ')}`;
  },
  card: ({ name, entries }) => ({
    title: name,
    blocks: [
      { items: entries.map(({ steps }) => steps.map((step) => `(${step.total}) ${rowText(step)}`).join(' → ')) },
    ],
  }),
});
