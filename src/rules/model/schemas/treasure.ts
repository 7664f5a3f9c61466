import { z } from 'zod';
import { LIMITS } from '../../../core/limits';
import { CLASSES } from '../basics';
import { MAGIC_ITEM_CATEGORIES, TREASURE_KINDS } from '../kinds';
import {
  bands,
  coinAmount,
  diceText,
  fields,
  flag,
  headcountDice,
  list,
  percentage,
  recordId,
  recordShape,
  shortText,
  someOf,
  upTo,
  whole,
} from './fields';
import { ownDiceSchema } from './own-dice';

/** One cell of a treasure table: the chance in percent that it is there, and the dice for how many pieces. */
const cellSchema = z.tuple([percentage, diceText]).readonly();
export type TreasureCell = z.output<typeof cellSchema>;

/** Some magic items of one description, such as "any 3 except weapons". */
export const magicDrawSchema = fields({
  count: headcountDice,
  only: someOf(MAGIC_ITEM_CATEGORIES).optional(),
  except: someOf(MAGIC_ITEM_CATEGORIES).optional(),
});
export interface MagicDraw extends z.output<typeof magicDrawSchema> {}

const MOST_DRAWS = 10;
const cell = cellSchema.optional();

/** One line of a treasure table. */
const lineShape = {
  cp: cell,
  sp: cell,
  ep: cell,
  gp: cell,
  pp: cell,
  gems: cell,
  jewelry: cell,
  /** The chance in percent, then what is drawn. One roll decides all of it. */
  magic: z
    .tuple([percentage], magicDrawSchema)
    .refine((magic) => magic.length <= 1 + MOST_DRAWS, `A line has at most ${MOST_DRAWS} draws of magic items`)
    .readonly()
    .optional(),
};
export type TreasureLine = Pick<TreasureType, keyof typeof lineShape>;

/** Its id is its letter, in lower case. */
export const treasureTypeSchema = fields({
  ...recordShape,
  ...lineShape,
  kind: z.enum(TREASURE_KINDS),
  /** The average in gp that the book prints, which is not always what the dice give. */
  listedValue: coinAmount.optional(),
});
export interface TreasureType extends z.output<typeof treasureTypeSchema> {}

/** One treasure type in a monster's entry. `times` multiplies what is rolled, as in the ogre's `S x 10`. */
const shareSchema = z.union([shortText, fields({ type: shortText, times: z.number().positive().max(100) })]);
export type TreasureShare = z.output<typeof shareSchema>;

/** A monster's treasure line. Types are capital letters; a monster with none has `{}`. */
export const monsterTreasureSchema = fields({
  /** Rolled per creature or per group, as each type says. */
  carried: list(shareSchema, 10).optional(),
  lair: list(shareSchema, 10).optional(),
  /** Dice for gold that a group carries besides. */
  carriedGold: diceText.optional(),
  /** Gold that the lair holds besides, as in `E + 5,000 gp`. */
  lairGold: whole(0, 1_000_000).optional(),
  /** Only a lair in the wilderness holds the hoard. */
  outdoorLair: flag,
});
export interface MonsterTreasure extends z.output<typeof monsterTreasureSchema> {}

/** A choice that a subtable's row leaves to one more die, such as the kind of armor. */
const itemPickSchema = fields({ name: shortText, rows: bands(fields({ upTo, itemId: recordId })) });
export interface ItemPick extends z.output<typeof itemPickSchema> {}

const findShape = {
  /** Found together. */
  items: list(z.union([recordId, itemPickSchema]), 5, 1),
  quantity: diceText.optional(),
};

/** What one line of a magic item table gives. */
export const findSchema = fields(findShape);
export interface Find extends z.output<typeof findSchema> {}

const itemRowSchema = fields({ upTo, ...findShape });
export interface ItemRow extends z.output<typeof itemRowSchema> {}

/** Its band is its place on the main table. */
export const magicSubtableSchema = fields({
  upTo,
  name: shortText,
  rows: bands(itemRowSchema, LIMITS.tableRows),
  own: ownDiceSchema.optional(),
});
export interface MagicSubtable extends z.output<typeof magicSubtableSchema> {}

/** Whose spells a scroll holds. */
export const spellListSchema = fields({
  upTo,
  name: shortText,
  casters: someOf(CLASSES),
  /** Spell ids in the book's order, first level first. */
  levels: list(list(recordId, 100, 1), 9, 1),
});
export interface SpellList extends z.output<typeof spellListSchema> {}
