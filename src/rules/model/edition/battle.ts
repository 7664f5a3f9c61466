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

export interface MoraleRules {
  /** `OWN_LOSSES` counts only a side's own first death and the loss of half of it, and nobody's wounds. */
  readonly causes: 'WOUNDS_AND_DEATHS' | 'OWN_LOSSES';
  /** When a cause is checked for. The side's next turn may be in the same round. */
  readonly timing: 'NEXT_ROUND' | 'NEXT_TURN';
  /** The roll that passes whatever the score, and ends the checks. */
  readonly fanaticOn?: number;
  readonly twoPassesEndChecks: boolean;
  /** The score of one that runs with no roll. */
  readonly neverFightsAt?: number;
  /** The most that the referee may add to a score or take from it. */
  readonly mostModifier?: number;
  readonly retainersCheck: boolean;
}

interface RoundRules {
  /** Spells and retreats are settled before initiative, and a caster who is disturbed before its turn loses the spell. */
  readonly declares: boolean;
  readonly movesAndAttacks: boolean;
  /** How far off a foe can be struck without a move, in feet. */
  readonly reach: number;
}

export interface BattleRules {
  readonly round: RoundRules;
  readonly morale: MoraleRules;
  /** A confused creature of more Hit Dice than this saves each round, to act as usual in it. */
  readonly confusionSavesAbove?: string;
  readonly oilPool: {
    readonly burnsRounds: number;
    /** Whether one who steps in goes on burning, as from a flask. */
    readonly setsAlight: boolean;
  };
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
