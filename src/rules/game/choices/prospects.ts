/** How things look to the party, which decides what is offered first. It goes by nothing that they cannot see. */

import { sumBy } from '../../../core/math';
import type { Creature } from '../../combat/creature';
import { inFight } from '../../combat/status';
import { shownConditions } from '../../model/effects/condition';
import { CONDITIONS } from '../../model/effects/conditions';
import { parseHitDice } from '../../model/hit-dice';
import { dwellerCreatures, isThreat } from '../dwellers';
import { bandOf } from '../encounter';
import { positionOf, type Game } from '../game';
import { membersOf } from '../party';
import { isSamePlace } from '../places';
import { knownRoute, unexploredTest } from '../routes';
import type { Position } from '../state';
import { waysFrom } from '../ways';

/** What a stranger's level is taken to be, since it does not show. */
const USUAL_STRANGER = 2;

function strengthOf(creatures: readonly Creature[]): number {
  return sumBy(creatures.filter(isThreat), ({ monster }) =>
    monster === null ? USUAL_STRANGER : Math.max(1 / 2, parseHitDice(monster.hitDice).count),
  );
}

/** The foes' Hit Dice for each of the party's levels, which count for less as their owners are hurt. */
export function oddsAgainst(game: Game): number {
  const foes = game.battle?.creatures.filter(({ side }) => side !== 0) ?? dwellerCreatures(game, bandOf(game));
  const own = sumBy(
    membersOf(game).filter(isThreat),
    (each) => (each.profile.level * each.hitPoints) / each.maxHitPoints,
  );
  return strengthOf(foes) / Math.max(1 / 2, own);
}

/** Running from a place that it has run from before gets the party nowhere. */
export function shouldRun(game: Game): boolean {
  const hasRun = game.state.memory.dangers.some((each) => isSamePlace(game, each, positionOf(game)));
  return !hasRun && oddsAgainst(game) > 1;
}

/** One of them is down or doomed, or between them they have lost a third of their hit points. */
export function isBattered(game: Game): boolean {
  const members = membersOf(game);
  const isLost = (member: Creature): boolean =>
    !inFight(member) || shownConditions(member.conditions).some(({ kind }) => CONDITIONS[kind].fatal);
  const left = sumBy(members, ({ hitPoints }) => hitPoints) / sumBy(members, ({ maxHitPoints }) => maxHitPoints);
  return members.some(isLost) || left < 2 / 3;
}

/** Whether a way not yet taken can be reached from there, short of all that the party has backed away from. */
export function hasSafeWayOn(game: Game, from: Position): boolean {
  const { dangers } = game.state.memory;
  const isUnexplored = unexploredTest(game);
  const isGoal = (position: Position): boolean =>
    !dangers.some((each) => isSamePlace(game, each, position)) && waysFrom(game, position).some(isUnexplored);
  return knownRoute(game, from, isGoal, dangers) !== undefined;
}
