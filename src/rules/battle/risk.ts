import { estimate, type TrialTotals } from './simulate';

export const RISKS = ['LOW', 'MODERATE', 'HIGH', 'DEADLY'] as const;
export type Risk = (typeof RISKS)[number];

/** The greatest chances that a level of risk allows. */
export interface RiskLimits {
  /** That the party loses a member or fails to win. */
  readonly setback: number;
  /** That all of it are lost. Without this, a horde that either runs or kills everyone would pass as a fair fight. */
  readonly wipeOut: number;
}

export const RISK_LIMITS: Readonly<Record<Risk, RiskLimits>> = {
  LOW: { setback: 0.1, wipeOut: 0.02 },
  MODERATE: { setback: 0.25, wipeOut: 0.05 },
  HIGH: { setback: 0.5, wipeOut: 0.2 },
  DEADLY: { setback: 0.8, wipeOut: 0.5 },
};

/** To a party of one, any loss is the loss of all. */
export function limitsFor(risk: Risk, partySize: number): RiskLimits {
  const { setback, wipeOut } = RISK_LIMITS[risk];
  return { setback, wipeOut: partySize === 1 ? setback : wipeOut };
}

export const MOST_MONSTERS = 64;
const BATCH = 25;

/** Runs `more` further trials against so many monsters, and gives the totals of all that were run against them. */
export type Probe = (count: number, more: number) => TrialTotals;

/** The party is side 0. */
export function setbacks({ trials, sides }: TrialTotals): number {
  return trials - (sides[0]?.cleanWins ?? 0);
}

function wipeOuts({ sides }: TrialTotals): number {
  return sides[0]?.wipeOuts ?? 0;
}

function meets(totals: TrialTotals, { setback, wipeOut }: RiskLimits): boolean {
  return setbacks(totals) <= setback * totals.trials && wipeOuts(totals) <= wipeOut * totals.trials;
}

/** Whether more trials are unlikely to change the verdict. */
function isPlain(totals: TrialTotals, { setback, wipeOut }: RiskLimits): boolean {
  const { low, high } = estimate(setbacks(totals), totals.trials);
  if (low > setback || estimate(wipeOuts(totals), totals.trials).low > wipeOut) return true;
  return high < setback && 2 * wipeOuts(totals) <= wipeOut * totals.trials;
}

function isWithin(probe: Probe, count: number, limits: RiskLimits, trials: number): boolean {
  for (let totals = probe(count, BATCH); ; totals = probe(count, Math.min(BATCH, trials - totals.trials))) {
    if (totals.trials >= trials || isPlain(totals, limits)) return meets(totals, limits);
  }
}

/** The most monsters whose measured risk is within the limits; 0 when even one is too many. */
export function largestWithin(probe: Probe, limits: RiskLimits, trials: number): number {
  let safe = 0;
  let unsafe = 1;
  while (unsafe <= MOST_MONSTERS && isWithin(probe, unsafe, limits, trials)) [safe, unsafe] = [unsafe, 2 * unsafe];
  while (safe < MOST_MONSTERS && unsafe - safe > 1) {
    const middle = Math.floor((safe + unsafe) / 2);
    if (isWithin(probe, middle, limits, trials)) safe = middle;
    else unsafe = middle;
  }
  // The search may have passed a count on few trials, so the answer has to stand up to them all.
  while (safe > 0 && !meets(probe(safe, trials - probe(safe, 0).trials), limits)) safe--;
  return safe;
}
