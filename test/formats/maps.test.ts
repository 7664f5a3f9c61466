import { times } from '../../src/core/math';
import { foundryScene } from '../../src/formats/foundry/scene';
import { fitGrid, renderPng } from '../../src/formats/maps/png';
import { drawSheet } from '../../src/formats/maps/svg';
import { universalVtt } from '../../src/formats/uvtt';
import type { FloorPlan } from '../../src/rules/maps/floor-plan';
import {
  centerOf,
  DIRECTIONS,
  distance,
  facing,
  moved,
  sideOf,
  squareKey,
  step,
  type Point,
} from '../../src/rules/maps/grid';
import { openSquares, playerSight, refereeSight, tabletopSight, type Sight } from '../../src/rules/maps/sight';
import type { Parameters } from '../../src/server/rest/input';
import { manyDungeons, plans } from '../support/plans';
import { sceneSchema, uvttSchema } from '../support/tabletop-schemas';

type Segment = readonly [Point, Point];

const FLOORS = manyDungeons([1, 6, 16], 2).flatMap(({ floors }) => floors);
const PNG_HEADER = Buffer.from('89504e470d0a1a0a', 'hex');

const sheet = (sight: Sight, title = 'Title'): string => drawSheet({ title, subtitle: 'Subtitle', sight }).svg;
const edgeOf = (side: Parameters<typeof facing>[0]): string => [squareKey(side), squareKey(facing(side))].sort().join();

/** Tells whether the step from the middle of a square to the next is crossed by any of the segments. */
function barrier(segments: readonly Segment[]): (square: Point, next: Point) => boolean {
  const near = new Map<number, Segment[]>();
  for (const segment of segments) {
    const [a, b] = segment;
    for (let x = Math.floor(Math.min(a.x, b.x) - 0.6); x <= Math.max(a.x, b.x) + 0.6; x++) {
      for (let y = Math.floor(Math.min(a.y, b.y) - 0.6); y <= Math.max(a.y, b.y) + 0.6; y++) {
        near.set(squareKey({ x, y }), [...(near.get(squareKey({ x, y })) ?? []), segment]);
      }
    }
  }
  const turn = (a: Point, b: Point, c: Point): boolean => (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x);
  return (square, next) => {
    const [from, to] = [centerOf(square), centerOf(next)].map((point) => moved(point, { x: 0.0013, y: 0.0031 })) as [
      Point,
      Point,
    ];
    const candidates = [...(near.get(squareKey(square)) ?? []), ...(near.get(squareKey(next)) ?? [])];
    return candidates.some(([a, b]) => turn(a, b, from) !== turn(a, b, to) && turn(from, to, a) !== turn(from, to, b));
  };
}

/** The squares that a token could reach from the entrance. It stops at the rim of the map. */
function flood(floor: FloorPlan, segments: readonly Segment[]): Point[] {
  const blocks = barrier(segments);
  const reached = new Map<number, Point>([[squareKey(floor.stairs[0]!), floor.stairs[0]!]]);
  for (const square of reached.values()) {
    if (square.x < 0 || square.y < 0 || square.x >= floor.width || square.y >= floor.height) break;
    for (const next of DIRECTIONS.map((way) => step(square, way))) {
      if (!reached.has(squareKey(next)) && !blocks(square, next)) reached.set(squareKey(next), next);
    }
  }
  return [...reached.values()];
}

function roomsAmong(floor: FloorPlan, squares: readonly Point[]): number {
  const keys = new Set(squares.map(squareKey));
  return floor.rooms.filter((room) => room.squares.some((square) => keys.has(squareKey(square)))).length;
}

function expectShutIn(floor: FloorPlan, reached: readonly Point[]): void {
  const open = new Set(openSquares(tabletopSight(floor)).map(squareKey));
  const isByTheFloor = (square: Point): boolean => DIRECTIONS.some((way) => open.has(squareKey(step(square, way))));
  expect(reached.filter((square) => !isByTheFloor(square))).toEqual([]);
}

