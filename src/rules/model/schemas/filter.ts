import { z } from 'zod';
import { CONDITION_KINDS } from '../effects/condition-kinds';
import { NATURES, SIZES, TAGS } from '../effects/terms';
import { fields, flag, hitDiceText, list, recordId, someOf } from './fields';

export const naturesSchema = someOf(NATURES);
export const conditionKindSchema = z.enum(CONDITION_KINDS);

const hitDiceOrOwn = z.union([z.literal('OWN'), hitDiceText]);

/** Picks creatures out. Every field given must hold. Hit Dice are written as printed: `'4+1'`. */
export const filterSchema = fields({
  /** Has at least one of these tags. */
  any: someOf(TAGS).optional(),
  /** Has none of these tags. */
  none: someOf(TAGS).optional(),
  /** Is one of these monsters. */
  monsterIds: list(recordId, 50).optional(),
  sizes: someOf(SIZES).optional(),
  /** At most this many Hit Dice or levels; `'4'` leaves out 4+1. `'OWN'` is as many as the user has. */
  upToHitDice: hitDiceOrOwn.optional(),
  /** Fewer than this many; `'5'` takes in 4+3. */
  underHitDice: hitDiceOrOwn.optional(),
  /** This many or more. */
  fromHitDice: hitDiceOrOwn.optional(),
  /** Those with one of these tags pass whatever their Hit Dice. */
  ofAnyLevel: someOf(TAGS).optional(),
  /** Of another alignment than the user's. */
  otherAlignment: flag,
  /** Is in this condition. */
  condition: conditionKindSchema.optional(),
  /** Is in none of these conditions. */
  freeOf: someOf(CONDITION_KINDS).optional(),
});
export interface Filter extends z.output<typeof filterSchema> {}
