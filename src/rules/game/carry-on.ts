/** What follows by itself once a command has been carried out. */

import { spend, WORK } from '../../core/work';
import { isOver } from '../battle/outcome';
import { MOST_BATTLE_ROUNDS } from '../battle/state';
import { inFight } from '../combat/status';
import { concludeBattle, endGame } from './aftermath';
import { gatherLeftBehind } from './arrival';
import { areUnsettled } from './dwellers';
import { closeEncounter } from './encounter';
import { collectEvents, phaseOf, positionOf, type Game } from './game';
import { updateSight } from './light';
import { bringWanderers, meet, rouseNeighbors } from './meeting';
import { markDanger } from './memory';
import { isAbandoned } from './orders';
import { membersOf } from './party';
import { forgetEmptySpots, holdingsHere, isSamePlace } from './places';
import { useSenses } from './senses';
import type { Position } from './state';
import { meetSpecial } from './traps';

/** Does the next thing that needs no word from the players. Gives whether there was one. */
function advance(game: Game): boolean {
  const { state, battle } = game;
  if (battle !== undefined) {
    const isStalemate = !isOver(battle) && battle.round >= MOST_BATTLE_ROUNDS;
    if (isOver(battle) || isStalemate || isAbandoned(battle))
      concludeBattle(game, battle, isStalemate ? 'UNCERTAIN' : undefined);
    return game.battle !== battle;
  }
  updateSight(game);
  if (state.ended === true || state.position === undefined) return false;
  if (!membersOf(game).some(inFight)) {
    if (state.encounter !== undefined) closeEncounter(game);
    endGame(game, 'Nobody in the party is left standing.');
    return false;
  }
  if (state.encounter !== undefined) return false;
  rouseNeighbors(game);
  const band = holdingsHere(game).find(areUnsettled);
  if (band !== undefined) meet(game, band);
  else if (game.wanderersDue) {
    game.wanderersDue = false;
    bringWanderers(game);
  } else return meetSpecial(game);
  return true;
}

/** `from` is where the party stood before the command. */
export function carryOn(game: Game, from?: Position): void {
  const { state } = game;
  while (advance(game)) spend(WORK.turn);
  if (phaseOf(game) === 'EXPLORING') {
    markDanger(game, false);
    gatherLeftBehind(game);
    updateSight(game);
    const hasArrived = from === undefined || !isSamePlace(game, from, positionOf(game));
    if (hasArrived || state.trip.regrouping === true) useSenses(game);
  }
  forgetEmptySpots(game);
  collectEvents(game);
}
