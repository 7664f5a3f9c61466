import type { Chance } from './chance';
import type { Feature, RoomShape } from './floor-plan';
import {
  boundsOf,
  centerOf,
  DIRECTIONS,
  squareKey,
  LEFT,
  moved,
  movedSquares,
  RIGHT,
  sideOf,
  step,
  type Box,
  type Point,
  type SquareSide,
} from './grid';
import { SKETCHES, type Sketch } from './shapes';
import type { Style } from './styles';

/** A room's form, before and after it is given a place. */
export interface Chamber extends Box {
  readonly shape: RoomShape;
  readonly squares: readonly Point[];
  readonly features: readonly Feature[];
  /** Where a corridor may join. All are on the bounding box, so that a corridor never grazes the room. */
  readonly doorways: readonly SquareSide[];
}

/** These are entered on their axes only. */
const FORMAL: readonly RoomShape[] = ['ROUND', 'OCTAGON', 'CROSS'];
const CLUTTERED_ROOMS = 0.55;

function quarterTurned({ squares, features = [] }: Sketch): Sketch {
  return {
    squares: squares.map(({ x, y }) => ({ x: -y - 1, y: x })),
    features: features.map(({ kind, x, y, direction }) => ({ kind, x: -y, y: x, direction: RIGHT[direction] })),
  };
}

function doorwaysOf(squares: readonly Point[], box: Box, shape: RoomShape): SquareSide[] {
  const outermost = {
    NORTH: squares.filter(({ y }) => y === box.y),
    EAST: squares.filter(({ x }) => x === box.x + box.width - 1),
    SOUTH: squares.filter(({ y }) => y === box.y + box.height - 1),
    WEST: squares.filter(({ x }) => x === box.x),
  };
  return DIRECTIONS.flatMap((direction) => {
    const wall = outermost[direction].sort((a, b) => a.x + a.y - b.x - b.y);
    const skipped = FORMAL.includes(shape) ? Math.floor((wall.length - 1) / 2) : Number(wall.length > 3);
    return wall.slice(skipped, wall.length - skipped).map((square) => sideOf(square, direction));
  });
}

/** A few things that stand against the walls. */
function clutter(squares: readonly Point[], style: Style, chance: Chance): Feature[] {
  const kind = style.clutter;
  if (kind === null || squares.length < 9 || !chance.happens(CLUTTERED_ROOMS)) return [];
  const inside = new Set(squares.map(squareKey));
  const direction = chance.pick(DIRECTIONS);
  const isRock = (square: Point): boolean => !inside.has(squareKey(square));
  const flanked = (square: Point): boolean => !isRock(step(square, LEFT[direction]));
  const spots = squares.filter((square) => isRock(step(square, direction)) && flanked(square));
  return spots.filter(() => chance.happens(0.7)).map((square) => ({ kind, ...centerOf(square), direction }));
}

export function shapeChamber(leastArea: number, style: Style, chance: Chance): Chamber {
  const shape = chance.pick(style.shapes);
  let area = Math.max(leastArea, chance.pick(style.areas));
  let sketch = SKETCHES[shape](area, chance);
  while (sketch.squares.length < leastArea) {
    area = Math.ceil(area * 1.1);
    sketch = SKETCHES[shape](area, chance);
  }
  for (let turns = chance.between(0, 3); turns > 0; turns--) sketch = quarterTurned(sketch);
  const { squares, features = [] } = sketch;
  const box = boundsOf(squares);
  const bare = features.length === 0 && !FORMAL.includes(shape);
  return {
    ...box,
    shape,
    squares,
    features: bare ? clutter(squares, style, chance) : features,
    doorways: doorwaysOf(squares, box, shape),
  };
}

export function movedChamber(chamber: Chamber, by: Point): Chamber {
  return {
    ...moved(chamber, by),
    squares: movedSquares(chamber.squares, by),
    features: chamber.features.map((feature) => moved(feature, by)),
    doorways: chamber.doorways.map(({ x, y, direction }) => ({ x: x + by.x, y: y + by.y, direction })),
  };
}
