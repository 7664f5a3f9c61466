import { sumBy } from '../../core/math';
import type { Notation } from '../dice';
import { type Expression, isOrdinary, operate } from '../notation/expression';
import { parseNotation } from '../notation/formula';
import { type Distribution, meanOf } from './distribution';
import { certainPlan, operationPlan, type Plan } from './plan';
import { type Cutoff, poolPlan } from './pool';

export interface NotationPlan extends Plan {
  /** Present when dice explode; the outcomes then add up to 1 less its `chanceBeyond`. */
  readonly cutoff: Cutoff | null;
}

/** Prices the odds of any notation without working them out, and refuses what is past the budget. */
export function planOdds(notation: Notation): NotationPlan {
  const cutoffs: Cutoff[] = [];
  const whole = planOf(parseNotation(notation).expression, cutoffs);
  if (cutoffs.length === 0) return { ...whole, cutoff: null };
  // These chances are so small that the chance of any of them is their sum.
  const chanceBeyond = sumBy(cutoffs, (cutoff) => cutoff.chanceBeyond);
  return { ...whole, cutoff: { explosions: Math.max(...cutoffs.map((cutoff) => cutoff.explosions)), chanceBeyond } };
}

export function notationOdds(notation: Notation): Distribution {
  return planOdds(notation).run();
}

/** Sums and products of ordinary dice take no work, however large. The rest goes through the distribution. */
export function notationMean(notation: Notation): number {
  return expectation(parseNotation(notation).expression);
}

function planOf(expression: Expression, cutoffs: Cutoff[]): Plan {
  switch (expression.kind) {
    case 'number':
      return certainPlan(expression.value);
    case 'labeled':
      return planOf(expression.inner, cutoffs);
    case 'negative':
      return operationPlan('-', certainPlan(0), planOf(expression.inner, cutoffs));
    case 'operation':
      return operationPlan(expression.operator, planOf(expression.left, cutoffs), planOf(expression.right, cutoffs));
    case 'pool': {
      const { plan, cutoff } = poolPlan(expression);
      if (cutoff !== null) cutoffs.push(cutoff);
      return plan;
    }
  }
}

function expectation(expression: Expression): number {
  if (expression.kind === 'number') return expression.value;
  if (expression.kind === 'labeled') return expectation(expression.inner);
  if (expression.kind === 'operation' && expression.operator !== '/') {
    return operate(expression.operator, expectation(expression.left), expectation(expression.right));
  }
  if (expression.kind === 'pool' && isOrdinary(expression)) return (expression.count * (expression.sides + 1)) / 2;
  return meanOf(planOf(expression, []).run());
}
