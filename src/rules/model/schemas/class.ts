import { z } from 'zod';
import { LIMITS } from '../../../core/limits';
import { ABILITIES, abilityScoreSchema, ALIGNMENTS, CLASSES, HIGHEST_LEVEL } from '../basics';
import { SIZES, TAGS } from '../effects/terms';
import { MAGIC_ITEM_CATEGORIES, RACES, SKILLS, SPELL_CLASSES } from '../kinds';
import {
  armorClassNumber,
  bands,
  coinAmount,
  diceText,
  fields,
  levelNumber,
  list,
  longText,
  percentage,
  recordId,
  recordShape,
  rollBonus,
  savesSchema,
  shortText,
  someOf,
  thac0Number,
  upTo,
  whole,
} from './fields';
import { powerShape } from './power';

const scores = z.partialRecord(z.enum(ABILITIES), abilityScoreSchema).readonly();
const itemIds = list(recordId, 50);

/** A skill succeeds when one die of `sides` shows `score` or less. A score may pass the die's top face. */
const skillScoreSchema = fields({ skill: z.enum(SKILLS), sides: whole(2, 100), score: whole(0, 200) });
export interface SkillScore extends z.output<typeof skillScoreSchema> {}

/** What a monk's training gives in place of armor and weapons. */
const martialArtsSchema = fields({
  armorClass: armorClassNumber,
  /** Feet per turn, unburdened. */
  speed: whole(0, 1_000),
  /** Open-hand attacks per round; 1.5 is three in two rounds. */
  attackRate: z.number().positive().max(12),
  openHand: diceText,
  weaponDamageBonus: rollBonus,
});

export const levelSchema = fields({
  title: shortText,
  xp: whole(0, LIMITS.xp),
  /** Slots by spell level, the first level first, as far as the highest that it has. */
  spellSlots: list(whole(0, 8), 6),
  skills: list(skillScoreSchema, SKILLS.length),
  martialArts: martialArtsSchema.optional(),
  /** Experience gives the level until a duel settles it, or else only a duel gives it. */
  duel: z.enum(['TO_KEEP', 'TO_GAIN']).optional(),
});
export interface ClassLevel extends z.output<typeof levelSchema> {}

/** A weapon must meet every limit that is given. */
export const weaponLimitsSchema = fields({
  text: longText,
  only: itemIds.optional(),
  except: itemIds.optional(),
  sizes: someOf(SIZES).optional(),
  bluntOnly: z.boolean().optional(),
  oneHandedMelee: z.boolean().optional(),
});
export interface WeaponLimits extends z.output<typeof weaponLimitsSchema> {}

const magicItemLimitsSchema = fields({
  /** The class whose place it takes in an item's list of users, weapons aside. */
  asClass: z.enum(CLASSES),
  categories: someOf(MAGIC_ITEM_CATEGORIES).optional(),
  mostWeapons: whole(0, LIMITS.carriedItems).optional(),
  mostOthers: whole(0, LIMITS.carriedItems).optional(),
});

/** In place of the edition's own limit on retainers. */
const followerLimitsSchema = fields({
  fromLevel: levelNumber,
  /** A fixed number; when left out, the Charisma figure plus the employer's level. */
  most: whole(0, LIMITS.partySize).optional(),
  classes: someOf(CLASSES),
  /** Followers are hired at no more than this; when left out, at any level below the employer's. */
  highestLevel: levelNumber.optional(),
});

const spellcastingSchema = fields({
  list: z.enum(SPELL_CLASSES),
  book: z.boolean(),
  /** It casts no others of that list. */
  only: list(recordId, 200, 1).optional(),
});
export interface Spellcasting extends z.output<typeof spellcastingSchema> {}

/** `level` is the first that has it. A later power of the same name replaces it. */
const classPowerSchema = fields({ ...powerShape, level: levelNumber });
export interface ClassPower extends z.output<typeof classPowerSchema> {}

export const classSchema = fields({
  ...recordShape,
  class: z.enum(CLASSES),
  race: z.enum(RACES),
  size: z.enum(SIZES),
  tags: someOf(TAGS),
  primeRequisites: list(z.enum(ABILITIES), ABILITIES.length, 1),
  minimumScores: scores,
  /** The abilities that may be lowered to raise a prime requisite. */
  tradesFrom: someOf(ABILITIES),
  /** The experience adjustment: the first case that fits applies. When left out, the lowest prime requisite decides. */
  xpCases: list(fields({ percent: rollBonus, atLeast: scores.optional(), atMost: scores.optional() }), 10).optional(),
  hitDie: whole(2, 20),
  /** Past `level`, each level adds `hitPoints` and no die. */
  lastHitDie: fields({ level: levelNumber, hitPoints: whole(0, 20) }).optional(),
  levels: list(levelSchema, HIGHEST_LEVEL, 1),
  /** These two may run past the top level, for the monsters that save as the class. */
  thac0: bands(fields({ upTo, thac0: thac0Number })),
  saves: bands(fields({ upTo, saves: savesSchema })),
  spellcasting: spellcastingSchema.optional(),
  /** It may cast from the scrolls of a list that is not its own, and the spell then works this often. */
  scrollUse: fields({ list: z.enum(SPELL_CLASSES), level: levelNumber, percent: percentage }).optional(),
  turnsUndead: z.boolean().optional(),
  /** The level at which it turns undead as a cleric of level 1 does. It stays that far behind. */
  turnsFromLevel: whole(1, HIGHEST_LEVEL).optional(),
  /** The alignments open to it, as a table to roll on. */
  alignments: bands(fields({ upTo, alignment: z.enum(ALIGNMENTS) }), ALIGNMENTS.length),
  /** Besides Common and the alignment tongue. */
  languages: list(shortText, 10),
  /** The Intelligence at which each further alignment tongue is known. */
  alignmentTonguesAt: list(abilityScoreSchema, 2).optional(),
  armor: z.enum(['ANY', 'LEATHER', 'NONE']),
  shield: z.boolean(),
  weapons: weaponLimitsSchema,
  magicItems: magicItemLimitsSchema.optional(),
  followers: followerLimitsSchema.optional(),
  /** The gp that it keeps for each of its levels. The rest is given away when experience is awarded. */
  keepsGoldPerLevel: coinAmount.optional(),
  powers: list(classPowerSchema, 50),
  /** What to buy first. Each list is in order of preference, and the first choice that the purse allows is taken. */
  kit: fields({ essentials: itemIds, weapons: itemIds, missileWeapons: itemIds }),
});
export interface ClassRecord extends z.output<typeof classSchema> {}
