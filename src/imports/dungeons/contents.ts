/** The file's notes, columns and water, into the rooms that hold them. */
import { counted, quoted } from '../../core/words';
import { squareKey, type Point } from '../../rules/maps/grid';
import { noteOnTheWay } from './doors';
import type { Approach, Draft, DraftRoom } from './draft';
import type { Note } from './file';
import { around, placeOf, squareAt } from './squares';

const MOST_PILLARS = 1_000;

/** Looks one square further, for a point in a wall or on stairs. */
function roomNear(draft: Draft, point: Point): DraftRoom | undefined {
  const square = squareAt(point);
  if (draft.isFloor(square)) return draft.roomAt(square);
  return around(square).flatMap((near) => draft.rectAt(near) ?? [])[0];
}

export function placeNotes(draft: Draft, notes: readonly Note[], approaches: ReadonlyMap<number, Approach>): void {
  for (const { text, ref, pos } of notes) {
    const label = String(ref ?? '').trim();
    const note = `${label === '' ? '' : `Note ${label}: `}${text.trim()}`;
    const [room, approach] = [roomNear(draft, pos), approaches.get(squareKey(squareAt(pos)))];
    if (room !== undefined) room.notes.push(note);
    else if (approach !== undefined) noteOnTheWay(approach, note);
    else {
      draft.strayNotes.push(note);
      draft.warnings.push(`${quoted(note)} at ${placeOf(pos)} is in no room, so it is kept in the dungeon’s goal.`);
    }
  }
}

/** A column is a point, most often a corner of the grid. */
export function placeColumns(draft: Draft, columns: readonly Point[]): void {
  let lost = 0;
  for (const { x, y } of columns) {
    const room = draft.roomAt(squareAt({ x, y })) ?? draft.roomAt({ x: Math.ceil(x) - 1, y: Math.ceil(y) - 1 });
    if (room !== undefined && room.pillars.length < MOST_PILLARS) room.pillars.push({ x, y });
    else lost++;
  }
  if (lost > 0) draft.warnings.push(`Left out: ${counted(lost, 'column')} with no place in a room.`);
}

function waterDetail(share: number): string {
  if (share === 1) return 'Water covers the floor.';
  return `Water covers ${share > 0.5 ? 'most' : 'part'} of the floor.`;
}

export function placeWater(draft: Draft, water: readonly Point[], approaches: ReadonlyMap<number, Approach>): void {
  const wet = new Map(water.map(squareAt).map((square) => [squareKey(square), square]));
  const rooms = new Set<DraftRoom>();
  let lost = 0;
  for (const [key, square] of wet) {
    const [room, approach] = [draft.roomAt(square), approaches.get(key)];
    if (room !== undefined) rooms.add(room);
    else if (approach !== undefined) noteOnTheWay({ ...approach, distance: 0 }, 'water in the passage.');
    // The generator lets a pool run on under the walls.
    else if (!around(square).some((near) => draft.isPassage(near) || draft.rectAt(near))) lost++;
  }
  for (const { squares, details } of rooms) {
    details.push(waterDetail(squares.filter((square) => wet.has(squareKey(square))).length / squares.length));
  }
  if (lost > 0) draft.warnings.push(`Left out: ${counted(lost, 'square')} of water outside the walls.`);
}
