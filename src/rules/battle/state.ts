import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { SURROUNDINGS } from '../model/effects/terms';
import { headerShape, keySchema } from '../model/state';
import { combatantSchema, memberSchema } from '../monsters/combatant';
import { treasureSchema } from '../treasure/hoard';
import { orderSchema } from './order';

export const MOST_SIDES = 10;
export const MOST_BATTLE_ROUNDS = 10_000;
export const MOST_FEET = 10_000;
export const MOST_POOLS = 100;

/** What a combatant goes by when it has no order. */
export const TACTICS = ['STANDARD', 'THRIFTY', 'CAUTIOUS'] as const;
export type Tactics = (typeof TACTICS)[number];

const MORALE_TRIGGERS = ['FIRST_HIT', 'BADLY_HURT', 'FIRST_DEATH', 'HALF_OUT'] as const;
export type MoraleTrigger = (typeof MORALE_TRIGGERS)[number];

/** `LEFT` is for those whom the referee took out, or who were never fit to take part. */
const DEPARTURES = ['FLED', 'TURNED', 'SURRENDERED', 'CAPTURED', 'REMOVED', 'LEFT'] as const;
export type Departure = (typeof DEPARTURES)[number];

const sideIndex = z
  .int()
  .min(0)
  .max(MOST_SIDES - 1);
const flag = z.boolean().optional();
const position = z.number().min(-MOST_FEET).max(MOST_FEET);
const tactics = z.enum(TACTICS).optional();

/** One combatant, and all that the battle remembers about it. */
const battleCombatantSchema = z.strictObject({
  side: sideIndex,
  combatant: combatantSchema,
  /** Feet back from the middle of the field, toward its own side's end. */
  position,
  defaultOrder: orderSchema.optional(),
  /** In place of its side's. */
  tactics,
  /** The foe that it is busy with. */
  target: keySchema.optional(),
  /** Feet that it has run since it last did anything else. */
  run: z.number().min(0).max(MOST_FEET).optional(),
  engaged: flag,
  struck: flag,
  /** It makes no more morale checks. */
  fanatic: flag,
  passedMorale: flag,
  /** A flier that has come down to strike. */
  swooped: flag,
  /** It spent its last turn beating at flames. */
  beating: flag,
  /** It left because it could harm nobody, which is no defeat. */
  gaveUp: flag,
  failedToTurn: flag,
  /** What it has already checked morale for. */
  faced: z.array(z.enum(MORALE_TRIGGERS)).max(MORALE_TRIGGERS.length).optional(),
  departure: z.enum(DEPARTURES).optional(),
  /** The key of the first of the stored group that it came with, so that two groups of one kind stay two. */
  group: keySchema.optional(),
  /** The first of a group bears what the group carries. */
  carried: treasureSchema.optional(),
});
export type BattleCombatant = z.output<typeof battleCombatantSchema>;

export const sideNameSchema = z.string().trim().min(1).max(LIMITS.keyLength);

/** `surprised` counts in the first round only. */
const sideSchema = z.strictObject({ name: sideNameSchema, surprised: flag, tactics });
export type BattleSide = Readonly<z.output<typeof sideSchema>>;

/** A flask of oil on the floor, placed as one of that side would be. */
const poolSchema = z.strictObject({
  side: sideIndex,
  position,
  /** Rounds that it has yet to burn. Left out until it is lit. */
  burns: z.int().min(1).max(MOST_BATTLE_ROUNDS).optional(),
});
export type Pool = Readonly<z.output<typeof poolSchema>>;

export const frontageSchema = z.int().min(1).max(LIMITS.combatants);

export const battleStateSchema = z.strictObject({
  ...headerShape('BATTLE'),
  /** Rounds fought. With `adjustments` it names the dice of the next step, so that one seed serves a whole battle. */
  round: z.int().min(0).max(MOST_BATTLE_ROUNDS),
  adjustments: z.int().min(0).max(1_000_000_000).default(0),
  surroundings: z.array(z.enum(SURROUNDINGS)).max(SURROUNDINGS.length).default([]),
  sides: z.array(sideSchema).min(2).max(MOST_SIDES),
  combatants: z.array(battleCombatantSchema).min(1).max(LIMITS.combatants),
  /** The most of a side who can stand abreast. */
  frontage: frontageSchema.optional(),
  pools: z.array(poolSchema).max(MOST_POOLS).optional(),
  /** Summoned creatures on their way. */
  arrivals: z
    .array(z.strictObject({ member: memberSchema, side: sideIndex, rounds: z.int().min(0).max(MOST_BATTLE_ROUNDS) }))
    .max(LIMITS.combatants)
    .default([]),
});
export type BattleState = z.output<typeof battleStateSchema>;
