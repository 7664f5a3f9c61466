/** What a ship does in a round: its order, with the gaps filled. */

import { at, badInput, required, ruleViolation } from '../../core/errors';
import { definedFields } from '../../core/fields';
import { listed, quoted, slug } from '../../core/words';
import type { CatapultCrew } from '../model/edition/sea';
import { seaOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import { firefighters, mendable, type Duties } from './damage';
import { handsOf, isAfloat, vesselOf } from './ship';
import { headwayOf, windOf } from './speed';
import type { SeaFightState, ShipOrder, Station } from './state';

export interface ShipPlan {
  readonly station: Station;
  readonly target: Station;
  readonly move: NonNullable<ShipOrder['move']>;
  readonly alongside: NonNullable<ShipOrder['alongside']>;
  /** Feet a round, with the hands that are left to move it. */
  readonly speed: number;
  readonly duties: Duties;
  /** The catapults that have a crew, and what they throw. */
  readonly battery:
    { readonly count: number; readonly crew: CatapultCrew; readonly shot: 'stones' | 'pitch' } | undefined;
}

export function isEngaged({ ship, departure }: Station): boolean {
  return isAfloat(ship) && departure === undefined;
}

export function gapBetween(one: Station, other: Station): number {
  return Math.abs(one.position - other.position);
}

/** Nearest first. */
export function foesOf({ stations }: SeaFightState, station: Station): Station[] {
  return stations
    .filter((other) => other.side !== station.side && isEngaged(other))
    .sort((one, other) => gapBetween(station, one) - gapBetween(station, other));
}

export function isInRange(ruleset: Ruleset, station: Station, target: Station): boolean {
  const { least, most } = seaOf(ruleset).catapult.range;
  const gap = gapBetween(station, target);
  return gap >= least && gap <= most;
}

function batteryOf(ruleset: Ruleset, { ship, order }: Station, hands: number): ShipPlan['battery'] {
  const shots = order.shot === 'PITCH' ? (['pitch', 'stones'] as const) : (['stones', 'pitch'] as const);
  const shot = shots.find((kind) => ship[kind] > 0);
  if (order.shot === 'NONE' || shot === undefined || ship.catapults === 0) return undefined;
  const { crews } = seaOf(ruleset).catapult;
  const each = Math.min(order.catapultCrew ?? Infinity, Math.floor(hands / ship.catapults));
  const crew = crews.findLast((size) => size.hands <= each) ?? required(crews[0], 'catapult crew');
  const count = Math.min(ship.catapults, ship[shot], Math.floor(hands / crew.hands));
  return count === 0 ? undefined : { count, crew, shot };
}

/** For a ship that has a foe left. */
// ruling: sea-tactics
export function planShip(ruleset: Ruleset, fight: SeaFightState, station: Station): ShipPlan {
  const { ship, order } = station;
  const foes = foesOf(fight, station);
  const target = foes.find((foe) => foe.ship.key === order.target) ?? required(foes[0], 'foe');
  const hands = handsOf(ship);
  const fire = firefighters(ruleset, ship, Math.min(hands, order.fireCrew ?? hands));
  const repair = mendable(ship) === 0 ? 0 : Math.min(hands - fire, order.repairCrew ?? 0);
  const battery = batteryOf(ruleset, station, hands - fire - repair);
  const busy = fire + repair + (battery === undefined ? 0 : battery.count * battery.crew.hands);
  const speed = headwayOf(
    ruleset,
    ship,
    windOf(ruleset, fight.wind, fight.simpleWind),
    'feetPerRound',
    busy,
  ).feetPerRound;
  const standsOff = battery !== undefined && isInRange(ruleset, station, target) && target.order.move !== 'FLEE';
  const { move = standsOff ? 'HOLD' : 'CLOSE', alongside = move === 'FLEE' ? 'NONE' : ship.ram ? 'RAM' : 'GRAPPLE' } =
    order;
  return { station, target, move, alongside, speed, duties: { fire, repair }, battery };
}

/** Lays new orders over a ship's standing ones. */
export function giveOrder(ruleset: Ruleset, fight: SeaFightState, station: Station, order: ShipOrder): void {
  const { ship } = station;
  if (!isEngaged(station)) throw ruleViolation(`${ship.name} is out of the fight, and takes no orders.`, 'ship');
  if (order.alongside === 'RAM' && !(ship.ram && vesselOf(ruleset, ship).ram)) {
    throw ruleViolation(`${ship.name} has no ram.`, 'alongside');
  }
  if (order.shot !== undefined && order.shot !== 'NONE') {
    if (ship.catapults === 0) throw ruleViolation(`${ship.name} has no catapults.`, 'shot');
    const kind = order.shot === 'PITCH' ? 'pitch' : 'stones';
    if (ship[kind] === 0) throw ruleViolation(`${ship.name} has no ${kind} to throw.`, 'shot');
  }
  const target = order.target === undefined ? undefined : at('target', () => stationCalled(fight, order.target ?? ''));
  if (target?.side === station.side) throw ruleViolation(`${target.ship.name} is on the same side.`, 'target');
  station.order = { ...station.order, ...definedFields({ ...order, target: target?.ship.key }) };
}

/** By key, or else by name. */
export function stationCalled({ stations }: SeaFightState, wanted: string): Station {
  const found =
    stations.find(({ ship }) => ship.key === wanted) ?? stations.find(({ ship }) => slug(ship.name) === slug(wanted));
  if (found !== undefined) return found;
  const keys = stations.map(({ ship }) => ship.key);
  throw badInput(`No ship in the fight has the key ${quoted(wanted)}. Use ${listed(keys, 'or')}.`);
}
