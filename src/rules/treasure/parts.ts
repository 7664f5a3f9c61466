/** What a treasure is made of. The same parts are rolled and reckoned, so odds cannot drift from rolls. */
import { bandFor, type Notation } from '../../dice/dice';
import type { Ruleset } from '../model/ruleset';
import type { MonsterTreasure, TreasureLine, TreasureShare } from '../model/schemas/treasure';
import { printAmount } from './describe';

export interface TreasurePart {
  /** As a monster's entry has it: `C`, `S × 10`, `5,000 gp`. */
  readonly name: string;
  readonly line: TreasureLine;
  readonly rolls: number;
  readonly multiplier: number;
}

/** `count` is the number of creatures, for the types that each one carries (ruling: carried-treasure). */
export function typeParts(ruleset: Ruleset, shares: readonly TreasureShare[], count = 1): TreasurePart[] {
  return shares.map((share) => {
    const { type, times } = typeof share === 'string' ? { type: share, times: 1 } : share;
    const line = ruleset.treasure.types.get(type.toLowerCase());
    const name = type.toUpperCase() + (times === 1 ? '' : ` × ${times}`);
    return { name, line, rolls: line.kind === 'INDIVIDUAL' ? count : 1, multiplier: times };
  });
}

function goldParts(amount: Notation | number | undefined): TreasurePart[] {
  if (amount === undefined) return [];
  const dice = String(amount);
  return [{ name: `${printAmount(dice)} gp`, line: { gp: [100, dice] }, rolls: 1, multiplier: 1 }];
}

export function carriedParts(
  ruleset: Ruleset,
  { carried = [], carriedGold }: MonsterTreasure,
  count = 1,
): TreasurePart[] {
  return [...typeParts(ruleset, carried, count), ...goldParts(carriedGold)];
}

/** Each type in a lair is rolled once, however many live there (ruling: ogre-treasure). */
export function lairParts(ruleset: Ruleset, { lair = [], lairGold }: MonsterTreasure): TreasurePart[] {
  return [...typeParts(ruleset, lair), ...goldParts(lairGold)];
}

// ruling: unguarded-treasure
export function unguardedParts(ruleset: Ruleset, dungeonLevel: number): TreasurePart[] {
  return [{ name: 'unguarded', line: bandFor(ruleset.treasure.unguarded, dungeonLevel), rolls: 1, multiplier: 1 }];
}

/** With `lair` left open, a monster is at home unless it is counted and carries something. */
export function monsterParts(
  ruleset: Ruleset,
  treasure: MonsterTreasure,
  count?: number,
  lair?: boolean,
): { inLair: boolean; parts: TreasurePart[] } {
  const carried = carriedParts(ruleset, treasure, count);
  const hoard = lairParts(ruleset, treasure);
  const inLair = hoard.length > 0 && (lair ?? (count === undefined || carried.length === 0));
  return { inLair, parts: inLair ? [...hoard, ...(count === undefined ? [] : carried)] : carried };
}
