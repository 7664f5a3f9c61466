import { counted } from '../../core/words';
import type { ConditionKind } from '../model/effects/condition-kinds';
import { addCondition, changeAmount, removeCondition, removeConditions } from './conditions';
import type { Creature } from './creature';
import type { Fight } from './fight';
import { healParts } from './location/wounds';
import { amountOf, hasCondition, isDead } from './status';

const OF_THE_DEAD: readonly ConditionKind[] = [
  'FALLEN',
  'ENVENOMED',
  'INJURED',
  'DECAYING',
  'RISING',
  'RISEN',
  'DESTROYED',
];

/** For one who was dying, and may now be above 0. */
export function reportRecovery(fight: Fight, creature: Creature): void {
  if (!creature.dyingReported || creature.hitPoints <= 0) return;
  creature.dyingReported = false;
  fight.events?.push({ kind: 'REVIVAL', text: `${creature.name} is out of danger.`, target: creature.key });
}

/** Up to its full hit points. Gives how many it regained; the dead regain none. */
export function heal(fight: Fight, creature: Creature, amount: number, verb = 'regains'): number {
  if (isDead(creature)) return 0;
  const gained = Math.max(0, Math.min(amount, creature.maxHitPoints - creature.hitPoints));
  creature.hitPoints += gained;
  const overcounted = amountOf(creature, 'SCORCHED') - (creature.maxHitPoints - creature.hitPoints);
  if (overcounted > 0) changeAmount(fight, creature, { kind: 'SCORCHED', amount: -overcounted });
  fight.events?.push({
    kind: 'HEAL',
    text: `${creature.name} ${verb} ${counted(gained, 'hit point')}.`,
    target: creature.key,
    amount: gained,
  });
  if (amount > 0) removeCondition(fight, creature, 'BLEEDING');
  if (hasCondition(creature, 'INJURED')) healParts(fight, creature, amount);
  reportRecovery(fight, creature);
  return gained;
}

export function revive(fight: Fight, creature: Creature, hitPoints: number): void {
  removeConditions(fight, creature, ({ kind }) => OF_THE_DEAD.includes(kind));
  creature.maxHitPoints = Math.max(1, creature.maxHitPoints);
  creature.hitPoints = Math.min(hitPoints, creature.maxHitPoints);
  creature.deathReported = false;
  creature.dyingReported = false;
  fight.events?.push({ kind: 'REVIVAL', text: `${creature.name} rises again.`, target: creature.key });
}

export function setDaysDead(fight: Fight, creature: Creature, days: number): void {
  if (isDead(creature)) addCondition(fight, creature, { kind: 'DECAYING', amount: days });
}
