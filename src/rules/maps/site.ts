import { times } from '../../core/math';
import type { Chamber } from './chamber';
import type { StairKind } from './floor-plan';
import { advance, boundsOf, keyAcross, squareKey, type Box, type Point, type SquareSide } from './grid';

/** A doorway that is in use. */
export interface Threshold extends SquareSide {
  readonly room: DugRoom;
  readonly network: Network;
}

export interface DugRoom {
  readonly kind: 'room';
  readonly number: number;
  readonly chamber: Chamber;
  /** The first is the one that the room was dug from. */
  readonly thresholds: Threshold[];
}

/** Corridors that join one another with no room between. Each square faces the way it was dug. */
export interface Network {
  readonly kind: 'network';
  readonly squares: SquareSide[];
  /** The first is the one that the network was dug from. */
  readonly thresholds: Threshold[];
  readonly stairs: StairKind | null;
}

export type Space = DugRoom | Network;

/** A side of an open square that a new corridor starts from or ends at. */
export interface Mouth {
  readonly space: Space;
  readonly side: SquareSide;
}

/** A network takes no more branches once it is this long, which keeps each room's list of neighbors short. */
const LONGEST_BRANCHING_NETWORK = 18;

export function takesBranches(network: Network): boolean {
  return network.stairs === null && network.squares.length < LONGEST_BRANCHING_NETWORK;
}

function boxKeys({ x, y, width, height }: Box): number[] {
  return times(width * height, (index) => squareKey({ x: x + (index % width), y: y + Math.floor(index / width) }));
}

/** One floor while it is being dug. A square of rock is left between any two spaces, except where they join. */
export class Site {
  readonly rooms: DugRoom[] = [];
  readonly networks: Network[] = [];
  private readonly spaces = new Map<number, Space>();
  /** Open squares and their eight neighbors. */
  private readonly crowded = new Set<number>();
  /** The rooms' bounding boxes, which never overlap. */
  private readonly claimed = new Set<number>();

  at(square: Point): Space | undefined {
    return this.spaces.get(squareKey(square));
  }

  fits(chamber: Chamber, offset: Point): boolean {
    const shift = squareKey(offset);
    const isClear = (square: Point): boolean => !this.crowded.has(squareKey(square) + shift);
    // The doorways lie all around the rim, so they find most collisions early.
    return (
      chamber.doorways.every(isClear) &&
      chamber.squares.every(isClear) &&
      !boxKeys(chamber).some((key) => this.claimed.has(key + shift))
    );
  }

  /** Whether a square and those to its left and right are rock, or else part of `allowed`. */
  isClearAcross(square: SquareSide, allowed?: Space): boolean {
    const key = squareKey(square);
    const across = keyAcross(square.direction);
    return this.isClear(key, allowed) && this.isClear(key - across, allowed) && this.isClear(key + across, allowed);
  }

  /** Whether a corridor can run through a square without breaking into anything beside or ahead of it. */
  canTunnel(square: SquareSide): boolean {
    return this.isClearAcross(square) && this.isClearAcross(advance(square, square.direction));
  }

  bounds(): Box {
    const rims = this.rooms.flatMap(({ chamber }) => chamber.doorways);
    return boundsOf([...rims, ...this.networks.flatMap(({ squares }) => squares)]);
  }

  addRoom(chamber: Chamber): DugRoom {
    const room: DugRoom = { kind: 'room', number: this.rooms.length + 1, chamber, thresholds: [] };
    this.rooms.push(room);
    this.open(chamber.squares, room);
    for (const key of boxKeys(chamber)) this.claimed.add(key);
    return room;
  }

  /** Digs a corridor between its ends, of which at most one is on another corridor. */
  addCorridor(path: readonly SquareSide[], ends: readonly Mouth[], stairs: StairKind | null = null): Network {
    const joined = ends.map(({ space }) => space).find((space) => space.kind === 'network');
    const network: Network = joined ?? { kind: 'network', squares: [], thresholds: [], stairs };
    if (joined === undefined) this.networks.push(network);
    network.squares.push(...path);
    this.open(path, network);
    for (const { space, side } of ends) {
      if (space.kind === 'network') continue;
      const threshold = { ...side, room: space, network };
      space.thresholds.push(threshold);
      network.thresholds.push(threshold);
    }
    return network;
  }

  private isClear(key: number, allowed?: Space): boolean {
    return (this.spaces.get(key) ?? allowed) === allowed;
  }

  private open(squares: readonly Point[], space: Space): void {
    for (const square of squares) {
      this.spaces.set(squareKey(square), space);
      for (let y = square.y - 1; y <= square.y + 1; y++) {
        for (let x = square.x - 1; x <= square.x + 1; x++) this.crowded.add(squareKey({ x, y }));
      }
    }
  }
}

export function neighborsOf(room: DugRoom): DugRoom[] {
  return room.thresholds.flatMap(({ network }) => network.thresholds.map((threshold) => threshold.room));
}

/** The rooms in order of how many rooms lie between them and the first, the deepest first. */
export function deepestFirst(site: Site): DugRoom[] {
  const reached = new Set(site.rooms.slice(0, 1));
  for (const room of reached) for (const neighbor of neighborsOf(room)) reached.add(neighbor);
  return [...reached].reverse();
}
