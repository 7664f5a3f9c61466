/** What detection spells and items show of the place where the party stands. */

import { clamp } from '../../core/math';
import { listed } from '../../core/words';
import type { Creature } from '../combat/creature';
import { apparentName, isIdentified } from '../items/item';
import { distance, type Point } from '../maps/grid';
import type { Holdings, RoomState } from '../maps/state';
import type { Sense } from '../model/schemas/power';
import { NO_TREASURE, treasureCopper } from '../treasure/hoard';
import { areUnsettled, dwellerCreatures } from './dwellers';
import { collectEvents, positionOf, tell, type Game } from './game';
import { feetApart, findDoor, findHiddenTreasure, findTrap, secretDoorsHere } from './hidden';
import { ableMembers, membersOf } from './party';
import { floorAt, hasDwellers, holdingsHere, stairsAt } from './places';
import { MOST_SENSES, type ActiveSense } from './state';
import { lowered } from './words';

interface Located {
  readonly at: Point;
  readonly holdings: Holdings & Pick<RoomState, 'hiddenTreasure'>;
}

/** `northeast`. */
function bearing(from: Point, to: Point): string {
  const [east, south] = [to.x - from.x, to.y - from.y];
  const upright = 2 * Math.abs(south) < Math.abs(east) ? '' : south < 0 ? 'north' : 'south';
  const across = 2 * Math.abs(east) <= Math.abs(south) ? '' : east < 0 ? 'west' : 'east';
  return upright + across;
}

/** The other places of this floor that lie so near, each at its nearest square. */
function nearby(game: Game, feet: number): Located[] {
  const here = positionOf(game);
  const own = holdingsHere(game);
  const rooms = floorAt(game, here).rooms.map((room) => ({
    at: { x: clamp(here.x, room.x, room.x + room.width - 1), y: clamp(here.y, room.y, room.y + room.height - 1) },
    holdings: room,
  }));
  const spots = game.state.spots
    .filter((spot) => spot.at.floor === here.floor)
    .map((spot) => ({ at: spot.at, holdings: spot }));
  return [...rooms, ...spots].filter((each) => !own.includes(each.holdings) && feetApart(here, each.at) <= feet);
}

function bearings(game: Game, places: readonly Pick<Located, 'at'>[]): string {
  return listed([...new Set(places.map((place) => `the ${bearing(positionOf(game), place.at)}`))]);
}

function senseCreatures(
  game: Game,
  feet: number,
  what: string,
  isSensed: (holdings: Holdings) => boolean,
): string | undefined {
  const places = nearby(game, feet).filter(({ holdings }) => hasDwellers(holdings) && isSensed(holdings));
  return places.length === 0 ? undefined : `senses ${what} to ${bearings(game, places)}`;
}

function senseMagic(game: Game): string | undefined {
  const { ruleset } = game;
  const carried = membersOf(game).flatMap(({ character }) => character?.equipment ?? []);
  const items = [...holdingsHere(game).flatMap(({ treasure }) => treasure?.items ?? []), ...carried];
  const names = items
    .filter((item) => !isIdentified(ruleset, item))
    .map((item) => `the ${lowered(apparentName(ruleset, item))}`);
  return names.length === 0 ? undefined : `sees a glow of magic on ${listed([...new Set(names)])}`;
}

function senseTreasure(game: Game, feet: number): string | undefined {
  const value = ({ holdings }: Located): number =>
    treasureCopper(holdings.treasure ?? NO_TREASURE) + treasureCopper(holdings.hiddenTreasure ?? NO_TREASURE);
  const [richest] = nearby(game, feet)
    .filter((each) => value(each) > 0)
    .sort((one, other) => value(other) - value(one));
  return richest && `feels treasure ${feetApart(positionOf(game), richest.at)} feet to ${bearings(game, [richest])}`;
}

function senseStairs(game: Game, feet: number): string | undefined {
  const here = positionOf(game);
  const [nearest] = floorAt(game, here)
    .stairs.filter((flight) => feetApart(here, flight) <= feet && flight !== stairsAt(game, here))
    .sort((one, other) => distance(here, one) - distance(here, other));
  return nearest && `feels the nearest stairs to ${bearings(game, [{ at: nearest }])}`;
}

/** What finishes "The cleric ...", if there is anything to tell beyond what has been found. */
// ruling: game-senses
function perceive(game: Game, { sense, feet }: ActiveSense, name: string): string | undefined {
  const thinks = (holdings: Holdings): boolean =>
    dwellerCreatures(game, holdings).some(({ profile: { tags } }) => !tags.has('UNDEAD') && !tags.has('CONSTRUCT'));
  if (sense === 'TRAPS' || sense === 'TRAPS_AND_DOORS') findTrap(game, `${name}’s magic shows`);
  if (sense === 'SECRET_DOORS' || sense === 'TRAPS_AND_DOORS') {
    for (const way of secretDoorsHere(game)) findDoor(game, way, `${name}’s magic shows`);
  }
  if (sense === 'TREASURE') findHiddenTreasure(game, `${name} is drawn to`);
  switch (sense) {
    case 'MAGIC':
      return senseMagic(game);
    case 'ENEMIES':
      return senseCreatures(game, feet, 'ill will', areUnsettled);
    case 'MINDS':
      return senseCreatures(game, feet, 'living minds', thinks);
    case 'TREASURE':
      return senseTreasure(game, feet);
    case 'STAIRS':
      return senseStairs(game, feet);
    default:
      return undefined;
  }
}

function useSense(game: Game, active: ActiveSense): void {
  const user = ableMembers(game).find(({ key }) => key === active.user);
  const text = user && perceive(game, active, user.name);
  if (text !== undefined) tell(game, 'SENSE', `${user?.name} ${text}.`, { actor: active.user });
}

/** Wherever the party stops. */
export function useSenses(game: Game): void {
  for (const active of game.state.senses) useSense(game, active);
}

/** Light with no duration is for good. Any other sense with none works once. */
export function gainSense(game: Game, user: Creature, sense: Sense, feet: number, rounds: number | undefined): void {
  const { state } = game;
  const active = { sense, user: user.key, feet, ...(rounds !== undefined && { until: state.clock + rounds }) };
  if (rounds !== undefined || sense === 'LIGHT') state.senses = [...state.senses, active].slice(-MOST_SENSES);
  if (sense === 'LIGHT') return tell(game, 'LIGHT', `A steady light shines around ${user.name}.`);
  if (sense === 'INFRAVISION' || state.position === undefined) return;
  collectEvents(game);
  const told = game.events.length;
  useSense(game, active);
  if (game.events.length === told) tell(game, 'SENSE', `${user.name} senses nothing here.`, { actor: user.key });
}
