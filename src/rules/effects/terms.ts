import type { ConditionKind } from './conditions';

/** What a blow or an effect is made of. Immunities, resistances and save bonuses are matched against these. */
export const NATURES = [
  // Added by the resolver to every hit roll: WEAPON (claws too) with MELEE or MISSILE, and what the weapon is.
  'WEAPON',
  'MELEE',
  'MISSILE',
  'EDGED',
  'METAL',
  'SILVER',
  // Added to magic weapons, and with SPELL to all that a spell, scroll, wand or staff does.
  'MAGIC',
  'SPELL',
  // Added by the effect or the condition that causes them.
  'POISON',
  'DISEASE',
  'DRAIN',
  'DEATH',
  'SLEEP',
  'CHARM',
  'HOLD',
  'PARALYSIS',
  'PETRIFICATION',
  'FEAR',
  'CURSE',
  // Written in the data.
  'FIRE',
  'COLD',
  'LIGHTNING',
  'ACID',
  'GAS',
  'BREATH',
  'LIGHT',
  'GAZE',
  'BOULDER',
  'MAGIC_MISSILE',
  'WOLFSBANE',
  'MIND_READING',
  'GEAS',
] as const;
export type Nature = (typeof NATURES)[number];

/** The kinds of creature that some rule singles out. */
export const TAGS = [
  // Immune to sleep, charm, hold, poison, disease, drain, death magic and mind reading by the tag alone.
  'UNDEAD',
  // What charm person and hold person work on. HUMAN, ELF and DEMIHUMAN do not imply it: list both.
  'PERSON',
  'HUMAN',
  'DEMIHUMAN',
  'ELF',
  // Normal and giant animals.
  'ANIMAL',
  'SNAKE',
  'BIRD',
  'DRAGON',
  'GIANT',
  'LYCANTHROPE',
  // Summoned, animated, or hit only by magic: barred by protection from evil.
  'ENCHANTED',
  'CONSTRUCT',
  'ELEMENTAL',
  'PLANT',
  // Orcs, goblins and kobolds.
  'GOBLINOID',
  'AQUATIC',
  'FIERY',
  'FROSTY',
  // Larger than an ogre.
  'HUGE',
  // Doubles a monk's chance of being surprised, as the undead do.
  'STEALTHY',
  // The rest are worked out from a creature's other figures. Filters may name them; records leave them out.
  'FLYING',
  'REGENERATING',
  'SPELL_USER',
  'ARMORED',
  'LAWFUL',
  'NEUTRAL',
  'CHAOTIC',
] as const;
export type Tag = (typeof TAGS)[number];

export const SIZES = ['SMALL', 'MEDIUM', 'LARGE'] as const;
export type Size = (typeof SIZES)[number];

/** Picks creatures out. Every field given must hold. Hit Dice are written as printed: `'4+1'`. */
export interface Filter {
  /** Has at least one of these tags. */
  readonly any?: readonly Tag[];
  /** Has none of these tags. */
  readonly none?: readonly Tag[];
  /** Is one of these monsters. */
  readonly monsterIds?: readonly string[];
  readonly sizes?: readonly Size[];
  /** At most this many Hit Dice or levels; `'4'` leaves out 4+1. `'OWN'` is as many as the user has. */
  readonly upToHitDice?: string;
  /** Fewer than this many; `'5'` takes in 4+3. */
  readonly underHitDice?: string;
  /** This many or more. */
  readonly fromHitDice?: string;
  /** Of another alignment than the user's. */
  readonly otherAlignment?: true;
  /** Is in this condition. */
  readonly condition?: ConditionKind;
  /** Is in none of these conditions. */
  readonly freeOf?: readonly ConditionKind[];
}

/** What the referee says of the place where a fight happens. */
export const SURROUNDINGS = ['DAYLIGHT', 'LAIR', 'WOODS', 'WATER', 'STORM'] as const;
export type Surrounding = (typeof SURROUNDINGS)[number];

/** When a trait or a routine holds: in some surroundings, or at some point of a fight. */
export type Circumstance =
  | Surrounding
  /** It ran at its foe before this attack. */
  | 'CHARGING'
  /** Its foe is surprised. */
  | 'AMBUSHING'
  /** It has not attacked yet in this fight. */
  | 'FIRST_ATTACK'
  /** It has attacked in this fight. */
  | 'ENGAGED'
  /** Anyone in the fight is wounded. */
  | 'BLOOD'
  /** It has been hurt by what it cannot regenerate. */
  | 'SCORCHED'
  /** It is down to 6 hit points or fewer. */
  | 'DESPERATE'
  /** Four or more of its kind began the fight, and at least half of them stand. */
  | 'PACK'
  /** They are no such pack. */
  | 'SCATTERED'
  /** Its kind had a leader, and none stands. */
  | 'LEADERLESS'
  /** A leader of its kind stands. */
  | 'LED'
  /** It is no leader or bodyguard, and fights in daylight. */
  | 'DAZZLED';
