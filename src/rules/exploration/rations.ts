import { removeCondition } from '../combat/conditions';
import type { Creature } from '../combat/creature';
import type { Fight } from '../combat/fight';
import { supplyOf, useSupply } from './expedition';

export function hasRations(fight: Fight, creature: Creature): boolean {
  return fight.ruleset.exploration.rationIds.some((id) => supplyOf(fight, creature, id));
}

/** Each eats a day's food, its own or else a companion's. Gives those who found none. */
// ruling: shared-supplies
export function eatRations(fight: Fight, eaters: readonly Creature[]): Creature[] {
  const { rationIds } = fight.ruleset.exploration;
  const supplied = eaters.filter((each) => hasRations(fight, each));
  if (!fight.creatures.some((each) => hasRations(fight, each))) return [...eaters];
  return [...supplied, ...eaters.filter((each) => !supplied.includes(each))].filter((eater) => {
    const own = rationIds.find((id) => supplyOf(fight, eater, id));
    const ate = (own === undefined ? rationIds : [own]).some((id) => useSupply({ fight }, id, eater));
    if (ate) removeCondition(fight, eater, 'HUNGRY');
    return !ate;
  });
}
