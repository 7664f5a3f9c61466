/** Stairs take one square in the file and two in a state, where they must also open on a room and touch nothing else. */
import { badInput, limitExceeded } from '../../core/errors';
import { spend, WORK } from '../../core/work';
import { flightOf } from '../../rules/maps/floor-map';
import {
  centroidOf,
  centerOf,
  DIRECTIONS,
  distance,
  facing,
  OPPOSITE,
  sideOf,
  squareKey,
  step,
} from '../../rules/maps/grid';
import type { Point, SquareSide } from '../../rules/maps/grid';
import type { StairsState } from '../../rules/maps/state';
import { STAIRS_DOWN, WAY_IN } from './door-types';
import { sidesOf } from './doors';
import type { Draft, DraftRoom } from './draft';
import type { FileDoor } from './file';
import { around, placeOf } from './squares';

const MOST_FLIGHTS = 100;
/** More than any distance on a map, so that a flight changes rooms only when its own has no free wall. */
const OTHER_ROOM = 100_000;
const NAMES = { ENTRANCE: 'The way in', DOWN: 'The way down' };

/** A flight that the file asks for. */
export interface Wanted {
  readonly kind: keyof typeof NAMES;
  readonly square: Point;
  /** The side of the floor's square that it opens on, if it is at the end of the floor. */
  readonly wall?: SquareSide | undefined;
  readonly room?: DraftRoom | undefined;
}

/** The generator starts from its main entrance, at (0, 0). */
function rank({ x, y, type }: FileDoor): number {
  return type === STAIRS_DOWN ? 2 : Number(x !== 0 || y !== 0);
}

function takeFlight(draft: Draft, door: FileDoor): Wanted | undefined {
  const kind = door.type === WAY_IN ? 'ENTRANCE' : 'DOWN';
  const ways = draft.waysFrom(door);
  if (draft.isPassage(door) && ways.length <= 1) {
    draft.passages.delete(squareKey(door));
    const wall = ways.map((way) => sideOf(step(door, way), OPPOSITE[way]))[0];
    return { kind, square: door, wall, room: wall && draft.roomFor(wall) };
  }
  if (kind === 'DOWN' && draft.isPassage(door)) {
    draft.warnings.push(
      `The stairs at ${placeOf(door)} have floor on both sides, so they are steps within this floor.`,
    );
    return undefined;
  }
  const ahead = sidesOf(draft, door).at(-1);
  return { kind, square: door, room: draft.roomAt(door) ?? (ahead && draft.roomFor(step(door, ahead))) };
}

/** Takes the squares of stairs out of the floor. Those that join two parts of it stay, as steps. */
export function takeStairs(draft: Draft, doors: readonly FileDoor[]): Wanted[] {
  const flights = doors.filter(({ type }) => type === WAY_IN || type === STAIRS_DOWN);
  if (flights.length >= MOST_FLIGHTS) {
    throw limitExceeded(`The map has ${flights.length} ways in and down, and the limit is ${MOST_FLIGHTS - 1}.`);
  }
  return flights.sort((a, b) => rank(a) - rank(b)).flatMap((door) => takeFlight(draft, door) ?? []);
}

function flightAt(kind: Wanted['kind'], wall: SquareSide): StairsState {
  const { direction } = wall;
  return kind === 'DOWN'
    ? { kind, ...step(wall, direction), direction }
    : { kind, ...step(wall, direction, 2), direction: OPPOSITE[direction] };
}

interface Wall {
  readonly wall: SquareSide;
  readonly center: Point;
  readonly room: DraftRoom;
}

class Stairwells {
  private readonly taken = new Set<number>();
  private walls: Wall[] | undefined;

  constructor(private readonly draft: Draft) {}

  /** What lies around the far square takes in the near one and both its sides. */
  fits(wall: SquareSide): boolean {
    const isRock = (square: Point): boolean => !this.draft.isFloor(square) && !this.taken.has(squareKey(square));
    return this.draft.roomAt(wall) !== undefined && around(step(wall, wall.direction, 2)).every(isRock);
  }

  dig(kind: Wanted['kind'], wall: SquareSide): StairsState {
    const flight = flightAt(kind, wall);
    for (const square of flightOf(flight)) this.taken.add(squareKey(square));
    return flight;
  }

  nearest(place: Point, own: DraftRoom | undefined): SquareSide | undefined {
    this.walls ??= this.draft.rooms.flatMap((room) => this.wallsOf(room));
    spend(this.walls.length * WORK.mapWall);
    let best: SquareSide | undefined;
    let least = Infinity;
    for (const { wall, center, room } of this.walls) {
      const far = distance(center, place) + (room === own ? 0 : OTHER_ROOM);
      if (far < least && this.fits(wall)) [best, least] = [wall, far];
    }
    return best;
  }

  private wallsOf(room: DraftRoom): Wall[] {
    spend(room.squares.length * WORK.mapSquare);
    return room.squares
      .flatMap((square) => DIRECTIONS.map((direction) => sideOf(square, direction)))
      .filter((wall) => !this.draft.isFloor(facing(wall)) && this.fits(wall))
      .map((wall) => ({ wall, center: centerOf(wall), room }));
  }
}

function addEntrance(draft: Draft, stairwells: Stairwells): StairsState {
  const [first] = draft.rooms;
  if (first === undefined) throw badInput('The map has no room: each of its rects is the square of a door.');
  const wall = stairwells.nearest(centroidOf(first.squares), first);
  if (wall === undefined) {
    throw badInput('No room of the map has a wall with rock behind it for the entrance, which needs 3 by 3 squares.');
  }
  draft.warnings.push(`The file has no way in, so stairs were added at ${placeOf(step(wall, wall.direction))}.`);
  return stairwells.dig('ENTRANCE', wall);
}

function moveFlight(draft: Draft, stairwells: Stairwells, { kind, square, room }: Wanted): StairsState | undefined {
  const wall = stairwells.nearest(centerOf(square), room);
  const outcome = wall === undefined ? 'is left out' : `was moved to ${placeOf(step(wall, wall.direction))}`;
  draft.warnings.push(`${NAMES[kind]} at ${placeOf(square)} has no space for two squares of stairs, and ${outcome}.`);
  return wall && stairwells.dig(kind, wall);
}

/** Flights that fit where they are go first, so that none is pushed aside by one that had to move. */
export function digStairs(draft: Draft, wanted: readonly Wanted[]): void {
  const stairwells = new Stairwells(draft);
  const inPlace = wanted.map(({ kind, wall }) =>
    wall && stairwells.fits(wall) ? stairwells.dig(kind, wall) : undefined,
  );
  const flights = wanted.flatMap((each, index) => inPlace[index] ?? moveFlight(draft, stairwells, each) ?? []);
  if (!flights.some(({ kind }) => kind === 'ENTRANCE')) flights.unshift(addEntrance(draft, stairwells));
  draft.stairs.push(...flights);
}
