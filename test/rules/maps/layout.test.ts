import { sumBy, times } from '../../../src/core/math';
import { DOOR_KINDS, type Exit, type FloorPlan } from '../../../src/rules/maps/floor-plan';
import { DIRECTIONS, facing, squareKey, step } from '../../../src/rules/maps/grid';
import { flightOf } from '../../../src/rules/maps/floor-map';
import { SETTINGS } from '../../../src/rules/model/edition/maps';
import { manyDungeons, plans } from '../../support/plans';

const DUNGEONS = manyDungeons([1, 2, 5, 5, 6, 8, 13, 30], 2);
const FLOORS = DUNGEONS.flatMap(({ floors }) => floors);

/** Rooms by how many steps they lie from `start`, walking only through the doors that `passes` allows. */
function depths(floor: FloorPlan, start: number, passes: (exit: Exit) => boolean = () => true): Map<number, number> {
  const reached = new Map([[start, 0]]);
  for (const [number, depth] of reached) {
    for (const exit of floor.rooms[number - 1]!.exits.filter(passes)) {
      for (const next of exit.leadsTo) {
        const entry = floor.rooms[next - 1]!.exits.some(
          (back) => passes(back) && [...back.leadsTo, ...back.oneWayFrom].includes(number),
        );
        if (entry && !reached.has(next)) reached.set(next, depth + 1);
      }
    }
  }
  return reached;
}

/** The squares that can be walked to from the way in, by the squares and doors alone. */
function walk(floor: FloorPlan, backward: boolean): number {
  const squares = [...floor.rooms, ...floor.corridors].flatMap((each) => each.squares);
  const open = new Set([...squares, ...floor.stairs.flatMap(flightOf)].map(squareKey));
  const barred = new Set(
    floor.doors
      .filter(({ kind }) => kind === 'ONE_WAY')
      .map((door) => ((door.opensToward === door.direction) === backward ? door : facing(door)))
      .map((side) => `${squareKey(side)} ${side.direction}`),
  );
  const queue = [floor.rooms[0]!.squares[0]!];
  for (const square of queue) {
    for (const direction of DIRECTIONS) {
      const next = step(square, direction);
      if (!barred.has(`${squareKey(square)} ${direction}`) && open.delete(squareKey(next))) queue.push(next);
    }
  }
  return open.size;
}

test('every floor has the rooms asked for, each at least as large as asked', () => {
  for (const { floors, leastAreas } of DUNGEONS) {
    for (const { rooms } of floors) {
      expect(rooms.map(({ number }) => number)).toEqual(times(leastAreas.length, (index) => index + 1));
      expect(rooms.filter(({ squares }, index) => squares.length < leastAreas[index]!)).toEqual([]);
    }
  }
});

test('no square is used twice, no two rooms’ boxes overlap, and all lies inside the floor', () => {
  for (const floor of FLOORS) {
    const squares = [
      ...[...floor.rooms, ...floor.corridors].flatMap((each) => each.squares),
      ...floor.stairs.flatMap(flightOf),
    ];
    expect(new Set(squares.map(squareKey)).size).toBe(squares.length);
    expect(squares.filter(({ x, y }) => x < 1 || y < 1 || x >= floor.width - 1 || y >= floor.height - 1)).toEqual([]);
    const boxes = floor.rooms.flatMap(({ x, y, width, height }) =>
      times(width * height, (index) => squareKey({ x: x + (index % width), y: y + Math.floor(index / width) })),
    );
    expect(new Set(boxes).size).toBe(boxes.length);
  }
});

test('a room opens onto other squares at its listed exits and nowhere else', () => {
  for (const floor of FLOORS) {
    const open = new Set(
      [...[...floor.rooms, ...floor.corridors].flatMap((each) => each.squares), ...floor.stairs.flatMap(flightOf)].map(
        squareKey,
      ),
    );
    for (const { number, squares, exits } of floor.rooms) {
      const own = new Set(squares.map(squareKey));
      const gaps = squares.flatMap((square) =>
        DIRECTIONS.filter(
          (way) => open.has(squareKey(step(square, way))) && !own.has(squareKey(step(square, way))),
        ).map((way) => {
          const door = floor.doors.find(
            (each) => each.room === number && squareKey(each) === squareKey(square) && each.direction === way,
          );
          return `${squareKey(square)} ${way} ${door?.kind ?? null}`;
        }),
      );
      expect(exits.map((exit) => `${squareKey(exit)} ${exit.direction} ${exit.door}`).sort()).toEqual(gaps.sort());
    }
  }
});

