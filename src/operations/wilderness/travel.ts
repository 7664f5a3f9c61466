import { z } from 'zod';
import { at, badInput, limitExceeded } from '../../core/errors';
import { sumBy } from '../../core/math';
import { partySpeed } from '../../rules/exploration/party';
import { hasWilderness } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import { checkLeg, travel as travelRoute, TRAVEL_LABELS, type Day, type Leg } from '../../rules/wilderness/travel';
import { defineAction, inputType, type Parsed } from '../define';
import { approachFields, approachFrom, ENCOUNTER_COST } from '../exploration/encounter';
import { lostWorldField, TerrainType, wildernessView } from './encounter';
import { journeyCard, journeySummary, JourneyType, WayType } from './journey';

const MOST_DAYS = 100;
const daysField = z.int().min(1).max(MOST_DAYS);

const legFields = {
  terrain: TerrainType.describe('The country crossed.'),
  days: daysField.default(1).describe('How many days are spent in it.'),
  along: WayType.optional().describe('A road or a trail that the party keeps to.'),
  shore: TerrainType.optional().describe('At sea, the coast where the ship puts in at night.'),
};

const input = {
  ...legFields,
  terrain: TerrainType.optional().describe('The country crossed, for a journey of one leg.'),
  days: daysField.optional().describe('How many days are spent in it; else 1.'),
  route: z
    .array(inputType('LegInput', 'Days spent in one kind of country.', legFields))
    .min(1)
    .max(MOST_DAYS)
    .optional()
    .describe(`Several legs in place of \`terrain\`, for up to ${MOST_DAYS} days in all.`),
  movement: z
    .int()
    .min(1)
    .max(1_000)
    .optional()
    .describe('Feet a turn of mounts or a ship; else the slowest character’s, or 120.'),
  navigator: z.boolean().default(true).describe('A ship with none is always lost out of sight of land.'),
  lostWorld: lostWorldField,
  stopAtEncounter: z.boolean().default(false).describe('End on the day of the first encounter.'),
  firstDay: z.int().min(1).max(100_000).default(1).describe('The number of the first day. Each day has its own dice.'),
  ...approachFields,
};

function routeOf(ruleset: Ruleset, { route, terrain, days, along, shore }: Parsed<typeof input>): Leg[] {
  if (route === undefined) {
    if (terrain === undefined) throw badInput('Say where the party goes: give a "terrain", or a "route".', 'terrain');
    const leg = { terrain, days: days ?? 1, along, shore };
    checkLeg(ruleset, leg);
    return [leg];
  }
  if ([terrain, days, along, shore].some((given) => given !== undefined)) {
    throw badInput('With a "route", put terrain, days, along and shore in its legs.', 'route');
  }
  if (sumBy(route, (leg) => leg.days) > MOST_DAYS) {
    throw limitExceeded(`One call travels at most ${MOST_DAYS} days. Split the route.`, 'route');
  }
  for (const [index, leg] of route.entries()) at(`route.${index}`, () => checkLeg(ruleset, leg));
  return route;
}

function totalMiles(days: readonly Day[]): number {
  return Math.round(10 * sumBy(days, ({ miles }) => miles)) / 10;
}

export const travel = defineAction({
  name: 'travel',
  route: '/v1/wilderness/travel',
  topic: 'Wilderness',
  description:
    'Travel for a day or along a route of days: miles by speed and terrain, getting lost, and each day’s encounter.',
  input,
  example: {
    route: [
      { terrain: 'CLEAR', days: 2, along: 'ROAD' },
      { terrain: 'WOODS', days: 2 },
    ],
    movement: 90,
    ruleset: 'BX',
    seed: 'greenwood',
  },
  availableIn: hasWilderness,
  labels: TRAVEL_LABELS,
  cost: ({ route, days = 1, characters = [] }) =>
    Math.min(MOST_DAYS, route === undefined ? days : sumBy(route, (leg) => leg.days)) *
    (ENCOUNTER_COST + 5 * characters.length),
  result: JourneyType,
  run(given, context) {
    const { ruleset } = context;
    const approach = approachFrom(ruleset, given, 1);
    const speed = given.movement ?? partySpeed(context, approach.characters);
    const { days, routeLeft } = travelRoute(context, { ...given, ...approach, route: routeOf(ruleset, given), speed });
    // A fight changes the party, so its states are good for the first encounter alone.
    const first = days.find(({ encounter }) => encounter !== null);
    return {
      movement: speed,
      miles: totalMiles(days),
      milesOnCourse: totalMiles(days.filter(({ lost }) => !lost)),
      days: days.map((day) => ({
        ...day,
        encounter: day.encounter && wildernessView(context, day.encounter, day === first ? given.characters : []),
      })),
      routeLeft: routeLeft.map((leg) => ({ ...leg, along: leg.along ?? null, shore: leg.shore ?? null })),
      nextDay: given.firstDay + days.length,
    };
  },
  summary: journeySummary,
  card: journeyCard,
});
