import { z } from 'zod';
import { limitExceeded, required, ruleViolation } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { grouped } from '../../core/words';
import { COINS, type Coin } from '../model/kinds';
import { nameSchema } from '../model/state';

/** Money is reckoned in whole copper pieces, so that no sum is ever rounded. */
export const COPPER_VALUE: Readonly<Record<Coin, number>> = { cp: 1, sp: 10, ep: 50, gp: 100, pp: 500 };

const amount = z.int().min(0).max(LIMITS.coins).default(0);
export const coinsSchema = z.strictObject({ cp: amount, sp: amount, ep: amount, gp: amount, pp: amount });
export type Coins = z.output<typeof coinsSchema>;

export const NO_COINS: Coins = Object.freeze({ cp: 0, sp: 0, ep: 0, gp: 0, pp: 0 });

export function inCopper(coins: Coins): number {
  return sumBy(COINS, (coin) => coins[coin] * COPPER_VALUE[coin]);
}

export function inGold(coins: Coins): number {
  return toGold(inCopper(coins));
}

/** A price in gp, to the nearest copper piece. */
export function toCopper(gold: number): number {
  return Math.round(gold * COPPER_VALUE.gp);
}

export function toGold(copper: number): number {
  return copper / COPPER_VALUE.gp;
}

export const LARGEST_FIRST: readonly Coin[] = COINS.toReversed();

/** What prices and change are counted out in. */
const EVERYDAY_COINS: readonly Coin[] = ['gp', 'sp', 'cp'];

/** A sum in as many of `largest` as it makes, and the rest in the everyday coins below that. */
export function fromCopper(copper: number, largest: Coin = 'gp'): Coins {
  const coins = { ...NO_COINS };
  let left = copper;
  for (const coin of [largest, ...EVERYDAY_COINS]) {
    const count = Math.floor(left / COPPER_VALUE[coin]);
    coins[coin] += count;
    left -= count * COPPER_VALUE[coin];
  }
  return coins;
}

/** Also their weight. */
export function coinCount(coins: Coins): number {
  return sumBy(COINS, (coin) => coins[coin]);
}

export function addCoins(...purses: readonly Coins[]): Coins {
  const total = { ...NO_COINS };
  for (const coin of COINS) {
    total[coin] = sumBy(purses, (purse) => purse[coin]);
    if (total[coin] > LIMITS.coins) {
      throw limitExceeded(`One purse or hoard holds at most ${grouped(LIMITS.coins)} ${coin}. Use larger coins.`);
    }
  }
  return total;
}

/** What is left after paying a price in copper pieces. The largest coins go first, and at most one is broken. */
export function pay(purse: Coins, price: number): Coins {
  if (price > inCopper(purse)) {
    throw ruleViolation(`That costs ${printGold(toGold(price))}, and there is only ${printGold(inGold(purse))}.`);
  }
  const left = { ...purse };
  let owed = price;
  for (const coin of LARGEST_FIRST) {
    const spent = Math.min(left[coin], Math.floor(owed / COPPER_VALUE[coin]));
    left[coin] -= spent;
    owed -= spent * COPPER_VALUE[coin];
  }
  if (owed === 0) return left;
  const broken = required(
    COINS.find((coin) => left[coin] > 0),
    'coin to break',
  );
  left[broken] -= 1;
  return addCoins(left, fromCopper(COPPER_VALUE[broken] - owed));
}

/** `1,250.5 gp`. */
export function printGold(gold: number): string {
  return `${grouped(gold)} gp`;
}

/** `3 pp, 1,200 gp`, or nothing for an empty purse. */
export function printCoins(coins: Coins): string {
  return LARGEST_FIRST.filter((coin) => coins[coin] > 0)
    .map((coin) => `${grouped(coins[coin])} ${coin}`)
    .join(', ');
}

/** A result has an entry for each piece, so their number is bounded as well as their kinds. */
export const VALUABLE_LIMITS = { kinds: 300, pieces: 5_000, value: 10_000_000 } as const;

/** Like gems or pieces of jewelry. A state keeps them counted, so that a dragon's hoard stays small. */
export const valuablesSchema = z
  .array(
    z.strictObject({
      name: nameSchema,
      /** In gp, for one piece. */
      value: z.int().min(1).max(VALUABLE_LIMITS.value),
      count: z.int().min(1).max(VALUABLE_LIMITS.pieces).default(1),
    }),
  )
  .max(VALUABLE_LIMITS.kinds)
  .refine((kinds) => sumBy(kinds, (kind) => kind.count) <= VALUABLE_LIMITS.pieces, {
    error: `At most ${grouped(VALUABLE_LIMITS.pieces)} pieces fit in one list`,
  });
export type Valuables = z.output<typeof valuablesSchema>;
