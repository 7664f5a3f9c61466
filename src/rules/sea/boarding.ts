import { LIMITS } from '../../core/limits';
import type { Labels } from '../../dice/dice';
import type { Soldier } from '../model/edition/town';
import { seaOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import { logEvent, type SeaAction } from './damage';
import { handsOf } from './ship';
import type { ShipState, Station } from './state';
import { gapBetween, isEngaged, type ShipPlan } from './tactics';

export const GRAPPLE_LABELS = { grapple: 'd6 each round for the hooks to hold' } as const satisfies Labels;

export interface Boarding {
  readonly boarder: Station;
  readonly boarded: Station;
}

/** In the fields that a battle takes for a combatant. */
export type Fighters = Pick<Soldier, 'monster'> & Partial<Soldier> & { readonly key: string; readonly count: number };

/** Rowers are not trained to fight. */
// ruling: soldiers-in-battle
export function fightersOf(ruleset: Ruleset, { key, crewId, sailors, troops }: ShipState): Fighters[] {
  const { sailor, marine } = seaOf(ruleset);
  const stem = key.slice(0, LIMITS.keyLength / 2);
  const kinds =
    crewId === undefined
      ? [
          { ...marine, key: `${stem}-marine`, count: troops },
          { ...sailor, key: `${stem}-sailor`, count: sailors },
        ]
      : [{ monster: crewId, key: `${stem}-crew`, count: sailors + troops }];
  return kinds.filter(({ count }) => count > 0);
}

function strength({ ship }: Station): number {
  return ship.sailors + ship.troops;
}

/** The first two ships that are lashed together in this round, if any are. */
// ruling: sea-fights
export function grapple(action: SeaAction, plans: readonly ShipPlan[]): Boarding | undefined {
  const trying = plans.filter(
    ({ station, target, alongside }) =>
      alongside === 'GRAPPLE' &&
      isEngaged(station) &&
      isEngaged(target) &&
      gapBetween(station, target) === 0 &&
      handsOf(station.ship) > 0,
  );
  for (const { station, target } of trying) {
    const { ship } = station;
    if (trying.some((other) => other.station === target && other.target === station)) {
      logEvent(action, 'GRAPPLE', ship, `${ship.name} and ${target.ship.name} grapple each other.`);
      return strength(target) > strength(station)
        ? { boarder: target, boarded: station }
        : { boarder: station, boarded: target };
    }
    const holds = action.dice.die('grapple', 6, ship.key) <= seaOf(action.ruleset).grappleUpTo;
    logEvent(action, 'GRAPPLE', ship, `${ship.name} ${holds ? 'grapples' : 'fails to grapple'} ${target.ship.name}.`);
    if (holds) return { boarder: station, boarded: target };
  }
  return undefined;
}
