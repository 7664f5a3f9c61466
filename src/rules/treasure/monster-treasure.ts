/** One treasure type in a monster's entry. `times` multiplies what is rolled, as in the ogre's `S x 10`. */
export type TreasureShare = string | { readonly type: string; readonly times: number };

/** A monster's treasure line. Types are capital letters; a monster with none has `{}`. */
export interface MonsterTreasure {
  /** Rolled per creature or per group, as each type says. */
  readonly carried?: readonly TreasureShare[];
  readonly lair?: readonly TreasureShare[];
  /** Dice for gold that a group carries besides. */
  readonly carriedGold?: string;
  /** Gold that the lair holds besides, as in `E + 5,000 gp`. */
  readonly lairGold?: number;
  /** Only a lair in the wilderness holds the hoard. */
  readonly outdoorLair?: true;
}
