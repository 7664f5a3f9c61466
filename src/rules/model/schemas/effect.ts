import { z } from 'zod';
import { SAVES } from '../basics';
import { CONDITION_KINDS } from '../effects/condition-kinds';
import { plainDiceSchema } from '../plain-dice';
import {
  diceOr,
  diceText,
  diceUpTo,
  durationText,
  fields,
  flag,
  headcountDice,
  levelNumber,
  list,
  longText,
  percentage,
  recordId,
  rollBonus,
  shortText,
  someOf,
  whole,
} from './fields';
import { conditionKindSchema, filterSchema, naturesSchema } from './filter';

const MOST_EFFECTS = 20;
/** Levels of lists and objects. An effect inside a save inside an `if` is six. */
const DEEPEST = 16;
const MOST_VALUES = 1_000;

type InnerEffects = z.ZodType<readonly Effect[]>;

const damageSchema = fields({
  kind: z.literal('damage'),
  /** `'HIT_POINTS'` is the user's present hit points. An area's damage is rolled once for all in it. */
  dice: diceOr('HIT_POINTS'),
  /** That many plain dice for each level or Hit Die of the user. */
  perLevel: flag,
  nature: naturesSchema.optional(),
}).describe('Damage.');

const healSchema = fields({
  kind: z.literal('heal'),
  dice: diceText,
  /** Adds 1 for each level that the user has past this one. */
  perLevelPast: levelNumber.optional(),
  /** A target with one of these loses it instead of regaining hit points. */
  orCures: someOf(CONDITION_KINDS).optional(),
}).describe('Restores hit points.');

const cureSchema = fields({
  kind: z.literal('cure'),
  conditions: someOf(CONDITION_KINDS),
  /** Only the oldest of them. */
  one: flag,
  /** Not what a spell of one of these names caused. */
  spares: list(shortText, 10).optional(),
  /** What magic caused ends only on a new save against spells, at +1 a level: up to +6 and failing on a 1, unless `unlimited`. */
  retry: flag,
  unlimited: flag,
}).describe('Ends conditions.');

const saveSchema = z
  .strictObject({
    kind: z.literal('save'),
    against: z.enum(SAVES),
    modifier: rollBonus.optional(),
    /** A further modifier when there is only one target. */
    alone: rollBonus.optional(),
    /** The user and its side make no save, and take what a failure brings. */
    ifUnwilling: flag,
    get failed(): InnerEffects {
      return innerEffects;
    },
    /** `'HALF'` is the damage of `failed`, halved. */
    get passed(): z.ZodOptional<z.ZodUnion<readonly [z.ZodLiteral<'HALF'>, InnerEffects]>> {
      return z.union([z.literal('HALF'), innerEffects]).optional();
    },
  })
  .describe('A saving throw, and what a failure or a success brings.');

/** One row of a protection scroll: how many it holds back of those up to so many whole Hit Dice. */
const keptOutSchema = fields({ name: shortText, upTo: levelNumber, number: headcountDice });

const conditionEffectSchema = fields({
  kind: z.literal('condition'),
  condition: conditionKindSchema,
  /** Left out, it is that of the spell or use; with neither, the condition lasts until something ends it. */
  lasts: durationText.optional(),
  /** Suffered at the start of each later round, `lasts` times. A hold deals it in place of the attack that made the hold. */
  damage: plainDiceSchema.optional(),
  /** For conditions that count something: images, points of Strength, warded monsters. */
  amount: diceText.optional(),
  /** Takes hold whatever the target's immunities: control of the undead. */
  irresistible: flag,
  /** The victim saves against spells again by the day, week or month, as its Intelligence allows. */
  newSaves: flag,
  /** For a ward that holds back only so many. The rows rise. */
  keepsOut: list(keptOutSchema, 10).optional(),
}).describe('Puts on a condition.');

const corrodeSchema = fields({
  kind: z.literal('corrode'),
  metalOnly: flag,
  sparesMetal: flag,
  /** How long it takes to eat through each kind of thing. Left out, no time at all. */
  after: fields({
    metal: durationText.optional(),
    other: durationText.optional(),
    magic: durationText.optional(),
  }).optional(),
  /** A magic item has this chance for each plus to resist, or else loses a plus. Without this or `after.magic`, it is unharmed. */
  resistPercent: percentage.optional(),
  /** That chance is the same whatever the plus. */
  flat: flag,
}).describe('Ruins the target’s armor, else its shield, else its weapon; as a retaliation, the weapon that struck.');

const summonSchema = fields({
  kind: z.literal('summon'),
  /** One of these comes, picked at random. */
  monsters: list(fields({ monsterId: recordId, number: headcountDice }), 20, 1),
  /** Rounds until they arrive. */
  delay: diceText.optional(),
  /** They obey only while the summoner concentrates. */
  concentration: flag,
}).describe('Brings monsters.');

const refereeSchema = fields({
  kind: z.literal('referee'),
  note: longText,
  figures: z.record(shortText, diceText).readonly().optional(),
  /** Figures that are the user's level and so much more. */
  pastLevel: z.record(shortText, rollBonus).readonly().optional(),
}).describe("What only a referee can settle, with any figures rolled for it: `{ 'days until it rises': '1d4' }`.");

