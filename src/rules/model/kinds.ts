/** The closed lists that content is written in. */

export const BODY_PLANS = ['HUMANOID', 'AVIAN', 'REPTILE', 'INSECT', 'FISH', 'SNAKE'] as const;
export type BodyPlan = (typeof BODY_PLANS)[number];

export const MOVEMENT_MODES = ['walk', 'fly', 'swim', 'glide', 'burrow', 'web'] as const;

export const SAVE_CLASSES = ['FIGHTER', 'CLERIC', 'MAGIC_USER', 'THIEF', 'DWARF', 'ELF', 'HALFLING'] as const;
export const SPELL_CLASSES = ['CLERIC', 'MAGIC_USER'] as const;
export type SpellClass = (typeof SPELL_CLASSES)[number];

export const SKILLS = [
  'OPEN_LOCKS',
  'FIND_TRAPS',
  'REMOVE_TRAPS',
  'PICK_POCKETS',
  'MOVE_SILENTLY',
  'CLIMB_WALLS',
  'HIDE_IN_SHADOWS',
  'HEAR_NOISE',
] as const;
export type Skill = (typeof SKILLS)[number];

export const NPC_PARTY_KINDS = ['BASIC', 'EXPERT', 'CLERIC', 'FIGHTER', 'MAGIC_USER'] as const;
export type NpcPartyKind = (typeof NPC_PARTY_KINDS)[number];

export const EQUIPMENT_CATEGORIES = [
  'WEAPON',
  'AMMUNITION',
  'ARMOR',
  'SHIELD',
  'GEAR',
  'ANIMAL',
  'TACK',
  'VEHICLE',
  'VESSEL',
  'SIEGE',
] as const;

export const MAGIC_ITEM_CATEGORIES = [
  'SWORD',
  'WEAPON',
  'ARMOR',
  'POTION',
  'SCROLL',
  'RING',
  'WAND',
  'STAFF',
  'ROD',
  'MISCELLANEOUS',
] as const;
export type MagicItemCategory = (typeof MAGIC_ITEM_CATEGORIES)[number];

export const COINS = ['cp', 'sp', 'ep', 'gp', 'pp'] as const;
export type Coin = (typeof COINS)[number];

export const WEALTH = [...COINS, 'gems', 'jewelry'] as const;
export const TREASURE_KINDS = ['LAIR', 'INDIVIDUAL', 'GROUP'] as const;
export type TreasureKind = (typeof TREASURE_KINDS)[number];

export const RACES = ['HUMAN', 'DWARF', 'ELF', 'HALFLING'] as const;
