/** Loosely typed, since tests spoil it. */
export type Written = Record<string, unknown>;

interface WrittenFloor extends Written {
  rooms: Written[];
  corridors: Written[];
  doors: Written[];
  stairs: Written[];
}

export interface WrittenDungeon extends Written {
  floors: WrittenFloor[];
}

/**
 * A dungeon as a referee would write it, on squares 0 to 12 each way.
 *
 *     ........22222
 *     ..111...22222
 *     EE111ccc22222
 *     ..111...22222
 *     ...c....22222
 *     ..333
 *     ..333
 */
export function cellar(change: (floor: WrittenFloor, dungeon: WrittenDungeon) => unknown = () => null): WrittenDungeon {
  const floor: WrittenFloor = {
    rooms: [
      { x: 2, y: 1, width: 3, height: 3 },
      { x: 8, y: 0, width: 5, height: 5 },
      { x: 2, y: 5, width: 3, height: 2 },
    ],
    corridors: [{ squares: [5, 6, 7].map((x) => [x, 2]) }, { squares: [[3, 4]] }],
    doors: [
      { x: 4, y: 2, direction: 'EAST', kind: 'STUCK' },
      { x: 8, y: 2, direction: 'WEST', kind: 'LOCKED' },
      { x: 3, y: 3, direction: 'SOUTH', kind: 'SECRET' },
    ],
    stairs: [{ kind: 'ENTRANCE', x: 0, y: 2, direction: 'EAST' }],
  };
  const dungeon = { kind: 'DUNGEON', version: 1, ruleset: 'BASIC', name: 'The Cellar', floors: [floor] };
  change(floor, dungeon);
  return dungeon;
}

/** The cellar, with more written into its first room. */
export function cellarWith(room: Written): WrittenDungeon {
  return cellar((floor) => Object.assign(floor.rooms[0]!, room));
}
