/** Stairs that carry a token to the next floor's scene. */

import { flightOf } from '../../../rules/maps/floor-map';
import type { Stairs } from '../../../rules/maps/floor-plan';
import type { MappedFloor } from '../../../rules/maps/dungeon';
import { squareKey } from '../../../rules/maps/grid';
import { embeddedId, stamped } from '../document';
import { inPixels } from '../scene';

/** A flight on one floor, and the same flight on the floor that it leads to. */
export interface Stairway {
  readonly flight: Stairs;
  readonly toFloor: number;
  readonly otherEnd: Stairs;
}

/** An entrance leads to no floor, and nor do stairs down from the lowest. */
export function stairwaysOf(floors: readonly MappedFloor[], { number, plan }: MappedFloor): Stairway[] {
  return plan.stairs.flatMap((flight) => {
    const [toFloor, kind] = flight.kind === 'DOWN' ? [number + 1, 'UP'] : [number - 1, 'DOWN'];
    const otherEnd = floors[toFloor - 1]?.plan.stairs.find(
      (each) => each.kind === kind && squareKey(each) === squareKey(flight),
    );
    return flight.kind === 'ENTRANCE' || otherEnd === undefined ? [] : { flight, toFloor, otherEnd };
  });
}

/** Both ends of a flight have the same id, each in its own scene. */
function regionId(flight: Stairs): string {
  return embeddedId('stairs', squareKey(flight));
}

/** It lies on the square that is farther from the room. One who arrives there is not sent back until it steps on anew. */
export function stairsRegion({ flight, toFloor }: Stairway, toScene: string, pixelsPerSquare: number): object {
  const [top, foot] = flightOf(flight);
  const isDown = flight.kind === 'DOWN';
  const name = `Stairs ${isDown ? 'down' : 'up'} to floor ${toFloor}`;
  const square = { ...inPixels(isDown ? foot : top, pixelsPerSquare), width: pixelsPerSquare, height: pixelsPerSquare };
  const system = { destination: `Scene.${toScene}.Region.${regionId(flight)}`, choice: true };
  return {
    _id: regionId(flight),
    name,
    color: '#1f4fb0',
    shapes: [{ type: 'rectangle', ...square, rotation: 0, hole: false }],
    behaviors: [stamped({ _id: embeddedId('teleport', 0), name, type: 'teleportToken', system, disabled: false })],
  };
}
