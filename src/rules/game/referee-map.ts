/** The referee's changes to the dungeon, and to where the party is in it. */

import { at, ruleViolation } from '../../core/errors';
import { capitalized } from '../../core/words';
import type { DungeonState } from '../maps/state';
import { NO_TREASURE } from '../treasure/hoard';
import { moveToRoom, standAt } from './arrival';
import type { RefereeCommand } from './command';
import { findDoorExit } from './doors';
import { dwellersText } from './dwellers';
import { closeEncounter } from './encounter';
import { positionOf, tell, type Game } from './game';
import { findDoor, findHiddenTreasure, findTrap, secretDoorsHere, trapHere } from './hidden';
import { ensureLight } from './light';
import { treasureText } from './loot';
import { placeText } from './place-words';
import { areaAt, floorAt, putDown, roomAt } from './places';
import type { GameState, Spot } from './state';
import { removeTrap } from './traps';
import { beginTrip } from './trips';

function setDoor(game: Game, { id, kind }: NonNullable<RefereeCommand['door']>): void {
  const here = positionOf(game);
  const door = floorAt(game, here).doors.find((each) => each.id === id) ?? findDoorExit(game, id).door;
  const { memory } = game.state;
  for (const field of ['spell', 'spiked', 'broken'] as const) door[field] = undefined;
  Object.assign(door, { kind, opensToward: kind === 'ONE_WAY' ? (door.opensToward ?? door.direction) : undefined });
  memory.doors = memory.doors.filter((each) => each.id !== door.id || each.floor !== here.floor);
}

export function changePlace(game: Game, { door, reveal, disarm, treasure }: RefereeCommand): void {
  if (door !== undefined) at('door', () => setDoor(game, door));
  if (disarm === true && trapHere(game) !== undefined) removeTrap(game);
  if (treasure !== undefined) putDown(game, treasure);
  if (reveal !== true) return;
  for (const way of secretDoorsHere(game)) findDoor(game, way, 'You notice');
  findTrap(game, 'You notice');
  findHiddenTreasure(game, 'You notice');
}

function strandedText({ ruleset }: Game, stranded: Spot | GameState['leftBehind'][number]): string {
  if ('character' in stranded) return stranded.character.name;
  return capitalized(dwellersText(ruleset, stranded) || treasureText(ruleset, stranded.treasure ?? NO_TREASURE));
}

export function replaceDungeon(game: Game, dungeon: DungeonState, isMoving: boolean): void {
  const { state } = game;
  if (state.encounter !== undefined) closeEncounter(game);
  state.dungeon = dungeon;
  const stranded = [...state.spots, ...state.leftBehind].find((each) => areaAt(game, each.at) === undefined);
  if (stranded !== undefined)
    throw ruleViolation(
      `${strandedText(game, stranded)} would be left in rock, at ${stranded.at.x}, ${stranded.at.y} of floor ${stranded.at.floor}. Keep that square, or clear it first.`,
      'dungeon',
    );
  state.memory.rooms = state.memory.rooms.filter((visit) => roomAt(game, visit.at) !== undefined);
  if (state.position === undefined) return;
  const here = state.position;
  delete state.position;
  if (areaAt(game, here) !== undefined) standAt(game, here);
  else if (!isMoving)
    throw ruleViolation('The party would be standing in rock. Give "moveTo" or "toTown" as well.', 'dungeon');
}

export function moveParty(
  game: Game,
  { floor = game.state.position?.floor ?? 1, room: number }: NonNullable<RefereeCommand['moveTo']>,
): void {
  const room = game.state.dungeon.floors[floor - 1]?.rooms[number - 1];
  if (room === undefined) throw ruleViolation(`The dungeon has no room ${number} on floor ${floor}.`, 'moveTo');
  if (game.state.position === undefined) beginTrip(game);
  moveToRoom(game, floor, room);
  ensureLight(game);
  tell(game, 'TRAVEL', `You find yourselves in ${placeText(game, positionOf(game), false)}.`);
}
