import { badInput, ruleViolation } from '../../core/errors';
import { listed } from '../../core/words';
import type { Dice, Labels } from '../../dice/dice';
import { speedOf } from '../combat/figures';
import type { Approach } from '../exploration/encounter';
import { ableCharacters } from '../exploration/party';
import type { RulesContext } from '../model/context';
import type { Terrain, Way, WildernessRules } from '../model/edition/wilderness';
import { wildernessOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import { rollWildernessEncounter, WILDERNESS_ENCOUNTER_LABELS, type WildernessEncounter } from './encounter';

export const TRAVEL_LABELS = {
  ...WILDERNESS_ENCOUNTER_LABELS,
  lost: 'd6 each day for losing the way',
  drift: 'd6 for the way that a lost party strays',
  encounter: 'd6 each day for an encounter',
} as const satisfies Labels;

/** Degrees to the right of the course, by d6 (ruling: lost-drift). */
const DRIFTS = [-120, -60, -60, 60, 60, 120];
const ASHORE_ON = 6;

export interface Leg {
  readonly terrain: Terrain;
  readonly days: number;
  readonly along?: Way | undefined;
  /** Where a ship puts in for the night. */
  readonly shore?: Terrain | undefined;
}

interface TravelRequest extends Approach {
  readonly route: readonly Leg[];
  /** Feet a turn. */
  readonly speed: number;
  readonly navigator: boolean;
  readonly lostWorld: boolean;
  readonly stopAtEncounter: boolean;
  /** The number of the first day. Each day has its own dice. */
  readonly firstDay: number;
}

export interface Day {
  readonly day: number;
  readonly terrain: Terrain;
  readonly along: Way | null;
  readonly miles: number;
  readonly lost: boolean;
  readonly drift: number | null;
  readonly encounter: WildernessEncounter | null;
}

/** To a tenth of a mile. */
function milesPerDay(rules: WildernessRules, speed: number, { terrain, along }: Leg): number {
  const [times, over] = along === undefined ? rules.terrains[terrain].pace : rules.ways[along];
  return Math.round((10 * speed * times) / (rules.feetPerMile * over)) / 10;
}

function isLost(rules: WildernessRules, dice: Dice, leg: Leg, navigator: boolean): boolean {
  const { lostUpTo, openSea } = rules.terrains[leg.terrain];
  if (openSea === true && !navigator && leg.shore === undefined) return true;
  return leg.along === undefined && lostUpTo > 0 && dice.die('lost', 6) <= lostUpTo;
}

function travelDay(context: RulesContext, request: TravelRequest, leg: Leg, day: number): Day {
  const rules = wildernessOf(context.ruleset);
  const dice = context.dice.stream(`day-${day}`);
  const course = dice.secretly().stream('course');
  const lost = isLost(rules, course, leg, request.navigator);
  const drift = lost ? course.pick('drift', DRIFTS) : null;
  const roll = dice.secretly().stream('check').die('encounter', 6);
  const terrain = roll === ASHORE_ON ? (leg.shore ?? leg.terrain) : leg.terrain;
  const meets = roll >= rules.terrains[leg.terrain].encounterFrom;
  return {
    day,
    terrain: leg.terrain,
    along: leg.along ?? null,
    miles: milesPerDay(rules, request.speed, leg),
    lost,
    drift,
    encounter: meets ? rollWildernessEncounter({ ...context, dice }, { ...request, terrain }) : null,
  };
}

/** The days traveled, and what is left of the route. */
export function travel(context: RulesContext, request: TravelRequest): { days: Day[]; routeLeft: Leg[] } {
  if (request.speed === 0) {
    const names = ableCharacters(context, request.characters)
      .filter((creature) => speedOf(creature) === 0)
      .map(({ name }) => name);
    throw ruleViolation(`${listed(names)} cannot move. Lighten the load, or give a "movement".`, 'characters');
  }
  const days: Day[] = [];
  for (const [index, leg] of request.route.entries()) {
    for (let left = leg.days - 1; left >= 0; left--) {
      const day = travelDay(context, request, leg, request.firstDay + days.length);
      days.push(day);
      if (request.stopAtEncounter && day.encounter !== null) {
        return {
          days,
          routeLeft: [...(left === 0 ? [] : [{ ...leg, days: left }]), ...request.route.slice(index + 1)],
        };
      }
    }
  }
  return { days, routeLeft: [] };
}

export function checkLeg(ruleset: Ruleset, { terrain, along, shore }: Leg): void {
  const atSea = wildernessOf(ruleset).terrains[terrain].openSea === true;
  if (atSea && along !== undefined) throw badInput('There are no roads or trails at sea. Leave "along" out.', 'along');
  if (!atSea && shore !== undefined) throw badInput('Only a ship on the OCEAN has a shore. Leave it out.', 'shore');
}
