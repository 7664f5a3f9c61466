/** The two checks of every day out of doors, on land or water: for the way, and for an encounter. */

import { ruleViolation } from '../../core/errors';
import { times } from '../../core/math';
import type { Dice, Labels } from '../../dice/dice';
import { onStream, type RulesContext } from '../model/context';
import type { Terrain } from '../model/edition/wilderness';
import { wildernessOf } from '../model/lookups';
import {
  rollWildernessEncounter,
  WILDERNESS_ENCOUNTER_LABELS,
  type WildernessEncounter,
  type WildernessRequest,
} from './encounter';

export const HAZARD_LABELS = {
  ...WILDERNESS_ENCOUNTER_LABELS,
  lost: 'd6 each day for losing the way',
  drift: 'd6 for the way that a lost party strays',
  encounter: 'd6 each day for an encounter',
} as const satisfies Labels;

/** Degrees to the right of the course, by d6 (ruling: lost-drift). */
const DRIFTS = [-120, -60, -60, 60, 60, 120];
const ASHORE_ON = 6;

export const MOST_ENCOUNTER_CHECKS = 4;

/** A chance in 6 that needs no roll. */
export const ALWAYS_LOST = 6;

export function checkArrives(lostUpTo: number): void {
  if (lostUpTo < ALWAYS_LOST) return;
  const wayOut = 'Take a navigator, keep to the coast, or give "days"';
  throw ruleViolation(
    `With no navigator and no land in view, a ship is always lost and never arrives. ${wayOut}.`,
    'navigator',
  );
}

/** Degrees off course, or null for a party that keeps to it. */
export function rollDrift(day: Dice, lostUpTo: number): number | null {
  const dice = day.secretly().stream('course');
  const lost = lostUpTo >= ALWAYS_LOST || (lostUpTo > 0 && dice.die('lost', 6) <= lostUpTo);
  return lost ? dice.pick('drift', DRIFTS) : null;
}

interface Watch extends WildernessRequest {
  readonly encounterChecks: number;
  /** Where the night is spent, after a day at sea. */
  readonly shore?: Terrain | undefined;
}

/** `context` has the day's dice. */
export function rollEncounters(context: RulesContext, watch: Watch): WildernessEncounter[] {
  const { encounterFrom } = wildernessOf(context.ruleset).terrains[watch.terrain];
  return times(watch.encounterChecks, (index) =>
    index === 0 ? context : onStream(context, `check-${index + 1}`),
  ).flatMap((check) => {
    const roll = check.dice.secretly().stream('check').die('encounter', 6);
    const terrain = roll === ASHORE_ON ? (watch.shore ?? watch.terrain) : watch.terrain;
    return roll >= encounterFrom ? rollWildernessEncounter(check, { ...watch, terrain }) : [];
  });
}
