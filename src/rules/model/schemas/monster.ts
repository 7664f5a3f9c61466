import { z } from 'zod';
import { LIMITS } from '../../../core/limits';
import { ALIGNMENTS } from '../basics';
import { CIRCUMSTANCES, SIZES, TAGS } from '../effects/terms';
import { BODY_PLANS, SAVE_CLASSES, SPELL_CLASSES } from '../kinds';
import { attacksSchema, movementSchema } from './attack';
import {
  armorClassNumber,
  diceText,
  fields,
  flag,
  headcountDice,
  hitDiceText,
  levelNumber,
  list,
  percentage,
  recordId,
  recordShape,
  savesSchema,
  shortText,
  someOf,
  thac0Number,
  whole,
} from './fields';
import { powersSchema } from './power';
import { monsterTreasureSchema } from './treasure';

/** Attacks that it can make instead of its usual ones. Missile routines are used whenever the foe is out of reach. */
export const routineSchema = fields({
  attacks: attacksSchema,
  /** The chance each round that it picks this: in melee, or for a missile instead of closing. Left out: when ordered, or always if `when` holds. */
  percent: percentage.optional(),
  /** It always opens the fight with this. */
  opens: flag,
  when: z.enum(CIRCUMSTANCES).optional(),
});
export interface Routine extends z.output<typeof routineSchema> {}

/** When some extra members are with a group. With none of these fields, always. */
const presenceShape = {
  inLair: flag,
  /** Only in a group of at least this many. */
  from: whole(1, LIMITS.combatants).optional(),
  /** Once for every so many of the group. */
  per: whole(1, LIMITS.combatants).optional(),
  percent: percentage.optional(),
  /** How many each time; 1 when left out. */
  number: headcountDice.optional(),
};
export type Presence = Pick<Guard, keyof typeof presenceShape>;

/** A stronger one of the same kind. Their effect on morale is a power with a `morale` trait `when: 'LED'`. */
const leaderSchema = fields({
  ...presenceShape,
  /** `king`, `chieftain`, `bodyguard`. */
  title: shortText,
  /** Does not lead: its fall changes no one's morale. */
  bodyguard: flag,
  /** One of the number rolled, and not an addition to it. */
  among: flag,
  hitDice: hitDiceText.optional(),
  hitPoints: diceText.optional(),
  damageBonus: whole(-20, 20).optional(),
  /** It saves as its kind's class does at this level. */
  saveLevel: levelNumber.optional(),
  xp: whole(0, LIMITS.xp).optional(),
});
export interface Leader extends z.output<typeof leaderSchema> {}

/** A member of a character class who leads or serves the group. */
const classedLeaderSchema = fields({
  ...presenceShape,
  title: shortText,
  class: z.enum(SAVE_CLASSES),
  /** Dice, or a list to pick from evenly. */
  level: z.union([diceText, list(levelNumber, 20, 1)]),
  armorClass: armorClassNumber.optional(),
  bodyguard: flag,
});
export interface ClassedLeader extends z.output<typeof classedLeaderSchema> {}

/** Other monsters that live with it. */
const guardSchema = fields({
  ...presenceShape,
  monsterId: recordId,
  /** What comes instead when `percent` fails. */
  otherwise: fields({ monsterId: recordId, number: headcountDice }).optional(),
});
interface Guard extends z.output<typeof guardSchema> {}

/** Its name is as one would say it: `Red Dragon`. */
const monsterShape = {
  ...recordShape,
  /** Where adding an s will not do. */
  plural: shortText.optional(),
  /** The heading that it is listed under: `Dragon`. A bare family name is ambiguous. */
  family: shortText.optional(),
  /** The bare name that it shares with its other sizes, one of which is rolled: `hydra`. */
  sizeOf: shortText.optional(),
  size: z.enum(SIZES),
  tags: someOf(TAGS).optional(),
  /** Null when it is always hit. */
  armorClass: armorClassNumber.nullable(),
  /** As printed: `6+3*`, `1/2`, `1 hp`. */
  hitDice: hitDiceText,
  movement: movementSchema,
  /** Its usual round. */
  attacks: attacksSchema,
  otherAttacks: list(routineSchema, 10).optional(),
  /** `'0'` where the book prints 0. */
  numberAppearing: fields({ dungeon: headcountDice, lair: headcountDice }),
  /** A class and a level. A normal man is `['FIGHTER', 0]`. */
  saveAs: z.tuple([z.enum(SAVE_CLASSES), levelNumber]).readonly(),
  /** These two only where the printed figures differ from what the tables give. */
  saves: savesSchema.optional(),
  thac0: thac0Number.optional(),
  /** Without its leader or pack; a `morale` trait gives the other score. */
  morale: whole(2, 12).nullable(),
  treasure: monsterTreasureSchema,
  alignments: list(z.enum(ALIGNMENTS), ALIGNMENTS.length, 1),
  xp: whole(0, LIMITS.xp),
  /** For a charm's new saves. Left out it is average, or low for an animal, a plant or the mindless. */
  intelligence: z.enum(['LOW', 'AVERAGE', 'HIGH']).optional(),
  powers: powersSchema.optional(),
  leaders: list(leaderSchema, 10).optional(),
  classedLeaders: list(classedLeaderSchema, 20).optional(),
  guards: list(guardSchema, 10).optional(),
  /** Random spells that each one has ready: `[3, 3]` is three of the first level and three of the second. */
  spells: fields({ class: z.enum(SPELL_CLASSES), slots: list(whole(0, 8), 6) }).optional(),
  /** Age moves its Hit Dice by up to 3 either way, and only one that talks has its `spells`. */
  dragon: fields({ talksPercent: percentage, asleepPercent: percentage }).optional(),
  /** For hit location; null for oozes, swarms and the bodiless. */
  bodyPlan: z.enum(BODY_PLANS).nullable(),
  wings: flag,
  tail: flag,
  /** A reptile that walks on two legs. */
  biped: flag,
  /** In feet, where the book gives one. */
  height: z.number().positive().max(1_000).optional(),
};

export const monsterSchema = fields({
  ...monsterShape,
  /** The figures of a supplement's creature that come from elsewhere. */
  borrowed: someOf([...z.object(monsterShape).keyof().options, 'damage']).optional(),
});
export interface Monster extends z.output<typeof monsterSchema> {}
/** A monster as a pack or an import gives it. The rest follows from the tables. */
export type MonsterDraft = Partial<Monster> & Pick<Monster, 'name'>;
export type Movement = Monster['movement'];
export type SaveAs = Monster['saveAs'];
