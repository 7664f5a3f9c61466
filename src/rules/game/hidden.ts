/** What is hidden in a place, and the finding of it. */

import { distance, FEET_PER_SQUARE, type Point } from '../maps/grid';
import { trapIn } from '../maps/load';
import type { Trap } from '../model/schemas/encounter';
import { positionOf, tell, type Game } from './game';
import { doorMemory, visitHere } from './memory';
import { addTreasure, isSamePlace, positionKey, roomHere } from './places';
import { exitsHere, isVisible, stretchFrom, waysOut, type Way } from './ways';

/** Those of a room, or those along the passage that the party has walked on either side of it. */
export function secretDoorsHere(game: Game): Way[] {
  const here = positionOf(game);
  const isUnwalked = ({ to }: Way): boolean => to === undefined || !game.walked.has(positionKey(to));
  const stretches = roomHere(game) ? [] : exitsHere(game).filter((exit) => !isUnwalked(exit));
  const squares = stretches.flatMap((exit) => stretchFrom(game, exit, isUnwalked).flatMap(({ to }) => to ?? []));
  return [here, ...squares].flatMap((place) => waysOut(game, place)).filter((way) => !isVisible(game, way));
}

export function findDoor(game: Game, way: Way, finder: string): void {
  const { from, door, direction } = way;
  if (door === undefined || isVisible(game, way)) return;
  doorMemory(game, from.floor, door).found = true;
  const here = positionOf(game);
  const along = isSamePlace(game, here, from) ? '' : `, ${feetApart(here, from)} feet along the passage`;
  tell(game, 'SEARCH', `${finder} a secret door in the ${direction.toLowerCase()} wall${along}.`, { success: true });
}

export function feetApart(one: Point, other: Point): number {
  return FEET_PER_SQUARE * Math.round(distance(one, other));
}

export function trapHere(game: Game): Trap | undefined {
  return trapIn(game.ruleset, roomHere(game) ?? {}) ?? undefined;
}

/** A trap in a room with treasure is on the treasure. Any other is in the way of those who cross the room. */
// ruling: game-traps
export function isTrapOnTreasure(game: Game): boolean {
  const room = roomHere(game);
  return (room?.treasure ?? room?.hiddenTreasure) !== undefined;
}

export function isTrapFound(game: Game): boolean {
  return trapHere(game) !== undefined && visitHere(game).trapFound === true;
}

export function findTrap(game: Game, finder: string): void {
  if (trapHere(game) === undefined || isTrapFound(game)) return;
  visitHere(game).trapFound = true;
  const where = isTrapOnTreasure(game) ? 'on the treasure' : 'in the room. Now that you know, you can step around it';
  tell(game, 'SEARCH', `${finder} a trap ${where}.`, { success: true });
}

export function findHiddenTreasure(game: Game, finder: string): void {
  const room = roomHere(game);
  if (room?.hiddenTreasure === undefined) return;
  addTreasure(room, room.hiddenTreasure);
  delete room.hiddenTreasure;
  tell(game, 'SEARCH', `${finder} a hidden cache.`, { success: true });
}
