/** What the party does to doors. */

import { ruleViolation } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { capitalized } from '../../core/words';
import type { Creature } from '../combat/creature';
import { fits } from '../combat/effects/match';
import { strengthOf } from '../combat/figures';
import { hasCondition } from '../combat/status';
import { WITLESS } from '../combat/subdual';
import { hasLockTools, rollCheck } from '../exploration/checks';
import { workDoor } from '../exploration/doors';
import { supplyOf, useSupply } from '../exploration/expedition';
import type { DoorState } from '../maps/state';
import { ROUNDS_PER_TURN } from '../model/basics';
import { lookThrough } from './arrival';
import { elapsedText, passRounds } from './clock';
import type { CommandOf } from './command';
import { dwellerCreatures, isThreat } from './dwellers';
import { tell, type CommandPlan, type Game } from './game';
import { doorMemory, recallDoor } from './memory';
import { doorName, knownObstacle, learnDoor, obstacleOf, obstacleText, spellOn, tryHandle } from './obstacles';
import { ableMembers, actorFor, paceOf, whyImmobile } from './party';
import { exitNoun } from './place-words';
import { holdingsAt } from './places';
import { stepsToExit } from './routes';
import { skillOf } from './traps';
import { pathThrough, travel, walk } from './walk';
import { findExit, isShut, stretchFrom, type GameExit } from './ways';
import { inWords } from './words';

const TRIES_AT_A_DOOR = 10;

export type DoorExit = GameExit & { readonly door: DoorState };

function hasDoor(exit: GameExit): exit is DoorExit {
  return exit.door !== undefined;
}

export function findDoorExit(game: Game, id: string): DoorExit {
  const exit = findExit(game, id);
  if (hasDoor(exit)) return exit;
  throw ruleViolation(`There is no door in the ${exitNoun(game, exit)}.`);
}

function whyNotShut(game: Game, exit: DoorExit): string | undefined {
  return isShut(exit) ? undefined : `${capitalized(doorName(game, exit))} stands open.`;
}

/** The work is done once the party has crossed to the door with nothing in its way. */
function atDoor(game: Game, exit: DoorExit, work: () => void): CommandPlan {
  return whyImmobile(game) ?? (() => walk(game, stepsToExit(game, exit)).arrived && work());
}

/** It keeps its nature, which `shutDoor` brings back, but is no longer stuck or locked. */
export function openDoor(game: Game, exit: DoorExit): void {
  lookThrough(game, exit);
  exit.door.kind = 'OPEN';
  delete exit.door.spiked;
  learnDoor(game, exit);
}

export function shutDoor(game: Game, { door, from }: DoorExit): void {
  if (door.kind !== 'OPEN') return;
  const isSecret = recallDoor(game, from.floor, door)?.found === true;
  door.kind = isSecret ? 'SECRET' : door.opensToward === undefined ? 'CLOSED' : 'ONE_WAY';
  delete door.spiked;
}

export function isBroken({ door }: DoorExit): boolean {
  return door.broken === true;
}

/** The undead make no sound, and nor does a mold. */
function noiseBeyond(game: Game, exit: DoorExit): string | undefined {
  const places = stretchFrom(game, exit).flatMap(({ to }) => (to === undefined ? [] : holdingsAt(game, to)));
  const noisy = places
    .flatMap((holdings) => dwellerCreatures(game, holdings))
    .filter((creature) => isThreat(creature) && !creature.profile.tags.has('UNDEAD'));
  if (noisy.length === 0) return undefined;
  if (noisy.every((creature) => hasCondition(creature, 'DOZING'))) return 'slow, heavy breathing';
  if (noisy.filter((creature) => !fits(WITLESS, creature)).length > 1) return 'muffled voices';
  return noisy.length > 1 ? 'several things moving about' : 'something moving';
}

export function planListen(game: Game, { exit: id, character }: CommandOf<'LISTEN'>): CommandPlan {
  const exit = findDoorExit(game, id);
  const listener = actorFor(game, character, (each) => skillOf(game, each, 'HEAR_NOISE'));
  const turn = (): number => Math.floor(game.state.clock / ROUNDS_PER_TURN);
  if (typeof listener === 'string') return listener;
  if (recallDoor(game, exit.from.floor, exit.door)?.listened === turn())
    return 'The party has listened at that door this turn. REST a turn to try again.';
  return (
    whyNotShut(game, exit) ??
    atDoor(game, exit, () => {
      const hears = rollCheck(game.expedition.fight, listener, { skill: 'HEAR_NOISE' }).outcome === 'SUCCEEDED';
      const noise = hears && !hasCondition(listener, 'DEAFENED') ? noiseBeyond(game, exit) : undefined;
      tell(game, 'DOOR', `${listener.name} listens at ${doorName(game, exit)}, and hears ${noise ?? 'nothing'}.`, {
        actor: listener.key,
      });
      passRounds(game, 1);
      doorMemory(game, exit.from.floor, exit.door).listened = turn();
    })
  );
}

function force(game: Game, exit: DoorExit, worker: Creature): void {
  const obstacle = learnDoor(game, exit);
  if (obstacle === undefined || obstacle === 'LOCKED' || obstacle === 'ONE_WAY')
    return void travel(game, pathThrough(game, exit));
  const lockLevel = spellOn(game, exit.door)?.level;
  const request = {
    method: 'FORCE',
    tries: TRIES_AT_A_DOOR,
    door: obstacle,
    barred: false,
    lockLevel,
    worker,
  } as const;
  const { success, rounds, noticed } = workDoor(game, request);
  const name = doorName(game, exit);
  const how = rounds === 1 ? 'at the first try' : `after ${inWords(rounds)} noisy tries`;
  const text = success ? `${worker.name} forces ${name} ${how}.` : `${worker.name} heaves at ${name}, but it holds.`;
  tell(game, 'DOOR', text, { actor: worker.key, success });
  passRounds(game, rounds);
  if (!success) return void (doorMemory(game, exit.from.floor, exit.door).battered = true);
  openDoor(game, exit);
  if (game.wanderersDue || paceOf(game) === 0) return;
  const { path } = travel(game, pathThrough(game, exit));
  const wasHeard = noticed || recallDoor(game, exit.from.floor, exit.door)?.battered === true;
  game.unannounced = !wasHeard && (path.length === 1 || game.unannounced);
  shutDoor(game, exit);
}

