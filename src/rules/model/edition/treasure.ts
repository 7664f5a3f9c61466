import type { Band, Notation } from '../../../dice/dice';
import type { Alignment } from '../basics';
import type { MagicItemCategory } from '../kinds';
import type { Records } from '../records';
import type { MagicSubtable, SpellList, TreasureLine, TreasureType } from '../schemas/treasure';

/** Gems or jewelry of one worth, and what such pieces are called. */
export interface NamedBand extends Band {
  readonly names: readonly string[];
}

/** The magic item tables for parties of up to level `upTo`. */
export interface MagicColumn extends Band {
  /** Tells apart the tables of a ruleset that has several columns. */
  readonly name?: string;
  readonly subtables: readonly MagicSubtable[];
  /** A pack's table, in the place of the main one. */
  readonly own?: MagicSubtable;
  /** What a pack's tables have left with no item. */
  readonly emptied?: readonly MagicItemCategory[];
  readonly spellLevels: readonly (Band & { readonly level: number })[];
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

interface SwordAlignment extends Band {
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
