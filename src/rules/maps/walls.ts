import { scatter } from './chance';
import { flightOf } from './floor-map';
import {
  DIRECTIONS,
  distance,
  endsOf,
  LEFT,
  RIGHT,
  sideKey,
  sideOf,
  squareKey,
  step,
  type Point,
  type SquareSide,
} from './grid';
import { chamfer, isInCircle, isInOctagon } from './shapes';
import type { SeenRoom, Sight } from './sight';

/** How far a wall strays from the grid, in squares. A square of rock parts any two spaces, so they never touch. */
const ROUGHNESS = { DRESSED: 0, HEWN: 0.06, NATURAL: 0.2 } as const;
/** Half a side. Foundry's importer thins out sides shorter than 0.3, which would flatten a slimmer pillar. */
const PILLAR_RADIUS = 0.16;
type Finish = keyof typeof ROUGHNESS;

interface Surface {
  readonly finish: Finish;
  /** Only where its walls leave the grid, as a circle or an octagon. */
  readonly room?: SeenRoom | undefined;
}

/** One side of an open square that faces rock. The floor is on its right. */
interface WallEdge {
  readonly side: SquareSide;
  readonly from: Point;
  readonly to: Point;
  readonly surface: Surface;
}

/** A written room may be called round or eight-sided whatever its squares. It is drawn so if they fill that figure. */
function fillsFigure({ shape, x, y, width, height, squares }: SeenRoom): boolean {
  if (Math.min(width, height) < 3 || (shape === 'ROUND' ? width !== height : shape !== 'OCTAGON')) return false;
  const own = new Set(squares.map(squareKey));
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      // Authors differ on the squares at a circle's rim, so those may be missing.
      const isInside =
        shape === 'ROUND' ? isInCircle(column, row, width, 0.5) : isInOctagon(column, row, width, height);
      if (isInside && !own.has(squareKey({ x: x + column, y: y + row }))) return false;
    }
  }
  return true;
}

function surfacesOf({ setting, rooms, passages, stairs }: Sight): Map<number, [Point, Surface]> {
  const finish = setting === 'CAVE' ? 'NATURAL' : setting === 'MINE' ? 'HEWN' : 'DRESSED';
  const surfaces = new Map<number, [Point, Surface]>();
  const cover = (squares: readonly Point[], surface: Surface): void => {
    for (const square of squares) surfaces.set(squareKey(square), [square, surface]);
  };
  for (const room of rooms) {
    cover(room.squares, {
      finish: room.shape === 'CAVERN' ? 'NATURAL' : finish,
      room: fillsFigure(room) ? room : undefined,
    });
  }
  cover(passages, { finish });
  cover(stairs.flatMap(flightOf), { finish: 'DRESSED' });
  return surfaces;
}

/** The wall that goes on from this one. It turns inward first, which keeps apart two squares that meet at a corner. */
function nextWall(wall: SquareSide, isOpen: (square: Point) => boolean): SquareSide {
  const along = RIGHT[wall.direction];
  const ahead = step(wall, along);
  if (!isOpen(ahead)) return sideOf(wall, along);
  const around = step(ahead, wall.direction);
  return isOpen(around) ? sideOf(around, LEFT[wall.direction]) : sideOf(ahead, wall.direction);
}

/** The boundary of the open squares, as closed rings. */
function ringsOf(sight: Sight): WallEdge[][] {
  const surfaces = surfacesOf(sight);
  const isOpen = (square: Point): boolean => surfaces.has(squareKey(square));
  const edges = new Map<number, WallEdge>();
  for (const [square, surface] of surfaces.values()) {
    for (const direction of DIRECTIONS) {
      if (isOpen(step(square, direction))) continue;
      const side = sideOf(square, direction);
      const [from, to] = endsOf(side);
      edges.set(sideKey(side), { side, from, to, surface });
    }
  }
  const rings: WallEdge[][] = [];
  for (const first of edges.values()) {
    const ring: WallEdge[] = [];
    for (let edge: WallEdge | undefined = first; edge; edge = edges.get(sideKey(nextWall(edge.side, isOpen)))) {
      edges.delete(sideKey(edge.side));
      ring.push(edge);
    }
    rings.push(ring);
  }
  return rings;
}

function between(a: Point, b: Point, share = 0.5): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** Nudges a point by an amount that depends only on the place `at`, which is on the half-square grid. */
function roughened(point: Point, at: Point, origin: Point, amount: number): Point {
  const place = 2 * squareKey({ x: 2 * (at.x - origin.x), y: 2 * (at.y - origin.y) });
  return { x: point.x + (2 * scatter(place) - 1) * amount, y: point.y + (2 * scatter(place + 1) - 1) * amount };
}

