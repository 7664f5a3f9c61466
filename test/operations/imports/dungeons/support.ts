import { importDungeon } from '../../../../src/operations/imports';
import type { DungeonFile, FileDoor, Rect } from '../../../../src/imports/dungeons/file';
import { FloorMap } from '../../../../src/rules/maps/floor-map';
import { DIRECTIONS, step, type Point } from '../../../../src/rules/maps/grid';
import { dungeonStateSchema, type DungeonState, type FloorState } from '../../../../src/rules/maps/state';
import { call } from '../../../support/call';

export interface Imported {
  readonly state: DungeonState;
  readonly floor: FloorState;
  readonly warnings: readonly string[];
}

export function read(file: object): Imported {
  const answer = call(importDungeon, { text: JSON.stringify({ title: 'A map', ...file }) });
  const state = dungeonStateSchema.parse(answer.state);
  return { state, floor: state.floors[0]!, warnings: answer.warnings };
}

/**
 * A file from a drawing. A letter fills a room's rectangle, `+` is corridor, and a digit is a door of that type, which
 * faces east or south.
 */
export function drawn(...rows: string[]): DungeonFile {
  const rooms = new Map<string, Rect>();
  const small: Rect[] = [];
  const doors: FileDoor[] = [];
  rows.forEach((row, y) =>
    [...row].forEach((mark, x) => {
      if (/[a-z]/.test(mark)) {
        const corner = rooms.get(mark) ?? { x, y };
        rooms.set(mark, { x: corner.x, y: corner.y, w: x - corner.x + 1, h: y - corner.y + 1 });
      } else if (mark !== ' ') small.push({ x, y, w: 1, h: 1 });
      const isAcross = `${row[x - 1] ?? ''}${row[x + 1] ?? ''}`.trim() !== '';
      if (/\d/.test(mark)) doors.push({ x, y, dir: { x: Number(isAcross), y: Number(!isAcross) }, type: Number(mark) });
    }),
  );
  const named = [...rooms].sort(([a], [b]) => a.localeCompare(b));
  return { rects: [...named.map(([, rect]) => rect), ...small], doors };
}

/** A floor in the same manner, without its margin: rooms by their numbers, and `<` and `>` for stairs in and down. */
export function picture(floor: FloorState): string[] {
  const map = new FloorMap(floor);
  const markAt = (square: Point): string => {
    const area = map.at(square);
    if (area === undefined) return ' ';
    if (area.kind === 'STAIRS') return floor.stairs[area.index]!.kind === 'DOWN' ? '>' : '<';
    return area.kind === 'ROOM' ? (area.index + 1).toString(36) : '+';
  };
  const range = Array.from({ length: 40 }, (_, index) => index + 2);
  const rows = range.map((y) =>
    range
      .map((x) => markAt({ x, y }))
      .join('')
      .trimEnd(),
  );
  return rows.join('\n').trimEnd().split('\n');
}

/** Each as `1 EAST CLOSED`. */
export function doorsOf(floor: FloorState): string[] {
  const map = new FloorMap(floor);
  return floor.doors.map((door) => `${map.at(door)!.index + 1} ${door.direction} ${door.kind}`);
}

/** How hard a way is: 0 is open, 1 has a door and 2 a secret door. */
type Barrier = (from: Point, to: Point) => number | undefined;

/** For each room, the rooms that it leads to without passing a third, each with its easiest way. */
function neighbors(rooms: readonly Rect[], barrier: Barrier): string[] {
  const roomAt = ({ x, y }: Point): number =>
    rooms.findIndex((room) => x >= room.x && y >= room.y && x < room.x + room.w && y < room.y + room.h);
  return rooms.flatMap((room, own) => {
    const easiest = new Map<number, number>();
    for (const most of [0, 1, 2]) {
      const start = { x: room.x + Math.floor(room.w / 2), y: room.y + Math.floor(room.h / 2) };
      const reached = new Map([[`${start.x} ${start.y}`, start]]);
      for (const from of reached.values()) {
        for (const to of DIRECTIONS.map((direction) => step(from, direction))) {
          if ((barrier(from, to) ?? Infinity) > most) continue;
          const other = roomAt(to);
          if (other < 0 || other === own) reached.set(`${to.x} ${to.y}`, to);
          else if (!easiest.has(other)) easiest.set(other, most);
        }
      }
    }
    return [...easiest].map(([other, level]) => `${own} to ${other}: ${level}`).sort();
  });
}

function roomsOf({ rects }: DungeonFile): Rect[] {
  return rects.filter(({ w, h }) => w > 1 && h > 1);
}

const BARRIERS: Readonly<Record<number, number>> = { 1: 1, 4: 1, 5: 1, 6: 2, 7: 1 };

/** By a flood of the file's own squares, which shares nothing with the importer. */
export function waysInFile(file: DungeonFile): string[] {
  const squares = new Map<string, number>();
  for (const { x, y, w, h } of file.rects) {
    for (let index = 0; index < w * h; index++) squares.set(`${x + (index % w)} ${y + Math.floor(index / w)}`, 0);
  }
  for (const { x, y, type } of file.doors ?? []) squares.set(`${x} ${y}`, BARRIERS[type] ?? 0);
  return neighbors(roomsOf(file), (_from, { x, y }) => squares.get(`${x} ${y}`));
}

/** The same list, from a flood of the state's squares and doors. */
export function waysInFloor(file: DungeonFile, floor: FloorState): string[] {
  const map = new FloorMap(floor);
  const [before, after] = [roomsOf(file), floor.rooms.filter(({ name }) => name === undefined)];
  const shift = (axis: 'x' | 'y'): number =>
    Math.min(...after.map((room) => room[axis])) - Math.min(...before.map((room) => room[axis]));
  const rooms = before.map((room) => ({ ...room, x: room.x + shift('x'), y: room.y + shift('y') }));
  return neighbors(rooms, (from, to) => {
    if (map.at(to) === undefined) return undefined;
    const direction = DIRECTIONS.find((each) => step(from, each).x === to.x && step(from, each).y === to.y)!;
    const door = floor.doors[map.doorAt({ ...from, direction }) ?? -1];
    return door === undefined ? 0 : 1 + Number(door.kind === 'SECRET');
  });
}
