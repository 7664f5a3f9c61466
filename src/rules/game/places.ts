/** Where things are, and what lies in the place where the party stands. */

import { required } from '../../core/errors';
import { flightOf, FloorMap, roomSquares, type Area } from '../maps/floor-map';
import { centerOf, centroidOf, distance, squareKey, squareWithKey, type Point } from '../maps/grid';
import type { FloorState, Holdings, RoomState, StairsState } from '../maps/state';
import { freeKey } from '../model/state';
import { isEmpty, mergeTreasure, NO_TREASURE, type Treasure } from '../treasure/hoard';
import type { Game } from './game';
import type { Position, Spot } from './state';

const FLOOR_SPAN = 2 ** 26;

export function positionKey(position: Position): number {
  return position.floor * FLOOR_SPAN + squareKey(position);
}

export function positionWithKey(key: number): Position {
  return { floor: Math.floor(key / FLOOR_SPAN), ...squareWithKey(key % FLOOR_SPAN) };
}

export function floorAt({ state }: Game, { floor }: Pick<Position, 'floor'>): FloorState {
  return required(state.dungeon.floors[floor - 1], 'floor');
}

export function mapAt(game: Game, position: Pick<Position, 'floor'>): FloorMap {
  const floor = floorAt(game, position);
  let map = game.maps.get(floor);
  if (map === undefined) game.maps.set(floor, (map = new FloorMap(floor)));
  return map;
}

/** Nothing for rock, or for a floor that the referee has since taken away. */
export function areaAt(game: Game, position: Position): Area | undefined {
  return game.state.dungeon.floors[position.floor - 1] && mapAt(game, position).at(position);
}

export function roomAt(game: Game, position: Position | undefined): RoomState | undefined {
  const area = position && areaAt(game, position);
  return position && area?.kind === 'ROOM' ? floorAt(game, position).rooms[area.index] : undefined;
}

export function stairsAt(game: Game, position: Position): StairsState | undefined {
  const area = areaAt(game, position);
  return area?.kind === 'STAIRS' ? floorAt(game, position).stairs[area.index] : undefined;
}

export function isAtEntrance(game: Game, position: Position): boolean {
  return stairsAt(game, position)?.kind === 'ENTRANCE';
}

export function entranceOf(game: Game): StairsState {
  return required(
    floorAt(game, { floor: 1 }).stairs.find(({ kind }) => kind === 'ENTRANCE'),
    'entrance',
  );
}

export function footOfEntrance(game: Game): Position {
  return { floor: 1, ...flightOf(entranceOf(game))[1] };
}

export function roomHere(game: Game): RoomState | undefined {
  return roomAt(game, game.state.position);
}

/** A room is one place, and so is each square outside one. */
export function isSamePlace(game: Game, one: Position, other: Position): boolean {
  if (one.floor !== other.floor) return false;
  if (one.x === other.x && one.y === other.y) return true;
  const area = areaAt(game, one);
  return area?.kind === 'ROOM' && area === areaAt(game, other);
}

/** The square of a room that is nearest to its middle. */
export function middleOfRoom(floor: number, room: RoomState): Position {
  const squares = roomSquares(room);
  const middle = centroidOf(squares);
  const off = (square: Point): number => distance(centerOf(square), middle);
  return { floor, ...squares.reduce((best, each) => (off(each) < off(best) ? each : best)) };
}

/** The room's own, and then those of the spots in the same place. */
export function holdingsAt(game: Game, position: Position): Holdings[] {
  const room = roomAt(game, position);
  const spots = game.state.spots.filter((spot) => isSamePlace(game, position, spot.at));
  return room === undefined ? spots : [room, ...spots];
}

export function holdingsHere(game: Game): Holdings[] {
  return game.state.position === undefined ? [] : holdingsAt(game, game.state.position);
}

export function isSpot(holdings: Holdings): holdings is Spot {
  return 'at' in holdings;
}

export function hasDwellers({ monsters = [], npcParty = [] }: Holdings): boolean {
  return monsters.length + npcParty.length > 0;
}

export function newSpot({ state }: Game, position: Position): Spot {
  const id = freeKey(`spot-${state.steps}`, new Set(state.spots.map((spot) => spot.id)));
  const spot = { id, at: position };
  state.spots.push(spot);
  return spot;
}

export function addTreasure(holdings: Pick<Holdings, 'treasure'>, treasure: Treasure): void {
  if (!isEmpty(treasure)) holdings.treasure = mergeTreasure([holdings.treasure ?? NO_TREASURE, treasure]);
}

/** On the floor where the party stands, apart from anyone's hoard. In town it goes into the store at the inn. */
export function putDown(game: Game, treasure: Treasure): void {
  const { state } = game;
  if (isEmpty(treasure)) return;
  if (state.position === undefined) state.store = mergeTreasure([state.store ?? NO_TREASURE, treasure]);
  else {
    const heap = holdingsHere(game).find((each) => isSpot(each) && !hasDwellers(each));
    addTreasure(heap ?? newSpot(game, state.position), treasure);
  }
}

export function forgetEmptySpots({ state }: Game): void {
  const isKept = (spot: Spot): boolean =>
    hasDwellers(spot) || spot.treasure !== undefined || spot.id === state.encounter?.spot;
  state.spots = state.spots.filter(isKept);
}
