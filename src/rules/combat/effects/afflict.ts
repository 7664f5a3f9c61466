import type { Condition } from '../../model/effects/condition';
import { CONDITIONS } from '../../model/effects/conditions';
import { rollRounds, ROUNDS_PER, type Duration } from '../../model/effects/duration';
import type { ConditionEffect } from '../../model/schemas/effect';
import { scoreOf } from '../../monsters/combatant';
import { addCondition, removeCondition } from '../conditions';
import type { Creature } from '../creature';
import { kill } from '../damage';
import type { Fight } from '../fight';
import { roleOf, strengthOf } from '../figures';
import { savingThrow } from '../save';
import { canSee } from '../senses';
import { can, conditionOf, hasCondition, hasTrait, isDead, traitsOf } from '../status';
import { WITLESS } from '../subdual';
import { causeLevel, type Cause } from './cause';
import { lendHitPoints } from './heroism';
import { fits } from './match';
import { tellReferee } from './notes';
import { doomToRise } from './undeath';

const DAYS_BETWEEN_SAVES = { LOW: 30, AVERAGE: 7, HIGH: 1 } as const;

// ruling: web-strength
function timeToBreakFree({ ruleset }: Fight, target: Creature): Duration {
  const { size, tags, level } = target.profile;
  if (tags.has('GIANT') || (size === 'LARGE' && level >= 4) || hasTrait(target, 'giantStrength')) return '2 rounds';
  return strengthOf(target) >= ruleset.combat.webStrength ? '4 rounds' : '2d4 turns';
}

// ruling: charm-new-saves
export function roundsBetweenSaves(victim: Creature): number {
  const score = scoreOf(victim.origin, 'intelligence');
  const usual = victim.monster?.intelligence ?? (fits(WITLESS, victim) ? 'LOW' : 'AVERAGE');
  const wits = score === undefined ? usual : score >= 13 ? 'HIGH' : score >= 9 ? 'AVERAGE' : 'LOW';
  return DAYS_BETWEEN_SAVES[wits] * ROUNDS_PER.day;
}

/** A circle has one set of numbers, however many stand in it. */
function numbersKeptOut(fight: Fight, effect: ConditionEffect, cause: Cause): Condition['keepsOut'] {
  const { keepsOut: rows } = effect;
  if (rows === undefined) return undefined;
  let numbers = cause.rolls?.get(effect)?.faces;
  if (numbers === undefined) {
    const dice = fight.dice.secretly();
    const figures = rows.map(({ name, number }) => ({ name, value: dice.roll('figure', number, cause.user?.key) }));
    tellReferee(fight, 'Any past these numbers get through.', cause, figures);
    numbers = figures.map(({ value }) => value);
    cause.rolls?.set(effect, { total: 0, faces: numbers });
  }
  return rows.map(({ upTo }, index) => ({ upTo, number: Math.max(0, numbers[index] ?? 0) }));
}

/** Those who watch a dancer save, or dance for as long. The biter's own kind are proof against it. */
function spreadDance(fight: Fight, dancer: Creature, dance: Condition, biter: Creature | undefined): void {
  for (const watcher of fight.creatures) {
    if (!can(watcher, 'ACT') || hasCondition(watcher, 'DANCING') || !canSee(watcher, dancer)) continue;
    if (watcher === biter || (watcher.monster !== null && watcher.monster === biter?.monster)) continue;
    if (!savingThrow(fight, watcher, 'spells', { from: biter }).success) addCondition(fight, watcher, dance);
  }
}

/** Taking a shape leaves the last one, and using the same power again returns to its own. Gives whether it did that. */
function leavesShape(fight: Fight, target: Creature, cause: Cause): boolean {
  const shape = conditionOf(target, 'SHAPECHANGED');
  removeCondition(fight, target, 'SHAPECHANGED');
  return shape !== undefined && (shape.cause ?? cause.name) === cause.name;
}

/** A piece of an ooze clings no harder than it hits. */
function pieceDamage(user: Creature | undefined): string | undefined {
  return user !== undefined && roleOf(user) === 'PIECE' ? traitsOf(user).split[0]?.damage : undefined;
}

export function inflictCondition(fight: Fight, target: Creature, effect: ConditionEffect, cause: Cause): void {
  const { condition: kind } = effect;
  const { helpless, bound, traits } = CONDITIONS[kind];
  const lasts = effect.lasts ?? (kind === 'ENTANGLED' ? timeToBreakFree(fight, target) : undefined);
  const isNew = !hasCondition(target, kind);
  if (effect.lasts !== undefined && helpless && !isNew) return;
  if (kind === 'SHAPECHANGED' && leavesShape(fight, target, cause)) return;
  const isCircle = cause.rolls !== undefined && traits?.[0]?.kind === 'ward';
  const condition = {
    kind,
    rounds: lasts === undefined ? cause.rounds : rollRounds(lasts, causeLevel(cause), fight.dice, target.key),
    source: bound || isCircle ? cause.user?.key : undefined,
    cause: cause.name,
    level: cause.natures?.includes('SPELL') ? causeLevel(cause) : undefined,
    amount: effect.amount === undefined ? undefined : fight.dice.roll('number', effect.amount, cause.user?.key),
    damage: effect.damage && (pieceDamage(cause.user) ?? effect.damage),
    due: effect.newSaves && roundsBetweenSaves(target),
    keepsOut: numbersKeptOut(fight, effect, cause),
  };
  addCondition(fight, target, condition);
  if (kind === 'HEROIC') lendHitPoints(fight, target, condition);
  if (kind === 'DANCING' && isNew && !isDead(target)) spreadDance(fight, target, condition, cause.user);
  if (kind === 'STRENGTH_DRAINED' && strengthOf(target) <= 0) {
    kill(fight, target);
    doomToRise(fight, target, cause.user, true);
  }
}
