import { required } from '../../../core/errors';
import { isPresent } from '../../combat/status';
import { theDwellers } from '../dwellers';
import { positionOf, type Game } from '../game';
import { isWayOut } from '../go';
import { isTrapFound } from '../hidden';
import { hasLight } from '../light';
import { knownExits, type KnownExit } from '../observe';
import { knownObstacle } from '../obstacles';
import { neighborsHere } from '../parley';
import { ableMembers, membersOf } from '../party';
import { exitKind, exitNoun, placeText } from '../place-words';
import { isAtEntrance, isSpot, roomHere } from '../places';
import { unexploredTest } from '../routes';
import { hasTried } from '../traps';
import { isShut, isWayBack, type GameExit } from '../ways';
import { choice, when, type Choice } from './choice';
import { gearChoices, takeChoices } from './gear';
import { magicChoices } from './magic';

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

function placeChoices(game: Game, isDeadEnd: boolean): readonly Choice[] {
  const room = roomHere(game);
  const trigger = room?.special?.trigger;
  const fresh = trigger === undefined ? undefined : ableMembers(game).find((member) => !hasTried(game, member));
  const band = neighborsHere(game);
  const hasYielded = band !== undefined && isSpot(band) && band.beaten === true && band.reaction === 'FRIENDLY';
  const who = band === undefined ? '' : theDwellers(game.ruleset, band);
  return [
    ...when(isTrapFound(game), choice('Disarm the trap', { kind: 'DISARM' })),
    ...takeChoices(game),
    ...when(fresh !== undefined, choice(`${fresh?.name}: ${trigger}`, { kind: 'TRY', character: fresh?.key }, fresh)),
    ...when(
      room !== undefined || isDeadEnd,
      choice(`Search the ${room === undefined ? 'dead end' : 'room'}`, { kind: 'SEARCH' }),
    ),
    ...when(band !== undefined && !hasYielded, choice(`Attack ${who}`, { kind: 'ATTACK' })),
  ];
}

export function exploringChoices(game: Game): readonly Choice[] {
  const exits = knownExits(game).filter(({ way }) => !isWayOut(game, way));
  const open = exits.filter(({ way }) => knownObstacle(game, way) === undefined);
  const go = (exit: (typeof exits)[number]): Choice => choice(goLabel(game, exit), { kind: 'GO', exit: exit.key });
  const isUnexplored = unexploredTest(game);
  const isSpent = !exits.some(({ way }) => isUnexplored(way));
  const isOut = isAtEntrance(game, positionOf(game));
  const isDeadEnd = !isOut && exits.length === 1;
  return [
    ...when(!hasLight(game), choice('Strike a light', { kind: 'LIGHT' })),
    ...open.filter(({ explored }) => !explored).map(go),
    ...exits.flatMap(({ way, explored }) => doorChoices(game, way, explored)),
    ...placeChoices(game, isDeadEnd),
    ...when(isSpent, choice('Go to the nearest way not yet taken', { kind: 'GO', to: 'UNEXPLORED' })),
    ...open.filter(({ explored }) => explored).map(go),
    ...magicChoices(
      game,
      exits.map(({ way }) => way),
    ),
    ...gearChoices(game),
    ...campChoices(
      game,
      exits.map(({ way }) => way),
    ),
    choice('Rest for a turn', { kind: 'REST' }),
    choice(isOut ? 'Go back to town' : 'Head back to town', { kind: 'LEAVE' }),
  ];
}
