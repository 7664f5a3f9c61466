import { endsOf, squareKey, midpointOf, type Point } from '../rules/maps/grid';
import type { Sight } from '../rules/maps/sight';
import { pillarsOf, wallLines } from '../rules/maps/walls';

/** What importers assume when they ignore the file's own figure. */
export const TABLETOP_PIXELS_PER_SQUARE = 100;
const QUARTER_TURN = 1.570796;

interface Portal {
  readonly position: Point;
  readonly bounds: readonly [Point, Point];
  readonly rotation: number;
  readonly closed: true;
  readonly freestanding: false;
}

/** A Universal VTT file, in the form that every importer reads. All positions are in squares. */
interface UniversalVtt {
  readonly format: 0.3;
  readonly resolution: { readonly map_origin: Point; readonly map_size: Point; readonly pixels_per_grid: number };
  readonly line_of_sight: readonly (readonly Point[])[];
  readonly objects_line_of_sight: readonly (readonly Point[])[];
  readonly portals: readonly Portal[];
  readonly environment: { readonly baked_lighting: boolean; readonly ambient_light: string };
  readonly lights: readonly never[];
  readonly image: string;
}

/** An open portal would be imported as a window, so every door is closed. */
function portal(door: Sight['doors'][number]): Portal {
  const [a, b] = endsOf(door);
  return {
    position: midpointOf(door),
    bounds: squareKey(a) < squareKey(b) ? [a, b] : [b, a],
    rotation: a.y === b.y ? 0 : QUARTER_TURN,
    closed: true,
    freestanding: false,
  };
}

/** `png` is the bare picture of the same sight. */
export function universalVtt(sight: Sight, png: Buffer, pixelsPerSquare: number): UniversalVtt {
  const pillars = pillarsOf(sight);
  return {
    format: 0.3,
    resolution: {
      map_origin: { x: 0, y: 0 },
      map_size: { x: sight.width, y: sight.height },
      pixels_per_grid: pixelsPerSquare,
    },
    // Foundry's importer reads no objects unless it is told to, so a pillar is a wall as well.
    line_of_sight: [...wallLines(sight), ...sight.falseWalls.map(endsOf), ...pillars],
    objects_line_of_sight: pillars,
    portals: sight.doors.map(portal),
    environment: { baked_lighting: false, ambient_light: 'ffffffff' },
    lights: [],
    image: png.toString('base64'),
  };
}
