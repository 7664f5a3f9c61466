import type { Records } from '../records';
import type { CatalogRecord } from '../schemas/fields';

export const PRICE_CATEGORIES = ['FOOD', 'SERVICE', 'SPECIALIST', 'MERCENARY'] as const;
export type PriceCategory = (typeof PRICE_CATEGORIES)[number];

export const TROOP_QUALITIES = ['MILITIA', 'BARBARIANS', 'MEN_AT_ARMS', 'VIKINGS', 'MOUNTED'] as const;
export type TroopQuality = (typeof TROOP_QUALITIES)[number];

export const RESEARCH_PROJECTS = ['SPELL', 'MAGIC_ITEM'] as const;
export type ResearchProject = (typeof RESEARCH_PROJECTS)[number];

export const ALCHEMY = ['COPIES', 'DEVISES'] as const;
export type Alchemy = (typeof ALCHEMY)[number];

export const PEOPLES = ['Human', 'Dwarf', 'Elf', 'Orc', 'Goblin'] as const;
export type People = (typeof PEOPLES)[number];

export const DAYS_PER_MONTH = 28; // ruling: item-prices

/** Troops, in the fields that a battle takes for a combatant. */
export interface Soldier {
  readonly monster: string;
  readonly name: string;
  readonly armorClass: number;
  readonly weapon: string;
  readonly morale: number;
}

/** Something bought in town that is not carried away: a meal, a bed, a month of someone's work. */
export interface Price extends CatalogRecord {
  readonly category: PriceCategory;
  /** In gp. */
  readonly cost: number;
  readonly per: 'serving' | 'use' | 'day' | 'month';
  /** For mercenaries: the row of the morale table that they usually take. */
  readonly quality?: TroopQuality;
  readonly people?: People;
  readonly armorClass?: number;
}

/** For each level of a spell. */
export interface SpellWork {
  readonly goldPerLevel: number;
  readonly weeksPerLevel: number;
}

interface ResearchCosts extends SpellWork {
  readonly leastFailurePercent: number;
  /** The caster's level from which the work is open. */
  readonly fromLevel: number;
}

/** What it takes to make an item that copies no spell. */
export interface ItemPrice {
  readonly name: string;
  /** A magic item's id, or that of the equipment that takes the `plus`. */
  readonly itemId: string;
  readonly plus: number;
  /** In gp. */
  readonly cost: number;
  readonly weeks: number;
}

/** One armorer does any one of these in a month. */
export interface ArmorersWork {
  readonly troops: number;
  readonly weapons: number;
  readonly shields: number;
  readonly suits: number;
}

interface SpecialistRules {
  /** Their ids among the prices. */
  readonly ids: Readonly<Record<'armorer' | 'assistant' | 'smith' | 'trainer' | 'engineer', string>>;
  readonly armorer: ArmorersWork;
  /** A team of helpers is one smith and so many assistants. */
  readonly assistantsPerSmith: number;
  /** What an armorer's work is multiplied by, with no team, with one, and so on. */
  readonly teamTimes: readonly number[];
  /** What an alchemist multiplies the cost and the time of a potion by. */
  readonly alchemy: Readonly<Record<Alchemy, number>>;
  readonly trainer: { readonly animals: number; readonly firstTrickDays: number; readonly laterTrickDays: number };
}

export interface TownRules {
  readonly specialists: SpecialistRules;
  readonly prices: Records<Price>;
  readonly troopMorale: Readonly<Record<TroopQuality, number>>;
  readonly eliteMorale: number;
  readonly fanaticMorale: number;
  /** What dangerous duty multiplies a mercenary's pay by. */
  readonly dangerPay: number;
  readonly research: Readonly<Record<ResearchProject, ResearchCosts>>;
  readonly itemPrices: readonly ItemPrice[];
  /** How long a mentor takes to fill a spell book. */
  readonly mentorWeeks: number;
  /** Writing a lost spell book again. */
  readonly rewriting: SpellWork;
}
