/** The order of the rooms, which gives them their numbers. */
import { landingOf } from '../../rules/maps/floor-map';
import { facing, squareKey, type Point } from '../../rules/maps/grid';
import type { Draft, DraftRoom } from './draft';
import { beside } from './squares';

export interface Order {
  readonly rooms: readonly DraftRoom[];
  /** Those that no entrance leads to. */
  readonly unreached: readonly DraftRoom[];
}

function nextTo(squares: readonly Point[]): Point[] {
  return squares.flatMap(beside);
}

/**
 * As a party would walk them: each branch to its end, what lies behind secret doors after that, and the file's ending
 * last.
 */
export function walkingOrder(draft: Draft, corridors: readonly (readonly Point[])[]): Order {
  const corridorAt = new Map(corridors.flatMap((corridor) => corridor.map((square) => [squareKey(square), corridor])));
  const secret = new Set(
    draft.doors.filter(({ kind }) => kind === 'SECRET').map((door) => corridorAt.get(squareKey(facing(door)))),
  );
  const walked = new Set<readonly Point[]>();
  const reached = new Set<DraftRoom>();
  const starts = draft.stairs
    .filter(({ kind }) => kind === 'ENTRANCE')
    .flatMap((flight) => draft.roomAt(landingOf(flight)) ?? []);

  const enter = (room: DraftRoom): void => {
    if (reached.has(room)) return;
    reached.add(room);
    for (const square of nextTo(room.squares)) {
      const corridor = corridorAt.get(squareKey(square));
      if (corridor === undefined || walked.has(corridor)) continue;
      walked.add(corridor);
      const rooms = new Set(nextTo(corridor).flatMap((each) => draft.roomAt(each) ?? []));
      if (secret.has(corridor)) starts.push(...rooms);
      else rooms.forEach(enter);
    }
  };
  for (const room of starts) enter(room);

  const unreached = draft.rooms.filter((room) => !reached.has(room));
  const all = [...reached, ...unreached];
  const isLast = (room: DraftRoom): boolean => room.isEnding && room !== all[0];
  return { rooms: [...all.filter((room) => !isLast(room)), ...all.filter(isLast)], unreached };
}
