import { required } from '../../core/errors';
import type { Labels } from '../../dice/dice';
import type { RulesContext } from '../model/context';
import type { Terrain, TerrainRules } from '../model/edition/wilderness';
import { seaOf, wildernessOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { Water } from '../model/schemas/craft';
import { vesselOf } from './ship';
import type { ShipState } from './state';

export const WEATHER_LABELS = {
  wind: '2d6 each day for the wind',
  leak: 'd100 for shipping water in a near gale',
  heading: 'd6 for the way that a gale drives a seaworthy ship',
  wreck: 'd100 for a ship that is driven onto land',
  harbor: 'd6 for finding shelter on a rough shore',
  swamped: 'd100 for a vessel that is caught in the open by a gale',
} as const satisfies Labels;

export const MISHAPS = ['SHIPPED_WATER', 'DRIVEN', 'SHELTERED', 'RODE_IT_OUT', 'WRECKED', 'SUNK'] as const;
export type Mishap = (typeof MISHAPS)[number];

/** Degrees to the right of the course, by d6. */
const HEADINGS = [0, 60, 120, 180, -120, -60];

export interface Surroundings {
  readonly water: Water;
  /** The land in view, if any is. */
  readonly shore: Terrain | undefined;
  /** The faces of a gale's d6 that would drive the ship onto land. */
  readonly landward: readonly number[];
}

interface Storm {
  readonly mishap: Mishap;
  /** Set for a ship that runs before the wind. */
  readonly heading?: number;
}

/** The chances that a water has from the overland table. */
export function chancesOn(ruleset: Ruleset, water: Water): TerrainRules {
  return wildernessOf(ruleset).terrains[seaOf(ruleset).waters[water]];
}

export function shipsWater({ ruleset, dice }: RulesContext, ship: ShipState): boolean {
  const { seaworthyShipsWater, otherShipsWater } = seaOf(ruleset).storms;
  return dice.percent('leak', vesselOf(ruleset, ship).seaworthy ? seaworthyShipsWater : otherShipsWater);
}

function runBefore({ ruleset, dice }: RulesContext, { landward }: Surroundings): Storm {
  const face = dice.die('heading', HEADINGS.length);
  const heading = required(HEADINGS[face - 1], 'heading');
  if (!landward.includes(face)) return { mishap: 'DRIVEN', heading };
  return { mishap: dice.percent('wreck', seaOf(ruleset).storms.wrecked) ? 'WRECKED' : 'SHELTERED', heading };
}

function seekShelter({ ruleset, dice }: RulesContext, { shore }: Surroundings): Storm {
  const { safeShores, harborUpTo, storms } = seaOf(ruleset);
  if (shore !== undefined && (safeShores.includes(shore) || dice.die('harbor', 6) <= harborUpTo))
    return { mishap: 'SHELTERED' };
  return { mishap: dice.percent('swamped', storms.sinks) ? 'SUNK' : 'RODE_IT_OUT' };
}

// ruling: sea-storms
export function weatherGale(context: RulesContext, ship: ShipState, place: Surroundings): Storm {
  const { ruleset } = context;
  const { seaworthy, sail } = vesselOf(ruleset, ship);
  const hasSeaRoom = chancesOn(ruleset, place.water).openSea === true;
  return seaworthy && sail !== undefined && ship.sailors > 0 && hasSeaRoom
    ? runBefore(context, place)
    : seekShelter(context, place);
}
