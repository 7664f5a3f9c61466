import { times } from '../../src/core/math';
import { unloggedDice } from '../../src/dice/roller';
import { SETTINGS, type Floor, type Setting } from '../../src/rules/maps/floor';
import { layOut } from '../../src/rules/maps/layout';

export function plans(setting: Setting, seed: string, leastAreas: readonly number[], floors: number): Floor[] {
  return layOut(
    setting,
    times(floors, (index) => ({ dice: unloggedDice(`${seed} ${index}`), leastAreas })),
  );
}

/** A dungeon of each size in each setting, with a great lair now and then. */
export function manyDungeons(sizes: readonly number[], floors: number): { leastAreas: number[]; floors: Floor[] }[] {
  return SETTINGS.flatMap((setting) =>
    sizes.map((rooms, index) => {
      const seed = `${setting} ${index}`;
      const dice = unloggedDice(seed);
      const leastAreas = times(rooms, () => dice.pick('area', [4, 4, 4, 4, 4, 4, 9, 14, 30, 120]));
      return { leastAreas, floors: plans(setting, seed, leastAreas, floors) };
    }),
  );
}
