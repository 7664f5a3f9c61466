import { z } from 'zod';
import { LIMITS } from '../../../core/limits';
import { abilityScoreSchema, SAVES } from '../basics';
import { REACTIONS } from '../edition/exploration';
import { CIRCUMSTANCES } from '../effects/terms';
import { SKILLS } from '../kinds';
import { plainDiceSchema } from '../plain-dice';
import { effectsSchema } from './effect';
import {
  armorClassNumber,
  coinAmount,
  diceText,
  durationText,
  feet,
  fields,
  flag,
  headcountDice,
  list,
  percentage,
  recordId,
  rollBonus,
  shortText,
  someOf,
  thac0Number,
  whole,
} from './fields';
import { conditionKindSchema, filterSchema, naturesSchema } from './filter';

const circumstance = z.enum(CIRCUMSTANCES);
const multiplier = z.number().min(0).max(10);
const dieFace = whole(0, 100);

/** Has one of the natures in `to`, and none of those in `unless`. */
const natureMatch = { to: naturesSchema, unless: naturesSchema.optional() };
const anyNature = { to: naturesSchema.optional(), unless: naturesSchema.optional() };

const modifierSchema = fields({
  kind: z.literal('modifier'),
  hit: rollBonus.optional(),
  damage: rollBonus.optional(),
  /** Multiplies the damage dice: 2 for a charge, 0 for none. */
  times: multiplier.optional(),
  /** Where every weapon does 1d6, a weapon does this instead of being multiplied. */
  insteadOfD6: plainDiceSchema.optional(),
  /** 2 is an Armor Class better by two. */
  armorClass: rollBonus.optional(),
  /** Added to attackers' hit rolls: displacement is -2. */
  toBeHit: rollBonus.optional(),
  save: rollBonus.optional(),
  morale: rollBonus.optional(),
  /** Counts only when everyone on its side has it. */
  initiative: rollBonus.optional(),
  /** Only when the other party fits. */
  against: filterSchema.optional(),
  /** Only for attacks, given or taken, and saves that have one of these natures: `['MISSILE']`, `['FIRE']`. */
  versus: naturesSchema.optional(),
  saves: someOf(SAVES).optional(),
  /** Only for its attack of this name. `'weapon'` is any weapon, `'unarmed'` anything else. */
  with: shortText.optional(),
  /** Only once its attack of this name has hit this round. */
  after: shortText.optional(),
  when: circumstance.optional(),
}).describe(
  'Bonuses and penalties, all positive when good for the owner but `toBeHit`. The later fields narrow when they apply.',
);

const onHitSchema = fields({
  kind: z.literal('onHit'),
  effects: effectsSchema,
  /** Only its attack of this name. `'weapon'` is any weapon, `'unarmed'` anything else. */
  with: shortText.optional(),
  /** Only on the hit that makes this many with that attack on one target this round: a hug is 2. */
  hits: whole(1, 12).optional(),
  /** Only on this natural roll or better, or when the total beats the number needed by `margin`; either will do. */
  natural: whole(1, 20).optional(),
  margin: whole(0, 20).optional(),
  against: filterSchema.optional(),
  when: circumstance.optional(),
}).describe('What a hit does besides its damage. On a magic weapon, only for hits with that weapon.');

const auraSchema = fields({
  kind: z.literal('aura'),
  range: feet,
  effects: effectsSchema,
  against: filterSchema.optional(),
  /** A `SOUND` stops in a silence and misses the deaf. A `SIGHT` misses the blind. */
  nature: naturesSchema.optional(),
  /** Each foe faces it once an encounter, from all of the kind together: a stench, a song, a dreadful sight. */
  once: flag,
  /** What it causes ends once its owner attacks. */
  untilItAttacks: flag,
  /** At most this many foes a round. */
  targets: whole(1, LIMITS.combatants).optional(),
  /** A gaze: foes may avert their eyes (-4 to hit it, +2 to be hit), or use a mirror at this penalty. */
  gaze: fields({ mirrorPenalty: rollBonus, reflectedOn: whole(1, 6).optional() }).optional(),
}).describe('Works on foes within `range` feet every round, and costs no action. Melee is 5 feet.');

const regenerateSchema = fields({
  kind: z.literal('regenerate'),
  /** Hit points a round. */
  amount: whole(1, 100),
  /** Rounds from the first wound until it starts. */
  delay: whole(0, 1_000).optional(),
  /** Damage of these natures is never regained. */
  except: naturesSchema.optional(),
  /** Rises this many rounds after falling to 0, unless such damage felled it. */
  risesIn: diceText.optional(),
}).describe('Regains hit points each round.');

