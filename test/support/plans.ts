import { times } from '../../src/core/math';
import { unloggedDice } from '../../src/dice/roller';
import type { FloorPlan } from '../../src/rules/maps/floor-plan';
import { layOut } from '../../src/rules/maps/layout';
import { SETTINGS, type Setting } from '../../src/rules/model/edition/maps';

export function plans(setting: Setting, seed: string, leastAreas: readonly number[], floors: number): FloorPlan[] {
  return layOut(
    setting,
    times(floors, (index) => ({ dice: unloggedDice(`${seed} ${index}`), leastAreas })),
  );
}

/** A dungeon of each size in each setting, with a great lair now and then. */
export function manyDungeons(
  sizes: readonly number[],
  floors: number,
): { leastAreas: number[]; floors: FloorPlan[] }[] {
  return SETTINGS.flatMap((setting) =>
    sizes.map((rooms, index) => {
      const seed = `${setting} ${index}`;
      const dice = unloggedDice(seed);
      const leastAreas = times(rooms, () => dice.pick('area', [4, 4, 4, 4, 4, 4, 9, 14, 30, 120]));
      return { leastAreas, floors: plans(setting, seed, leastAreas, floors) };
    }),
  );
}
