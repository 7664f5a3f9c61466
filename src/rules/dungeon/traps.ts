import { memoized } from '../../core/memo';
import type { Ruleset } from '../model/ruleset';
import type { Trap } from '../model/schemas/encounter';

/** Those of rooms, then those that guard treasure. */
export const allTraps = memoized(({ dungeon }: Ruleset): readonly Trap[] => [
  ...dungeon.traps,
  ...(dungeon.treasureTraps ?? []),
]);

export function trapWithId(ruleset: Ruleset, id: string): Trap | undefined {
  return allTraps(ruleset).find((trap) => trap.id === id);
}
