import type { Chance } from './chance';
import { advance, facing, squareKey, LEFT, RIGHT, sideOf, type Direction, type SquareSide } from './grid';
import { neighborsOf, takesBranches, type DugRoom, type Mouth, type Site, type Space } from './site';
import type { Style } from './styles';

/** What every step of digging a floor works with. */
export interface Dig {
  readonly site: Site;
  readonly style: Style;
  readonly chance: Chance;
}

const CORNERS = 0.45;
const MEANDERS = 0.45;

export function randomMouth({ chance }: Dig, space: Space): Mouth {
  if (space.kind === 'room') return { space, side: chance.pick(space.chamber.doorways) };
  const square = chance.pick(space.squares);
  return { space, side: sideOf(square, chance.pick([LEFT, RIGHT])[square.direction]) };
}

/** The direction of each step. They use two directions only and end on a straight, so a corridor never meets itself. */
function course({ style, chance }: Dig, ahead: Direction, length: number): Direction[] {
  const aside = chance.pick([LEFT, RIGHT])[ahead];
  const corner = length > 3 && chance.happens(CORNERS) ? chance.between(2, length - 2) : length;
  const directions: Direction[] = [];
  for (let index = 0; index < length; index++) {
    const turned = style.winding ? index > 1 && chance.happens(MEANDERS) : index >= corner;
    directions.push(turned ? aside : ahead);
  }
  return directions;
}

/** The squares of a corridor out of a mouth, or null if it would break into something. */
export function tunnel(site: Site, from: Mouth, directions: readonly Direction[]): SquareSide[] | null {
  if (!site.isClearAcross(from.side, from.space)) return null;
  const path: SquareSide[] = [];
  for (const direction of directions) {
    const square = advance(path.at(-1) ?? from.side, direction);
    if (!site.canTunnel(square)) return null;
    path.push(square);
  }
  return path;
}

export function randomTunnel(dig: Dig, from: Mouth, length: number): SquareSide[] | null {
  return tunnel(dig.site, from, course(dig, from.side.direction, length));
}

/** The mouth right ahead of a square, if a corridor from `room` may end there and make a loop worth walking. */
function loopEnd(site: Site, square: SquareSide, neighbors: ReadonlySet<DugRoom>, room: DugRoom): Mouth | null {
  const side = facing(square);
  const space = site.at(side);
  if (space === undefined || !site.isClearAcross(side, space)) return null;
  const suits =
    space.kind === 'room'
      ? !neighbors.has(space) &&
        space.chamber.doorways.some(
          (doorway) => squareKey(doorway) === squareKey(side) && doorway.direction === side.direction,
        )
      : takesBranches(space) && space.thresholds.every((threshold) => threshold.room !== room);
  return suits ? { space, side } : null;
}

interface Trail {
  readonly square: SquareSide;
  readonly before: Trail | null;
  readonly length: number;
}

function squaresOf(trail: Trail | null): SquareSide[] {
  return trail === null ? [] : [...squaresOf(trail.before), trail.square];
}

interface Loop {
  readonly path: readonly SquareSide[];
  readonly ends: readonly [Mouth, Mouth];
}

/** The shortest corridor, of at most `reach` squares, from a room to somewhere that it does not yet lead. */
export function findLoop({ site, style, chance }: Dig, room: DugRoom, reach: number): Loop | null {
  const neighbors = new Set(neighborsOf(room));
  const seen = new Set<number>();
  const queue = chance.shuffled(room.chamber.doorways).map((side) => {
    const trail: Trail = { square: advance(side, side.direction), before: null, length: 1 };
    return { side, trail };
  });
  for (const { side, trail } of queue) {
    const { square, length } = trail;
    if (seen.has(squareKey(square)) || !site.isClearAcross(square)) continue;
    const end = loopEnd(site, square, neighbors, room);
    if (end !== null) return { path: squaresOf(trail), ends: [{ space: room, side }, end] };
    if (length === reach || !site.canTunnel(square)) continue;
    seen.add(squareKey(square));
    const ways = [square.direction, LEFT[square.direction], RIGHT[square.direction]];
    for (const direction of style.winding ? chance.shuffled(ways) : ways) {
      queue.push({ side, trail: { square: advance(square, direction), before: trail, length: length + 1 } });
    }
  }
  return null;
}
