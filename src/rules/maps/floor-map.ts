/** What lies on each square of a stored floor. */

import { squareKey, step, type Point, type SquareSide } from './grid';
import type { CorridorState, DoorState, FloorState, RoomState, StairsState } from './state';

/** A room, a corridor or a flight of stairs, by its index in the floor's list of those. */
export interface Area {
  readonly kind: 'ROOM' | 'CORRIDOR' | 'STAIRS';
  readonly index: number;
}

export function roomSquares({ x, y, width, height, footprint }: RoomState): Point[] {
  const squares: Point[] = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      if (footprint === undefined || footprint[row]?.[column] === '#') squares.push({ x: x + column, y: y + row });
    }
  }
  return squares;
}

export function corridorSquares({ squares }: CorridorState): Point[] {
  return squares.map(([x = 0, y = 0]) => ({ x, y }));
}

/** The top square, then the bottom one. */
export function flightOf(stairs: SquareSide): [Point, Point] {
  return [{ x: stairs.x, y: stairs.y }, step(stairs, stairs.direction)];
}

/** The side of a room's square that a flight opens on: at its top if it goes down, and otherwise at its foot. */
export function landingOf(stairs: StairsState): Point {
  return step(stairs, stairs.direction, stairs.kind === 'DOWN' ? -1 : 2);
}

/** The same for both squares that share an edge. */
function edgeKey(side: SquareSide): number {
  const isUpright = side.direction === 'EAST' || side.direction === 'WEST';
  return 2 * Math.max(squareKey(side), squareKey(step(side, side.direction))) + Number(isUpright);
}

export class FloorMap {
  private readonly areas = new Map<number, Area>();
  private readonly doors = new Map<number, number>();

  constructor({ rooms, corridors, stairs, doors }: FloorState) {
    rooms.forEach((room, index) => this.cover(roomSquares(room), { kind: 'ROOM', index }));
    corridors.forEach((corridor, index) => this.cover(corridorSquares(corridor), { kind: 'CORRIDOR', index }));
    stairs.forEach((flight, index) => this.cover(flightOf(flight), { kind: 'STAIRS', index }));
    doors.forEach((door: DoorState, index) => this.doors.set(edgeKey(door), index));
  }

  /** Nothing for rock. */
  at(square: Point): Area | undefined {
    return this.areas.get(squareKey(square));
  }

  /** The index of the door on this side of a square, seen from either side. */
  doorAt(side: SquareSide): number | undefined {
    return this.doors.get(edgeKey(side));
  }

  private cover(squares: readonly Point[], area: Area): void {
    for (const square of squares) this.areas.set(squareKey(square), area);
  }
}
