import { z } from 'zod';
import { findTable } from '../../catalog/find';
import { at, badInput } from '../../core/errors';
import { times } from '../../core/math';
import type { Ruleset } from '../../rules/model/ruleset';
import { isRollable } from '../../rules/model/table-rows';
import { rollOnTable, TABLE_LABELS, type TableRoll } from '../../rules/tables/roll';
import { nameField } from '../common/basics';
import { defineAction, objectType, type Frozen } from '../define';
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
    npcParty: z.string().nullable().describe('The kind of NPC party that the row names.'),
    number: z.number().nullable().describe('How many of what it names, as rolled. Only a pack’s row has one.'),
    description: z.string().nullable().describe('What more a pack’s row says of itself.'),
    text: z.string().describe('The row for reading, with the dice and tables in a pack’s row rolled.'),
  },
  { links: recordLinks('monster', 'magicItem', 'spell') },
);
type Step = z.output<typeof StepType>;

const EntryType = objectType('TableEntry', 'One result, through as many subtables as it took.', {
  text: z.string().describe('The result, for reading.'),
  steps: z.array(StepType).describe('The roll on the table, then those on its subtables.'),
  cutShort: z.boolean().describe('Whether tables called one another so often that one was left unrolled.'),
});
type Entry = Frozen<z.output<typeof EntryType>>;

const TableRollType = objectType('TableRoll', 'What a table gave.', {
  tableId: z.string().describe('The table that was asked for.'),
  name: z.string().describe('Its name.'),
  entries: z.array(EntryType).describe('A result for each roll.'),
});

function stepView(ruleset: Ruleset, { table, total, row, text, monsterId, number }: TableRoll): Step {
  const { itemId = null, spellId = null, description = null, encounter } = row;
  const printed = { columns: [...table.columns], cells: row.cells.map(String) };
  const npcParty = encounter !== undefined && 'npcParty' in encounter ? encounter.npcParty : null;
  const named = { monsterId: monsterId ?? null, itemId, spellId, npcParty, number: number ?? null };
  return { tableId: table.id, ruleset: ruleset.id, total, text, description, ...printed, ...named };
}

/** A chain of tables is shown step by step. Where the last step is not the whole result, the result says it all. */
function entryLine({ text, steps }: Entry): string {
  const isChain = steps.length > 0 && steps.findIndex((step) => step.text === text) === steps.length - 1;
  if (isChain) return steps.map((step) => `(${step.total}) ${step.text}`).join(' → ');
  return steps.length === 0 ? text : `(${steps.map(({ total }) => total).join(', ')}) ${text}`;
}

export const rollTable = defineAction({
  name: 'rollTable',
  route: '/v1/tables/roll',
  topic: 'Dice',
  description: 'Roll on any table that has a die, or on a pack’s. A row that leads to another table is followed.',
  input: {
    table: nameField('The id or name of a table. The `tables` look-up lists them.'),
    modifier: z.int().min(-100).max(100).default(0).describe('Added to the first roll. Past an end is that end’s row.'),
    count: z.int().min(1).max(MOST_ROLLS).default(1).describe('How many times to roll.'),
    follow: z.boolean().default(true).describe('Whether to roll on the subtables that rows lead to.'),
  },
  example: { table: 'magic-items', count: 3, seed: 'crypt' },
  labels: TABLE_LABELS,
  result: TableRollType,
  cost: ({ count }) => 2 * count,
  run({ table: name, modifier, count, follow }, context) {
    const { ruleset } = context;
    const table = at('table', () => findTable(ruleset, name));
    if (!isRollable(table)) {
      throw badInput(`${table.name} has no die to roll. Read it with the table look-up instead.`, 'table');
    }
    const entries = times(count, () => {
      const { text, rolls, cutShort } = rollOnTable(context, table, modifier, follow);
      return { text, steps: rolls.map((roll) => stepView(ruleset, roll)), cutShort };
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
      { items: entries.map(entryLine) },
      {
        text: [...new Set(entries.flatMap(({ steps }) => steps.flatMap(({ description }) => description ?? [])))].join(
          '\n\n',
        ),
      },
    ],
  }),
});
