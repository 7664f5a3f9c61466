import { required } from '../../core/errors';
import { sum, sumBy } from '../../core/math';
import type { Dice } from '../../dice/dice';
import type { CharacterState } from '../characters/state';
import type { CarriedItem } from '../items/carried';
import { loosened } from '../items/inventory';
import { mayUse } from '../items/usable';
import type { Coin } from '../model/kinds';
import { classOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import { COPPER_VALUE, inCopper, LARGEST_FIRST, NO_COINS, toCopper, type Coins } from '../treasure/coins';
import type { Riches } from '../treasure/hoard';
import { countPieces, eachPiece, type Piece } from '../treasure/valuables';

export const DIVISION_LABELS = { pick: 'd20 for each share’s turn at the magic items; ties roll again' } as const;

const PICK_DIE = 20;
const BREAKS_INTO: Readonly<Partial<Record<Coin, Coin>>> = { pp: 'gp', gp: 'sp', ep: 'sp', sp: 'cp' };

interface Division {
  readonly shares: readonly Riches[];
  /** The coins that would not go round. */
  readonly remainder: Coins;
}

/** Whoever a share is for. */
export interface Recipient {
  readonly key: string;
  readonly name: string;
  /** How much of a share it gets. */
  readonly portion: number;
  readonly character?: CharacterState;
}

interface Share {
  readonly portion: number;
  readonly coins: Coins;
  readonly gems: Piece[];
  readonly jewelry: Piece[];
  /** In copper. */
  copper: number;
}

/** What a whole share would be worth at this one's rate. */
function level({ copper, portion }: Share): number {
  return copper / portion;
}

function shortfall({ copper, portion }: Share, goal: number): number {
  return Math.max(0, Math.floor(goal * portion) - copper);
}

/** The dearest piece goes to the poorest pile, and so on down. */
function dealValuables(riches: Riches, piles: readonly Share[]): void {
  const pieces = (['gems', 'jewelry'] as const).flatMap((kind) =>
    eachPiece(riches[kind]).map((piece) => ({ kind, piece })),
  );
  for (const { kind, piece } of pieces.sort((a, b) => b.piece.value - a.piece.value)) {
    const poorest = piles.reduce((least, share) => (level(share) < level(least) ? share : least));
    poorest[kind].push(piece);
    poorest.copper += toCopper(piece.value);
  }
}

/** The highest level to which `copper` can raise every pile that is below it. */
function evenValue(piles: readonly Share[], copper: number): number {
  const levels = piles
    .toSorted((a, b) => level(a) - level(b))
    .map((_, index, sorted) => {
      const poorest = sorted.slice(0, index + 1);
      return (copper + sumBy(poorest, (share) => share.copper)) / sumBy(poorest, (share) => share.portion);
    });
  return Math.floor(Math.min(...levels));
}

/** Hands out one kind of coin in proportion to what each pile lacks, so that the weight is shared too. */
function dealCoin(piles: readonly Share[], goal: number, coin: Coin, count: number): number {
  const lacking = (share: Share): number => shortfall(share, goal);
  const totalLacking = sum(piles.map(lacking));
  let left = count;
  const give = (share: Share, wanted: number): void => {
    const given = Math.min(wanted, left, Math.floor(lacking(share) / COPPER_VALUE[coin]));
    share.coins[coin] += given;
    share.copper += given * COPPER_VALUE[coin];
    left -= given;
  };
  if (totalLacking === 0) return left;
  for (const share of piles) give(share, Math.floor(count * (lacking(share) / totalLacking)));
  for (const share of piles) give(share, 1);
  for (const share of piles) give(share, left);
  return left;
}

/** As evenly as whole gems allow. With `makeChange`, a coin that will not go round is broken into smaller ones. */
export function divideRiches(riches: Riches, portions: readonly number[], makeChange: boolean): Division {
  const piles = portions.map((portion): Share => ({
    portion,
    coins: { ...NO_COINS },
    gems: [],
    jewelry: [],
    copper: 0,
  }));
  dealValuables(riches, piles); // ruling: dividing-valuables
  const goal = evenValue(piles, inCopper(riches.coins));
  const remainder = { ...riches.coins };
  for (const coin of LARGEST_FIRST) {
    remainder[coin] = dealCoin(piles, goal, coin, remainder[coin]);
    const smaller = BREAKS_INTO[coin];
    if (makeChange && smaller !== undefined && piles.some((share) => shortfall(share, goal) > 0)) {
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
export function rollPickOrder(dice: Dice, recipients: readonly Recipient[]): Recipient[] {
  const order: Recipient[] = [];
  const tied = [recipients];
  for (let group = tied.pop(); group !== undefined; group = tied.pop()) {
    if (group.length === 1) {
      order.push(...group);
      continue;
    }
    const rolls = group.map((recipient) => ({ recipient, face: dice.die('pick', PICK_DIE, recipient.key) }));
    for (const face of new Set(rolls.map((roll) => roll.face).sort((a, b) => a - b))) {
      tied.push(rolls.filter((roll) => roll.face === face).map((roll) => roll.recipient));
    }
  }
  return order;
}

/** Round and round in pick order, each takes the first item that it can use, or else the first. */
export function dealItems(
  ruleset: Ruleset,
  items: readonly CarriedItem[],
  order: readonly Recipient[],
): Map<Recipient, CarriedItem[]> {
  const left = items.map(loosened);
  const dealt = new Map<Recipient, CarriedItem[]>();
  for (let turn = 0; left.length > 0; turn++) {
    const recipient = required(order[turn % order.length], 'recipient');
    const { character } = recipient;
    const usable = left.findIndex(
      (item) => character === undefined || mayUse(ruleset, classOf(ruleset, character), item, character.level),
    );
    dealt.set(recipient, [...(dealt.get(recipient) ?? []), ...left.splice(Math.max(0, usable), 1)]);
  }
  return dealt;
}
