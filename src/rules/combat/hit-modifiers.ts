import { CONDITIONS } from '../model/effects/conditions';
import type { Nature } from '../model/effects/terms';
import type { Creature, Strike } from './creature';
import { isLostInSilence, isOutdone, modifierApplies } from './figures';
import type { Modifiers } from './modifiers';
import { aimsGaze, gazeOf } from './senses';
import type { AttackTurn, Situation } from './situation';
import { hasCondition, traitsOf } from './status';

/** What range, cover, facing and sight add to a hit roll. */

export const UNSEEN_PENALTY = -4;

export const REAR_BONUS = 2;

/** Short range begins past this many feet. */
const ARMS_LENGTH = 5;

const AVERTED_BONUS = 2;

const UNSTEADY_PENALTY = -4;

export function addMissileModifiers(hit: Modifiers, attacker: Creature, { range }: Strike, situation: Situation): void {
  const { distance } = situation;
  hit.add('dexterity', attacker.profile.bonuses.dexterity);
  if (distance !== undefined && distance > ARMS_LENGTH && typeof range === 'object') {
    hit.add('range', distance <= range[0] ? 1 : distance <= range[1] ? 0 : -1);
  }
  if (situation.unsteady) hit.add('unsteady', UNSTEADY_PENALTY);
}

export function isKindling(target: Creature | undefined, natures: readonly Nature[]): boolean {
  return (
    natures.includes('FIRE') && target !== undefined && target.conditions.some(({ kind }) => CONDITIONS[kind].flammable)
  );
}

/** Against a missile, and against a flame that has only to touch. */
// ruling: cover-range
export function coverCounts({ range, nature = [] }: Strike, target: Creature | undefined): boolean {
  return range !== undefined || isKindling(target, nature);
}

// ruling: blind-penalty
export function addSightModifiers(
  hit: Modifiers,
  { attacker, situation }: AttackTurn,
  target: Creature | undefined,
): void {
  const { unseen, distance = 0 } = situation;
  if (hasCondition(attacker, 'BLINDED')) return;
  if (unseen || isLostInSilence(attacker)) return hit.add('blind', UNSEEN_PENALTY);
  if (target === undefined || traitsOf(attacker).echolocation.length > 0) return;
  const invisible = traitsOf(target).invisible[0];
  if (invisible !== undefined && !traitsOf(attacker).seesInvisible.some(({ range = Infinity }) => distance <= range)) {
    return hit.add('invisible', -Math.abs(invisible.penalty ?? UNSEEN_PENALTY));
  }
  const gaze = gazeOf(target);
  if (gaze === undefined && !(hasCondition(attacker, 'AVERTING_EYES') && aimsGaze(target))) return;
  if (gaze !== undefined && hasCondition(attacker, 'USING_MIRROR')) hit.add('mirror', -Math.abs(gaze.mirrorPenalty));
  else if (hasCondition(attacker, 'AVERTING_EYES')) hit.add('eyes averted', UNSEEN_PENALTY);
}

export function addTargetModifiers(
  hit: Modifiers,
  turn: AttackTurn,
  target: Creature,
  natures: readonly Nature[],
): void {
  const { fight, attacker } = turn;
  for (const trait of traitsOf(target).modifier) {
    if (trait.toBeHit !== undefined && modifierApplies(fight, trait, target, attacker, natures)) {
      if (!isOutdone(fight, target, trait, 'toBeHit', attacker, natures))
        hit.add(`target ${trait.source}`, trait.toBeHit);
    }
  }
  if (isLostInSilence(target)) hit.add('target blinded', -UNSEEN_PENALTY);
  if (hasCondition(target, 'AVERTING_EYES') && gazeOf(attacker) !== undefined) {
    hit.add('target looking away', AVERTED_BONUS);
  }
}

export function isFromBehind({ behind, backstab }: Situation): boolean {
  return behind === true || backstab === true;
}

// ruling: thief-backstab, retreat-bonus
export function addFacingModifier(hit: Modifiers, { fight, attacker, situation }: AttackTurn, { range }: Strike): void {
  const backstab = situation.backstab && range === undefined ? traitsOf(attacker).backstab[0] : undefined;
  if (backstab !== undefined) hit.add('backstab', backstab.hit);
  else if (isFromBehind(situation) && fight.ruleset.combat.rearAttack === 'BONUS') hit.add('behind', REAR_BONUS);
  else if (situation.retreating) hit.add('target retreating', REAR_BONUS);
}
