import type { DoorKind, FloorPlan } from '../../rules/maps/floor-plan';
import { centroidOf, endsOf, FEET_PER_SQUARE, type Point } from '../../rules/maps/grid';
import { tabletopSight } from '../../rules/maps/sight';
import { pillarsOf, wallLines } from '../../rules/maps/walls';
import { embeddedId, stamped, type FoundryDocument } from './document';

/** Foundry's smallest grid. */
export const FEWEST_SCENE_PIXELS = 20;

const BLOCKS = 20;
const WALL = { door: 0, ds: 0, move: BLOCKS, sight: BLOCKS, light: BLOCKS, sound: BLOCKS, dir: 0 };

/** Foundry has no stuck or one-way doors. Locked, they wait for the referee to open them. */
const DOORS: Readonly<Record<DoorKind, { readonly door: number; readonly ds: number }>> = {
  OPEN: { door: 1, ds: 1 },
  CLOSED: { door: 1, ds: 0 },
  STUCK: { door: 1, ds: 2 },
  LOCKED: { door: 1, ds: 2 },
  ONE_WAY: { door: 1, ds: 2 },
  SECRET: { door: 2, ds: 0 },
};

interface SceneSetup {
  readonly name: string;
  readonly pixelsPerSquare: number;
  /** The address or path of the floor's bare picture. */
  readonly background: string | null;
}

export function foundryScene(floor: FloorPlan, { name, pixelsPerSquare, background }: SceneSetup): FoundryDocument {
  const pixels = ({ x, y }: Point): [number, number] => [
    Math.round(x * pixelsPerSquare),
    Math.round(y * pixelsPerSquare),
  ];
  const sight = tabletopSight(floor);
  const segments = [...wallLines(sight), ...pillarsOf(sight)].flatMap((line) =>
    line.slice(1).map((point, index) => ({ ...WALL, c: [...pixels(line[index] ?? point), ...pixels(point)] })),
  );
  const doors = floor.doors.map((door) => ({ ...WALL, ...DOORS[door.kind], c: endsOf(door).flatMap(pixels) }));
  const notes = floor.rooms.map(({ number, squares }, index) => {
    const [x, y] = pixels(centroidOf(squares));
    const look = { texture: { src: 'icons/svg/book.svg' }, iconSize: 32, fontSize: 32, global: false };
    return { _id: embeddedId('note', index), x, y, text: String(number), entryId: null, pageId: null, ...look };
  });
  return stamped({
    name,
    width: floor.width * pixelsPerSquare,
    height: floor.height * pixelsPerSquare,
    padding: 0,
    background: { src: background },
    grid: { type: 1, size: pixelsPerSquare, distance: FEET_PER_SQUARE, units: 'ft' },
    tokenVision: true,
    walls: [...segments, ...doors].map((wall, index) => ({ _id: embeddedId('wall', index), ...wall })),
    notes,
    lights: [],
    tokens: [],
    drawings: [],
    tiles: [],
  });
}
