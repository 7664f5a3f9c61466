import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { nameSchema } from '../state';

export const COINS = ['cp', 'sp', 'ep', 'gp', 'pp'] as const;
export type Coin = (typeof COINS)[number];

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
  return inCopper(coins) / COPPER_VALUE.gp;
}

/** Like gems or pieces of jewelry. A state keeps them counted, so that a dragon's hoard stays small. */
export const valuablesSchema = z
  .array(
    z.strictObject({
      name: nameSchema,
      /** In gp, for one piece. */
      value: z.int().min(1).max(10_000_000),
      count: z.int().min(1).max(100_000).default(1),
    }),
  )
  .max(300);
export type Valuables = z.output<typeof valuablesSchema>;
