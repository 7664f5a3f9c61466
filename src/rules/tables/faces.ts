import { badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { grouped } from '../../core/words';
import { spend } from '../../core/work';
import type { Notation } from '../../dice/dice';
import { parseNotation } from '../../dice/notation/formula';
import { diceForRange } from '../../dice/notation/range';
import { costOf } from '../../dice/odds/budget';
import type { Distribution } from '../../dice/odds/distribution';
import { prepareOdds } from '../../dice/odds/notation';

const MOST_DICE = 20;
/** `d66`, `d666` and their like, whose dice are read as digits. */
const DIGIT_DICE = /^1?d(44|66|88|444|666|888)$/i;

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** What a table's die means: `6` is 1d6, and `d66` tens and units, unless its rows are numbered from 1. */
export function tableDie(die: string, fromOne = false): Notation {
  const digits = DIGIT_DICE.exec(die.trim())?.[1];
  if (digits === undefined || fromOne) return parseNotation(die.trim().replace(/^\d+$/, '1d$&')).text;
  const each = `1d${digits.charAt(0)}`;
  return parseNotation([`${each}*100`, `${each}*10`, each].slice(-digits.length).join('+')).text;
}

/** Every roll that a table's die can give, with its chance. */
export function oddsOfDie(die: Notation): Distribution {
  const { dice, min, max } = parseNotation(die);
  if (dice > MOST_DICE || Math.max(-min, max) > LIMITS.tableFaces) {
    throw badInput(
      `A table’s die is at most ${MOST_DICE} dice that do not explode, with rolls up to ${grouped(LIMITS.tableFaces)}.`,
    );
  }
  const odds = prepareOdds(die);
  spend(costOf(odds));
  return odds.run();
}

export function facesOf(die: Notation): number[] {
  return oddsOfDie(die).map(({ total }) => total);
}

/** The die for rows that came without one: 1-8 is 1d8, 2-12 is 2d6, and 11-16, 21-26 and so on is d66. */
export function dieFor(spans: readonly Span[]): string {
  const low = Math.min(...spans.map(({ from }) => from));
  const high = Math.max(...spans.map(({ to }) => to));
  const isDigits = (roll: number): boolean => roll % 10 >= 1 && roll % 10 <= high % 10;
  if (
    DIGIT_DICE.test(`d${high}`) &&
    /^111?$/.test(`${low}`) &&
    spans.every(({ from, to }) => isDigits(from) && isDigits(to))
  ) {
    return `d${high}`;
  }
  if (low < 1) return `1d${high - low + 1}-${1 - low}`;
  const dice = low <= 4 ? diceForRange(low, high) : undefined;
  return dice !== undefined && /^[2-4]d\d+$/.test(dice) ? dice : `1d${high}`;
}

/** Neighbors among `faces` that pass the test, as one span each. */
export function spansWhere(faces: readonly number[], test: (face: number) => boolean): Span[] {
  const spans: { from: number; to: number }[] = [];
  faces.forEach((face, index) => {
    if (!test(face)) return;
    const last = spans.at(-1);
    if (last !== undefined && last.to === faces[index - 1]) last.to = face;
    else spans.push({ from: face, to: face });
  });
  return spans;
}
