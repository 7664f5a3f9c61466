/**
 * The parts that every schema of content is built from. Each has a bound, since a table's own content is untrusted.
 *
 * An inferred type is given its name by an empty interface, which keeps the compiler from spelling it out in messages
 * and declaration files.
 */

import { z } from 'zod';
import { LIMITS } from '../../../core/limits';
import type { Band } from '../../../dice/dice';
import { parseNotation } from '../../../dice/notation/formula';
import { SUPPLEMENTS } from '../basics';
import { amountIn, type Duration } from '../effects/duration';
import { isHitDice } from '../hit-dice';

const MOST_DICE = 1_000;
const HIGHEST_ROLL = 1_000_000;

/** Unknown fields are errors. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodReadonly<z.ZodObject<Shape, z.core.$strict>> {
  return z.strictObject(shape).readonly();
}

export function list<Item extends z.ZodType>(item: Item, most: number, least = 0): z.ZodReadonly<z.ZodArray<Item>> {
  return z.array(item).min(least).max(most).readonly();
}

/** Any of a closed list of words. */
export function someOf<const Words extends readonly string[]>(
  words: Words,
): z.ZodReadonly<z.ZodArray<z.ZodEnum<{ [Word in Words[number]]: Word }>>> {
  return list(z.enum(words), words.length);
}

export function whole(least: number, most: number): z.ZodInt {
  return z.int().min(least).max(most);
}

/** The rows of a table of bands. A row out of order could never be rolled. */
export function bands<Row extends z.ZodType<Band>>(row: Row, most = 100): z.ZodReadonly<z.ZodArray<Row>> {
  const rises = (rows: readonly Band[]): boolean =>
    rows.every(({ upTo }, index) => upTo > (rows[index - 1]?.upTo ?? -Infinity));
  return z.array(row).min(1).max(most).refine(rises, 'Each row needs a higher upTo than the row before').readonly();
}

function isDice(text: string): boolean {
  try {
    const { dice, max } = parseNotation(text);
    return dice <= MOST_DICE && max <= HIGHEST_ROLL;
  } catch {
    return false;
  }
}

const DICE_ADVICE = 'Write a number or dice, such as 3, 2d4+1 or 1d6*10: up to 1,000 dice and a total of 1,000,000';

export const diceText = z.string().max(40).refine(isDice, DICE_ADVICE);

export function diceUpTo(most: number): z.ZodString {
  return diceText.refine((text) => !isDice(text) || parseNotation(text).max <= most, `Write dice of at most ${most}`);
}

/** Dice for how many creatures or things there are. */
export const headcountDice = diceUpTo(1_000);

/** Dice, or one word that stands in for them. */
export function diceOr(word: string): z.ZodString {
  return z
    .string()
    .max(40)
    .refine((text) => text === word || isDice(text), `${DICE_ADVICE}. Or write ${word}`);
}

export const durationText = z
  .string()
  .max(60)
  .refine((text): text is Duration => isDice(amountIn(text) ?? ''), {
    error: 'Write a time such as 1 round, 2d4 turns or 6 turns + 1/level',
  });

export const hitDiceText = z.string().max(20).refine(isHitDice, 'Write Hit Dice as in 4, 3+1* or 1/2');

/** Kebab-case, and the same for the same thing in every ruleset. A plus is spelled out: `sword-plus-1`. */
export const recordId = z
  .string()
  .max(LIMITS.nameLength)
  .regex(/^[a-z0-9]+(?:-[a-z0-9]+)*$/, 'Write an id in lower case with hyphens, such as owl-bear');

export const shortText = z.string().min(1).max(LIMITS.nameLength);
export const longText = z.string().max(2_000);
/** Present, or left out. */
export const flag = z.literal(true).optional();
export const percentage = z.number().min(0).max(100);
export const feet = whole(0, 100_000);
export const levelNumber = whole(0, 100);
export const rollBonus = whole(-100, 100);
export const coinAmount = z.number().min(0).max(10_000_000);
export const upTo = whole(0, 1_000_000);
export const armorClassNumber = whole(-20, 20);
export const thac0Number = whole(-10, 30);

const savingThrow = whole(1, 20);
export const savesSchema = fields({
  death: savingThrow,
  wands: savingThrow,
  paralysis: savingThrow,
  breath: savingThrow,
  spells: savingThrow,
});

export const recordShape = {
  id: recordId,
  name: shortText,
  /** Other names. Case, punctuation, word order, plurals and British spellings need none. */
  aliases: list(shortText, 20).optional(),
  description: longText,
  supplement: z.enum(SUPPLEMENTS).optional(),
};
export const catalogRecordSchema = fields(recordShape);

/** Anything that can be looked up. */
export interface CatalogRecord extends z.output<typeof catalogRecordSchema> {}
