import { required } from '../../core/errors';
import { sum, times } from '../../core/math';
import type { Dice } from '../../dice/dice';
import { classOf } from '../characters/class';
import type { CharacterState } from '../characters/state';
import type { CarriedItem } from '../items/carried';
import { addItem, loosened } from '../items/inventory';
import { mayUse } from '../items/usable';
import type { Ruleset } from '../ruleset';
import { addCoins, type Coin, type Coins, COPPER_VALUE, inCopper, LARGEST_FIRST, NO_COINS, toCopper } from './coins';
import type { Riches, Treasure } from './hoard';
import { countPieces, eachPiece, mergeValuables, type Piece } from './valuables';

export const DIVISION_LABELS = { pick: 'd20 for each share’s turn at the magic items; ties roll again' } as const;

const PICK_DIE = 20;
const BREAKS_INTO: Readonly<Partial<Record<Coin, Coin>>> = { pp: 'gp', gp: 'sp', ep: 'sp', sp: 'cp' };

export interface Division {
  readonly shares: readonly Riches[];
  /** The coins that would not go round. */
  readonly remainder: Coins;
}

/** Whoever a share is for. */
export interface Taker {
  readonly key: string;
  readonly name: string;
  readonly character?: CharacterState;
}

interface Pile {
  readonly coins: Coins;
  readonly gems: Piece[];
  readonly jewelry: Piece[];
  /** In copper. */
  worth: number;
}

/** The dearest piece goes to the poorest pile, and so on down. */
function dealValuables(riches: Riches, piles: readonly Pile[]): void {
  const pieces = (['gems', 'jewelry'] as const).flatMap((kind) =>
    eachPiece(riches[kind]).map((piece) => ({ kind, piece })),
  );
  for (const { kind, piece } of pieces.sort((a, b) => b.piece.value - a.piece.value)) {
    const poorest = piles.reduce((least, pile) => (pile.worth < least.worth ? pile : least));
    poorest[kind].push(piece);
    poorest.worth += toCopper(piece.value);
  }
}

/** The highest worth to which `copper` can raise every pile that is below it. */
function evenWorth(piles: readonly Pile[], copper: number): number {
  const worths = piles.map((pile) => pile.worth).sort((a, b) => a - b);
  return Math.min(...worths.map((_, index) => Math.floor((copper + sum(worths.slice(0, index + 1))) / (index + 1))));
}

/** Hands out one kind of coin in proportion to what each pile lacks, so that the weight is shared too. */
function dealCoin(piles: readonly Pile[], goal: number, coin: Coin, count: number): number {
  const lacking = (pile: Pile): number => Math.max(0, goal - pile.worth);
  const totalLacking = sum(piles.map(lacking));
  let left = count;
  const give = (pile: Pile, wanted: number): void => {
    const given = Math.min(wanted, left, Math.floor(lacking(pile) / COPPER_VALUE[coin]));
    pile.coins[coin] += given;
    pile.worth += given * COPPER_VALUE[coin];
    left -= given;
  };
  if (totalLacking === 0) return left;
  for (const pile of piles) give(pile, Math.floor(count * (lacking(pile) / totalLacking)));
  for (const pile of piles) give(pile, 1);
  for (const pile of piles) give(pile, left);
  return left;
}

/** As evenly as whole gems allow. With `makeChange`, a coin that will not go round is broken into smaller ones. */
export function divideRiches(riches: Riches, count: number, makeChange: boolean): Division {
  const piles = times(count, (): Pile => ({ coins: { ...NO_COINS }, gems: [], jewelry: [], worth: 0 }));
  dealValuables(riches, piles); // ruling: dividing-valuables
  const goal = evenWorth(piles, inCopper(riches.coins));
  const remainder = { ...riches.coins };
  for (const coin of LARGEST_FIRST) {
    remainder[coin] = dealCoin(piles, goal, coin, remainder[coin]);
    const smaller = BREAKS_INTO[coin];
    if (makeChange && smaller !== undefined && piles.some((pile) => pile.worth < goal)) {
      remainder[smaller] += (remainder[coin] * COPPER_VALUE[coin]) / COPPER_VALUE[smaller];
      remainder[coin] = 0;
    }
  }
  const shares = piles.map(({ coins, gems, jewelry }) => ({
    coins,
    gems: countPieces(gems),
    jewelry: countPieces(jewelry),
  }));
  return { shares, remainder };
}

/** Highest roll first. Those who tie roll again among themselves. */
export function rollPickOrder(dice: Dice, takers: readonly Taker[]): Taker[] {
  const order: Taker[] = [];
  const tied = [takers];
  for (let group = tied.pop(); group !== undefined; group = tied.pop()) {
    if (group.length === 1) {
      order.push(...group);
      continue;
    }
    const rolls = group.map((taker) => ({ taker, face: dice.die('pick', PICK_DIE, taker.key) }));
    for (const face of new Set(rolls.map((roll) => roll.face).sort((a, b) => a - b))) {
      tied.push(rolls.filter((roll) => roll.face === face).map((roll) => roll.taker));
    }
  }
  return order;
}

/** Round and round in pick order, each takes the first item that it can use, or else the first. */
export function dealItems(
  ruleset: Ruleset,
  items: readonly CarriedItem[],
  order: readonly Taker[],
): Map<Taker, CarriedItem[]> {
  const left = items.map(loosened);
  const dealt = new Map<Taker, CarriedItem[]>();
  for (let turn = 0; left.length > 0; turn++) {
    const taker = required(order[turn % order.length], 'taker');
    const { character } = taker;
    const usable = left.findIndex(
      (item) => character === undefined || mayUse(ruleset, classOf(ruleset, character.class), item, character.level),
    );
    dealt.set(taker, [...(dealt.get(taker) ?? []), ...left.splice(Math.max(0, usable), 1)]);
  }
  return dealt;
}

export function withShare(ruleset: Ruleset, character: CharacterState, share: Treasure): CharacterState {
  return {
    ...character,
    coins: addCoins(character.coins, share.coins),
    gems: mergeValuables(character.gems, share.gems),
    jewelry: mergeValuables(character.jewelry, share.jewelry),
    equipment: share.items.reduce((items, item) => addItem(ruleset, items, item), character.equipment),
  };
}
