import { z } from 'zod';
import { at, badInput, limitExceeded } from '../../core/errors';
import { sumBy } from '../../core/math';
import { WAYS } from '../../rules/model/edition/wilderness';
import { wildernessOf } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import { checkArrives } from '../../rules/wilderness/hazards';
import { checkLeg, LEG_MANNERS, toTenths, type Leg, type Manner } from '../../rules/wilderness/route';
import type { Mover } from '../../rules/wilderness/transport';
import { lostUpTo } from '../../rules/wilderness/travel';
import { MOST_DAYS } from '../../rules/wilderness/travelers';
import { enumType, inputType, type Parsed } from '../define';
import { TerrainType } from './encounter';

export const WayType = enumType('Way', 'A made way, which sets the pace and cannot be lost.', WAYS);

export const MANNERS: Readonly<Record<keyof Manner, string>> = {
  forcedMarch: 'Half as many miles again, and the next day is one of rest.',
  forage: 'Look for food on each day of moving: 1 in 6 finds enough for 1d6 people.',
  hunt: 'Spend the whole day hunting, with no travel and no rest: 1 in 6 meets game.',
  rest: 'Spend the whole day in camp, which heals and ends fatigue.',
  swim: 'Swim, at half speed.',
  guided: 'A sound guide or a clear landmark keeps the party from getting lost.',
};

export function eachManner<T>(value: (manner: keyof Manner) => T): Record<keyof Manner, T> {
  return Object.fromEntries(LEG_MANNERS.map((manner) => [manner, value(manner)])) as Record<keyof Manner, T>;
}

export const daysField = z.int().min(1).max(MOST_DAYS).optional();
export const milesField = z.number().min(0.1).max(10_000).optional();

const legFields = {
  terrain: TerrainType.describe('The country crossed. AERIAL is flight, whatever the ground.'),
  days: z
    .int()
    .min(0)
    .max(MOST_DAYS)
    .default(1)
    .describe('How many days are spent in it, rests included. Beside `miles`, 0 and 1 count as left out.'),
  miles: milesField.describe(
    'In place of `days`: how far to go. A day when the party is lost does not count toward it.',
  ),
  along: WayType.optional().describe('A road or a trail that the party keeps to.'),
  shore: TerrainType.optional().describe('At sea, the coast where the ship puts in at night.'),
  ...eachManner((manner) => z.boolean().optional().describe(MANNERS[manner])),
};
type LegFields = Parsed<typeof legFields>;
type Stated = Omit<LegFields, 'days'> & Length;

export const routeFields = {
  ...legFields,
  terrain: TerrainType.optional().describe('The country crossed, for a journey of one leg. AERIAL is flight.'),
  days: daysField.describe('How many days are spent in it, rests included; else 1.'),
  route: z
    .array(inputType('LegInput', 'Days spent, or miles gone, in one kind of country.', legFields))
    .min(1)
    .max(MOST_DAYS)
    .optional()
    .describe(
      `Several legs in place of \`terrain\`, for up to ${MOST_DAYS} days in all. \`forage\` and the like, given beside it, hold for each leg that does not say.`,
    ),
};
type RouteFields = Parsed<typeof routeFields>;

interface Length {
  readonly days?: number | undefined;
  readonly miles?: number | undefined;
}

/** At the slowest likely pace, for a request's cost. */
export function likelyDays({ days, miles }: Length): number {
  return miles === undefined ? (days ?? 1) : Math.ceil(miles / 6);
}

/** With 0 days for what goes by miles. */
export function lengthOf({ days, miles }: Length): { days: number; miles: number | undefined } {
  if (miles !== undefined && days !== undefined) throw badInput('Give "days" or "miles", not both.', 'miles');
  if (days === 0) throw badInput('Give at least 1 for "days", or else "miles".', 'days');
  return miles === undefined ? { days: days ?? 1, miles } : { days: 0, miles: toTenths(miles) };
}

/** A leg's `days` has a default, and is 0 in `routeLeft`, so neither can be told from one that was left out. */
function withoutUnsaidDays(leg: LegFields): Stated {
  return leg.miles !== undefined && leg.days <= 1 ? { ...leg, days: undefined } : leg;
}

function legOf(given: Stated, usual: Partial<Manner>): Leg {
  const { terrain, along, shore } = given;
  // A day in camp takes nothing from the manner of the march around it.
  const stays = given.hunt === true || given.rest === true;
  const manner = eachManner((each) => given[each] ?? (!stays && usual[each] === true));
  return { terrain, ...lengthOf(given), along, shore, ...manner };
}

export function routeOf(
  ruleset: Ruleset,
  movers: readonly Mover[],
  given: RouteFields & { navigator: boolean },
): Leg[] {
  const rules = wildernessOf(ruleset);
  const { route, terrain, days, miles, along, shore, navigator } = given;
  const checked = (fields: Stated): Leg => {
    const leg = legOf(fields, given);
    checkLeg(rules, movers, leg);
    if (leg.miles !== undefined) checkArrives(lostUpTo(rules, leg, navigator));
    return leg;
  };
  if (route === undefined) {
    if (terrain === undefined) throw badInput('Say where the party goes: give a "terrain", or a "route".', 'terrain');
    return [checked({ ...given, terrain })];
  }
  if ([terrain, days, miles, along, shore].some((field) => field !== undefined)) {
    throw badInput('With a "route", put terrain, days, miles, along and shore in its legs.', 'route');
  }
  const legs = route.map((leg, index) => at(`route.${index}`, () => checked(withoutUnsaidDays(leg))));
  if (sumBy(legs, (leg) => leg.days) > MOST_DAYS) {
    throw limitExceeded(`One call travels at most ${MOST_DAYS} days. Split the route.`, 'route');
  }
  return legs;
}
