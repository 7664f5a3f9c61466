import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { carriedItemSchema } from '../items/carried';
import { abilityScoreSchema, ALIGNMENTS, CLASSES, HIGHEST_LEVEL } from '../model/basics';
import { conditionsSchema } from '../model/effects/condition';
import { headerShape, idSchema, keySchema, nameSchema } from '../model/state';
import { coinsSchema, NO_COINS, valuablesSchema } from '../treasure/coins';
export const MOST_STARTING_GOLD = 1_000_000;

/** One slot's worth of memorized spell. */
export const preparedSpellSchema = z.strictObject({
  spellId: idSchema,
  reversed: z.boolean().optional(),
  cast: z.boolean().optional(),
});
export type PreparedSpell = z.output<typeof preparedSpellSchema>;

export const characterStateSchema = z.strictObject({
  ...headerShape('CHARACTER'),
  key: keySchema,
  name: nameSchema,
  class: z.enum(CLASSES),
  /** A pack's class, which `class` is the base of. */
  classId: idSchema.optional(),
  level: z.int().min(1).max(HIGHEST_LEVEL),
  /** The level is held only until the duel for it is fought (ruling: monk-challenge). */
  provisional: z.boolean().optional(),
  xp: z.int().min(0).max(LIMITS.xp).default(0),
  alignment: z.enum(ALIGNMENTS),
  abilities: z.strictObject({
    strength: abilityScoreSchema,
    intelligence: abilityScoreSchema,
    wisdom: abilityScoreSchema,
    dexterity: abilityScoreSchema,
    constitution: abilityScoreSchema,
    charisma: abilityScoreSchema,
  }),
  /** What each level added, since a drained level takes its own hit points with it (ruling: energy-drain-hp). */
  hitPointsByLevel: z.array(z.int().min(0).max(LIMITS.hitPoints)).min(1).max(HIGHEST_LEVEL),
  /** A character with none is dead. */
  hitPoints: z.int().min(0).max(LIMITS.hitPoints),
  conditions: conditionsSchema.default([]),
  /** Those chosen for high Intelligence. The rest follow from class and alignment. */
  extraLanguages: z.array(nameSchema).max(10).default([]),
  spellBook: z.array(idSchema).max(200).default([]),
  preparedSpells: z.array(preparedSpellSchema).max(50).default([]),
  equipment: z.array(carriedItemSchema).max(LIMITS.carriedItems).default([]),
  /** In gp: what it had before it bought its first kit. */
  startingGold: z.int().min(0).max(MOST_STARTING_GOLD).optional(),
  coins: coinsSchema.default(NO_COINS),
  gems: valuablesSchema.default([]),
  jewelry: valuablesSchema.default([]),
  /** Set for a hired follower, who checks morale like a monster. */
  retainer: z.strictObject({ employer: keySchema, morale: z.int().min(2).max(12) }).optional(),
});
export type CharacterState = z.output<typeof characterStateSchema>;