const splitSchema = fields({
  kind: z.literal('split'),
  ...natureMatch,
  /** How many pieces it falls into. Left out, it sheds one piece and loses as many Hit Dice. */
  into: headcountDice.optional(),
  /** Each piece's Hit Dice and damage. */
  hitDice: whole(1, 100),
  damage: plainDiceSchema,
}).describe('A hit of these natures that does it no harm breaks it up instead.');

const traitSchema = z.discriminatedUnion('kind', [
  fields({ kind: z.literal('immune'), ...natureMatch }).describe(
    "Unharmed by these. Normal fire is `{ to: ['FIRE'], unless: ['MAGIC', 'BREATH'] }`.",
  ),
  fields({ kind: z.literal('harmedOnlyBy'), natures: naturesSchema }).describe(
    'Takes damage only from what has one of these natures. `MAGIC` covers magic weapons and spells.',
  ),
  fields({ kind: z.literal('resist'), half: flag, perDie: rollBonus.optional(), ...anyNature }).describe(
    'Damage is halved, or changed by `perDie` on each die (never below 1 a die). With no `to`, all damage.',
  ),
  fields({ kind: z.literal('autoSave'), ...natureMatch }).describe('Makes every save against these without rolling.'),
  fields({ kind: z.literal('guard'), percent: percentage, ...natureMatch }).describe(
    'A spell or power of these natures gets through to it only this often.',
  ),
  fields({ kind: z.literal('dodge'), save: z.enum(SAVES), ...natureMatch }).describe(
    'Gets a save to avoid a hit of these natures altogether.',
  ),
  fields({ kind: z.literal('evasion'), halfOnFailure: flag }).describe(
    'A save that is made negates all harm; with `halfOnFailure`, one that fails halves the damage.',
  ),
  modifierSchema,
  fields({
    kind: z.literal('armorClass'),
    value: armorClassNumber,
    versus: naturesSchema.optional(),
    fixed: flag,
  }).describe('This Armor Class where it is better than its own; `fixed` even where it is worse.'),
  fields({ kind: z.literal('thac0'), value: thac0Number }).describe('This THAC0 where it is better than its own.'),
  fields({ kind: z.literal('imbued'), natures: naturesSchema }).describe(
    'On a weapon: its hits have these natures too.',
  ),
  fields({ kind: z.literal('strength'), score: abilityScoreSchema, times: multiplier.optional() }).describe(
    'Strength counts as this score; with `times`, it is multiplied up to that score.',
  ),
  fields({ kind: z.literal('giantStrength') }).describe('Tears through webs as a giant does.'),
  fields({ kind: z.literal('fist'), damage: plainDiceSchema }).describe(
    'A bare fist does this, with no bonus for Strength.',
  ),
  fields({ kind: z.literal('eachRound'), effects: effectsSchema, when: circumstance.optional() }).describe(
    'These befall it as each round of a battle begins.',
  ),
  fields({ kind: z.literal('shuns'), itemId: recordId, save: z.enum(SAVES).optional() }).describe(
    'It cannot touch one who holds this up and has not attacked; with `save`, anyone who carries it, unless it saves.',
  ),
  fields({ kind: z.literal('spawns'), risesIn: durationText.optional(), byDrain: flag }).describe(
    'A person whom it slays, or with `byDrain` drains to death, rises as one of its kind. With no time, anyone does at once.',
  ),
  fields({ kind: z.literal('dispellable') }).describe('Dispelling sends it away, whoever called it.'),
  fields({ kind: z.literal('speed'), times: multiplier, attacks: flag, feet: feet.optional() }).describe(
    'Multiplies movement, and with `attacks` the number of attacks too. `feet` is the least that is multiplied.',
  ),
  fields({ kind: z.literal('fly'), feet }).describe('Can fly, in feet a turn.'),
  fields({ kind: z.literal('slowFall'), feet: feet.optional(), wall: feet }).describe(
    'Unhurt by a fall of up to `feet` (any, when left out), with a wall no more than `wall` feet away.',
  ),
  fields({ kind: z.literal('backstab'), hit: rollBonus, times: multiplier }).describe(
    'From behind and unnoticed: `hit` in all, and the damage die multiplied.',
  ),
  onHitSchema,
  fields({ kind: z.literal('retaliate'), effects: effectsSchema, wounded: flag, ...anyNature }).describe(
    'Strikes back at whoever hits it in melee with one of these natures (any, when left out); with `wounded`, only if it hurt.',
  ),
  auraSchema,
  regenerateSchema,
  splitSchema,
  fields({ kind: z.literal('heads'), hitPoints: whole(1, 100) }).describe(
    'Has exactly this many hit points a Hit Die, and loses one attack for each such share of damage.',
  ),
  fields({
    kind: z.literal('pack'),
    size: whole(1, LIMITS.combatants),
    whole: flag,
    with: shortText.optional(),
  }).describe(
    'Its kind makes one attack for each `size` of them; with `whole`, a short pack makes none. `with` names the attack.',
  ),
  fields({ kind: z.literal('initiative'), acts: z.enum(['FIRST', 'LAST']), when: circumstance.optional() }).describe(
    'Acts before or after everyone else, whatever the dice say.',
  ),
  fields({ kind: z.literal('surprises'), upTo: whole(0, 6), when: circumstance.optional() }).describe(
    'Surprises others on 1 to `upTo` of a d6.',
  ),
  fields({ kind: z.literal('alert'), upTo: dieFace, sides: whole(2, 100), overrides: flag }).describe(
    'Is surprised only on 1 to `upTo` of a die. `overrides` sets aside a foe’s own odds, as a monk’s do.',
  ),
  fields({ kind: z.literal('morale'), score: whole(2, 12), when: circumstance }).describe(
    "Its morale is `score` in that circumstance. Leaders’ morale is `when: 'LED'`.",
  ),
  fields({ kind: z.literal('reaction'), always: z.enum(REACTIONS), against: filterSchema.optional() }).describe(
    'It meets a party that way with no roll; with `against`, only a party that has such a member.',
  ),
  fields({ kind: z.literal('skill'), skill: z.enum(SKILLS), percent: percentage }).describe(
    'This chance with a thief’s skill, where it is better than its own.',
  ),
  fields({ kind: z.literal('load'), coins: coinAmount }).describe('Carries so many coins more at every speed.'),
  fields({ kind: z.literal('skittish') }).describe('Checks morale every round, unless it was summoned.'),
  fields({ kind: z.literal('subduable') }).describe('Surrenders when subduing blows add up to its hit points.'),
  fields({ kind: z.literal('escapes') }).describe('At 0 hit points it gets away instead of dying.'),
  fields({ kind: z.literal('lycanthropy'), with: shortText.optional() }).describe(
    'Whoever loses over half their hit points to its natural attacks (or only to `with`) is infected.',
  ),
  fields({ kind: z.literal('ward'), against: filterSchema, brokenBy: z.enum(['MELEE', 'ANY_ATTACK']) }).describe(
    'These cannot attack it hand to hand, until it makes that kind of attack on one of them.',
  ),
  fields({ kind: z.literal('spellTurning') }).describe('Spells aimed at it fall on their caster.'),
  fields({ kind: z.literal('invisible'), penalty: rollBonus.optional() }).describe(
    'Attackers who cannot see the invisible take `penalty`, or -4 when it is left out.',
  ),
  fields({ kind: z.literal('seesInvisible'), percent: percentage.optional(), range: feet.optional() }).describe(
    'With `percent`, that is its chance each round.',
  ),
  fields({ kind: z.literal('hunts'), always: flag, tracks: flag }).describe(
    'It chases whoever runs with no roll, or never loses a trail.',
  ),
  fields({ kind: z.literal('light'), feet }).describe('On an item: it sheds light this far while it is equipped.'),
  fields({ kind: z.literal('echolocation') }).describe(
    'Finds its way by sound: light and invisibility are nothing to it, and silence blinds it.',
  ),
  fields({ kind: z.literal('unaffected'), by: conditionKindSchema, from: filterSchema.optional() }).describe(
    'A condition that never takes hold, or only not from these creatures: an elf and a ghoul’s paralysis.',
  ),
]);

/** Something that holds for as long as a creature has the power, wears the item or is in the condition. */
export type Trait = z.output<typeof traitSchema>;
export const traitsSchema: TraitsSchema = list(traitSchema, 20);
export interface TraitsSchema extends z.ZodType<readonly Trait[]> {}

export type TraitKind = Trait['kind'];
export type TraitOf<Kind extends TraitKind> = Extract<Trait, { readonly kind: Kind }>;
export type NatureMatch = Pick<TraitOf<'immune'>, 'to' | 'unless'>;
export type ModifierTrait = TraitOf<'modifier'>;
export type OnHitTrait = TraitOf<'onHit'>;
export type AuraTrait = TraitOf<'aura'>;
