import { z } from 'zod';
import { isRecord } from '../../core/is-record';
import { LIMITS } from '../../core/limits';
import { sum } from '../../core/math';
import { alsoWritten } from '../../core/written';
import { itemsSchema } from '../items/written';
import { abilityScoreSchema, ALIGNMENTS, CLASSES, HIGHEST_LEVEL } from '../model/basics';
import { conditionsSchema } from '../model/effects/condition';
import { headerShape, idSchema, keySchema, nameSchema } from '../model/state';
import { coinsSchema, NO_COINS, valuablesSchema } from '../treasure/coins';

export const MOST_STARTING_GOLD = 1_000_000;

export const notesSchema = z.string().max(10_000);

/** One slot's worth of memorized spell. */
export const preparedSpellSchema = z.strictObject({
  spellId: idSchema,
  reversed: z.boolean().optional(),
  cast: z.boolean().optional(),
});
export type PreparedSpell = z.output<typeof preparedSpellSchema>;

type WrittenSpell = string | z.input<typeof preparedSpellSchema>;

const preparedSpellsSchema = alsoWritten(z.array(preparedSpellSchema).max(50), (spells: WrittenSpell[]) =>
  Array.isArray(spells) && spells.some((spell) => typeof spell === 'string')
    ? spells.map((spell) => (typeof spell === 'string' ? { spellId: spell } : spell))
    : spells,
);

const keptSchema = z.strictObject({
  ...headerShape('CHARACTER'),
  key: keySchema,
  name: nameSchema,
  class: z.enum(CLASSES),
  /** A pack's class, which `class` is the base of. */
  classId: idSchema.optional(),
  /** At 0 it is a normal human, and `class` is the one that it will take up. */
  level: z.int().min(0).max(HIGHEST_LEVEL),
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
  /** At 0 or less it is down: see model/dying.ts. */
  hitPoints: z.int().min(-LIMITS.hitPointsBelowZero).max(LIMITS.hitPoints),
  conditions: conditionsSchema.default([]),
  /** Those chosen for high Intelligence. The rest follow from class and alignment. */
  extraLanguages: z.array(nameSchema).max(10).default([]),
  spellBook: z.array(idSchema).max(200).default([]),
  preparedSpells: preparedSpellsSchema.default([]),
  equipment: itemsSchema(LIMITS.carriedItems),
  /** In gp: what it had before it bought its first kit. */
  startingGold: z.int().min(0).max(MOST_STARTING_GOLD).optional(),
  coins: coinsSchema.default(NO_COINS),
  gems: valuablesSchema.default([]),
  jewelry: valuablesSchema.default([]),
  /** Set for a hired follower, who checks morale like a monster. */
  retainer: z
    .strictObject({ employer: keySchema, employerName: nameSchema.optional(), morale: z.int().min(2).max(12) })
    .optional(),
  /** The player's own words, which no rule reads. */
  notes: notesSchema.optional(),
});
export type CharacterState = z.output<typeof keptSchema>;

type Kept = z.input<typeof keptSchema>;
type Implied = 'class' | 'hitPoints' | 'hitPointsByLevel';

/** A paper sheet has a total of hit points, and a normal human's names no class. */
type Written = Omit<Kept, Implied> & Partial<Pick<Kept, Implied>> & { maxHitPoints?: number };

function total(hitPointsByLevel: unknown): unknown {
  const isList = Array.isArray(hitPointsByLevel) && hitPointsByLevel.every((gain) => typeof gain === 'number');
  return isList ? sum(hitPointsByLevel) : undefined;
}

function completed(written: Written, refuse: (field: string, message: string) => void): unknown {
  if (!isRecord(written)) return written;
  if (written.maxHitPoints === undefined && written.hitPoints !== undefined && written.class !== undefined)
    return written;
  const { maxHitPoints, ...rest } = written;
  const { hitPointsByLevel = maxHitPoints === undefined ? undefined : [maxHitPoints] } = rest;
  const max = total(hitPointsByLevel);
  if (typeof maxHitPoints === 'number' && max !== maxHitPoints) {
    refuse('maxHitPoints', 'That is not what hitPointsByLevel adds up to. Leave one of the two out.');
  }
  return { ...(rest.level === 0 && { class: 'FIGHTER' }), hitPoints: max, ...rest, hitPointsByLevel };
}

export const characterStateSchema = alsoWritten(keptSchema, completed);
