import type { z } from 'zod';
import { LIMITS } from '../../../core/limits';
import { bands, diceText, fields, list, upTo, whole } from './fields';

const place = whole(0, LIMITS.tableRows);

/** A row gives the result at that place in the list, or leads to another step. With neither, the roll starts again. */
const stepSchema = fields({
  die: diceText,
  rows: list(
    fields({ upTo: whole(-LIMITS.tableFaces, LIMITS.tableFaces), result: place.optional(), step: place.optional() }),
    LIMITS.tableRows,
    1,
  ),
});
export interface OwnStep extends z.output<typeof stepSchema> {}

/** How a pack's table picks from a list of results: a step for itself, then one for each table that it leads to. */
export const ownDiceSchema = fields({
  steps: list(stepSchema, LIMITS.tableRows, 1),
  /** A band for each result, as wide as it is likely. */
  odds: bands(fields({ upTo }), LIMITS.tableRows),
});
export interface OwnDice extends z.output<typeof ownDiceSchema> {}
