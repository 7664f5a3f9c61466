import { sumBy } from '../../core/math';
import { additionSteps, checkBudget, fitsArray, OUTCOME_STEPS } from './budget';

export interface Outcome {
  readonly total: number;
  readonly chance: number;
}

/** Each total that can come up, once, lowest first. */
export type Distribution = readonly Outcome[];

export function certain(total: number): Distribution {
  return [{ total, chance: 1 }];
}

/** `chances[0]` is the chance of `least`, and so on upward. */
export function fromChances(least: number, chances: Float64Array): Distribution {
  const outcomes: Outcome[] = [];
  chances.forEach((chance, index) => {
    if (chance > 0) outcomes.push({ total: least + index, chance });
  });
  return outcomes;
}

function gathered(fill: (add: (total: number, chance: number) => void) => void): Distribution {
  const chances = new Map<number, number>();
  fill((total, chance) => {
    if (chance > 0) chances.set(total, (chances.get(total) ?? 0) + chance);
  });
  return Array.from(chances, ([total, chance]) => ({ total, chance })).sort((a, b) => a.total - b.total);
}

/** Every total put through `change`, such as a floor of 1 or a halving. */
export function mapped(distribution: Distribution, change: (total: number) => number): Distribution {
  return gathered((add) => {
    for (const { total, chance } of distribution) add(change(total), chance);
  });
}

/** Just one of the branches happens, each with its own chance: a hit or a miss. */
export function mixture(branches: Iterable<readonly [chance: number, distribution: Distribution]>): Distribution {
  return gathered((add) => {
    for (const [weight, distribution] of branches) {
      for (const { total, chance } of distribution) add(total, weight * chance);
    }
  });
}

/** Any function of two independent totals. */
export function combined(
  left: Distribution,
  right: Distribution,
  join: (a: number, b: number) => number,
): Distribution {
  checkBudget({ steps: left.length * right.length * OUTCOME_STEPS, outcomes: Math.max(left.length, right.length) });
  return gathered((add) => {
    for (const a of left) for (const b of right) add(join(a.total, b.total), a.chance * b.chance);
  });
}

/** The sum of two independent whole totals. */
export function added(left: Distribution, right: Distribution): Distribution {
  const least = leastOf(left) + leastOf(right);
  const span = greatestOf(left) + greatestOf(right) - least;
  const pairs = left.length * right.length;
  checkBudget({ steps: additionSteps(pairs, span), outcomes: left.length + right.length - 1 });
  if (!fitsArray(pairs, span)) return combined(left, right, (a, b) => a + b);
  const [short, long] = left.length < right.length ? [left, right] : [right, left];
  const offsets = Int32Array.from(long, ({ total }) => total - leastOf(long));
  const chances = Float64Array.from(long, ({ chance }) => chance);
  const sums = new Float64Array(span + 1);
  for (const { total, chance } of short) {
    const start = (total - leastOf(short)) | 0;
    for (let index = 0; index < offsets.length; index++) {
      const at = start + (offsets[index] ?? 0);
      sums[at] = (sums[at] ?? 0) + chance * (chances[index] ?? 0);
    }
  }
  return fromChances(least, sums);
}

/** The sum of `count` independent tries. */
export function repeated(distribution: Distribution, count: number): Distribution {
  if (count < 2) return count === 1 ? distribution : certain(0);
  const half = repeated(distribution, count >> 1);
  const doubled = added(half, half);
  return count % 2 === 0 ? doubled : added(doubled, distribution);
}

export function leastOf(distribution: Distribution): number {
  return distribution[0]?.total ?? 0;
}

export function greatestOf(distribution: Distribution): number {
  return distribution.at(-1)?.total ?? 0;
}

export function meanOf(distribution: Distribution): number {
  // Measured from the likeliest total, so that rounding errors scale with the spread and not with the size.
  const mode = distribution.reduce((best, each) => (each.chance > best.chance ? each : best), { total: 0, chance: 0 });
  return mode.total + sumBy(distribution, ({ total, chance }) => (total - mode.total) * chance);
}

/** The standard deviation. */
export function deviationOf(distribution: Distribution): number {
  const mean = meanOf(distribution);
  return Math.sqrt(sumBy(distribution, ({ total, chance }) => (total - mean) ** 2 * chance));
}

export function chanceAtLeast(distribution: Distribution, least: number): number {
  if (least <= leastOf(distribution)) return 1;
  return Math.min(
    1,
    sumBy(distribution, ({ total, chance }) => (total >= least ? chance : 0)),
  );
}

/** The lowest total that at least `percent` of all rolls come to or under. */
export function percentileOf(distribution: Distribution, percent: number): number {
  // Ten twentieths add up to a hair under a half.
  let left = percent / 100 - 1e-12;
  return distribution.find(({ chance }) => (left -= chance) <= 0)?.total ?? greatestOf(distribution);
}

/** The greatest step that leads from each total to every other; 0 when there is only one. */
export function strideOf(distribution: Distribution): number {
  const least = leastOf(distribution);
  return distribution.reduce((stride, { total }) => commonDivisor(total - least, stride), 0);
}

export function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}
