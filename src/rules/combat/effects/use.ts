import { ruleViolation } from '../../../core/errors';
import { referee } from '../../model/effects/build';
import { rollRounds } from '../../model/effects/duration';
import type { Nature } from '../../model/effects/terms';
import { formOf } from '../../model/lookups';
import type { Ruleset } from '../../model/ruleset';
import type { Effect } from '../../model/schemas/effect';
import type { Power, Use } from '../../model/schemas/power';
import { addCondition, changeAmount, removeConditions } from '../conditions';
import type { Creature } from '../creature';
import type { Fight } from '../fight';
import { roleOf } from '../figures';
import { reachesTarget } from '../hit-roll';
import { endInvisibility, isAttack, openHostilities } from '../hostility';
import { amountOf, hasCondition, traitsOf } from '../status';
import { admitSurplus } from '../wards';
import { applyEffects } from './apply';
import type { Cause } from './cause';
import { spendCharge } from './gear';
import { hideConditions, noEffect, tellReferee } from './notes';
import { selectTargets, shutsOut } from './targets';

export const MELEE_REACH = 5;
export const SPELL_NATURES: readonly Nature[] = ['MAGIC', 'SPELL'];

/** What came of a use. */
export interface UseResult {
  /** Its duration, when it has one. */
  readonly rounds: number | undefined;
  /** Those whom it reached, whatever they then saved or shrugged off. */
  readonly reached: readonly Creature[];
  /** Every one of them was missed, or dodged. */
  readonly missed: boolean;
}

export const NOTHING: UseResult = { rounds: undefined, reached: [], missed: false };

/** In feet. */
export function reachOf(use: Use, level: number): number {
  if (use.reach === undefined && use.reachPerLevel === undefined) return use.area?.[0] ?? MELEE_REACH;
  return (use.reach ?? 0) + (use.reachPerLevel ?? 0) * level;
}

/** How many of a crowd to offer it as targets. Its own count or Hit Dice may then leave some out. */
// ruling: areas-without-a-grid
export function mostTargets({ area, count, hitDice, volley }: Use): number {
  if (area !== undefined) return Math.ceil(Math.sqrt(area[0] * area[1]) / 5);
  return (count ?? hitDice ?? volley) === undefined ? 1 : Infinity;
}

/** Whether it strikes whoever is in its area, and picks nobody out. Only such a use takes in the dying unasked. */
export function isSweeping(use: Use | undefined): boolean {
  return use?.target === 'FOE' && use.area !== undefined && (use.count ?? use.hitDice) === undefined;
}

export function usesLeft(creature: Creature, { name, limit, use }: Power): number {
  // ruling: summoned-creatures
  if (roleOf(creature) === 'SUMMONED' && use?.effects.some(({ kind }) => kind === 'summon')) return 0;
  return limit === undefined ? Infinity : Math.max(0, limit.times - amountOf(creature, 'SPENT', limit.pool ?? name));
}

/** What using a power does: its own use, or that of the spell that it casts. */
export function useOf(ruleset: Ruleset, { use, casts }: Power): Use | undefined {
  if (casts === undefined) return use;
  const cast = formOf(ruleset.spells.get(casts.spellId), casts.reversed).use;
  return casts.lasts === undefined ? cast : { ...cast, lasts: casts.lasts };
}

function aimedAt(user: Creature, use: Use, named: readonly Creature[]): readonly Creature[] {
  if (use.target === 'SELF' || (use.target === 'ALLY' && named.length === 0)) return [user];
  return use.aroundUser && !named.includes(user) ? [...named, user] : named;
}

function unaimedEffects({ unaimed, effects, note }: Use, { name }: Cause): readonly Effect[] {
  const notes = unaimed ?? effects.filter(({ kind }) => kind === 'referee' || kind === 'summon');
  return notes.length > 0 || note !== undefined
    ? notes
    : [referee(`${name} is aimed at no creature. Apply it to the place.`)];
}

/** Gives whether it got through to the target, whatever the target then saved or shrugged off. */
function applyTo(fight: Fight, user: Creature, use: Use, target: Creature, cause: Cause): boolean {
  const { cancels } = use;
  if (cancels && removeConditions(fight, target, (each) => cancels.includes(each.cause ?? ''))) return true;
  if (isAttack(use) && target !== user) openHostilities(fight, user, target, use.hitRoll === true);
  if (use.target === 'FOE' && !reachesTarget(fight, user, target, use, cause)) return false;
  const isSpell = cause.itemKey === undefined && cause.natures?.includes('SPELL');
  const [turning] = use.target === 'FOE' && isSpell ? traitsOf(target).spellTurning : [];
  const turned = turning !== undefined && spendCharge(fight, target, turning.chargesKey);
  if (turned) noEffect(fight, target, `turns ${cause.name} back on ${user.name}`);
  const told = fight.events?.length;
  applyEffects(fight, turned ? user : target, use.effects, cause);
  if (use.secretTime) hideConditions(fight, told);
  if (told === fight.events?.length && !cause.rolls?.size) noEffect(fight, target, 'is not affected');
  return true;
}

