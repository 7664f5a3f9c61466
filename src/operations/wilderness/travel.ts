import { z } from 'zod';
import { required } from '../../core/errors';
import { sumBy } from '../../core/math';
import { hasWilderness, wildernessOf } from '../../rules/model/lookups';
import { MOST_DAYS_UNRESTED } from '../../rules/wilderness/fatigue';
import { speedOn } from '../../rules/wilderness/route';
import { eventView } from '../common/event';
import { defineAction } from '../define';
import { dayFields, daysCost, journeyTotals, meetingsOf, travelersFrom } from './days';
import { wildernessView } from './encounter';
import { journeyCard, journeySummary, JourneyType } from './journey';
import { likelyDays, routeFields, routeOf } from './route-input';
import { transportFields, transportOf, transportView } from './transport-input';
import { travel as travelRoute, TRAVEL_LABELS } from '../../rules/wilderness/travel';

const input = {
  ...routeFields,
  ...transportFields,
  navigator: z.boolean().default(true).describe('A ship with none is always lost out of sight of land.'),
  weeklyRest: z
    .boolean()
    .optional()
    .describe(
      'Rest after six days of travel. Left out, the party does so on a leg in `miles`, and presses on through one in `days`.',
    ),
  daysSinceRest: z
    .int()
    .min(0)
    .max(MOST_DAYS_UNRESTED)
    .optional()
    .describe('Days of travel already behind the party. Characters keep this count themselves.'),
  mustRest: z.boolean().optional().describe('Its last day was a forced march. Characters keep this too.'),
  drowningPercent: z
    .int()
    .min(0)
    .max(100)
    .optional()
    .describe('Each character’s chance to drown, on each day with a swim.'),
  ...dayFields,
};

export const travel = defineAction({
  name: 'travel',
  route: '/v1/wilderness/travel',
  topic: 'Wilderness',
  description:
    'Travel overland for some days or miles, or along a route. Miles go by speed and terrain, and each day brings a chance to get lost, to meet something and to find food. Characters eat, tire and rest.',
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
  cost: (given) => daysCost(sumBy(given.route ?? [given], likelyDays), given),
  result: JourneyType,
  run(given, context) {
    const { ruleset } = context;
    const request = { ...given, ...travelersFrom(ruleset, given) };
    const { transport, movers } = transportOf(context, request.party, request);
    const route = routeOf(ruleset, movers, given);
    const journey = travelRoute(context, { ...request, movers, route });
    const first = required(route[0], 'leg');
    return {
      movement: speedOn(wildernessOf(ruleset), movers, first),
      ...journeyTotals(context, journey, given.firstDay),
      days: journey.days.map(({ encounters, events, ...day }) => ({
        ...day,
        ...meetingsOf(journey, encounters, (met, characters) => wildernessView(context, met, characters)),
        events: events.map(eventView),
      })),
      routeLeft: journey.route.map(({ miles = null, along = null, shore = null, ...leg }) => ({
        ...leg,
        miles,
        along,
        shore,
      })),
      ...journey.fatigue,
      transport: transport.map((each) => transportView(ruleset, each, first)),
    };
  },
  summary: journeySummary,
  card: journeyCard,
});
