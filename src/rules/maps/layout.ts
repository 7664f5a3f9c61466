import { required } from '../../core/errors';
import { sumBy } from '../../core/math';
import type { Dice } from '../../dice/dice';
import type { Setting } from '../model/edition/maps';
import { shapeChamber, type Chamber } from './chamber';
import { Chance } from './chance';
import { hangDoors } from './doors';
import type { FloorPlan } from './floor-plan';
import { advance, boundsOf, type SquareSide } from './grid';
import { digDeepRoom, digFirstRoom, digRooms, type Strip } from './growth';
import { deepestFirst, Site, takesBranches, type Network, type Threshold } from './site';
import { STYLES, type Style } from './styles';
import { survey, type DugFloor } from './survey';
import { findLoop, randomMouth, randomTunnel, tunnel, type Dig } from './tunnels';

interface FloorRequest {
  readonly dice: Dice;
  /** The fewest squares that each room may have, in the order of their numbers. */
  readonly leastAreas: readonly number[];
}

/** Squares of rock around the outermost walls. */
export const MARGIN = 2;
const FEWEST_ROOMS_FOR_LOOPS = 5;
const ROOMS_PER_LOOP = 3.5;
const ROOMS_PER_DEAD_END = 9;
const LOOP_REACHES = [6, 12];
const LONGEST_LOOP = 40;
/** Width over height, to suit a page turned on its side. */
const PAGE_ASPECT = 1.6;
const ENTRANCE: readonly SquareSide[] = [0, 1].map((x) => ({ x, y: 0, direction: 'EAST' }));

/** The rooms that are dug last, beyond the deepest of the others. The highest number is the deepest. */
export function deepRooms(rooms: number): number[] {
  return rooms < 8 ? [rooms] : [rooms - 1, rooms];
}

/** Returns where each loop starts. Short loops come first, and most rooms with one exit are left so, to be hidden. */
function digLoops(dig: Dig, wanted: number): Threshold[] {
  const starts: Threshold[] = [];
  for (const reach of [...LOOP_REACHES, LONGEST_LOOP]) {
    if (reach === LONGEST_LOOP && starts.length > 0) break;
    for (const room of dig.chance.shuffled(dig.site.rooms)) {
      if (starts.length >= (reach === LONGEST_LOOP ? 1 : wanted)) return starts;
      const loop =
        room.thresholds.length === 2 || starts.length === 0 || dig.chance.happens(0.25)
          ? findLoop(dig, room, reach)
          : null;
      if (loop === null) continue;
      dig.site.addCorridor(loop.path, loop.ends);
      starts.push(required(room.thresholds.at(-1), 'loop'));
    }
  }
  return starts;
}

function digDeadEnds(dig: Dig, wanted: number): void {
  const { site, chance } = dig;
  const spaces = [...site.rooms, ...site.networks.filter(takesBranches)];
  for (let tries = wanted * 40, dug = 0; tries > 0 && dug < wanted; tries--) {
    const from = randomMouth(dig, chance.pick(spaces));
    const path = randomTunnel(dig, from, chance.between(3, 5));
    if (path === null) continue;
    site.addCorridor(path, [from]);
    dug++;
  }
}

/** Stairs that run back along the band are best, since the next floor is dug that way. */
function digStairsDown({ site, chance }: Dig, band: Strip): Network | null {
  const ahead = (side: SquareSide): number => (advance(side, side.direction).x - side.x) * band.heading;
  for (const room of deepestFirst(site)) {
    for (const side of chance.shuffled(room.chamber.doorways).sort((a, b) => ahead(a) - ahead(b))) {
      const from = { space: room, side };
      const flight = tunnel(site, from, [side.direction, side.direction]);
      if (flight !== null) return site.addCorridor(flight, [from], 'DOWN');
    }
  }
  return null;
}

interface FloorInProgress {
  readonly style: Style;
  readonly chance: Chance;
  readonly chambers: readonly Chamber[];
  /** The stairs down from the floor above. */
  readonly above: Network | undefined;
  readonly isLowest: boolean;
  readonly band: Strip;
}

/** Digs again in the rare case that the rooms leave no space for a loop or for the stairs. */
function digFloor(plan: FloorInProgress): DugFloor {
  const { style, chance, chambers, above, isLowest, band } = plan;
  const site = new Site();
  const dig = { site, style, chance };
  digFirstRoom(dig, required(chambers[0], 'room'), above?.squares ?? ENTRANCE, above ? 'UP' : 'ENTRANCE');
  const shallow = Math.max(1, chambers.length - deepRooms(chambers.length).length);
  digRooms(dig, chambers.slice(1, shallow), band);

  const hasLoops = chambers.length >= FEWEST_ROOMS_FOR_LOOPS;
  const loops = hasLoops ? digLoops(dig, Math.round(shallow / ROOMS_PER_LOOP)) : [];
  for (const deep of chambers.slice(shallow)) digDeepRoom(dig, deep);
  const down = isLowest ? undefined : digStairsDown(dig, band);
  if (down === null || (hasLoops && loops.length === 0)) return digFloor(plan);
  if (hasLoops) digDeadEnds(dig, Math.round(chambers.length / ROOMS_PER_DEAD_END));

  const goals = [...site.rooms.slice(shallow), ...(down?.thresholds ?? []).map(({ room }) => room)];
  return { site, doors: hangDoors(dig, loops, goals) };
}

/** Half the height of a page-shaped area that holds these chambers and their corridors. */
function bandReach(chambers: readonly Chamber[], style: Style): number {
  const gap = 1.2 + sumBy(style.corridorLengths, (length) => length) / style.corridorLengths.length / 2;
  return Math.sqrt(sumBy(chambers, ({ width, height }) => (width + gap) * (height + gap)) / PAGE_ASPECT) / 2;
}

/** Lower floors lie under the top one, and fill from whichever of its ends is nearer to their stairs. */
function bandStart(top: Site | undefined, above: Network | undefined): Omit<Strip, 'reach'> {
  if (top === undefined || above === undefined) return { heading: 1, start: 0 };
  const { x, width } = top.bounds();
  const stairs = required(above.squares[0], 'stairs').x;
  return stairs < x + width / 2
    ? { heading: 1, start: Math.min(x, stairs) }
    : { heading: -1, start: Math.max(x + width, stairs) };
}

/** Draws a dungeon's floors, top first. The work grows in step with the number of rooms. */
export function layOut(setting: Setting, requests: readonly FloorRequest[]): FloorPlan[] {
  const style = STYLES[setting];
  const floors: DugFloor[] = [];
  for (const [index, { dice, leastAreas }] of requests.entries()) {
    const chance = new Chance(dice);
    const chambers = leastAreas.map((area) => shapeChamber(area, style, chance));
    const above = floors.at(-1)?.site.networks.find(({ stairs }) => stairs === 'DOWN');
    const isLowest = index === requests.length - 1;
    const band = { reach: bandReach(chambers, style), ...bandStart(floors[0]?.site, above) };
    floors.push(digFloor({ style, chance, chambers, above, isLowest, band }));
  }
  const corners = floors
    .map(({ site }) => site.bounds())
    .flatMap(({ x, y, width, height }) => [
      { x, y },
      { x: x + width - 1, y: y + height - 1 },
    ]);
  const frame = boundsOf(corners, MARGIN);
  return floors.map((floor) => survey(floor, frame, setting));
}
