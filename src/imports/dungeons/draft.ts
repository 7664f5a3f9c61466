/** A floor while it is being read, in the file's own coordinates. */
import { limitExceeded } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { grouped } from '../../core/words';
import { DIRECTIONS, squareKey, step, type Direction, type Point } from '../../rules/maps/grid';
import type { DoorState, StairsState } from '../../rules/maps/state';
import { around, spreadFrom } from './squares';

export interface DraftRoom {
  squares: readonly Point[];
  /** A stretch of corridor that had to become a room. */
  readonly isNarrow: boolean;
  isRound: boolean;
  isEnding: boolean;
  readonly pillars: Point[];
  readonly details: string[];
  readonly notes: string[];
}

/** The nearest room to a square of passage, the way out of it, and how many squares of passage lie between. */
export interface Approach {
  readonly room: DraftRoom;
  readonly direction: Direction;
  readonly distance: number;
}

export class Draft {
  readonly rooms: DraftRoom[] = [];
  readonly doors: Omit<DoorState, 'id'>[] = [];
  /** The main entrance is first. */
  readonly stairs: StairsState[] = [];
  readonly strayNotes: string[] = [];
  /** All floor that is in no room, by `squareKey`. */
  readonly passages = new Map<number, Point>();
  /** The squares of the file's doors, which stay passage so that rooms never touch. */
  readonly doorways = new Set<number>();
  private readonly owners = new Map<number, DraftRoom>();
  private readonly trimmed = new Map<number, DraftRoom>();

  constructor(readonly warnings: string[]) {}

  roomAt(square: Point): DraftRoom | undefined {
    return this.owners.get(squareKey(square));
  }

  /** As the file has it, with the corners of round rooms. */
  rectAt(square: Point): DraftRoom | undefined {
    return this.roomAt(square) ?? this.trimmed.get(squareKey(square));
  }

  isPassage(square: Point): boolean {
    return this.passages.has(squareKey(square));
  }

  isFloor(square: Point): boolean {
    return this.isPassage(square) || this.owners.has(squareKey(square));
  }

  /** The sides of a square that have floor beyond them. */
  waysFrom(square: Point): Direction[] {
    return DIRECTIONS.filter((direction) => this.isFloor(step(square, direction)));
  }

  addRoom(squares: readonly Point[], isNarrow: boolean): DraftRoom {
    if (this.rooms.length === LIMITS.roomsPerFloor) {
      throw limitExceeded(
        `The map has more rooms than the ${grouped(LIMITS.roomsPerFloor)} that a floor holds. Split it.`,
      );
    }
    const room: DraftRoom = { squares, isNarrow, isRound: false, isEnding: false, pillars: [], details: [], notes: [] };
    this.rooms.push(room);
    for (const square of squares) {
      this.owners.set(squareKey(square), room);
      this.passages.delete(squareKey(square));
    }
    return room;
  }

  /** The rest of the room turns to rock. */
  trim(room: DraftRoom, keeps: (square: Point) => boolean): void {
    for (const key of room.squares.filter((square) => !keeps(square)).map(squareKey)) {
      this.owners.delete(key);
      this.trimmed.set(key, room);
    }
    room.squares = room.squares.filter(keeps);
  }

  /**
   * The room that holds a square. Only rooms have doors, stairs and notes, so a square of corridor turns its stretch
   * into a narrow one, unless that would touch another room.
   */
  roomFor(square: Point): DraftRoom | undefined {
    const isFree = (each: Point): boolean =>
      this.isPassage(each) &&
      !this.doorways.has(squareKey(each)) &&
      around(each).every((near) => this.roomAt(near) === undefined);
    return isFree(square) ? this.addRoom(spreadFrom(square, isFree), true) : this.roomAt(square);
  }

  /** By `squareKey`. Passages that lead to no room are missing. */
  approaches(): Map<number, Approach> {
    const found = new Map<number, Approach>();
    const queue: [Point, Approach][] = [];
    const reach = (square: Point, approach: Approach): void => {
      if (!this.isPassage(square) || found.has(squareKey(square))) return;
      found.set(squareKey(square), approach);
      queue.push([square, approach]);
    };
    for (const room of this.rooms) {
      for (const square of room.squares) {
        for (const direction of DIRECTIONS) reach(step(square, direction), { room, direction, distance: 0 });
      }
    }
    for (const [square, approach] of queue) {
      for (const direction of DIRECTIONS)
        reach(step(square, direction), { ...approach, distance: approach.distance + 1 });
    }
    return found;
  }
}
