/** Whether a floor's rooms, corridors, stairs and doors make a map. Paths start inside the floor. */

import { badInput, limitExceeded } from '../../core/errors';
import { sumBy } from '../../core/math';
import { grouped, quoted, spoken } from '../../core/words';
import { spend, WORK } from '../../core/work';
import { CheckGrid, FRAME_RIM, frameOf, printSquare, ROCK } from './check-grid';
import { flightOf, landingOf } from './floor-map';
import { DIRECTIONS, OPPOSITE, sideKey, squareKey, step } from './grid';
import type { FloorState, RoomState, StairsState } from './state';

/** Of the box around all that is on one floor. */
const LARGEST_FLOOR = 1_000_000;
/** Every way into a corridor has a route to every other, so their number is held down. */
const MOST_OPENINGS = 200;
/** Marks a square that a flood has reached. No floor has as many owners. */
const FLOODED = 0x8000;
const FOOTPRINT_ROW = /^[#.]*$/;

/** The squares that it takes to check or draw a floor: its rooms' boxes, and its corridors. */
export function floorSquares({ rooms, corridors }: FloorState): number {
  return sumBy(rooms, ({ width, height }) => width * height) + sumBy(corridors, ({ squares }) => squares.length);
}

/** For the list in the field `field`. */
export function checkIds(entries: readonly { readonly id: string }[], what: string, field: string): void {
  if (entries.length < 2) return;
  const seen = new Set<string>();
  const index = entries.findIndex(({ id }) => seen.size === seen.add(id).size);
  if (index < 0) return;
  const message = `Two ${what} have the id ${quoted(entries[index]?.id ?? '')}. Give each its own, or leave "id" out.`;
  throw badInput(message, `${field}.${index}.id`);
}

function footprintFault(rows: readonly string[], { width, height }: RoomState): string | undefined {
  if (rows.length !== height) return `has ${rows.length} rows, but the room's height is ${height}. Make them agree.`;
  const uneven = rows.find((row) => row.length !== width);
  if (uneven !== undefined)
    return `has a row of ${uneven.length} squares, but the room's width is ${width}. Make them agree.`;
  if (!rows.every((row) => FOOTPRINT_ROW.test(row))) return 'has other marks than "#" and ".". Use "#" for floor.';
  const fillsBox =
    rows[0]?.includes('#') === true &&
    rows.at(-1)?.includes('#') === true &&
    rows.some((row) => row.startsWith('#')) &&
    rows.some((row) => row.endsWith('#'));
  return fillsBox ? undefined : 'does not reach all four sides of its box. Shrink the box to fit.';
}

function checkBox(room: RoomState, index: number): void {
  const { x, y, width, height, footprint, features = [] } = room;
  const fault = footprint && footprintFault(footprint, room);
  if (fault !== undefined) throw badInput(`The footprint of room ${index + 1} ${fault}`, `rooms.${index}.footprint`);
  const stray = features.findIndex((each) => each.x < x || each.y < y || each.x > x + width || each.y > y + height);
  if (stray < 0) return;
  throw badInput(
    `A feature of room ${index + 1} lies outside it. Measure from the corner of the floor, with x from ${x} to ${x + width} and y from ${y} to ${y + height}.`,
    `rooms.${index}.features.${stray}`,
  );
}

/** Gives the cells of each owner, in the order of their numbers. */
function claimSquares(grid: CheckGrid, { rooms, corridors, stairs }: FloorState): number[][] {
  const cells = [
    ...rooms.map(({ x, y, width, height, footprint }) => {
      const own: number[] = [];
      for (let row = 0; row < height; row++) {
        const [marks, start] = [footprint?.[row], grid.cellOf(x, y + row)];
        for (let column = 0; column < width; column++) if (marks?.[column] !== '.') own.push(start + column);
      }
      return own;
    }),
    ...corridors.map(({ squares }) => squares.map((square) => grid.cellOf(square[0] ?? 0, square[1] ?? 0))),
    ...stairs.map((flight) => flightOf(flight).map(({ x, y }) => grid.cellOf(x, y))),
  ];
  cells.forEach((own, index) => {
    for (const cell of own) grid.claim(cell, index + 1);
  });
  return cells;
}

/** Walks a room or a corridor from its first square, and looks at all that lies beside it. */
function checkArea(grid: CheckGrid, cells: readonly number[], owner: number, steps: readonly number[]): void {
  const { owners, firstStairs } = grid;
  const isRoom = grid.isRoom(owner);
  const reached = cells.slice(0, 1);
  let openings = 0;
  owners[cells[0] ?? 0] = owner | FLOODED;
  for (const cell of reached) {
    for (const offset of steps) {
      const other = owners[cell + offset] ?? ROCK;
      if (other === owner) {
        owners[cell + offset] = owner | FLOODED;
        reached.push(cell + offset);
      } else if (other === ROCK || other >= firstStairs) continue;
      else if (grid.isRoom(other) !== isRoom) openings++;
      else {
        const wayOut = isRoom
          ? 'Leave a square between them: rock for a wall, or corridor for a way through.'
          : 'Make them one corridor, or leave a square of rock between them.';
        throw grid.refusal(owner, `touches ${grid.nameOf(other)} at ${grid.print(cell)}. ${wayOut}`);
      }
    }
  }
  if (reached.length < cells.length) {
    const apart = grid.print(cells.find((cell) => owners[cell] === owner) ?? 0);
    const wayOut = `Join them side to side, or make each piece a ${isRoom ? 'room' : 'corridor'}.`;
    throw grid.refusal(owner, `is in pieces: ${apart} is cut off from ${grid.print(cells[0] ?? 0)}. ${wayOut}`);
  }
  if (!isRoom && openings > MOST_OPENINGS) {
    const fault = `lies beside ${openings} squares of rooms, and each is a way in. At most ${MOST_OPENINGS} may be: split it with a room, or leave rock between.`;
    throw grid.refusal(owner, fault);
  }
  for (const cell of cells) owners[cell] = owner;
}

function checkFlight(grid: CheckGrid, flight: StairsState, owner: number): void {
  const squares = flightOf(flight);
  if (squares[1].x < 0 || squares[1].y < 0) throw grid.refusal(owner, 'runs off the grid. Move the map east or south.');
  const landing = landingOf(flight);
  if (!grid.isRoom(grid.ownerAt(landing))) {
    const end = flight.kind === 'DOWN' ? 'behind its top square' : 'beyond its second square';
    throw grid.refusal(
      owner,
      `must open on a room at ${printSquare(landing)}, ${end}, but ${grid.nameOf(grid.ownerAt(landing))} is there. Move or turn it: "direction" is the way that it descends.`,
    );
  }
  for (const square of squares) {
    for (const direction of DIRECTIONS) {
      const beside = step(square, direction);
      const other = grid.ownerAt(beside);
      if (other === ROCK || other === owner || squareKey(beside) === squareKey(landing)) continue;
      const fault = `touches ${grid.nameOf(other)} at ${printSquare(beside)}. Leave rock at its sides and its far end.`;
      throw grid.refusal(owner, fault);
    }
  }
}

function checkDoors(grid: CheckGrid, { doors }: FloorState): void {
  const sides = new Set<number>();
  doors.forEach((door, index) => {
    const { id, direction, kind, opensToward } = door;
    const refusal = (fault: string, field = ''): Error =>
      badInput(`The door ${quoted(id)} at ${printSquare(door)} ${fault}`, `doors.${index}${field}`);
    const [here, beyond] = [grid.ownerAt(door), grid.ownerAt(step(door, direction))];
    if (!grid.isRoom(here))
      throw refusal(`is in ${grid.nameOf(here)}. Give the square of a room, and the side of it that the door is on.`);
    if (beyond < grid.firstCorridor) {
      const fault = `has ${grid.nameOf(beyond)} to its ${spoken(direction)}. Put it on a side that faces a corridor or stairs.`;
      throw refusal(fault, '.direction');
    }
    const side = sideKey(door);
    if (sides.has(side)) throw refusal('shares its doorway with another door. Take one out.');
    sides.add(side);
    if (
      opensToward === undefined ? kind === 'ONE_WAY' : opensToward !== direction && opensToward !== OPPOSITE[direction]
    )
      throw refusal(`is one-way, so "opensToward" must be ${direction} or ${OPPOSITE[direction]}.`, '.opensToward');
  });
}

/** The caller has bounded `floorSquares`. */
export function checkFloorMap(floor: FloorState): void {
  const frame = frameOf(floor);
  const [width, height] = [frame.width - 2 * FRAME_RIM, frame.height - 2 * FRAME_RIM];
  if (width * height > LARGEST_FLOOR) {
    throw limitExceeded(
      `The floor spans ${width} by ${height} squares, and may span ${grouped(LARGEST_FLOOR)} in all. Move its parts closer.`,
    );
  }
  spend(floorSquares(floor) * WORK.square);
  checkIds(floor.corridors, 'corridors', 'corridors');
  checkIds(floor.doors, 'doors', 'doors');
  floor.rooms.forEach(checkBox);
  const grid = new CheckGrid(floor, frame);
  const steps = Object.values(grid.steps);
  claimSquares(grid, floor).forEach((cells, index) => {
    if (index + 1 < grid.firstStairs) checkArea(grid, cells, index + 1, steps);
  });
  floor.stairs.forEach((flight, index) => checkFlight(grid, flight, grid.firstStairs + index));
  checkDoors(grid, floor);
}
