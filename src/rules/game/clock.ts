/** The one clock, in rounds. Conditions run down by the round, and all else as each turn ends. */

import { counted, listed } from '../../core/words';
import { spend, WORK } from '../../core/work';
import { isPresent } from '../combat/status';
import { passTime } from '../combat/time';
import { MOST_TURNS } from '../exploration/state';
import { isRestDue, restTurn, skipRest, spendSupplies, wanderersCome } from '../exploration/turn';
import { LATEST_ROUND } from '../maps/state';
import { ROUNDS_PER_TURN, TURNS_PER_DAY } from '../model/basics';
import { conditionText } from '../model/effects/condition';
import { CONDITIONS } from '../model/effects/conditions';
import { collectEvents, positionOf, tell, type Game } from './game';
import { ensureLight, updateSight } from './light';
import { spellOn } from './obstacles';
import { isAtEntrance, roomHere } from './places';
import { MOST_SPOTS } from './state';
import { isShut, waysOut, type Way } from './ways';

function endSenses(game: Game): void {
  const { state } = game;
  const ended = state.senses.filter(({ until = Infinity }) => until <= state.clock);
  if (ended.length === 0) return;
  state.senses = state.senses.filter((each) => !ended.includes(each));
  if (!ended.some(({ sense }) => sense === 'LIGHT')) return;
  tell(game, 'LIGHT', 'The magical light fades.');
  ensureLight(game);
}

/** A door that the party knew to be held is worth another try once the spell is over. */
function endDoorSpells(game: Game): void {
  for (const memory of game.state.memory.doors) {
    const door =
      memory.holds === 'HELD' && game.state.dungeon.floors[memory.floor - 1]?.doors.find(({ id }) => id === memory.id);
    if (door && spellOn(game, door) === undefined) delete memory.holds;
  }
}

/** For time that a battle or a night in town has already counted against conditions. */
export function addToClock(game: Game, rounds: number): void {
  game.state.clock = Math.min(LATEST_ROUND, game.state.clock + rounds);
  endSenses(game);
  endDoorSpells(game);
}

/** Nothing wanders into daylight, or into a room whose every door is wedged, locked or held. */
// ruling: game-doors
function isSheltered(game: Game): boolean {
  const here = positionOf(game);
  const isBarred = (way: Way): boolean =>
    way.door !== undefined &&
    isShut(way) &&
    (way.door.spiked === true || ['LOCKED', 'SECRET'].includes(way.door.kind) || spellOn(game, way.door) !== undefined);
  return isAtEntrance(game, here) || (roomHere(game) !== undefined && waysOut(game, here).every(isBarred));
}

function mustRest(game: Game): boolean {
  return game.state.trip.pressOn !== true && isRestDue(game.expedition);
}

function endTurn(game: Game, resting: boolean): void {
  const { expedition } = game;
  collectEvents(game);
  spend(WORK.turn * (1 + expedition.fight.creatures.length));
  expedition.state.turn = Math.min(MOST_TURNS, expedition.state.turn + 1);
  if (resting || mustRest(game)) restTurn(expedition);
  else skipRest(expedition);
  // A rest that was asked for is told of as a whole.
  if (resting) expedition.events.length = 0;
  spendSupplies(expedition);
  collectEvents(game);
  updateSight(game);
  if (wanderersCome(expedition) && !isSheltered(game) && game.state.spots.length < MOST_SPOTS) game.wanderersDue = true;
}

function roundsLeftInTurn({ state }: Game): number {
  return ROUNDS_PER_TURN - ((state.clock - state.trip.began) % ROUNDS_PER_TURN);
}

/** A death with no blow before it is told with its cause. */
function passTimeFor(game: Game, rounds: number): void {
  const { fight } = game.expedition;
  for (const member of fight.creatures.filter(isPresent)) {
    const doom = member.conditions.find((each) => CONDITIONS[each.kind].fatal && (each.rounds ?? Infinity) <= rounds);
    if (doom !== undefined)
      tell(game, 'TIME', `Time runs out for ${member.name}, who is ${conditionText({ kind: doom.kind })}.`, {
        target: member.key,
      });
  }
  passTime(fight, rounds);
}

/** Turns that a fight ran past are ended with the next. */
function runClock(game: Game, rounds: number, resting: boolean): void {
  const { state, expedition } = game;
  for (let left = rounds; left > 0;) {
    const span = Math.min(left, roundsLeftInTurn(game));
    passTimeFor(game, span);
    addToClock(game, span);
    left -= span;
    if (state.position === undefined || state.encounter !== undefined) continue;
    const turns = Math.min(MOST_TURNS, Math.floor((state.clock - state.trip.began) / ROUNDS_PER_TURN));
    const isTurnOver = expedition.state.turn < turns;
    for (let owed = Math.min(TURNS_PER_DAY, turns - expedition.state.turn); owed > 0; owed--) endTurn(game, resting);
    if (isTurnOver && !resting && !game.wanderersDue && mustRest(game)) left += ROUNDS_PER_TURN;
  }
}

/** For what is done at once, such as a spell, a word or a dash. */
export function passRound(game: Game, rounds = 1): void {
  runClock(game, rounds, false);
}

/** Anything slower first spends the rest of an encounter's turn, and stops for any rest that falls due. */
// ruling: game-clock
export function passRounds(game: Game, rounds: number, resting = false): void {
  const { trip } = game.state;
  const owed = trip.regrouping === true ? roundsLeftInTurn(game) : 0;
  delete trip.regrouping;
  runClock(game, owed + rounds, resting);
}

/** Gives how many turns went by before anything came. */
export function restTurns(game: Game, turns: number): number {
  let rested = 0;
  for (; rested < turns && !game.wanderersDue; rested++) passRounds(game, ROUNDS_PER_TURN, true);
  return rested;
}

/** `1 hour and 20 minutes`, to the turn. */
export function elapsedText(rounds: number): string {
  const turns = Math.floor(rounds / ROUNDS_PER_TURN);
  const parts = [
    [Math.floor(turns / TURNS_PER_DAY), 'day'],
    [Math.floor((turns % TURNS_PER_DAY) / 6), 'hour'],
    [(turns % 6) * 10, 'minute'],
  ] as const;
  return listed(parts.flatMap(([count, unit]) => (count === 0 ? [] : counted(count, unit)))) || 'a few minutes';
}
