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
  'DEATH_RAY',
  'SIGHT',
  'SOUND',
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
  'DWARF',
  // Normal and giant animals.
  'ANIMAL',
  // An animal far larger than any of its kind in nature.
  'GIANT_ANIMAL',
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
  // Has no wits to be reasoned with or cowed, though it is no animal.
  'MINDLESS',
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
  // Casts a magic-user's spells.
  'ARCANE',
  'ARMORED',
  'LAWFUL',
  'NEUTRAL',
  'CHAOTIC',
] as const;
export type Tag = (typeof TAGS)[number];

export const SIZES = ['SMALL', 'MEDIUM', 'LARGE'] as const;
export type Size = (typeof SIZES)[number];

/** What the referee says of the place where a fight happens. */
export const SURROUNDINGS = ['DAYLIGHT', 'LAIR', 'WOODS', 'WATER', 'STORM', 'OUTDOORS'] as const;
export type Surrounding = (typeof SURROUNDINGS)[number];

/** When a trait or a routine holds: in some surroundings, or at some point of a fight. */
export const CIRCUMSTANCES = [
  ...SURROUNDINGS,
  'CHARGING', // It ran at its foe before this attack.
  'AMBUSHING', // Its foe is surprised.
  'FIRST_ATTACK', // It has not attacked yet in this fight.
  'ENGAGED', // It has attacked in this fight.
  'BLOOD', // Anyone in the fight is wounded.
  'SCORCHED', // It has been hurt by what it cannot regenerate.
  'DESPERATE', // It is down to 6 hit points or fewer.
  'PACK', // Four or more of its kind began the fight, and at least half of them stand.
  'SCATTERED', // They are no such pack.
  'LEADERLESS', // Its kind had a leader, and none stands.
  'LED', // A leader of its kind stands.
  'DAZZLED', // It is no leader or bodyguard, and fights in daylight.
] as const;
export type Circumstance = (typeof CIRCUMSTANCES)[number];
