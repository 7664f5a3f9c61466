import { counted, signed } from '../../../core/words';
import type { Notation } from '../../../dice/dice';
import type { Condition } from '../../model/effects/condition';
import { CONDITIONS } from '../../model/effects/conditions';
import type { CureEffect, Effect, HealEffect } from '../../model/schemas/effect';
import { addCondition, removeConditions } from '../conditions';
import type { Creature } from '../creature';
import type { Fight } from '../fight';
import { roleOf } from '../figures';
import { heal, revive } from '../healing';
import { savingThrow } from '../save';
import { amountOf, can, hasCondition, hasTrait, hindrance, isDead } from '../status';
import { causeLevel, type Cause } from './cause';
import { restoreAlignment } from './curses';
import { half } from './defenses';
import { noEffect } from './notes';

const MOST_RETRY_BONUS = 6;
const DISPEL_FAILURE_PER_LEVEL = 5;

export function healingNotation({ dice, perLevelPast }: HealEffect, cause: Cause): Notation {
  return perLevelPast === undefined ? dice : `${dice}${signed(causeLevel(cause) - perLevelPast)}`;
}

export function applyHealing(fight: Fight, target: Creature, effect: HealEffect, cause: Cause): void {
  if (removeConditions(fight, target, ({ kind }) => effect.orCures?.includes(kind) ?? false)) return;
  if (!can(target, 'HEAL')) return noEffect(fight, target, `is ${hindrance(target, 'HEAL')}, and cannot be healed`);
  const rolled = fight.dice.roll('healing', healingNotation(effect, cause), cause.user?.key);
  heal(fight, target, hasCondition(target, 'SLOW_TO_HEAL') ? half(rolled) : rolled);
}

/** Fear that no magic caused, such as broken morale, needs no save to shake off. */
function cureOnRetry(
  fight: Fight,
  target: Creature,
  ills: readonly Condition[],
  { unlimited }: CureEffect,
  cause: Cause,
): void {
  const modifier = Math.min(unlimited ? Infinity : MOST_RETRY_BONUS, causeLevel(cause));
  // ruling: natural-one
  const isFreed =
    ills.every((each) => each.cause === 'morale') ||
    savingThrow(fight, target, 'spells', { modifier, oneFails: !unlimited }).success;
  if (isFreed) removeConditions(fight, target, (each) => ills.includes(each));
}

export function applyCure(fight: Fight, target: Creature, effect: CureEffect, cause: Cause): void {
  const ills = target.conditions
    .filter((each) => effect.conditions.includes(each.kind) && !effect.spares?.includes(each.cause ?? ''))
    .slice(0, effect.one ? 1 : undefined);
  if (ills.length === 0) return;
  if (effect.retry) return cureOnRetry(fight, target, ills, effect, cause);
  if (ills.some(({ kind }) => kind === 'REALIGNED')) restoreAlignment(fight, target);
  removeConditions(fight, target, (each) => ills.includes(each));
}

/** One roll settles all the spells of one name. A conjured creature is sent back. */
export function dispel(
  fight: Fight,
  target: Creature,
  { only, spell }: Effect & { kind: 'dispel' },
  cause: Cause,
): void {
  const meant = target.conditions.filter(
    (each) =>
      (only ?? each.kind) === each.kind && (spell ?? each.cause) === each.cause && !CONDITIONS[each.kind].natural,
  );
  const spells = new Map(meant.map((condition) => [condition.cause, condition.level]));
  for (const [name, level] of spells) {
    if (level === undefined) continue;
    const failure = Math.min(100, Math.max(0, level - causeLevel(cause)) * DISPEL_FAILURE_PER_LEVEL);
    if (fight.dice.percent('chance', failure, cause.user?.key)) {
      noEffect(fight, target, `is still under ${name ?? 'the spell'}, which is too strong`);
    } else removeConditions(fight, target, (each) => each.cause === name && each.level !== undefined);
  }
  // What a monster's own magic caused has no level to resist with.
  removeConditions(
    fight,
    target,
    (each) => meant.includes(each) && each.level === undefined && CONDITIONS[each.kind].magical === true,
  );
  const isConjured = roleOf(target) === 'SUMMONED' && target.profile.tags.has('ENCHANTED');
  if (only === undefined && (isConjured || hasTrait(target, 'dispellable'))) {
    addCondition(fight, target, { kind: 'REMOVED', cause: cause.name });
  }
}

/** To finish "The fighter ...". Neutralizing a poison has other work to do, and is never refused. */
export function whyNotRaised(
  target: Creature,
  { poisonOnly, within }: Effect & { kind: 'raise' },
  cause: Cause,
): string | undefined {
  if (poisonOnly) return undefined;
  if (!isDead(target)) return 'is not dead';
  if (hasCondition(target, 'RISEN')) return 'is undead now, and cannot be raised';
  if (hasCondition(target, 'DESTROYED')) return 'has left no body to raise';
  if (within === undefined) return undefined;
  const days = amountOf(target, 'DECAYING');
  const most = Math.max(0, within.days * (causeLevel(cause) - within.pastLevel));
  return days > most
    ? `has been dead for ${counted(days, 'day')}, and ${cause.name} reaches back only ${most}`
    : undefined;
}

export function raise(fight: Fight, target: Creature, poisonOnly: boolean): void {
  if (isDead(target) && (!poisonOnly || hasCondition(target, 'ENVENOMED'))) revive(fight, target, 1);
}
