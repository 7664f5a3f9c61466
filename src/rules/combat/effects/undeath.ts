import { rollRounds } from '../../model/effects/duration';
import { addCondition } from '../conditions';
import type { Creature } from '../creature';
import type { Fight } from '../fight';
import { hasCondition, traitsOf } from '../status';

/** Marks a person whom the slayer has just killed, if its victims rise again. */
export function doomToRise(fight: Fight, victim: Creature, slayer: Creature | undefined, drained: boolean): void {
  const trait = slayer && traitsOf(slayer).spawns.find(({ byDrain }) => drained || !byDrain);
  if (trait === undefined || !victim.profile.tags.has('PERSON') || hasCondition(victim, 'RISING')) return;
  const rounds = rollRounds(trait.risesIn, 0, fight.dice.secretly(), victim.key);
  const kind = slayer?.monster?.sizeOf ?? slayer?.monster?.name.toLowerCase();
  addCondition(fight, victim, { kind: 'RISING', rounds, cause: kind });
}
