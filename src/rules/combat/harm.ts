import { counted } from '../../core/words';
import { mendParts } from '../blackmoor/wounds';
import { CONDITIONS } from '../effects/conditions';
import { overlaps } from '../effects/match';
import type { Cause } from '../effects/cause';
import type { Nature } from '../effects/terms';
import { addCondition, count, release, removeCondition, removeConditions } from './afflict';
import type { Creature } from './creature';
import type { Fight } from './fight';
import { amountOf, hasCondition, hasTrait, isDead, traitsOf } from './status';

function noteForRegeneration(fight: Fight, creature: Creature, amount: number, natures: readonly Nature[]): void {
  const [trait] = traitsOf(creature).regenerate;
  if (trait === undefined) return;
  if (trait.except !== undefined && overlaps(trait.except, natures)) {
    count(fight, creature, { kind: 'SCORCHED', amount });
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

type Source = Pick<Cause, 'name' | 'user'>;

export function tellDamage(fight: Fight, creature: Creature, amount: number, from?: Source): void {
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
  if (absorbed > 0) count(fight, creature, { kind: 'BOLSTERED', amount: -absorbed });
  const amount = damage - absorbed;
  noteForRegeneration(fight, creature, amount, natures);
  creature.hitPoints = Math.max(0, creature.hitPoints - amount);
  creature.struck = true;
  if (isDead(creature) && !creature.fallen && hasTrait(creature, 'escapes')) {
    creature.hitPoints = 1;
    if (!hasCondition(creature, 'REMOVED')) addCondition(fight, creature, { kind: 'REMOVED' });
  }
  if (creature.conditions.length > 0) {
    removeConditions(fight, creature, ({ kind }) => CONDITIONS[kind].endsOn === 'DAMAGE');
  }
}

/** Takes away hit points, past all defenses. Whoever calls this calls `settle` when the whole act is over. */
export function wound(
  fight: Fight,
  creature: Creature,
  amount: number,
  natures: readonly Nature[],
  from?: Source,
): void {
  if (amount === 0) return;
  tellDamage(fight, creature, amount, from);
  loseHitPoints(fight, creature, amount, natures);
}

/** Deals with a creature's fall, once. */
export function settle(fight: Fight, creature: Creature): void {
  if (creature.hitPoints > 0 || creature.fallen) return;
  creature.fallen = true;
  if (!hasCondition(creature, 'FALLEN')) {
    fight.events?.push({ kind: 'DEATH', text: `${creature.name} is slain.`, target: creature.key });
  }
  release(fight, creature);
  removeConditions(
    fight,
    creature,
    ({ kind }) => !['FALLEN', 'ENVENOMED', 'SCORCHED', 'SPENT', 'INJURED'].includes(kind),
  );
}

/** Damage that no defense applies to. */
export function hurt(fight: Fight, creature: Creature, amount: number, natures: readonly Nature[] = []): void {
  wound(fight, creature, amount, natures);
  settle(fight, creature);
}

export function kill(fight: Fight, creature: Creature): void {
  creature.hitPoints = 0;
  removeCondition(fight, creature, 'FALLEN');
  settle(fight, creature);
}

/** Up to its full hit points. Gives how many it regained; the dead regain none. */
export function heal(fight: Fight, creature: Creature, amount: number, verb = 'regains'): number {
  if (isDead(creature)) return 0;
  const gained = Math.max(0, Math.min(amount, creature.maxHitPoints - creature.hitPoints));
  creature.hitPoints += gained;
  const overcounted = amountOf(creature, 'SCORCHED') - (creature.maxHitPoints - creature.hitPoints);
  if (overcounted > 0) count(fight, creature, { kind: 'SCORCHED', amount: -overcounted });
  fight.events?.push({
    kind: 'HEAL',
    text: `${creature.name} ${verb} ${counted(gained, 'hit point')}.`,
    target: creature.key,
    amount: gained,
  });
  if (amount > 0) removeCondition(fight, creature, 'BLEEDING');
  if (hasCondition(creature, 'INJURED')) mendParts(fight, creature, amount);
  return gained;
}

export function revive(fight: Fight, creature: Creature, hitPoints: number): void {
  removeConditions(fight, creature, ({ kind }) => kind === 'FALLEN' || kind === 'ENVENOMED' || kind === 'INJURED');
  creature.maxHitPoints = Math.max(1, creature.maxHitPoints);
  creature.hitPoints = Math.min(hitPoints, creature.maxHitPoints);
  creature.fallen = false;
  fight.events?.push({ kind: 'REVIVAL', text: `${creature.name} rises again.`, target: creature.key });
}
