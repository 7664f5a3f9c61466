/** The steps that can be taken from a square, and the exits of a place. */

import { ruleViolation } from '../../core/errors';
import { listed, quoted, slug } from '../../core/words';
import { roomSquares } from '../maps/floor-map';
import { DIRECTIONS, OPPOSITE, sideOf, step, type Direction, type Point } from '../maps/grid';
import type { DoorState } from '../maps/state';
import { freeKey } from '../model/state';
import { positionOf, type Game } from './game';
import { isHidden, recallDoor } from './memory';
import { areaAt, floorAt, mapAt, positionKey, roomAt, stairsAt } from './places';
import type { Position } from './state';

/** One step, from a square to the next. */
export interface Way {
  readonly from: Position;
  readonly direction: Direction;
  /** Nothing where stairs lead out of the dungeon, or on to a floor that it does not have. */
  readonly to: Position | undefined;
  readonly door: DoorState | undefined;
}

/** A way out of the place where the party stands. */
export interface GameExit extends Way {
  readonly id: string;
}

/** A flight's top square belongs to the floor above, and its foot to the floor below. */
function otherEnd(game: Game, from: Position, next: Point): Position | undefined {
  const kind = stairsAt(game, from)?.kind;
  const to = { floor: from.floor + (kind === 'DOWN' ? 1 : -1), ...next };
  return kind !== 'ENTRANCE' && areaAt(game, to)?.kind === 'STAIRS' ? to : undefined;
}

/** Secret doors and all. Nothing where there is rock. */
export function wayFrom(game: Game, from: Position, direction: Direction): Way | undefined {
  const map = mapAt(game, from);
  const next = step(from, direction);
  const [here, there] = [map.at(from), map.at(next)];
  if (there === undefined) return undefined;
  const ahead = { floor: from.floor, x: next.x, y: next.y };
  if (here === there) {
    return { from, direction, to: here.kind === 'STAIRS' ? otherEnd(game, from, next) : ahead, door: undefined };
  }
  const index = map.doorAt(sideOf(from, direction));
  return { from, direction, to: ahead, door: index === undefined ? undefined : floorAt(game, from).doors[index] };
}

export function waysFrom(game: Game, from: Position): Way[] {
  return DIRECTIONS.flatMap((direction) => wayFrom(game, from, direction) ?? []);
}

export function isVisible(game: Game, { from, door }: Way): boolean {
  return !isHidden(game, from.floor, door);
}

/** Every way out of a place, hidden or not, by direction and then from the northwest. */
export function waysOut(game: Game, place: Position): Way[] {
  const room = roomAt(game, place);
  if (room === undefined) return waysFrom(game, place);
  const map = mapAt(game, place);
  const squares = roomSquares(room);
  const leaves = (square: Point, direction: Direction): boolean =>
    (map.at(step(square, direction))?.kind ?? 'ROOM') !== 'ROOM';
  return DIRECTIONS.flatMap((direction) =>
    squares
      .filter((square) => leaves(square, direction))
      .flatMap((square) => wayFrom(game, { floor: place.floor, ...square }, direction) ?? []),
  );
}

/** Secret doors are named apart, so that finding one changes no other exit's id. */
export function exitsHere(game: Game): GameExit[] {
  const taken = new Set<string>();
  const visible = waysOut(game, positionOf(game)).filter((way) => isVisible(game, way));
  return visible.map((way) => {
    const isSecret = way.door !== undefined && recallDoor(game, way.from.floor, way.door)?.found === true;
    const id = freeKey(`${isSecret ? 'secret-' : ''}${way.direction.toLowerCase()}`, taken);
    taken.add(id);
    return { ...way, id };
  });
}

export function findExit(game: Game, id: string): GameExit {
  const exits = exitsHere(game);
  const exit = exits.find((each) => each.id === slug(id));
  if (exit !== undefined) return exit;
  const ids = exits.map((each) => each.id);
  const advice = ids.length === 0 ? 'The party knows of none here.' : `Choose ${listed(ids, 'or')}.`;
  throw ruleViolation(`There is no exit called ${quoted(id)}. ${advice}`);
}

export function isShut({ door }: Way): boolean {
  return door !== undefined && door.kind !== 'OPEN';
}

export function isWayBack({ state: { cameFrom } }: Game, { to }: Way): boolean {
  return to !== undefined && cameFrom !== undefined && positionKey(to) === positionKey(cameFrom);
}

/**
 * The steps from a way to the next room, junction or dead end. It stops short of a further way that `stopsAt`, and
 * passes secret doors that have not been found.
 */
export function stretchFrom(game: Game, first: Way, stopsAt: (way: Way) => boolean = () => false): Way[] {
  const path: Way[] = [];
  const passed = new Set([positionKey(first.from)]);
  for (let way: Way | undefined = first; way?.to !== undefined && !passed.has(positionKey(way.to));) {
    const to: Position = way.to;
    const back: Direction = OPPOSITE[way.direction];
    path.push(way);
    passed.add(positionKey(to));
    if (roomAt(game, to) !== undefined) break;
    const onward: Way[] = waysFrom(game, to).filter((each) => each.direction !== back && isVisible(game, each));
    way = onward.length === 1 ? onward.find((each) => !stopsAt(each)) : undefined;
  }
  return path;
}

export function endOf(path: readonly Way[]): Position | undefined {
  return path.at(-1)?.to;
}
