import { times } from '../../../core/math';
import { signed } from '../../../core/words';
import type { Notation } from '../../../dice/dice';
import { parseNotation } from '../../../dice/notation/formula';
import { rollRounds } from '../../model/effects/duration';
import type { Nature } from '../../model/effects/terms';
import type { DamageEffect, Effect } from '../../model/schemas/effect';
import { addCondition } from '../conditions';
import type { Creature } from '../creature';
import { dealDamage, kill } from '../damage';
import type { Fight } from '../fight';
import { isDead, traitsOf } from '../status';
import { causeLevel, type Cause, type DamageRoll } from './cause';
import { afterPerDie, damageTaken, half, immunityText, naturesOf, perDieChange } from './defenses';
import { spendCharge } from './gear';
import { matches } from './match';
import { ruinGear } from './ruin';
import { split } from './split';

/** How long a victim of poison can still be saved. */
const ENVENOMED_ROUNDS = 10;

export function damageNotation({ dice, perLevel }: DamageEffect, cause: Cause): Notation {
  if (dice === 'HIT_POINTS') return String(cause.user?.hitPoints ?? 0);
  const plain = perLevel ? parseNotation(dice).plain : undefined;
  if (plain === undefined) return dice;
  const [count, bonus] = [plain.count * causeLevel(cause), plain.bonus * causeLevel(cause)];
  if (count === 0) return String(bonus);
  return `${count}d${plain.sides}${bonus === 0 ? '' : signed(bonus)}`;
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

/** Gives what the target took. */
export function inflictDamage(fight: Fight, target: Creature, effect: DamageEffect, cause: Cause): number {
  const natures = naturesOf(effect, cause);
  const rolled = Math.max(0, afterPerDie(rollDamage(fight, effect, cause), perDieChange(target, natures)));
  const lived = !isDead(target);
  const taken = damageTaken(target, cause.halved ? half(rolled) : rolled, natures);
  dealDamage(fight, target, taken, natures, cause);
  if (lived && isDead(target) && cause.rolls !== undefined) ruinGear(fight, target, natures);
  return taken;
}

/** What the optional rule does instead of killing. */
export function poisonDamage(cause: Cause): DamageEffect {
  return { kind: 'damage', dice: `${causeLevel(cause)}d6`, nature: ['POISON'] };
}

export function dieOfPoison(fight: Fight, target: Creature): void {
  if (!isDead(target)) addCondition(fight, target, { kind: 'ENVENOMED', rounds: ENVENOMED_ROUNDS });
  kill(fight, target);
}

export function inflictPoison(fight: Fight, target: Creature, effect: Effect & { kind: 'poison' }, cause: Cause): void {
  if (fight.options.poisonDamage) return void inflictDamage(fight, target, poisonDamage(cause), cause);
  if (effect.onset === undefined) return dieOfPoison(fight, target);
  const rounds = rollRounds(effect.onset, causeLevel(cause), fight.dice, target.key);
  addCondition(fight, target, { kind: 'POISONED', rounds, cause: cause.name });
}
