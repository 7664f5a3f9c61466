import { z } from 'zod';
import { capitalized, counted, spoken } from '../../core/words';
import type { Card, View } from '../../formats/card';
import type { RulesContext } from '../../rules/model/context';
import { WAYS } from '../../rules/model/edition/wilderness';
import { enumType, objectType } from '../define';
import { encounterTitle } from '../exploration/encounter';
import { dwellersName } from '../monsters/dwellers';
import { TerrainType, WildernessEncounterType, wildernessLines } from './encounter';

export const WayType = enumType('Way', 'A made way, which sets the pace and cannot be lost.', WAYS);

const DayType = objectType('TravelDay', 'One day of a journey.', {
  day: z.int().describe('Its number.'),
  terrain: TerrainType.describe('The country crossed.'),
  along: WayType.nullable().describe('The road or trail followed.'),
  miles: z.number().describe('How far the party went, to a tenth of a mile.'),
  lost: z.boolean().describe('Whether it went the wrong way, which only the referee knows.'),
  drift: z.int().nullable().describe('For a lost party, degrees to the right of its course; to the left is negative.'),
  encounter: WildernessEncounterType.nullable().describe('What it met.'),
});

const LegType = objectType('Leg', 'Days to be spent in one kind of country.', {
  terrain: TerrainType.describe('The country.'),
  days: z.int().describe('How many.'),
  along: WayType.nullable().describe('The road or trail to follow.'),
  shore: TerrainType.nullable().describe('Where a ship puts in at night.'),
});

export const JourneyType = objectType('Journey', 'Days of travel through the wilderness.', {
  movement: z.int().describe('The party’s feet a turn.'),
  miles: z.number().describe('How far it went in all.'),
  milesOnCourse: z.number().describe('Of those, the miles of the days when it was not lost.'),
  days: z.array(DayType).describe('Each day, in order.'),
  routeLeft: z.array(LegType).describe('What is left after a stop at an encounter. Send it back as `route`.'),
  nextDay: z.int().describe('Send it back as `firstDay`, so that one seed gives new dice.'),
});
type Journey = z.output<typeof JourneyType>;

export function journeySummary({ days, miles }: Journey, view: View): string {
  const lost = days.filter((day) => day.lost).length;
  const met = days.filter(({ encounter }) => encounter !== null).length;
  const astray = view === 'PLAYER' || lost === 0 ? '' : `, lost on ${counted(lost, 'day')}`;
  return `${counted(miles, 'mile')} in ${counted(days.length, 'day')}${astray}, with ${met === 0 ? 'no encounters' : counted(met, 'encounter')}.`;
}

function dayRow({ day, terrain, along, miles, drift, encounter }: Journey['days'][number], view: View): string[] {
  const course = drift === null ? 'on course' : `lost, ${Math.abs(drift)}° ${drift < 0 ? 'left' : 'right'}`;
  return [
    String(day),
    capitalized(spoken(terrain)) + (along === null ? '' : `, by ${spoken(along)}`),
    String(miles),
    ...(view === 'PLAYER' ? [] : [course]),
    encounter === null ? '-' : capitalized(dwellersName(encounter)),
  ];
}

export function journeyCard(journey: Journey, view: View, { options }: RulesContext): Card {
  const columns = ['Day', 'Terrain', 'Miles', ...(view === 'PLAYER' ? [] : ['Course']), 'Encounter'];
  const meetings = journey.days.flatMap(({ day, encounter }) =>
    encounter === null
      ? []
      : { heading: `Day ${day}: ${encounterTitle(encounter)}`, items: wildernessLines(encounter, view, options) },
  );
  return {
    title: 'Journey',
    subtitle: journeySummary(journey, view),
    blocks: [{ columns, rows: journey.days.map((day) => dayRow(day, view)) }, ...meetings],
  };
}
