import { z } from 'zod';
import { CLASSES } from '../basics';
import { MAGIC_ITEM_CATEGORIES } from '../kinds';
import {
  bands,
  coinAmount,
  diceText,
  fields,
  list,
  recordId,
  recordShape,
  shortText,
  someOf,
  upTo,
  whole,
} from './fields';
import { powersSchema } from './power';
import { magicDrawSchema, spellListSchema } from './treasure';

/** What a treasure map leads to. */
const mapPrizeSchema = fields({
  /** In gp. */
  value: diceText.optional(),
  gems: diceText.optional(),
  jewelry: diceText.optional(),
  magic: list(magicDrawSchema, 10).optional(),
});
export interface MapPrize extends z.output<typeof mapPrizeSchema> {}

/** What is rolled for a magic item when it is found, besides its charges. */
const findingSchema = fields({
  /** The equipment that it may be made as. */
  forms: bands(fields({ upTo, baseId: recordId })).optional(),
  /** How many spells it holds, and whose they are where that is not as for scrolls. */
  spells: fields({ count: diceText, lists: bands(spellListSchema, 10).optional() }).optional(),
  /** One of these is picked. */
  details: list(z.string().min(1).max(300), 100, 1).optional(),
  map: mapPrizeSchema.optional(),
});
export interface Finding extends z.output<typeof findingSchema> {}

export const magicItemSchema = fields({
  ...recordShape,
  category: z.enum(MAGIC_ITEM_CATEGORIES),
  /** What players see before it is identified: `potion`, `ring`, `cloak`. A weapon or armor shows its base. */
  appearance: shortText.optional(),
  /** The equipment that it is made as, unless a carried one says otherwise. */
  baseId: recordId.optional(),
  plus: whole(-10, 10).optional(),
  cursed: z.boolean().optional(),
  /** Though cursed, it can be put off. */
  loose: z.literal(true).optional(),
  /** Every class when left out. Limits on weapons and armor apply besides, but not to a staff. */
  usableBy: someOf(CLASSES).optional(),
  /** In coins. A weapon or armor weighs what its base does, the armor halved. */
  weight: coinAmount.optional(),
  capacity: coinAmount.optional(),
  /** Rolled when it is found. */
  charges: diceText.optional(),
  found: findingSchema.optional(),
  /**
   * Traits hold while it is equipped, and a weapon's only for its own attacks. `plus` needs no power, so "+1, +3
   * against undead" is a modifier of 2. A potion or scroll is used up, and potions do not mix, by category alone. The
   * spells in a carried item's `spellIds` can be cast without any power.
   */
  powers: powersSchema.optional(),
});
export interface MagicItem extends z.output<typeof magicItemSchema> {}
