import { z } from 'zod';
import { LIMITS } from '../../../core/limits';
import { ALIGNMENTS } from '../basics';
import { CIRCUMSTANCES, SIZES, TAGS } from '../effects/terms';
import { BODY_PLANS, MOVEMENT_MODES, SAVE_CLASSES, SPELL_CLASSES } from '../kinds';
import {
  armorClassNumber,
  diceText,
  diceUpTo,
  feet,
  fields,
  flag,
  headcountDice,
  hitDiceText,
  levelNumber,
  list,
  percentage,
  recordId,
  recordShape,
  rollBonus,
  savesSchema,
  shortText,
  someOf,
  thac0Number,
  whole,
} from './fields';
import { naturesSchema } from './filter';
import { powersSchema } from './power';
import { monsterTreasureSchema } from './treasure';

const MOST_ATTACKS = 50;

/** What a hit does besides damage is a power with an `onHit` trait that names the attack. */
const attackSchema = fields({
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
const attacksSchema = list(attackSchema, 12);

/** Attacks that it can make instead of its usual ones. Missile routines are used whenever the foe is out of reach. */
const routineSchema = fields({
  attacks: attacksSchema,
  /** The chance each round that it picks this in melee. Left out: when ordered, or always if `when` holds. */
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
  /** Feet a turn. */
  movement: z.partialRecord(z.enum(MOVEMENT_MODES), whole(0, 1_000)).readonly(),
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
export type Movement = Monster['movement'];
export type SaveAs = Monster['saveAs'];