/** Carries out a use on the targets named, or on as many of them as it takes in. */
export function applyUse(fight: Fight, user: Creature, use: Use, named: readonly Creature[], source: Cause): UseResult {
  if (use.needsVoice && hasCondition(user, 'SILENCED')) {
    noEffect(fight, user, 'is silenced, and is not heard');
    return NOTHING;
  }
  const aimed = aimedAt(user, use, named);
  const lasts = (aimed.some(({ engaged }) => engaged) ? undefined : use.lastsAtPeace) ?? use.lasts;
  const level = source.level ?? user.profile.level;
  const cause: Cause = {
    name: source.name,
    user,
    level,
    natures: [...(source.natures ?? []), ...(use.nature ?? [])],
    rounds:
      lasts === undefined
        ? undefined
        : rollRounds(lasts, level, use.secretTime ? fight.dice.secretly() : fight.dice, user.key),
    alone: aimed.length === 1,
    halved: false,
    itemKey: source.itemKey,
    plus: source.plus,
    targetItem: source.targetItem,
    rolls: use.area === undefined ? undefined : new Map(),
  };
  if (use.target === 'FOE') user.engaged = true;
  const guarded = named.filter((target) => target !== user && shutsOut(fight, target, cause));
  const open = guarded.length === 0 ? aimed : aimed.filter((target) => !guarded.includes(target));
  const reached = selectTargets(fight, user, use, mostTargets(use) === 1 ? open.slice(0, 1) : open, cause);
  let missed = reached.length > 0;
  for (const target of reached) if (applyTo(fight, user, use, target, cause)) missed = false;
  if (use.aroundUser) admitSurplus(fight, user);
  if (aimed.length === 0 || (named.length === 0 && use.unaimed))
    applyEffects(fight, user, unaimedEffects(use, cause), cause);
  if (use.note !== undefined) tellReferee(fight, use.note, cause);
  return { rounds: cause.rounds, reached, missed };
}

/** Uses a power and counts the use. Whoever calls this has checked `usesLeft`. */
export function usePower(
  fight: Fight,
  user: Creature,
  power: Power,
  targets: readonly Creature[],
  item?: Cause,
): UseResult {
  const { name, limit, casts, oncePerTarget } = power;
  const use = useOf(fight.ruleset, power);
  const level = casts?.level ?? user.profile.level;
  if (item === undefined) {
    fight.events?.push({ kind: 'POWER', text: `${user.name} uses ${name.toLowerCase()}.`, actor: user.key });
  }
  if (limit !== undefined) {
    const rounds = rollRounds(limit.per, level, fight.dice);
    changeAmount(fight, user, { kind: 'SPENT', cause: limit.pool ?? name, amount: 1, rounds });
  }
  if (use === undefined) {
    fight.events?.push({ kind: 'REFEREE', text: power.description, actor: user.key, secret: true });
    return NOTHING;
  }
  if (use.target === 'FOE' && (casts !== undefined || !use.nature?.includes('MIND_READING')))
    endInvisibility(fight, user);
  const cause = { name, natures: casts && SPELL_NATURES, ...item, level };
  if (oncePerTarget === undefined) return applyUse(fight, user, use, targets, cause);

  const target = targets[0] ?? user;
  if (hasCondition(target, 'TREATED', cause.name)) {
    noEffect(fight, target, `can gain no more from ${cause.name} yet`);
    return NOTHING;
  }
  addCondition(fight, target, {
    kind: 'TREATED',
    cause: cause.name,
    rounds: rollRounds(oncePerTarget, level, fight.dice),
  });
  return applyUse(fight, user, use, [target], cause);
}

export function checkReach(
  name: string,
  use: Use | undefined,
  level: number,
  distance: number | undefined,
  scale = 1,
): void {
  if (use === undefined || distance === undefined || use.target === 'SELF') return;
  const feet = reachOf(use, level);
  const reach = feet > MELEE_REACH && (use.reach ?? use.reachPerLevel) !== undefined ? scale * feet : feet;
  if (distance > reach) throw ruleViolation(`${name} reaches ${reach} feet, not ${distance}. Move closer.`, 'distance');
}