describe('exported walls', () => {
  test('Universal VTT walls close the floor, stop at each door, and wall up the secret ones', () => {
    for (const floor of FLOORS) {
      const file = uvttSchema.parse(universalVtt(tabletopSight(floor), PNG_HEADER, 100));
      const walls = file.line_of_sight.flatMap((line) =>
        line.slice(1).map((point, index): Segment => [line[index]!, point]),
      );
      const reached = flood(floor, walls);
      expectShutIn(floor, reached);
      expect(roomsAmong(floor, reached)).toBeGreaterThanOrEqual(playerSight(floor).rooms.length);

      const blocks = barrier(walls);
      expect(floor.doors.map((door) => blocks(door, facing(door)))).toEqual(
        floor.doors.map(({ kind }) => kind === 'SECRET'),
      );
      expect(file.portals).toHaveLength(floor.doors.filter(({ kind }) => kind !== 'SECRET').length);
      const ends = file.line_of_sight.flatMap((line) => [line[0], line.at(-1)]);
      expect(ends).toEqual(expect.arrayContaining(file.portals.flatMap(({ bounds }) => bounds)));
    }
  });

  test('a Foundry scene’s walls close the floor, and its doors are where and what the map says', () => {
    const states = { OPEN: [1, 1], CLOSED: [1, 0], STUCK: [1, 2], LOCKED: [1, 2], ONE_WAY: [1, 2], SECRET: [2, 0] };
    for (const floor of FLOORS) {
      const { walls, drawings, notes } = sceneSchema.parse(
        foundryScene(floor, { name: 'Scene', pixelsPerSquare: 50, background: 'floor.png' }),
      );
      const segmentOf = ({ c }: (typeof walls)[number]): Segment => [
        { x: c[0] / 50, y: c[1] / 50 },
        { x: c[2] / 50, y: c[3] / 50 },
      ];
      const reached = flood(floor, walls.filter(({ door }) => door === 0).map(segmentOf));
      expectShutIn(floor, reached);
      expect(roomsAmong(floor, reached)).toBe(floor.rooms.length);

      const doors = walls.filter(({ door }) => door > 0);
      expect(doors.map(({ door, ds }) => [door, ds])).toEqual(floor.doors.map(({ kind }) => states[kind]));
      expect(floor.doors.filter((door, index) => !barrier([segmentOf(doors[index]!)])(door, facing(door)))).toEqual([]);
      // Players see a note that links to nothing, and never a hidden drawing.
      expect(notes).toEqual([]);
      expect(drawings.map(({ text, hidden }) => [Number(text), hidden])).toEqual(
        floor.rooms.map(({ number }) => [number, true]),
      );
    }
  });

  test('a pillar is a closed Universal VTT wall, with no side that Foundry’s importer would thin out', () => {
    const pillared = FLOORS.map((floor) => ({
      floor,
      pillars: floor.rooms.flatMap(({ features }) => features.filter(({ kind }) => kind === 'PILLAR')),
    })).filter(({ pillars }) => pillars.length > 0);
    expect(pillared.length).toBeGreaterThan(0);
    for (const { floor, pillars } of pillared) {
      const { line_of_sight: lines } = universalVtt(tabletopSight(floor), PNG_HEADER, 100);
      for (const pillar of pillars) {
        const ring = lines.find((line) => line.every((point) => distance(point, pillar) < 0.25))!;
        expect([ring.length, ring.at(-1)]).toEqual([5, ring[0]]);
        expect(Math.min(...ring.slice(1).map((point, index) => distance(point, ring[index]!)))).toBeGreaterThan(0.3);
      }
    }
  });
});

/** The floor as it would be had its secret doors, and all that lies only behind them, never been dug. */
function withoutSecrets(floor: FloorPlan): FloorPlan {
  const secret = new Set(floor.doors.filter(({ kind }) => kind === 'SECRET').map(edgeOf));
  const open = new Set(openSquares(tabletopSight(floor)).map(squareKey));
  const queue: Point[] = [floor.stairs[0]!];
  for (const square of queue) {
    for (const way of DIRECTIONS) {
      if (!secret.has(edgeOf(sideOf(square, way))) && open.delete(squareKey(step(square, way))))
        queue.push(step(square, way));
    }
  }
  const isFound = ({ squares }: { squares: readonly Point[] }): boolean => !open.has(squareKey(squares[0]!));
  const rooms = floor.rooms.map((room) =>
    isFound(room)
      ? { ...room, exits: room.exits.filter(({ door }) => door !== 'SECRET') }
      : { ...room, squares: [], exits: [] },
  );
  const doors = floor.doors
    .filter(({ kind, room }) => kind !== 'SECRET' && isFound(floor.rooms[room - 1]!))
    .map((door) => (door.kind === 'OPEN' ? door : { ...door, kind: 'CLOSED' as const, opensToward: null }));
  return { ...floor, width: 999, height: 999, rooms, doors, corridors: floor.corridors.filter(isFound) };
}

