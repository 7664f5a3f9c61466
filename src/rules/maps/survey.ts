import { required } from '../../core/errors';
import type { Setting } from '../model/edition/maps';
import { connect, type Geometry } from './connect';
import type { HungDoor } from './doors';
import type { FloorPlan } from './floor-plan';
import { centerOf, distance, moved, movedSquares, squareKey, type Box, type Point } from './grid';
import type { DugRoom, Site, Threshold } from './site';

export interface DugFloor {
  readonly site: Site;
  readonly doors: ReadonlyMap<Threshold, HungDoor>;
}

function roomOf(room: DugRoom, doors: DugFloor['doors'], shift: Point): Geometry['rooms'][number] {
  const { x, y, width, height, shape, squares, features } = room.chamber;
  // Scenery stays in front of a secret door, since a gap in a row would give the door away.
  const keptClear = room.thresholds.filter((threshold) => doors.get(threshold)?.kind !== 'SECRET').map(centerOf);
  return {
    ...moved({ number: room.number, x, y, width, height, shape }, shift),
    // Row by row, as a stored footprint gives them, so that walls are traced in the same order from either.
    squares: movedSquares(squares, shift).sort((a, b) => squareKey(a) - squareKey(b)),
    features: features
      .filter((feature) => keptClear.every((spot) => distance(spot, feature) > 0.45))
      .map((feature) => moved(feature, shift)),
  };
}

/** Turns the diggings into plain data, measured from the corner of `frame`. */
export function survey({ site, doors }: DugFloor, frame: Box, setting: Setting): FloorPlan {
  const shift = { x: -frame.x, y: -frame.y };
  return connect({
    setting,
    width: frame.width,
    height: frame.height,
    rooms: site.rooms.map((room) => roomOf(room, doors, shift)),
    corridors: site.networks
      .filter(({ stairs }) => stairs === null)
      .map(({ squares }, index) => ({ id: `corridor-${index + 1}`, squares: movedSquares(squares, shift) })),
    doors: [...doors.values()]
      .sort((a, b) => a.room - b.room)
      .map((door, index) => ({ id: `door-${index + 1}`, ...moved(door, shift) })),
    stairs: site.networks.flatMap(({ stairs: kind, squares: [top] }) =>
      kind === null ? [] : [{ kind, ...moved(required(top, 'stairs'), shift) }],
    ),
  });
}
