import { sumBy } from '../../core/math';
import { combinedBounds } from '../notation/bounds';
import { operate, type Operator, type Range } from '../notation/expression';
import { additionSteps, checkBudget, OUTCOME_STEPS, type WorkEstimate } from './budget';
import { added, certain, combined, commonDivisor, type Distribution, mixture } from './distribution';
import { negated } from './sums';

/** A distribution that has been priced but not yet worked out. No calculation past the budget can be made. */
export interface OddsCalculation extends WorkEstimate, Range {
  /** Any two totals differ by a multiple of this; 0 when there is only one. */
  readonly stride: number;
  run(): Distribution;
}

/** `steps` and `outcomes` may be overestimates. Making the outcomes is added to the price here. */
export function calculation(
  draft: Omit<OddsCalculation, 'outcomes'> & { readonly outcomes?: number },
): OddsCalculation {
  const { min, max, stride } = draft;
  const outcomes = Math.min(draft.outcomes ?? Infinity, min === max ? 1 : (max - min) / stride + 1);
  const priced = { ...draft, outcomes, steps: draft.steps + (outcomes + 10) * OUTCOME_STEPS };
  checkBudget(priced);
  return priced;
}

export function certainCalculation(total: number): OddsCalculation {
  return calculation({ min: total, max: total, stride: 0, steps: 0, run: () => certain(total) });
}

export function operatorCalculation(
  operator: Operator,
  left: OddsCalculation,
  right: OddsCalculation,
): OddsCalculation {
  const { min, max } = combinedBounds(operator, left, right);
  const pairs = left.outcomes * right.outcomes;
  const before = left.steps + right.steps;
  if (operator === '+' || operator === '-') {
    const run = (): Distribution => added(left.run(), operator === '+' ? right.run() : negated(right.run()));
    const steps = before + additionSteps(pairs, max - min);
    return calculation({ min, max, outcomes: pairs, stride: commonDivisor(left.stride, right.stride), steps, run });
  }
  return calculation({
    min,
    max,
    outcomes: pairs,
    stride: operator === '*' ? productStride(left, right) : 1,
    steps: before + pairs * OUTCOME_STEPS,
    run: () => combined(left.run(), right.run(), (a, b) => operate(operator, a, b)),
  });
}

/** Branch `n` happens with `chances[n]`. Pricing stops at the first branch that breaks the budget. */
export function mixtureCalculation(
  chances: readonly number[],
  branch: (index: number) => OddsCalculation,
): OddsCalculation {
  let [min, max, steps] = [Infinity, -Infinity, 0];
  const branches = chances.map((chance, index) => {
    const each = branch(index);
    [min, max] = [Math.min(min, each.min), Math.max(max, each.max)];
    steps += each.steps + each.outcomes * OUTCOME_STEPS;
    checkBudget({ steps, outcomes: each.outcomes });
    return { chance, each };
  });
  function* worked(): Generator<[number, Distribution]> {
    for (const { chance, each } of branches) yield [chance, each.run()];
  }
  const outcomes = sumBy(branches, ({ each }) => each.outcomes);
  return calculation({ min, max, stride: 1, outcomes, steps, run: () => mixture(worked()) });
}

function productStride(left: OddsCalculation, right: OddsCalculation): number {
  if (right.stride === 0) return left.stride * Math.abs(right.min);
  return left.stride === 0 ? right.stride * Math.abs(left.min) : 1;
}
