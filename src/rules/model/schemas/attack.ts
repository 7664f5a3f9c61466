import { z } from 'zod';
import { MOVEMENT_MODES } from '../kinds';
import { armorClassNumber, diceText, diceUpTo, feet, fields, flag, list, rollBonus, shortText, whole } from './fields';
import { naturesSchema } from './filter';

const MOST_ATTACKS = 50;

/** What a hit does besides damage is a power with an `onHit` trait that names the attack. */
export const attackSchema = fields({
  /** Singular and lower case: `claw`. */
  name: shortText,
  /** How many a round; 1 when left out, and 1.5 for three in two rounds. Dice are rolled each round. */
  count: z.union([z.number().positive().max(MOST_ATTACKS), diceUpTo(MOST_ATTACKS)]).optional(),
  /** Left out, it does none. For a weapon, what it does when no weapon is named, before `bonus`. */
  damage: diceText.optional(),
  /** "By weapon": a weapon that the creature is given takes this attack's place. */
  weapon: flag,
  /** Added to the damage: "by weapon + 1". */
  bonus: rollBonus.optional(),
  /** Takes the place of `bonus` when it is given a weapon. */
  armedBonus: rollBonus.optional(),
  /** Makes it a missile: the ends of short, medium and long range, or one reach with no range modifier. */
  range: z.union([z.tuple([feet, feet, feet]).readonly(), feet]).optional(),
  nature: naturesSchema.optional(),
  /** Needs no hit roll. */
  automatic: flag,
  /** Rolled against this Armor Class, whatever the target wears. */
  versusArmorClass: armorClassNumber.optional(),
  /** How many of these it can make in a day: tail spikes. */
  stock: whole(1, 1_000).optional(),
  /** The name of one of its powers, whose `use` or `casts` happens instead of a hit roll: a breath, a charm. */
  power: shortText.optional(),
});
export interface Attack extends z.output<typeof attackSchema> {}
export const attacksSchema = list(attackSchema, 12);

/** Feet a turn. */
export const movementSchema = z.partialRecord(z.enum(MOVEMENT_MODES), whole(0, 1_000)).readonly();
