/** Stands a room's creatures around its middle, with its note among them. */

import { required } from '../../../core/errors';
import { times } from '../../../core/math';
import type { MapRoom } from '../../../rules/maps/floor-plan';
import { centerOf, centroidOf, distance, squareKey, type Point } from '../../../rules/maps/grid';
import { CELLS_PER_SQUARE, type OpenFloor } from './open-floor';

/** A token's top left corner and its side. */
export interface Stand extends Point {
  readonly size: number;
}

/** In squares. */
export interface Placement {
  /** The center of the room's note. */
  readonly note: Point;
  /** One for each creature. */
  readonly stands: readonly Stand[];
  /** They outnumber the floor, and some stand on others. */
  readonly isCrowded: boolean;
}

/** Tried in turn: with elbow room, shoulder to shoulder, and then with the large made smaller. Both are in cells. */
const FORMATIONS = [
  { gap: 1, largest: Infinity },
  { gap: 0, largest: Infinity },
  { gap: 0, largest: 2 },
  { gap: 0, largest: 1 },
];

function keysUnder({ x, y, size }: Stand, margin = 0): number[] {
  const side = size + 2 * margin;
  return times(side * side, (index) =>
    squareKey({ x: x - margin + (index % side), y: y - margin + Math.floor(index / side) }),
  );
}

function nearestFirst(cells: readonly Point[], middle: Point, size: number): Stand[] {
  const corner = { x: middle.x - size / 2, y: middle.y - size / 2 };
  return cells.map((cell) => ({ ...cell, size })).sort((a, b) => distance(a, corner) - distance(b, corner));
}

/** The largest go first. Nothing if they do not all fit. */
function formed(cells: readonly Point[], middle: Point, sizes: readonly number[], gap: number): Stand[] | undefined {
  const free = new Set(cells.map(squareKey));
  const stands: Stand[] = [];
  for (const size of [...new Set(sizes)].sort((a, b) => b - a)) {
    const waiting = sizes.flatMap((each, index) => (each === size ? index : [])).reverse();
    for (const stand of nearestFirst(cells, middle, size)) {
      if (waiting.length === 0) break;
      if (!keysUnder(stand).every((key) => free.has(key))) continue;
      for (const key of keysUnder(stand, gap)) free.delete(key);
      stands[required(waiting.pop(), 'creature')] = stand;
    }
    if (waiting.length > 0) return undefined;
  }
  return stands;
}

function inSquares({ x, y }: Point): Point {
  return { x: x / CELLS_PER_SQUARE, y: y / CELLS_PER_SQUARE };
}

/** `sizes` are the sides of the creatures' tokens, in squares. */
export function placeInRoom(floor: OpenFloor, room: MapRoom, sizes: readonly number[]): Placement {
  const centroid = centroidOf(room.squares);
  const middle = { x: centroid.x * CELLS_PER_SQUARE, y: centroid.y * CELLS_PER_SQUARE };
  const cells = nearestFirst(floor.cellsIn(room), middle, 1);
  let stands: Stand[] | undefined;
  for (const { gap, largest } of FORMATIONS) {
    const sides = sizes.map((size) => Math.min(size * CELLS_PER_SQUARE, largest));
    stands ??= formed(cells, middle, sides, gap);
  }
  stands ??= sizes.map((_, index) => required(cells[index % cells.length], 'cell'));
  const covered = new Set(stands.flatMap((stand) => keysUnder(stand)));
  const note = cells.find((cell) => !covered.has(squareKey(cell))) ?? required(cells[0], 'cell');
  return {
    note: inSquares(centerOf(note)),
    stands: stands.map((stand) => ({ ...inSquares(stand), size: stand.size / CELLS_PER_SQUARE })),
    isCrowded: sizes.length > cells.length,
  };
}
