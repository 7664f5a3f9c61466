import { at, badInput } from '../core/errors';
import type { Ruleset } from '../rules/model/ruleset';
import { checkHull } from '../rules/sea/ship';
import type { SeaFightState, ShipState } from '../rules/sea/state';
import { VESSELS } from './catalogs';
import { findMonster } from './find';

/** With ids for any names that were typed into it. */
export function settleShip(ruleset: Ruleset, ship: ShipState): ShipState {
  const { crewId } = ship;
  checkHull(ship);
  return {
    ...ship,
    vesselId: at('vesselId', () => VESSELS.find(ruleset, ship.vesselId)).id,
    ...(crewId !== undefined && { crewId: at('crewId', () => findMonster(ruleset, crewId)).id }),
  };
}

export function settleSeaFight(ruleset: Ruleset, fight: SeaFightState): SeaFightState {
  const keys = fight.stations.map(({ ship }) => ship.key);
  const stations = fight.stations.map((station, index) =>
    at(`stations.${index}.ship`, () => {
      if (keys.indexOf(station.ship.key) < index) throw badInput('Two ships have this key. Give each its own.', 'key');
      return { ...station, ship: settleShip(ruleset, station.ship) };
    }),
  );
  return { ...fight, stations };
}
