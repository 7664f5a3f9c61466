/** What the party knows of the dungeon. Nothing else may decide what its players are shown or offered. */

import { required } from '../../core/errors';
import type { DoorState } from '../maps/state';
import { positionOf, type Game } from './game';
import { areaAt, isSamePlace, positionKey } from './places';
import type { DoorMemory, Memory, Position, Visit } from './state';

export function emptyMemory(): Memory {
  return { rooms: [], walked: [], doors: [], searches: [], dangers: [] };
}

export function visitAt(game: Game, position: Position): Visit | undefined {
  return game.state.memory.rooms.find((visit) => isSamePlace(game, position, visit.at));
}

/** For the room that the party is in. */
export function visitHere(game: Game): Visit {
  return required(visitAt(game, positionOf(game)), 'visit');
}

/** A room's number on the players' map. */
export function placeNumber(game: Game, position: Position): number | undefined {
  const visit = visitAt(game, position);
  return visit && game.state.memory.rooms.indexOf(visit) + 1;
}

/** A test of whether the party has been to a square, or to the room that it is in. It holds until the party moves. */
export function knowledgeOf(game: Game): (position: Position) => boolean {
  const rooms = new Set(game.state.memory.rooms.map((visit) => areaAt(game, visit.at)));
  return (position) => {
    const area = areaAt(game, position);
    return area?.kind === 'ROOM' ? rooms.has(area) : game.walked.has(positionKey(position));
  };
}

export function recallDoor({ state }: Game, floor: number, { id }: DoorState): DoorMemory | undefined {
  return state.memory.doors.find((each) => each.id === id && each.floor === floor);
}

/** The door's entry, to write in. */
export function doorMemory(game: Game, floor: number, door: DoorState): DoorMemory {
  const known = recallDoor(game, floor, door);
  if (known !== undefined) return known;
  const entry = { floor, id: door.id };
  game.state.memory.doors.push(entry);
  return entry;
}

export function isHidden(game: Game, floor: number, door: DoorState | undefined): boolean {
  return door?.kind === 'SECRET' && recallDoor(game, floor, door)?.found !== true;
}

export function markDanger(game: Game, isDangerous: boolean): void {
  const { memory } = game.state;
  const here = positionOf(game);
  const others = memory.dangers.filter((each) => !isSamePlace(game, here, each));
  memory.dangers = isDangerous ? [...others, here] : others;
}
