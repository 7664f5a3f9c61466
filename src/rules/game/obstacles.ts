/** What keeps a door shut, and what the party has learned of that. */

import { capitalized } from '../../core/words';
import type { Fastening } from '../exploration/door-work';
import type { DoorState } from '../maps/state';
import { tell, type Game } from './game';
import { doorMemory, recallDoor } from './memory';
import { ableMembers } from './party';
import type { Way } from './ways';

const OBSTACLE_WORDS: Readonly<Record<Fastening, string>> = {
  STUCK: 'is stuck',
  LOCKED: 'is locked',
  ONE_WAY: 'does not open from this side',
  HELD: 'is held shut by magic',
  WIZARD_LOCKED: 'is sealed by magic',
};

export function spellOn({ state }: Game, { spell }: DoorState): DoorState['spell'] {
  return (spell?.until ?? Infinity) > state.clock ? spell : undefined;
}

export function obstacleOf(game: Game, { door, direction }: Way): Fastening | undefined {
  if (door === undefined || door.kind === 'OPEN') return undefined;
  const spell = spellOn(game, door);
  const isOwnLock = spell?.fastening === 'WIZARD_LOCKED' && ableMembers(game).some(({ key }) => key === spell.caster);
  if (spell !== undefined && !isOwnLock) return spell.fastening;
  if ((door.opensToward ?? direction) !== direction) return 'ONE_WAY';
  return door.kind === 'STUCK' || door.kind === 'LOCKED' ? door.kind : undefined;
}

export function knownObstacle(game: Game, way: Way): Fastening | undefined {
  const { holds, toward } = (way.door && recallDoor(game, way.from.floor, way.door)) ?? {};
  return holds === 'ONE_WAY' && toward !== way.direction ? undefined : holds;
}

export function obstacleText(obstacle: Fastening): string {
  return OBSTACLE_WORDS[obstacle];
}

/** `the door to the north`. */
export function doorName(game: Game, { from, door, direction }: Way): string {
  const isSecret = door !== undefined && recallDoor(game, from.floor, door)?.found === true;
  return `the ${isSecret ? 'secret ' : ''}door to the ${direction.toLowerCase()}`;
}

/** The party learns how a door stands from this side. Gives what holds it. */
export function learnDoor(game: Game, way: Way): Fastening | undefined {
  const obstacle = obstacleOf(game, way);
  if (way.door === undefined || obstacle === knownObstacle(game, way)) return obstacle;
  const memory = doorMemory(game, way.from.floor, way.door);
  if (obstacle !== undefined) Object.assign(memory, { holds: obstacle, toward: way.direction });
  else delete memory.holds;
  return obstacle;
}

/** Tries the handle, and says so if the door does not give. */
export function tryHandle(game: Game, way: Way): boolean {
  const obstacle = learnDoor(game, way);
  if (obstacle !== undefined) tell(game, 'DOOR', `${capitalized(doorName(game, way))} ${obstacleText(obstacle)}.`);
  return obstacle === undefined;
}
