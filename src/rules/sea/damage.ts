/** Damage to a hull, fire and sinking, and what a crew can do about them. These change the ship that they are given. */

import { ruleViolation } from '../../core/errors';
import { counted, listed } from '../../core/words';
import { spend, WORK } from '../../core/work';
import type { Labels } from '../../dice/dice';
import { ROUNDS_PER_TURN } from '../model/basics';
import type { RulesContext } from '../model/context';
import { seaOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import { isAfloat } from './ship';
import { MOST_FIRES, type ShipState } from './state';

export const DAMAGE_LABELS = {
  fire: 'Hull points that a fire takes in a turn',
  sinking: 'd10 for the rounds that a wreck stays afloat',
} as const satisfies Labels;

export const SEA_EVENT_KINDS = [
  'EVASION',
  'ALONGSIDE',
  'CATAPULT',
  'RAM',
  'GRAPPLE',
  'DAMAGE',
  'FIRE',
  'FIRE_OUT',
  'REPAIR',
  'SINKING',
  'SUNK',
  'ESCAPED',
  'SURRENDERED',
] as const;

export interface SeaEvent {
  /** Null outside a fight. */
  readonly round: number | null;
  readonly kind: (typeof SEA_EVENT_KINDS)[number];
  readonly text: string;
  /** The key of the ship that acts, or that it befalls. */
  readonly ship: string;
  /** Hull points lost or mended. */
  readonly amount: number | null;
}

/** Where things happen to ships. */
export interface SeaAction extends RulesContext {
  readonly round: number | null;
  readonly events: SeaEvent[];
}

export function seaAction(context: RulesContext): SeaAction {
  return { ...context, round: null, events: [] };
}

export function logEvent(
  { round, events }: SeaAction,
  kind: SeaEvent['kind'],
  ship: ShipState,
  text: string,
  amount: number | null = null,
): void {
  events.push({ round, kind, text, ship: ship.key, amount });
}

export function loseHull(action: SeaAction, ship: ShipState, points: number, cause: string): void {
  if (!isAfloat(ship)) return;
  ship.hullPoints = Math.max(0, ship.hullPoints - points);
  const text = `${ship.name} loses ${counted(points, 'hull point')} to ${cause}, and has ${ship.hullPoints} left.`;
  logEvent(action, 'DAMAGE', ship, text, points);
  if (isAfloat(ship)) return;
  ship.sinksIn = action.dice.roll('sinking', seaOf(action.ruleset).sinkingRounds, ship.key);
  logEvent(action, 'SINKING', ship, `${ship.name} will go down in ${counted(ship.sinksIn, 'round')}.`);
}

/** From one spell, or one blow of a huge monster. */
// ruling: hull-damage
export function takeBlow(action: SeaAction, ship: ShipState, damage: number): void {
  loseHull(action, ship, Math.floor(damage / seaOf(action.ruleset).damagePerHullPoint), `a blow of ${damage} damage`);
}

function burn(action: SeaAction, ship: ShipState): void {
  if (isAfloat(ship))
    loseHull(action, ship, action.dice.roll('fire', seaOf(action.ruleset).fire.damage, ship.key), 'fire');
}

// ruling: ship-fires
export function kindle(action: SeaAction, ship: ShipState): void {
  if (ship.fires.length < MOST_FIRES) ship.fires.push({ rounds: 0, doused: 0 });
  logEvent(action, 'FIRE', ship, `A fire breaks out on ${ship.name}.`);
  burn(action, ship);
}

/** The turns in which each fire would be put out, as `hands` take them in order; Infinity for one that is left. */
function firefighting(ruleset: Ruleset, ship: ShipState, hands: number): { turns: number[]; used: number } {
  let left = hands;
  const turns = ship.fires.map(() => {
    const party = seaOf(ruleset).fire.dousing.findLast((each) => each.hands <= left);
    left -= party?.hands ?? 0;
    return party?.turns ?? Infinity;
  });
  return { turns, used: hands - left };
}

/** How many of `hands` have work at the fires. */
export function firefighters(ruleset: Ruleset, ship: ShipState, hands: number): number {
  return firefighting(ruleset, ship, hands).used;
}

export function checkCanDouse(ruleset: Ruleset, ship: ShipState, hands: number): void {
  if (ship.fires.length === 0 || firefighters(ruleset, ship, hands) > 0) return;
  const least = seaOf(ruleset).fire.dousing[0]?.hands;
  const wayOut = 'Give more "hands" if passengers help or the referee allows it, or "turns" to let it burn';
  throw ruleViolation(
    `It takes ${least} hands to put out a fire, and ${ship.name} has ${hands} at work. ${wayOut}.`,
    'hands',
  );
}

function fightFires(action: SeaAction, ship: ShipState, hands: number): void {
  const { turns } = firefighting(action.ruleset, ship, hands);
  // A whole number of these is done in each round, whatever the size of the party.
  const work = seaOf(action.ruleset).fire.dousing.reduce((product, party) => product * party.turns, 1);
  ship.fires = ship.fires.filter((fire, index) => {
    fire.rounds++;
    fire.doused += work / (turns[index] ?? Infinity);
    const isOut = fire.doused >= work * ROUNDS_PER_TURN;
    if (isOut) logEvent(action, 'FIRE_OUT', ship, `A fire on ${ship.name} is put out.`);
    else if (fire.rounds % ROUNDS_PER_TURN === 0) burn(action, ship);
    return !isOut;
  });
}

/** The hull points that its crew can still mend: half of all that it has lost since it last docked. */
// ruling: hull-damage
export function mendable(ship: ShipState): number {
  const { hullPoints, maxHullPoints, mended } = ship;
  return isAfloat(ship) ? Math.max(0, Math.floor((maxHullPoints - hullPoints + mended) / 2) - mended) : 0;
}

function mend(ruleset: Ruleset, ship: ShipState, hands: number): void {
  const work = ship.repairWork + Math.floor(hands / seaOf(ruleset).handsPerRepair);
  const points = Math.min(mendable(ship), Math.floor(work / ROUNDS_PER_TURN));
  ship.hullPoints += points;
  ship.mended += points;
  ship.repairWork = mendable(ship) === 0 ? 0 : work % ROUNDS_PER_TURN;
}

function settleInWater(action: SeaAction, ship: ShipState): void {
  if (ship.sinksIn === undefined || --ship.sinksIn > 0) return;
  sink(ship);
  logEvent(action, 'SUNK', ship, `${ship.name} goes down.`);
}

export function sink(ship: ShipState): void {
  ship.hullPoints = 0;
  ship.fires = [];
  delete ship.sinksIn;
}

export interface Duties {
  readonly fire: number;
  readonly repair: number;
}

/** One round aboard. */
export function workShip(action: SeaAction, ship: ShipState, { fire, repair }: Duties): void {
  if (!isAfloat(ship)) return settleInWater(action, ship);
  mend(action.ruleset, ship, repair);
  if (ship.fires.length > 0) fightFires(action, ship, fire);
}

export function reportMending(action: SeaAction, ship: ShipState, points: number): void {
  if (points > 0)
    logEvent(action, 'REPAIR', ship, `The crew of ${ship.name} mends ${counted(points, 'hull point')}.`, points);
}

/** Fires first, and then the hull. Gives the turns that went by, which are fewer if the work runs out. */
export function repairAtSea(action: SeaAction, ship: ShipState, hands: number, mostTurns: number): number {
  const { ruleset } = action;
  const canMend = hands >= seaOf(ruleset).handsPerRepair;
  const { mended } = ship;
  let rounds = 0;
  while (
    rounds < mostTurns * ROUNDS_PER_TURN &&
    (ship.fires.length > 0 || ship.sinksIn !== undefined || (canMend && mendable(ship) > 0))
  ) {
    spend(WORK.choice * (1 + ship.fires.length));
    const fire = firefighters(ruleset, ship, hands);
    workShip(action, ship, { fire, repair: hands - fire });
    rounds++;
  }
  reportMending(action, ship, ship.mended - mended);
  return Math.ceil(rounds / ROUNDS_PER_TURN);
}

export function dock(action: SeaAction, ship: ShipState): void {
  const points = ship.maxHullPoints - ship.hullPoints;
  Object.assign(ship, { hullPoints: ship.maxHullPoints, mended: 0, repairWork: 0, waterlogged: false, fires: [] });
  logEvent(action, 'REPAIR', ship, `${ship.name} is made sound in dock.`, points);
}

export function fireNotes(ships: readonly ShipState[]): string[] {
  const burning = ships.filter((ship) => isAfloat(ship) && ship.fires.length > 0).map(({ name }) => name);
  return burning.length === 0
    ? []
    : [`Fire burns on ${listed(burning)}. If it is left, the referee says when it spreads.`];
}
