import { times } from '../../core/math';
import type { Chance } from './chance';
import type { Feature, FeatureKind, RoomShape } from './floor-plan';
import { distance, squareKey, type Point } from './grid';

/** A room's squares and scenery, lying east to west, anywhere on the grid. */
export interface Sketch {
  readonly squares: readonly Point[];
  readonly features?: readonly Feature[];
}

function squaresWhere(width: number, height: number, holds: (x: number, y: number) => boolean = () => true): Point[] {
  const all = times(width * height, (index) => ({ x: index % width, y: Math.floor(index / width) }));
  return all.filter(({ x, y }) => holds(x, y));
}

function odd(value: number, least: number): number {
  return Math.max(least, 2 * Math.floor(value / 2) + 1);
}

function feature(kind: FeatureKind, x: number, y: number): Feature {
  return { kind, x, y, direction: 'NORTH' };
}

/** Rows of supports, on every other grid line. */
function colonnade(kind: FeatureKind, width: number, rows: readonly number[]): Feature[] {
  return times(Math.floor(width / 2), (index) => rows.map((y) => feature(kind, 2 * index + 1, y))).flat();
}

function sides(area: number, chance: Chance, least: number): { width: number; height: number } {
  const height = Math.max(least, Math.round(Math.sqrt(area / (1 + chance.fraction()))));
  return { width: Math.max(least, Math.round(area / height)), height };
}

function rectangle(area: number, chance: Chance): Sketch {
  const { width, height } = sides(area, chance, 2);
  return { squares: squaresWhere(width, height) };
}

function lShaped(area: number, chance: Chance): Sketch {
  const { width, height } = sides(area * 1.3, chance, 4);
  return { squares: squaresWhere(width, height, (x, y) => x < width / 2 || y < height / 2) };
}

function cross(area: number, chance: Chance): Sketch {
  const beam = odd(Math.sqrt(area / 5), 3);
  const arm = Math.max(1, Math.round((area - beam * beam) / (4 * beam)));
  const height = beam + 2 * arm;
  const width = height + chance.between(0, 2);
  const inBeam = (value: number): boolean => value >= arm && value < arm + beam;
  return {
    squares: squaresWhere(width, height, (x, y) => inBeam(x) || inBeam(y)),
    features: [{ ...feature('ALTAR', 0.7, height / 2), direction: 'EAST' }],
  };
}

/** Whether a square of a box lies in the circle that fills the box, by at least `margin`. */
export function isInCircle(x: number, y: number, span: number, margin = 0): boolean {
  const middle = (span - 1) / 2;
  return distance({ x, y }, { x: middle, y: middle }) < span / 2 - margin;
}

function round(area: number): Sketch {
  const span = odd(Math.sqrt(area * 1.3), 3);
  const offset = Math.round(span / 4.5);
  const pillars = [-offset, offset].flatMap((x) =>
    [-offset, offset].map((y) => feature('PILLAR', span / 2 + x * 0.8, span / 2 + y * 0.8)),
  );
  return {
    squares: squaresWhere(span, span, (x, y) => isInCircle(x, y, span)),
    features: span > 5 ? pillars : [],
  };
}

/** How many squares each corner of an octagon is cut back. */
export function chamfer(width: number, height: number): number {
  return Math.max(1, Math.floor(Math.min(width, height) / 3));
}

export function isInOctagon(x: number, y: number, width: number, height: number): boolean {
  return Math.min(x, width - 1 - x) + Math.min(y, height - 1 - y) >= chamfer(width, height) - 1;
}

function octagon(area: number, chance: Chance): Sketch {
  const height = odd(Math.sqrt(area), 3);
  const width = height + chance.pick([0, 0, 2]);
  return { squares: squaresWhere(width, height, (x, y) => isInOctagon(x, y, width, height)) };
}

function pillaredHall(area: number): Sketch {
  const height = Math.max(3, Math.round(Math.sqrt(area / 1.6)));
  const width = 2 * Math.max(3, Math.round(area / height / 2));
  return {
    squares: squaresWhere(width, height),
    features: colonnade('PILLAR', width, height > 3 ? [1, height - 1] : [0.7, 2.3]),
  };
}

function nichedHall(area: number): Sketch {
  const height = 2 + Math.max(2, Math.round(Math.sqrt(area / 3)));
  const width = odd(area / (height - 1.5), 5);
  const inNiche = (y: number): boolean => y === 0 || y === height - 1;
  const squares = squaresWhere(width, height, (x, y) => !inNiche(y) || x % 2 === 1);
  return {
    squares,
    features: squares.filter(({ y }) => inNiche(y)).map(({ x, y }) => feature('TOMB', x + 0.5, y + 0.5)),
  };
}

/** A long working, propped with timber, and with a side cut or two where the seam was followed. */
function gallery(area: number, chance: Chance): Sketch {
  const breadth = Math.max(2, Math.round(Math.sqrt(area / 5)));
  const width = 2 * Math.max(3, Math.round(area / breadth / 2));
  const [upper, lower] = times(2, () => chance.between(-2, width - 2));
  const inCut = (x: number, from = 0): boolean => from > 0 && x >= from && x < from + 2;
  const holds = (x: number, y: number): boolean => (y === 0 ? inCut(x, upper) : y <= breadth || inCut(x, lower));
  return {
    squares: squaresWhere(width, breadth + 2, holds),
    features: colonnade('PROP', width, [1.35, breadth + 0.65]),
  };
}

/** Overlapping hollows. Each row is then filled from end to end, so that no rock is left inside. */
function cavern(area: number, chance: Chance): Sketch {
  const hollow = new Map<number, Point>();
  let center: Point = { x: 0, y: 0 };
  while (hollow.size < area) {
    const radius = 1.2 + (chance.fraction() * Math.sqrt(area)) / 3.6;
    const reach = Math.floor(radius);
    for (const { x, y } of squaresWhere(2 * reach + 1, 2 * reach + 1)) {
      const square = { x: center.x + x - reach, y: center.y + y - reach };
      if (distance(square, center) <= radius) hollow.set(squareKey(square), square);
    }
    center = chance.pick([...hollow.values()].slice(-Math.ceil(hollow.size / 2)));
  }
  const rows = new Map<number, readonly [number, number]>();
  for (const { x, y } of hollow.values()) {
    const [from, to] = rows.get(y) ?? [x, x];
    rows.set(y, [Math.min(from, x), Math.max(to, x)]);
  }
  return { squares: [...rows].flatMap(([y, [from, to]]) => times(to - from + 1, (index) => ({ x: from + index, y }))) };
}

/** Each gives a room of roughly `area` squares. */
export const SKETCHES: Readonly<Record<RoomShape, (area: number, chance: Chance) => Sketch>> = {
  RECTANGLE: rectangle,
  L_SHAPED: lShaped,
  CROSS: cross,
  ROUND: round,
  OCTAGON: octagon,
  PILLARED_HALL: pillaredHall,
  NICHED_HALL: nichedHall,
  GALLERY: gallery,
  CAVERN: cavern,
};
