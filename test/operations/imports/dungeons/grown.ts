/** Files like the generator's: rooms, corridors and junctions that grow from one another's walls, with loops. */
import type { DungeonFile, FileDoor, Note, Rect } from '../../../../src/imports/dungeons/file';

/** A whole number from `least` to `most`. */
export type Between = (least: number, most: number) => number;

const HEADINGS = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];
const TYPES = [0, 0, 0, 1, 1, 2, 4, 5, 6, 6, 7, 9];

function isNear(a: Rect, b: Rect, gap: number): boolean {
  return a.x < b.x + b.w + gap && b.x < a.x + a.w + gap && a.y < b.y + b.h + gap && b.y < a.y + a.h + gap;
}

export function grownFile(between: Between, tries: number): DungeonFile {
  const pick = <T>(items: readonly T[]): T => items[between(0, items.length - 1)]!;
  const spaces: Rect[] = [{ x: -1, y: -3, w: 3, h: 3 }];
  const doors: FileDoor[] = [{ x: 0, y: 0, dir: { x: 0, y: -1 }, type: 3 }];
  const squareOf = ({ x, y }: { x: number; y: number }): Rect => ({ x, y, w: 1, h: 1 });

  for (let count = 0; count < tries; count++) {
    const [from, dir] = [pick(spaces), pick(HEADINGS)];
    const place = (start: number, size: number, way: number): number => {
      if (way !== 0) return way < 0 ? start - 1 : start + size;
      return start + (from.rotunda ? (size - 1) / 2 : between(0, size - 1));
    };
    const door = { x: place(from.x, from.w, dir.x), y: place(from.y, from.h, dir.y) };
    if (doors.some((other) => Math.abs(other.x - door.x) + Math.abs(other.y - door.y) < 2)) continue;
    const ahead = squareOf({ x: door.x + dir.x, y: door.y + dir.y });
    const near = spaces.filter((space) => space !== from && isNear(space, squareOf(door), 1));
    if (near.length > 0) {
      const isLoop = near.length === 1 && isNear(near[0]!, ahead, 0) && !near[0]!.rotunda;
      if (isLoop) doors.push({ ...door, dir, type: pick(TYPES) });
    } else if (between(0, 11) === 0) {
      doors.push(
        pick([
          { ...door, dir, type: 8 },
          { ...door, dir: { x: -dir.x, y: -dir.y }, type: 3 },
        ]),
      );
    } else {
      const [long, span] = [between(1, 5), pick([3, 5, 7])];
      const size = pick<Omit<Rect, 'x' | 'y'>>([
        { w: between(2, 6), h: between(2, 6) },
        { w: between(2, 4), h: between(2, 4) },
        { w: span, h: span, rotunda: true },
        { w: dir.x === 0 ? 1 : long, h: dir.x === 0 ? long : 1 },
        { w: 1, h: 1 },
      ]);
      const corner = (start: number, side: number, way: number): number =>
        way === 0 ? start - Math.floor(side / 2) : start - (way < 0 ? side - 1 : 0);
      const space = { ...size, x: corner(ahead.x, size.w, dir.x), y: corner(ahead.y, size.h, dir.y) };
      if ([...spaces, ...doors.map(squareOf)].some((other) => isNear(other, space, 1))) continue;
      spaces.push(space);
      doors.push({ ...door, dir, type: pick(TYPES) });
    }
  }
  spaces.at(-1)!.ending = true;
  const notes = spaces
    .filter(() => between(0, 2) === 0)
    .map(({ x, y, w, h }, index): Note => ({
      text: `Thing ${index}.`,
      ref: `${index}`,
      pos: { x: x + w / 2, y: y + h / 2 },
    }));
  return { rects: [...spaces, ...doors.map(squareOf)], doors, notes };
}
