import { clamp } from '../../core/math';
import { bandFor, type Labels } from '../../dice/dice';
import type { RulesContext } from '../model/context';
import type { WildernessRules } from '../model/edition/wilderness';
import { wildernessOf } from '../model/lookups';

export const EVASION_LABELS = {
  evasion: 'd100, at or under the chance',
  heading: 'd6 each day of a pursuit for the way that the party runs',
  caught: 'd100 each day for faster pursuers to catch up',
} as const satisfies Labels;

export const EVASION_OUTCOMES = ['ESCAPED', 'UNNOTICED', 'PURSUED', 'CAUGHT'] as const;
export type EvasionOutcome = (typeof EVASION_OUTCOMES)[number];

/** Degrees clockwise from north, by d6 (ruling: evasion-gaps). */
const HEADINGS = [0, 60, 120, 180, 240, 300];

/** The two sides as they meet. */
export interface Standoff {
  readonly partySize: number;
  readonly count: number;
  /** Feet a turn. */
  readonly movement: number;
  readonly monsterMovement: number;
  readonly partySurprised: boolean;
  readonly monstersSurprised: boolean;
}

interface Attempt extends Standoff {
  readonly thickCover?: boolean;
  /** In percentage points. */
  readonly modifier?: number;
}

interface EvasionRequest extends Attempt {
  /** How long the party runs on after a failure. */
  readonly days: number;
  /** It gives up at the end of those days. */
  readonly stops: boolean;
}

interface PursuitDay {
  readonly day: number;
  readonly heading: number;
  /** Of that day's try. Null where the party was caught before it could make one. */
  readonly chancePercent: number | null;
  readonly outcome: EvasionOutcome;
}

interface Evasion {
  readonly chancePercent: number;
  readonly success: boolean;
  readonly outcome: EvasionOutcome;
  readonly days: readonly PursuitDay[];
}

function isUnnoticed({ partySurprised, monstersSurprised }: Standoff): boolean {
  return monstersSurprised && !partySurprised;
}

/** 1 where the party has twice the speed, and -1 where the monsters have. */
function speedEdge({ movement, monsterMovement }: Standoff): number {
  return Number(movement >= 2 * monsterMovement) - Number(monsterMovement >= 2 * movement);
}

// ruling: evasion-gaps
export function evasionPercent({ evasion, evasionChances }: WildernessRules, attempt: Attempt): number {
  const { partySize, count, thickCover = false, modifier = 0 } = attempt;
  const { speed, cover, surprisedInCover, least } = evasionChances;
  if (isUnnoticed(attempt)) return 100;
  if (attempt.partySurprised && !attempt.monstersSurprised) {
    return thickCover ? clamp(surprisedInCover + modifier, least, 100) : 0;
  }
  const { percent } = bandFor(bandFor(evasion, partySize).against, count);
  return clamp(percent + speed * speedEdge(attempt) + (thickCover ? cover : 0) + modifier, least, 100);
}

function runForADay(context: RulesContext, request: EvasionRequest, day: number): PursuitDay {
  const rules = wildernessOf(context.ruleset);
  const dice = context.dice.stream(`day-${day}`);
  const heading = dice.secretly().pick('heading', HEADINGS);
  const overtaken = request.monsterMovement > request.movement && dice.percent('caught', rules.evasionChances.caught);
  if (overtaken || (request.stops && day === request.days)) {
    return { day, heading, chancePercent: null, outcome: 'CAUGHT' };
  }
  const chancePercent = evasionPercent(rules, { ...request, partySurprised: false, monstersSurprised: false });
  return { day, heading, chancePercent, outcome: dice.percent('evasion', chancePercent) ? 'ESCAPED' : 'PURSUED' };
}

/** The first try, and then the pursuit day by day. */
export function evade(context: RulesContext, request: EvasionRequest): Evasion {
  const chancePercent = evasionPercent(wildernessOf(context.ruleset), request);
  if (isUnnoticed(request)) return { chancePercent, success: true, outcome: 'UNNOTICED', days: [] };
  let outcome: EvasionOutcome = context.dice.percent('evasion', chancePercent) ? 'ESCAPED' : 'PURSUED';
  const days: PursuitDay[] = [];
  while (outcome === 'PURSUED' && days.length < request.days) {
    const day = runForADay(context, request, days.length + 1);
    days.push(day);
    outcome = day.outcome;
  }
  if (outcome === 'PURSUED' && request.stops) outcome = 'CAUGHT';
  return { chancePercent, success: outcome === 'ESCAPED', outcome, days };
}
