/** Rams and catapults. */

import { clamp, times } from '../../core/math';
import type { Labels } from '../../dice/dice';
import { seaOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import { kindle, logEvent, loseHull, type SeaAction } from './damage';
import { isAfloat, vesselOf } from './ship';
import type { SeaFightState, Station } from './state';
import { foesOf, gapBetween, isEngaged, isInRange, type ShipPlan } from './tactics';

export const SHIP_WEAPON_LABELS = {
  initiative: 'd6 for each side, in a round when both attack. The actors are "side-0" and "side-1"',
  attack: 'd20 for a ram or a catapult to hit',
  damage: 'Hull points that a ram or a stone takes',
} as const satisfies Labels;

interface ShipAttack {
  readonly plan: ShipPlan;
  readonly target: Station;
  readonly with: 'ram' | 'stones' | 'pitch';
  readonly thac0: number;
}

const D20 = 20;

function attacksOf(ruleset: Ruleset, fight: SeaFightState, plan: ShipPlan): ShipAttack[] {
  const { station, target, battery, alongside } = plan;
  const rams =
    alongside === 'RAM' && station.ship.ram && plan.speed > 0 && isEngaged(target) && gapBetween(station, target) === 0;
  const ramming: ShipAttack[] = rams ? [{ plan, target, with: 'ram', thac0: seaOf(ruleset).ramThac0 }] : [];
  const mark = [target, ...foesOf(fight, station)].find((foe) => isEngaged(foe) && isInRange(ruleset, station, foe));
  if (battery === undefined || mark === undefined || station.loadedIn > 0) return ramming;
  station.loadedIn = battery.crew.rounds;
  return [
    ...ramming,
    ...times(battery.count, () => ({ plan, target: mark, with: battery.shot, thac0: battery.crew.thac0 })),
  ];
}

function strike(action: SeaAction, { plan, target: { ship: target }, with: weapon, thac0 }: ShipAttack): void {
  const { ruleset, dice } = action;
  const { ship, order } = plan.station;
  if (!isAfloat(target)) return;
  if (weapon !== 'ram') ship[weapon]--;
  const needs = clamp(thac0 - vesselOf(ruleset, target).armorClass - (order.modifier ?? 0), 2, D20);
  const face = dice.die('attack', D20, ship.key);
  const deed = weapon === 'ram' ? 'rams' : `throws ${weapon === 'pitch' ? 'pitch' : 'a stone'} at`;
  const text = `${ship.name} ${deed} ${target.name}, and ${face >= needs ? 'hits' : 'misses'} (${face} against ${needs}).`;
  logEvent(action, weapon === 'ram' ? 'RAM' : 'CATAPULT', ship, text);
  if (face < needs) return;
  if (weapon === 'pitch') return kindle(action, target);
  const damage = weapon === 'ram' ? vesselOf(ruleset, ship).ram?.hullDamage : seaOf(ruleset).catapult.stoneDamage;
  loseHull(action, target, dice.roll('damage', damage ?? '0', ship.key), weapon === 'ram' ? 'the ram' : 'the stone');
}

/** The attacks that are made at once, earliest first. */
function byInitiative({ dice }: SeaAction, attacks: readonly ShipAttack[]): (readonly ShipAttack[])[] {
  const sides = [0, 1].map((side) => attacks.filter(({ plan }) => plan.station.side === side));
  if (sides.some((side) => side.length === 0)) return [attacks];
  const lead = dice.die('initiative', 6, 'side-0') - dice.die('initiative', 6, 'side-1');
  if (lead === 0) return [attacks];
  return lead > 0 ? sides : sides.toReversed();
}

// ruling: sea-fights
export function useWeapons(action: SeaAction, fight: SeaFightState, plans: readonly ShipPlan[]): void {
  const attacks = plans
    .filter(({ station }) => isEngaged(station))
    .flatMap((plan) => attacksOf(action.ruleset, fight, plan));
  for (const batch of byInitiative(action, attacks)) {
    for (const attack of batch.filter(({ plan }) => isAfloat(plan.station.ship))) strike(action, attack);
  }
}
