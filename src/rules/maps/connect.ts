/** Works out from a floor's squares what opens on what, for generated and stored floors alike. */

import { required } from '../../core/errors';
import { spend, WORK } from '../../core/work';
import { flightOf, landingOf } from './floor-map';
import type { Corridor, Door, Exit, FloorPlan, MapRoom, Route, Stairs } from './floor-plan';
import { DIRECTIONS, FEET_PER_SQUARE, sideKey, squareKey, step, type Point, type SquareSide } from './grid';

/** A floor as it lies, with nothing yet said of where its ways lead. */
export interface Geometry extends Pick<FloorPlan, 'setting' | 'width' | 'height'> {
  readonly rooms: readonly Omit<MapRoom, 'exits'>[];
  readonly corridors: readonly Omit<Corridor, 'rooms'>[];
  readonly doors: readonly Omit<Door, 'room'>[];
  readonly stairs: readonly Omit<Stairs, 'room'>[];
}

/** A side of a room's square with floor beyond it. */
interface Opening extends SquareSide {
  readonly room: number;
  readonly door: Omit<Door, 'room'> | undefined;
  /** The key of the square beyond. */
  readonly mouth: number;
}

/** What a step in each of `DIRECTIONS` adds to a key. */
const KEY_STEPS = DIRECTIONS.map((direction) => squareKey(step({ x: 0, y: 0 }, direction)));

function numbersOf(openings: readonly Opening[]): number[] {
  return [...new Set(openings.map(({ room }) => room))].sort((a, b) => a - b);
}

function letsOut({ door, direction }: Opening): boolean {
  return (door?.opensToward ?? direction) === direction;
}

function letsIn({ door, direction }: Opening): boolean {
  return door?.opensToward !== direction;
}

/** How many squares are walked to each square of a corridor, both ends counted. */
function lengthsFrom(start: number, corridor: ReadonlySet<number>): Map<number, number> {
  const lengths = new Map([[start, 1]]);
  for (const [key, length] of lengths) {
    for (const offset of KEY_STEPS) {
      if (corridor.has(key + offset) && !lengths.has(key + offset)) lengths.set(key + offset, length + 1);
    }
  }
  return lengths;
}

function routesFrom(start: Opening, ends: readonly Opening[], corridor: ReadonlySet<number>): Route[] {
  if (ends.length === 0) return [];
  spend((corridor.size + ends.length) * WORK.step);
  const lengths = lengthsFrom(start.mouth, corridor);
  const shortest = new Map<number, Route>();
  for (const { room, door, mouth } of ends) {
    const distance = FEET_PER_SQUARE * required(lengths.get(mouth), 'way along a corridor');
    if (distance < (shortest.get(room)?.distance ?? Infinity))
      shortest.set(room, { room, distance, doorId: door?.id ?? null, door: door?.kind ?? null });
  }
  return [...shortest.values()].sort((a, b) => a.room - b.room);
}

function exitAt({ x, y, direction, door }: Opening, beyond: Partial<Exit>): Exit {
  const nowhere = { corridorId: null, stairs: null, leadsTo: [], oneWayFrom: [], routes: [] };
  return { x, y, direction, door: door?.kind ?? null, doorId: door?.id ?? null, ...nowhere, ...beyond };
}

function corridorExit(opening: Opening, all: readonly Opening[], id: string, squares: ReadonlySet<number>): Exit {
  const others = all.filter((other) => other !== opening);
  const isOpenTo = (other: Opening): boolean => letsOut(opening) && letsIn(other);
  const routes = routesFrom(opening, others.filter(isOpenTo), squares);
  return exitAt(opening, {
    corridorId: id,
    leadsTo: routes.map(({ room }) => room),
    oneWayFrom: numbersOf(others.filter((other) => !isOpenTo(other) && letsOut(other))),
    routes,
  });
}

function inKeyOrder(a: Exit, b: Exit): number {
  return DIRECTIONS.indexOf(a.direction) - DIRECTIONS.indexOf(b.direction) || a.x + a.y - b.x - b.y;
}

export function connect(geometry: Geometry): FloorPlan {
  const roomAt = new Map<number, number>();
  for (const { number, squares } of geometry.rooms) for (const square of squares) roomAt.set(squareKey(square), number);
  const roomOf = (square: Point): number => required(roomAt.get(squareKey(square)), 'room');
  const doors = new Map(geometry.doors.map((door) => [sideKey(door), door]));
  const openingsOn = (squares: readonly Point[]): Opening[] => {
    const openings: Opening[] = [];
    for (const square of squares) {
      const mouth = squareKey(square);
      DIRECTIONS.forEach((direction, index) => {
        const room = roomAt.get(mouth - (KEY_STEPS[index] ?? 0));
        if (room === undefined) return;
        const side = { ...step(square, direction, -1), direction };
        openings.push({ ...side, room, door: doors.get(sideKey(side)), mouth });
      });
    }
    return openings;
  };

  const exits = geometry.rooms.map((): Exit[] => []);
  const corridors = geometry.corridors.map(({ id, squares }) => {
    const openings = openingsOn(squares);
    const keys = new Set(squares.map(squareKey));
    for (const opening of openings) exits[opening.room - 1]?.push(corridorExit(opening, openings, id, keys));
    return { id, squares, rooms: numbersOf(openings) };
  });
  for (const flight of geometry.stairs) {
    for (const opening of openingsOn(flightOf(flight)))
      exits[opening.room - 1]?.push(exitAt(opening, { stairs: flight.kind }));
  }
  return {
    ...geometry,
    rooms: geometry.rooms.map((room, index) => ({ ...room, exits: (exits[index] ?? []).sort(inKeyOrder) })),
    corridors,
    doors: geometry.doors.map((door) => ({ ...door, room: roomOf(door) })),
    stairs: geometry.stairs.map((flight) => ({ ...flight, room: roomOf(landingOf(flight)) })),
  };
}
