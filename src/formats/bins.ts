import { clamp, times } from '../core/math';
import { grouped } from '../core/words';
import type { Range } from '../dice/notation/expression';
import { type Distribution, greatestOf, leastOf, percentileOf, strideOf } from '../dice/odds/distribution';
import type { Bar } from './card';

/** Each tail that is folded into its end bar holds no more than this. */
const TAIL_PERCENT = 0.02;
/** No more totals than this are all shown, however rare. */
const FEW_TOTALS = 40;

/** A bar that stands for the totals from `min` to `max`. */
export interface Bin extends Bar, Range {}

/** At most `most` bars that add up to the whole: one a total where they fit, and equal runs of totals where not. */
export function binsOf(distribution: Distribution, most: number): Bin[] {
  const stride = Math.max(1, strideOf(distribution));
  const whole = { min: leastOf(distribution), max: greatestOf(distribution) };
  const few = distribution.length <= Math.min(most, FEW_TOTALS);
  if (few && (whole.max - whole.min) / stride >= most) {
    return distribution.map(({ total, chance }) => ({ label: grouped(total), chance, min: total, max: total }));
  }
  const { min: first, max } = few ? whole : body(distribution, whole);
  const width = stride * roundStep(((max - first) / stride + 1) / (first === whole.min ? most : most - 1));
  // Where a tail is folded in, the runs may as well start on a round number.
  const min = Math.max(whole.min, first - stride * Math.floor((((first % width) + width) % width) / stride));
  const chances = times(Math.floor((max - min) / width) + 1, () => 0);
  for (const { total, chance } of distribution) {
    const index = clamp(Math.floor((total - min) / width), 0, chances.length - 1);
    chances[index] = (chances[index] ?? 0) + chance;
  }
  return chances.map((chance, index) => {
    const from = min + index * width;
    const range = { min: from, max: Math.min(whole.max, from + width - stride) };
    if (index === 0 && whole.min < from) return { ...range, chance, label: `≤ ${grouped(range.max)}` };
    if (index === chances.length - 1 && whole.max > range.max) return { ...range, chance, label: `≥ ${grouped(from)}` };
    return { ...range, chance, label: rangeText(range) };
  });
}

export function rangeText({ min, max }: Range): string {
  return min === max ? grouped(min) : `${grouped(min)} to ${grouped(max)}`;
}

/** The range without its thin tails, if they take up much of it. */
function body(distribution: Distribution, whole: Range): Range {
  const min = percentileOf(distribution, TAIL_PERCENT);
  const max = percentileOf(distribution, 100 - TAIL_PERCENT);
  return max - min < 0.8 * (whole.max - whole.min) ? { min, max } : whole;
}

/** The first of 1, 2, 5, 10, 20, 50... that is at least `least`. */
export function roundStep(least: number): number {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((each) => each >= least);
    if (step !== undefined) return step;
  }
}
