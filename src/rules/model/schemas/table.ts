import { z } from 'zod';
import { LIMITS } from '../../../core/limits';
import { entrySchema } from './encounter';
import { diceText, fields, flag, list, longText, percentage, recordId, recordShape, shortText, whole } from './fields';
import { findSchema } from './treasure';

const MOST_COLUMNS = 30;
const MOST_PARTS = 100;
const roll = whole(-LIMITS.tableFaces, 1_000_000);

/** A piece of a row's text: words, dice to roll, or a table to roll on. `shown` dice stay beside their total, and `counts` marks the row's number. */
const partSchema = z.union([
  longText,
  fields({ dice: diceText, shown: flag, counts: flag }),
  fields({ tableId: recordId }),
]);
export type RowPart = z.output<typeof partSchema>;

const rowSchema = fields({
  /** The rolls that give this row, when the table has a die. */
  min: roll.optional(),
  max: roll.optional(),
  /** In a table whose rows are each tried alone. */
  chance: percentage.optional(),
  cells: list(z.union([longText, z.number().min(-LIMITS.xp).max(LIMITS.xp)]), MOST_COLUMNS),
  monsterId: recordId.optional(),
  itemId: recordId.optional(),
  spellId: recordId.optional(),
  /** The table to roll on next. */
  tableId: recordId.optional(),
  /** What it gives where a pack's table leads to it in the place of a wandering or magic item table. */
  encounter: entrySchema.optional(),
  find: findSchema.optional(),
  /** In a pack's table: how many of what it names, more about it, and its text where anything in that is rolled. */
  number: diceText.optional(),
  description: longText.optional(),
  parts: list(partSchema, MOST_PARTS).optional(),
});
export interface TableRow extends z.output<typeof rowSchema> {}

/** A table as a book would print it. The books' own are derived from the data that the rules roll on. */
export const tableSchema = fields({
  ...recordShape,
  die: diceText.optional(),
  /** Headings for `cells`. The die's own column is not among them. */
  columns: list(shortText, MOST_COLUMNS, 1),
  rows: list(rowSchema, LIMITS.tableRows, 1),
  /** It is a pack's. */
  own: flag,
});
export interface Table extends z.output<typeof tableSchema> {}
