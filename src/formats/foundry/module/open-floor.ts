/** Where in a room a token can stand. The floor is cut into cells of five feet, four to a square. */

import { spend, WORK } from '../../../core/work';
import type { Feature, FeatureKind, FloorPlan, MapRoom } from '../../../rules/maps/floor-plan';
import { centerOf, distance, squareKey, type Point } from '../../../rules/maps/grid';
import { tabletopSight } from '../../../rules/maps/sight';
import { wallsOf } from '../../../rules/maps/walls';

export const CELLS_PER_SQUARE = 2;
/** In cells. A token is round, so a wall may come this far into its cell. */
const LEEWAY = 0.13;
const STEPS_PER_CELL = 8;

/** How far each is drawn from its center, in squares. */
const REACH: Readonly<Record<FeatureKind, number>> = {
  PILLAR: 0.23,
  PROP: 0.1,
  TOMB: 0.35,
  ALTAR: 0.45,
  BARREL: 0.4,
  BOULDER: 0.45,
};

function inCells({ x, y }: Point): Point {
  return { x: x * CELLS_PER_SQUARE, y: y * CELLS_PER_SQUARE };
}

function cellsOf(square: Point): Point[] {
  const { x, y } = inCells(square);
  return [0, 1].flatMap((down) => [0, 1].map((across) => ({ x: x + across, y: y + down })));
}

function cellsUnder(feature: Feature): Point[] {
  const center = inCells(feature);
  const around = [-1, 0, 1].flatMap((down) =>
    [-1, 0, 1].map((across) => ({ x: Math.floor(center.x) + across, y: Math.floor(center.y) + down })),
  );
  return around.filter((cell) => distance(centerOf(cell), center) < REACH[feature.kind] * CELLS_PER_SQUARE + 0.5);
}

/** Rough, round and beveled walls cut into their rooms' squares, so this goes by the walls as they are drawn. */
export class OpenFloor {
  /** For each row of cells, where walls cross its middle. */
  private readonly crossings = new Map<number, number[]>();
  private readonly walled = new Set<number>();

  constructor(plan: FloorPlan) {
    for (const ring of wallsOf(tabletopSight(plan))) {
      ring.forEach((point, index) => this.addWall(inCells(ring.at(index - 1) ?? point), inCells(point)));
    }
  }

  /** The cells that are clear of walls and scenery. A room that has none gives the best that it has. */
  cellsIn({ squares, features }: MapRoom): Point[] {
    const all = squares.flatMap(cellsOf);
    const inside = all.filter((cell) => this.isInside(cell));
    const furnished = new Set(features.flatMap(cellsUnder).map(squareKey));
    const unwalled = inside.filter((cell) => !this.walled.has(squareKey(cell)));
    const clear = unwalled.filter((cell) => !furnished.has(squareKey(cell)));
    return [clear, unwalled, inside].find((cells) => cells.length > 0) ?? all;
  }

  private isInside({ x, y }: Point): boolean {
    const crossings = this.crossings.get(y) ?? [];
    spend(crossings.length * WORK.square);
    return crossings.filter((at) => at < x + 0.5).length % 2 === 1;
  }

  private addWall(from: Point, to: Point): void {
    for (let row = Math.round(Math.min(from.y, to.y)); row < Math.round(Math.max(from.y, to.y)); row++) {
      const crossings = this.crossings.get(row) ?? [];
      crossings.push(from.x + ((to.x - from.x) * (row + 0.5 - from.y)) / (to.y - from.y));
      this.crossings.set(row, crossings);
    }
    const steps = Math.ceil(distance(from, to) * STEPS_PER_CELL);
    for (let step = 0; step < steps; step++) {
      const point = { x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps };
      const cell = { x: Math.floor(point.x), y: Math.floor(point.y) };
      const depth = 0.5 - Math.max(Math.abs(point.x - cell.x - 0.5), Math.abs(point.y - cell.y - 0.5));
      if (depth > LEEWAY) this.walled.add(squareKey(cell));
    }
  }
}
