import type { Records } from '../records';
import type { CatalogRecord } from '../schemas/fields';

export const PRICE_CATEGORIES = ['FOOD', 'SERVICE', 'SPECIALIST', 'MERCENARY'] as const;
export type PriceCategory = (typeof PRICE_CATEGORIES)[number];

export const TROOP_QUALITIES = ['MILITIA', 'BARBARIANS', 'MEN_AT_ARMS', 'VIKINGS', 'MOUNTED'] as const;
export type TroopQuality = (typeof TROOP_QUALITIES)[number];

export const RESEARCH_PROJECTS = ['SPELL', 'MAGIC_ITEM'] as const;
export type ResearchProject = (typeof RESEARCH_PROJECTS)[number];

/** Something bought in town that is not carried away: a meal, a bed, a month of someone's work. */
export interface Price extends CatalogRecord {
  readonly category: PriceCategory;
  /** In gp. */
  readonly cost: number;
  readonly per: 'serving' | 'use' | 'day' | 'month';
  /** For mercenaries: the row of the morale table that they usually take. */
  readonly quality?: TroopQuality;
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

export interface TownRules {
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