describe('the players’ map', () => {
  const secretive = FLOORS.filter(({ doors }) => doors.some(({ kind }) => kind === 'SECRET'));

  test('is, byte for byte, the map of a floor that has no secrets and only plain doors', () => {
    expect(secretive.length).toBeGreaterThan(5);
    for (const floor of secretive) expect(sheet(playerSight(floor))).toBe(sheet(playerSight(withoutSecrets(floor))));
  });

  test('has no numbers, and its legend names nothing that is hidden', () => {
    for (const floor of secretive) {
      const words = [...sheet(playerSight(floor)).matchAll(/>([^<]+)</g)].map(([, text]) => text).join(' ');
      expect(words).toContain('One square is ten feet');
      expect(words).not.toMatch(/\d|secret|trap|locked|stuck|one-way/i);
      expect(sheet(refereeSight(floor, new Set([2])))).toMatch(/>2<.*>Secret door<.*>Trap</);
    }
  });

  test('of one revealed room reaches no further than its doorways and stairs', () => {
    for (const floor of FLOORS) {
      const { width, height, squares, exits } = floor.rooms.at(-1)!;
      const sight = playerSight(floor, [floor.rooms.length]);
      expect(sight.rooms.map((room) => room.squares.length)).toEqual([squares.length]);
      expect(sight.passages).toHaveLength(
        exits.filter(({ door, stairs }) => stairs === null && (door ?? 'OPEN') === 'OPEN').length,
      );
      expect(Math.max(sight.width - width, sight.height - height)).toBeLessThanOrEqual(8);
    }
  });

  test('of two neighbors shows the corridor between them', () => {
    for (const floor of FLOORS.filter(({ rooms }) => rooms.length > 1)) {
      const next = floor.rooms[0]!.exits.find(({ door, leadsTo }) => door !== 'SECRET' && leadsTo.length > 0)!
        .leadsTo[0]!;
      const sight = playerSight(floor, [1, next]);
      const open = new Set(openSquares(sight).map(squareKey));
      const queue = [sight.origin];
      for (const square of queue)
        queue.push(...DIRECTIONS.map((way) => step(square, way)).filter((each) => open.delete(squareKey(each))));
      expect(open.size).toBe(0);
    }
  });
});

describe('a PNG', () => {
  const sight = refereeSight(
    plans(
      'CRYPT',
      'png',
      times(2, () => 4),
      1,
    )[0]!,
    new Set(),
  );
  const png = (title: string): Buffer => renderPng(drawSheet({ title, subtitle: '', sight }), 12);

  test('has its text drawn, with no system font', () => {
    expect(png('One').equals(png('One'))).toBe(true);
    expect(png('One').equals(png('Two'))).toBe(false);
  });

  test('takes any title as text', () => {
    const title = '</text><script>alert(1)</script>\u0000\ud800&';
    expect(sheet(sight, title)).not.toContain('<script');
    expect(sheet(sight, title)).toContain('&lt;/text&gt;&lt;script&gt;');
    expect(png(title).subarray(0, 8)).toEqual(PNG_HEADER);
  });

  test('has its grid scaled down to 40 million pixels, and is refused below 12 to a square', () => {
    expect(fitGrid({ width: 50, height: 40 }, 100)).toBe(100);
    expect(fitGrid({ width: 200, height: 125 }, 100)).toBe(40);
    expect(fitGrid({ width: 200, height: 125 }, 100, 20, 10)).toBe(20);
    expect(() => fitGrid({ width: 600, height: 500 }, 100)).toThrow(/at most 40,000,000 pixels.*SVG/);
  });
});
