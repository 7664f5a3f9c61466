/** Running away, over the map. The shared rules play the chase, and the map says where it turns and ends. */

import { required } from '../../core/errors';
import { MELEE_FEET } from '../battle/positions';
import { leaveIn } from '../campaign/loot';
import { speedOf } from '../combat/figures';
import { inFight } from '../combat/status';
import { runningFeet, type PursuitOutcome } from '../exploration/chase';
import { useSupply } from '../exploration/expedition';
import { pursue } from '../exploration/pursuit';
import { FEET_PER_SQUARE } from '../maps/grid';
import type { Holdings } from '../maps/state';
import { inSecret, onStream } from '../model/context';
import type { Bait } from '../model/edition/exploration';
import { COINS } from '../model/kinds';
import { NOBODY } from '../monsters/dwellers';
import { mergeTreasure, NO_TREASURE, type Treasure } from '../treasure/hoard';
import { passRound } from './clock';
import type { CommandOf } from './command';
import { areUnsettled, dwellerCreatures, isThreat, occupantsOf, setOccupants } from './dwellers';
import { bandOf, beginBattle, closeEncounter, encounterOf, openEncounter } from './encounter';
import { positionOf, tell, type CommandPlan, type Game } from './game';
import { forfeit, fundsOf } from './haul';
import { markDanger } from './memory';
import { agreeing } from './moods';
import { knownObstacle, obstacleOf, tryHandle } from './obstacles';
import { handTo, rationAtHand } from './parley';
import { membersOf, paceOf, partyStates, setParty, updateMember, whyImmobile } from './party';
import { isAtEntrance, isSpot, newSpot, putDown, roomAt } from './places';
import { knownRoute } from './routes';
import type { Position } from './state';
import { pathThrough, travel } from './walk';
import { endOf, exitsHere, findExit, isShut, isWayBack, type GameExit, type Way } from './ways';

/** How long pursuers may take to reach a party that can run no farther. */
const ROUNDS_AT_BAY = 30;

const ESCAPES: Readonly<Record<Exclude<PursuitOutcome, 'CAUGHT'>, string>> = {
  NOT_PURSUED: 'Nothing follows you.',
  GAVE_UP: 'They give up the chase.',
  TOOK_BAIT: 'They stop for what you dropped.',
  LOST_TRAIL: 'You lose them at a turning.',
  STILL_RUNNING: 'They fall behind at last.',
  OUTRAN: 'You leave them far behind.',
};

interface Flight {
  readonly exit: Way | undefined;
  readonly distance: number;
  readonly fromCombat: boolean;
  readonly pursues?: boolean | undefined;
  readonly bait?: Bait | undefined;
}

/** The way that the party came, unless that is where the danger is. */
export function wayToRun(game: Game): GameExit | undefined {
  const isBehind = game.state.encounter?.fromBehind === true;
  const open = exitsHere(game).filter((exit) => exit.to !== undefined && knownObstacle(game, exit) === undefined);
  return open.find((exit) => isWayBack(game, exit) !== isBehind) ?? open[0];
}

/** Through the exit, and on toward the entrance if the party knows a way. The first door that does not give is its last step. */
function escapeRoute(game: Game, exit: Way | undefined): { path: Way[]; first: number; blocked: Way | undefined } {
  const start = exit === undefined ? [] : pathThrough(game, exit);
  const end = endOf(start);
  const isOut = (position: Position): boolean => isAtEntrance(game, position);
  const onward = end && knownRoute(game, end, isOut, [positionOf(game), ...game.state.memory.dangers]);
  const whole = [...start, ...(onward ?? [])];
  const barred = whole.findIndex((way) => obstacleOf(game, way) !== undefined);
  return { path: barred < 0 ? whole : whole.slice(0, barred), first: start.length, blocked: whole[barred] };
}

/** The rounds in which the party passes a door or a corner. */
function turningsOn(game: Game, path: readonly Way[], roundOf: (steps: number) => number): number[] {
  const isTurning = (way: Way, index: number): boolean =>
    isShut(way) || (index > 0 && roomAt(game, way.from) === undefined && way.direction !== path[index - 1]?.direction);
  return [...new Set(path.flatMap((way, index) => (isTurning(way, index) ? roundOf(index + 1) : [])))];
}

/** Half of everyone's coins, or a ration, which is gone either way. */
function dropBait(game: Game, bait: Bait | undefined): Treasure {
  if (bait === 'FOOD') useSupply(game.expedition, required(rationAtHand(game), 'ration'));
  if (bait !== 'TREASURE') return NO_TREASURE;
  const dropped = partyStates(game).map((owner) => {
    const coins = { ...owner.coins };
    for (const coin of COINS) coins[coin] = Math.ceil(coins[coin] / 2);
    const { character, moved } = leaveIn(game, NO_TREASURE, owner, { coins });
    updateMember(game, character);
    forfeit(game, character, moved);
    return moved;
  });
  return mergeTreasure(dropped);
}

