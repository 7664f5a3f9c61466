import { sumBy } from '../../core/math';

/** A square of the grid, or a position on it. x runs east and y south; a square's center is half a unit in. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export const DIRECTIONS = ['NORTH', 'EAST', 'SOUTH', 'WEST'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** One side of a square. */
export interface SquareSide extends Point {
  readonly direction: Direction;
}

export const FEET_PER_SQUARE = 10;

export const RIGHT = { NORTH: 'EAST', EAST: 'SOUTH', SOUTH: 'WEST', WEST: 'NORTH' } as const;
export const LEFT = { NORTH: 'WEST', EAST: 'NORTH', SOUTH: 'EAST', WEST: 'SOUTH' } as const;
export const OPPOSITE = { NORTH: 'SOUTH', EAST: 'WEST', SOUTH: 'NORTH', WEST: 'EAST' } as const;

function dx(direction: Direction): number {
  return Number(direction === 'EAST') - Number(direction === 'WEST');
}

function dy(direction: Direction): number {
  return Number(direction === 'SOUTH') - Number(direction === 'NORTH');
}

export function step(from: Point, direction: Direction, distance = 1): Point {
  return { x: from.x + dx(direction) * distance, y: from.y + dy(direction) * distance };
}

export function sideOf({ x, y }: Point, direction: Direction): SquareSide {
  return { x, y, direction };
}

/** The next square that way, still facing that way. */
export function advance(from: Point, direction: Direction): SquareSide {
  return { x: from.x + dx(direction), y: from.y + dy(direction), direction };
}

/** The same edge, seen from the square on its other side. */
export function facing(side: SquareSide): SquareSide {
  return sideOf(step(side, side.direction), OPPOSITE[side.direction]);
}

export function moved<T extends Point>(point: T, by: Point): T {
  return { ...point, x: point.x + by.x, y: point.y + by.y };
}

export function movedSquares(squares: readonly Point[], by: Point): Point[] {
  return squares.map(({ x, y }) => ({ x: x + by.x, y: y + by.y }));
}

export function centerOf(square: Point): Point {
  return { x: square.x + 0.5, y: square.y + 0.5 };
}

export function centroidOf(squares: readonly Point[]): Point {
  return centerOf({
    x: sumBy(squares, ({ x }) => x) / squares.length,
    y: sumBy(squares, ({ y }) => y) / squares.length,
  });
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

export function midpointOf(side: SquareSide): Point {
  return step(centerOf(side), side.direction, 0.5);
}

/** The two ends of a side, clockwise around its square. */
export function endsOf(side: SquareSide): readonly [Point, Point] {
  const middle = midpointOf(side);
  return [step(middle, LEFT[side.direction], 0.5), step(middle, RIGHT[side.direction], 0.5)];
}

const KEY_SPAN = 16_384;

/** A small integer for a square or a grid corner, to index maps and sets by. */
export function squareKey(point: Point): number {
  return point.y * KEY_SPAN + point.x;
}

/** The same for one side of a square. */
export function sideKey(side: SquareSide): number {
  return 4 * squareKey(side) + DIRECTIONS.indexOf(side.direction);
}

/** For a square with no negative coordinate. */
export function squareWithKey(key: number): Point {
  return { x: key % KEY_SPAN, y: Math.floor(key / KEY_SPAN) };
}

/** What a step to the right of `direction` adds to a key. */
export function keyAcross(direction: Direction): number {
  return dx(direction) * KEY_SPAN - dy(direction);
}

export function boundsOf(squares: Iterable<Point>, margin = 0): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of squares) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  const extra = 1 + 2 * margin;
  return { x: left - margin, y: top - margin, width: right - left + extra, height: bottom - top + extra };
}
