import { ruleViolation } from '../../../core/errors';
import { times } from '../../../core/math';
import { referee } from '../../model/effects/build';
import { CONDITIONS } from '../../model/effects/conditions';
import { rollRounds } from '../../model/effects/duration';
import type { Nature } from '../../model/effects/terms';
import { hitDiceRank, wholeHitDice } from '../../model/hit-dice';
import { formOf } from '../../model/lookups';
import type { Ruleset } from '../../model/ruleset';
import type { Effect } from '../../model/schemas/effect';
import type { Power, Use } from '../../model/schemas/power';
import { addCondition, changeAmount, removeConditions } from '../conditions';
import type { Creature } from '../creature';
import type { Fight } from '../fight';
import { roleOf } from '../figures';
import { reachesTarget } from '../hit-roll';
import { amountOf, hasCondition, isDead, traitsOf } from '../status';
import { applyEffects } from './apply';
import { causeLevel, type Cause } from './cause';
import { canAffect } from './defenses';
import { spendCharge } from './gear';
import { fits } from './match';
import { noEffect } from './restore';

export const MELEE_REACH = 5;
export const SPELL_NATURES: readonly Nature[] = ['MAGIC', 'SPELL'];

/** What came of a use. */
export interface UseResult {
  /** Its duration, when it has one. */
  readonly rounds: number | undefined;
  /** Those whom it reached, whatever they then saved or shrugged off. */
  readonly reached: readonly Creature[];
}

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

function reachesTheDead(effects: readonly Effect[]): boolean {
  return effects.some(
    (each) =>
      each.kind === 'raise' || (each.kind === 'if' && reachesTheDead([...each.effects, ...(each.otherwise ?? [])])),
  );
}

// ruling: sleep-order
function withinHitDice(targets: readonly Creature[], hitDice: number): Creature[] {
  let left = hitDice;
  return targets
    .toSorted((one, other) => hitDiceRank(one.profile.hitDice) - hitDiceRank(other.profile.hitDice))
    .filter((target) => (left -= wholeHitDice(target.profile.hitDice)) >= 0);
}

function selectTargets(fight: Fight, user: Creature, use: Use, named: readonly Creature[], cause: Cause): Creature[] {
  let targets = named.filter((target) => {
    if (isDead(target) && !reachesTheDead(use.effects)) noEffect(fight, target, 'is dead');
    else if (!fits(use.only, target, user)) noEffect(fight, target, `is not a creature that ${cause.name} affects`);
    else if (named.length > 1 && !fits({ upToHitDice: use.aloneAbove }, target)) {
      noEffect(fight, target, 'is too strong to be one of several');
    } else return true;
    return false;
  });
  const rollNumber = (notation: string): number => fight.dice.roll('number', notation, user.key);
  if (use.count !== undefined && targets.length > 1) targets = targets.slice(0, rollNumber(use.count));
  if (use.hitDice !== undefined && targets.length > 0) {
    const immune = targets.filter((target) => !use.effects.some((effect) => canAffect(effect, target, cause)));
    const others = targets.filter((target) => !immune.includes(target));
    targets = [
      ...immune,
      ...withinHitDice(others, use.hitDice === 'LEVEL' ? causeLevel(cause) : rollNumber(use.hitDice)),
    ];
  }
  if (use.volley === undefined || targets.length === 0) return targets;
  // ruling: magic-missile-count
  const shots = 1 + use.volley.more * Math.floor((causeLevel(cause) - 1) / use.volley.levels);
  return times(shots, (index) => targets[index % targets.length] ?? user);
}

/** Attacking or casting gives an invisible creature away. */
export function endInvisibility(fight: Fight, creature: Creature): void {
  if (creature.conditions.length === 0) return;
  removeConditions(fight, creature, ({ kind }) => CONDITIONS[kind].endsOn === 'ATTACKING');
}

/** Carries out a use on the targets named, or on as many of them as it takes in. */
export function applyUse(fight: Fight, user: Creature, use: Use, named: readonly Creature[], source: Cause): UseResult {
  const aimed = use.target === 'SELF' || (use.target === 'ALLY' && named.length === 0) ? [user] : named;
  const level = source.level ?? user.profile.level;
  const cause: Cause = {
    name: source.name,
    user,
    level,
    natures: [...(source.natures ?? []), ...(use.nature ?? [])],
    rounds: use.lasts === undefined ? undefined : rollRounds(use.lasts, level, fight.dice, user.key),
    alone: aimed.length === 1,
    halved: false,
    rolls: use.area === undefined ? undefined : new Map(),
  };
  if (use.target === 'FOE') user.engaged = true;
  const reached = selectTargets(fight, user, use, mostTargets(use) === 1 ? aimed.slice(0, 1) : aimed, cause);
  for (const target of reached) {
    if (use.target === 'FOE' && !reachesTarget(fight, user, target, use, cause)) continue;
    const [turning] = use.target === 'FOE' && cause.natures?.includes('SPELL') ? traitsOf(target).spellTurning : [];
    const turned = turning !== undefined && spendCharge(fight, target, turning.chargesKey);
    if (turned) noEffect(fight, target, `turns ${cause.name} back on ${user.name}`);
    const told = fight.events?.length;
    applyEffects(fight, turned ? user : target, use.effects, cause);
    if (told === fight.events?.length && !cause.rolls?.size) noEffect(fight, target, 'is not affected');
  }
  if (aimed.length === 0) {
    const notes = use.effects.filter((effect) => effect.kind === 'referee' || effect.kind === 'summon');
    applyEffects(
      fight,
      user,
      notes.length > 0 ? notes : [referee(`${cause.name} is aimed at no creature. Apply it to the place.`)],
      cause,
    );
  }
  return { rounds: cause.rounds, reached };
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
    return { rounds: undefined, reached: [] };
  }
  if (use.target === 'FOE') endInvisibility(fight, user);
  const cause = { name: item?.name ?? name, level, natures: item?.natures ?? (casts && SPELL_NATURES) };
  if (oncePerTarget === undefined) return applyUse(fight, user, use, targets, cause);

  const target = targets[0] ?? user;
  if (hasCondition(target, 'TREATED', cause.name)) {
    noEffect(fight, target, `can gain no more from ${cause.name} yet`);
    return { rounds: undefined, reached: [] };
  }
  addCondition(fight, target, {
    kind: 'TREATED',
    cause: cause.name,
    rounds: rollRounds(oncePerTarget, level, fight.dice),
  });
  return applyUse(fight, user, use, [target], cause);
}

export function checkReach(name: string, use: Use | undefined, level: number, distance: number | undefined): void {
  if (use === undefined || distance === undefined || use.target === 'SELF') return;
  const reach = reachOf(use, level);
  if (distance > reach) throw ruleViolation(`${name} reaches ${reach} feet, not ${distance}. Move closer.`, 'distance');
}
