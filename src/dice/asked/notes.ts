/** What to tell someone who may have meant a formula as a book or another roller does. */
import { DIALECT_NOTES } from '../notation/dialects';
import { poolsOf } from '../notation/expression';
import type { Formula } from '../notation/formula';
import { diceForRange } from '../notation/range';

const RANGE_FIRST = /^\(?(\d{1,4})-(\d{1,4})(?!\d)/;
/** Dice that tables read digit by digit. */
const DIGIT_DICE: ReadonlyMap<number, string> = new Map([
  [44, 'd4*10+d4'],
  [66, 'd6*10+d6'],
  [88, 'd8*10+d8'],
  [666, 'd6*100+d6*10+d6'],
]);

function rangeNotes({ dice, text }: Formula): string[] {
  const [, low, high] = (dice === 0 ? RANGE_FIRST.exec(text) : null) ?? [];
  const meant = low === undefined ? undefined : diceForRange(Number(low), Number(high));
  return meant === undefined
    ? []
    : [`${low}-${high} is a subtraction. For a roll of ${low} to ${high}, write ${meant}.`];
}

function digitNotes({ expression }: Formula): string[] {
  return poolsOf(expression).flatMap(({ sides }) => {
    const meant = DIGIT_DICE.get(sides);
    return meant === undefined
      ? []
      : `A d${sides} is one die of ${sides} sides. For a die to each digit, write ${meant}.`;
  });
}

export function notesOn(formula: Formula): string[] {
  return [...rangeNotes(formula), ...digitNotes(formula), ...formula.dialects.map((dialect) => DIALECT_NOTES[dialect])];
}
