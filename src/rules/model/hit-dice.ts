import { badInput } from '../../core/errors';
import { quoted, signed } from '../../core/words';
import type { Notation } from '../../dice/dice';

export interface HitDice {
  /** As printed, without the size: `6+3*`, `1/2`, `1 hp`. */
  readonly text: string;
  /** Eight-sided dice: 0.5 for a half, and 0 for a fixed number of hit points, which is then the modifier. */
  readonly count: number;
  readonly modifier: number;
  /** Asterisks. */
  readonly specials: number;
}

const MOST_HIT_DICE = 100;
const PRINTED = /^(?:(1\/2|½|0?\.5)|(1\/4|¼|0?\.25)|([1-4]) ?hp|(\d{1,3})(?:([+ -])(\d{1,3}))?)(\*{0,9})$/;

export function hitDiceOf(count: number, modifier = 0, specials = 0): HitDice {
  const whole = modifier === 0 ? String(count) : `${count}${signed(modifier)}`;
  const dice = count === 0 ? `${modifier} hp` : count < 1 ? `1/${1 / count}` : whole;
  return { text: dice + '*'.repeat(specials), count, modifier, specials };
}

/** Reads `6+3*`, `6d8+3`, `1/2`, `1-1`, `1 hp` or a number. A plus that a query string turned into a space is still a plus. */
export function parseHitDice(printed: string | number): HitDice {
  const text = String(printed)
    .trim()
    .toLowerCase()
    .replace(/[−–—]/, '-')
    .replace(/^(\d+) ?d8/, '$1');
  const match = PRINTED.exec(text.slice(0, 40).replace(/ *([+*-]) */g, '$1'));
  const [, half, quarter, fixed, whole = 0, sign, extra = 0, stars = ''] = match ?? [];
  if (half !== undefined) return hitDiceOf(0.5, 0, stars.length);
  if (quarter !== undefined) return hitDiceOf(0.25, 0, stars.length);
  if (fixed !== undefined) return hitDiceOf(0, Number(fixed), stars.length);
  if (Number(whole) < 1 || Number(whole) > MOST_HIT_DICE) {
    throw badInput(`${quoted(text)} is not Hit Dice. Write 1 to ${MOST_HIT_DICE}, as in 4, 3+1*, 1-1, 1/2 or 1 hp.`);
  }
  return hitDiceOf(Number(whole), sign === '-' ? 0 - Number(extra) : Number(extra), stars.length);
}

/** Sorts as 1 hp, 1/2, 1-1, 1, 1+1, 2. Asterisks play no part. */
export function hitDiceRank({ count, modifier }: HitDice): number {
  return count + modifier / 10_000;
}

/** Whole Hit Dice, and at least one. */
export function wholeHitDice({ count }: HitDice): number {
  return Math.max(1, Math.floor(count));
}

// ruling: monster-level
export function monsterLevel(hitDice: HitDice): number {
  return wholeHitDice(hitDice) + hitDice.specials;
}

export function hitPointDice({ count, modifier }: HitDice): Notation {
  if (count === 0) return String(modifier);
  if (count < 1) return `1d${8 * count}`;
  return modifier === 0 ? `${count}d8` : `${count}d8${signed(modifier)}`;
}

export function isHitDice(text: string): boolean {
  try {
    parseHitDice(text);
    return true;
  } catch {
    return false;
  }
}
