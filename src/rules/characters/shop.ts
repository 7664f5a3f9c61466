import { ruleViolation } from '../../core/errors';
import { times } from '../../core/math';
import type { CarriedItem } from '../items/carried';
import { addItem } from '../items/inventory';
import { equipmentLimit } from '../items/usable';
import { classWithArticle } from '../model/lookups';
import type { Options } from '../model/options';
import type { Ruleset } from '../model/ruleset';
import type { ClassRecord } from '../model/schemas/class';
import type { Equipment } from '../model/schemas/equipment';
import { toCopper } from '../treasure/coins';

/** So many bundles of one line of the price list. */
export interface Purchase {
  readonly goods: Equipment;
  readonly count: number;
}

/** In copper pieces. */
export function priceOf({ goods, count }: Purchase): number {
  return toCopper(goods.cost) * count;
}

export function checkForSale(record: ClassRecord, options: Options, goods: Equipment): void {
  if (goods.option !== undefined && options[goods.option] !== true) {
    throw ruleViolation(`${goods.name} is not in the rules as printed. Set the option ${goods.option} to buy it.`);
  }
  const limit = equipmentLimit(record, goods);
  if (limit !== undefined) throw ruleViolation(`${classWithArticle(record)} ${limit}, so ${goods.name} is ruled out.`);
}

/** Each of these gets a key of its own, so that it can be wielded or packed by itself. */
function comesSingly({ category, capacity }: Equipment): boolean {
  return capacity !== undefined || ['WEAPON', 'ARMOR', 'SHIELD'].includes(category);
}

/** The items with a purchase added, and whatever comes with it. */
export function addPurchase(
  ruleset: Ruleset,
  items: readonly CarriedItem[],
  { goods, count }: Purchase,
): CarriedItem[] {
  const lots = comesSingly(goods) ? times(count, () => 1) : [count * (goods.bundle ?? 1)];
  let stocked = [...items];
  for (const quantity of lots) stocked = addItem(ruleset, stocked, { key: goods.id, itemId: goods.id, quantity });
  if (goods.comesWith === undefined) return stocked;
  return addPurchase(ruleset, stocked, { goods: ruleset.equipment.get(goods.comesWith), count });
}
