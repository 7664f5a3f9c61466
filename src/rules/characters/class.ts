import { required, ruleViolation } from '../../core/errors';
import { capitalized, listed, slug, spoken } from '../../core/words';
import { bandFor, type Band, type Notation } from '../../dice/dice';
import {
  CLASSES,
  type Abilities,
  type Ability,
  type Alignment,
  type CharacterClass,
  type Saves,
  type SupplementId,
} from '../basics';
import type { Power } from '../effects/power';
import type { Size, Tag } from '../effects/terms';
import type { Weapon } from '../items/equipment';
import type { MagicItemCategory } from '../items/magic-item';
import type { SpellClass } from '../magic/spell';
import type { CatalogRecord } from '../records';
import type { Ruleset } from '../ruleset';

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

/** A skill succeeds when one die of `sides` shows `score` or less. A score may pass the die's top face. */
export interface SkillScore {
  readonly skill: Skill;
  readonly sides: number;
  readonly score: number;
}

/** What a monk's training gives in place of armor and weapons. */
export interface MartialArts {
  readonly armorClass: number;
  /** Feet per turn, unburdened. */
  readonly speed: number;
  /** Open-hand attacks per round; 1.5 is three in two rounds. */
  readonly attackRate: number;
  readonly openHand: Notation;
  readonly weaponDamageBonus: number;
}

export interface ClassLevel {
  readonly title: string;
  readonly xp: number;
  /** Slots by spell level, the first level first, as far as the highest that it has. */
  readonly spellSlots: readonly number[];
  readonly skills: readonly SkillScore[];
  readonly martialArts?: MartialArts;
  /** Experience gives the level until a duel settles it, or else only a duel gives it. */
  readonly duel?: 'TO_KEEP' | 'TO_GAIN';
}

export interface Thac0Band extends Band {
  readonly thac0: number;
}

export interface SavesBand extends Band {
  readonly saves: Saves;
}

export interface AlignmentBand extends Band {
  readonly alignment: Alignment;
}

/** One case of the experience adjustment for a class with two prime requisites. */
export interface XpCase {
  readonly percent: number;
  readonly atLeast?: Partial<Abilities>;
  readonly atMost?: Partial<Abilities>;
}

/** A weapon must meet every limit that is given. */
export interface WeaponLimits {
  readonly text: string;
  readonly only?: readonly string[];
  readonly sizes?: readonly Weapon['size'][];
  readonly bluntOnly?: boolean;
  readonly oneHandedMelee?: boolean;
}

export interface MagicItemLimits {
  /** The class whose place it takes in an item's list of users, weapons aside. */
  readonly asClass: CharacterClass;
  readonly categories?: readonly MagicItemCategory[];
  readonly mostWeapons?: number;
  readonly mostOthers?: number;
}

/** In place of the edition's own limit on retainers. */
export interface FollowerLimits {
  readonly fromLevel: number;
  /** A fixed number; when left out, the Charisma figure plus the employer's level. */
  readonly most?: number;
  readonly classes: readonly CharacterClass[];
  /** Followers are hired at no more than this; when left out, at any level below the employer's. */
  readonly highestLevel?: number;
}

export interface ClassPower extends Power {
  /** The first level that has it. A later power of the same name replaces it. */
  readonly level: number;
}

/** What to buy first. Each list is in order of preference, and the first choice that the purse allows is taken. */
export interface Kit {
  readonly essentials: readonly string[];
  readonly weapons: readonly string[];
  readonly missileWeapons: readonly string[];
}

export interface ClassRecord extends CatalogRecord {
  readonly class: CharacterClass;
  readonly race: 'HUMAN' | 'DWARF' | 'ELF' | 'HALFLING';
  readonly size: Size;
  readonly tags: readonly Tag[];
  readonly primeRequisites: readonly Ability[];
  readonly minimumScores: Partial<Abilities>;
  /** The abilities that may be lowered to raise a prime requisite. */
  readonly tradesFrom: readonly Ability[];
  /** The first case that fits applies. When left out, the lowest prime requisite decides. */
  readonly xpCases?: readonly XpCase[];
  readonly hitDie: number;
  /** Past `level`, each level adds `hitPoints` and no die. */
  readonly lastHitDie?: { readonly level: number; readonly hitPoints: number };
  readonly levels: readonly ClassLevel[];
  /** These two may run past the top level, for the monsters that save as the class. */
  readonly thac0: readonly Thac0Band[];
  readonly saves: readonly SavesBand[];
  readonly spellcasting?: { readonly list: SpellClass; readonly book: boolean };
  /** It may cast from the scrolls of a list that is not its own, and the spell then works this often. */
  readonly scrollUse?: { readonly list: SpellClass; readonly level: number; readonly percent: number };
  readonly turnsUndead?: boolean;
  /** The alignments open to it, as a table to roll on. */
  readonly alignments: readonly AlignmentBand[];
  /** Besides Common and the alignment tongue. */
  readonly languages: readonly string[];
  /** The Intelligence at which each further alignment tongue is known. */
  readonly alignmentTonguesAt?: readonly number[];
  readonly armor: 'ANY' | 'LEATHER' | 'NONE';
  readonly shield: boolean;
  readonly weapons: WeaponLimits;
  readonly magicItems?: MagicItemLimits;
  readonly followers?: FollowerLimits;
  /** The gp that it keeps for each of its levels. The rest is given away when experience is awarded. */
  readonly keepsGoldPerLevel?: number;
  readonly powers: readonly ClassPower[];
  readonly kit: Kit;
}

