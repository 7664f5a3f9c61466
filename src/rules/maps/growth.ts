import { required } from '../../core/errors';
import { movedChamber, type Chamber } from './chamber';
import { distance, facing, type Box, type Point, type SquareSide } from './grid';
import { deepestFirst, takesBranches, type DugRoom, type Mouth, type Network, type Space } from './site';
import { randomMouth, randomTunnel, type Dig } from './tunnels';

/** A floor fills a band of the grid from one end, so it stays compact and its numbers rise away from the way in. */
export interface Strip {
  /** How far north and south of y = 0 the band reaches. */
  readonly reach: number;
  /** 1 to fill eastward, -1 westward. */
  readonly heading: 1 | -1;
  readonly start: number;
}

interface ChamberSpot {
  readonly from: Mouth;
  readonly path: readonly SquareSide[];
  readonly doorway: SquareSide;
  readonly offset: Point;
}

const TRIES_PER_SPACE = 8;
const SPACES_TRIED = 8;
const SHORTEST_EDGE = 12;
const RECENT_SPACES = 2;
const STRIKES = 2;
const OVERHANG_WEIGHT = 4;
/** Keeps consecutive numbers near each other on the map. */
const STRAY_WEIGHT = 0.3;

function middleOf({ x, y, width, height }: Box, offset: Point = { x: 0, y: 0 }): Point {
  return { x: x + offset.x + width / 2, y: y + offset.y + height / 2 };
}

/** Where a chamber lies if one of its doorways is put at the end of a corridor. */
function meeting({ chance }: Dig, chamber: Chamber, last: SquareSide): Pick<ChamberSpot, 'doorway' | 'offset'> {
  const entry = facing(last);
  const doorway = chance.pick(chamber.doorways.filter(({ direction }) => direction === entry.direction));
  return { doorway: entry, offset: { x: entry.x - doorway.x, y: entry.y - doorway.y } };
}

function placements(dig: Dig, chamber: Chamber, space: Space, length: number): ChamberSpot[] {
  const found: ChamberSpot[] = [];
  for (let tries = 0; tries < TRIES_PER_SPACE; tries++) {
    const from = randomMouth(dig, space);
    const path = randomTunnel(dig, from, length + dig.chance.between(0, 1));
    if (path === null) continue;
    const { doorway, offset } = meeting(dig, chamber, required(path.at(-1), 'corridor'));
    if (dig.site.fits(chamber, offset)) found.push({ from, path, doorway, offset });
  }
  return found;
}

function build({ site }: Dig, chamber: Chamber, { from, path, doorway, offset }: ChamberSpot): [DugRoom, Network] {
  const room = site.addRoom(movedChamber(chamber, offset));
  return [room, site.addCorridor(path, [from, { space: room, side: doorway }])];
}

/** For a chamber that fits nowhere nearby. Ever longer corridors are sure to reach open rock. */
function placeAnywhere(dig: Dig, chamber: Chamber): ChamberSpot {
  const spaces = [...dig.site.rooms, ...dig.site.networks.filter(({ stairs }) => stairs === null)];
  for (let attempt = 0; ; attempt++) {
    const [placement] = placements(dig, chamber, dig.chance.pick(spaces), dig.chance.between(2, 4 + (attempt >> 2)));
    if (placement !== undefined) return placement;
  }
}

function overhang(band: Strip, chamber: Chamber, offset: Point): number {
  const { x, y } = middleOf(chamber, offset);
  const behind = chamber.width / 2 - (x - band.start) * band.heading;
  return Math.max(0, Math.abs(y) + chamber.height / 2 - band.reach) + Math.max(0, behind);
}

function cheapest(options: readonly ChamberSpot[], cost: (placement: ChamberSpot) => number): ChamberSpot | undefined {
  const costs = options.map(cost);
  return options[costs.indexOf(Math.min(...costs))];
}

/** The first room, at the foot of the stairs that the floor is entered by. */
export function digFirstRoom(dig: Dig, chamber: Chamber, flight: readonly SquareSide[], kind: 'ENTRANCE' | 'UP'): void {
  const { doorway, offset } = meeting(dig, chamber, required(flight.at(-1), 'stairs'));
  const room = dig.site.addRoom(movedChamber(chamber, offset));
  dig.site.addCorridor(flight, [{ space: room, side: doorway }], kind);
}

/** The spaces that may still have open rock beside them, each with how often it has had none to offer. */
type Frontier = Map<Space, number>;

function progress(space: Space, band: Strip): number {
  return band.heading * (space.kind === 'room' ? middleOf(space.chamber) : required(space.squares[0], 'corridor')).x;
}

/** Places for a chamber: beside the rearmost spaces and the newest, or further forward if those are all full. */
function search(dig: Dig, chamber: Chamber, band: Strip, edge: Frontier): ChamberSpot[] {
  const length = dig.chance.pick(dig.style.corridorLengths);
  const spaces = [...edge.keys()];
  const rearFirst = spaces.toSorted((a, b) => progress(a, band) - progress(b, band));
  const options: ChamberSpot[] = [];
  let inBand = false;
  for (const [index, space] of [...new Set([...spaces.slice(-RECENT_SPACES), ...rearFirst])].entries()) {
    if (inBand && index >= SPACES_TRIED) break;
    const found = space.kind === 'room' || takesBranches(space) ? placements(dig, chamber, space, length) : [];
    options.push(...found);
    const strikes = edge.get(space) ?? 0;
    if (found.some(({ offset }) => overhang(band, chamber, offset) <= 1)) inBand = true;
    else if (strikes < STRIKES) edge.set(space, strikes + 1);
    else if (edge.size > SHORTEST_EDGE && rearFirst.indexOf(space) < SPACES_TRIED) edge.delete(space);
  }
  if (inBand) return options;
  const foremost = dig.site.rooms.toSorted((a, b) => progress(b, band) - progress(a, band)).slice(0, SPACES_TRIED);
  return [...options, ...foremost.flatMap((room) => placements(dig, chamber, room, length))];
}

/** Joins each chamber to one that is already dug, so that the floor is a tree. Only its growing edge is searched. */
export function digRooms(dig: Dig, chambers: readonly Chamber[], band: Strip): void {
  const edge: Frontier = new Map(dig.site.rooms.map((room) => [room, 0]));
  for (const chamber of chambers) {
    const previous = middleOf(required(dig.site.rooms.at(-1), 'first room').chamber);
    const best = cheapest(search(dig, chamber, band, edge), ({ offset }) => {
      const middle = middleOf(chamber, offset);
      const misfit = OVERHANG_WEIGHT * overhang(band, chamber, offset) + STRAY_WEIGHT * distance(middle, previous);
      return middle.x * band.heading + misfit;
    });
    const [room, network] = build(dig, chamber, best ?? placeAnywhere(dig, chamber));
    if (network.squares.length > 2) edge.set(network, 0);
    edge.set(room, 0);
  }
}

/** Joins a chamber to the deepest room that has space beside it. */
export function digDeepRoom(dig: Dig, chamber: Chamber): void {
  const center = middleOf(dig.site.bounds());
  for (const room of deepestFirst(dig.site)) {
    const options = dig.style.corridorLengths.flatMap((length) => placements(dig, chamber, room, length));
    const best = cheapest(options, ({ offset }) => distance(middleOf(chamber, offset), center));
    if (best === undefined) continue;
    build(dig, chamber, best);
    return;
  }
  build(dig, chamber, placeAnywhere(dig, chamber));
}
