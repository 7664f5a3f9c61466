import { sumBy } from '../../core/math';
import { richesWeight } from '../characters/load';
import { itemWeight } from '../items/item';
import type { Ruleset } from '../ruleset';
import type { Treasure } from './hoard';

/** In coins. */
export function treasureWeight(ruleset: Ruleset, treasure: Treasure): number {
  return richesWeight(treasure) + sumBy(treasure.items, (item) => itemWeight(ruleset, item));
}
