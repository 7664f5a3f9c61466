import { times } from '../../core/math';
import type { Dice } from '../../dice/dice';
import type { CarriedItem } from '../items/carried';
import { COINS } from '../model/kinds';
import type { Ruleset } from '../model/ruleset';
import type { MonsterTreasure, TreasureCell, TreasureLine, TreasureShare } from '../model/schemas/treasure';
import { NO_COINS } from './coins';
import { mergeTreasure, withFreeKeys, type Treasure } from './hoard';
import { MAGIC_ITEM_LABELS, rollMagicItem } from './magic-items';
import { carriedParts, lairParts, typeParts, unguardedParts, type TreasurePart } from './parts';
import { countPieces, rollGem, rollJewelry, VALUABLE_LABELS } from './valuables';

export const TREASURE_LABELS = {
  treasureChance: 'd100 for each cell that has a chance: coins from copper up, gems, jewelry, then magic',
  treasureAmount: 'the dice for how much there is of whatever is present',
  ...VALUABLE_LABELS,
  ...MAGIC_ITEM_LABELS,
} as const;

interface TreasureRequest {
  /** Creatures, for the types that each one carries. One when left out. */
  readonly count?: number | undefined;
  /** Multiplies every amount: a half for half a lair. */
  readonly scale?: number | undefined;
  /** Picks the column of the magic item tables. */
  readonly partyLevel?: number | undefined;
}

// ruling: part-lair
function scaled(amount: number, { scale = 1 }: TreasureRequest): number {
  return Math.round(amount * scale);
}

function rollLot(dice: Dice, lot: TreasureCell | undefined, request: TreasureRequest): number {
  if (lot === undefined) return 0;
  const [percent, amount] = lot;
  return dice.percent('treasureChance', percent) ? scaled(dice.roll('treasureAmount', amount), request) : 0;
}

function rollMagic(ruleset: Ruleset, dice: Dice, line: TreasureLine, request: TreasureRequest): CarriedItem[] {
  if (line.magic === undefined) return [];
  const [percent, ...draws] = line.magic;
  if (!dice.percent('treasureChance', percent)) return [];
  const itemDice = dice.stream('magic-items');
  const found = draws.flatMap(({ count, only, except }) =>
    times(scaled(dice.roll('treasureAmount', count), request), () =>
      rollMagicItem(ruleset, itemDice, { categories: only, except, partyLevel: request.partyLevel }),
    ),
  );
  return withFreeKeys(found.flat());
}

// Each piece is rolled on a stream of its own kind, so that a hoard at another scale has the same things present.
function rollLine(ruleset: Ruleset, dice: Dice, line: TreasureLine, request: TreasureRequest): Treasure {
  const coins = { ...NO_COINS };
  for (const coin of COINS) coins[coin] = rollLot(dice, line[coin], request);
  const gems = times(rollLot(dice, line.gems, request), () => rollGem(ruleset.treasure, dice.stream('gems')));
  const jewelry = times(rollLot(dice, line.jewelry, request), () =>
    rollJewelry(ruleset.treasure, dice.stream('jewelry')),
  );
  const items = rollMagic(ruleset, dice, line, request);
  return { coins, gems: countPieces(gems), jewelry: countPieces(jewelry), items };
}

export function rollParts(
  ruleset: Ruleset,
  dice: Dice,
  parts: readonly TreasurePart[],
  request: TreasureRequest,
): Treasure {
  return mergeTreasure(
    parts.flatMap(({ line, rolls, multiplier }) => {
      const multiplied = { ...request, scale: (request.scale ?? 1) * multiplier };
      return times(rolls, () => rollLine(ruleset, dice, line, multiplied));
    }),
  );
}

/** Types are letters, in either case. */
export function rollTreasureTypes(
  ruleset: Ruleset,
  dice: Dice,
  shares: readonly TreasureShare[],
  request: TreasureRequest = {},
): Treasure {
  return rollParts(ruleset, dice, typeParts(ruleset, shares, request.count), request);
}

export function rollCarriedTreasure(
  ruleset: Ruleset,
  dice: Dice,
  treasure: MonsterTreasure,
  request: TreasureRequest = {},
): Treasure {
  return rollParts(ruleset, dice, carriedParts(ruleset, treasure, request.count), request);
}

/** The hoard alone, without what its owners carry. */
export function rollLairTreasure(
  ruleset: Ruleset,
  dice: Dice,
  treasure: MonsterTreasure,
  request: TreasureRequest = {},
): Treasure {
  return rollParts(ruleset, dice, lairParts(ruleset, treasure), request);
}

export function hasLairTreasure({ lair = [], lairGold = 0, outdoorLair }: MonsterTreasure, outdoors = false): boolean {
  return (lair.length > 0 || lairGold > 0) && (outdoors || outdoorLair !== true);
}

export function rollUnguardedTreasure(
  ruleset: Ruleset,
  dice: Dice,
  dungeonLevel: number,
  request: TreasureRequest = {},
): Treasure {
  const partyLevel = request.partyLevel ?? dungeonLevel;
  return rollParts(ruleset, dice, unguardedParts(ruleset, dungeonLevel), { ...request, partyLevel });
}
