/** Coming to a place, on foot or otherwise. */

import { LIMITS } from '../../core/limits';
import { nameList } from '../battle/names';
import { creatureIn } from '../combat/creatures';
import { openFight } from '../combat/fight';
import { passTime } from '../combat/time';
import { corridorSquares } from '../maps/floor-map';
import { distance } from '../maps/grid';
import type { RoomState } from '../maps/state';
import type { RoomSpecial } from '../model/schemas/encounter';
import { noteForReferee, positionOf, tell, type Game } from './game';
import { doorMemory, recallDoor, visitAt } from './memory';
import { membersOf, partyStates, setParty, stateOfMember } from './party';
import { placeText } from './place-words';
import { areaAt, floorAt, isSamePlace, middleOfRoom, positionKey, roomAt } from './places';
import type { Position } from './state';
import { waysFrom, type Way } from './ways';

/** The referee's own name for the place where the party stands. */
export function refereePlace(game: Game): string {
  const here = positionOf(game);
  const area = areaAt(game, here);
  const place = area?.kind === 'ROOM' ? `Room ${area.index + 1}` : `Square ${here.x}, ${here.y}`;
  return game.state.dungeon.floors.length === 1 ? place : `${place} of floor ${here.floor}`;
}

/** From inside a passage that has only secret doors, they are all plain to see. */
// ruling: game-doors
function seeSecretPassage(game: Game, position: Position): void {
  const area = areaAt(game, position);
  const corridor = area?.kind === 'CORRIDOR' ? floorAt(game, position).corridors[area.index] : undefined;
  const mouths = (corridor ? corridorSquares(corridor) : [])
    .flatMap((square) => waysFrom(game, { floor: position.floor, ...square }))
    .filter(({ to }) => to !== undefined && areaAt(game, to) !== area);
  const isSecret = ({ door }: Way): boolean =>
    door !== undefined && (door.kind === 'SECRET' || recallDoor(game, position.floor, door)?.found === true);
  if (!mouths.every(isSecret)) return;
  for (const { door } of mouths) if (door) doorMemory(game, position.floor, door).found = true;
}

/** Gives whether it is a room that the party has not been in. */
export function standAt(game: Game, position: Position): boolean {
  const { state } = game;
  const from = state.position;
  state.position = position;
  if (from !== undefined && isSamePlace(game, from, position) && visitAt(game, position) !== undefined) return false;
  if (from !== undefined) state.cameFrom = from;
  const room = roomAt(game, position);
  if (room === undefined) game.walked.add(positionKey(position));
  if (room === undefined || visitAt(game, position) !== undefined) return false;
  state.memory.rooms.push({ at: position });
  if (room.notes !== undefined) noteForReferee(game, `${refereePlace(game)}: ${room.notes}`);
  if (room.special !== undefined)
    noteForReferee(game, `${refereePlace(game)}, ${room.special.name.toLowerCase()}: ${room.special.description}`);
  return true;
}

/** Whether a secret passage lies beyond a door is learned as the party comes to it. */
export function lookThrough(game: Game, { door, to }: Way): void {
  if (door?.kind === 'SECRET' && to !== undefined) seeSecretPassage(game, to);
}

export function moveToRoom(game: Game, floor: number, room: RoomState): void {
  standAt(game, middleOfRoom(floor, room));
  delete game.state.cameFrom;
}

/** Gives false when the dungeon has no such place. */
export function sendParty(game: Game, destination: NonNullable<RoomSpecial['sends']>): boolean {
  const here = positionOf(game);
  const floor = here.floor + Number(destination === 'FLOOR_BELOW') - Number(destination === 'FLOOR_ABOVE');
  const rooms = game.state.dungeon.floors[floor - 1]?.rooms ?? [];
  const off = (room: RoomState): number => distance(here, middleOfRoom(floor, room));
  const ends = { FIRST_ROOM: rooms[0], LAST_ROOM: rooms.at(-1) };
  const room =
    destination === 'FIRST_ROOM' || destination === 'LAST_ROOM'
      ? ends[destination]
      : rooms.toSorted((one, other) => off(one) - off(other))[0];
  if (room === undefined) {
    noteForReferee(game, `${refereePlace(game)} leads to a level that this dungeon does not have. Say what is there.`);
    return false;
  }
  moveToRoom(game, floor, room);
  tell(
    game,
    'TRAVEL',
    `The whole party ${destination === 'FLOOR_BELOW' ? 'tumbles down into' : 'is carried off to'} ${placeText(game, positionOf(game), false)}.`,
  );
  return true;
}

/** Those who were left here rejoin the party, alive or dead. */
// ruling: carrying-the-fallen
export function gatherLeftBehind(game: Game): void {
  const { state } = game;
  const space = LIMITS.partySize - membersOf(game).length;
  const found = state.leftBehind.filter((each) => isSamePlace(game, positionOf(game), each.at)).slice(0, space);
  if (found.length === 0) return;
  state.leftBehind = state.leftBehind.filter((each) => !found.includes(each));
  const characters = found.map(({ character, since }) => {
    const creature = creatureIn(game, { character });
    passTime(openFight(game, [creature]), Math.max(0, state.clock - since));
    return stateOfMember(creature);
  });
  setParty(game, [...partyStates(game), ...characters]);
  tell(game, 'PARTY', `You find ${nameList(characters)}, whom you had left behind, and go on together.`);
}
