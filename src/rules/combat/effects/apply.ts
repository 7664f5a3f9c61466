import { spend, WORK } from '../../../core/work';
import type { Effect, SaveEffect } from '../../model/schemas/effect';
import type { Creature } from '../creature';
import { kill, reportDeath } from '../damage';
import type { Fight } from '../fight';
import { savingThrow, type SaveRequest } from '../save';
import { traitsOf } from '../status';
import { BURNING_OIL } from '../weapons';
import { inflictCondition } from './afflict';
import type { Cause } from './cause';
import { realign, rerollPrimeRequisite } from './curses';
import { branchFor, canAffect, naturesOf } from './defenses';
import { drain } from './drain';
import { scorch } from './fire';
import { inflictDamage, inflictPoison, reportImmunity } from './inflict';
import { nameWanderer, noEffect, raiseAlarm, reportToReferee, reveal } from './notes';
import { applyCure, applyHealing, dispel, raise, whyNotRaised } from './restore';
import { corrode, destroy, disenchant, strip } from './ruin';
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
    const obstacle = effect.kind === 'raise' ? whyNotRaised(target, effect, cause) : undefined;
    if (obstacle !== undefined) return noEffect(fight, target, obstacle);
    if (effect.kind === 'if' || canAffect(effect, target, cause)) resolve(fight, target, effect, cause);
    else if (!immunityReported) {
      immunityReported = true;
      reportImmunity(fight, target, naturesOf(effect, cause));
    }
  }
}

function resolve(fight: Fight, target: Creature, effect: Effect, cause: Cause): void {
  switch (effect.kind) {
    case 'damage': {
      const taken = inflictDamage(fight, target, effect, cause);
      if (naturesOf(effect, cause).includes('FIRE')) applyFire(fight, target, taken, cause.user);
      return;
    }
    case 'heal':
      return applyHealing(fight, target, effect, cause);
    case 'save':
      return resolveSave(fight, target, effect, cause);
    case 'condition':
      return inflictCondition(fight, target, effect, cause);
    case 'cure':
      return applyCure(fight, target, effect, cause);
    case 'poison':
      return inflictPoison(fight, target, effect, cause);
    case 'kill':
      return effect.utterly ? destroy(fight, target) : kill(fight, target);
    case 'drain':
      return drain(fight, target, effect, cause.user);
    case 'corrode':
      return corrode(fight, target, effect, cause);
    case 'summon':
      return summon(fight, cause.user ?? target, effect, cause.rounds);
    case 'dispel':
      return dispel(fight, target, effect, cause);
    case 'raise':
      return raise(fight, target, effect.poisonOnly === true);
    case 'reveal':
      return reveal(fight, target, effect.maskedBy, cause);
    case 'realign':
      return realign(fight, target, cause);
    case 'reroll':
      return rerollPrimeRequisite(fight, target);
    case 'disenchant':
      return disenchant(fight, target, effect.vanishes === true, cause);
    case 'strip':
      return strip(fight, target);
    case 'wanderer':
      return nameWanderer(fight, target, cause);
    case 'alarm':
      return raiseAlarm(fight, target, effect, cause);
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

/** All that follows from fire on a creature, besides the damage that it has just taken. */
export function applyFire(fight: Fight, target: Creature, taken: number, user: Creature | undefined): void {
  if (scorch(fight, target, taken, user)) resolveEffects(fight, target, BURNING_OIL, { name: 'burning oil', user });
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
  if (effect.ifUnwilling && target.side === cause.user?.side)
    return resolveEffects(fight, target, effect.failed, cause);
  const { success } = savingThrow(fight, target, effect.against, saveRequestOf(effect, cause));
  resolveEffects(fight, target, ...afterSave(target, effect, cause, success));
}
