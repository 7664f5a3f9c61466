import { z } from 'zod';
import { MOST_CATAPULTS, MOST_HANDS, MOST_HULL_POINTS } from '../model/schemas/craft';
import { headerShape, idSchema, keySchema, nameSchema } from '../model/state';

export const MOST_SHIPS = 20;
export const MOST_SHOTS = 10_000;
export const MOST_FIRES = 100;
export const MOST_SEA_ROUNDS = 1_000_000;
export const FARTHEST_SHIP = 1_000_000_000;

export const handsSchema = z.int().min(0).max(MOST_HANDS);
export const hullSchema = z.int().min(1).max(MOST_HULL_POINTS);
export const shotsSchema = z.int().min(0).max(MOST_SHOTS);
export const windSchema = z.int().min(2).max(12);
const counter = z.int().min(0).max(1_000_000_000);

export const shipStateSchema = z.strictObject({
  ...headerShape('SHIP'),
  key: keySchema,
  name: nameSchema,
  vesselId: idSchema,
  /** A raft's size, in 10-foot squares. */
  squares: z.int().min(1).max(100).optional(),
  hullPoints: z.int().min(0).max(MOST_HULL_POINTS),
  maxHullPoints: hullSchema,
  /** The hull points that its crew has mended since it last docked, and their work toward the next. */
  mended: counter.default(0),
  repairWork: counter.default(0),
  waterlogged: z.boolean().default(false),
  /** The rounds that each has burned, and the work done toward putting it out. */
  fires: z
    .array(z.strictObject({ rounds: counter, doused: counter }))
    .max(MOST_FIRES)
    .default([]),
  /** Rounds. With no hull points and none of these, it has gone down. */
  sinksIn: z.int().min(1).max(100).optional(),
  rowers: handsSchema.default(0),
  sailors: handsSchema.default(0),
  troops: handsSchema.default(0),
  /** The monster that its sailors and troops are. */
  crewId: idSchema.optional(),
  ram: z.boolean().default(false),
  catapults: z.int().min(0).max(MOST_CATAPULTS).default(0),
  stones: shotsSchema.default(0),
  pitch: shotsSchema.default(0),
  lifeboats: z.int().min(0).max(100).default(0),
  /** In coins. */
  cargo: counter.default(0),
});
export type ShipState = z.output<typeof shipStateSchema>;

export const SHIP_MOVES = ['CLOSE', 'HOLD', 'FLEE', 'SURRENDER'] as const;
export const ALONGSIDE_ACTIONS = ['RAM', 'GRAPPLE', 'NONE'] as const;
export const CATAPULT_SHOTS = ['STONE', 'PITCH', 'NONE'] as const;

/** Whatever is left out is for the default tactics. */
export const shipOrderSchema = z.strictObject({
  move: z.enum(SHIP_MOVES).optional(),
  target: keySchema.optional(),
  alongside: z.enum(ALONGSIDE_ACTIONS).optional(),
  shot: z.enum(CATAPULT_SHOTS).optional(),
  catapultCrew: z.int().min(2).max(4).optional(),
  fireCrew: handsSchema.optional(),
  repairCrew: handsSchema.optional(),
  modifier: z.int().min(-10).max(10).optional(),
});
export type ShipOrder = z.output<typeof shipOrderSchema>;

export const SHIP_DEPARTURES = ['ESCAPED', 'SURRENDERED'] as const;

const stationSchema = z.strictObject({
  ship: shipStateSchema,
  side: z.int().min(0).max(1),
  /** In feet, along the one line that all the ships are on. */
  position: z.int().min(-FARTHEST_SHIP).max(FARTHEST_SHIP),
  order: shipOrderSchema.default({}),
  /** Rounds until its catapults can shoot again. */
  loadedIn: z.int().min(0).max(100).default(0),
  /** It has had its one try at evading. */
  hunted: z.boolean().default(false),
  departure: z.enum(SHIP_DEPARTURES).optional(),
});

/** A ship's place in a fight. */
export type Station = z.output<typeof stationSchema>;

export const seaFightStateSchema = z.strictObject({
  ...headerShape('SEA_FIGHT'),
  /** How many have been played. */
  round: z.int().min(0).max(MOST_SEA_ROUNDS),
  /** The day's 2d6. */
  wind: windSchema,
  simpleWind: z.boolean().default(false),
  stations: z.array(stationSchema).min(2).max(MOST_SHIPS),
});
export type SeaFightState = z.output<typeof seaFightStateSchema>;
