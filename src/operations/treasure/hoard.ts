import { z } from 'zod';
import { counted, grouped, listed } from '../../core/words';
import type { Block, Card, View } from '../../formats/card';
import type { Ruleset } from '../../rules/model/ruleset';
import { printCoins, printGold } from '../../rules/treasure/coins';
import { hoardStateSchema, treasureValue, type HoardState } from '../../rules/treasure/hoard';
import { eachPiece, printValuables } from '../../rules/treasure/valuables';
import { treasureWeight } from '../../rules/treasure/weight';
import { CarriedItemType, itemLine, itemName, itemView } from '../common/item';
import { objectType, stateType, type Parsed } from '../define';

export const CoinsType = objectType('Coins', 'How many there are of each coin.', {
  cp: z.int().describe('Copper pieces, 100 to the gp.'),
  sp: z.int().describe('Silver pieces, 10 to the gp.'),
  ep: z.int().describe('Electrum pieces, 2 to the gp.'),
  gp: z.int().describe('Gold pieces.'),
  pp: z.int().describe('Platinum pieces, worth 5 gp each.'),
});

export const ValuableType = objectType('Valuable', 'One gem or one piece of jewelry.', {
  name: z.string().describe('What it is.'),
  value: z.number().describe('What it is worth, in gp.'),
});

export const HoardStateType = stateType(
  'HoardState',
  'Treasure that nobody carries yet. Store it, and send it back unchanged.',
  hoardStateSchema,
);

export const hoardShape = {
  coins: CoinsType.describe('The coins.'),
  gems: z.array(ValuableType).describe('An entry for each gem, dearest first.'),
  jewelry: z.array(ValuableType).describe('An entry for each piece of jewelry, dearest first.'),
  magicItems: z.array(CarriedItemType).describe('The magic items, and any ordinary gear that was added to the hoard.'),
  totalValue: z.number().describe('Coins, gems and jewelry together, in gp. Magic items have no price.'),
  weight: z.number().describe('What all of it weighs, in coins.'),
  state: HoardStateType.describe('The hoard, to send to other operations.'),
};
export type Hoard = Parsed<typeof hoardShape>;

export const HoardType = objectType('Hoard', 'Coins, gems, jewelry and magic items that lie together.', hoardShape, {
  card: hoardCard,
});

export function hoardView(ruleset: Ruleset, state: HoardState): Hoard {
  return {
    coins: state.coins,
    gems: eachPiece(state.gems),
    jewelry: eachPiece(state.jewelry),
    magicItems: state.items.map((item) => itemView(ruleset, item)),
    totalValue: treasureValue(state),
    weight: treasureWeight(ruleset, state),
    state,
  };
}

const MOST_ITEMS_NAMED = 6;

/** `2,000 sp, 3 gems and Sword +1, worth 450 gp`, or `nothing`. */
export function hoardLine(hoard: Hoard, view: View): string {
  const { coins, gems, jewelry, magicItems, totalValue } = hoard;
  const riches = [
    printCoins(coins),
    gems.length > 0 ? counted(gems.length, 'gem') : '',
    jewelry.length > 0 ? counted(jewelry.length, 'piece of jewelry', 'pieces of jewelry') : '',
  ].filter((part) => part !== '');
  const items =
    magicItems.length > MOST_ITEMS_NAMED
      ? [counted(magicItems.length, 'item')]
      : magicItems.map((item) => itemName(view, item));
  const value = listed(riches) === printGold(totalValue) ? '' : ` (worth ${printGold(totalValue)})`;
  const worth = riches.length === 0 ? [] : [listed(riches) + value];
  return worth.length + items.length === 0 ? 'nothing' : [...worth, ...items].join('; ');
}

function hoardBlocks({ coins, magicItems, state }: Hoard, view: View): Block[] {
  return [
    { heading: 'Coins', text: printCoins(coins) },
    { heading: 'Gems', items: printValuables(state.gems) },
    { heading: 'Jewelry', items: printValuables(state.jewelry) },
    { heading: view === 'PLAYER' ? 'Items' : 'Magic items', items: magicItems.map((item) => itemLine(view, item)) },
  ];
}

export function hoardCard(hoard: Hoard, view: View): Card {
  const { totalValue, weight, magicItems } = hoard;
  const empty = totalValue === 0 && magicItems.length === 0;
  return {
    title: 'Treasure',
    subtitle: empty ? 'Nothing of value' : `Worth ${printGold(totalValue)}, weighing ${grouped(weight)} coins`,
    blocks: hoardBlocks(hoard, view),
  };
}