const CLASS_IDS = new Map(CLASSES.map((name) => [name, slug(name)]));

export function classOf(ruleset: Ruleset, name: CharacterClass): ClassRecord {
  return ruleset.classes.get(required(CLASS_IDS.get(name), `class ${name}`));
}

/** For a level that has been checked. */
export function levelOf(record: ClassRecord, level: number): ClassLevel {
  return record.levels[level - 1] ?? required<ClassLevel>(undefined, `level ${level} of ${record.id}`);
}

/** `A fighter`, `An elf`, to begin a sentence. */
export function aMember({ name }: ClassRecord): string {
  return `${/^[AEIOU]/.test(name) ? 'An' : 'A'} ${name.toLowerCase()}`;
}

/** The edition's classes, and those of the supplements asked for, in a fixed order. */
export function classesOf(ruleset: Ruleset, supplements: readonly SupplementId[]): ClassRecord[] {
  return CLASSES.map((name) => classOf(ruleset, name)).filter(
    ({ supplement }) => supplement === undefined || supplements.includes(supplement),
  );
}

export function whyNotAlignment(record: ClassRecord, alignment: Alignment): string | undefined {
  if (record.alignments.some((band) => band.alignment === alignment)) return undefined;
  const open = record.alignments.map((band) => capitalized(spoken(band.alignment)));
  return `${aMember(record)} must be ${listed(open, 'or')}, not ${capitalized(spoken(alignment))}.`;
}

export function allowsAlignment(record: ClassRecord, alignment: Alignment): boolean {
  return whyNotAlignment(record, alignment) === undefined;
}

export function whyNotLevel(ruleset: Ruleset, record: ClassRecord, level: number): string | undefined {
  const top = record.levels.length;
  if (level <= top) return undefined;
  return `${aMember(record)} stops at level ${top} under ${ruleset.id}. Choose a level from 1 to ${top}, not ${level}.`;
}

export function checkLevel(ruleset: Ruleset, record: ClassRecord, level: number): void {
  const refusal = whyNotLevel(ruleset, record, level);
  if (refusal !== undefined) throw ruleViolation(refusal, 'level');
}

export function thac0At(record: ClassRecord, level: number): number {
  return bandFor(record.thac0, level).thac0;
}

export function savesAt(record: ClassRecord, level: number): Saves {
  return bandFor(record.saves, level).saves;
}

export function powersAt(record: ClassRecord, level: number): ClassPower[] {
  const gained = record.powers.filter((power) => power.level <= level);
  return gained.filter((power, index) => gained.findLastIndex((other) => other.name === power.name) === index);
}

/** `5d8`, or `9d8+4` past the last Hit Die. */
export function printHitDice({ hitDie, lastHitDie }: ClassRecord, level: number): string {
  if (lastHitDie === undefined || level <= lastHitDie.level) return `${level}d${hitDie}`;
  return `${lastHitDie.level}d${hitDie}+${(level - lastHitDie.level) * lastHitDie.hitPoints}`;
}

/** The row that experience leads to next. There is none at the top, or where only a duel goes further. */
export function nextLevel(record: ClassRecord, level: number): ClassLevel | undefined {
  const next = record.levels[level];
  return next?.duel === 'TO_GAIN' ? undefined : next;
}

/** `35%`, or `2 in 6`. */
export function printSkill({ sides, score }: SkillScore): string {
  return sides === 100 ? `${score}%` : `${score} in ${sides}`;
}

export function printSkillName({ skill }: SkillScore): string {
  return capitalized(spoken(skill));
}
