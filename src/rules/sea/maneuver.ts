/** How ships move in a round, on the one line that they share. */

import { clamp } from '../../core/math';
import type { Labels } from '../../dice/dice';
import { seaOf } from '../model/lookups';
import { logEvent, type SeaAction } from './damage';
import { gainOn, seaEvasionPercent } from './speed';
import { FARTHEST_SHIP, type Station } from './state';
import { gapBetween, isEngaged, type ShipPlan } from './tactics';

export const SEA_EVASION_LABELS = {
  evasion: 'd100, at or under the chance',
  distance: 'How far apart the ships start, when that is not given',
} as const satisfies Labels;

function huntersOf(plans: readonly ShipPlan[], { station }: ShipPlan): ShipPlan[] {
  return plans.filter(({ move, target, speed }) => move === 'CLOSE' && target === station && speed > 0);
}

function leave(action: SeaAction, station: Station, departure: NonNullable<Station['departure']>): void {
  station.departure = departure;
  logEvent(
    action,
    departure,
    station.ship,
    `${station.ship.name} ${departure === 'ESCAPED' ? 'gets away' : 'surrenders'}.`,
  );
}

/** Whether it is still in the fight after its one try. */
function failsToEvade(action: SeaAction, plan: ShipPlan, hunters: readonly ShipPlan[]): boolean {
  const { station } = plan;
  if (station.hunted || hunters.length === 0) return true;
  station.hunted = true;
  const percent = seaEvasionPercent(action.ruleset, plan.speed, Math.max(...hunters.map(({ speed }) => speed)));
  const evades = action.dice.percent('evasion', percent, station.ship.key);
  logEvent(
    action,
    'EVASION',
    station.ship,
    `${station.ship.name} ${evades ? 'evades' : 'fails to evade'}, with a chance of ${percent}%.`,
  );
  return !evades;
}

// ruling: sea-fights
function flee(action: SeaAction, plans: readonly ShipPlan[], plan: ShipPlan): void {
  const { station, target, speed } = plan;
  const hunters = huntersOf(plans, plan);
  if (!failsToEvade(action, plan, hunters)) return leave(action, station, 'ESCAPED');
  const away = Math.sign(station.position - target.position) || 2 * station.side - 1;
  station.position = clamp(station.position + away * speed, -FARTHEST_SHIP, FARTHEST_SHIP);
  const isOutOfReach = (foe: ShipPlan): boolean =>
    foe.station.side === station.side || gapBetween(station, foe.station) > seaOf(action.ruleset).catapult.range.most;
  if (hunters.length === 0 && speed > 0 && plans.every(isOutOfReach)) leave(action, station, 'ESCAPED');
}

function close({ ruleset }: SeaAction, plans: readonly ShipPlan[], { station, target, speed }: ShipPlan): void {
  const quarry = plans.find((plan) => plan.station === target && plan.move === 'FLEE' && plan.speed > 0);
  const feet = quarry === undefined || speed === 0 ? speed : quarry.speed + gainOn(ruleset, quarry.speed, speed);
  station.position += clamp(target.position - station.position, -feet, feet);
}

export function maneuver(action: SeaAction, plans: readonly ShipPlan[]): void {
  const apart = plans.filter(({ station, target }) => gapBetween(station, target) > 0);
  for (const { station, move } of plans) if (move === 'SURRENDER') leave(action, station, 'SURRENDERED');
  for (const plan of plans) if (plan.move === 'FLEE') flee(action, plans, plan);
  for (const plan of plans) if (plan.move === 'CLOSE' && isEngaged(plan.target)) close(action, plans, plan);
  for (const plan of apart) {
    const { station, target, move } = plan;
    const wasTold = apart
      .slice(0, apart.indexOf(plan))
      .some((other) => other.move === 'CLOSE' && other.station === target && other.target === station);
    if (move === 'CLOSE' && isEngaged(target) && gapBetween(station, target) === 0 && !wasTold) {
      logEvent(action, 'ALONGSIDE', station.ship, `${station.ship.name} comes alongside ${target.ship.name}.`);
    }
  }
}
