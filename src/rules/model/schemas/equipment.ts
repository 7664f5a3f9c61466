import { z } from 'zod';
import { SIZES } from '../effects/terms';
import { EQUIPMENT_CATEGORIES } from '../kinds';
import { vehicleSchema, vesselSchema } from './craft';
import {
  armorClassNumber,
  bands,
  coinAmount,
  diceText,
  feet,
  fields,
  list,
  recordId,
  recordShape,
  upTo,
  whole,
} from './fields';

export const weaponSchema = fields({
  damage: diceText,
  size: z.enum(SIZES),
  melee: z.boolean(),
  /** The far end of each range band, in feet. */
  missile: fields({ short: feet, medium: feet, long: feet, thrown: z.boolean() }).optional(),
  /** The ids of what it fires, the ordinary kind first. */
  ammunition: list(recordId, 10).optional(),
  twoHanded: z.boolean().optional(),
  /** Neither edge nor point, so a cleric may use it. */
  blunt: z.boolean().optional(),
  /** Strikes last in the round. */
  slow: z.boolean().optional(),
  /** With the option `slowCrossbows`, shoots only every other round. */
  reloads: z.boolean().optional(),
  /** May be set against a charge, for double damage. */
  braces: z.boolean().optional(),
});
export interface Weapon extends z.output<typeof weaponSchema> {}
export type Missile = NonNullable<Weapon['missile']>;
export type Ranges = Omit<Missile, 'thrown'>;

/** Feet per turn under a load of up to `upTo` coins. */
const speedBandSchema = fields({ upTo, speed: feet });
export interface SpeedBand extends z.output<typeof speedBandSchema> {}

/** Something on a price list. */
export const equipmentSchema = fields({
  ...recordShape,
  /** On a pack's own: the book's equipment that it counts as, wherever a rule names that by its id. */
  countsAs: recordId.optional(),
  category: z.enum(EQUIPMENT_CATEGORIES),
  /** In gp, for one bundle. */
  cost: coinAmount,
  /** In coins, for one bundle. */
  weight: coinAmount,
  /** Pieces sold together: 6 torches, 20 arrows, 7 days of rations. One when left out. */
  bundle: whole(1, 100).optional(),
  /** Flasks of oil and holy water have this too, though they are gear. */
  weapon: weaponSchema.optional(),
  /** What a suit of armor sets. */
  armorClass: armorClassNumber.optional(),
  metal: z.boolean().optional(),
  silver: z.boolean().optional(),
  /** Coins of weight that it holds or carries. */
  capacity: coinAmount.optional(),
  /** How fast an animal goes under a load. */
  speeds: bands(speedBandSchema, 10).optional(),
  vessel: vesselSchema.optional(),
  vehicle: vehicleSchema.optional(),
  /** Gear that fills a hand while in use. */
  held: z.boolean().optional(),
  /** The id of what is sold with it, one bundle. */
  comesWith: recordId.optional(),
  /** The option without which it is not for sale. */
  option: z.literal('extraArmor').optional(),
});
export interface Equipment extends z.output<typeof equipmentSchema> {}
