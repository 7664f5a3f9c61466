/** A finished draft, as the floor of a state. */
import { limitExceeded } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sumBy, times } from '../../core/math';
import { grouped } from '../../core/words';
import { flightOf } from '../../rules/maps/floor-map';
import { boundsOf, moved, movedSquares, type Box, type Point } from '../../rules/maps/grid';
import type { FloorState, RoomState } from '../../rules/maps/state';
import type { Draft, DraftRoom } from './draft';
import { LONGEST_RECT } from './file';
import { MARGIN, MOST_SQUARES } from './rooms';
import { placeOf } from './squares';
import { LONGEST_PROSE, shortened } from './text';

const LONGEST_CORRIDOR = 10 * LIMITS.roomsPerFloor;

/** Rects that touch can add up to more than any one of them may be. */
function checkSizes(rooms: readonly DraftRoom[], corridors: readonly (readonly Point[])[]): void {
  const boxes = rooms.map(({ squares }) => boundsOf(squares));
  const wide = boxes.find(({ width, height }) => Math.max(width, height) > LONGEST_RECT);
  if (wide !== undefined) {
    throw limitExceeded(
      `The rects that touch at ${placeOf(wide)} make a room of more than ${LONGEST_RECT} squares a side. Part them with doors.`,
    );
  }
  if (sumBy(boxes, ({ width, height }) => width * height) > MOST_SQUARES) {
    throw limitExceeded(`The rooms spread over more than ${grouped(MOST_SQUARES)} squares. Split the map.`);
  }
  if (corridors.length > LONGEST_CORRIDOR || corridors.some(({ length }) => length > LONGEST_CORRIDOR)) {
    throw limitExceeded(
      `A floor holds ${grouped(LONGEST_CORRIDOR)} corridors of as many squares at most. Split the map.`,
    );
  }
}

function marksOf(box: Box, squares: readonly Point[]): string[] {
  const marks = Array<string>(box.width * box.height).fill('.');
  for (const { x, y } of squares) marks[(y - box.y) * box.width + x - box.x] = '#';
  return times(box.height, (row) => marks.slice(row * box.width, (row + 1) * box.width).join(''));
}

function roomState(room: DraftRoom, number: number, shift: Point, warnings: string[]): RoomState {
  const { isNarrow, isRound, pillars, details } = room;
  const squares = movedSquares(room.squares, shift);
  const box = boundsOf(squares);
  const notes = shortened([...new Set(room.notes)].join(' '), LONGEST_PROSE, `The notes of room ${number}`, warnings);
  return {
    ...(isNarrow && { name: 'Passage' }),
    ...box,
    ...(squares.length < box.width * box.height && { footprint: marksOf(box, squares) }),
    ...(isRound && { shape: 'ROUND' }),
    ...(pillars.length > 0 && { features: pillars.map((pillar) => ({ kind: 'PILLAR', ...moved(pillar, shift) })) }),
    ...(details.length > 0 && { details }),
    ...(notes !== '' && { notes }),
  };
}

export function floorOf(
  draft: Draft,
  rooms: readonly DraftRoom[],
  corridors: readonly (readonly Point[])[],
): FloorState {
  checkSizes(rooms, corridors);
  const all = [...rooms.flatMap(({ squares }) => squares), ...corridors.flat(), ...draft.stairs.flatMap(flightOf)];
  const frame = boundsOf(all, MARGIN);
  const shift = { x: -frame.x, y: -frame.y };
  return {
    dungeonLevel: 1,
    rooms: rooms.map((room, index) => roomState(room, index + 1, shift, draft.warnings)),
    corridors: corridors.map((squares, index) => ({
      id: `corridor-${index + 1}`,
      squares: movedSquares(squares, shift).map(({ x, y }) => [x, y]),
    })),
    doors: draft.doors.map((door, index) => ({ id: `door-${index + 1}`, ...moved(door, shift) })),
    stairs: draft.stairs.map((flight) => moved(flight, shift)),
    wanderingMonsters: [],
  };
}
