/** One ship: making it, fitting it out, and what it has room for. */

import { badInput, required, ruleViolation } from '../../core/errors';
import { definedFields } from '../../core/fields';
import { withoutFalse } from '../../core/lists';
import { counted, grouped, listed } from '../../core/words';
import type { Dice, Labels } from '../../dice/dice';
import type { Rules } from '../characters/rules';
import type { RulesContext } from '../model/context';
import { seaOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import { MOST_HULL_POINTS, type Vessel, type Water } from '../model/schemas/craft';
import type { Equipment } from '../model/schemas/equipment';
import { header } from '../model/state';
import { MOST_SHOTS, shipStateSchema, type ShipState } from './state';

export const SHIP_LABELS = {
  hull: 'A new ship’s hull points, on a die as wide as their range',
} as const satisfies Labels;

/** What a caller may say of a ship. */
export type Refit = Partial<
  Pick<
    ShipState,
    | 'key'
    | 'name'
    | 'hullPoints'
    | 'maxHullPoints'
    | 'rowers'
    | 'sailors'
    | 'troops'
    | 'crewId'
    | 'ram'
    | 'catapults'
    | 'stones'
    | 'pitch'
    | 'lifeboats'
    | 'cargo'
  >
>;

/** For a ship that has been checked. */
export function vesselOf(ruleset: Ruleset, { vesselId }: Pick<ShipState, 'vesselId'>): Vessel {
  return required(ruleset.equipment.get(vesselId).vessel, `figures of ${vesselId}`);
}

export function isAfloat({ hullPoints }: ShipState): boolean {
  return hullPoints > 0;
}

export function checkAfloat(ship: ShipState): void {
  if (isAfloat(ship)) return;
  throw ruleViolation(
    `${ship.name} ${ship.sinksIn === undefined ? 'has sunk' : 'is sinking'}. Take to the boats.`,
    'ship',
  );
}

export function handsOf({ rowers, sailors, troops }: ShipState): number {
  return rowers + sailors + troops;
}

/** In coins, once its catapults and lifeboats are aboard. */
export function cargoLimit(ruleset: Ruleset, ship: ShipState): number {
  const { catapult, lifeboatCargo } = seaOf(ruleset);
  return (
    vesselOf(ruleset, ship).cargo * (ship.squares ?? 1) -
    ship.catapults * catapult.cargo -
    ship.lifeboats * lifeboatCargo
  );
}

function rollHull(dice: Dice, { hullPoints: { min, max } }: Vessel, key: string): number {
  return min === max ? min : min - 1 + dice.stream(`ship-${key}`).die('hull', max - min + 1, key);
}

/** With the crew that it needs, and no troops or arms but a ram that is built in. */
// ruling: new-ships
export function newShip(
  { ruleset, options, dice }: RulesContext,
  record: Equipment,
  fit: Refit & Pick<ShipState, 'key' | 'squares'>,
): ShipState {
  const vessel = vesselOf(ruleset, { vesselId: record.id });
  const { oars, sail, oneCrew, ram, squares: mostSquares } = vessel;
  const { key, squares = mostSquares && 1 } = fit;
  if (squares !== undefined && squares > (mostSquares ?? 0)) {
    const limit =
      mostSquares === undefined ? 'has one size. Leave "squares" out' : `has at most ${counted(mostSquares, 'square')}`;
    throw badInput(`${record.name} ${limit}.`, 'squares');
  }
  const maxHullPoints =
    fit.maxHullPoints ??
    Math.max(fit.hullPoints ?? 0, Math.min(MOST_HULL_POINTS, rollHull(dice, vessel, key) * (squares ?? 1)));
  return shipStateSchema.parse({
    ...header('SHIP', ruleset.id, options),
    key,
    name: record.name,
    vesselId: record.id,
    ...(squares && { squares }),
    hullPoints: maxHullPoints,
    maxHullPoints,
    rowers: oneCrew ? 0 : oars?.crew,
    sailors: sail?.crew,
    ram: ram?.cost === 0,
  });
}

function checkFit(ruleset: Ruleset, ship: ShipState): void {
  const { name } = ruleset.equipment.get(ship.vesselId);
  const { ram, catapults = 0 } = vesselOf(ruleset, ship);
  if (ship.ram && ram === undefined) throw ruleViolation(`${name} cannot take a ram. Only a galley can.`, 'ram');
  if (!ship.ram && ram?.cost === 0)
    throw ruleViolation(`${name} has its ram built in. To spare it, give an order.`, 'ram');
  if (ship.catapults > catapults) {
    throw ruleViolation(
      `${name} mounts ${catapults === 0 ? 'no catapults' : `at most ${counted(catapults, 'catapult')}`}.`,
      'catapults',
    );
  }
  const limit = cargoLimit(ruleset, ship);
  if (limit < 0)
    throw ruleViolation(
      `Its catapults and lifeboats take ${grouped(-limit)} coins more than ${name} holds.`,
      'lifeboats',
    );
  if (ship.cargo > limit) {
    throw ruleViolation(
      `${ship.name} has room for ${grouped(limit)} coins of cargo, and ${grouped(ship.cargo)} is too much.`,
      'cargo',
    );
  }
}

export function checkHull({ hullPoints, maxHullPoints, sinksIn }: ShipState): void {
  if (hullPoints > 0 && sinksIn !== undefined)
    throw badInput('Only a ship with no hull points sinks. Leave it out.', 'sinksIn');
  if (hullPoints > maxHullPoints)
    throw badInput(
      `${hullPoints} hull points are more than a maximum of ${maxHullPoints}. Give both figures.`,
      'hullPoints',
    );
}

/** A new catapult comes with its stones, unless the shot is given. */
export function refitted({ ruleset, options }: Rules, old: ShipState, fit: Refit): ShipState {
  const added = fit.pitch === undefined ? Math.max(0, (fit.catapults ?? 0) - old.catapults) : 0;
  const stones = Math.min(MOST_SHOTS, old.stones + added * seaOf(ruleset).catapult.shots);
  const ship = { ...old, options, stones, fires: old.fires.map((fire) => ({ ...fire })), ...definedFields(fit) };
  checkHull(ship);
  checkFit(ruleset, ship);
  return ship;
}

export function checkWater(ruleset: Ruleset, ship: ShipState, water: Water): void {
  const { waters } = vesselOf(ruleset, ship);
  if (waters.includes(water)) return;
  const { name } = ruleset.equipment.get(ship.vesselId);
  throw ruleViolation(`${name} cannot go on the ${water}. It keeps to the ${listed(waters, 'or')}.`, 'water');
}

// ruling: ship-crews
export function shipNotes(ruleset: Ruleset, ship: ShipState): string[] {
  const { sail, troops = 0 } = vesselOf(ruleset, ship);
  const { shots } = seaOf(ruleset).catapult;
  return withoutFalse([
    sail !== undefined &&
      ship.sailors > 0 &&
      ship.sailors < sail.crew &&
      `${ship.name} has ${ship.sailors} of the ${sail.crew} sailors that it needs. The referee says how that slows it.`,
    ship.stones + ship.pitch > ship.catapults * shots &&
      `A catapult’s room holds ${shots} shots. The referee says what the rest weigh on ${ship.name}.`,
    ship.troops > troops &&
      `${ship.name} has berths for ${troops} troops. The referee says what cargo makes way for the rest.`,
  ]);
}
