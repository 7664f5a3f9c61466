import { z } from 'zod';
import { at } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { listed } from '../../core/words';
import { buy, SALE_LABELS, sell } from '../../rules/campaign/trade';
import { afterChanging } from '../../rules/campaign/wearing';
import { repacked } from '../../rules/characters/load';
import { priceOf } from '../../rules/characters/shop';
import { printGold, toGold } from '../../rules/treasure/coins';
import { characterView } from '../characters/character';
import { EXAMPLE_FIGHTER } from '../characters/example-characters';
import { purchasesField, purchasesFrom } from '../characters/inputs';
import { lotFields, spendValuablesField } from '../common/belongings';
import { CarriedItemType, itemName, itemView } from '../common/item';
import { defineAction, inputType, objectType } from '../define';
import { changeCost, changedField, characterField, gearBlock, goldField, loadLine, sentActor } from './fields';

const PurchaseType = objectType('Purchase', 'One line of a bill.', {
  itemId: z.string().describe('The id of the equipment.'),
  name: z.string().describe('Its name.'),
  quantity: z.int().describe('Single pieces: arrows, torches, days of rations.'),
  cost: z.number().describe('What they cost, in gp.'),
});

function bought({ name, quantity }: z.output<typeof PurchaseType>): string {
  return itemName('REFEREE', { name, apparentName: name, quantity });
}

export const buyEquipment = defineAction({
  name: 'buyEquipment',
  route: '/v1/equipment/buy',
  topic: 'Campaign',
  description:
    'Buy from the price list. Weapons and armor must suit the class, and magic is not for sale. If one line is refused, nothing is bought.',
  input: {
    character: characterField,
    items: purchasesField.min(1).describe('The shopping list.'),
    spendValuables: spendValuablesField,
  },
  example: { character: EXAMPLE_FIGHTER, items: [{ item: 'torches', count: 2 }, { item: 'mule' }] },
  labels: {},
  result: objectType('Shopping', 'A character back from the market.', {
    character: changedField,
    purchases: z.array(PurchaseType).describe('The bill, line by line.'),
    cost: z.number().describe('What it came to, in gp.'),
  }),
  cost: ({ character, items }) =>
    changeCost(
      character,
      Math.min(
        LIMITS.carriedItems,
        sumBy(items, ({ count }) => count),
      ),
    ),
  run({ character, items, spendValuables }, context) {
    const { ruleset } = context;
    const buyer = sentActor(context, character);
    const lines = at('items', () => purchasesFrom(ruleset, items));
    const after = at('items', () => buy(context, buyer, lines, spendValuables));
    return {
      character: characterView(context, after),
      purchases: lines.map((line) => ({
        itemId: line.goods.id,
        name: line.goods.name,
        quantity: line.count * (line.goods.bundle ?? 1),
        cost: toGold(priceOf(line)),
      })),
      cost: toGold(sumBy(lines, priceOf)),
    };
  },
  summary: ({ character, purchases, cost }) =>
    `${character.name} buys ${listed(purchases.map(bought))} for ${printGold(cost)}, and has ${printGold(character.gold)} left. ${loadLine(character)}`,
  card: ({ character, purchases, cost }, view) => ({
    title: `Bought for ${printGold(cost)}`,
    subtitle: loadLine(character),
    blocks: [
      { columns: ['Item', 'Cost'], rows: purchases.map((each) => [bought(each), printGold(each.cost)]) },
      gearBlock(character, view),
    ],
  }),
});

const SaleInput = inputType('SaleInput', 'Something to sell.', {
  ...lotFields,
  price: goldField.optional().describe('The referee’s own price for the lot, in gp.'),
});

const SaleType = objectType('Sale', 'One lot that was sold.', {
  item: CarriedItemType.describe('What went.'),
  price: z.number().describe('What it fetched, in gp.'),
});

export const sellItems = defineAction({
  name: 'sellItems',
  route: '/v1/items/sell',
  topic: 'Campaign',
  description:
    'Sell items in town. Ordinary things fetch half their price, a magic weapon its plain price × d100, and other magic 1d20 × d100 gp. An item with a `value` of its own fetches that. Nobody buys what is cursed.',
  input: {
    character: characterField,
    items: z.array(SaleInput).min(1).max(LIMITS.carriedItems).describe('What to sell. What was packed in it is kept.'),
  },
  example: { character: EXAMPLE_FIGHTER, items: [{ item: 'shield' }, { item: 'potion' }], seed: 'crypt' },
  labels: SALE_LABELS,
  result: objectType('Selling', 'A character who has sold some things.', {
    character: changedField,
    sales: z.array(SaleType).describe('Each lot and its price.'),
    proceeds: z.number().describe('What they fetched together, in gp.'),
  }),
  cost: ({ character, items }) => changeCost(character, items.length),
  run({ character, items }, context) {
    const { ruleset, dice } = context;
    const seller = sentActor(context, character);
    const { character: richer, sales } = at('items', () => sell(ruleset, dice, repacked(seller), items));
    return {
      character: characterView(context, afterChanging(context, seller, richer)),
      sales: sales.map(({ item, price }) => ({ item: itemView(ruleset, item), price: toGold(price) })),
      proceeds: toGold(sumBy(sales, ({ price }) => price)),
    };
  },
  summary: ({ character, sales, proceeds }, view) =>
    `${character.name} sells ${listed(sales.map(({ item }) => itemName(view, item)))} for ${printGold(proceeds)}, and has ${printGold(character.gold)}.`,
  card: ({ character, sales, proceeds }, view) => ({
    title: `Sold for ${printGold(proceeds)}`,
    subtitle: loadLine(character),
    blocks: [
      { columns: ['Item', 'Price'], rows: sales.map(({ item, price }) => [itemName(view, item), printGold(price)]) },
      gearBlock(character, view),
    ],
  }),
});
