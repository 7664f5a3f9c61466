import { z } from 'zod';
import { hasSea } from '../../rules/model/lookups';
import { CURRENTS, makeVoyage, usualShore, usualWater, VOYAGE_LABELS } from '../../rules/sea/voyage';
import { eventView } from '../common/event';
import { defineAction, enumType } from '../define';
import { WaterType } from '../lookups/craft';
import { dayFields, daysCost, journeyTotals, meetingsOf, travelersFrom } from '../wilderness/days';
import { TerrainType } from '../wilderness/encounter';
import { daysField, lengthOf, likelyDays, milesField } from '../wilderness/route-input';
import { shipView } from './ship';
import { shipFields, shipFrom, simpleWindField } from './ship-input';
import { seaEncounterView, voyageCard, voyageSummary, VoyageType } from './voyage';

const input = {
  ...shipFields,
  water: WaterType.optional().describe(
    'Where it sails. Left out, the first of OCEAN, COAST, RIVER and LAKE that the vessel can take.',
  ),
  days: daysField.describe('How many days it sails; else 1.'),
  miles: milesField.describe('In place of `days`: how far to go. A day off course does not count toward it.'),
  current: enumType('Current', 'Which way a vessel goes on a river.', CURRENTS)
    .optional()
    .describe('On a RIVER: 1d6+6 miles a day more, or fewer.'),
  shore: TerrainType.optional().describe(
    'The land in view, for shelter from a gale. Left out it is CLEAR, but SWAMP in a swamp, and none on the OCEAN.',
  ),
  putsIn: z
    .boolean()
    .default(false)
    .describe('It lies ashore each night, where an encounter roll of 6 meets what lives on the `shore`.'),
  landward: z
    .array(z.int().min(1).max(6))
    .max(6)
    .default([])
    .describe(
      'The faces of a gale’s d6 that lead to land. 1 is straight on, and each further face 60 degrees to the right.',
    ),
  navigator: z.boolean().default(true).describe('A ship with none is always lost out of sight of land.'),
  simpleWind: simpleWindField,
  fog: z.boolean().default(false).describe('In thick fog a ship may surprise what lives in the water.'),
  ...dayFields,
};

export const sail = defineAction({
  name: 'sail',
  route: '/v1/voyages/sail',
  topic: 'Sea',
  description:
    'Sail or row a vessel for some days or miles. Each day has its wind, and may bring a storm, a lost course or an encounter. Characters aboard eat and sleep.',
  input,
  example: { vessel: 'small sailing ship', miles: 300, ruleset: 'BX', seed: 'brine' },
  availableIn: hasSea,
  labels: VOYAGE_LABELS,
  cost: (given) => daysCost(likelyDays(given), given),
  result: VoyageType,
  run(given, context) {
    const { ruleset } = context;
    const { days, miles } = lengthOf(given);
    const ship = shipFrom(context, given);
    const { water = usualWater(ruleset, ship), shore = usualShore(water), simpleWind = false } = given;
    const request = { ...given, ...travelersFrom(ruleset, given), ship, water, shore, simpleWind, days, miles };
    const voyage = makeVoyage(context, request);
    return {
      water,
      ...journeyTotals(context, voyage, given.firstDay),
      days: voyage.days.map(({ encounters, events, ...day }) => ({
        ...day,
        ...meetingsOf(voyage, encounters, (met, characters) => seaEncounterView(context, met, characters)),
        events: events.map(eventView),
      })),
      daysLeft: miles === undefined ? days - voyage.days.length : null,
      milesLeft: voyage.milesLeft,
      ship: shipView(context, ship),
    };
  },
  summary: voyageSummary,
  card: voyageCard,
});
