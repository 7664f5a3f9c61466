import { required } from '../../core/errors';
import type { Setting } from '../model/edition/maps';
import type { Door, Exit, FloorPlan, MapRoom, Stairs } from './floor-plan';
import { centerOf, DIRECTIONS, distance, moved, movedSquares, type Box, type Point } from './grid';
import type { DugRoom, Site, Threshold } from './site';

export interface DugFloor {
  readonly site: Site;
  readonly doors: ReadonlyMap<Threshold, Door>;
}

function numbersOf(thresholds: readonly Threshold[]): number[] {
  return [...new Set(thresholds.map(({ room }) => room.number))].sort((a, b) => a - b);
}

function exitOf(threshold: Threshold, doors: DugFloor['doors']): Exit {
  const { x, y, direction, network } = threshold;
  const opensToward = (each: Threshold): Door['opensToward'] => doors.get(each)?.opensToward ?? null;
  const canLeave = (opensToward(threshold) ?? direction) === direction;
  const isOpenTo = (other: Threshold): boolean => canLeave && opensToward(other) !== other.direction;
  const others = network.thresholds.filter((other) => other !== threshold);
  return {
    x,
    y,
    direction,
    door: doors.get(threshold)?.kind ?? null,
    stairs: network.stairs,
    leadsTo: numbersOf(others.filter(isOpenTo)),
    oneWayFrom: numbersOf(
      others.filter((other) => !isOpenTo(other) && (opensToward(other) ?? other.direction) === other.direction),
    ),
  };
}

function roomOf({ number, chamber, thresholds }: DugRoom, doors: DugFloor['doors'], shift: Point): MapRoom {
  const { x, y, width, height, shape, squares, features } = chamber;
  const exits = thresholds.map((threshold) => exitOf(threshold, doors));
  // Scenery stays in front of a secret door, since a gap in a row would give the door away.
  const keptClear = exits.filter(({ door }) => door !== 'SECRET').map(centerOf);
  return {
    ...moved({ number, x, y, width, height, shape }, shift),
    squares: movedSquares(squares, shift),
    features: features
      .filter((feature) => keptClear.every((spot) => distance(spot, feature) > 0.45))
      .map((feature) => moved(feature, shift)),
    exits: exits
      .sort((a, b) => DIRECTIONS.indexOf(a.direction) - DIRECTIONS.indexOf(b.direction) || a.x + a.y - b.x - b.y)
      .map((exit) => moved(exit, shift)),
  };
}

/** Turns the diggings into plain data, measured from the corner of `frame`. */
export function survey({ site, doors }: DugFloor, frame: Box, setting: Setting): FloorPlan {
  const shift = { x: -frame.x, y: -frame.y };
  return {
    setting,
    width: frame.width,
    height: frame.height,
    rooms: site.rooms.map((room) => roomOf(room, doors, shift)),
    corridors: site.networks
      .filter(({ stairs }) => stairs === null)
      .map(({ squares, thresholds }) => ({
        squares: movedSquares(squares, shift),
        rooms: numbersOf(thresholds),
      })),
    doors: [...doors.values()].sort((a, b) => a.room - b.room).map((door) => moved(door, shift)),
    stairs: site.networks.flatMap(({ stairs: kind, squares: [top], thresholds: [threshold] }): Stairs[] =>
      kind === null
        ? []
        : [{ kind, ...moved(required(top, 'stairs'), shift), room: required(threshold, 'room').room.number }],
    ),
  };
}
