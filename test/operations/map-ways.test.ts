import { times } from '../../src/core/math';
import { universalVtt } from '../../src/formats/uvtt';
import { drawSheet } from '../../src/formats/maps/svg';
import { stockDungeon } from '../../src/operations/dungeon';
import { generateDungeon } from '../../src/operations/maps';
import { DIRECTIONS, squareKey, step } from '../../src/rules/maps/grid';
import { openSquares, playerSight, type Sight } from '../../src/rules/maps/sight';
import { call } from '../support/call';
import { supplied } from '../support/dice';
import { manyDungeons } from '../support/plans';

function isInOnePiece(sight: Sight): boolean {
  const open = openSquares(sight);
  const left = new Set(open.slice(1).map(squareKey));
  const reached = open.slice(0, 1);
  for (const square of reached)
    for (const next of DIRECTIONS.map((way) => step(square, way))) if (left.delete(squareKey(next))) reached.push(next);
  return left.size === 0;
}

describe('secret-door-revealed', () => {
  const secrets = manyDungeons([16], 2)
    .flatMap(({ floors }) => floors)
    .flatMap((floor) =>
      floor.rooms.flatMap(({ number, exits }) =>
        exits.filter(({ door }) => door === 'SECRET').map(({ leadsTo }) => ({ floor, rooms: [number, leadsTo[0]!] })),
      ),
    );
  const drawn = ({ doors }: Sight): number => doors.filter(({ kind }) => kind === 'SECRET').length;

  test('a secret door between two revealed rooms is drawn, and joins them', () => {
    expect(secrets.length).toBeGreaterThan(5);
    for (const { floor, rooms } of secrets) {
      const sight = playerSight(floor, rooms);
      expect(drawn(sight)).toBeGreaterThan(0);
      expect(isInOnePiece(sight)).toBe(true);
      expect(drawSheet({ title: '', subtitle: '', sight }).svg).toContain('Secret door');
      expect(universalVtt(sight, Buffer.alloc(0), 100).portals).toHaveLength(sight.doors.length);
    }
  });

  test('it stays hidden while either room is', () => {
    for (const { floor, rooms } of secrets) {
      const all = floor.rooms.map(({ number }) => number);
      const whole = drawn(playerSight(floor, all));
      for (const room of rooms) {
        expect(drawn(playerSight(floor, [room]))).toBe(0);
        expect(
          drawn(
            playerSight(
              floor,
              all.filter((each) => each !== room),
            ),
          ),
        ).toBeLessThan(whole);
      }
    }
  });
});

describe.each(['BASIC', 'BX'])('ways-between-levels under %s', (ruleset) => {
  const DOWN = /level down|going down|lowers the whole floor/;
  const UP = /level above/;
  type Rooms = readonly { trap: unknown; special: unknown }[];
  const features = (rooms: Rooms): string => JSON.stringify(rooms.map(({ trap, special }) => [trap, special]));
  /** The faces of the stocking die that give a trap and a special. */
  const [trap, special] = ruleset === 'BASIC' ? [3, 6] : [6, 5];
  const dice = (rooms: number) => supplied({ contents: times(rooms, (index) => (index % 4 === 0 ? trap : special)) });

  function floors(count: number): string[] {
    const dungeons = times(4, (seed) =>
      call(generateDungeon, { ruleset, seed: `${seed}`, rooms: 40, floors: count, dice: dice(38 * count) }),
    );
    return times(count, (index) => features(dungeons.flatMap(({ result }) => result.floors[index]!.rooms)));
  }

  test('nothing leads out of a dungeon of one floor', () => {
    const [only] = floors(1);
    expect(only).not.toMatch(DOWN);
    expect(only).not.toMatch(UP);
  });

  test('of two floors, the top leads only down and the lowest only up', () => {
    const ways = floors(2).map((floor) => [UP.test(floor), DOWN.test(floor)]);
    expect(ways).toEqual([
      [false, true],
      [true, false],
    ]);
  });

  test('a level stocked alone leads down, and up unless it is level 1', () => {
    const ways = [1, 2].map((dungeonLevel) => {
      const levels = times(4, (seed) =>
        call(stockDungeon, { ruleset, seed: `${seed}`, dungeonLevel, rooms: 50, dice: dice(50) }),
      );
      const text = features(levels.flatMap(({ result }) => result.rooms));
      return [UP.test(text), DOWN.test(text)];
    });
    expect(ways).toEqual([
      [false, true],
      [true, true],
    ]);
  });
});
