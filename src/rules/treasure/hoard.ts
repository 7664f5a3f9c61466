import { z } from 'zod';
import { carriedItemSchema } from '../items/carried';
import { headerShape } from '../state';
import { coinsSchema, NO_COINS, valuablesSchema } from './coins';

export const hoardStateSchema = z.strictObject({
  ...headerShape('HOARD'),
  coins: coinsSchema.default(NO_COINS),
  gems: valuablesSchema.default([]),
  jewelry: valuablesSchema.default([]),
  items: z.array(carriedItemSchema).max(1_000).default([]),
});
export type HoardState = z.output<typeof hoardStateSchema>;
