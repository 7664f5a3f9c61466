import { damage } from '../model/effects/build';
import { isHold, type Condition } from '../model/effects/condition';
import { CONDITIONS } from '../model/effects/conditions';
import { addCondition, removeCondition, removeConditions } from './conditions';
import { countDown, isTimed } from './countdown';
import type { Creature } from './creature';
import { reportDeath } from './damage';
import { applyEffects, resolveEffects } from './effects/apply';
import type { Fight } from './fight';
import { circumstanceHolds } from './figures';
import { heal } from './healing';
import { amountOf, hasCondition, inFight, isDead, isPresent, traitsOf } from './status';
import { admitSurplus } from './wards';

/** Damage that comes every round is followed this far when hours pass at a stroke. */
const MOST_DAMAGE_ROUNDS = 100;

function regenerate(fight: Fight, creature: Creature, rounds: number): void {
  const [trait] = traitsOf(creature).regenerate;
  if (trait === undefined || !isPresent(creature) || hasCondition(creature, 'KNITTING')) return;
  const missing = creature.maxHitPoints - creature.hitPoints - amountOf(creature, 'SCORCHED');
  if (missing > 0) heal(fight, creature, Math.min(missing, trait.amount * rounds), 'regenerates');
}

/** A hold hurts when its maker attacks, and not here. */
function hurtsEachRound(condition: Condition): boolean {
  return condition.damage !== undefined && !isHold(condition);
}

function doesNoDamage(condition: Condition): boolean {
  return !hurtsEachRound(condition);
}

/** Such a condition counts down as it hurts, so its rounds are the times that it has yet to. */
function takeRecurringDamage(fight: Fight, creature: Creature): void {
  for (const { kind, damage: dice, cause } of creature.conditions.filter(hurtsEachRound)) {
    const effect = damage(dice ?? '0', ...(CONDITIONS[kind].nature ?? []));
    // Holy water and the like have already got past whatever keeps ordinary harm out.
    const natures = kind === 'BURNING' ? undefined : (['MAGIC'] as const);
    resolveEffects(fight, creature, [effect], { name: kind === 'WOUNDED' ? (cause ?? 'wound') : kind, natures });
  }
  countDown(fight, creature, 1, hurtsEachRound);
  reportDeath(fight, creature);
}

/** Regeneration, lasting damage, and whatever else befalls a creature each round. */
export function startRound(fight: Fight): void {
  for (const creature of fight.creatures) {
    regenerate(fight, creature, 1);
    if (creature.conditions.some(hurtsEachRound) && isPresent(creature)) takeRecurringDamage(fight, creature);
    if (traitsOf(creature).ward.length > 0) admitSurplus(fight, creature);
    for (const { effects, when, source } of traitsOf(creature).eachRound) {
      if (inFight(creature) && circumstanceHolds(fight, creature, when))
        applyEffects(fight, creature, effects, { name: source, user: creature });
    }
  }
}

/** Counts every condition down by one round. */
export function endRound(fight: Fight): void {
  for (const creature of fight.creatures) {
    if (creature.conditions.some(isTimed)) countDown(fight, creature, 1, doesNoDamage);
  }
}

/** Ends whatever lasts only as long as a fight: holds, stenches, weapons thrown. */
export function endFight(fight: Fight): void {
  const quiet = { ...fight, events: null };
  for (const creature of fight.creatures) {
    creature.bothHands = false;
    removeConditions(quiet, creature, ({ kind }) => CONDITIONS[kind].endsWithFight === true);
  }
}

/** Outside a battle, what was thrown is picked up as soon as the action is over. */
export function recoverThrown(fight: Fight, creature: Creature): void {
  removeCondition(fight, creature, 'THROWN');
}

/** Lets any length of time go by outside a fight. */
export function passTime(fight: Fight, rounds: number): void {
  if (rounds === 0) return;
  endFight(fight);
  for (const creature of fight.creatures) {
    let left = rounds;
    if (isDead(creature) && creature.character !== null && !hasCondition(creature, 'DECAYING')) {
      addCondition(fight, creature, { kind: 'DECAYING', amount: 0 });
    }
    while (left > 0 && rounds - left < MOST_DAMAGE_ROUNDS && creature.conditions.some(hurtsEachRound)) {
      takeRecurringDamage(fight, creature);
      countDown(fight, creature, 1, doesNoDamage);
      left--;
    }
    const waiting = creature.conditions.find(({ kind }) => kind === 'KNITTING' || kind === 'FALLEN')?.rounds ?? 0;
    if (left > 0) countDown(fight, creature, left, () => true);
    if (left > waiting) regenerate(fight, creature, left - waiting);
  }
}
