import { required } from '../../core/errors';
import type { Setting } from '../model/edition/maps';
import { flightOf, landingOf } from './floor-map';
import type { Corridor, Door, Exit, FloorPlan, MapRoom, Stairs } from './floor-plan';
import {
  boundsOf,
  DIRECTIONS,
  facing,
  moved,
  OPPOSITE,
  sideKey,
  sideOf,
  squareKey,
  step,
  type Point,
  type SquareSide,
} from './grid';
import { MARGIN } from './layout';

export interface SeenRoom extends Omit<MapRoom, 'number' | 'exits'> {
  /** For the referee alone. */
  readonly mark?: { readonly number: number; readonly trapped: boolean };
}

type SeenDoor = Omit<Door, 'room' | 'id'>;

/** What one picture shows. A renderer draws all of it and knows nothing more. */
export interface Sight {
  readonly setting: Setting;
  /** The stairs that the floor is entered by. Rough walls are measured from here, to look the same in every view. */
  readonly origin: Point;
  readonly width: number;
  readonly height: number;
  readonly rooms: readonly SeenRoom[];
  /** The squares of corridors. */
  readonly passages: readonly Point[];
  readonly doors: readonly SeenDoor[];
  /** Secret doors with floor on both sides, which pass for wall. */
  readonly falseWalls: readonly SquareSide[];
  readonly stairs: readonly Omit<Stairs, 'room'>[];
  /** Where a corridor goes on, unexplored. */
  readonly unexplored: readonly SquareSide[];
  /** The square that a game's party stands on. */
  readonly party?: Point | undefined;
}

export function openSquares({ rooms, passages, stairs }: Pick<Sight, 'rooms' | 'passages' | 'stairs'>): Point[] {
  return [...rooms.flatMap((room) => room.squares), ...passages, ...stairs.flatMap(flightOf)];
}

function originOf(floor: FloorPlan): Point {
  const { x, y } = floor.stairs[0] ?? required(floor.rooms[0], 'room');
  return { x, y };
}

function wholeFloor(floor: FloorPlan): Sight {
  return {
    ...floor,
    origin: originOf(floor),
    passages: floor.corridors.flatMap(({ squares }) => squares),
    falseWalls: [],
    unexplored: [],
  };
}

/** Whether a door is stuck, locked or one-way does not show until it is tried. */
function atAGlance({ x, y, direction, kind }: SeenDoor): SeenDoor {
  return { x, y, direction, kind: kind === 'OPEN' || kind === 'SECRET' ? kind : 'CLOSED', opensToward: null };
}

/** The whole floor as it looks to those who walk it, for a tabletop whose own fog hides what they have not reached. */
export function tabletopSight(floor: FloorPlan): Sight {
  const falseWalls = floor.doors.filter(({ kind }) => kind === 'SECRET');
  const doors = floor.doors.filter(({ kind }) => kind !== 'SECRET').map(atAGlance);
  return { ...wholeFloor(floor), doors, falseWalls };
}

/** The stairs that no secret door hides. If one hides every way in, those are shown, since the party came by one. */
function unhiddenStairs({ stairs, doors }: FloorPlan): Stairs[] {
  const secrets = new Set(doors.filter(({ kind }) => kind === 'SECRET').map(sideKey));
  const isPlain = (flight: Stairs): boolean =>
    !secrets.has(
      sideKey(sideOf(landingOf(flight), flight.kind === 'DOWN' ? flight.direction : OPPOSITE[flight.direction])),
    );
  const hasPlainWayIn = stairs.some((flight) => isWayIn(flight) && isPlain(flight));
  return stairs.filter((flight) => isPlain(flight) || (isWayIn(flight) && !hasPlainWayIn));
}

function isWayIn({ kind }: Stairs): boolean {
  return kind !== 'DOWN';
}

/** The rooms that can be reached from a way in without finding a secret door. With no way in, from room 1. */
function unhiddenRooms(floor: FloorPlan): Set<number> {
  const landings = unhiddenStairs(floor)
    .filter(isWayIn)
    .map(({ room }) => room);
  const reached = new Set(landings.length > 0 ? landings : [1]);
  for (const number of reached) {
    const { exits } = required(floor.rooms[number - 1], 'room');
    for (const exit of exits) if (exit.door !== 'SECRET') for (const next of exit.leadsTo) reached.add(next);
  }
  return reached;
}

/** What is left of a corridor when every branch that leads to none of `ends` is cut back. */
function walked({ squares }: Corridor, ends: ReadonlySet<number>): Point[] {
  const kept = new Set(squares.map(squareKey));
  const keptBeside = (square: Point): Point[] =>
    DIRECTIONS.map((way) => step(square, way)).filter((next) => kept.has(squareKey(next)));
  const waiting = [...squares];
  for (const square of waiting) {
    const beside = keptBeside(square);
    const isOnTheWay = beside.length + Number(ends.has(squareKey(square))) > 1;
    if (!isOnTheWay && kept.delete(squareKey(square))) waiting.push(...beside);
  }
  return squares.filter((square) => kept.has(squareKey(square)));
}

