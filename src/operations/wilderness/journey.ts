import { z } from 'zod';
import { capitalized, grouped, spoken } from '../../core/words';
import type { Card, View } from '../../formats/card';
import type { RulesContext } from '../../rules/model/context';
import { DAY_ACTIVITIES } from '../../rules/wilderness/travel';
import { enumType, objectType } from '../define';
import { encounterTitle } from '../exploration/encounter';
import { dwellersName } from '../monsters/dwellers';
import {
  allMet,
  closingBlocks,
  courseShape,
  daysSummary,
  driftText,
  happenings,
  plightText,
  totalsShape,
  upkeepShape,
} from './days';
import { TerrainType, WildernessEncounterType, wildernessLines } from './encounter';
import { eachManner, MANNERS, WayType } from './route-input';
import { TransportType } from './transport-input';

const DayType = objectType('TravelDay', 'One day of a journey.', {
  day: z.int().describe('Its number.'),
  activity: enumType('DayActivity', 'How a day of a journey is spent.', DAY_ACTIVITIES).describe('How it was spent.'),
  terrain: TerrainType.describe('The country in which most of it was spent.'),
  along: WayType.nullable().describe('The road or trail followed.'),
  movement: z.int().describe('The party’s feet a turn there.'),
  miles: z.number().describe('How far the party went, to a tenth of a mile.'),
  ...courseShape,
  encounter: WildernessEncounterType.nullable().describe('What it met.'),
  laterEncounters: z.array(WildernessEncounterType).describe('What else it met, with more than one check a day.'),
  foraged: z.int().describe('How many people the food that it found feeds for a day.'),
  foundGame: z.boolean().describe('Whether its hunters met game.'),
  ...upkeepShape,
});
type DayView = z.output<typeof DayType>;

const LegType = objectType('Leg', 'Days to be spent, or miles to go, in one kind of country.', {
  terrain: TerrainType.describe('The country.'),
  days: z.int().describe('How many; 0 on a leg that goes by miles.'),
  miles: z.number().nullable().describe('How far there is still to go.'),
  along: WayType.nullable().describe('The road or trail to follow.'),
  shore: TerrainType.nullable().describe('Where a ship puts in at night.'),
  ...eachManner((manner) => z.boolean().describe(MANNERS[manner])),
});

export const JourneyType = objectType('Journey', 'Days of travel through the wilderness.', {
  movement: z.int().describe('The party’s feet a turn as it sets out.'),
  days: z.array(DayType).describe('Each day, in order.'),
  routeLeft: z.array(LegType).describe('What is left after a stop on the way. Send it back as `route`.'),
  ...totalsShape,
  daysSinceRest: z.int().describe('The days of travel since its last day of rest.'),
  mustRest: z.boolean().describe('Whether its next day must be one of rest, after a forced march.'),
  transport: z.array(TransportType).describe('Its animals and vehicles.'),
});
type Journey = z.output<typeof JourneyType>;

export function journeySummary({ days, miles, characters }: Journey, view: View): string {
  return daysSummary(miles, days, view) + plightText(characters, days);
}

function doings({ activity, foraged, foundGame }: DayView): string {
  if (activity === 'HUNT') return foundGame ? 'hunting: game' : 'hunting: nothing';
  return [activity !== 'TRAVEL' && spoken(activity), foraged > 0 && `food for ${foraged}`].filter(Boolean).join(', ');
}

function dayRow(day: DayView, view: View): string[] {
  const { terrain, along, miles, drift } = day;
  const course = drift === null ? 'on course' : `lost, ${driftText(drift)}`;
  const done = doings(day);
  return [
    String(day.day),
    capitalized(spoken(terrain)) + (along === null ? '' : `, by ${spoken(along)}`) + (done && ` (${done})`),
    String(miles),
    ...(view === 'PLAYER' ? [] : [miles === 0 ? '-' : course]),
    capitalized(allMet(day).map(dwellersName).join('; ')) || '-',
  ];
}

function transportLine({ name, count, movement, load, capacity, team }: Journey['transport'][number]): string {
  const burden = load === null || capacity === null ? '' : `, with ${grouped(load)} of ${grouped(capacity)} cn each`;
  return `${name} × ${count}${team === null ? '' : `, behind ${team}`}${burden}: ${movement} feet a turn.`;
}

export function journeyCard(journey: Journey, view: View, { ruleset, options }: RulesContext): Card {
  const { days, transport } = journey;
  const columns = ['Day', 'Terrain', 'Miles', ...(view === 'PLAYER' ? [] : ['Course']), 'Encounter'];
  const meetings = days.flatMap((day) =>
    allMet(day).map((met) => ({
      heading: `Day ${day.day}: ${encounterTitle(met)}`,
      items: wildernessLines(met, view, options),
    })),
  );
  return {
    title: 'Journey',
    subtitle: journeySummary(journey, view),
    blocks: [
      { columns, rows: days.map((day) => dayRow(day, view)) },
      { items: transport.map(transportLine) },
      ...meetings,
      happenings(days, view),
      ...closingBlocks(journey, view, ruleset),
    ],
  };
}
