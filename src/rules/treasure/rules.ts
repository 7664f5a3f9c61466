import type { Band, Notation } from '../../dice/dice';
import type { Alignment, CharacterClass } from '../basics';
import type { MagicItemCategory } from '../items/magic-item';
import type { CatalogRecord, Records } from '../records';
import { COINS } from './coins';

export const WEALTH = [...COINS, 'gems', 'jewelry'] as const;
export type Wealth = (typeof WEALTH)[number];

/** One cell of a treasure table: the chance in percent that it is there, and the dice for how many pieces. */
export type Lot = readonly [percent: number, amount: Notation];

/** Some magic items of one description, such as "any 3 except weapons". */
export interface MagicDraw {
  readonly count: Notation;
  readonly only?: readonly MagicItemCategory[];
  readonly except?: readonly MagicItemCategory[];
}

/** One line of a treasure table. One roll decides all of its magic. */
export interface TreasureLine extends Readonly<Partial<Record<Wealth, Lot>>> {
  readonly magic?: readonly [percent: number, ...draws: MagicDraw[]];
}

export const TREASURE_KINDS = ['LAIR', 'INDIVIDUAL', 'GROUP'] as const;
export type TreasureKind = (typeof TREASURE_KINDS)[number];

/** Its id is its letter, in lower case. */
export interface TreasureType extends CatalogRecord, TreasureLine {
  readonly kind: TreasureKind;
  /** The average in gp that the book prints, which is not always what the dice give. */
  readonly listedValue?: number;
}

/** Gems or jewelry of one worth, and what such pieces are called. */
export interface NamedBand extends Band {
  readonly names: readonly string[];
}

/** A choice that a subtable's row leaves to one more die, such as the kind of armor. */
export interface ItemPick {
  readonly name: string;
  readonly rows: readonly (Band & { readonly itemId: string })[];
}

export interface ItemRow extends Band {
  /** Found together. */
  readonly items: readonly (string | ItemPick)[];
  readonly quantity?: Notation;
}

/** Its band is its place on the main table. */
export interface Subtable extends Band {
  readonly name: string;
  readonly rows: readonly ItemRow[];
}

/** The magic item tables for parties of up to level `upTo`. */
export interface MagicColumn extends Band {
  /** Tells apart the tables of a ruleset that has several columns. */
  readonly name?: string;
  readonly subtables: readonly Subtable[];
  readonly spellLevels: readonly (Band & { readonly level: number })[];
}

/** Whose spells a scroll holds. */
export interface SpellList extends Band {
  readonly name: string;
  readonly casters: readonly CharacterClass[];
  /** Spell ids in the book's order, first level first. */
  readonly levels: readonly (readonly string[])[];
}

/** What a treasure map leads to. */
export interface MapPrize {
  /** In gp. */
  readonly value?: Notation;
  readonly gems?: Notation;
  readonly jewelry?: Notation;
  readonly magic?: readonly MagicDraw[];
}

/** What is rolled for a magic item when it is found, besides its charges. */
export interface Finding {
  /** The equipment that it may be made as. */
  readonly forms?: readonly (Band & { readonly baseId: string })[];
  /** How many spells it holds, and whose they are where that is not as for scrolls. */
  readonly spells?: { readonly count: Notation; readonly lists?: readonly SpellList[] };
  /** One of these is picked. */
  readonly details?: readonly string[];
  readonly map?: MapPrize;
}

export interface SwordPower {
  readonly name: string;
  readonly description: string;
  /** Rolled a second time, it grows stronger rather than being rolled again. */
  readonly stacks?: boolean;
}

/** A power, or else further rolls on the two tables of powers. */
export type SwordPowerRow = Band & (SwordPower | { readonly sensory: number; readonly extraordinary: number });

export interface SwordMind {
  readonly intelligence: number;
  readonly speaks: boolean;
  readonly reads: boolean;
  readonly sensory: number;
  readonly extraordinary: number;
}

export interface SwordAlignment extends Band {
  readonly alignment: Alignment;
  /** Dice for each round that a creature of another alignment holds it. */
  readonly damage: Readonly<Partial<Record<Alignment, Notation>>>;
  /** What it adds while it serves its special purpose. */
  readonly purposePower: string;
}

export interface SentienceRules {
  /** One sword in this many has a special purpose, and with it the best mind and the highest ego. */
  readonly purposeOneIn: number;
  readonly percent: number;
  readonly egoDie: number;
  /** One to each face of the die, dullest first. */
  readonly minds: readonly SwordMind[];
  /** A row with no count is rolled twice, and the two are added. */
  readonly languages: readonly (Band & { readonly count?: number })[];
  readonly alignments: readonly SwordAlignment[];
  readonly sensory: readonly SwordPowerRow[];
  readonly extraordinary: readonly SwordPowerRow[];
  /** Whom it was made to slay. `alignment` marks a purpose that a sword of that alignment turns into its opposite. */
  readonly purposes: readonly { readonly foes: string; readonly alignment?: Alignment }[];
  readonly will: { readonly opposed: Notation; readonly wounded: Notation; readonly badlyWounded: Notation };
}

export interface TreasureRules {
  readonly types: Records<TreasureType>;
  /** By dungeon level. */
  readonly unguarded: readonly (Band & TreasureLine)[];
  readonly gems: readonly (NamedBand & { readonly value: number })[];
  /** `kinds` goes by value. */
  readonly jewelry: { readonly value: Notation; readonly kinds: readonly NamedBand[] };
  readonly magic: readonly MagicColumn[];
  readonly scrollLists: readonly SpellList[];
  /** The d20 roll at or under which a weapon is cursed, where curses are not rows of the subtables. */
  readonly cursedUpTo: Readonly<Partial<Record<MagicItemCategory, number>>>;
  readonly sentience?: SentienceRules;
  /** The part of the value that a money changer keeps. */
  readonly changerFeePercent: number;
}