/** The secret doors that lead from one of these rooms to another. */
// ruling: secret-door-revealed
function secretsBetween(rooms: readonly MapRoom[]): Exit[] {
  const numbers = new Set(rooms.map(({ number }) => number));
  return rooms.flatMap(({ number, exits }) =>
    exits.filter(
      ({ door, leadsTo, oneWayFrom }) =>
        door === 'SECRET' && [...leadsTo, ...oneWayFrom].some((other) => other !== number && numbers.has(other)),
    ),
  );
}

/** The corridors between the rooms, and the first square of any other that stands open to them. */
function explored(
  floor: FloorPlan,
  rooms: readonly MapRoom[],
  found: readonly Exit[],
): Pick<Sight, 'passages' | 'unexplored'> {
  const plain = rooms.flatMap((room) => room.exits).filter(({ door, stairs }) => door !== 'SECRET' && stairs === null);
  const exits = [...plain, ...found];
  const ends = new Set<number>();
  const sharedEnds = new Set<number>();
  for (const key of exits.map((exit) => squareKey(facing(exit)))) (ends.has(key) ? sharedEnds : ends).add(key);
  const ways = floor.corridors.flatMap((corridor) => {
    // A corridor of one square has both its ends in that square.
    const [first, second] = corridor.squares;
    if (first === undefined || second !== undefined) return walked(corridor, ends);
    return sharedEnds.has(squareKey(first)) ? [first] : [];
  });
  const onTheWay = new Set(ways.map(squareKey));
  const isUnwalked = new Set(
    floor.corridors.flatMap(({ squares }) => squares.map(squareKey)).filter((key) => !onTheWay.has(key)),
  );
  const openings = [
    ...exits.filter(({ door }) => door === null || door === 'OPEN'),
    ...ways.flatMap((square) => DIRECTIONS.map((direction) => ({ ...square, direction }))),
  ];
  const unexplored = openings
    .map((side) => ({ ...step(side, side.direction), direction: side.direction }))
    .filter((square) => isUnwalked.has(squareKey(square)));
  return { passages: [...ways, ...unexplored], unexplored };
}

function unhidden(floor: FloorPlan, rooms: readonly MapRoom[]): Pick<Sight, 'passages' | 'unexplored'> {
  const exits = rooms.flatMap((room) => room.exits).filter(({ door }) => door !== 'SECRET');
  const ends = new Set(exits.map((exit) => squareKey(facing(exit))));
  const corridors = floor.corridors.filter(({ squares }) => squares.some((square) => ends.has(squareKey(square))));
  return { passages: corridors.flatMap(({ squares }) => squares), unexplored: [] };
}

/** Measured from its own corner, so that the picture's size and margins say nothing of what is left out. */
export function cropped(sight: Omit<Sight, 'width' | 'height'>): Sight {
  const squares = openSquares(sight);
  const { x, y, width, height } = boundsOf(squares.length > 0 ? squares : [sight.origin], MARGIN);
  const shifted = <T extends Point>(points: readonly T[]): T[] => points.map((point) => moved(point, { x: -x, y: -y }));
  return {
    setting: sight.setting,
    origin: moved(sight.origin, { x: -x, y: -y }),
    width,
    height,
    rooms: shifted(sight.rooms).map((room) => ({
      ...room,
      squares: shifted(room.squares),
      features: shifted(room.features),
    })),
    passages: shifted(sight.passages),
    doors: shifted(sight.doors),
    falseWalls: shifted(sight.falseWalls),
    stairs: shifted(sight.stairs),
    unexplored: shifted(sight.unexplored),
    party: sight.party && moved(sight.party, { x: -x, y: -y }),
  };
}

export function refereeSight(floor: FloorPlan, trappedRooms: ReadonlySet<number>, party?: Point): Sight {
  const rooms = floor.rooms.map((room) => ({
    ...room,
    mark: { number: room.number, trapped: trappedRooms.has(room.number) },
  }));
  return cropped({ ...wholeFloor(floor), rooms, party });
}

/** What the players may see: all that is not behind secret doors, or else only the `revealed` rooms. */
export function playerSight(floor: FloorPlan, revealed?: readonly number[]): Sight {
  const shown = revealed === undefined ? unhiddenRooms(floor) : new Set(revealed);
  const rooms = floor.rooms.filter(({ number }) => shown.has(number));
  const found = revealed === undefined ? [] : secretsBetween(rooms);
  const { passages, unexplored } = revealed === undefined ? unhidden(floor, rooms) : explored(floor, rooms, found);
  const stairs = unhiddenStairs(floor).filter(
    (flight) => shown.has(flight.room) || (isWayIn(flight) && shown.size === 0),
  );
  const isPassage = new Set([...passages, ...stairs.flatMap(flightOf)].map(squareKey));
  const doors = floor.doors.filter(({ room }) => shown.has(room));
  const isFound = new Set(found.map(sideKey));
  const isHidden = (door: Door): boolean => door.kind === 'SECRET' && !isFound.has(sideKey(door));
  return cropped({
    setting: floor.setting,
    origin: originOf(floor),
    rooms,
    passages,
    unexplored,
    doors: doors.filter((door) => !isHidden(door)).map(atAGlance),
    falseWalls: doors.filter((door) => isHidden(door) && isPassage.has(squareKey(facing(door)))),
    stairs,
  });
}
