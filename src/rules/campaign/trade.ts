import { at, badInput, ruleViolation } from '../../core/errors';
import { sumBy } from '../../core/math';
import type { Dice, Labels } from '../../dice/dice';
import { addPurchase, checkForSale, priceOf, type Purchase } from '../characters/shop';
import type { CharacterState } from '../characters/state';
import type { CarriedItem } from '../items/carried';
import { removeItem } from '../items/inventory';
import { apparentName, equipmentOf, isCursed, isListed, magicCategoryOf } from '../items/item';
import type { RulesContext } from '../model/context';
import { classOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import { toCopper } from '../treasure/coins';
import { detached, findLot, type ItemLot } from './belongings';
import { credited, payFrom } from './purse';

export const SALE_LABELS = {
  worth: 'd20 for the worth in gp of a magic item that is no weapon',
  offer: 'd100 that multiplies the worth of a magic item',
} as const satisfies Labels;

/** All of the purchases or none. Paths start at the index. */
export function buy(
  { ruleset, options }: RulesContext,
  buyer: CharacterState,
  purchases: readonly Purchase[],
  withValuables: boolean,
): CharacterState {
  const record = classOf(ruleset, buyer);
  for (const [index, { goods }] of purchases.entries()) at(`${index}.item`, () => checkForSale(record, options, goods));
  const paid = payFrom(buyer, sumBy(purchases, priceOf), withValuables);
  return { ...paid, equipment: purchases.reduce((items, order) => addPurchase(ruleset, items, order), paid.equipment) };
}

/** In copper, rounded down. An item with no charges left is no longer magical. */
// ruling: sale-prices
function offerFor(ruleset: Ruleset, dice: Dice, item: CarriedItem, actor: string): number {
  const { cost = 0, bundle = 1 } = equipmentOf(ruleset, item) ?? {};
  const share = (times: number): number => Math.floor((toCopper(cost) * item.quantity * times) / bundle);
  const category = item.charges === 0 ? undefined : magicCategoryOf(ruleset, item);
  if (item.value !== undefined) return toCopper(item.value * item.quantity);
  if (category === undefined) return share(1 / 2);
  if (category === 'SWORD' || category === 'WEAPON') return share(dice.die('offer', 100, actor));
  return toCopper(dice.die('worth', 20, actor) * dice.die('offer', 100, actor)) * item.quantity;
}

interface Sale {
  readonly item: CarriedItem;
  /** In copper. */
  readonly price: number;
}

/** A lot's own `price`, in gp, is the referee's word. Paths start at the index. */
export function sell(
  ruleset: Ruleset,
  dice: Dice,
  seller: CharacterState,
  lots: readonly (ItemLot & { readonly price?: number | undefined })[],
): { readonly character: CharacterState; readonly sales: readonly Sale[] } {
  let { equipment } = seller;
  const sales = lots.map((lot, index) =>
    at(String(index), (): Sale => {
      const found = findLot(ruleset, equipment, lot);
      const item = detached(found.item, found.quantity);
      if (isCursed(ruleset, item)) {
        throw ruleViolation(`Nobody will buy ${apparentName(ruleset, item)}: it is cursed.`, 'item');
      }
      if (!isListed(ruleset, item) && (lot.price ?? item.value) === undefined) {
        throw badInput(
          `${apparentName(ruleset, item)} is on no price list, and has no "value". Give its "price" in gp.`,
          'price',
        );
      }
      equipment = removeItem(equipment, item.key, item.quantity);
      return { item, price: lot.price === undefined ? offerFor(ruleset, dice, item, seller.key) : toCopper(lot.price) };
    }),
  );
  return {
    character: credited(
      { ...seller, equipment },
      sumBy(sales, ({ price }) => price),
    ),
    sales,
  };
}
