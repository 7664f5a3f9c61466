/** Moving the party square by square. */

import { required } from '../../core/errors';
import { grouped } from '../../core/words';
import { spend, WORK } from '../../core/work';
import { inFight } from '../combat/status';
import { FEET_PER_SQUARE } from '../maps/grid';
import { ROUNDS_PER_TURN } from '../model/basics';
import { lookThrough, standAt } from './arrival';
import { passRounds } from './clock';
import { areUnsettled } from './dwellers';
import { positionOf, tell, tellLater, type Game } from './game';
import { knowledgeOf } from './memory';
import { doorName, knownObstacle, tryHandle } from './obstacles';
import { membersOf, paceOf } from './party';
import { isAtDoor, placeText } from './place-words';
import { holdingsAt, holdingsHere, isSamePlace, roomHere } from './places';
import { stepsToExit } from './routes';
import { crossRoom } from './traps';
import { endOf, isShut, stretchFrom, type Way } from './ways';

type Gait = 'WALK' | 'RUN';

export interface Walked {
  /** The steps that were taken. */
  readonly path: readonly Way[];
  /** Nothing stopped it short. */
  readonly arrived: boolean;
}

function passDoor(game: Game, way: Way): boolean {
  if (!tryHandle(game, way)) return false;
  if (way.door?.spiked === true && isShut(way)) {
    delete way.door.spiked;
    tell(game, 'DOOR', `You knock the spike out of ${doorName(game, way)}.`);
  }
  lookThrough(game, way);
  return true;
}

/** A door, a trap, a death or anything met stops it. Running takes no time here, since a chase counts its own rounds. */
// ruling: game-clock
export function walk(game: Game, path: readonly Way[], gait: Gait = 'WALK'): Walked {
  let [owed, hasCrossed] = [0, false];
  const standing = (): number => membersOf(game).filter(inFight).length;
  const setOut = standing();
  for (const [index, way] of path.entries()) {
    const to = required(way.to, 'square');
    const stopped = (taken: number): Walked => ({ path: path.slice(0, taken), arrived: false });
    const isInRoom = isSamePlace(game, way.from, to);
    if (paceOf(game) === 0) return stopped(index);
    if (isInRoom && !hasCrossed && crossRoom(game)) return stopped(index);
    hasCrossed = isInRoom;
    if (!passDoor(game, way)) return stopped(index);
    spend(WORK.effect);
    standAt(game, to);
    game.unannounced = isShut(way);
    if (gait === 'WALK') {
      owed += (ROUNDS_PER_TURN * FEET_PER_SQUARE) / paceOf(game);
      const rounds = Math.round(owed);
      owed -= rounds;
      passRounds(game, rounds);
    }
    const isMet = !isInRoom && holdingsHere(game).some(areUnsettled);
    if (isMet || (gait === 'WALK' && (game.wanderersDue || standing() < setOut))) return stopped(index + 1);
  }
  return { path, arrived: true };
}

/** `north, then east`. */
function courseText(game: Game, path: readonly Way[]): string {
  const outside = path.filter(({ from, to }) => to !== undefined && !isSamePlace(game, from, to));
  const turns = outside
    .map(({ direction }) => direction.toLowerCase())
    .filter((each, index, all) => each !== all[index - 1]);
  return turns.length > 3 ? 'by many turnings' : turns.join(', then ');
}

function arrivalText(game: Game, wasKnown: boolean): string {
  const here = positionOf(game);
  if (roomHere(game) !== undefined)
    return `, and ${wasKnown ? 'are back in' : 'come into'} ${placeText(game, here, wasKnown)}`;
  const place = placeText(game, here, false);
  return isAtDoor(game) ? ', and come to a door' : place === 'a passage' ? '' : `, and come to ${place}`;
}

/** Walks, and tells of it ahead of whatever happened on the way. */
export function travel(game: Game, path: readonly Way[], gait: Gait = 'WALK'): Walked {
  const tellFirst = tellLater(game);
  const start = positionOf(game);
  const isKnown = knowledgeOf(game);
  const walked = walk(game, path, gait);
  const end = endOf(walked.path);
  if (end === undefined || isSamePlace(game, start, end)) return walked;
  const feet = FEET_PER_SQUARE * walked.path.length;
  const stairs =
    end.floor === start.floor ? '' : end.floor > start.floor ? ' and down the stairs' : ' and up the stairs';
  const arrival = positionOf(game) === end ? arrivalText(game, isKnown(end)) : '';
  const text = `You ${gait === 'RUN' ? 'run' : 'go'} ${grouped(feet)} feet ${courseText(game, walked.path)}${stairs}${arrival}.`;
  tellFirst({ kind: 'TRAVEL', text, amount: feet });
  return walked;
}

/** Up to an exit, and on to the next place where there is something to decide. */
export function pathThrough(game: Game, exit: Way): Way[] {
  const isKnown = knowledgeOf(game);
  const stopsAt = (way: Way): boolean =>
    (isShut(way) && (way.to === undefined || !isKnown(way.to) || knownObstacle(game, way) !== undefined)) ||
    holdingsAt(game, way.from).some(({ treasure }) => treasure !== undefined);
  lookThrough(game, exit);
  return [...stepsToExit(game, exit), ...stretchFrom(game, exit, stopsAt)];
}
