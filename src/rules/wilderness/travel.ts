import { required } from '../../core/errors';
import { withoutFalse } from '../../core/lists';
import { sumBy } from '../../core/math';
import { listed } from '../../core/words';
import type { Labels } from '../../dice/dice';
import { REST_LABELS, restForADay } from '../campaign/rest';
import { kill } from '../combat/damage';
import type { Fight } from '../combat/fight';
import { inFight, isDead, isPresent } from '../combat/status';
import { passTime } from '../combat/time';
import { onStream, type RulesContext } from '../model/context';
import type { Terrain, Way, WildernessRules } from '../model/edition/wilderness';
import { ROUNDS_PER } from '../model/effects/duration';
import { wildernessOf } from '../model/lookups';
import type { WildernessEncounter } from './encounter';
import { RESTED, settleFatigue, tire, type Fatigue } from './fatigue';
import { ALWAYS_LOST, HAZARD_LABELS, rollDrift, rollEncounters } from './hazards';
import { afterDay, milesPerDay, planMarch, speedOn, toTenths, type Leg, type Stretch } from './route';
import type { Mover } from './transport';
import {
  endDay,
  foodNotes,
  goDayByDay,
  MOST_DAYS,
  travelersOf,
  type Travelers,
  type TravelersRequest,
  type Upkeep,
} from './travelers';

export const TRAVEL_LABELS = {
  ...REST_LABELS,
  ...HAZARD_LABELS,
  forage: 'd6 each day for finding food',
  food: 'How many the food that was found will feed',
  hunt: 'd6 each day for meeting game',
  drowning: 'd100 each day for each swimmer',
} as const satisfies Labels;

export const DAY_ACTIVITIES = ['TRAVEL', 'FORCED_MARCH', 'HUNT', 'REST'] as const;
export type DayActivity = (typeof DAY_ACTIVITIES)[number];

interface TravelRequest extends TravelersRequest, Partial<Fatigue> {
  readonly route: readonly Leg[];
  readonly movers: readonly Mover[];
  readonly navigator: boolean;
  /** Left out, the party rests on legs that go by miles, and presses on through those that go by days. */
  readonly weeklyRest?: boolean | undefined;
  readonly drowningPercent?: number | undefined;
}

/** Where a day was spent, and what ground it made good. */
interface Progress {
  readonly leg: Leg;
  readonly covered: readonly Stretch[];
  readonly miles: number;
  readonly drift: number | null;
}

export interface Day extends Upkeep {
  readonly day: number;
  readonly activity: DayActivity;
  readonly terrain: Terrain;
  readonly along: Way | null;
  /** Feet a turn. */
  readonly movement: number;
  readonly miles: number;
  readonly lost: boolean;
  readonly drift: number | null;
  readonly foraged: number;
  readonly foundGame: boolean;
  readonly encounters: readonly WildernessEncounter[];
}

interface Journey extends Travelers {
  readonly days: Day[];
  route: readonly Leg[];
  fatigue: Fatigue;
}

export function lostUpTo(rules: WildernessRules, { terrain, along, shore, guided }: Leg, navigator: boolean): number {
  const { lostUpTo: usual, openSea } = rules.terrains[terrain];
  if (guided || along !== undefined) return 0;
  return openSea === true && !navigator && shore === undefined ? ALWAYS_LOST : usual;
}

// ruling: journey-rest
function activityOf(
  rules: WildernessRules,
  leg: Leg,
  fatigue: Fatigue,
  weeklyRest = leg.miles !== undefined,
): DayActivity {
  if (leg.rest || fatigue.mustRest || (weeklyRest && fatigue.daysSinceRest >= rules.march.restAfter)) return 'REST';
  if (leg.hunt) return 'HUNT';
  return leg.forcedMarch ? 'FORCED_MARCH' : 'TRAVEL';
}

// ruling: journey-miles
function march({ ruleset, dice }: RulesContext, { movers, navigator }: TravelRequest, route: readonly Leg[]): Progress {
  const rules = wildernessOf(ruleset);
  const planned = planMarch(rules, movers, route);
  const { leg } = planned.reduce((longest, stretch) => (stretch.share > longest.share ? stretch : longest));
  const drift = rollDrift(dice, lostUpTo(rules, leg, navigator));
  if (drift !== null) return { leg, covered: [], miles: milesPerDay(rules, movers, leg), drift };
  return { leg, covered: planned, miles: toTenths(sumBy(planned, ({ miles }) => miles)), drift };
}

function forage({ ruleset, dice }: RulesContext): number {
  const { forageUpTo, foraged } = wildernessOf(ruleset).march;
  return dice.die('forage', 6) <= forageUpTo ? dice.roll('food', foraged) : 0;
}

function drown(fight: Fight, percent: number): void {
  for (const swimmer of fight.creatures.filter(isPresent)) {
    if (!fight.dice.stream('drowning').percent('drowning', percent, swimmer.key)) continue;
    fight.events?.push({ kind: 'DEATH', text: `${swimmer.name} drowns.`, target: swimmer.key });
    kill({ ...fight, events: null }, swimmer);
  }
}

