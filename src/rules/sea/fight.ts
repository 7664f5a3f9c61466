import { spend, WORK } from '../../core/work';
import type { Labels } from '../../dice/dice';
import type { RulesContext } from '../model/context';
import { wildernessOf } from '../model/lookups';
import { header } from '../model/state';
import { grapple, GRAPPLE_LABELS, type Boarding } from './boarding';
import { DAMAGE_LABELS, reportMending, workShip, type SeaAction } from './damage';
import { maneuver, SEA_EVASION_LABELS } from './maneuver';
import { SHIP_LABELS } from './ship';
import { MOST_SEA_ROUNDS, type SeaFightState, type ShipState } from './state';
import { isEngaged, planShip } from './tactics';
import { SHIP_WEAPON_LABELS, useWeapons } from './weapons';

export const SEA_FIGHT_LABELS = {
  ...SHIP_LABELS,
  ...SEA_EVASION_LABELS,
  ...SHIP_WEAPON_LABELS,
  ...DAMAGE_LABELS,
  ...GRAPPLE_LABELS,
} as const satisfies Labels;

export const SEA_FIGHT_STATUSES = ['FIGHTING', 'BOARDING', 'OVER'] as const;

export interface Conditions extends Pick<SeaFightState, 'wind' | 'simpleWind'> {
  /** In feet. Rolled when left out. */
  readonly distance?: number | undefined;
}

export function openingDistance({ ruleset, dice }: RulesContext, { distance }: Conditions): number {
  return distance ?? dice.stream('distance').roll('distance', wildernessOf(ruleset).distance);
}

export function startSeaFight(
  context: RulesContext,
  sides: readonly (readonly ShipState[])[],
  conditions: Conditions,
): SeaFightState {
  const { ruleset, options } = context;
  const { wind, simpleWind } = conditions;
  const distance = openingDistance(context, conditions);
  const stations = sides.flatMap((ships, side) =>
    ships.map((ship) => ({ ship, side, position: side * distance, order: {}, loadedIn: 0, hunted: false })),
  );
  return { ...header('SEA_FIGHT', ruleset.id, options), round: 0, wind, simpleWind, stations };
}

/** The sides that have a ship in the fight. */
export function sidesLeft({ stations }: SeaFightState): number[] {
  return [...new Set(stations.filter(isEngaged).map(({ side }) => side))];
}

// ruling: sea-fights
function playRound(action: SeaAction, fight: SeaFightState): Boarding | undefined {
  const { stations } = fight;
  spend(WORK.turn * stations.length ** 2);
  const plans = stations.filter(isEngaged).map((station) => planShip(action.ruleset, fight, station));
  for (const station of stations.filter(({ departure }) => departure === undefined)) {
    const { ship } = station;
    const { mended } = ship;
    const plan = plans.find((each) => each.station === station);
    workShip(action, ship, plan?.duties ?? { fire: 0, repair: 0 });
    reportMending(action, ship, ship.mended - mended);
    if (plan?.battery !== undefined) station.loadedIn = Math.max(0, station.loadedIn - 1);
  }
  const afloat = plans.filter(({ station }) => isEngaged(station));
  maneuver(action, afloat);
  useWeapons(action, fight, afloat);
  return grapple(action, afloat);
}

/** Plays `fight` on, until a boarding or the end, or for so many rounds. Each round has its own dice. */
export function fightOn(action: SeaAction, fight: SeaFightState, rounds: number): Boarding | undefined {
  const last = Math.min(fight.round + rounds, MOST_SEA_ROUNDS);
  while (fight.round < last && sidesLeft(fight).length > 1) {
    const round = ++fight.round;
    const boarding = playRound({ ...action, round, dice: action.dice.stream(`round-${round}`) }, fight);
    if (boarding !== undefined) return boarding;
  }
  return undefined;
}
