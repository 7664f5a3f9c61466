import { required } from '../../core/errors';
import { spend, WORK } from '../../core/work';
import { bandFor, type Dice } from '../../dice/dice';
import type { OwnDice } from './schemas/own-dice';

/** What is wanted may be too rare ever to come up, so after this many rolls it is picked by its odds. */
const MOST_ROLLS = 30;

/** How likely the result at `index` is, beside the others. */
export function weightOf({ odds }: OwnDice, index: number): number {
  return required(odds[index], 'odds of a result').upTo - (odds[index - 1]?.upTo ?? 0);
}

/** One of the results that fit, each as likely as the table makes it. One must fit. */
export function pickByOdds<T>(
  dice: Dice,
  label: string,
  own: OwnDice,
  results: readonly T[],
  fits: (result: T) => boolean,
): T {
  spend(results.length * WORK.choice);
  let upTo = 0;
  const bands = results.flatMap((result, index) =>
    fits(result) ? { upTo: (upTo += weightOf(own, index)), result } : [],
  );
  return (bands.length === 1 ? bandFor(bands, 0) : dice.row(label, bands)).result;
}

/** Rolls a pack's table with its own dice, again and again until it gives a result that fits. One must fit. */
export function rollOwn<T>(
  dice: Dice,
  label: string,
  own: OwnDice,
  results: readonly T[],
  fits: (result: T) => boolean = () => true,
): T {
  let step = 0;
  for (let rolls = 0; rolls < MOST_ROLLS; rolls++) {
    const { die, rows } = required(own.steps[step], 'step of a table');
    spend(rows.length * WORK.sighting);
    const row = bandFor(rows, dice.roll(label, die));
    const result = row.result === undefined ? undefined : results[row.result];
    if (result !== undefined && fits(result)) return result;
    step = row.step ?? 0;
  }
  return pickByOdds(dice, label, own, results, fits);
}
