import { LIMITS } from '../core/limits';
import type { AskedRoll } from './asked/read';
import type { Dice, Throw } from './dice';
import { tooManyDice } from './notation/evaluate';

interface Result {
  readonly roll: AskedRoll;
  readonly thrown: Throw;
}

/** Goes through the rolls `repeat` times. The limit on the dice of one formula holds for all of the throws together. */
export function rollRepeatedly(dice: Dice, label: string, rolls: readonly AskedRoll[], repeat: number): Result[] {
  const results: Result[] = [];
  let rolled = 0;
  for (let pass = 0; pass < repeat; pass++) {
    for (const roll of rolls) {
      for (let time = 0; time < roll.repeat; time++) {
        const thrown = dice.rollInFull(label, roll.notation);
        if ((rolled += thrown.faces.length) > LIMITS.notationDice) throw tooManyDice();
        results.push({ roll, thrown });
      }
    }
  }
  return results;
}
