import { estimate, type Tally } from './simulate';

export const RISKS = ['LOW', 'MODERATE', 'HIGH', 'DEADLY'] as const;
export type Risk = (typeof RISKS)[number];

/** The greatest chance, at each level, that the party loses a member or fails to win. */
export const RISK_LIMITS: Readonly<Record<Risk, number>> = { LOW: 0.1, MODERATE: 0.25, HIGH: 0.5, DEADLY: 0.8 };

export const MOST_MONSTERS = 64;
const BATCH = 25;

/** Runs `more` further trials against so many monsters, and gives the tally of all that were run against them. */
export type Probe = (count: number, more: number) => Tally;

/** The party is side 0. */
export function setbacks({ trials, sides }: Tally): number {
  return trials - (sides[0]?.cleanWins ?? 0);
}

/** Stops as soon as the interval is clear of the limit, so plain cases take few trials. */
function isWithin(probe: Probe, count: number, limit: number, trials: number): boolean {
  for (let tally = probe(count, BATCH); ; tally = probe(count, Math.min(BATCH, trials - tally.trials))) {
    const { chance, low, high } = estimate(setbacks(tally), tally.trials);
    if (low > limit || high < limit || tally.trials >= trials) return chance <= limit;
  }
}

/** The most monsters whose measured risk is within the limit; 0 when even one is too many. */
export function largestWithin(probe: Probe, limit: number, trials: number): number {
  let safe = 0;
  let unsafe = 1;
  while (unsafe <= MOST_MONSTERS && isWithin(probe, unsafe, limit, trials)) [safe, unsafe] = [unsafe, 2 * unsafe];
  while (safe < MOST_MONSTERS && unsafe - safe > 1) {
    const middle = Math.floor((safe + unsafe) / 2);
    if (isWithin(probe, middle, limit, trials)) safe = middle;
    else unsafe = middle;
  }
  for (; safe > 0; safe--) {
    const tally = probe(safe, trials - probe(safe, 0).trials);
    if (setbacks(tally) <= limit * tally.trials) break;
  }
  return safe;
}
