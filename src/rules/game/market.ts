/** Buying and selling in town. An event's `amount` is the copper that the party gains by it. */

import { sumBy } from '../../core/math';
import { quoted } from '../../core/words';
import type { Dice } from '../../dice/dice';
import { unloggedDice } from '../../dice/roller';
import { buy, sell } from '../campaign/trade';
import { repacked } from '../characters/load';
import { priceOf } from '../characters/shop';
import { printGold, toGold } from '../treasure/coins';
import { NO_TREASURE, treasureCopper, treasureValue } from '../treasure/hoard';
import type { CommandOf } from './command';
import { tell, type CommandPlan, type Game } from './game';
import { treasureText } from './loot';
import { actorFor, findMember, stateOfMember, updateMember } from './party';

export function planBuy(game: Game, { character, item, count = 1 }: CommandOf<'BUY'>): CommandPlan {
  const buyer = actorFor(game, character);
  const goods = game.ruleset.equipment.find(item);
  if (typeof buyer === 'string') return buyer;
  if (goods === undefined) return `${quoted(item)} is not on the price list.`;
  const price = priceOf({ goods, count });
  const before = stateOfMember(buyer);
  if (price > treasureCopper(before))
    return `That costs ${printGold(toGold(price))}, and ${buyer.name} has only ${printGold(treasureValue(before))}.`;
  const after = buy(game, before, [{ goods, count }], true);
  return () => {
    const bought = {
      ...NO_TREASURE,
      items: [{ key: goods.id, itemId: goods.id, quantity: count * (goods.bundle ?? 1) }],
    };
    updateMember(game, after);
    tell(game, 'TRADE', `${buyer.name} buys ${treasureText(game.ruleset, bought)} for ${printGold(toGold(price))}.`, {
      actor: buyer.key,
      amount: -price,
    });
  };
}

export function planSell(game: Game, { character, item, quantity }: CommandOf<'SELL'>): CommandPlan {
  const { ruleset } = game;
  const seller = findMember(game, character);
  const sale = (dice: Dice): ReturnType<typeof sell> =>
    sell(ruleset, dice, repacked(stateOfMember(seller)), [{ item, quantity }]);
  // Only trying it shows whether anyone will buy, and that must take nothing from the dice.
  sale(unloggedDice(''));
  return () => {
    const { character: after, sales } = sale(game.dice);
    const price = sumBy(sales, (each) => each.price);
    const sold = { ...NO_TREASURE, items: sales.map((each) => each.item) };
    updateMember(game, after);
    tell(game, 'TRADE', `${seller.name} sells ${treasureText(ruleset, sold)} for ${printGold(toGold(price))}.`, {
      actor: seller.key,
      amount: price,
    });
  };
}
