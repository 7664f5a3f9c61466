import { spend, WORK } from '../../../core/work';
import type { Effect, RefereeEffect, SaveEffect } from '../../model/schemas/effect';
import { removeConditions } from '../conditions';
import type { Creature } from '../creature';
import { kill, reportDeath } from '../damage';
import type { Fight } from '../fight';
import { savingThrow, type SaveRequest } from '../save';
import { isDead, traitsOf } from '../status';
import { causeLevel, type Cause } from './cause';
import { branchFor, canAffect, naturesOf } from './defenses';
import { drain } from './drain';
import { corrode } from './gear';
import { inflictCondition, inflictDamage, inflictPoison, reportImmunity } from './inflict';
import { applyHealing, cureOnRetry, dispel, noEffect, raise } from './restore';
import { summon } from './summon';

/** Applies effects to one target, in order, and reports its death if it dies. */
export function applyEffects(fight: Fight, target: Creature, effects: readonly Effect[], cause: Cause): void {
  resolveEffects(fight, target, effects, cause);
  reportDeath(fight, target);
}

/** As `applyEffects`, for a part of some larger act. */
export function resolveEffects(fight: Fight, target: Creature, effects: readonly Effect[], cause: Cause): void {
  spend(effects.length * WORK.effect);
  let immunityReported = false;
  for (const effect of effects) {
    // What follows a raising is its aftermath.
    if (effect.kind === 'raise' && !effect.poisonOnly && !isDead(target)) return noEffect(fight, target, 'is not dead');
    if (effect.kind === 'if' || canAffect(effect, target, cause)) resolve(fight, target, effect, cause);
    else if (!immunityReported) {
      immunityReported = true;
      reportImmunity(fight, target, naturesOf(effect, cause));
    }
  }
}

function resolve(fight: Fight, target: Creature, effect: Effect, cause: Cause): void {
  switch (effect.kind) {
    case 'damage':
      return inflictDamage(fight, target, effect, cause);
    case 'heal':
      return applyHealing(fight, target, effect, cause);
    case 'save':
      return resolveSave(fight, target, effect, cause);
    case 'condition':
      return inflictCondition(fight, target, effect, cause);
    case 'cure':
      if (effect.retry) return cureOnRetry(fight, target, effect.conditions, cause);
      removeConditions(fight, target, ({ kind }) => effect.conditions.includes(kind));
      return;
    case 'poison':
      return inflictPoison(fight, target, effect, cause);
    case 'kill':
      return kill(fight, target);
    case 'drain':
      return drain(fight, target, effect);
    case 'corrode':
      return corrode(fight, target, effect, cause);
    case 'summon':
      return summon(fight, cause.user ?? target, effect);
    case 'dispel':
      return dispel(fight, target, cause, effect.only);
    case 'raise':
      return raise(fight, target, effect.poisonOnly === true);
    case 'chance': {
      const happens = fight.dice.percent('chance', effect.percent, cause.user?.key);
      return resolveEffects(fight, target, happens ? effect.effects : (effect.otherwise ?? []), cause);
    }
    case 'if':
      return resolveEffects(fight, target, branchFor(effect, target, cause), cause);
    case 'self':
      return applyEffects(fight, cause.user ?? target, effect.effects, cause);
    case 'referee':
      return reportToReferee(fight, effect, cause);
  }
}

export function saveRequestOf(effect: SaveEffect, cause: Cause): SaveRequest {
  const modifier = (effect.modifier ?? 0) + (cause.alone ? (effect.alone ?? 0) : 0);
  return { modifier, natures: naturesOf(effect, cause), from: cause.user };
}

/** What follows a save, made or not. */
export function afterSave(
  target: Creature,
  effect: SaveEffect,
  cause: Cause,
  made: boolean,
): [readonly Effect[], Cause] {
  const [evasion] = traitsOf(target).evasion;
  if (!made) return [effect.failed, evasion?.halfOnFailure ? { ...cause, halved: true } : cause];
  if (evasion !== undefined) return [[], cause];
  if (effect.passed !== 'HALF') return [effect.passed ?? [], cause];
  return [effect.failed.filter((each) => each.kind === 'damage'), { ...cause, halved: true }];
}

function resolveSave(fight: Fight, target: Creature, effect: SaveEffect, cause: Cause): void {
  const { success } = savingThrow(fight, target, effect.against, saveRequestOf(effect, cause));
  resolveEffects(fight, target, ...afterSave(target, effect, cause, success));
}

function reportToReferee(fight: Fight, effect: RefereeEffect, cause: Cause): void {
  // An area's note is given once, however many stand in it.
  if (cause.rolls?.has(effect)) return;
  cause.rolls?.set(effect, { total: 0, faces: [] });
  const dice = fight.dice.secretly();
  const figures = Object.entries(effect.figures ?? {}).map(([name, notation]) => ({
    name,
    value: dice.roll('figure', notation, cause.user?.key),
  }));
  for (const [name, more] of Object.entries(effect.pastLevel ?? {}))
    figures.push({ name, value: causeLevel(cause) + more });
  fight.events?.push({
    kind: 'REFEREE',
    text: figures.length === 0 ? effect.note : `${effect.note} (${figures.map(figureText).join('; ')})`,
    actor: cause.user?.key,
    figures,
    secret: true,
  });
}

function figureText({ name, value }: { name: string; value: number }): string {
  return `${name}: ${value}`;
}
