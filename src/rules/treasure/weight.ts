import { sumBy } from '../../core/math';
import { itemWeight } from '../items/item';
import type { Ruleset } from '../model/ruleset';
import { coinCount } from './coins';
import type { Riches, Treasure } from './hoard';
import { pieceCount } from './valuables';

/** In coins. */
export function treasureWeight(ruleset: Ruleset, treasure: Treasure): number {
  return richesWeight(treasure) + sumBy(treasure.items, (item) => itemWeight(ruleset, item));
}

export const JEWELRY_WEIGHT = 10;

export function richesWeight({ coins, gems, jewelry }: Riches): number {
  return coinCount(coins) + pieceCount(gems) + JEWELRY_WEIGHT * pieceCount(jewelry);
}
