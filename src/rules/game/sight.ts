/** The players' map of a floor, drawn from their memory alone. */

import { roomSquares } from '../maps/floor-map';
import { sideOf, squareKey, step } from '../maps/grid';
import { cropped, openSquares, type SeenRoom, type Sight } from '../maps/sight';
import type { DoorState } from '../maps/state';
import type { Game } from './game';
import { knowledgeOf, recallDoor } from './memory';
import { areaAt, entranceOf, positionWithKey, roomAt, stairsAt } from './places';
import type { Position } from './state';
import { isVisible, waysOut, type Way } from './ways';

/** Whether a door is open, stuck or locked may have changed since the party was there. */
function asRemembered(game: Game, floor: number, door: DoorState): Sight['doors'][number] {
  const { x, y, direction } = door;
  return {
    x,
    y,
    direction,
    kind: recallDoor(game, floor, door)?.found === true ? 'SECRET' : 'CLOSED',
    opensToward: null,
  };
}

function seenRooms(game: Game, floor: number): SeenRoom[] {
  return game.state.memory.rooms.flatMap((visit, index) => {
    const room = visit.at.floor === floor ? roomAt(game, visit.at) : undefined;
    if (room === undefined) return [];
    const { x, y, width, height, shape = 'RECTANGLE', features = [] } = room;
    const mark = { number: index + 1, trapped: visit.trapFound === true };
    const scenery = features.map(({ direction = 'NORTH', ...feature }) => ({ ...feature, direction }));
    return { x, y, width, height, shape, squares: roomSquares(room), features: scenery, mark };
  });
}

function unique<T>(list: readonly T[]): T[] {
  return [...new Set(list)];
}

/** Nothing for a floor that the party has not set foot on. Before its first trip it knows of the entrance. */
export function partySight(game: Game, floor: number): Sight | undefined {
  const { dungeon, memory, position } = game.state;
  const isKnown = knowledgeOf(game);
  const walked = [...game.walked]
    .map(positionWithKey)
    .filter((each) => each.floor === floor && areaAt(game, each) && !roomAt(game, each));
  const visited = memory.rooms.map((visit) => visit.at).filter((each) => each.floor === floor && roomAt(game, each));
  if (walked.length + visited.length === 0 && floor > 1) return undefined;
  const ways = [...visited, ...walked].flatMap((place) => waysOut(game, place));
  const isNew = ({ to }: Way): boolean => to?.floor === floor && !isKnown(to);
  const onward = ways
    .filter((way) => way.door === undefined && isNew(way))
    .flatMap(({ to, direction }) => (to ? { ...to, direction } : []));
  const inCorridor = (square: Position): boolean => areaAt(game, square)?.kind === 'CORRIDOR';
  const unexplored = onward.filter(inCorridor);
  const passages = [...walked.filter(inCorridor), ...unexplored];
  const rooms = seenRooms(game, floor);
  const entrance = floor === 1 ? entranceOf(game) : undefined;
  const stairs = unique([entrance, ...[...walked, ...onward].map((square) => stairsAt(game, square))]).filter(
    (each) => each !== undefined,
  );
  const drawn = new Set(openSquares({ rooms, passages, stairs }).map(squareKey));
  const hidden = ways.filter((way) => !isVisible(game, way) && drawn.has(squareKey(step(way.from, way.direction))));
  const doors = unique(ways.filter((way) => isVisible(game, way)).flatMap(({ door }) => door ?? []));
  return cropped({
    setting: dungeon.setting,
    origin: { x: 0, y: 0 },
    rooms,
    passages,
    unexplored,
    stairs,
    doors: doors.map((door) => asRemembered(game, floor, door)),
    falseWalls: hidden.map(({ from, direction }) => sideOf(from, direction)),
    party: position?.floor === floor ? position : undefined,
  });
}