const chanceSchema = z
  .strictObject({
    kind: z.literal('chance'),
    percent: percentage,
    get effects(): InnerEffects {
      return innerEffects;
    },
    get otherwise(): z.ZodOptional<InnerEffects> {
      return innerEffects.optional();
    },
  })
  .describe('Effects, some of the time.');

const ifSchema = z
  .strictObject({
    kind: z.literal('if'),
    target: filterSchema,
    get effects(): InnerEffects {
      return innerEffects;
    },
    get otherwise(): z.ZodOptional<InnerEffects> {
      return innerEffects.optional();
    },
  })
  .describe('Effects, for targets that fit a filter.');

const selfSchema = z
  .strictObject({
    kind: z.literal('self'),
    get effects(): InnerEffects {
      return innerEffects;
    },
  })
  .describe('Effects on the user instead of the target: a bee dies of its own sting.');

/** Those that hold no further effects. */
const FLAT_EFFECTS = [
  damageSchema,
  healSchema,
  conditionEffectSchema,
  cureSchema,
  fields({ kind: z.literal('poison'), onset: durationText.optional() }).describe(
    'Deadly poison, at once or after `onset`. Put it under a save. The optional rule turns it into damage.',
  ),
  fields({ kind: z.literal('kill'), nature: naturesSchema.optional(), utterly: flag }).describe(
    "Death outright. With `nature: ['DEATH']` the undead are immune. `utterly` takes the gear with the body.",
  ),
  fields({ kind: z.literal('drain'), levels: whole(1, 100), toBottom: flag }).describe(
    'Energy drain. `toBottom` leaves the victim’s XP at the foot of the new level instead of its midpoint.',
  ),
  corrodeSchema,
  summonSchema,
  fields({ kind: z.literal('dispel'), only: conditionKindSchema.optional(), spell: shortText.optional() }).describe(
    'Ends spells on the target, at 5% to fail for each level that their caster is higher.',
  ),
  fields({
    kind: z.literal('raise'),
    poisonOnly: flag,
    within: fields({ days: whole(1, 1_000), pastLevel: levelNumber }).optional(),
  }).describe(
    'Brings the dead back with 1 hit point. With `poisonOnly`, only those whom poison killed in the last 10 rounds. With `within`, only those dead for at most so many days for each level that the user has past `pastLevel`.',
  ),
  fields({ kind: z.literal('reveal'), maskedBy: shortText.optional() }).describe(
    'Tells the target’s alignment, and falsely while it is under the spell `maskedBy`.',
  ),
  fields({ kind: z.literal('realign') }).describe(
    'Gives the target one of the other two alignments, until the curse is lifted.',
  ),
  fields({ kind: z.literal('reroll') }).describe('Rolls the target’s first prime requisite anew.'),
  fields({ kind: z.literal('disenchant'), vanishes: flag }).describe(
    'One of the target’s magic items becomes ordinary, or with `vanishes` is lost.',
  ),
  fields({ kind: z.literal('strip') }).describe('All that the target wears and holds falls off.'),
  fields({ kind: z.literal('wanderer') }).describe(
    'Names a wandering monster of the target’s level, for the referee to bring on.',
  ),
  fields({ kind: z.literal('alarm'), rounds: diceUpTo(20), percent: percentage, delay: diceText }).describe(
    'A din of so many rounds, each with this chance to draw a wandering monster after `delay` rounds.',
  ),
  refereeSchema,
] as const;

const effectSchema = z.discriminatedUnion('kind', [...FLAT_EFFECTS, saveSchema, chanceSchema, ifSchema, selfSchema]);

const innerEffects: InnerEffects = list(effectSchema, MOST_EFFECTS);

/** Breadth first and counted, so that it ends even on effects that hold themselves, as YAML aliases can. */
function isWithinBounds(effects: unknown): boolean {
  let values = 0;
  let level = [effects];
  for (let depth = 0; level.length > 0; depth++) {
    values += level.length;
    if (depth > DEEPEST || values > MOST_VALUES) return false;
    level = level.flatMap((each) => (typeof each === 'object' && each !== null ? Object.values(each) : []));
  }
  return true;
}

/** The bounds are checked first, so that the recursive schema never meets a tree that is too deep or too large. */
export const effectsSchema: InnerEffects = z.preprocess((effects, context) => {
  if (!isWithinBounds(effects)) {
    context.addIssue(`Effects nest at most ${DEEPEST} lists and objects deep, and hold at most 1,000 values`);
  }
  return effects;
}, innerEffects);

/** Something that happens to one target. `effects/build.ts` has a short way to write the common ones. */
export type Effect = z.output<(typeof FLAT_EFFECTS)[number]> | SaveEffect | ChanceEffect | IfEffect | SelfEffect;
interface ChanceEffect extends z.output<typeof chanceSchema> {}
interface IfEffect extends z.output<typeof ifSchema> {}
interface SelfEffect extends z.output<typeof selfSchema> {}
export interface DamageEffect extends z.output<typeof damageSchema> {}
export interface HealEffect extends z.output<typeof healSchema> {}
export interface SaveEffect extends z.output<typeof saveSchema> {}
export interface ConditionEffect extends z.output<typeof conditionEffectSchema> {}
export interface CorrodeEffect extends z.output<typeof corrodeSchema> {}
export interface SummonEffect extends z.output<typeof summonSchema> {}
export interface RefereeEffect extends z.output<typeof refereeSchema> {}
export interface CureEffect extends z.output<typeof cureSchema> {}
