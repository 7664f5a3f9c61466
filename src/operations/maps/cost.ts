/** What making, loading and drawing a dungeon costs. A new one is priced by its input, and a sent one by its size. */

import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { pixelCap } from '../../formats/maps/png';
import { floorSquares } from '../../rules/maps/check-floor';
import { gridOf } from '../../rules/maps/load';
import type { DungeonState, FloorState, RoomState } from '../../rules/maps/state';
import { stockingCost } from '../dungeon/stocking-input';
import type { DungeonInput } from './input';

const LAYOUT_COST_PER_ROOM = 60;
const DRAWING_COST_PER_ROOM = 30;
const RASTER_COST_PER_ROOM = 150;
const PIXELS_PER_COST = 220;
/** Of a generated floor: its grid, rock and all, and then its open squares alone. */
const SQUARES_PER_ROOM = 130;
const SQUARES_OF_MARGIN = 400;
const OPEN_SQUARES_PER_ROOM = 35;
/** Doors, features and flights of stairs. */
const SYMBOLS_PER_ROOM = 8;
const COST_PER_MONSTER = 4;
const COST_PER_CHARACTER = 20;

/** How many generated rooms are as much work as this floor. */
function roomsWorth(floor: FloorState): number {
  const { rooms, doors, stairs } = floor;
  const symbols = doors.length + stairs.length + sumBy(rooms, ({ features = [] }) => features.length);
  return Math.ceil(Math.max(rooms.length, floorSquares(floor) / OPEN_SQUARES_PER_ROOM, symbols / SYMBOLS_PER_ROOM));
}

function dwellersCost({ monsters = [], npcParty = [] }: RoomState): number {
  return COST_PER_MONSTER * sumBy(monsters, ({ members }) => members.length) + COST_PER_CHARACTER * npcParty.length;
}

function sentCost(input: DungeonInput, { floors }: DungeonState): number {
  const rooms = floors.flatMap((floor) => floor.rooms);
  const map = LAYOUT_COST_PER_ROOM * sumBy(floors, roomsWorth);
  return map + stockingCost({ ...input, rooms: rooms.length }) + sumBy(rooms, dwellersCost);
}

export function dungeonCost(input: DungeonInput): number {
  if (input.dungeon !== undefined) return sentCost(input, input.dungeon);
  return input.floors * (stockingCost(input) + input.rooms * LAYOUT_COST_PER_ROOM);
}

export function floorCount({ dungeon, floors }: DungeonInput): number {
  return dungeon?.floors.length ?? floors;
}

type MapSize = Pick<DungeonInput, 'dungeon' | 'rooms'>;

function roomsToDraw({ dungeon, rooms }: MapSize): number {
  return dungeon === undefined ? rooms : Math.max(...dungeon.floors.map(roomsWorth));
}

function gridSquares({ dungeon, rooms }: MapSize): number {
  if (dungeon === undefined) return rooms * SQUARES_PER_ROOM;
  const { width, height } = gridOf(dungeon);
  // The title and legend grow with the width, however low the map is.
  return width * Math.max(height, width / 4);
}

/** Of the largest floor. It is never so low that the drawing stays on the event loop. */
export function drawingCost(input: MapSize): number {
  return LIMITS.inlineCost + roomsToDraw(input) * DRAWING_COST_PER_ROOM;
}

/** Of one floor's PNG, when the request makes `images` of them. */
export function rasterCost(input: MapSize & { readonly pixelsPerSquare: number }, images = 1): number {
  const pixels = Math.min(pixelCap(images), (SQUARES_OF_MARGIN + gridSquares(input)) * input.pixelsPerSquare ** 2);
  return drawingCost(input) + roomsToDraw(input) * RASTER_COST_PER_ROOM + Math.ceil(pixels / PIXELS_PER_COST);
}
