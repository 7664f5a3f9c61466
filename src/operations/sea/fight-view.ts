import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { counted, grouped, listed, slug, spoken } from '../../core/words';
import type { Card, View } from '../../formats/card';
import { MELEE_FEET } from '../../rules/battle/positions';
import type { CharacterState } from '../../rules/characters/state';
import { fightersOf, type Boarding } from '../../rules/sea/boarding';
import { fireNotes, type SeaEvent } from '../../rules/sea/damage';
import { SEA_FIGHT_STATUSES, sidesLeft } from '../../rules/sea/fight';
import { shipNotes } from '../../rules/sea/ship';
import { seaFightStateSchema, SHIP_DEPARTURES, type SeaFightState, type Station } from '../../rules/sea/state';
import { foesOf, gapBetween, isEngaged } from '../../rules/sea/tactics';
import { outline } from '../../shapes/outline';
import { sidesField } from '../battle/sides';
import { notesField } from '../campaign/fields';
import { JsonType } from '../common/basics';
import { enumType, objectType, stateType, type Context, type Frozen } from '../define';
import { namingPacks } from '../define/packs';
import { SeaEventType, shipCondition, ShipType, shipView } from './ship';

export const SeaFightStateType = stateType(
  'SeaFightState',
  'A fight between ships. Send it back as `fight`.',
  seaFightStateSchema,
);

const StationType = objectType('ShipStation', 'A ship’s place in a fight.', {
  ship: ShipType.describe('The ship.'),
  side: z.int().describe('0 or 1.'),
  distance: z.int().nullable().describe('Feet to the nearest foe that is still in the fight.'),
  departure: enumType('ShipDeparture', 'How a ship that is afloat has left a fight.', SHIP_DEPARTURES)
    .nullable()
    .describe('How it left.'),
});

const BoardingType = objectType('Boarding', 'Two ships that are lashed together.', {
  boarder: z.string().describe('The key of the ship whose crew crosses.'),
  boarded: z.string().describe('The key of the other.'),
  battleInput: JsonType.nullable().describe(
    'The whole input of `startBattle` or `resolveBattle`, with the sides in the order of this fight. Null if one ship has nobody to fight.',
  ),
});

export const SeaFightType = objectType('SeaFight', 'A fight between ships, as it now stands.', {
  status: enumType('SeaFightStatus', 'Whether a fight between ships goes on.', SEA_FIGHT_STATUSES).describe(
    'At BOARDING, play the battle on deck.',
  ),
  round: z.int().describe('How many rounds have been played in all.'),
  winner: z.int().nullable().describe('Once it is OVER, the side that still has a ship there.'),
  stations: z.array(StationType).describe('Every ship, in the order sent.'),
  events: z.array(SeaEventType).describe('What happened in this call.'),
  boarding: BoardingType.nullable().describe('The boarding that has begun.'),
  notes: notesField,
  state: SeaFightStateType.describe('Send it back as `fight` to go on.'),
});
type SeaFight = z.output<typeof SeaFightType>;

const UNOPPOSED =
  'There is no battle, since one ship has no sailors or troops, and rowers do not fight. Order it to SURRENDER.';

const CROSSING = { conditions: [{ kind: 'BOARDING', rounds: 1 }] } as const;

/** The characters are with side 0. */
function battleInputOf(
  context: Context,
  { boarder, boarded }: Boarding,
  characters: readonly CharacterState[],
): unknown {
  const { ruleset, options, packs } = context;
  const sideName = ({ ship }: Station): string => ship.name.slice(0, LIMITS.keyLength);
  const areNamesakes = slug(sideName(boarder)) === slug(sideName(boarded));
  const sides = [boarder, boarded]
    .sort((one, other) => one.side - other.side)
    .map((station) => ({
      name: areNamesakes ? station.ship.key : sideName(station),
      surprised: false,
      combatants: [
        ...(station.side === 0 ? characters.map((character) => ({ character })) : []),
        ...fightersOf(ruleset, station.ship),
      ].map((combatant) => (station === boarder ? { ...combatant, ...CROSSING } : combatant)),
    }));
  if (sides.some(({ combatants }) => combatants.length === 0)) return null;
  return {
    ruleset: ruleset.id,
    options,
    ...(packs.length > 0 && { packs: ruleset.packs }),
    sides: namingPacks(outline(sidesField), sides, context),
    distance: MELEE_FEET,
    surroundings: ['DAYLIGHT', 'OUTDOORS'],
  };
}

export function seaFightView(
  context: Context,
  fight: SeaFightState,
  {
    events,
    boarding,
    characters,
  }: { events: readonly SeaEvent[]; boarding: Boarding | undefined; characters: readonly CharacterState[] },
): Frozen<SeaFight> {
  const left = sidesLeft(fight);
  const ships = fight.stations.filter(isEngaged).map(({ ship }) => ship);
  const battleInput = boarding ? battleInputOf(context, boarding, characters) : undefined;
  return {
    status: boarding ? 'BOARDING' : left.length > 1 ? 'FIGHTING' : 'OVER',
    round: fight.round,
    winner: left.length > 1 ? null : (left[0] ?? null),
    stations: fight.stations.map((station) => {
      const [foe] = isEngaged(station) ? foesOf(fight, station) : [];
      const { ship, side, departure = null } = station;
      return { ship: shipView(context, ship), side, distance: foe ? gapBetween(station, foe) : null, departure };
    }),
    events,
    boarding: boarding
      ? {
          boarder: boarding.boarder.ship.key,
          boarded: boarding.boarded.ship.key,
          battleInput,
        }
      : null,
    notes: [
      ...ships.flatMap((ship) => shipNotes(context.ruleset, ship)),
      ...fireNotes(ships),
      ...(battleInput === null ? [UNOPPOSED] : []),
    ],
    state: { ...fight, options: context.options },
  };
}

export function seaFightSummary({ status, round, stations, boarding }: SeaFight): string {
  const nameOf = (key: string): string | undefined => stations.find(({ ship }) => ship.key === key)?.ship.name;
  if (boarding !== null) return `In round ${round}, ${nameOf(boarding.boarder)} boards ${nameOf(boarding.boarded)}.`;
  const fates = stations.flatMap(({ ship, departure }) => {
    if (departure !== null) return `${ship.name} has ${spoken(departure)}`;
    return ship.hullPoints.current === 0 ? `${ship.name} is ${ship.sunk ? 'sunk' : 'sinking'}` : [];
  });
  const lead = `After ${counted(round, 'round')}, the fight ${status === 'OVER' ? 'is over' : 'goes on'}`;
  return `${lead}${fates.length === 0 ? '' : `: ${listed(fates)}`}.`;
}

export function seaFightCard(fight: SeaFight, view: View): Card {
  return {
    title: 'Sea fight',
    subtitle: seaFightSummary(fight),
    blocks: [
      {
        facts: fight.stations.map(({ ship, distance, departure }) => [
          ship.name,
          [shipCondition(ship), departure && spoken(departure), distance && `${grouped(distance)} feet from a foe`]
            .filter(Boolean)
            .join(', '),
        ]),
      },
      { items: fight.events.map(({ round, text }) => (round === null ? text : `Round ${round}: ${text}`)) },
      { heading: 'For the referee', items: view === 'PLAYER' ? [] : fight.notes },
    ],
  };
}
