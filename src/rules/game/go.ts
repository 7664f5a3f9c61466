/** The commands that move the party underground. */

import { required } from '../../core/errors';
import { listed } from '../../core/words';
import { FEET_PER_SQUARE } from '../maps/grid';
import { refereePlace } from './arrival';
import type { CommandOf } from './command';
import { areUnsettled } from './dwellers';
import { noteForReferee, positionOf, tell, type CommandPlan, type Game } from './game';
import { whyImmobile } from './party';
import { holdingsHere, isAtEntrance, isSamePlace } from './places';
import { knownRoute, safestRoute, stepsToExit, unexploredTest } from './routes';
import type { Position } from './state';
import { planSetOut, returnToTown } from './trips';
import { pathThrough, travel } from './walk';
import { endOf, exitsHere, findExit, waysFrom, type GameExit, type Way } from './ways';

export function isWayOut(game: Game, { from, to }: Way): boolean {
  return to === undefined && isAtEntrance(game, from);
}

function planExit(game: Game, exit: GameExit, feet = Infinity): CommandPlan {
  if (isWayOut(game, exit)) return () => returnToTown(game);
  if (exit.to !== undefined) {
    return () => {
      const most = stepsToExit(game, exit).length + Math.ceil(feet / FEET_PER_SQUARE);
      travel(game, pathThrough(game, exit).slice(0, most));
    };
  }
  return () => {
    tell(
      game,
      'TRAVEL',
      'The stairs go on down into the dark, past the edge of all that is known. You wait for the referee’s word.',
    );
    noteForReferee(
      game,
      `${refereePlace(game)}: these stairs lead to a floor that this dungeon does not have. Add one, or say why they cannot be taken.`,
    );
  };
}

/** A test for the squares that a way not yet taken leads from. */
function frontierTest(game: Game): (position: Position) => boolean {
  const here = positionOf(game);
  const isUnexplored = unexploredTest(game);
  return (position) => !isSamePlace(game, here, position) && waysFrom(game, position).some(isUnexplored);
}

/** It ends as it enters its last room, short of any trap there. */
function planRoute(game: Game, isGoal: (position: Position) => boolean, refusal: string): CommandPlan {
  if (knownRoute(game, positionOf(game), isGoal) === undefined) return refusal;
  return () => {
    const route = safestRoute(game, isGoal);
    const end = required(endOf(route), 'goal');
    travel(game, route.slice(0, 1 + route.findIndex(({ to }) => to !== undefined && isSamePlace(game, end, to))));
  };
}

function planGoTo(game: Game, to: number | 'UNEXPLORED'): CommandPlan {
  if (to === 'UNEXPLORED')
    return planRoute(game, frontierTest(game), 'The party knows of no other place with a way that it has not taken.');
  const goal = game.state.memory.rooms[to - 1]?.at;
  if (goal === undefined) return `There is no place ${to} on the players’ map.`;
  if (isSamePlace(game, goal, positionOf(game))) return `The party is in place ${to} already.`;
  return planRoute(game, (each) => isSamePlace(game, goal, each), `The party knows of no open way to place ${to}.`);
}

export function planGo(game: Game, command: CommandOf<'GO'>): CommandPlan {
  const { exit, feet, to, bank } = command;
  if (game.state.position === undefined) return planSetOut(game, command);
  if (bank !== undefined) return '"bank" is for setting out from town.';
  if (exit !== undefined && to === undefined) return whyImmobile(game) ?? planExit(game, findExit(game, exit), feet);
  if (to !== undefined && (exit ?? feet) === undefined) return whyImmobile(game) ?? planGoTo(game, to);
  const ids = exitsHere(game).map(({ id }) => id);
  return `GO takes either an "exit" (${listed(ids, 'or') || 'there is none here'}), or else "to" alone.`;
}

export function planLeave(game: Game): CommandPlan {
  const isOut = (position: Position): boolean => isAtEntrance(game, position);
  const refusal = whyImmobile(game);
  if (refusal !== undefined) return refusal;
  if (knownRoute(game, positionOf(game), isOut) === undefined) return 'The party knows of no open way out from here.';
  return () => {
    travel(game, safestRoute(game, isOut));
    if (isOut(positionOf(game)) && !holdingsHere(game).some(areUnsettled)) returnToTown(game);
  };
}
