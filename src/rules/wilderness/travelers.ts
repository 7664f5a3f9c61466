/** A party from day to day, overland or at sea: its food, its sleep and the time that passes for it. */

import { withoutFalse } from '../../core/lists';
import { counted, listed } from '../../core/words';
import { spend, WORK } from '../../core/work';
import { wake } from '../campaign/rest';
import type { CharacterState } from '../characters/state';
import { changeAmount, removeCondition } from '../combat/conditions';
import type { Creature } from '../combat/creature';
import { characterOf, creatureIn } from '../combat/creatures';
import type { CombatEvent } from '../combat/events';
import { openFight, type Fight } from '../combat/fight';
import { isPresent } from '../combat/status';
import type { Approach } from '../exploration/encounter';
import { eatRations, hasRations } from '../exploration/rations';
import { onStream, type RulesContext } from '../model/context';
import { isDown } from '../model/dying';
import type { WildernessEncounter } from './encounter';

export const MOST_DAYS = 100;

export interface Travelers {
  /** Its creatures are the characters. */
  readonly fight: Fight;
  /** How many eat besides them. These have no packs, and live on the provisions. */
  readonly others: number;
  /** The meals that those others have gone without. */
  missedMeals: number;
  /** Days of food for one, held in common. */
  provisions: number;
  /** A fight changes the party, so its states are kept for the first encounter alone. */
  firstMeeting?: { readonly encounter: WildernessEncounter; readonly party: readonly CharacterState[] };
}

/** What a day did to a party. */
export interface Upkeep {
  /** The keys of those who had nothing to eat. */
  readonly hungry: readonly string[];
  readonly events: readonly CombatEvent[];
}

export interface TravelersRequest extends Approach {
  /** With the fallen, whom an `Approach` leaves out. */
  readonly party: readonly CharacterState[];
  readonly partySize: number;
  /** `partySize`, where the caller gave it. */
  readonly statedSize: number | undefined;
  readonly provisions: number;
  readonly lostWorld: boolean;
  readonly encounterChecks: number;
  readonly stopAtEncounter: boolean;
  /** The number of the first day. Each day has its own dice. */
  readonly firstDay: number;
}

export function travelersOf(context: RulesContext, { party, partySize, provisions }: TravelersRequest): Travelers {
  const creatures = party.map((character) => creatureIn(context, { character }));
  const others = Math.max(0, partySize - party.filter((character) => !isDown(character)).length);
  return { fight: openFight(context, creatures), others, missedMeals: 0, provisions };
}

export function charactersOf({ fight }: Travelers): CharacterState[] {
  return fight.creatures.flatMap((creature) => characterOf(creature) ?? []);
}

// ruling: journey-food
function feed(travelers: Travelers): Creature[] {
  const { fight, others } = travelers;
  const eaters = fight.creatures
    .filter(isPresent)
    .sort((one, other) => Number(hasRations(fight, one)) - Number(hasRations(fight, other)));
  const provisions = Math.max(0, travelers.provisions - others);
  travelers.missedMeals += Math.max(0, others - travelers.provisions);
  travelers.provisions = Math.max(0, provisions - eaters.length);
  for (const eater of eaters.slice(0, provisions)) removeCondition(fight, eater, 'HUNGRY');
  const hungry = eatRations(fight, eaters.slice(provisions));
  for (const creature of hungry) changeAmount(fight, creature, { kind: 'HUNGRY', amount: 1 });
  return hungry;
}

/** A meal and a night's sleep, once the day's time has passed. */
export function endDay(travelers: Travelers): Upkeep {
  const { fight } = travelers;
  spend(WORK.travelDay * (1 + fight.creatures.length));
  const hungry = feed(travelers).map(({ key }) => key);
  wake(fight);
  return { hungry, events: fight.events?.splice(0) ?? [] };
}

/** Adds to the travelers' `days`, for as long as the way goes on and nothing stops them. */
export function goDayByDay<Day extends { readonly encounters: readonly WildernessEncounter[] }>(
  context: RulesContext,
  { firstDay, stopAtEncounter }: TravelersRequest,
  travelers: Travelers & { readonly days: Day[] },
  way: { goesOn(): boolean; dayOf(context: RulesContext, number: number): Day },
): void {
  const { days } = travelers;
  while (days.length < MOST_DAYS && way.goesOn()) {
    const number = firstDay + days.length;
    const day = way.dayOf(onStream(context, `day-${number}`), number);
    days.push(day);
    const [encounter] = day.encounters;
    if (encounter === undefined) continue;
    travelers.firstMeeting ??= { encounter, party: charactersOf(travelers) };
    if (stopAtEncounter) return;
  }
}

export function foodNotes(
  { fight, others, missedMeals }: Travelers,
  request: TravelersRequest,
  days: readonly Upkeep[],
): string[] {
  const keys = new Set(days.flatMap(({ hungry }) => hungry));
  const names = fight.creatures.filter(({ key }) => keys.has(key)).map(({ name }) => name);
  // A caller who sends no provisions is not counting the food of those who have no packs.
  const isCounted = request.provisions > 0 && others > 0;
  return withoutFalse([
    isCounted &&
      request.statedSize === undefined &&
      `The provisions were eaten by a party of ${others}. Give "partySize" for another number.`,
    isCounted && missedMeals > 0 && `The provisions fell ${counted(missedMeals, 'meal')} short.`,
    names.length > 0 &&
      `${listed(names)} went without food. The referee sets the cost: in attacks, speed, rests or hit points.`,
  ]);
}
