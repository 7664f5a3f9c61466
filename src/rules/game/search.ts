/** Searching a place. */

import type { Creature } from '../combat/creature';
import { hasCondition } from '../combat/status';
import { rollCheck } from '../exploration/checks';
import { roomSquares } from '../maps/floor-map';
import { ROUNDS_PER_TURN } from '../model/basics';
import type { Check } from '../model/edition/exploration';
import { elapsedText, passRounds } from './clock';
import { positionOf, tell, type CommandPlan, type Game } from './game';
import { findDoor, findHiddenTreasure, findTrap, isTrapOnTreasure, secretDoorsHere } from './hidden';
import { hasLight } from './light';
import { ableMembers } from './party';
import { isSamePlace, roomHere } from './places';
import { crossRoom, skillOf } from './traps';

const SQUARES_A_TURN = 25;

export function searchersHere(game: Game): readonly string[] {
  const here = positionOf(game);
  return game.state.memory.searches.filter((each) => isSamePlace(game, here, each.at)).flatMap(({ by }) => by);
}

/** Everyone rolls, whether or not there is anything to find. Gives the first who succeeds. */
function firstToFind(
  game: Game,
  searchers: readonly Creature[],
  skill: Check,
  smallTrap = false,
): Creature | undefined {
  return searchers
    .filter((member) => skillOf(game, member, skill, smallTrap) >= 0)
    .filter((member) => rollCheck(game.expedition.fight, member, { skill, smallTrap }).outcome === 'SUCCEEDED')[0];
}

// ruling: game-search
function search(game: Game, searchers: readonly Creature[], first: Creature): void {
  const { memory } = game.state;
  const room = roomHere(game);
  const turns = room === undefined ? 1 : Math.ceil(roomSquares(room).length / SQUARES_A_TURN);
  memory.searches = [...memory.searches, { at: positionOf(game), by: searchers.map(({ key }) => key) }];
  tell(game, 'SEARCH', `You search ${room ? 'the room' : 'the passage'} for ${elapsedText(turns * ROUNDS_PER_TURN)}.`);
  const told = game.events.length;
  const doorFinder = firstToFind(game, searchers, 'FIND_SECRET_DOORS');
  const trapFinder = room && firstToFind(game, searchers, 'FIND_TRAPS', isTrapOnTreasure(game));
  if (trapFinder !== undefined) findTrap(game, `${trapFinder.name} finds`);
  if (doorFinder !== undefined)
    for (const way of secretDoorsHere(game)) findDoor(game, way, `${doorFinder.name} finds`);
  findHiddenTreasure(game, `${(doorFinder ?? first).name} turns up`);
  if (room !== undefined) crossRoom(game);
  if (game.events.length === told) tell(game, 'SEARCH', 'You find nothing.', { success: false });
  passRounds(game, turns * ROUNDS_PER_TURN);
}

export function planSearch(game: Game): CommandPlan {
  if (!hasLight(game)) return 'It is too dark to search. LIGHT something first.';
  const done = searchersHere(game);
  const searchers = ableMembers(game).filter(
    (member) => !done.includes(member.key) && !hasCondition(member, 'BLINDED'),
  );
  const [first] = searchers;
  if (first === undefined) return 'Everyone who can search has searched this place, and there is no second try.';
  return () => search(game, searchers, first);
}
