import type { DoorKind, FloorPlan } from '../../rules/maps/floor-plan';
import { centerOf, centroidOf, endsOf, FEET_PER_SQUARE, type Point } from '../../rules/maps/grid';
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

/**
 * Dimly lit throughout, so that a party with no light is never shown a black screen. The light goes out when the referee
 * darkens the scene, and torches and infravision then decide what is seen.
 */
const ENVIRONMENT = { darknessLevel: 0, globalLight: { enabled: true, bright: false, darkness: { min: 0, max: 0.5 } } };

interface SceneSetup {
  readonly name: string;
  readonly pixelsPerSquare: number;
  /** The address or path of the floor's bare picture. */
  readonly background: string | null;
}

export function inPixels({ x, y }: Point, pixelsPerSquare: number): Point {
  return { x: Math.round(x * pixelsPerSquare), y: Math.round(y * pixelsPerSquare) };
}

/** A floor's picture, walls and light, opening on the way in. */
export function bareScene(floor: FloorPlan, { name, pixelsPerSquare, background }: SceneSetup): FoundryDocument {
  const ends = (...points: Point[]): number[] =>
    points.map((point) => inPixels(point, pixelsPerSquare)).flatMap(({ x, y }) => [x, y]);
  const sight = tabletopSight(floor);
  const segments = [...wallLines(sight), ...pillarsOf(sight)].flatMap((line) =>
    line.slice(1).map((point, index) => ({ ...WALL, c: ends(line[index] ?? point, point) })),
  );
  const doors = floor.doors.map((door) => ({ ...WALL, ...DOORS[door.kind], c: ends(...endsOf(door)) }));
  const wayIn = floor.stairs.find(({ kind }) => kind !== 'DOWN') ?? sight.origin;
  return stamped({
    name,
    width: floor.width * pixelsPerSquare,
    height: floor.height * pixelsPerSquare,
    padding: 0,
    background: { src: background },
    grid: { type: 1, size: pixelsPerSquare, distance: FEET_PER_SQUARE, units: 'ft' },
    initial: { ...inPixels(centerOf(wayIn), pixelsPerSquare), scale: 1 },
    tokenVision: true,
    environment: ENVIRONMENT,
    walls: [...segments, ...doors].map((wall, index) => ({ _id: embeddedId('wall', index), ...wall })),
    notes: [],
    lights: [],
    tokens: [],
    drawings: [],
    tiles: [],
  });
}

/** Text around a point, for the referee's eyes. `width` is in squares. */
function caption(text: string, { x, y }: Point, width: number, pixelsPerSquare: number): object {
  return {
    ...inPixels({ x: x - width / 2, y: y - 0.5 }, pixelsPerSquare),
    shape: { type: 'r', width: width * pixelsPerSquare, height: pixelsPerSquare },
    strokeWidth: 0,
    text,
    fontSize: Math.round(pixelsPerSquare / 2),
    textColor: '#b3261e',
    hidden: true,
  };
}

/** A scene to import by itself. Players would see a note that links to no page, so its room numbers are drawings. */
export function foundryScene(floor: FloorPlan, setup: SceneSetup): FoundryDocument {
  const { pixelsPerSquare, background } = setup;
  const numbers = floor.rooms.map(({ number, squares }) =>
    caption(String(number), centroidOf(squares), 1, pixelsPerSquare),
  );
  const advice =
    `For the background, ask Tenfoot for /v1/dungeons/map.png with this scene’s input, tabletop=true and ` +
    `pixelsPerSquare=${pixelsPerSquare}. Or take /v1/dungeons/module.zip, which has the picture in it.`;
  const middle = { x: floor.width / 2, y: floor.height / 2 };
  const captions = background === null ? [...numbers, caption(advice, middle, floor.width, pixelsPerSquare)] : numbers;
  return {
    ...bareScene(floor, setup),
    drawings: captions.map((drawing, index) => ({ _id: embeddedId('drawing', index), ...drawing })),
  };
}
