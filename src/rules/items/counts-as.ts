import type { Ruleset } from '../model/ruleset';
import type { Equipment } from '../model/schemas/equipment';
import type { CarriedItem, ItemChoice } from './carried';
import { equipmentOf, magicOf } from './item';

/** Where a rule names equipment by its id, a pack's equipment that is based on it will do as well. */

export function bookIdOf({ id, countsAs }: Equipment): string {
  return countsAs ?? id;
}

export function countsAs(ruleset: Ruleset, item: ItemChoice, ...ids: readonly string[]): boolean {
  const made = equipmentOf(ruleset, item);
  return ids.includes(item.itemId) || (made !== undefined && (ids.includes(made.id) || ids.includes(bookIdOf(made))));
}

/** As `countsAs`, for what is burned, eaten or left behind without asking. A magic item never is. */
export function isSupply(ruleset: Ruleset, item: CarriedItem, ...ids: readonly string[]): boolean {
  return magicOf(ruleset, item) === undefined && countsAs(ruleset, item, ...ids);
}
