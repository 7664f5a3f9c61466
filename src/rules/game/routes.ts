/** The shortest ways through what the party knows. */

import { spend, WORK } from '../../core/work';
import { DIRECTIONS } from '../maps/grid';
import { positionOf, type Game } from './game';
import { knowledgeOf } from './memory';
import { knownObstacle } from './obstacles';
import { isSamePlace, positionKey } from './places';
import type { Position } from './state';
import { isVisible, wayFrom, type Way } from './ways';

type PlaceTest = (position: Position) => boolean;

function search(
  game: Game,
  start: Position,
  isGoal: PlaceTest,
  mayTake: (way: Way, to: Position) => boolean,
): Way[] | undefined {
  const reachedBy = new Map<number, Way | undefined>([[positionKey(start), undefined]]);
  const queue = [start];
  for (const position of queue) {
    if (isGoal(position)) {
      const path: Way[] = [];
      for (let way = reachedBy.get(positionKey(position)); way; way = reachedBy.get(positionKey(way.from)))
        path.push(way);
      return path.reverse();
    }
    spend(WORK.step);
    for (const direction of DIRECTIONS) {
      const way = wayFrom(game, position, direction);
      if (way?.to === undefined || reachedBy.has(positionKey(way.to)) || !mayTake(way, way.to)) continue;
      reachedBy.set(positionKey(way.to), way);
      queue.push(way.to);
    }
  }
  return undefined;
}

/** From where the party stands to an exit of the same place. */
export function stepsToExit(game: Game, { from }: Way): Way[] {
  const here = positionOf(game);
  const goal = positionKey(from);
  return (
    search(
      game,
      here,
      (each) => positionKey(each) === goal,
      (_, to) => isSamePlace(game, here, to),
    ) ?? []
  );
}

/** Through places that the party has been, and by no door that it knows to be fast. */
export function knownRoute(
  game: Game,
  start: Position,
  isGoal: PlaceTest,
  shunned: readonly Position[] = [],
): Way[] | undefined {
  const isKnown = knowledgeOf(game);
  const mayTake = (way: Way, to: Position): boolean =>
    isKnown(to) &&
    isVisible(game, way) &&
    knownObstacle(game, way) === undefined &&
    !shunned.some((place) => isSamePlace(game, place, to) && !isSamePlace(game, place, start) && !isGoal(to));
  return search(game, start, isGoal, mayTake);
}

/** Around whatever the party has backed away from, if that can be done. */
export function safestRoute(game: Game, isGoal: PlaceTest): Way[] {
  const here = positionOf(game);
  return knownRoute(game, here, isGoal, game.state.memory.dangers) ?? knownRoute(game, here, isGoal) ?? [];
}

/** A test of whether a way leads somewhere new, and might still be taken. */
export function unexploredTest(game: Game): (way: Way) => boolean {
  const isKnown = knowledgeOf(game);
  return (way) =>
    way.to !== undefined &&
    !isKnown(way.to) &&
    isVisible(game, way) &&
    (knownObstacle(game, way) ?? 'STUCK') === 'STUCK';
}