/** The day's time, and what it does for the party's legs. */
function spendDay(journey: Journey, activity: DayActivity, leg: Leg): void {
  const { fight, days } = journey;
  if (activity === 'REST') {
    restForADay(fight, days.length - days.findLastIndex((day) => day.activity !== 'REST'));
    journey.fatigue = RESTED;
    return;
  }
  passTime(fight, ROUNDS_PER.day);
  const isAboard = wildernessOf(fight.ruleset).terrains[leg.terrain].openSea === true && !leg.swim;
  if (activity === 'FORCED_MARCH' || (activity === 'TRAVEL' && !isAboard)) {
    journey.fatigue = tire(fight, journey.fatigue, activity === 'FORCED_MARCH');
  }
}

function travelDay(context: RulesContext, request: TravelRequest, journey: Journey, day: number): Day {
  const rules = wildernessOf(context.ruleset);
  const { fight, route } = journey;
  const next = required(route[0], 'leg');
  const activity = activityOf(rules, next, journey.fatigue, request.weeklyRest);
  const moves = activity === 'TRAVEL' || activity === 'FORCED_MARCH';
  const stay: Progress = { leg: next, covered: [], miles: 0, drift: null };
  const { leg, covered, miles, drift } = moves ? march(context, request, route) : stay;
  const { terrain, shore, along = null } = leg;
  const movement = speedOn(rules, request.movers, leg);
  const encounters = rollEncounters(context, { ...request, terrain, shore, speed: movement });
  const foraged = moves && leg.forage ? forage(onStream(context, 'forage')) : 0;
  const foundGame = activity === 'HUNT' && context.dice.stream('hunt').die('hunt', 6) <= rules.march.huntUpTo;

  fight.dice = context.dice.stream('upkeep');
  if (moves && (leg.swim || covered.some((stretch) => stretch.leg.swim))) drown(fight, request.drowningPercent ?? 0);
  spendDay(journey, activity, leg);
  journey.provisions += foraged;
  journey.route = afterDay(route, covered);
  const upkeep = endDay(journey);
  return {
    day,
    activity,
    terrain,
    along,
    movement,
    miles,
    lost: drift !== null,
    drift,
    foraged,
    foundGame,
    encounters,
    ...upkeep,
  };
}

function hasPerished({ fight: { creatures } }: Journey): boolean {
  return creatures.length > 0 && creatures.every(isDead);
}

function drowningNote({ route, party, drowningPercent }: TravelRequest): string | false {
  const swims = route.some(({ swim }) => swim);
  if (drowningPercent !== undefined) {
    return (
      (!swims || party.length === 0) && 'Nobody rolled for drowning, which takes "characters" and a leg with "swim".'
    );
  }
  return (
    swims &&
    'Nobody rolled for drowning. Set "drowningPercent": about 10 with a light load in rough water, and up to 99 in heavy armor.'
  );
}

function notesOn(rules: WildernessRules, request: TravelRequest, journey: Journey): string[] {
  const { days, route } = journey;
  const hunted = days.filter(({ foundGame }) => foundGame).map(({ day }) => String(day));
  const flies = request.route.some(({ terrain }) => rules.terrains[terrain].aloft);
  const isGrounded = !flies && request.movers.every(({ movement }) => (movement.fly ?? 0) > (movement.walk ?? 0));
  return withoutFalse([
    hunted.length > 0 &&
      `The hunters meet game on day ${listed(hunted)}. The referee says what it is, and how many it feeds if it is caught.`,
    drowningNote(request),
    ...(flies ? request.movers.flatMap(({ flightNote }) => flightNote ?? []) : []),
    isGrounded && 'The mounts went on foot. To fly, give AERIAL as the terrain.',
    request.party.length > 0 &&
      !journey.fight.creatures.some(inFight) &&
      'None of the characters is on its feet. Any miles are those of bearers.',
    days.length === MOST_DAYS && route.length > 0 && `One call travels ${MOST_DAYS} days. Send "routeLeft" to go on.`,
    ...foodNotes(journey, request, days),
  ]);
}

export function travel(context: RulesContext, request: TravelRequest): Journey & { readonly notes: string[] } {
  const travelers = travelersOf(context, request);
  const { fight } = travelers;
  const journey: Journey = { ...travelers, days: [], route: request.route, fatigue: settleFatigue(fight, request) };
  // The dead may be sent along with bearers who are not.
  const setOutAlive = !hasPerished(journey);
  goDayByDay(context, request, journey, {
    goesOn: () => journey.route.length > 0 && !(setOutAlive && hasPerished(journey)),
    dayOf: (day, number) => travelDay(day, request, journey, number),
  });
  return { ...journey, notes: notesOn(wildernessOf(context.ruleset), request, journey) };
}
