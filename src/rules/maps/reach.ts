import type { FloorPlan } from './floor-plan';

/** For each floor, the rooms that no walk from an entrance comes to. Secret and locked doors are no bar. */
export function unreachedRooms(floors: readonly FloorPlan[]): number[][] {
  const reached = floors.map(() => new Set<number>());
  const waiting: (readonly [floor: number, room: number])[] = [];
  const enter = (floor: number, room: number): void => {
    if (reached[floor]?.has(room) !== false) return;
    reached[floor].add(room);
    waiting.push([floor, room]);
  };
  floors.forEach(({ stairs }, floor) => {
    for (const { kind, room } of stairs) if (kind === 'ENTRANCE') enter(floor, room);
  });
  for (const [floor, room] of waiting) {
    const plan = floors[floor];
    for (const { leadsTo } of plan?.rooms[room - 1]?.exits ?? []) for (const next of leadsTo) enter(floor, next);
    for (const { kind, x, y } of plan?.stairs.filter((flight) => flight.room === room) ?? []) {
      if (kind === 'ENTRANCE') continue;
      const other = floor + (kind === 'DOWN' ? 1 : -1);
      const end = floors[other]?.stairs.find((flight) => flight.x === x && flight.y === y);
      if (end !== undefined) enter(other, end.room);
    }
  }
  return floors.map(({ rooms }, floor) =>
    rooms.map(({ number }) => number).filter((room) => !reached[floor]?.has(room)),
  );
}
