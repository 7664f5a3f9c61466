import { TenfootError } from '../../../../src/core/errors';
import { times } from '../../../../src/core/math';
import { unloggedDice } from '../../../../src/dice/roller';
import { dungeonMapSvg, generateDungeon } from '../../../../src/operations/maps';
import { Chance } from '../../../../src/rules/maps/chance';
import { call } from '../../../support/call';
import { FUZZ_TIMEOUT_MS, RUNS, SEED } from '../../../support/fuzzing';
import { useService } from '../../../support/service';
import { grownFile, type Between } from './grown';
import { drawn, read, waysInFile, waysInFloor } from './support';

function seeded(run: number): Between {
  const chance = new Chance(unloggedDice(`${SEED}-${run}`));
  return (least, most) => chance.between(least, most);
}

test(
  'rooms lead to the same rooms as in the file, past the same doors, and no note is lost',
  () => {
    for (let run = 0; run < 3 * RUNS; run++) {
      const file = grownFile(seeded(run), 120);
      const { floor, warnings } = read(file);
      expect({ run, ways: waysInFloor(file, floor) }).toEqual({ run, ways: waysInFile(file) });
      const kept = floor.rooms.map(({ notes }) => notes).join(' ');
      expect(file.notes!.filter(({ ref, text }) => !kept.includes(`Note ${ref}: ${text}`))).toEqual([]);
      expect(floor.stairs).toHaveLength(file.doors!.filter(({ type }) => type === 3 || type === 8).length);
      expect(warnings.filter((warning) => !/corridor became|was moved/.test(warning))).toEqual([]);
    }
  },
  FUZZ_TIMEOUT_MS,
);

test(
  'rects and doors thrown down anywhere give a state that can be stocked and drawn',
  () => {
    for (let run = 0; run < 10 * RUNS; run++) {
      const between = seeded(run);
      const span = between(2, 12);
      const square = () => ({ x: between(-span, span), y: between(-span, span) });
      const point = () => ({ x: between(-4 * span, 4 * span) / 4, y: between(-4 * span, 4 * span) / 4 });
      const side = () => Math.max(1, between(-2, 5));
      const flag = () => between(0, 4) === 0;
      const file = {
        rects: times(between(1, 25), () => ({ ...square(), w: side(), h: side(), rotunda: flag(), ending: flag() })),
        doors: times(between(0, 25), () => ({ ...square(), dir: point(), type: between(-1, 10) })),
        notes: times(between(0, 5), () => ({ text: 'A thing.', pos: point() })),
        columns: times(between(0, 9), point),
        water: times(between(0, 9), square),
      };
      let dungeon;
      try {
        dungeon = read(file).state;
      } catch (error) {
        expect(error).toBeInstanceOf(TenfootError);
        expect(String(error)).toMatch(/No room of the map has a wall|has no room/);
        continue;
      }
      const { result } = call(generateDungeon, { dungeon });
      expect(result.floors[0]!.rooms).toHaveLength(dungeon.floors[0]!.rooms.length);
      expect(call(dungeonMapSvg, { dungeon, view: flag() ? 'PLAYER' : 'REFEREE' }).body).not.toContain('NaN');
    }
  },
  FUZZ_TIMEOUT_MS,
);

describe('over REST', () => {
  const service = useService();

  test('the file itself may be the body', async () => {
    const file = { title: 'The Eel’s Den', ...drawn('3aa1bb', ' aa bb') };
    const { body } = await service.http.post('/v1/dungeons/import?ruleset=BX').send(JSON.stringify(file)).expect(200);
    expect(body).toEqual({ state: { ...read(file).state, ruleset: 'BX' }, warnings: [] });
  });
});
