/** The legs of a journey, and how far along them a day goes. */

import { badInput, required, ruleViolation } from '../../core/errors';
import { listed } from '../../core/words';
import { TERRAINS, type Pace, type Terrain, type Way, type WildernessRules } from '../model/edition/wilderness';
import type { Mover } from './transport';

export const LEG_MANNERS = ['forcedMarch', 'forage', 'hunt', 'rest', 'swim', 'guided'] as const;
export type Manner = Readonly<Record<(typeof LEG_MANNERS)[number], boolean>>;

export interface Leg extends Manner {
  readonly terrain: Terrain;
  /** 0 on a leg that goes by `miles`. */
  readonly days: number;
  readonly miles?: number | undefined;
  readonly along?: Way | undefined;
  /** Where a ship puts in for the night. */
  readonly shore?: Terrain | undefined;
}

/** A part of one day's march, and of one leg. */
export interface Stretch {
  readonly leg: Leg;
  readonly miles: number;
  /** Of the day. */
  readonly share: number;
}

const FULL: Pace = [1, 1];

export function toTenths(miles: number): number {
  return Math.round(10 * miles) / 10;
}

function isStationary({ hunt, rest }: Manner): boolean {
  return hunt || rest;
}

/** Feet a turn, by the means that the country calls for. 0 where it has none. */
function speedIn({ terrains }: WildernessRules, { movement }: Mover, terrain: Terrain): number {
  const { aloft, water } = terrains[terrain];
  return (aloft ? movement.fly : ((water && movement.swim) ?? movement.walk)) ?? 0;
}

export function speedOn(rules: WildernessRules, movers: readonly Mover[], { terrain }: Leg): number {
  return Math.min(...movers.map((mover) => speedIn(rules, mover, terrain)));
}

function groundPace({ terrains, ways }: WildernessRules, { atHomeIn }: Mover, { terrain, along }: Leg): Pace {
  const { pace, aloft } = terrains[terrain];
  if (along !== undefined && !aloft) return ways[along];
  return atHomeIn?.includes(terrain) ? FULL : pace;
}

/** Those of the slowest, to a tenth of a mile. */
export function milesPerDay(rules: WildernessRules, movers: readonly Mover[], leg: Leg): number {
  const { forced, swimming } = rules.march;
  const each = movers.map((mover) => {
    const swims = leg.swim && mover.movement.swim === undefined;
    const paces = [groundPace(rules, mover, leg), leg.forcedMarch ? forced : FULL, swims ? swimming : FULL];
    const [times, over] = paces.reduce(([top, bottom], pace) => [top * pace[0], bottom * pace[1]]);
    return Math.round((10 * speedIn(rules, mover, leg.terrain) * times) / (rules.feetPerMile * over)) / 10;
  });
  return Math.min(...each);
}

/** What a day would cover if the party kept its course. */
// ruling: journey-miles
export function planMarch(rules: WildernessRules, movers: readonly Mover[], route: readonly Leg[]): Stretch[] {
  const first = required(route[0], 'leg');
  if (first.miles === undefined) return [{ leg: first, miles: milesPerDay(rules, movers, first), share: 1 }];
  const stretches: Stretch[] = [];
  let left = 1;
  for (const leg of route) {
    if (leg.miles === undefined || leg.forcedMarch !== first.forcedMarch) break;
    const rate = milesPerDay(rules, movers, leg);
    const miles = Math.min(leg.miles, toTenths(rate * left));
    if (miles > 0) stretches.push({ leg, miles, share: miles / rate });
    if (miles < leg.miles) break;
    left -= miles / rate;
  }
  return stretches;
}

/** What is left of a route after a day in which these stretches were covered. */
export function afterDay(route: readonly Leg[], covered: readonly Stretch[]): Leg[] {
  return route
    .map((leg, index) => {
      if (leg.miles !== undefined) return { ...leg, miles: toTenths(leg.miles - (covered[index]?.miles ?? 0)) };
      return index === 0 ? { ...leg, days: leg.days - 1 } : leg;
    })
    .filter(({ days, miles = days }) => miles > 0);
}

function checkMover(rules: WildernessRules, mover: Mover, { terrain, along, swim }: Leg): void {
  const { aloft, water } = rules.terrains[terrain];
  const { name, wheeled } = mover;
  if (speedIn(rules, mover, terrain) === 0) {
    throw ruleViolation(
      `${name} cannot ${aloft ? 'fly' : `cross ${terrain}`}. Change the mounts and vehicles, or go another way.`,
      'terrain',
    );
  }
  if (wheeled && swim) throw ruleViolation(`${name} cannot swim. Leave it behind, or find a bridge.`, 'swim');
  if (wheeled && along !== 'ROAD' && (water || rules.transport.needsRoad.includes(terrain))) {
    throw ruleViolation(`${name} needs a road through ${terrain}. Set "along" to ROAD, or leave it behind.`, 'along');
  }
}

function checkManner(rules: WildernessRules, leg: Leg): void {
  const stay = leg.hunt ? 'hunt' : 'rest';
  const other = (['rest', 'forcedMarch', 'swim', 'miles'] as const).find((field) => field !== stay && leg[field]);
  if (isStationary(leg) && other !== undefined) {
    throw badInput(`"${stay}" takes the whole day, so it cannot go with "${other}". Give it a leg of its own.`, other);
  }
  if (leg.swim && (!rules.terrains[leg.terrain].water || leg.along !== undefined)) {
    const waters = TERRAINS.filter((terrain) => rules.terrains[terrain].water);
    throw badInput(`"swim" needs ${listed(waters, 'or')}, and no road or trail.`, 'swim');
  }
}

export function checkLeg(rules: WildernessRules, movers: readonly Mover[], leg: Leg): void {
  const { terrain, along, shore } = leg;
  const atSea = rules.terrains[terrain].openSea === true;
  if (atSea && along !== undefined) throw badInput('There are no roads or trails at sea. Leave "along" out.', 'along');
  if (!atSea && shore !== undefined) throw badInput('Only a ship on the OCEAN has a shore. Leave it out.', 'shore');
  checkManner(rules, leg);
  if (!isStationary(leg)) for (const mover of movers) checkMover(rules, mover, leg);
}
