import { z } from 'zod';
import { LIMITS } from '../../../core/limits';
import { diceText, fields, list, longText, recordId, recordShape, shortText, upTo } from './fields';

const MOST_COLUMNS = 30;
export const MOST_ROWS = 1_000;
export const HIGHEST_FACE = 10_000;

const rowSchema = fields({
  /** The rolls that give this row, when the table has a die. */
  min: upTo.optional(),
  max: upTo.optional(),
  cells: list(z.union([longText, z.number().min(-LIMITS.xp).max(LIMITS.xp)]), MOST_COLUMNS),
  monsterId: recordId.optional(),
  itemId: recordId.optional(),
  spellId: recordId.optional(),
  /** The table to roll on next. */
  tableId: recordId.optional(),
});
export interface TableRow extends z.output<typeof rowSchema> {}

/** A table as a book would print it. The books' own are derived from the data that the rules roll on. */
export const tableSchema = fields({
  ...recordShape,
  die: diceText.optional(),
  /** Headings for `cells`. The die's own column is not among them. */
  columns: list(shortText, MOST_COLUMNS, 1),
  rows: list(rowSchema, MOST_ROWS, 1),
});
export interface Table extends z.output<typeof tableSchema> {}
