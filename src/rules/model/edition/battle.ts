import type { Notation } from '../../../dice/dice';

/** The 2d6 roll needed; `T` turns and `D` destroys without one; null cannot succeed. */
export type TurningCell = number | 'T' | 'D' | null;

interface TurningRules {
  /** The table's columns, weakest first: a monster's id, or the name that its sizes share. */
  readonly undead: readonly string[];
  /** A row for each level of cleric. The last serves for all above it. */
  readonly levels: readonly (readonly TurningCell[])[];
  /** Under the `turningDestroys` option, the level from which each of the first columns is destroyed. */
  readonly destroysFrom?: readonly number[];
  /** Whether Hit Dice that are left over reach one more creature. One is always affected. */
  readonly roundsUp: boolean;
}

export interface BattleRules {
  /** Feet between the sides when nobody says. */
  readonly openingDistance: Notation;
  /** The chance that a surprised character drops what it holds. */
  readonly dropPercent: number;
  /** How far one backs out of a fight in a round. */
  readonly withdrawal: 'FIVE_FEET' | 'HALF_SPEED';
  readonly charge: {
    /** The run, in feet, after which a blow counts as a charge. */
    readonly run: number;
    /** Whether the run and the blow can be one action. */
    readonly oneAction: boolean;
  };
  readonly turning: TurningRules;
}
