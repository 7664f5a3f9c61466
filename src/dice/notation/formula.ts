import { limitExceeded } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import type { Notation } from '../dice';
import { bounds } from './bounds';
import { cached } from './cache';
import { tooManyDice } from './evaluate';
import { type Expression, isOrdinary, poolsOf, type Range } from './expression';
import { parse, type ParsedNotation } from './parse';
import { print } from './print';

/** `count`d`sides` + `bonus`. A plain number has no dice and no sides. */
export interface PlainDice {
  readonly count: number;
  readonly sides: number;
  readonly bonus: number;
}

/** Notation that has been read and checked. For exploding dice, `min` and `max` are what the dice limit allows. */
export interface Formula extends ParsedNotation, Range {
  /** The normal form, without the comment. */
  readonly text: string;
  /** How many are thrown, before rerolls and explosions. */
  readonly dice: number;
  /** Present when the formula is no more than this. */
  readonly plain: PlainDice | undefined;
}

/** Refuses with `BAD_INPUT` or `LIMIT_EXCEEDED`. */
export const parseNotation: (notation: Notation) => Formula = cached(read);

function read(notation: Notation): Formula {
  if (notation.length > LIMITS.notationLength) {
    throw limitExceeded(`Dice notation has at most ${LIMITS.notationLength} characters. Split the roll.`);
  }
  const { expression, dialects } = parse(notation);
  const dice = sumBy(poolsOf(expression), (pool) => pool.count);
  if (dice > LIMITS.notationDice) throw tooManyDice();
  const { min, max } = bounds(expression);
  return { expression, dialects, text: print(expression), dice, min, max, plain: plainDice(expression) };
}

function plainDice(expression: Expression): PlainDice | undefined {
  if (expression.kind === 'number') return { count: 0, sides: 0, bonus: expression.value };
  if (expression.kind === 'pool') {
    return isOrdinary(expression) ? { count: expression.count, sides: expression.sides, bonus: 0 } : undefined;
  }
  if (expression.kind !== 'operation' || expression.right.kind !== 'number') return undefined;
  const { operator, left, right } = expression;
  const plain = operator === '+' || operator === '-' ? plainDice(left) : undefined;
  return plain && { ...plain, bonus: plain.bonus + (operator === '+' ? right.value : -right.value) };
}
