/** What the players call places and exits. */

import { slug } from '../../core/words';
import { SHAPE_NAMES } from '../maps/floor-plan';
import type { RoomState } from '../maps/state';
import { positionOf, type Game } from './game';
import { placeNumber } from './memory';
import { roomAt, stairsAt } from './places';
import type { Position } from './state';
import { exitsHere, isShut, isVisible, isWayBack, waysFrom, type GameExit, type Way } from './ways';
import { withArticle, withThe } from './words';

export const EXIT_KINDS = ['PASSAGE', 'OPENING', 'DOOR', 'OPEN_DOOR', 'STAIRS_UP', 'STAIRS_DOWN', 'WAY_OUT'] as const;
export type ExitKind = (typeof EXIT_KINDS)[number];

export function roomNoun({ shape = 'RECTANGLE', width, height }: RoomState): string {
  if (Math.min(width, height) === 1) return 'passage';
  return SHAPE_NAMES[shape].replace(/^(?!L-)./, (letter) => letter.toLowerCase());
}

function passageNoun(game: Game, position: Position): string {
  const kind = stairsAt(game, position)?.kind;
  if (kind !== undefined) return kind === 'ENTRANCE' ? 'entrance stairs' : 'stairs';
  const ways = waysFrom(game, position).filter((way) => isVisible(game, way));
  return ways.length > 2 ? 'junction' : ways.length === 2 ? 'passage' : 'dead end';
}

/** `a pillared hall`, or once it is `known`, `the pillared hall (3)`. */
export function placeText(game: Game, position: Position, known: boolean): string {
  const room = roomAt(game, position);
  if (room === undefined) {
    const noun = passageNoun(game, position);
    return known || noun.endsWith('stairs') ? `the ${noun}` : withArticle(noun);
  }
  const name = slug(room.name ?? '') === roomNoun(room) ? undefined : room.name?.replace(/^the /i, '');
  if (!known) return name === undefined ? withArticle(roomNoun(room)) : withThe(name);
  return `${withThe(name ?? roomNoun(room))} (${placeNumber(game, position)})`;
}

/** At the end of a passage, with a door ahead. */
export function isAtDoor(game: Game): boolean {
  const here = positionOf(game);
  if (roomAt(game, here) !== undefined || passageNoun(game, here) !== 'passage') return false;
  return exitsHere(game).some((exit) => isShut(exit) && !isWayBack(game, exit));
}

export function exitKind(game: Game, way: Way): ExitKind {
  const { from, to, door, direction } = way;
  if (door !== undefined) return isShut(way) ? 'DOOR' : 'OPEN_DOOR';
  const flight = stairsAt(game, to ?? from);
  if (flight === undefined) return to !== undefined && roomAt(game, to) !== undefined ? 'OPENING' : 'PASSAGE';
  if (flight.direction === direction) return 'STAIRS_DOWN';
  return flight.kind === 'ENTRANCE' ? 'WAY_OUT' : 'STAIRS_UP';
}

const EXIT_NOUNS: Readonly<Record<ExitKind, string>> = {
  PASSAGE: 'passage',
  OPENING: 'archway',
  DOOR: 'door',
  OPEN_DOOR: 'open door',
  STAIRS_UP: 'stairway up',
  STAIRS_DOWN: 'stairway down',
  WAY_OUT: 'stairway to the surface',
};

const ORDINALS = ['second', 'third', 'fourth', 'fifth'];

/** `second north door`. */
export function exitNoun(game: Game, exit: GameExit): string {
  const kind = exitKind(game, exit);
  const number = Number(/\d+$/.exec(exit.id)?.[0] ?? 1);
  const noun = exit.id.startsWith('secret') ? EXIT_NOUNS[kind].replace('door', 'secret door') : EXIT_NOUNS[kind];
  const which = number === 1 ? '' : `${ORDINALS[number - 2] ?? `number ${number}`} `;
  return `${which}${noun} to the ${exit.direction.toLowerCase()}`.replace('surface to the', 'surface, to the');
}
