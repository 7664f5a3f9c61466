import { bandFor } from '../../dice/dice';
import type { Wind } from '../model/edition/sea';
import type { Pace } from '../model/edition/wilderness';
import { seaOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { Propulsion } from '../model/schemas/craft';
import { toTenths } from '../wilderness/route';
import { handsOf, vesselOf } from './ship';
import type { ShipState } from './state';

export const PROPULSIONS = ['SAIL', 'OARS'] as const;

export interface Headway {
  /** Null for a ship that cannot move. */
  readonly under: (typeof PROPULSIONS)[number] | null;
  readonly milesPerDay: number;
  readonly feetPerRound: number;
}

/** The 2d6 of a breeze that changes nothing. */
export const USUAL_WIND = 7;

export function windOf(ruleset: Ruleset, roll: number, simple: boolean): Wind {
  const { winds, simpleWinds } = seaOf(ruleset);
  return bandFor(simple ? simpleWinds : winds, roll);
}

/** What is left of a speed, when each whole tenth that is missing costs a tenth. */
function byTenths(left: number, whole: number): number {
  return 1 - Math.floor((10 * Math.max(0, whole - left)) / whole) / 10;
}

function ratio([times, over]: Pace): number {
  return times / over;
}

/** By sail or by oars, whichever does better at `measure`. Hands who are `busy` are troops first, and sailors last. */
// ruling: ship-crews
export function headwayOf(
  ruleset: Ruleset,
  ship: ShipState,
  wind: Wind,
  measure: 'milesPerDay' | 'feetPerRound',
  busy = 0,
): Headway {
  const { oars, sail, oneCrew } = vesselOf(ruleset, ship);
  const free = Math.max(0, handsOf(ship) - Math.max(busy, ship.troops));
  const sailors = Math.min(free, ship.sailors);
  const rowers = oneCrew ? free : free - sailors;
  const soundness =
    byTenths(ship.hullPoints, ship.maxHullPoints) * (ship.waterlogged ? ratio(seaOf(ruleset).waterlogged) : 1);
  const by = (under: Headway['under'], figures: Propulsion | undefined, factor: number): Headway => ({
    under,
    milesPerDay: toTenths((figures?.milesPerDay ?? 0) * factor * soundness),
    feetPerRound: Math.round((figures?.feetPerRound ?? 0) * factor * soundness),
  });
  const ways = [
    by(null, undefined, 0),
    by('SAIL', sail, sailors > 0 ? ratio(wind.sail) : 0),
    by('OARS', oars, oars === undefined ? 0 : byTenths(rowers, oars.crew) * ratio(wind.oars ?? [1, 1])),
  ];
  return ways.reduce((best, way) => (way[measure] > best[measure] ? way : best));
}

/** A ship's chance to get away from another, by their feet a round. */
// ruling: sea-fights
export function seaEvasionPercent(ruleset: Ruleset, quarry: number, hunter: number): number {
  return quarry === 0 ? 0 : bandFor(seaOf(ruleset).evasion, hunter - quarry).percent;
}

/** Feet a round, on a quarry that has failed to evade. */
// ruling: sea-distances
export function gainOn(ruleset: Ruleset, quarry: number, hunter: number): number {
  return hunter === 0 ? 0 : Math.max(seaOf(ruleset).leastGain, hunter - quarry);
}
