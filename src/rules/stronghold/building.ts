/** The price of a plan. Sums are in copper pieces. */

import { at, badInput, limitExceeded, ruleViolation } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { withoutFalse } from '../../core/lists';
import { sumBy } from '../../core/math';
import { listed } from '../../core/words';
import type { BuildingPart, StrongholdRules } from '../model/edition/stronghold';
import { DAYS_PER_MONTH } from '../model/edition/town';
import { strongholdsOf, townOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import { printGold, toCopper } from '../treasure/coins';

export interface PlannedPart {
  readonly part: BuildingPart;
  readonly count: number;
  /** Both in feet. */
  readonly height?: number | undefined;
  readonly diameter?: number | undefined;
  readonly secret: boolean;
}

interface Terms {
  readonly inTown: boolean;
  /** A quarter more, for all the doors, floors and the like. */
  readonly fittings: boolean;
  /** The builder is a cleric in favor. */
  readonly favored: boolean;
}

interface PricedPart extends PlannedPart {
  readonly each: number;
}

interface Estimate {
  readonly parts: readonly PricedPart[];
  readonly fittings: number;
  readonly cost: number;
  readonly days: number;
  readonly engineers: number;
  readonly engineersPay: number;
  readonly notes: readonly string[];
}

const STOREY = 10;

/** In gp. */
function towerCost({ building: { tower } }: StrongholdRules, { part, height, diameter }: PlannedPart): number {
  if (height === undefined || diameter === undefined) {
    const path = height === undefined ? 'height' : 'diameter';
    const listedOnes =
      part.cost === undefined ? 'ask for a large tower or a small tower' : 'neither, for the usual size';
    throw badInput(`Give a ${part.name.toLowerCase()} both its "diameter" and its "height", or ${listedOnes}.`, path);
  }
  if (height > tower.widthsHigh * diameter) {
    throw ruleViolation(
      `At ${diameter} feet across, it can be at most ${tower.widthsHigh * diameter} feet high.`,
      'height',
    );
  }
  const lower = Math.min(height, diameter);
  return ((part.towerShare ?? 1) * diameter * (lower * tower.lower + (height - lower) * tower.upper)) / STOREY;
}

/** In gp, for one. */
function listCost(rules: StrongholdRules, planned: PlannedPart): number {
  const { part, height, diameter } = planned;
  if (part.cost === undefined || (part.towerShare !== undefined && (height ?? diameter) !== undefined))
    return towerCost(rules, planned);
  if (diameter !== undefined || (height !== undefined && part.heights === undefined)) {
    const field = diameter === undefined ? 'height' : 'diameter';
    throw badInput(
      `${part.name} has a set ${field === 'height' ? 'size' : 'shape'}. Leave "${field}" out, or ask for a "tower" of your own size.`,
      field,
    );
  }
  if (height === undefined || part.heights === undefined) return part.cost;
  const row = part.heights.find(({ feet }) => feet === height);
  if (row !== undefined) return row.cost;
  const heights = part.heights.map(({ feet }) => String(feet));
  throw ruleViolation(`A ${part.name.toLowerCase()} is ${listed(heights, 'or')} feet high.`, 'height');
}

function percentOf(copper: number, percent: number): number {
  return Math.round((copper * percent) / 100);
}

function priced(rules: StrongholdRules, planned: PlannedPart, { inTown, favored }: Terms): PricedPart {
  const { secretTimes, townPercent, favorPercent } = rules.building;
  const { part, secret } = planned;
  if (secret && !part.concealable) throw badInput('Only a door or a trapdoor can be secret.', 'secret');
  const list = toCopper(listCost(rules, planned)) * (secret ? secretTimes : 1);
  const local = inTown && part.material !== undefined ? percentOf(list, townPercent[part.material]) : list;
  return { ...planned, each: favored ? percentOf(local, favorPercent) : local };
}

function notesOn(parts: readonly PlannedPart[], { inTown, fittings }: Terms): string[] {
  const has = (kind: BuildingPart['kind']): boolean => parts.some(({ part }) => part.kind === kind);
  return withoutFalse([
    inTown && has('FORTIFICATION') && 'A town’s ruler seldom allows a fort.',
    !inTown && 'First get the leave of any ruler of the land. In the wild, clear a 6-mile hex of monsters.',
    !fittings &&
      !has('FITTING') &&
      'Doors, floors, stairs and windows are not in the price. Set "fittings", or list them.',
  ]);
}

// ruling: building-costs
export function estimate(ruleset: Ruleset, plan: readonly PlannedPart[], terms: Terms): Estimate {
  const rules = strongholdsOf(ruleset);
  const { fittingsPercent, goldPerDay, goldPerEngineer } = rules.building;
  const { prices, specialists } = townOf(ruleset);
  const parts = plan.map((planned, index) => at(`parts.${index}`, () => priced(rules, planned, terms)));
  const costOf = (lines: readonly PricedPart[]): number => sumBy(lines, ({ each, count }) => each * count);
  const fittings = terms.fittings
    ? percentOf(costOf(parts.filter(({ part }) => part.kind !== 'FITTING')), fittingsPercent)
    : 0;
  const cost = costOf(parts) + fittings;
  if (cost > toCopper(LIMITS.coins))
    throw limitExceeded(`A plan costs at most ${printGold(LIMITS.coins)}. Split it up.`, 'parts');
  const days = Math.ceil(cost / toCopper(goldPerDay));
  const engineers = Math.ceil(cost / toCopper(goldPerEngineer));
  const engineersPay =
    engineers * Math.ceil(days / DAYS_PER_MONTH) * toCopper(prices.get(specialists.ids.engineer).cost);
  return { parts, fittings, cost, days, engineers, engineersPay, notes: notesOn(plan, terms) };
}