/** The circle runs through the jambs of a doorway on its axis. */
function ontoCircle(point: Point, room: SeenRoom): Point {
  const center = { x: room.x + room.width / 2, y: room.y + room.height / 2 };
  const radius = distance({ x: 0, y: 0 }, { x: room.width / 2, y: 0.5 });
  return between(center, point, radius / distance(center, point));
}

/** How far a point lies inside the line that cuts off the nearest corner of an octagon. */
function pastBevel({ x, y }: Point, room: SeenRoom): number {
  const fromCorner = Math.min(x - room.x, room.x + room.width - x) + Math.min(y - room.y, room.y + room.height - y);
  return fromCorner - chamfer(room.width, room.height);
}

/** Where the corner between two edges is drawn, if it is drawn at all. */
function cornerOf(before: WallEdge, edge: WallEdge, origin: Point): Point | null {
  const { from, to, surface } = edge;
  if (surface.finish === 'NATURAL' && before.surface.finish === 'NATURAL') {
    return roughened(between(from, between(before.from, to), 0.42), from, origin, ROUGHNESS.NATURAL);
  }
  if (surface !== before.surface) return from;
  if (surface.finish === 'HEWN') return roughened(from, from, origin, ROUGHNESS.HEWN);
  if (surface.room?.shape === 'ROUND') return ontoCircle(from, surface.room);
  if (surface.room?.shape === 'OCTAGON') return pastBevel(from, surface.room) === 0 ? from : null;
  return before.from.x === to.x || before.from.y === to.y ? null : from;
}

/** The points that a curved or rough wall needs between two corners. */
function bendsOf({ from, to, surface }: WallEdge, start: Point, end: Point, origin: Point): Point[] {
  const { finish, room } = surface;
  if (room?.shape === 'ROUND') return [ontoCircle(between(start, end), room)];
  if (finish === 'DRESSED') return [];
  return [roughened(between(start, end), between(from, to), origin, Math.min(ROUGHNESS[finish], 0.09))];
}

/** The grid corners that doors hang on. */
function jambsOf({ doors, falseWalls }: Sight): Set<number> {
  return new Set([...doors, ...falseWalls].flatMap(endsOf).map(squareKey));
}

function rounded({ x, y }: Point): Point {
  return { x: Math.round(x * 100) / 100, y: Math.round(y * 100) / 100 };
}

/**
 * The walls between floor and rock, as closed rings in grid units, with a point at every jamb. They are traced from
 * what is in sight, so that a hidden door leaves no mark in them.
 */
export function wallsOf(sight: Sight): Point[][] {
  const jambs = jambsOf(sight);
  return ringsOf(sight).map((ring) => {
    const corners = ring.map((edge, index) =>
      jambs.has(squareKey(edge.from)) ? edge.from : cornerOf(ring.at(index - 1) ?? edge, edge, sight.origin),
    );
    return ring
      .flatMap((edge, index) => {
        const [start, end] = [corners[index], corners[(index + 1) % ring.length]];
        if (!start) return [];
        return end ? [start, ...bendsOf(edge, start, end, sight.origin)] : [start];
      })
      .map(rounded);
  });
}

/** The rings as open lines that stop at every jamb, for a tabletop to hang its doors between. */
export function wallLines(sight: Sight): Point[][] {
  const jambs = jambsOf(sight);
  const isJamb = (point: Point): boolean =>
    Number.isInteger(point.x) && Number.isInteger(point.y) && jambs.has(squareKey(point));
  return wallsOf(sight).flatMap((ring) => {
    const start = Math.max(0, ring.findIndex(isJamb));
    const points = [...ring.slice(start), ...ring.slice(0, start + 1)];
    const stops = points.flatMap((point, index) =>
      index === 0 || index === ring.length || isJamb(point) ? [index] : [],
    );
    return stops.slice(1).map((stop, index) => points.slice(stops[index], stop + 1));
  });
}

/** A closed square for each pillar. */
export function pillarsOf({ rooms }: Sight): Point[][] {
  return rooms
    .flatMap(({ features }) => features.filter(({ kind }) => kind === 'PILLAR'))
    .map((pillar) =>
      [...DIRECTIONS, DIRECTIONS[0]].map((direction) =>
        rounded(step(step(pillar, direction, PILLAR_RADIUS), RIGHT[direction], PILLAR_RADIUS)),
      ),
    );
}
