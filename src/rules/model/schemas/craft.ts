/** The figures of vessels and land vehicles, which are on the price list. */

import { z } from 'zod';
import { armorClassNumber, coinAmount, diceText, fields, list, shortText, whole } from './fields';

export const WATERS = ['RIVER', 'LAKE', 'SWAMP', 'COAST', 'OCEAN'] as const;
export type Water = (typeof WATERS)[number];

export const MOST_HULL_POINTS = 10_000;
export const MOST_HANDS = 1_000;
export const MOST_CATAPULTS = 20;

const propulsionSchema = fields({
  /** The rowers or sailors that it needs. */
  crew: whole(1, MOST_HANDS),
  milesPerDay: whole(1, 1_000),
  feetPerRound: whole(1, 1_000),
});
export interface Propulsion extends z.output<typeof propulsionSchema> {}

const rangeSchema = fields({ min: whole(1, MOST_HULL_POINTS), max: whole(1, MOST_HULL_POINTS) }).refine(
  ({ min, max }) => min <= max,
  'Write a "max" that is no lower than "min"',
);

const ramSchema = fields({
  /** In gp. At 0 it is built in. */
  cost: coinAmount,
  hullDamage: diceText,
  /** In hit points, to a huge monster. */
  monsterDamage: diceText,
});
export interface Ram extends z.output<typeof ramSchema> {}

export const vesselSchema = fields({
  waters: list(z.enum(WATERS), WATERS.length, 1),
  seaworthy: z.boolean().optional(),
  needsCaptain: z.boolean().optional(),
  /** In coins. */
  cargo: whole(0, 10_000_000),
  oars: propulsionSchema.optional(),
  sail: propulsionSchema.optional(),
  /** Its sailors are also its rowers. */
  oneCrew: z.boolean().optional(),
  /** The most that it has berths for, besides its crew. */
  troops: whole(0, MOST_HANDS).optional(),
  armorClass: armorClassNumber,
  hullPoints: rangeSchema,
  /** The most that it can mount. */
  catapults: whole(0, MOST_CATAPULTS).optional(),
  /** The one that it can be fitted with. */
  ram: ramSchema.optional(),
  /** A raft's greatest size, in 10-foot squares. Its cargo and hull points are then those of one square. */
  squares: whole(1, 100).optional(),
  /** Length, beam and draft in feet, as printed. */
  size: shortText.optional(),
});
export interface Vessel extends z.output<typeof vesselSchema> {}

export const vehicleSchema = fields({
  /** Feet a turn. */
  speed: whole(1, 1_000),
  /** The draft horses that it takes to pull it. */
  horses: whole(1, 20),
  /** In coins: with that team, and with twice as many. */
  load: whole(0, 10_000_000),
  doubleTeamLoad: whole(0, 10_000_000),
  armorClass: armorClassNumber,
  hullPoints: diceText,
});
export interface Vehicle extends z.output<typeof vehicleSchema> {}
