/** Whom an area catches besides those that it is aimed at. */
import { fits } from '../combat/effects/match';
import { isSweeping, mostTargets } from '../combat/effects/use';
import { isDying, isPresent } from '../combat/status';
import type { Use } from '../model/schemas/power';
import type { Battle, Participant } from './battle';
import { feetBetween, foremostOf, MELEE_FEET } from './positions';
import { isAloft, spreadsFromUser } from './reach';

const NOBODY: readonly Participant[] = [];

/** A line can be laid past a friend, and a breath is aimed over one. */
// ruling: areas-and-friends
export function isBlast(use: Use | undefined): use is Use {
  return use?.target === 'FOE' && (use.area?.[1] ?? 0) > MELEE_FEET && use.nature?.includes('BREATH') !== true;
}

function friendsAtRisk(battle: Battle, user: Participant, use: Use): Participant[] {
  const isSafe = (ally: Participant): boolean => (ally === user && spreadsFromUser(use)) || isAloft(battle, ally);
  return battle.creatures.filter(
    (each) => each.side === user.side && isPresent(each) && !isSafe(each) && fits(use.only, each, user),
  );
}

function standsBy(foremost: readonly Participant[], creature: Participant): boolean {
  return foremost.some((other) => feetBetween(other, creature) === MELEE_FEET);
}

/** Those hand to hand with any foe among the targets, and not yet among them. */
export function friendsCaught(
  battle: Battle,
  user: Participant,
  use: Use | undefined,
  targets: readonly Participant[],
): readonly Participant[] {
  if (!isBlast(use)) return NOBODY;
  const foes = foremostOf(targets.filter(({ side }) => side !== user.side));
  return friendsAtRisk(battle, user, use).filter((friend) => standsBy(foes, friend) && !targets.includes(friend));
}

/** The dying who lie beside the targets of an area, on their side, as far as it has room for more. */
export function dyingCaught(
  { options, creatures }: Battle,
  use: Use | undefined,
  targets: readonly Participant[],
): readonly Participant[] {
  if (!options.deathAt || use === undefined || !isSweeping(use)) return NOBODY;
  const liesAmong = (one: Participant): boolean =>
    targets.some((target) => target.side === one.side && feetBetween(target, one) === MELEE_FEET);
  return creatures
    .filter((each) => isDying(each) && isPresent(each) && !targets.includes(each) && liesAmong(each))
    .slice(0, Math.max(0, mostTargets(use) - targets.length));
}

/** All whom a spell or power catches besides its targets. */
export function bystanders(
  battle: Battle,
  user: Participant,
  use: Use | undefined,
  targets: readonly Participant[],
): readonly Participant[] {
  const friends = friendsCaught(battle, user, use, targets);
  return [...friends, ...dyingCaught(battle, use, targets).filter((each) => !friends.includes(each))];
}

/** The foes who can be caught without a friend. */
export function clearOfFriends(battle: Battle, user: Participant, use: Use, foes: Participant[]): Participant[] {
  if (foes.length === 0 || !isBlast(use)) return foes;
  const friends = foremostOf(friendsAtRisk(battle, user, use));
  return foes.filter((foe) => !standsBy(friends, foe));
}
