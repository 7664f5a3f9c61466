/** The weekly day of rest, and the one that follows a forced march. */

import { addCondition, changeAmount, removeCondition } from '../combat/conditions';
import type { Creature } from '../combat/creature';
import type { Fight } from '../combat/fight';
import { amountOf, hasCondition, isPresent } from '../combat/status';
import { wildernessOf } from '../model/lookups';

export interface Fatigue {
  readonly daysSinceRest: number;
  /** Its last day was a forced march, so the next is one of rest. */
  readonly mustRest: boolean;
}

export const RESTED: Fatigue = { daysSinceRest: 0, mustRest: false };
export const MOST_DAYS_UNRESTED = 10_000;

function setDaysSinceRest(fight: Fight, creature: Creature, days: number): void {
  const amount = Math.min(days, MOST_DAYS_UNRESTED) - amountOf(creature, 'UNRESTED');
  changeAmount(fight, creature, { kind: 'UNRESTED', amount });
}

/** That of the most tired character, unless the caller says. What the caller says then holds for all of them. */
export function settleFatigue(fight: Fight, given: Partial<Fatigue>): Fatigue {
  const party = fight.creatures.filter(isPresent);
  for (const creature of party) {
    if (given.daysSinceRest !== undefined) setDaysSinceRest(fight, creature, given.daysSinceRest);
    if (given.mustRest === false) removeCondition(fight, creature, 'OVERMARCHED');
  }
  return {
    daysSinceRest: given.daysSinceRest ?? Math.max(0, ...party.map((each) => amountOf(each, 'UNRESTED'))),
    mustRest: given.mustRest ?? party.some((each) => hasCondition(each, 'OVERMARCHED')),
  };
}

/** One more day on the road. */
// ruling: journey-rest
export function tire(fight: Fight, { daysSinceRest }: Fatigue, forced: boolean): Fatigue {
  const { restAfter } = wildernessOf(fight.ruleset).march;
  for (const creature of fight.creatures.filter(isPresent)) {
    const days = amountOf(creature, 'UNRESTED');
    if (days >= restAfter && !hasCondition(creature, 'FOOTSORE')) addCondition(fight, creature, { kind: 'FOOTSORE' });
    if (forced) addCondition(fight, creature, { kind: 'OVERMARCHED' });
    setDaysSinceRest(fight, creature, days + 1);
  }
  return { daysSinceRest: Math.min(daysSinceRest + 1, MOST_DAYS_UNRESTED), mustRest: forced };
}
