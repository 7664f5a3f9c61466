import { badInput, ruleViolation } from '../../core/errors';
import { withoutFalse } from '../../core/lists';
import { listed } from '../../core/words';
import type { Labels } from '../../dice/dice';
import { COMBAT_LABELS } from '../combat/fight';
import { passTime } from '../combat/time';
import { onStream, type RulesContext } from '../model/context';
import { WIND_DICE, type Wind } from '../model/edition/sea';
import type { Terrain } from '../model/edition/wilderness';
import { ROUNDS_PER } from '../model/effects/duration';
import { seaOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { Water } from '../model/schemas/craft';
import type { WildernessEncounter } from '../wilderness/encounter';
import { ALWAYS_LOST, checkArrives, HAZARD_LABELS, rollDrift, rollEncounters } from '../wilderness/hazards';
import { toTenths } from '../wilderness/route';
import {
  endDay,
  foodNotes,
  goDayByDay,
  MOST_DAYS,
  travelersOf,
  type Travelers,
  type TravelersRequest,
  type Upkeep,
} from '../wilderness/travelers';
import { sink } from './damage';
import { checkWater, isAfloat, SHIP_LABELS, shipNotes, vesselOf } from './ship';
import { headwayOf, USUAL_WIND, windOf, type Headway } from './speed';
import type { ShipState } from './state';
import { chancesOn, shipsWater, WEATHER_LABELS, weatherGale, type Mishap, type Surroundings } from './weather';

export const VOYAGE_LABELS = {
  ...COMBAT_LABELS,
  ...HAZARD_LABELS,
  ...SHIP_LABELS,
  ...WEATHER_LABELS,
  current: '1d6+6 each day for the miles that a river gives or takes',
} as const satisfies Labels;

export const CURRENTS = ['DOWNSTREAM', 'UPSTREAM'] as const;

interface VoyageRequest extends TravelersRequest, Surroundings {
  readonly ship: ShipState;
  /** 0 on a voyage that goes by `miles`. */
  readonly days: number;
  readonly miles?: number | undefined;
  readonly current?: (typeof CURRENTS)[number] | undefined;
  readonly navigator: boolean;
  readonly simpleWind: boolean;
  readonly putsIn: boolean;
  readonly fog: boolean;
}

/** How a day's wind and water carried a ship. */
interface Run {
  readonly under: Headway['under'];
  readonly miles: number;
  readonly drift: number | null;
  /** Miles, which are negative against it. */
  readonly current: number | null;
  readonly mishap: Mishap | null;
}

export interface VoyageDay extends Run, Upkeep {
  readonly day: number;
  readonly wind: number;
  readonly windName: string;
  readonly lost: boolean;
  readonly encounters: readonly WildernessEncounter[];
}

interface Voyage extends Travelers {
  readonly days: VoyageDay[];
  /** Null on a voyage that goes by days. */
  milesLeft: number | null;
}

// ruling: sea-waters
function lostAtSeaUpTo(ruleset: Ruleset, { water, shore, navigator }: VoyageRequest): number {
  return shore === undefined && !navigator ? ALWAYS_LOST : chancesOn(ruleset, water).lostUpTo;
}

/** The widest water that it is built for, but a river before a lake or a swamp. */
export function usualWater(ruleset: Ruleset, ship: ShipState): Water {
  const { waters } = vesselOf(ruleset, ship);
  return (['OCEAN', 'COAST', 'RIVER', 'LAKE'] as const).find((water) => waters.includes(water)) ?? 'SWAMP';
}

// ruling: sea-waters
export function usualShore(water: Water): Terrain | undefined {
  if (water === 'OCEAN') return undefined;
  return water === 'SWAMP' ? 'SWAMP' : 'CLEAR';
}

function runInGale(context: RulesContext, request: VoyageRequest, { milesPerDay }: Headway): Run {
  const { mishap, heading } = weatherGale(context, request.ship, request);
  if (mishap === 'WRECKED' || mishap === 'SUNK') sink(request.ship);
  if (heading === undefined) return { under: null, miles: 0, drift: null, current: null, mishap };
  return { under: 'SAIL', miles: milesPerDay, drift: heading === 0 ? null : heading, current: null, mishap };
}

// ruling: sea-storms
function runForADay(context: RulesContext, request: VoyageRequest, wind: Wind, drift: number | null): Run {
  const { ruleset, dice } = context;
  const { ship } = request;
  const headway = headwayOf(ruleset, ship, wind, 'milesPerDay');
  if (wind.danger === 'GALE') return runInGale(context, request, headway);
  const flow = request.current && dice.roll('current', seaOf(ruleset).current);
  const current = flow === undefined ? null : flow * (request.current === 'UPSTREAM' ? -1 : 1);
  const miles = toTenths(Math.max(0, headway.milesPerDay + (current ?? 0)));
  const leaks = wind.danger === 'SHIPS_WATER' && !ship.waterlogged && shipsWater(context, ship);
  ship.waterlogged ||= leaks;
  return {
    under: headway.under,
    miles,
    drift: miles === 0 ? null : drift,
    current,
    mishap: leaks ? 'SHIPPED_WATER' : null,
  };
}

function sailForADay(context: RulesContext, request: VoyageRequest, voyage: Voyage, day: number): VoyageDay {
  const { ruleset, dice } = context;
  const { ship, water, shore, putsIn, fog } = request;
  const strayed = rollDrift(dice, lostAtSeaUpTo(ruleset, request));
  const roll = dice.stream('wind').roll('wind', WIND_DICE);
  const wind = windOf(ruleset, roll, request.simpleWind);
  const run = runForADay(onStream(context, 'run'), request, wind, strayed);
  const { milesLeft } = voyage;
  const miles = run.drift === null ? Math.min(run.miles, milesLeft ?? Infinity) : run.miles;
  if (milesLeft !== null && run.drift === null) voyage.milesLeft = toTenths(milesLeft - miles);

  const isAshore = putsIn || run.mishap === 'SHELTERED';
  const watch = {
    ...request,
    terrain: seaOf(ruleset).waters[water],
    shore: isAshore ? shore : undefined,
    afloat: !fog,
  };
  const encounters = isAfloat(ship) ? rollEncounters(context, watch) : [];
  voyage.fight.dice = dice.stream('upkeep');
  passTime(voyage.fight, ROUNDS_PER.day);
  const lost = run.drift !== null && wind.danger !== 'GALE';
  return { day, wind: roll, windName: wind.name, ...run, miles, lost, encounters, ...endDay(voyage) };
}

function checkVoyage(ruleset: Ruleset, request: VoyageRequest): void {
  const { ship, water, current, miles, shore, putsIn } = request;
  checkWater(ruleset, ship, water);
  if (ship.fires.length > 0) throw ruleViolation(`${ship.name} is on fire. Put it out with repairShip first.`, 'ship');
  if (current !== undefined && water !== 'RIVER')
    throw badInput('Only a RIVER has a current. Set "water", or leave "current" out.', 'current');
  if (putsIn && shore === undefined)
    throw badInput('There is no land in view on the OCEAN. Sail along the COAST, or give a "shore".', 'putsIn');
  if (
    headwayOf(ruleset, ship, windOf(ruleset, USUAL_WIND, true), 'milesPerDay').under === null &&
    current !== 'DOWNSTREAM'
  ) {
    throw ruleViolation(`${ship.name} has nobody to row or sail it. Give it "rowers" or "sailors".`, 'sailors');
  }
  if (miles !== undefined) checkArrives(lostAtSeaUpTo(ruleset, request));
}

function notesOn(ruleset: Ruleset, request: VoyageRequest, voyage: Voyage): string[] {
  const { ship, landward } = request;
  const { days, milesLeft } = voyage;
  const { wrecked } = seaOf(ruleset).storms;
  const driven = days.filter(({ mishap }) => mishap === 'DRIVEN').map(({ day }) => String(day));
  return withoutFalse([
    ...shipNotes(ruleset, ship),
    driven.length > 0 &&
      landward.length === 0 &&
      `If the gale of day ${listed(driven)} drives the ship onto land, it is wrecked ${wrecked}% of the time. Give "landward" to have that rolled.`,
    !isAfloat(ship) && 'The referee says who is saved, and what.',
    days.length === MOST_DAYS &&
      (milesLeft ?? 0) > 0 &&
      `One call sails ${MOST_DAYS} days. Send "milesLeft" as "miles" to go on.`,
    ...foodNotes(voyage, request, days),
  ]);
}

/** Changes the request's ship. */
export function makeVoyage(context: RulesContext, request: VoyageRequest): Voyage & { readonly notes: string[] } {
  const { ruleset } = context;
  checkVoyage(ruleset, request);
  const voyage: Voyage = { ...travelersOf(context, request), days: [], milesLeft: request.miles ?? null };
  goDayByDay(context, request, voyage, {
    goesOn: () => isAfloat(request.ship) && (voyage.milesLeft ?? request.days - voyage.days.length) > 0,
    dayOf: (day, number) => sailForADay(day, request, voyage, number),
  });
  return { ...voyage, notes: notesOn(ruleset, request, voyage) };
}
