import { clamp } from '../../core/math';
import type { Dice, Labels } from '../../dice/dice';
import type { MoraleRules } from '../model/edition/battle';

export const MORALE_LABELS = { morale: '2d6 against a morale score' } as const satisfies Labels;

export const MORALE_DICE = '2d6';
export const MORALE_OUTCOMES = ['HOLDS', 'FANATIC', 'BREAKS'] as const;
export type MoraleOutcome = (typeof MORALE_OUTCOMES)[number];

const LOWEST = 2;
const FEARLESS = 12;

type RollRules = Pick<MoraleRules, 'fanaticOn'>;

export interface Morale {
  /** With every modifier. Null for one that has none. */
  readonly score: number | null;
  /** It breaks with no roll. */
  readonly neverFights?: boolean;
}

export interface MoraleCheck {
  /** Null when the score never checks. */
  readonly roll: number | null;
  readonly outcome: MoraleOutcome;
}

export function checksMorale(score: number | null): score is number {
  return score !== null && score < FEARLESS;
}

/** As much of the referee's modifier as the rules allow. */
export function allowedModifier({ mostModifier = Infinity }: MoraleRules, modifier: number): number {
  return clamp(modifier, -mostModifier, mostModifier);
}

/** `own` is the creature's printed score, and `score` what its leader and any magic make of that. */
export function moraleFrom(rules: MoraleRules, own: number | null, score: number | null, modifier = 0): Morale {
  if (own !== null && own === rules.neverFightsAt) return { score: own, neverFights: true };
  return { score: checksMorale(score) ? clamp(score + allowedModifier(rules, modifier), LOWEST, FEARLESS) : score };
}

export function moraleOutcome({ fanaticOn }: RollRules, score: number, roll: number): MoraleOutcome {
  if (roll === fanaticOn) return 'FANATIC';
  return roll <= score ? 'HOLDS' : 'BREAKS';
}

export function rollMoraleCheck(rules: RollRules, dice: Dice, morale: Morale, actor?: string): MoraleCheck {
  const { score, neverFights } = morale;
  if (neverFights) return { roll: null, outcome: 'BREAKS' };
  if (!checksMorale(score)) return { roll: null, outcome: 'HOLDS' };
  const roll = dice.roll('morale', MORALE_DICE, actor);
  return { roll, outcome: moraleOutcome(rules, score, roll) };
}

/** For a chase that goes by morale, in which double sixes never give up. */
export function rollMorale(dice: Dice, score: number | null): MoraleCheck {
  return rollMoraleCheck({ fanaticOn: FEARLESS }, dice, { score });
}
