/** What a journey overland and a voyage have in common. */

import { z } from 'zod';
import { sumBy } from '../../core/math';
import { counted, listed } from '../../core/words';
import type { Block, Fact, View } from '../../formats/card';
import { withOwnKeys } from '../../rules/characters/keys';
import type { CharacterState } from '../../rules/characters/state';
import { isSupply } from '../../rules/items/counts-as';
import type { RulesContext } from '../../rules/model/context';
import type { Ruleset } from '../../rules/model/ruleset';
import type { WildernessEncounter } from '../../rules/wilderness/encounter';
import { MOST_ENCOUNTER_CHECKS } from '../../rules/wilderness/hazards';
import { toTenths } from '../../rules/wilderness/route';
import { charactersOf, MOST_DAYS, type Travelers, type TravelersRequest } from '../../rules/wilderness/travelers';
import { notesField, partyCost } from '../campaign/fields';
import { CharacterType, characterView } from '../characters/character';
import type { Character } from '../characters/character-shape';
import { eventLines, EventType } from '../common/event';
import type { Frozen, Parsed } from '../define';
import { approachFields, approachFrom, ENCOUNTER_COST } from '../exploration/encounter';
import { lostWorldField } from './encounter';

export const dayFields = {
  provisions: z
    .int()
    .min(0)
    .max(1_000_000)
    .default(0)
    .describe('Days of food for one that are held in common. They are eaten before the characters’ own.'),
  lostWorld: lostWorldField,
  encounterChecks: z.int().min(1).max(MOST_ENCOUNTER_CHECKS).default(1).describe('How many are made each day.'),
  stopAtEncounter: z.boolean().default(false).describe('End on the day of the first encounter.'),
  firstDay: z.int().min(1).max(100_000).default(1).describe('The number of the first day. Each day has its own dice.'),
  ...approachFields,
};

export function travelersFrom(ruleset: Ruleset, given: Parsed<typeof dayFields>): TravelersRequest {
  const party = withOwnKeys(given.characters ?? []);
  return { ...given, ...approachFrom(ruleset, given, 1), party, statedSize: given.partySize };
}

export function daysCost(days: number, { characters = [], encounterChecks }: Parsed<typeof dayFields>): number {
  return partyCost(characters) + Math.min(MOST_DAYS, days) * (encounterChecks * ENCOUNTER_COST + 8 * characters.length);
}

export const courseShape = {
  lost: z.boolean().describe('Whether it went the wrong way, which only the referee knows.'),
  drift: z.int().nullable().describe('Off course, degrees to the right of it; to the left is negative.'),
};

export const upkeepShape = {
  hungry: z.array(z.string()).describe('The keys of the characters who had nothing to eat.'),
  events: z.array(EventType).describe('What befell the characters: conditions that came, ended or ran their course.'),
};

export const totalsShape = {
  miles: z.number().describe('How far it went in all.'),
  milesOnCourse: z.number().describe('Of those, the miles of the days when it kept its course.'),
  nextDay: z.int().describe('Send it back as `firstDay`, so that one seed gives new dice.'),
  characters: z.array(CharacterType).describe('The characters that were sent, after the last day.'),
  provisions: z.int().describe('What is left of the common food. Send it back.'),
  notes: notesField,
};

interface Passage {
  readonly miles: number;
  readonly drift: number | null;
}

export function journeyTotals(
  context: RulesContext,
  travelers: Travelers & { readonly days: readonly Passage[]; readonly notes: readonly string[] },
  firstDay: number,
): Frozen<Parsed<typeof totalsShape>> {
  const { days, provisions, notes } = travelers;
  return {
    miles: toTenths(sumBy(days, ({ miles }) => miles)),
    milesOnCourse: toTenths(sumBy(days, ({ miles, drift }) => (drift === null ? miles : 0))),
    nextDay: firstDay + days.length,
    characters: charactersOf(travelers).map((character) => characterView(context, character)),
    provisions,
    notes,
  };
}

interface Meetings<Met> {
  readonly encounter: Met | null;
  readonly laterEncounters: readonly Met[];
}

export function meetingsOf<Met>(
  { firstMeeting }: Travelers,
  encounters: readonly WildernessEncounter[],
  viewOf: (encounter: WildernessEncounter, party?: readonly CharacterState[]) => Met,
): Meetings<Met> {
  const [encounter = null, ...laterEncounters] = encounters.map((each) =>
    viewOf(each, each === firstMeeting?.encounter ? firstMeeting.party : []),
  );
  return { encounter, laterEncounters };
}

export function allMet<Met>({ encounter, laterEncounters }: Meetings<Met>): Met[] {
  return encounter === null ? [] : [encounter, ...laterEncounters];
}

/** `48 miles in 2 days, lost on 1 day, with no encounters.` */
export function daysSummary(
  miles: number,
  days: readonly (Meetings<unknown> & { lost: boolean })[],
  view: View,
): string {
  const lost = days.filter((day) => day.lost).length;
  const met = days.flatMap(allMet).length;
  const astray = view === 'PLAYER' || lost === 0 ? '' : `, lost on ${counted(lost, 'day')}`;
  return `${counted(miles, 'mile')} in ${counted(days.length, 'day')}${astray}, with ${met === 0 ? 'no encounters' : counted(met, 'encounter')}.`;
}

/** Who died on the way, and who ends it with nothing to eat. */
export function plightText(characters: readonly Character[], days: readonly Parsed<typeof upkeepShape>[]): string {
  const deaths = days.flatMap(({ events }) => events).filter(({ kind }) => kind === 'DEATH');
  const namesOf = (keys: readonly (string | null)[] = []): string =>
    listed(characters.filter(({ key }) => keys.includes(key)).map(({ name }) => name));
  const [dead, hungry] = [namesOf(deaths.map(({ target }) => target)), namesOf(days.at(-1)?.hungry)];
  return (dead && ` ${dead} died on the way.`) + (hungry && ` There is no food for ${hungry}.`);
}

export function driftText(drift: number): string {
  return `${Math.abs(drift)}° ${drift < 0 ? 'left' : 'right'}`;
}

export function happenings(days: readonly (Parsed<typeof upkeepShape> & { day: number })[], view: View): Block {
  return {
    heading: 'On the way',
    items: days.flatMap(({ day, events }) => eventLines(events, view).map((line) => `Day ${day}: ${line}`)),
  };
}

export function closingBlocks(
  { characters, provisions, notes }: Parsed<typeof totalsShape>,
  view: View,
  ruleset: Ruleset,
): Block[] {
  const facts = characters.map(({ name, state, dead, hitPoints, conditions }): Fact => {
    const rations = state.equipment.filter((item) => isSupply(ruleset, item, ...ruleset.exploration.rationIds));
    const food = `food for ${counted(
      sumBy(rations, ({ quantity }) => quantity),
      'day',
    )}`;
    return [name, dead ? 'dead' : [`${hitPoints.current} of ${hitPoints.max} hp`, food, ...conditions].join(', ')];
  });
  return [
    {
      heading: 'The party',
      facts: provisions === 0 ? facts : [...facts, ['Provisions', `${counted(provisions, 'day')} for one`]],
    },
    { heading: 'For the referee', items: view === 'PLAYER' ? [] : notes },
  ];
}
