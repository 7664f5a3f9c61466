/** A domain's accounts. Sums are in copper pieces. */

import { ruleViolation } from '../../core/errors';
import type { Price } from '../model/edition/town';
import type { Terrain } from '../model/edition/wilderness';
import { classWithArticle, strongholdsOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { ClassRecord } from '../model/schemas/class';
import { toCopper } from '../treasure/coins';
import { holdingOf } from './followers';

const MONTHS_PER_YEAR = 12;

// ruling: domain-taxes
export function taxesOf(
  ruleset: Ruleset,
  settlers: number,
  months: number,
  yearly = strongholdsOf(ruleset).domain.tax,
): number {
  return Math.floor((toCopper(yearly) * settlers * months) / MONTHS_PER_YEAR);
}

/** How far from a garrison cleared land stays clear. */
export function patrolMilesIn(ruleset: Ruleset, terrain: Terrain): number {
  const { wild, wildPatrolMiles, patrolMiles } = strongholdsOf(ruleset).domain;
  return wild.includes(terrain) ? wildPatrolMiles : patrolMiles;
}

export function checkServes(ruleset: Ruleset, ruler: ClassRecord, { name, people }: Price): void {
  const only = holdingOf(ruleset, ruler)?.mercenaries;
  if (only === undefined || people === undefined || people === only) return;
  const kind = only.toLowerCase();
  throw ruleViolation(
    `${classWithArticle(ruler)} hires only ${kind} mercenaries, and ${name} is not one. Put "${kind}" before the troops’ name.`,
  );
}
