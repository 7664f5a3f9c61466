import type { Door, DoorKind } from './floor-plan';
import { OPPOSITE } from './grid';
import type { DugRoom, Network, Threshold } from './site';
import type { Dig } from './tunnels';

export type HungDoor = Omit<Door, 'id'>;

const ROOMS_PER_HIDDEN_ROOM = 5;
const HIDDEN_ROOMS = 0.6;
const SECRET_PASSAGES = 0.3;
const ONE_WAY_LOOPS = 0.2;

/** The thresholds between the way in and a room, by the corridors that were dug first. */
function wayTo(room: DugRoom): Threshold[] {
  const way: Threshold[] = [];
  for (let entry = room.thresholds[0]; entry !== undefined;) {
    const [start] = entry.network.thresholds;
    if (start === undefined || start === entry) break;
    way.push(entry, start);
    entry = start.room.thresholds[0];
  }
  return way;
}

function isUnbranched(network: Network): boolean {
  return network.thresholds.length === 2;
}

/** The doors that hide rooms with no other way in, and no way on. */
function hidingPlaces({ site, chance }: Dig, mainWay: ReadonlySet<Threshold>): Threshold[] {
  const candidates = site.rooms.flatMap(({ thresholds: [entry, ...others] }) =>
    entry !== undefined && others.length === 0 && !mainWay.has(entry) && isUnbranched(entry.network)
      ? entry.network.thresholds.slice(0, 1)
      : [],
  );
  return candidates.filter(() => chance.happens(HIDDEN_ROOMS)).slice(0, site.rooms.length / ROOMS_PER_HIDDEN_ROOM);
}

/**
 * The corridors that were dug first form a tree that reaches every room. One-way doors go only on the loops added to
 * it, so nobody is ever shut in. The way to each of `goals` has no door worse than a stuck one.
 */
export function hangDoors(dig: Dig, loops: readonly Threshold[], goals: readonly DugRoom[]): Map<Threshold, HungDoor> {
  const { site, style, chance } = dig;
  const mainWay = new Set(goals.flatMap(wayTo));
  const kinds = new Map<Threshold, DoorKind>(hidingPlaces(dig, mainWay).map((threshold) => [threshold, 'SECRET']));

  // The first loop is left plain, so that every floor has one that the party can see and walk both ways.
  for (const start of loops.slice(1)) {
    const { network } = start;
    if (isUnbranched(network) && network.squares.length > 1 && chance.happens(SECRET_PASSAGES)) {
      for (const end of network.thresholds) kinds.set(end, 'SECRET');
    } else if (!style.winding && chance.happens(ONE_WAY_LOOPS)) kinds.set(start, 'ONE_WAY');
  }

  for (const { thresholds, squares, stairs } of site.networks) {
    if (stairs !== null) continue;
    for (const threshold of thresholds) {
      const crowded = squares.length < 3 && thresholds.some((each) => kinds.has(each));
      const kind = kinds.has(threshold) || crowded ? 'NONE' : chance.pick(style.doors);
      if (kind !== 'NONE') kinds.set(threshold, kind === 'LOCKED' && mainWay.has(threshold) ? 'CLOSED' : kind);
    }
  }

  return new Map(
    [...kinds].map(([threshold, kind]) => {
      const { x, y, direction, room } = threshold;
      const opensToward = kind === 'ONE_WAY' ? chance.pick([direction, OPPOSITE[direction]]) : null;
      return [threshold, { x, y, direction, kind, room: room.number, opensToward }];
    }),
  );
}
