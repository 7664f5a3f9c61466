/** For every game that a caller sends, once it is settled. Paths start inside the state. */

import { at, badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { checkBattle } from '../battle/check';
import { checkParty } from '../characters/check';
import { checkItems } from '../items/inventory';
import { checkDungeon, checkHoldings } from '../maps/check';
import type { Ruleset } from '../model/ruleset';
import type { Game } from './game';
import { visitAt } from './memory';
import { membersOf } from './party';
import { areaAt, hasDwellers, holdingsHere, isSpot, roomHere } from './places';
import { checkRoomCount } from './start';
import type { GameState, Position } from './state';

function checkPlace(game: Game, position: Position, path: string): void {
  if (areaAt(game, position) !== undefined) return;
  throw badInput(
    `Square ${position.x}, ${position.y} of floor ${position.floor} is rock. Send the state as it came, and change it with the REFEREE command.`,
    path,
  );
}

/** The parts that the rules read records for, before any creature is made from them. */
export function checkGameParts(ruleset: Ruleset, state: GameState): void {
  const { characters, leftBehind, battle, spots, store, dungeon, orders } = state;
  const all = [...characters, ...leftBehind.map(({ character }) => character)];
  const stranger = [...all, dungeon, battle ?? dungeon].find((each) => each.ruleset !== ruleset.id);
  if (stranger !== undefined)
    throw badInput(`A ${stranger.ruleset} ${stranger.kind} cannot be in a ${ruleset.id} game.`, 'ruleset');
  at('characters', () => checkParty(ruleset, all));
  at('dungeon', () => checkDungeon(ruleset, dungeon));
  at('dungeon', () => checkRoomCount(sumBy(dungeon.floors, ({ rooms }) => rooms.length)));
  if (battle !== undefined) at('battle', () => checkBattle(ruleset, battle));
  spots.forEach((spot, index) => at(`spots.${index}`, () => checkHoldings(ruleset, spot)));
  at('store.items', () => checkItems(ruleset, store?.items ?? []));
  const unknown = orders.findIndex(({ order: { spellId } }) => spellId !== undefined && !ruleset.spells.find(spellId));
  if (unknown >= 0) throw badInput(`${ruleset.id} has no spell with that id.`, `orders.${unknown}.order.spellId`);
}

/** That its parts fit together. */
export function checkGameWhole(game: Game): void {
  const { position, encounter, spots, leftBehind, characters, trip, clock } = game.state;
  const damaged = (what: string, path: string): Error =>
    badInput(`${what} Send the state as it came, and change it with the REFEREE command.`, path);
  if (position !== undefined) checkPlace(game, position, 'position');
  spots.forEach((spot, index) => checkPlace(game, spot.at, `spots.${index}.at`));
  leftBehind.forEach((each, index) => checkPlace(game, each.at, `leftBehind.${index}.at`));
  if (position !== undefined && roomHere(game) !== undefined && visitAt(game, position) === undefined)
    throw damaged('The party is in a room that it has not entered.', 'position');
  if (trip.began > clock) throw damaged('The trip begins later than the clock.', 'trip.began');
  if (membersOf(game).length === 0 || membersOf(game).length > LIMITS.partySize)
    throw damaged(`A party has 1 to ${LIMITS.partySize} characters.`, 'characters');
  if (game.battle !== undefined && (encounter === undefined || characters.length > 0))
    throw damaged('A battle needs an encounter, and holds all the characters.', 'battle');
  if (encounter === undefined) return;
  const band = holdingsHere(game).find((each) => (isSpot(each) ? each.id : undefined) === encounter.spot);
  if (band === undefined || (game.battle === undefined && !hasDwellers(band)))
    throw damaged('The encounter is with nobody who is here.', 'encounter');
}
