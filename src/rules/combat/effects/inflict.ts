import { times } from '../../../core/math';
import type { Notation } from '../../../dice/dice';
import { parseNotation } from '../../../dice/notation/formula';
import { CONDITIONS } from '../../model/effects/conditions';
import { rollRounds, type Duration } from '../../model/effects/duration';
import type { Nature } from '../../model/effects/terms';
import type { ConditionEffect, DamageEffect, Effect } from '../../model/schemas/effect';
import { addCondition } from '../conditions';
import type { Creature } from '../creature';
import { dealDamage, kill } from '../damage';
import type { Fight } from '../fight';
import { strengthOf } from '../figures';
import { hasCondition, traitsOf } from '../status';
import { causeLevel, type Cause, type DamageRoll } from './cause';
import { afterPerDie, damageTaken, half, immunityText, naturesOf, perDieChange } from './defenses';
import { ruinGear, spendCharge } from './gear';
import { lendHitPoints } from './heroism';
import { matches } from './match';
import { split } from './split';

/** How long a victim of poison can still be saved. */
const ENVENOMED_ROUNDS = 10;

export function damageNotation({ dice, perLevel }: DamageEffect, cause: Cause): Notation {
  if (dice === 'HIT_POINTS') return String(cause.user?.hitPoints ?? 0);
  const plain = perLevel ? parseNotation(dice).plain : undefined;
  return plain === undefined ? dice : `${plain.count * causeLevel(cause)}d${plain.sides}`;
}

/** Damage equal to hit points counts as one die for each Hit Die. */
// ruling: breath-dice
export function breathRoll(cause: Cause): DamageRoll {
  const total = cause.user?.hitPoints ?? 0;
  const dice = causeLevel(cause);
  return { total, faces: times(dice, (index) => Math.floor((total + index) / dice)).filter((face) => face > 0) };
}

function rollDamage(fight: Fight, effect: DamageEffect, cause: Cause): DamageRoll {
  const roll =
    cause.rolls?.get(effect) ??
    (effect.dice === 'HIT_POINTS'
      ? breathRoll(cause)
      : fight.dice.rollInFull('damage', damageNotation(effect, cause), cause.user?.key));
  cause.rolls?.set(effect, roll);
  return roll;
}

export function reportImmunity(fight: Fight, target: Creature, natures: readonly Nature[]): void {
  if (split(fight, target, natures)) return;
  const immunity = traitsOf(target).immune.find((trait) => matches(trait, natures));
  fight.events?.push({
    kind: 'NO_EFFECT',
    text: `${target.name} ${immunityText(target, natures)}.`,
    target: target.key,
  });
  spendCharge(fight, target, immunity?.chargesKey);
}

export function inflictDamage(fight: Fight, target: Creature, effect: DamageEffect, cause: Cause): void {
  const natures = naturesOf(effect, cause);
  const rolled = Math.max(0, afterPerDie(rollDamage(fight, effect, cause), perDieChange(target, natures)));
  const standing = target.hitPoints > 0;
  dealDamage(fight, target, damageTaken(target, cause.halved ? half(rolled) : rolled, natures), natures, cause);
  if (standing && target.hitPoints === 0 && cause.rolls !== undefined) ruinGear(fight, target, natures);
}

/** What the optional rule does instead of killing. */
export function poisonDamage(cause: Cause): DamageEffect {
  return { kind: 'damage', dice: `${causeLevel(cause)}d6`, nature: ['POISON'] };
}

export function dieOfPoison(fight: Fight, target: Creature): void {
  if (target.hitPoints > 0) addCondition(fight, target, { kind: 'ENVENOMED', rounds: ENVENOMED_ROUNDS });
  kill(fight, target);
}

export function inflictPoison(fight: Fight, target: Creature, effect: Effect & { kind: 'poison' }, cause: Cause): void {
  if (fight.options.poisonDamage) return inflictDamage(fight, target, poisonDamage(cause), cause);
  if (effect.onset === undefined) return dieOfPoison(fight, target);
  const rounds = rollRounds(effect.onset, causeLevel(cause), fight.dice, target.key);
  addCondition(fight, target, { kind: 'POISONED', rounds, cause: cause.name });
}

// ruling: web-strength
function timeToBreakFree(target: Creature): Duration {
  const { size, tags, level } = target.profile;
  if (tags.has('GIANT') || (size === 'LARGE' && level >= 4)) return '2 rounds';
  return strengthOf(target) >= 18 ? '4 rounds' : '2d4 turns';
}

export function inflictCondition(fight: Fight, target: Creature, effect: ConditionEffect, cause: Cause): void {
  const { condition: kind, damage } = effect;
  const lasts = effect.lasts ?? (kind === 'ENTANGLED' ? timeToBreakFree(target) : undefined);
  if (effect.lasts !== undefined && CONDITIONS[kind].helpless && hasCondition(target, kind)) return;
  const condition = {
    kind,
    rounds: lasts === undefined ? cause.rounds : rollRounds(lasts, causeLevel(cause), fight.dice, target.key),
    source: CONDITIONS[kind].bound ? cause.user?.key : undefined,
    cause: cause.name,
    level: cause.natures?.includes('SPELL') ? causeLevel(cause) : undefined,
    amount: effect.amount === undefined ? undefined : fight.dice.roll('number', effect.amount, cause.user?.key),
    damage,
  };
  addCondition(fight, target, condition);
  if (kind === 'HEROIC') lendHitPoints(fight, target, condition);
  if (kind === 'STRENGTH_DRAINED' && strengthOf(target) <= 0) kill(fight, target);
}
