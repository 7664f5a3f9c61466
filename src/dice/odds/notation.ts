import { sumBy } from '../../core/math';
import type { Notation } from '../dice';
import { isOrdinary, operate, type Expression } from '../notation/expression';
import { parseNotation } from '../notation/formula';
import { certainCalculation, operatorCalculation, type OddsCalculation } from './calculation';
import { meanOf, type Distribution } from './distribution';
import { poolCalculation, type Cutoff } from './pool';

interface NotationCalculation extends OddsCalculation {
  /** Present when dice explode; the outcomes then add up to 1 less its `chanceBeyond`. */
  readonly cutoff: Cutoff | null;
}

/** Prices the odds of any notation without working them out, and refuses what is past the budget. */
export function prepareOdds(notation: Notation): NotationCalculation {
  const cutoffs: Cutoff[] = [];
  const whole = calculationOf(parseNotation(notation).expression, cutoffs);
  if (cutoffs.length === 0) return { ...whole, cutoff: null };
  // These chances are so small that the chance of any of them is their sum.
  const chanceBeyond = sumBy(cutoffs, (cutoff) => cutoff.chanceBeyond);
  return { ...whole, cutoff: { explosions: Math.max(...cutoffs.map((cutoff) => cutoff.explosions)), chanceBeyond } };
}

export function notationOdds(notation: Notation): Distribution {
  return prepareOdds(notation).run();
}

/** Sums and products of ordinary dice take no work, however large. The rest goes through the distribution. */
export function notationMean(notation: Notation): number {
  return expectation(parseNotation(notation).expression);
}

function calculationOf(expression: Expression, cutoffs: Cutoff[]): OddsCalculation {
  switch (expression.kind) {
    case 'number':
      return certainCalculation(expression.value);
    case 'labeled':
      return calculationOf(expression.inner, cutoffs);
    case 'negative':
      return operatorCalculation('-', certainCalculation(0), calculationOf(expression.inner, cutoffs));
    case 'operation':
      return operatorCalculation(
        expression.operator,
        calculationOf(expression.left, cutoffs),
        calculationOf(expression.right, cutoffs),
      );
    case 'pool': {
      const { calculation, cutoff } = poolCalculation(expression);
      if (cutoff !== null) cutoffs.push(cutoff);
      return calculation;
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
  return meanOf(calculationOf(expression, []).run());
}
