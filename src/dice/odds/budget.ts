import { limitExceeded } from '../../core/errors';
import { grouped } from '../../core/words';

/** A step is one multiplication and addition in an array: a few nanoseconds. */
const ODDS_BUDGET = { steps: 500_000_000, outcomes: 100_000 } as const;

/** What it costs, in steps, to make one outcome or to find one by its total. */
export const OUTCOME_STEPS = 50;
const STEPS_A_COST_UNIT = 3_000;
const OUTCOMES_SENT_A_COST_UNIT = 4;

export interface WorkEstimate {
  readonly steps: number;
  readonly outcomes: number;
}

export function checkBudget({ steps, outcomes }: WorkEstimate): void {
  if (steps <= ODDS_BUDGET.steps && outcomes <= ODDS_BUDGET.outcomes) return;
  const excess =
    outcomes > ODDS_BUDGET.outcomes
      ? `could have more than ${grouped(ODDS_BUDGET.outcomes)} different totals`
      : `would take more than ${grouped(ODDS_BUDGET.steps)} steps to work out`;
  throw limitExceeded(`These exact odds ${excess}. Use fewer dice or fewer sides.`);
}

/** Working it out and sending it, in the units of `LIMITS.cost`. */
export function costOf({ steps, outcomes }: WorkEstimate): number {
  return Math.ceil(steps / STEPS_A_COST_UNIT + outcomes / OUTCOMES_SENT_A_COST_UNIT);
}

/** Adding two distributions. `span` is the distance from the least sum to the greatest. */
export function additionSteps(pairs: number, span: number): number {
  return fitsArray(pairs, span) ? pairs + span : pairs * OUTCOME_STEPS;
}

/** Whether sums lie close enough together to be gathered in an array. */
export function fitsArray(pairs: number, span: number): boolean {
  return span < pairs * OUTCOME_STEPS && span < ODDS_BUDGET.outcomes * OUTCOME_STEPS;
}