function beCaught(game: Game, band: Holdings): void {
  const spot = Object.assign(newSpot(game, positionOf(game)), isSpot(band) && band.beaten === true && { beaten: true });
  setOccupants(spot, occupantsOf(game, band));
  setOccupants(band, NOBODY);
  tell(game, 'CHASE', 'They catch up with you.', { success: false });
  openEncounter(game, spot, { distance: MELEE_FEET, outcome: 'ATTACKS', fromBehind: true });
  beginBattle(game);
}

/** Ends the encounter. Pursuers who are shaken off go back to where they were. */
// ruling: game-chase
export function runAway(game: Game, { exit, distance, fromCombat, pursues, bait }: Flight): void {
  const band = bandOf(game);
  const hunters = dwellerCreatures(game, band).filter((each) => isThreat(each) && speedOf(each) > 0);
  const dropped = dropBait(game, bait);
  const { path, first, blocked } = escapeRoute(game, exit);
  const movement = Math.max(1, paceOf(game));
  const stride = Math.max(1, runningFeet(game.ruleset.exploration.pursuit, movement));
  const roundOf = (steps: number): number => Math.ceil((steps * FEET_PER_SQUARE) / stride);
  const end = endOf(path);
  const isOpen = end !== undefined && isAtEntrance(game, end);
  const last = roundOf(path.length);
  const course = {
    turnings: turningsOn(game, path, roundOf),
    deadEnd: isOpen ? undefined : last,
    maxRounds: isOpen ? last : last + ROUNDS_AT_BAY,
  };
  const request = {
    fleeing: 'PARTY',
    movement,
    distance,
    fromCombat,
    pursues,
    bait,
    tracks: false,
    guessesRight: false,
    ...course,
  } as const;
  const chase =
    hunters.length === 0 ? undefined : pursue(inSecret(onStream(game, 'chase')), partyStates(game), hunters, request);
  const { outcome = 'NOT_PURSUED', rounds = 0 } = chase ?? {};
  if (chase?.exhausted === true) setParty(game, chase.characters);
  if (outcome === 'TOOK_BAIT') handTo(band, dropped);
  else putDown(game, dropped);
  closeEncounter(game);
  markDanger(game, true);
  const covered = Math.ceil((rounds * stride) / FEET_PER_SQUARE);
  const restsAt = path.findIndex(
    (way, index) =>
      index + 1 >= Math.max(first, covered) && (index + 1 === first || roomAt(game, way.to) !== undefined),
  );
  const steps =
    outcome === 'CAUGHT' ? Math.min(covered, path.length - Number(isOpen)) : restsAt < 0 ? path.length : restsAt + 1;
  const { arrived } = travel(game, path.slice(0, steps), pursues === false ? 'WALK' : 'RUN');
  if (arrived && steps >= path.length && blocked !== undefined) tryHandle(game, blocked);
  if (pursues !== false) passRound(game, Math.max(rounds, roundOf(steps)));
  if (outcome === 'CAUGHT' && membersOf(game).some(inFight)) return beCaught(game, band);
  if (steps === 0 && areUnsettled(band)) {
    tell(game, 'CHASE', `There is no way on, and ${agreeing(band, 'it keeps its', 'they keep their')} distance.`);
    return openEncounter(game, band, { distance, outcome: band.reaction ?? 'HOSTILE' });
  }
  if (outcome !== 'CAUGHT' && pursues !== false) tell(game, 'CHASE', ESCAPES[outcome], { success: true });
  if (chase?.exhausted === true) tell(game, 'CHASE', 'You are exhausted, and need three turns of rest.');
}

function whyNoBait(game: Game, bait: Bait | undefined): string | undefined {
  if (bait === 'FOOD' && rationAtHand(game) === undefined) return 'The party has no food to drop.';
  return bait === 'TREASURE' && fundsOf(game) === 0 ? 'The party has no coins to drop.' : undefined;
}

/** Only the hostile give chase. */
export function planFlight(game: Game, { exit: id, bait }: CommandOf<'FLEE'>): CommandPlan {
  const { distance, outcome, unaware } = encounterOf(game);
  const exit = id === undefined ? wayToRun(game) : findExit(game, id);
  if (exit?.to === undefined || knownObstacle(game, exit) !== undefined)
    return `The party knows of no way to run${id === undefined ? '' : ' there'}.`;
  const isHunted = unaware !== true && (outcome === 'ATTACKS' || outcome === 'HOSTILE');
  return (
    whyImmobile(game) ??
    whyNoBait(game, bait) ??
    (() => {
      const dropping = bait === undefined ? '' : `, dropping ${bait === 'FOOD' ? 'some food' : 'half of your coins'}`;
      tell(
        game,
        'CHASE',
        `You ${isHunted ? 'turn and run' : unaware === true ? 'slip away unseen' : 'back away'}${dropping}.`,
      );
      if (isHunted) bandOf(game).reaction = outcome;
      runAway(game, { exit, distance, fromCombat: false, pursues: isHunted ? undefined : false, bait });
    })
  );
}