test('every square can be reached and left again, one-way doors respected', () => {
  for (const floor of FLOORS) expect([walk(floor, false), walk(floor, true)]).toEqual([0, 0]);
});

test('the exits alone lead to every room and back', () => {
  for (const floor of FLOORS) {
    expect(depths(floor, 1).size).toBe(floor.rooms.length);
    expect(floor.rooms.filter(({ number }) => !depths(floor, number).has(1))).toEqual([]);
  }
});

test('from five rooms up the corridors make loops, and some end blind', () => {
  for (const { rooms, corridors } of FLOORS.filter((floor) => floor.rooms.length >= 5)) {
    const joins = sumBy(corridors, (corridor) => corridor.rooms.length);
    expect(joins).toBeGreaterThanOrEqual(rooms.length + corridors.length);
    const ways = new Set([...rooms, ...corridors].flatMap(({ squares }) => squares.map(squareKey)));
    const deadEnds = corridors
      .flatMap(({ squares }) => squares)
      .filter((square) => DIRECTIONS.filter((way) => ways.has(squareKey(step(square, way)))).length === 1);
    expect(deadEnds.length).toBeGreaterThan(0);
  }
});

test('the way down and the way to the last room need no secret, locked or one-way door', () => {
  for (const floor of FLOORS) {
    const reached = depths(floor, 1, ({ door }) => door !== 'SECRET' && door !== 'LOCKED' && door !== 'ONE_WAY');
    expect([floor.rooms.length, ...floor.stairs.map(({ room }) => room)].filter((room) => !reached.has(room))).toEqual(
      [],
    );
    expect(
      floor.rooms.flatMap(({ exits }) => exits).filter(({ stairs, door }) => stairs !== null && door !== null),
    ).toEqual([]);
  }
});

test('at most one room in five lies behind secret doors alone, and some do', () => {
  const shares = FLOORS.map((floor) => 1 - depths(floor, 1, ({ door }) => door !== 'SECRET').size / floor.rooms.length);
  expect(Math.max(...shares)).toBeLessThanOrEqual(0.2);
  expect(Math.max(...shares)).toBeGreaterThan(0);
});

test('the last room is among the deepest', () => {
  for (const floor of FLOORS) {
    const depth = depths(floor, 1);
    expect(depth.get(floor.rooms.length)).toBeGreaterThanOrEqual(Math.max(...depth.values()) * 0.6);
  }
});

test('stairs line up through ten floors, with one entrance and no way down from the lowest', () => {
  for (const floors of [
    ...DUNGEONS.map((each) => each.floors),
    plans(
      'TEMPLE',
      'ten',
      times(6, () => 4),
      10,
    ),
  ]) {
    floors.forEach((floor, index) => {
      const below = floors[index + 1];
      expect(floor.stairs.map(({ kind }) => kind)).toEqual([
        index === 0 ? 'ENTRANCE' : 'UP',
        ...(below ? ['DOWN'] : []),
      ]);
      if (below) expect(flightOf(below.stairs[0]!)).toEqual(flightOf(floor.stairs[1]!));
    });
  }
});

test('every kind of door is used, and each setting has its own shapes', () => {
  expect(new Set(FLOORS.flatMap(({ doors }) => doors.map(({ kind }) => kind)))).toEqual(new Set(DOOR_KINDS));
  const shapes = SETTINGS.map((setting) =>
    FLOORS.filter((floor) => floor.setting === setting).flatMap(({ rooms }) => rooms.map(({ shape }) => shape)),
  );
  const [cave, mine, crypt, temple, cellar] = shapes;
  expect(new Set(cave)).toEqual(new Set(['CAVERN']));
  expect(mine).toContain('GALLERY');
  expect(crypt).toContain('NICHED_HALL');
  expect(temple).toEqual(expect.arrayContaining(['ROUND', 'CROSS', 'PILLARED_HALL']));
  expect(cellar).toContain('L_SHAPED');
});

test('500 rooms stay compact: rooms cover a fifth of the floor', () => {
  const [floor] = plans(
    'CRYPT',
    'large',
    times(500, () => 4),
    1,
  );
  expect(sumBy(floor!.rooms, ({ squares }) => squares.length)).toBeGreaterThan((floor!.width * floor!.height) / 5);
  expect(walk(floor!, true)).toBe(0);
});
