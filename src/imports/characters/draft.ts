/** A character as a paper sheet or a Foundry actor gives it, before it is held to the rules. */
import type { CharacterState } from '../../rules/characters/state';
import type { CarriedItem } from '../../rules/items/carried';
import type { Ability } from '../../rules/model/basics';
import type { Coin } from '../../rules/model/kinds';

/** As sheets and Foundry both shorten them. */
export const SHORT_ABILITIES = {
  strength: 'str',
  intelligence: 'int',
  wisdom: 'wis',
  dexterity: 'dex',
  constitution: 'con',
  charisma: 'cha',
} as const;

/** Where a thing is packed: the `id` of another, or its name. */
interface Packed {
  readonly inside?: string | undefined;
}

export interface CoinsDraft extends Packed {
  readonly kind: 'coins';
  readonly coin: Coin;
  readonly count: number;
}

export interface ValuableDraft {
  readonly kind: 'gems' | 'jewelry';
  readonly name: string;
  /** In gp, for one piece. */
  readonly value: number;
  readonly count: number;
}

/** `equipped` is true or false where the source says so, and left out where it does not. */
export type Unkeyed = Omit<CarriedItem, 'key' | 'container'>;

/** The record that a name stands for. */
export interface Found {
  readonly item: Omit<Unkeyed, 'quantity'>;
  /** The number in the name, which may be dice. */
  readonly quantity?: string | undefined;
  /** What else was in its brackets. */
  readonly rest: readonly string[];
}

export interface ItemDraft extends Packed {
  readonly kind: 'item';
  readonly item: Unkeyed;
  readonly id?: string | undefined;
}

export type Belonging = CoinsDraft | ValuableDraft | ItemDraft;

export interface SpellDraft {
  readonly name: string;
  /** How many slots it is to fill. */
  readonly prepared: number;
  /** How many of those are used up. */
  readonly cast: number;
  /** The sheet says that it is prepared, and so that those without the mark are not. */
  readonly isChosen: boolean;
}

export interface Figures {
  readonly name: string;
  readonly key?: string | undefined;
  readonly level?: number | undefined;
  readonly xp?: number | undefined;
  readonly abilities: Partial<Record<Ability, number | undefined>>;
  readonly maxHitPoints: number;
  readonly hitPoints?: number | undefined;
  readonly alignment?: string | undefined;
  readonly languages?: readonly string[] | undefined;
  readonly notes?: string | undefined;
}

export interface CharacterDraft extends Figures {
  readonly belongings: readonly Belonging[];
  readonly spells: readonly SpellDraft[];
  readonly retainer?: CharacterState['retainer'];
}
