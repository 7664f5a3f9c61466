import { LIMITS } from '../core/limits';
import { times } from '../core/math';
import type { Dice, Notation, Throw } from './dice';
import { tooManyDice } from './notation/evaluate';

/** The limit on the dice of one formula holds for all of the throws together. */
export function rollRepeatedly(dice: Dice, label: string, notation: Notation, repeat: number): Throw[] {
  let rolled = 0;
  return times(repeat, () => {
    const thrown = dice.rollInFull(label, notation);
    if ((rolled += thrown.faces.length) > LIMITS.notationDice) throw tooManyDice();
    return thrown;
  });
}
