import type { Notation } from '../../dice/dice';
import type { CharacterClass } from '../basics';
import type { Power } from '../effects/power';
import type { CatalogRecord } from '../records';
import type { Finding } from '../treasure/rules';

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

export interface MagicItem extends CatalogRecord {
  readonly category: MagicItemCategory;
  /** What players see before it is identified: `potion`, `ring`, `cloak`. A weapon or armor shows its base. */
  readonly appearance?: string;
  /** The equipment that it is made as, unless a carried one says otherwise. */
  readonly baseId?: string;
  readonly plus?: number;
  readonly cursed?: boolean;
  /** Every class when left out. Limits on weapons and armor apply besides, but not to a staff. */
  readonly usableBy?: readonly CharacterClass[];
  /** In coins. A weapon or armor weighs what its base does, the armor halved. */
  readonly weight?: number;
  readonly capacity?: number;
  /** Rolled when it is found. */
  readonly charges?: Notation;
  readonly found?: Finding;
  /**
   * Traits hold while it is equipped, and a weapon's only for its own attacks. `plus` needs no power, so "+1, +3
   * against undead" is a modifier of 2. A potion or scroll is used up, and potions do not mix, by category alone. The
   * spells in a carried item's `spellIds` can be cast without any power.
   */
  readonly powers?: readonly Power[];
}
