/** The squares of a floor that is being checked. A game checks its dungeon at every step, so this is a flat array. */

import { badInput } from '../../core/errors';
import { capitalized } from '../../core/words';
import { flightOf } from './floor-map';
import { boundsOf, type Box, type Direction, type Point } from './grid';
import type { FloorState } from './state';

export const ROCK = 0;
/** Squares of rock around a frame, so that every look at a neighbor or a landing stays inside it. */
export const FRAME_RIM = 2;

export function printSquare({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

/** The box around all that is on a floor, with its rim. */
export function frameOf({ rooms, corridors, stairs }: FloorState): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  const reach = (x: number, y: number): void => {
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < top) top = y;
    if (y > bottom) bottom = y;
  };
  for (const { x, y, width, height } of rooms) {
    reach(x, y);
    reach(x + width - 1, y + height - 1);
  }
  for (const { squares } of corridors) for (const square of squares) reach(square[0] ?? 0, square[1] ?? 0);
  for (const { x, y } of stairs.flatMap(flightOf)) reach(x, y);
  return boundsOf(
    [
      { x: left, y: top },
      { x: right, y: bottom },
    ],
    FRAME_RIM,
  );
}

/** A cell is a square's place in the array. An owner is a number from 1: the rooms, then the corridors, then the stairs. */
export class CheckGrid {
  readonly owners: Uint16Array;
  /** What a step in each direction adds to a cell. */
  readonly steps: Readonly<Record<Direction, number>>;
  readonly firstCorridor: number;
  readonly firstStairs: number;

  constructor(
    private readonly floor: FloorState,
    private readonly frame: Box,
  ) {
    this.owners = new Uint16Array(frame.width * frame.height);
    this.steps = { NORTH: -frame.width, EAST: 1, SOUTH: frame.width, WEST: -1 };
    this.firstCorridor = floor.rooms.length + 1;
    this.firstStairs = this.firstCorridor + floor.corridors.length;
  }

  cellOf(x: number, y: number): number {
    return (y - this.frame.y) * this.frame.width + x - this.frame.x;
  }

  ownerAt({ x, y }: Point): number {
    const isInside = x >= this.frame.x && x < this.frame.x + this.frame.width;
    return isInside ? (this.owners[this.cellOf(x, y)] ?? ROCK) : ROCK;
  }

  isRoom(owner: number): boolean {
    return owner !== ROCK && owner < this.firstCorridor;
  }

  claim(cell: number, owner: number): void {
    const other = this.owners[cell] ?? ROCK;
    if (other === owner) throw this.refusal(owner, `has the square ${this.print(cell)} twice. List it once.`);
    if (other !== ROCK)
      throw this.refusal(owner, `overlaps ${this.nameOf(other)} at ${this.print(cell)}. Move one of them.`);
    this.owners[cell] = owner;
  }

  print(cell: number): string {
    const { x, y, width } = this.frame;
    return printSquare({ x: x + (cell % width), y: y + Math.floor(cell / width) });
  }

  nameOf(owner: number): string {
    if (owner === ROCK) return 'rock';
    if (owner < this.firstCorridor) return `room ${owner}`;
    const flight = this.floor.stairs[owner - this.firstStairs];
    if (flight !== undefined) return `the flight of stairs at ${printSquare(flight)}`;
    return `the corridor "${this.floor.corridors[owner - this.firstCorridor]?.id}"`;
  }

  /** `fault` goes on from the owner's name. */
  refusal(owner: number, fault: string): Error {
    const path =
      owner < this.firstCorridor
        ? `rooms.${owner - 1}`
        : owner < this.firstStairs
          ? `corridors.${owner - this.firstCorridor}`
          : `stairs.${owner - this.firstStairs}`;
    return badInput(`${capitalized(this.nameOf(owner))} ${fault}`, path);
  }
}
