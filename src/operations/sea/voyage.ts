import { z } from 'zod';
import { capitalized, signed, spoken } from '../../core/words';
import type { Card, View } from '../../formats/card';
import type { CharacterState } from '../../rules/characters/state';
import type { RulesContext } from '../../rules/model/context';
import { MISHAPS, type Mishap } from '../../rules/sea/weather';
import type { WildernessEncounter } from '../../rules/wilderness/encounter';
import { SurroundingType } from '../common/event';
import { enumType, objectType, type Context, type Frozen } from '../define';
import { encounterLines, encounterShape, encounterTitle, encounterView } from '../exploration/encounter';
import { WaterType } from '../lookups/craft';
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
} from '../wilderness/days';
import { TerrainType } from '../wilderness/encounter';
import { PropulsionType, shipCondition, ShipType } from './ship';

const SeaEncounterType = objectType('SeaEncounter', 'What is met on a voyage.', {
  terrain: TerrainType.describe('Whose table it came from.'),
  entry: z.string().describe('What that table calls it.'),
  ...encounterShape,
  surroundings: z.array(SurroundingType).describe('Send these, with `distance`, to a battle.'),
});

export function seaEncounterView(
  context: Context,
  encounter: WildernessEncounter,
  party?: readonly CharacterState[],
): Frozen<z.output<typeof SeaEncounterType>> {
  const { terrain, entry, surroundings } = encounter;
  return { terrain, entry, ...encounterView(context, encounter, party), surroundings };
}

const MishapType = enumType(
  'Mishap',
  'What a high wind does to a vessel. DRIVEN is run before a gale, and RODE_IT_OUT is a lucky escape in the open.',
  MISHAPS,
);

const DayType = objectType('VoyageDay', 'One day of a voyage.', {
  day: z.int().describe('Its number.'),
  wind: z.int().describe('The 2d6. A chase or a fight on that day takes it as `wind`.'),
  windName: z.string().describe('What that wind is called.'),
  under: PropulsionType.nullable().describe('What moved the vessel, if anything did.'),
  miles: z.number().describe('How far it went, to a tenth of a mile.'),
  current: z.int().nullable().describe('The miles that a river gave, or took if negative.'),
  ...courseShape,
  mishap: MishapType.nullable().describe('What the weather did to it.'),
  encounter: SeaEncounterType.nullable().describe('What it met.'),
  laterEncounters: z.array(SeaEncounterType).describe('What else it met, with more than one check a day.'),
  ...upkeepShape,
});

export const VoyageType = objectType('Voyage', 'Days on the water.', {
  water: WaterType.describe('Where it sailed.'),
  days: z.array(DayType).describe('Each day, in order.'),
  ...totalsShape,
  daysLeft: z.int().nullable().describe('Of the `days` asked for, those that a stop on the way left over.'),
  milesLeft: z.number().nullable().describe('Of the `miles` asked for, those still to go.'),
  ship: ShipType.describe('The ship afterward.'),
});
type Voyage = z.output<typeof VoyageType>;

const MISHAP_WORDS: Readonly<Record<Mishap, string>> = {
  SHIPPED_WATER: 'ships water',
  DRIVEN: 'runs before it',
  SHELTERED: 'finds shelter',
  RODE_IT_OUT: 'rides it out',
  WRECKED: 'is wrecked',
  SUNK: 'sinks',
};

export function voyageSummary({ miles, days, ship, characters }: Voyage, view: View): string {
  const mishap = days.at(-1)?.mishap;
  const fate = ship.sunk && mishap ? ` ${ship.name} ${MISHAP_WORDS[mishap]} in a gale.` : '';
  return daysSummary(miles, days, view) + fate + plightText(characters, days);
}

function dayRow(day: Voyage['days'][number], view: View): string[] {
  const { windName, under, miles, current, lost, drift, mishap } = day;
  const weather = [capitalized(windName), under === 'OARS' && 'rowing', mishap && MISHAP_WORDS[mishap]];
  const course = drift === null ? 'on course' : `${lost ? 'lost' : 'driven'}, ${driftText(drift)}`;
  return [
    String(day.day),
    weather.filter(Boolean).join(', '),
    String(miles) + (current === null ? '' : ` (current ${signed(current)})`),
    ...(view === 'PLAYER' ? [] : [miles === 0 ? '-' : course]),
    capitalized(allMet(day).map(dwellersName).join('; ')) || '-',
  ];
}

export function voyageCard(voyage: Voyage, view: View, { ruleset, options }: RulesContext): Card {
  const { days, ship, water } = voyage;
  const columns = ['Day', 'Wind', 'Miles', ...(view === 'PLAYER' ? [] : ['Course']), 'Encounter'];
  const meetings = days.flatMap((day) =>
    allMet(day).map((met) => ({
      heading: `Day ${day.day}: ${encounterTitle(met)}`,
      items: encounterLines(met, view, options),
    })),
  );
  return {
    title: `${ship.name} on the ${spoken(water)}`,
    subtitle: voyageSummary(voyage, view),
    blocks: [
      { columns, rows: days.map((day) => dayRow(day, view)) },
      { facts: [[ship.name, shipCondition(ship)]] },
      ...meetings,
      happenings(days, view),
      ...closingBlocks(voyage, view, ruleset),
    ],
  };
}
