import { z } from 'zod';

export const RULESET_IDS = ['BASIC', 'BX'] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

export const SUPPLEMENTS = ['BLACKMOOR'] as const;
export type SupplementId = (typeof SUPPLEMENTS)[number];

export const ALIGNMENTS = ['LAWFUL', 'NEUTRAL', 'CHAOTIC'] as const;
export type Alignment = (typeof ALIGNMENTS)[number];

export const CLASSES = [
  'FIGHTER',
  'CLERIC',
  'MAGIC_USER',
  'THIEF',
  'DWARF',
  'ELF',
  'HALFLING',
  'MONK',
  'ASSASSIN',
] as const;
export type CharacterClass = (typeof CLASSES)[number];

export const ABILITIES = ['strength', 'intelligence', 'wisdom', 'dexterity', 'constitution', 'charisma'] as const;
export type Ability = (typeof ABILITIES)[number];
export type Abilities = Readonly<Record<Ability, number>>;

export const abilityScoreSchema = z.int().min(3).max(18);

export const SAVES = ['death', 'wands', 'paralysis', 'breath', 'spells'] as const;
export type Save = (typeof SAVES)[number];
export type Saves = Readonly<Record<Save, number>>;

/** One row of a saving throw table, in the books' column order. */
export function saves(death: number, wands: number, paralysis: number, breath: number, spells: number): Saves {
  return { death, wands, paralysis, breath, spells };
}

export const ROUNDS_PER_TURN = 60;
export const TURNS_PER_DAY = 144;

/** Descending armor class and THAC0 both turn into their ascending forms by subtraction from this. */
const ASCENDING_BASE = 19;

export function ascending(descending: number): number;
export function ascending(descending: number | null): number | null;
export function ascending(descending: number | null): number | null {
  return descending === null ? null : ASCENDING_BASE - descending;
}

export function eachAbility<T>(score: (ability: Ability) => T): Record<Ability, T> {
  return {
    strength: score('strength'),
    intelligence: score('intelligence'),
    wisdom: score('wisdom'),
    dexterity: score('dexterity'),
    constitution: score('constitution'),
    charisma: score('charisma'),
  };
}

export const HIGHEST_LEVEL = 16;

/** Taken for an ability that is not known. It gives no modifier. */
export const AVERAGE_SCORE = 10;
