/** What the default tactics think that an act is worth, in hit points taken from foes or kept for friends. */
import { clamp, sumBy } from '../../core/math';
import { memoized } from '../../core/memo';
import { notationMean } from '../../dice/odds/notation';
import type { Creature, Profile, StrikeRoutine } from '../combat/creature';
import { causeLevel, type Cause } from '../combat/effects/cause';
import { branchFor, canAffect } from '../combat/effects/defenses';
import { healingNotation } from '../combat/effects/restore';
import { can, hasCondition } from '../combat/status';
import type { ConditionKind } from '../model/effects/condition-kinds';
import { CONDITIONS } from '../model/effects/conditions';
import type { ConditionEffect, Effect, HealEffect, SaveEffect } from '../model/schemas/effect';
import type { Use } from '../model/schemas/power';

export const ASSUMED_HIT_CHANCE = 0.5;
const HIT_POINTS_A_LEVEL = 4;
const SUMMONED_CREATURE = 8;
/** Hit points count this many times over to one who is down to a quarter. */
const NEAR_DEATH = 3;

const BUFF_SCORES: Partial<Record<ConditionKind, number>> = {
  HASTED: 4,
  MIRROR_IMAGES: 3,
  STRIKING: 3,
  SHIELDED: 2,
  BLESSED: 1,
  PROTECTED: 1,
  PROTECTED_BY_ALIGNMENT: 1,
};

export function routineScore({ attacks }: StrikeRoutine): number {
  return sumBy(attacks, ({ count = 1, damage = '0' }) => {
    return ASSUMED_HIT_CHANCE * (typeof count === 'number' ? count : notationMean(count)) * notationMean(damage);
  });
}

/** A round of its usual attacks. */
export const attackScore = memoized(({ routines: [usual] }: Profile) => (usual ? routineScore(usual) : 0));

function couldCount(effects: readonly Effect[]): boolean {
  return effects.some(({ kind }) => kind !== 'referee' && kind !== 'dispel');
}

/** Whether it could be worth anything to anyone, which most spells never are in a fight. */
export const isTactical = memoized(({ target, effects }: Use) =>
  couldCount(
    target === 'FOE' ? effects : effects.filter((each) => each.kind !== 'condition' || each.condition in BUFF_SCORES),
  ),
);

function disables(kind: ConditionKind): boolean {
  const { helpless, out, stops } = CONDITIONS[kind];
  return (helpless ?? out ?? stops?.includes('ACT') ?? false) || kind === 'CHARMED' || kind === 'CONFUSED';
}

function harmOfCondition({ condition: kind }: ConditionEffect, foe: Creature): number {
  if (hasCondition(foe, kind)) return 0;
  if (disables(kind)) return foe.hitPoints;
  const { stops, traits } = CONDITIONS[kind];
  if (stops?.includes('CAST') && can(foe, 'CAST') && foe.spells.some((slot) => !slot.cast)) return foe.hitPoints / 2;
  return traits === undefined ? 0 : foe.hitPoints / 5;
}

function harmOfSave(effect: SaveEffect, foe: Creature, cause: Cause): number {
  const fails = clamp((foe.profile.saves[effect.against] - 1 - (effect.modifier ?? 0)) / 20, 0, 1);
  const failed = harmScore(foe, effect.failed, cause);
  return (
    fails * failed + (1 - fails) * (effect.passed === 'HALF' ? failed / 2 : harmScore(foe, effect.passed ?? [], cause))
  );
}

function harmOf(effect: Effect, foe: Creature, cause: Cause): number {
  if (!canAffect(effect, foe, cause)) return 0;
  switch (effect.kind) {
    case 'damage':
      if (effect.dice === 'HIT_POINTS') return cause.user?.hitPoints ?? 0;
      return notationMean(effect.dice) * (effect.perLevel ? causeLevel(cause) : 1);
    case 'save':
      return harmOfSave(effect, foe, cause);
    case 'condition':
      return harmOfCondition(effect, foe);
    case 'kill':
      return foe.hitPoints;
    case 'poison':
      return effect.onset === undefined ? foe.hitPoints : 0;
    case 'drain':
      return effect.levels * HIT_POINTS_A_LEVEL;
    case 'chance':
      return (effect.percent / 100) * harmScore(foe, effect.effects, cause);
    case 'if':
      return harmScore(foe, branchFor(effect, foe, cause), cause);
    default:
      return 0;
  }
}

export function harmScore(foe: Creature, effects: readonly Effect[], cause: Cause): number {
  let harm = 0;
  for (const effect of effects) harm += harmOf(effect, foe, cause);
  return harm;
}

function cureScore(friend: Creature, kinds: readonly ConditionKind[] = []): number {
  const isGrave = (kind: ConditionKind): boolean => disables(kind) || kind === 'POISONED';
  return friend.conditions.some(({ kind }) => kinds.includes(kind) && isGrave(kind)) ? friend.maxHitPoints : 0;
}

function healingScore(effect: HealEffect, friend: Creature, cause: Cause): number {
  const cure = cureScore(friend, effect.orCures);
  if (cure > 0 || friend.hitPoints * 2 > friend.maxHitPoints || !can(friend, 'HEAL')) return cure;
  const healed = Math.min(friend.maxHitPoints - friend.hitPoints, notationMean(healingNotation(effect, cause)));
  // The dying get no worse, so healing that would not raise them can wait.
  if (friend.hitPoints + healed <= 0) return 0;
  return friend.hitPoints * 4 > friend.maxHitPoints ? healed : NEAR_DEATH * healed;
}

function helpOf(effect: Effect, friend: Creature, cause: Cause): number {
  switch (effect.kind) {
    case 'heal':
      return healingScore(effect, friend, cause);
    case 'cure':
      return cureScore(friend, effect.conditions);
    case 'condition':
      return hasCondition(friend, effect.condition) || !can(friend, 'ATTACK')
        ? 0
        : (BUFF_SCORES[effect.condition] ?? 0);
    case 'summon':
      // What may turn on the party is the player's to risk.
      if (friend !== cause.user || effect.concentration) return 0;
      return SUMMONED_CREATURE * notationMean(effect.monsters[0]?.number ?? '0');
    case 'if':
      return helpScore(friend, branchFor(effect, friend, cause), cause);
    default:
      return 0;
  }
}

export function helpScore(friend: Creature, effects: readonly Effect[], cause: Cause): number {
  let help = 0;
  for (const effect of effects) help += helpOf(effect, friend, cause);
  return help;
}
