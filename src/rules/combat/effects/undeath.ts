import type { ConditionKind } from '../../model/effects/condition-kinds';
import { rollRounds } from '../../model/effects/duration';
import { addCondition } from '../conditions';
import type { Creature } from '../creature';
import type { Fight } from '../fight';
import { hasCondition, traitsOf } from '../status';

/** Marks a person whom the slayer has just killed, if its victims rise again. */
export function doomToRise(fight: Fight, victim: Creature, slayer: Creature | undefined, drained: boolean): void {
  const trait = slayer && traitsOf(slayer).spawns.find(({ byDrain }) => drained || !byDrain);
  if (trait === undefined || hasCondition(victim, 'RISING')) return;
  const kind = slayer?.monster?.sizeOf ?? slayer?.monster?.name.toLowerCase();
  if (trait.risesIn === undefined) return riseAs(fight, victim, kind);
  if (!victim.profile.tags.has('PERSON')) return;
  const rounds = rollRounds(trait.risesIn, 0, fight.dice.secretly(), victim.key);
  addCondition(fight, victim, { kind: 'RISING', rounds, cause: kind });
}

export function announceChange(fight: Fight, creature: Creature, condition: ConditionKind, kind: string): void {
  const text = `${creature.name} has become a ${kind}, and is now the referee's to play.`;
  fight.events?.push({ kind: 'REFEREE', text, target: creature.key, condition });
}

export function riseAs(fight: Fight, victim: Creature, kind: string | undefined): void {
  addCondition({ ...fight, events: null }, victim, { kind: 'RISEN', cause: kind });
  announceChange(fight, victim, 'RISEN', kind ?? 'creature of the night');
}
