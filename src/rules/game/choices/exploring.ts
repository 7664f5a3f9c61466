import { required } from '../../../core/errors';
import { isPresent } from '../../combat/status';
import { hasYielded, theDwellers } from '../dwellers';
import { positionOf, type Game } from '../game';
import { isWayOut } from '../go';
import { isTrapFound } from '../hidden';
import { hasLight } from '../light';
import { treasureHere } from '../loot';
import { knownExits, type KnownExit } from '../observe';
import { knownObstacle } from '../obstacles';
import { areWitless, neighborsHere } from '../parley';
import { ableMembers, membersOf } from '../party';
import { exitKind, exitNoun, placeText } from '../place-words';
import { isAtEntrance, roomHere } from '../places';
import { unexploredTest } from '../routes';
import { hasTried } from '../traps';
import { isShut, isWayBack, type GameExit } from '../ways';
import { choice, when, type Choice } from './choice';
import { gearChoices, takeChoices } from './gear';
import { cureChoices, delvingChoices } from './magic';
import { hasSafeWayOn, isBattered } from './prospects';

function goLabel(game: Game, { way, leadsTo }: KnownExit & { readonly way: GameExit }): string {
  const direction = way.direction.toLowerCase();
  if (leadsTo !== null)
    return `Go ${direction}, to ${placeText(game, required(game.state.memory.rooms[leadsTo - 1], 'room').at, true)}`;
  if (isWayBack(game, way)) return `Go back ${direction}`;
  const verb = isShut(way) ? 'Open' : ['OPENING', 'OPEN_DOOR'].includes(exitKind(game, way)) ? 'Go through' : 'Take';
  return `${verb} the ${exitNoun(game, way)}`;
}

function doorChoices(game: Game, way: GameExit, explored: boolean): readonly Choice[] {
  const { id: exit, door } = way;
  const name = `the ${exitNoun(game, way)}`;
  const obstacle = knownObstacle(game, way);
  if (door === undefined) return [];
  return [
    ...when(obstacle === 'STUCK', choice(`Force ${name}`, { kind: 'FORCE', exit })),
    ...when(obstacle === 'LOCKED', choice(`Pick the lock of ${name}`, { kind: 'PICK', exit })),
    ...when(obstacle !== undefined, choice(`Break down ${name}`, { kind: 'BREAK', exit })),
    ...when(isShut(way) && !explored, choice(`Listen at ${name}`, { kind: 'LISTEN', exit })),
  ];
}

function isWorn(game: Game): boolean {
  return membersOf(game).some((member) => isPresent(member) && member.spells.some(({ cast }) => cast === true));
}

/** A party that has spent its spells may want to bar a room, and sleep in it. */
function campChoices(game: Game, exits: readonly GameExit[]): readonly Choice[] {
  if (!isWorn(game)) return [];
  const canBar = roomHere(game) !== undefined && exits.every(({ door }) => door !== undefined);
  const spikes = exits.map((way) => choice(`Spike the ${exitNoun(game, way)} shut`, { kind: 'SPIKE', exit: way.id }));
  return [...when(canBar, ...spikes), choice('Camp here for the night', { kind: 'SLEEP' })];
}

/** What is left to the players' own daring. */
function riskChoices(game: Game): readonly Choice[] {
  const trigger = roomHere(game)?.special?.trigger;
  const fresh = trigger === undefined ? undefined : ableMembers(game).find((member) => !hasTried(game, member));
  const band = neighborsHere(game);
  const who = band === undefined ? '' : theDwellers(game.ruleset, band);
  return [
    ...when(isTrapFound(game), choice('Disarm the trap', { kind: 'DISARM' })),
    ...when(fresh !== undefined, choice(`${fresh?.name}: ${trigger}`, { kind: 'TRY', character: fresh?.key }, fresh)),
    ...(band !== undefined && hasYielded(band)
      ? [
          ...when(!areWitless(game, band), choice(`Question ${who}`, { kind: 'TALK' })),
          choice(`Let ${who} go`, { kind: 'PASS' }),
        ]
      : [choice(`Attack ${who}`, { kind: 'ATTACK' })]),
  ];
}

export function exploringChoices(game: Game): readonly Choice[] {
  const exits = knownExits(game).filter(({ way }) => !isWayOut(game, way));
  const open = exits.filter(({ way }) => knownObstacle(game, way) === undefined);
  const go = (exit: (typeof exits)[number]): Choice => choice(goLabel(game, exit), { kind: 'GO', exit: exit.key });
  const isUnexplored = unexploredTest(game);
  const ways = exits.map(({ way }) => way);
  const isOut = isAtEntrance(game, positionOf(game));
  const room = roomHere(game);
  const isSearchable = room !== undefined || (!isOut && exits.length === 1);
  const isFree = treasureHere(game)?.guard === undefined && !isTrapFound(game);
  const cures = cureChoices(game);
  const takes = takeChoices(game);
  const isSpent = !ways.some(isUnexplored);
  const isDone = isBattered(game) || (isSpent && !hasSafeWayOn(game, positionOf(game)));
  const leave = choice(isOut ? 'Go back to town' : 'Head back to town', { kind: 'LEAVE' });
  return [
    ...when(!hasLight(game), choice('Strike a light', { kind: 'LIGHT' })),
    ...cures.pressing,
    ...takes.slice(0, Number(isFree)),
    ...when(isDone, leave),
    ...open.filter(({ explored }) => !explored).map(go),
    ...exits.flatMap(({ way, explored }) => (explored ? [] : doorChoices(game, way, explored))),
    ...when(isSearchable, choice(`Search the ${room === undefined ? 'dead end' : 'room'}`, { kind: 'SEARCH' })),
    ...when(isSpent, choice('Go to the nearest way not yet taken', { kind: 'GO', to: 'UNEXPLORED' })),
    ...takes.slice(Number(isFree)),
    ...riskChoices(game),
    ...open.filter(({ explored }) => explored).map(go),
    ...exits.flatMap(({ way, explored }) => (explored ? doorChoices(game, way, explored) : [])),
    ...cures.spare,
    ...delvingChoices(game, ways),
    ...gearChoices(game),
    ...campChoices(game, ways),
    choice('Rest for a turn', { kind: 'REST' }),
    ...when(!isDone, leave),
  ];
}
