import { isHold } from '../model/effects/condition';
import { CONDITIONS } from '../model/effects/conditions';
import type { Nature } from '../model/effects/terms';
import { addCondition, changeAmount, endBoundConditions, removeCondition, removeConditions } from './conditions';
import type { Creature } from './creature';
import type { Cause } from './effects/cause';
import { overlaps } from './effects/match';
import type { Fight } from './fight';
import { amountOf, hasCondition, hasTrait, isDead, isDying, traitsOf } from './status';

function noteForRegeneration(fight: Fight, creature: Creature, amount: number, natures: readonly Nature[]): void {
  const [trait] = traitsOf(creature).regenerate;
  if (trait === undefined) return;
  if (trait.except !== undefined && overlaps(trait.except, natures)) {
    changeAmount(fight, creature, { kind: 'SCORCHED', amount });
    if (amount >= creature.hitPoints) removeCondition(fight, creature, 'FALLEN');
  } else if (amount >= creature.hitPoints) {
    if (trait.risesIn === undefined || isDead(creature)) return;
    addCondition(fight, creature, { kind: 'FALLEN', rounds: fight.dice.roll('duration', trait.risesIn, creature.key) });
  } else if (
    trait.delay !== undefined &&
    creature.hitPoints + amountOf(creature, 'SCORCHED') >= creature.maxHitPoints
  ) {
    addCondition(fight, creature, { kind: 'KNITTING', rounds: trait.delay });
  }
}

type DamageSource = Pick<Cause, 'name' | 'user'>;

export function reportDamage(fight: Fight, creature: Creature, amount: number, from?: DamageSource): void {
  fight.events?.push({
    kind: 'DAMAGE',
    text: `${creature.name} takes ${amount} damage${from === undefined ? '' : ` (${from.name.toLowerCase()})`}.`,
    actor: from?.user?.key,
    target: creature.key,
    amount,
  });
}

export function loseHitPoints(fight: Fight, creature: Creature, damage: number, natures: readonly Nature[]): void {
  const absorbed = Math.min(damage, amountOf(creature, 'BOLSTERED'));
  if (absorbed > 0) changeAmount(fight, creature, { kind: 'BOLSTERED', amount: -absorbed });
  const amount = damage - absorbed;
  noteForRegeneration(fight, creature, amount, natures);
  creature.hitPoints = Math.max(Math.min(creature.deathAt, creature.hitPoints), creature.hitPoints - amount);
  creature.struck = true;
  creature.disturbed = true;
  if (creature.hitPoints <= 0 && !creature.deathReported && hasTrait(creature, 'escapes')) {
    creature.hitPoints = 1;
    if (!hasCondition(creature, 'REMOVED')) addCondition(fight, creature, { kind: 'REMOVED' });
  }
  if (creature.status.fragile) {
    removeConditions(fight, creature, ({ kind }) => CONDITIONS[kind].endsOn === 'DAMAGE');
  }
}

/** Takes away hit points, past all defenses. Whoever calls this calls `reportDeath` when the whole act is over. */
export function dealDamage(
  fight: Fight,
  creature: Creature,
  amount: number,
  natures: readonly Nature[],
  from?: DamageSource,
): void {
  if (amount === 0) return;
  reportDamage(fight, creature, amount, from);
  loseHitPoints(fight, creature, amount, natures);
}

/** Whatever held it lets go, as it would of the dead. Its other conditions run on. */
function reportDying(fight: Fight, creature: Creature): void {
  if (creature.dyingReported) return;
  creature.dyingReported = true;
  fight.events?.push({ kind: 'DYING', text: `${creature.name} is down and dying.`, target: creature.key });
  endBoundConditions(fight, creature);
  removeConditions({ ...fight, events: null }, creature, isHold);
}

/** Reports a death, or that it is dying, and ends what depended on the creature, once. Does nothing for one who is up. */
export function reportDeath(fight: Fight, creature: Creature): void {
  if (creature.hitPoints > 0 || creature.deathReported) return;
  if (isDying(creature)) return reportDying(fight, creature);
  creature.deathReported = true;
  creature.dyingReported = false;
  if (!hasCondition(creature, 'FALLEN')) {
    fight.events?.push({ kind: 'DEATH', text: `${creature.name} is slain.`, target: creature.key });
  }
  endBoundConditions(fight, creature);
  removeConditions(fight, creature, ({ kind }) => !CONDITIONS[kind].outlivesBearer);
}

/** Damage that no defense applies to. */
export function dealDamageAndReport(
  fight: Fight,
  creature: Creature,
  amount: number,
  natures: readonly Nature[] = [],
): void {
  dealDamage(fight, creature, amount, natures);
  reportDeath(fight, creature);
}

export function kill(fight: Fight, creature: Creature): void {
  creature.hitPoints = Math.min(creature.deathAt, creature.hitPoints);
  removeCondition(fight, creature, 'FALLEN');
  reportDeath(fight, creature);
}
