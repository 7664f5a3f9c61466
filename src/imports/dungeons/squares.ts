import { times } from '../../core/math';
import { DIRECTIONS, squareKey, step, type Point } from '../../rules/maps/grid';
import type { Rect } from './file';

export function squaresOf({ x, y, w, h }: Rect): Point[] {
  return times(w * h, (index) => ({ x: x + (index % w), y: y + Math.floor(index / w) }));
}

export function squareAt({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}

export function beside(square: Point): Point[] {
  return DIRECTIONS.map((direction) => step(square, direction));
}

const AROUND = squaresOf({ x: -1, y: -1, w: 3, h: 3 });

/** The square itself and the eight around it. */
export function around({ x, y }: Point): Point[] {
  return AROUND.map((offset) => ({ x: x + offset.x, y: y + offset.y }));
}

/** All that can be walked to from `start` over the squares that `holds` accepts. */
export function spreadFrom(start: Point, holds: (square: Point) => boolean): Point[] {
  const found = new Map([[squareKey(start), start]]);
  for (const square of found.values()) {
    for (const next of beside(square)) if (!found.has(squareKey(next)) && holds(next)) found.set(squareKey(next), next);
  }
  return [...found.values()];
}

/** The squares in groups that touch, in the order in which each group's first square is given. */
export function patchesOf(squares: Iterable<Point>): Point[][] {
  const left = new Map(Array.from(squares, (square) => [squareKey(square), square]));
  const patches: Point[][] = [];
  for (const start of left.values()) {
    const patch = spreadFrom(start, (square) => left.has(squareKey(square)));
    for (const square of patch) left.delete(squareKey(square));
    patches.push(patch);
  }
  return patches;
}

/** As the file gives it, for a warning. */
export function placeOf({ x, y }: Point): string {
  return `(${x}, ${y})`;
}
