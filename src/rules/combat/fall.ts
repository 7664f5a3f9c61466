import type { Creature } from './creature';
import { dealDamageAndReport } from './damage';
import type { Fight } from './fight';
import { isHelpless, traitsOf } from './status';

const FEET_PER_DAMAGE_DIE = 10;

/** `wall` is the feet to the nearest one. Gives the damage, which is 0 only when the fall was broken. */
export function fall(fight: Fight, creature: Creature, feet: number, wall = Infinity): number {
  // ruling: monk-falling
  const isBroken = traitsOf(creature).slowFall.some((trait) => feet <= (trait.feet ?? Infinity) && wall <= trait.wall);
  if (isBroken && !isHelpless(creature)) {
    const text = `${creature.name} brakes against the wall, and lands unhurt.`;
    fight.events?.push({ kind: 'NO_EFFECT', text, target: creature.key });
    return 0;
  }
  const damage = fight.dice.roll('damage', `${Math.ceil(feet / FEET_PER_DAMAGE_DIE)}d6`, creature.key);
  dealDamageAndReport(fight, creature, damage);
  return damage;
}
