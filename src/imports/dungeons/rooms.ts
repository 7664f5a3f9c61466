/** The file's rectangles, as rooms and passages. */
import { limitExceeded } from '../../core/errors';
import { sumBy } from '../../core/math';
import { grouped } from '../../core/words';
import { spend, WORK } from '../../core/work';
import { boundsOf, centerOf, distance, squareKey, type Point } from '../../rules/maps/grid';
import { LONGEST_SIDE } from '../../rules/maps/state';
import type { Draft, DraftRoom } from './draft';
import type { DungeonFile, Rect } from './file';
import { beside, patchesOf, placeOf, squaresOf } from './squares';

export const MOST_SQUARES = 100_000;
export const MARGIN = 2;
const SMALLEST_CIRCLE = 3;
/** A flight of stairs may stand out by two squares on either side. */
const WIDEST_MAP = LONGEST_SIDE - 2 * (MARGIN + 2);

function checkSize({ rects, doors }: DungeonFile): void {
  const area = sumBy(rects, ({ w, h }) => w * h);
  if (area > MOST_SQUARES) {
    throw limitExceeded(
      `The rects cover ${grouped(area)} squares, and the limit is ${grouped(MOST_SQUARES)}. Sizes are in squares, not feet or pixels.`,
    );
  }
  const farCorners = rects.map(({ x, y, w, h }) => ({ x: x + w - 1, y: y + h - 1 }));
  const { width, height } = boundsOf([...rects, ...farCorners, ...(doors ?? [])]);
  if (Math.max(width, height) > WIDEST_MAP) {
    throw limitExceeded(
      `The map spans ${grouped(width)} by ${grouped(height)} squares, and the limit is ${grouped(WIDEST_MAP)} each way. Look for a stray rect or door.`,
    );
  }
  spend(area * WORK.mapSquare);
}

function isWide({ w, h }: Rect): boolean {
  return w > 1 && h > 1;
}

function fills(rect: Rect, { squares }: DraftRoom): boolean {
  return squares.length === rect.w * rect.h;
}

/** A round wall can be drawn only past ways in that are near the middle of a side. */
function makeRound(draft: Draft, room: DraftRoom, rect: Rect): void {
  const center = { x: rect.x + rect.w / 2, y: rect.y + rect.h / 2 };
  const isInside = (square: Point): boolean => distance(centerOf(square), center) < rect.w / 2;
  const isNearAxis = ({ x, y }: Point): boolean =>
    Math.min(Math.abs(x + 0.5 - center.x), Math.abs(y + 0.5 - center.y)) <= rect.w / 4;
  const thresholds = room.squares.filter((square) => beside(square).some((next) => draft.isPassage(next)));
  room.isRound =
    rect.w === rect.h &&
    rect.w >= SMALLEST_CIRCLE &&
    fills(rect, room) &&
    thresholds.every((square) => isInside(square) && isNearAxis(square));
  if (room.isRound) return draft.trim(room, isInside);
  room.notes.push('The file has a round room here.');
  draft.warnings.push(
    `The rotunda at ${placeOf(rect)} keeps straight walls: a circle would not fit its sides or doors.`,
  );
}

export function layOut(draft: Draft, file: DungeonFile): void {
  checkSize(file);
  const { rects, doors } = file;
  for (const { x, y } of [...rects.filter((rect) => !isWide(rect)).flatMap(squaresOf), ...(doors ?? [])]) {
    draft.passages.set(squareKey({ x, y }), { x, y });
  }
  for (const door of doors ?? []) draft.doorways.add(squareKey(door));
  for (const patch of patchesOf(rects.filter(isWide).flatMap(squaresOf))) draft.addRoom(patch, false);

  const seen = new Set<DraftRoom>();
  for (const rect of rects) {
    const room = rect.ending || rect.rotunda ? draft.roomFor(rect) : draft.roomAt(rect);
    if (room === undefined) continue;
    room.isEnding ||= rect.ending === true;
    if (isWide(rect) && seen.has(room)) {
      draft.warnings.push(`The rect at ${placeOf(rect)} touches or overlaps another, so they are one room.`);
    }
    seen.add(room);
  }
  const rotundas = new Map(rects.filter(({ rotunda }) => rotunda).map((rect) => [draft.roomAt(rect), rect]));
  for (const [room, rect] of rotundas) if (room !== undefined) makeRound(draft, room, rect);
}