export function planForce(game: Game, { exit: id, character }: CommandOf<'FORCE'>): CommandPlan {
  const exit = findDoorExit(game, id);
  const worker = actorFor(game, character, strengthOf);
  const known = knownObstacle(game, exit);
  if (typeof worker === 'string') return worker;
  if (known === 'LOCKED' || known === 'ONE_WAY') {
    return `That door ${obstacleText(known)}, and cannot be forced. BREAK it, or CAST knock${known === 'LOCKED' ? ', or PICK the lock' : ''}.`;
  }
  return whyNotShut(game, exit) ?? atDoor(game, exit, () => force(game, exit, worker));
}

function whyCannotPick(game: Game, exit: DoorExit, thief: Creature): string | undefined {
  const { ruleset } = game;
  const { name, key, character, profile } = thief;
  if (skillOf(game, thief, 'OPEN_LOCKS') < 0) return `${name} does not know how to pick a lock. It takes a thief.`;
  if (character === null || !hasLockTools(ruleset, character)) return `${name} needs thieves’ tools to pick a lock.`;
  const { pickers = [] } = recallDoor(game, exit.from.floor, exit.door) ?? {};
  const hasFailed = pickers.some((each) => each.key === key && each.level >= profile.level);
  return hasFailed ? `${name} has failed at this lock, and cannot try again before the next level.` : undefined;
}

export function planPick(game: Game, { exit: id, character }: CommandOf<'PICK'>): CommandPlan {
  const exit = findDoorExit(game, id);
  if (knownObstacle(game, exit) !== 'LOCKED')
    return 'The party has not found that door to be locked. GO through it, or try to.';
  const merit = (each: Creature): number =>
    skillOf(game, each, 'OPEN_LOCKS') + Number(whyCannotPick(game, exit, each) === undefined);
  const thief = actorFor(game, character, merit);
  if (typeof thief === 'string') return thief;
  return (
    whyCannotPick(game, exit, thief) ??
    atDoor(game, exit, () => {
      const success = rollCheck(game.expedition.fight, thief, { skill: 'OPEN_LOCKS' }).outcome === 'SUCCEEDED';
      const memory = doorMemory(game, exit.from.floor, exit.door);
      const others = (memory.pickers ?? []).filter(({ key }) => key !== thief.key).slice(-LIMITS.partySize);
      if (!success) memory.pickers = [...others, { key: thief.key, level: thief.profile.level }];
      else if (exit.door.kind === 'LOCKED') exit.door.kind = 'CLOSED';
      learnDoor(game, exit);
      tell(game, 'DOOR', `${thief.name} ${success ? 'picks' : 'cannot pick'} the lock of ${doorName(game, exit)}.`, {
        actor: thief.key,
        success,
      });
      passRounds(game, ROUNDS_PER_TURN);
    })
  );
}

export function planBreak(game: Game, { exit: id }: CommandOf<'BREAK'>): CommandPlan {
  const exit = findDoorExit(game, id);
  const worker = actorFor(game, undefined);
  if (typeof worker === 'string') return worker;
  return (
    whyNotShut(game, exit) ??
    atDoor(game, exit, () => {
      const { rounds } = workDoor(game, {
        method: 'BREAK',
        tries: 1,
        door: obstacleOf(game, exit) ?? 'STUCK',
        barred: false,
      });
      tell(game, 'DOOR', `It takes ${elapsedText(rounds)} of hacking to break down ${doorName(game, exit)}.`);
      openDoor(game, exit);
      exit.door.broken = true;
      delete exit.door.spell;
      delete exit.door.opensToward;
      passRounds(game, rounds);
    })
  );
}

// ruling: game-doors
export function planSpike(game: Game, { exit: id, open = false }: CommandOf<'SPIKE'>): CommandPlan {
  const { expedition, ruleset } = game;
  const exit = findDoorExit(game, id);
  const { spikeId } = ruleset.exploration.doors;
  const worker = ableMembers(game).find((member) => supplyOf(expedition.fight, member, spikeId));
  if (isBroken(exit)) return 'That door has been broken down.';
  if (worker === undefined) return 'Nobody who can act has an iron spike.';
  if (exit.door.spiked === true && isShut(exit) !== open)
    return `That door is spiked ${open ? 'open' : 'shut'} already.`;
  return atDoor(game, exit, () => {
    if (open && !tryHandle(game, exit)) return;
    (open ? openDoor : shutDoor)(game, exit);
    exit.door.spiked = useSupply(expedition, spikeId, worker);
    tell(game, 'DOOR', `${worker.name} spikes ${doorName(game, exit)} ${open ? 'open' : 'shut'}.`, {
      actor: worker.key,
    });
    passRounds(game, 1);
  });
}

export function planShut(game: Game, { exit: id }: CommandOf<'SHUT'>): CommandPlan {
  const exit = findDoorExit(game, id);
  if (isShut(exit)) return 'That door is shut already.';
  if (isBroken(exit)) return 'That door has been broken down.';
  return atDoor(game, exit, () => {
    shutDoor(game, exit);
    tell(game, 'DOOR', `You shut ${doorName(game, exit)}.`);
    passRounds(game, 1);
  });
}
