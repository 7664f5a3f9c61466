import { TenfootError } from '../../../src/core/errors';
import { times } from '../../../src/core/math';
import type { Dice } from '../../../src/dice/dice';
import { unloggedDice } from '../../../src/dice/roller';
import * as maps from '../../../src/operations/maps';
import { DOOR_KINDS, ROOM_SHAPES, STAIR_KINDS } from '../../../src/rules/maps/floor-plan';
import { DIRECTIONS } from '../../../src/rules/maps/grid';
import { SETTINGS } from '../../../src/rules/model/edition/maps';
import { Fuzzer } from '../../contract/fuzzer';
import { call } from '../../support/call';
import { cellar, type WrittenDungeon } from '../../support/cellar';
import { FUZZ_TIMEOUT_MS, RUNS, SEED } from '../../support/fuzzing';

const EDITS = 150;
const SIDE = 16;

function refuses(work: () => unknown): boolean {
  try {
    work();
    return false;
  } catch (error) {
    if (error instanceof TenfootError) return true;
    throw error;
  }
}

/** One more room, corridor square, door or flight, anywhere. Most do not fit. */
function edit(dice: Dice, { floors: [floor] }: WrittenDungeon): void {
  const pick = <T>(entries: readonly T[]): T => dice.pick('', entries);
  const [x, y, width, height] = [dice.die('', SIDE) - 1, dice.die('', SIDE) - 1, dice.die('', 5), dice.die('', 5)];
  const footprint = times(height, () => times(width, () => pick(['#', '#', '#', '#', '.'])).join(''));
  const direction = pick(DIRECTIONS);
  const { rooms, corridors, doors, stairs } = floor!;
  const squares = pick(corridors).squares as number[][];
  const [nearX = 0, nearY = 0] = pick(squares);
  const near = pick([
    [nearX + 1, nearY],
    [nearX - 1, nearY],
    [nearX, nearY + 1],
    [nearX, nearY - 1],
  ] as const);
  pick([
    () => rooms.push({ x, y, width, height, footprint, shape: pick(ROOM_SHAPES) }),
    () => rooms.push({ x, y, width, height: width, shape: pick(['ROUND', 'OCTAGON']) }),
    () => Object.assign(pick(rooms), { shape: pick(ROOM_SHAPES) }),
    () => corridors.push({ squares: [[x, y]] }),
    () => squares.push([...near]),
    () =>
      doors.push({
        x: near[0],
        y: near[1],
        direction,
        kind: pick(DOOR_KINDS),
        opensToward: pick([direction, undefined]),
      }),
    () => stairs.push({ x, y, direction, kind: pick(STAIR_KINDS) }),
  ])();
}

/** The cellar, with every random edit that the check lets through. */
function grown(dice: Dice): WrittenDungeon {
  let dungeon: WrittenDungeon = { ...cellar(), setting: dice.pick('', SETTINGS) };
  for (let left = EDITS; left > 0; left--) {
    const edited: WrittenDungeon = JSON.parse(JSON.stringify(dungeon));
    edit(dice, edited);
    if (!refuses(() => call(maps.dungeonScene, { dungeon: edited }))) dungeon = edited;
  }
  return dungeon;
}

test(
  'whatever map passes the check can be stocked, drawn and exported',
  () => {
    for (let run = 0; run < RUNS; run++) {
      const written = grown(unloggedDice(`${SEED} ${run}`));
      expect(written.floors[0]!.corridors.length).toBeGreaterThan(2);
      const dungeon = call(maps.generateDungeon, { dungeon: written, seed: run }).result.state;
      for (const view of [{}, { view: 'PLAYER' }, { revealedRooms: [] }, { revealedRooms: [2, 3] }])
        expect(call(maps.dungeonMapSvg, { dungeon, ...view }).body).not.toMatch(/NaN|Infinity|undefined|Mz/);
      expect(call(maps.dungeonScene, { dungeon }).body).not.toMatch(/"c":\[[^\]]*null/);
      expect(call(maps.dungeonZip, { dungeon, pixelsPerSquare: 20 }).body.length).toBeGreaterThan(0);
    }
  },
  FUZZ_TIMEOUT_MS,
);

test(
  'a spoiled state gets an answer or a refusal',
  () => {
    const fuzzer = new Fuzzer();
    const { state } = call(maps.generateDungeon, { seed: SEED, rooms: 4, floors: 2 }).result;
    for (let run = 0; run < 10 * RUNS; run++) {
      for (const operation of [maps.generateDungeon, maps.dungeonKeyHtml]) {
        const input = fuzzer.input(operation, `${SEED} ${run}`, { dungeon: state });
        expect({ run, fault: fuzzer.fault(operation, input) }).toEqual({ run, fault: undefined });
      }
    }
  },
  FUZZ_TIMEOUT_MS,
);
