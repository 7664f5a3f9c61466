/** A door of the file fills a square. That square becomes corridor, and the door is hung in a room's wall beside it. */
import { capitalized, spoken } from '../../core/words';
import type { DoorKind } from '../../rules/maps/floor-plan';
import { FEET_PER_SQUARE, OPPOSITE, squareKey, step, type Direction, type Point } from '../../rules/maps/grid';
import { DOOR_TYPES, DOUBLE_DOOR, type DoorType } from './door-types';
import type { Approach, Draft } from './draft';
import type { FileDoor } from './file';
import { placeOf } from './squares';

/** One door a square. */
export function distinctDoors(doors: readonly FileDoor[], warnings: string[]): FileDoor[] {
  const bySquare = new Map<number, FileDoor>();
  for (const door of doors) {
    if (bySquare.has(squareKey(door))) warnings.push(`A second door at ${placeOf(door)} is left out.`);
    else bySquare.set(squareKey(door), door);
  }
  return [...bySquare.values()];
}

function typeOf({ type }: FileDoor): DoorType {
  return DOOR_TYPES[type] ?? { kind: 'CLOSED', was: `a door of type ${type}` };
}

function headingOf({ dir }: FileDoor): Direction {
  const { x, y } = dir ?? { x: 0, y: 0 };
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'EAST' : 'WEST';
  return y > 0 ? 'SOUTH' : 'NORTH';
}

/** The ways that a door parts, the one behind it first. The floor around it outranks its `dir`. */
export function sidesOf(draft: Draft, door: FileDoor): Direction[] {
  const heading = headingOf(door);
  const ways = draft.waysFrom(door);
  const inLine = [OPPOSITE[heading], heading].filter((way) => ways.includes(way));
  return ways.length > 2 ? inLine : [...new Set([...inLine, ...ways])];
}

/** There a door's square only makes a dead end longer. Off the side of a corridor it would show as a niche. */
function runsStraightInto(draft: Draft, door: Point, side: Direction): boolean {
  const ways = draft.waysFrom(step(door, side));
  return ways.every((way) => way === side || way === OPPOSITE[side]);
}

/** Makes the narrow rooms that doors need. Secret ones go first, since the others can often share theirs. */
export function makeWallsForDoors(draft: Draft, doors: readonly FileDoor[]): void {
  for (const door of doors.filter((each) => typeOf(each).kind === 'SECRET')) {
    for (const side of sidesOf(draft, door)) if (!runsStraightInto(draft, door, side)) draft.roomFor(step(door, side));
  }
  for (const door of doors.filter((each) => typeOf(each).kind !== undefined)) {
    const neighbors = sidesOf(draft, door).map((side) => step(door, side));
    if (!neighbors.some((square) => draft.roomAt(square))) neighbors.some((square) => draft.roomFor(square));
  }
}

/** `East: steps.` */
export function noteOnTheWay({ room, direction, distance }: Approach, what: string): void {
  const far = distance > 0 ? `, ${distance * FEET_PER_SQUARE} feet along the passage` : '';
  room.notes.push(`${capitalized(spoken(direction))}${far}: ${what}`);
}

/** The generator tells of a gate's lock only in a note of the room before it. */
function lockedGates(draft: Draft, doors: readonly FileDoor[]): Set<FileDoor> {
  const withKeyhole = new Set(draft.rooms.filter(({ notes }) => notes.some((note) => /keyhole/i.test(note))));
  const isLocked = (door: FileDoor): boolean => {
    const before = draft.roomAt(step(door, OPPOSITE[headingOf(door)]));
    return door.type === DOUBLE_DOOR && before !== undefined && withKeyhole.has(before);
  };
  return new Set(doors.filter(isLocked));
}

function hang(draft: Draft, door: FileDoor, kind: DoorKind, sides: readonly Direction[]): void {
  if (sides.length === 0) {
    draft.warnings.push(`The door at ${placeOf(door)} has no room’s wall to hang in, so the way is open.`);
  }
  // With one secret door alone, the room on the other side would have a niche.
  for (const side of kind === 'SECRET' ? sides : sides.slice(0, 1)) {
    draft.doors.push({ ...step(door, side), direction: OPPOSITE[side], kind });
  }
}

export function hangDoors(draft: Draft, doors: readonly FileDoor[], approaches: ReadonlyMap<number, Approach>): void {
  const locked = lockedGates(draft, doors);
  for (const door of doors) {
    const { kind, was } = typeOf(door);
    if (DOOR_TYPES[door.type] === undefined) {
      draft.warnings.push(
        `The door at ${placeOf(door)} has the unknown type ${door.type}, and is read as a plain door.`,
      );
    }
    const sides = draft.isPassage(door) ? sidesOf(draft, door).filter((side) => draft.roomAt(step(door, side))) : [];
    if (kind !== undefined) hang(draft, door, locked.has(door) ? 'LOCKED' : kind, sides);
    if (was === undefined) continue;
    const beside = sides.flatMap((side): Approach[] => {
      const room = draft.roomAt(step(door, side));
      return room === undefined ? [] : [{ room, direction: OPPOSITE[side], distance: 0 }];
    });
    for (const approach of beside.length > 0 ? beside : [approaches.get(squareKey(door))]) {
      if (approach !== undefined) noteOnTheWay(approach, `${was}.`);
    }
    draft.roomAt(door)?.notes.push(`In the room: ${was}.`);
  }
}
