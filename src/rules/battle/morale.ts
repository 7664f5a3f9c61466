import type { Dice, Labels } from '../../dice/dice';

export const MORALE_LABELS = { morale: '2d6 against a morale score' } as const satisfies Labels;

export const MORALE_DICE = '2d6';
export const MORALE_OUTCOMES = ['HOLDS', 'FANATIC', 'BREAKS'] as const;
export type MoraleOutcome = (typeof MORALE_OUTCOMES)[number];

const FEARLESS = 12;

export interface MoraleCheck {
  /** Null when the score never checks. */
  readonly roll: number | null;
  readonly outcome: MoraleOutcome;
}

export function checksMorale(score: number | null): score is number {
  return score !== null && score < FEARLESS;
}

// ruling: morale-fanatic
export function moraleOutcome(score: number, roll: number): MoraleOutcome {
  if (roll === FEARLESS) return 'FANATIC';
  return roll <= score ? 'HOLDS' : 'BREAKS';
}

export function rollMorale(dice: Dice, score: number | null, actor?: string): MoraleCheck {
  if (!checksMorale(score)) return { roll: null, outcome: 'HOLDS' };
  const roll = dice.roll('morale', MORALE_DICE, actor);
  return { roll, outcome: moraleOutcome(score, roll) };
}
