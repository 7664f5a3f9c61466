import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { ALIGNMENTS } from '../model/basics';
import { idSchema, keySchema, nameSchema } from '../model/state';

export const LARGEST_STACK = 100_000;
export const HEAVIEST_PIECE = 100_000;
export const LONGEST_ITEM_NOTES = 500;

const sentienceSchema = z.strictObject({
  intelligence: z.int().min(1).max(18),
  ego: z.int().min(1).max(18),
  alignment: z.enum(ALIGNMENTS),
  languages: z.int().min(0).max(50),
  powers: z.array(nameSchema).max(30),
  purpose: nameSchema.optional(),
});

/** One thing, or one stack of like things, in a pack or a hoard. Whatever is left out is as its record has it. */
export const carriedItemSchema = z.strictObject({
  key: keySchema,
  /** An id from the equipment list or of a magic item; the two never overlap. A thing on neither list has a `name`. */
  itemId: idSchema,
  /** What its owner calls it. */
  name: nameSchema.optional(),
  /** Of one piece, in coins. */
  weight: z.number().min(0).max(HEAVIEST_PIECE).optional(),
  /** Of one piece, in gp. */
  value: z.number().min(0).max(LIMITS.coins).optional(),
  /** Coins of weight that a pouch or a case of its owner's own holds. */
  capacity: z.int().min(1).max(HEAVIEST_PIECE).optional(),
  notes: z.string().max(LONGEST_ITEM_NOTES).optional(),
  /** Single pieces: 20 arrows, 6 torches, 7 days of rations. */
  quantity: z.int().min(1).max(LARGEST_STACK).default(1),
  /** Worn, or in hand. */
  equipped: z.boolean().optional(),
  /** The key of the container or animal that it is in or on. */
  container: keySchema.optional(),
  /** How many of its owner's coins are packed in it or on it. */
  coinsHeld: z.int().min(0).max(LIMITS.coins).optional(),
  /** The equipment that a magic weapon or armor is made as, where that was rolled. */
  baseId: idSchema.optional(),
  /** Its bonus, where that is not its record's: a `sword -1`, or a blade that rust has weakened. */
  plus: z.int().min(-5).max(5).optional(),
  cursed: z.boolean().optional(),
  /** A magic item is unidentified until this is true. */
  identified: z.boolean().optional(),
  charges: z.int().min(0).max(1_000).optional(),
  /** What is left on a scroll, or stored in a ring. */
  spellIds: z.array(idSchema).max(20).optional(),
  /** What was rolled for it that only the referee can apply: a scroll's curse, where a map leads. */
  detail: z.string().max(300).optional(),
  sentience: sentienceSchema.optional(),
});
export type CarriedItem = z.output<typeof carriedItemSchema>;

/** An item as a name gives it, before anyone carries it. */
export type ItemChoice = Pick<CarriedItem, 'itemId' | 'baseId' | 'plus' | 'cursed'>;
