import { z } from 'zod';
import { FEWEST_SCENE_PIXELS, foundryScene } from '../../formats/foundry/scene';
import { fitGrid, renderPng } from '../../formats/maps/png';
import { drawBare } from '../../formats/maps/svg';
import { TABLETOP_PIXELS_PER_SQUARE, universalVtt } from '../../formats/uvtt';
import { DUNGEON_LABELS, type MappedFloor } from '../../rules/maps/dungeon';
import { tabletopSight, type Sight } from '../../rules/maps/sight';
import { defineDownload } from '../define';
import { drawingCost, dungeonCost, rasterCost } from './cost';
import { dungeonFor, dungeonShape, linkerFor } from './input';
import {
  fileStem,
  floorField,
  floorOf,
  pixelsField,
  revealedRoomsField,
  revealedSight,
  sheetFor,
  viewSuffix,
} from './pictures';

const PRINT_PIXELS_PER_SQUARE = 40;

export const DUNGEON_FILE = {
  topic: 'Dungeons',
  labels: DUNGEON_LABELS,
  example: { rooms: 6, seed: 'crypt' },
} as const;
const mapShape = { ...dungeonShape, floor: floorField, revealedRooms: revealedRoomsField };

function sightOnTheTable(floor: MappedFloor, revealedRooms?: readonly number[]): Sight {
  return revealedRooms === undefined ? tabletopSight(floor.plan) : revealedSight(floor, revealedRooms);
}

export const dungeonMapSvg = defineDownload({
  ...DUNGEON_FILE,
  name: 'dungeonMapSvg',
  route: '/v1/dungeons/map.svg',
  description:
    'Draw one floor of a dungeon as SVG. Send it as `dungeon`, or send the input and seed that `generateDungeon` made it from.',
  contentType: 'image/svg+xml',
  input: mapShape,
  cost: (input) => dungeonCost(input) + drawingCost(input),
  run(input, context) {
    const dungeon = dungeonFor(input, context);
    const { svg } = sheetFor(dungeon, floorOf(dungeon, input.floor), context.view, input.revealedRooms);
    return {
      filename: `${fileStem(dungeon.name, input.floor)}${viewSuffix(context.view, input.revealedRooms)}.svg`,
      body: svg,
    };
  },
});

export const dungeonMapPng = defineDownload({
  ...DUNGEON_FILE,
  name: 'dungeonMapPng',
  route: '/v1/dungeons/map.png',
  description: 'Draw one floor of a dungeon as PNG.',
  contentType: 'image/png',
  input: {
    ...mapShape,
    pixelsPerSquare: pixelsField(PRINT_PIXELS_PER_SQUARE),
    tabletop: z
      .boolean()
      .default(false)
      .describe(
        'The background for a tabletop: the whole floor, edge to edge, with no numbers and with secret doors as wall.',
      ),
  },
  cost: (input) => dungeonCost(input) + rasterCost(input),
  run(input, context) {
    const dungeon = dungeonFor(input, context);
    const floor = floorOf(dungeon, input.floor);
    const picture = input.tabletop
      ? drawBare(sightOnTheTable(floor, input.revealedRooms))
      : sheetFor(dungeon, floor, context.view, input.revealedRooms);
    const suffix = input.tabletop ? '-tabletop' : viewSuffix(context.view, input.revealedRooms);
    return {
      filename: `${fileStem(dungeon.name, input.floor)}${suffix}.png`,
      body: renderPng(picture, fitGrid(picture, input.pixelsPerSquare)),
    };
  },
});

export const dungeonMapUvtt = defineDownload({
  ...DUNGEON_FILE,
  name: 'dungeonMapUvtt',
  route: '/v1/dungeons/map.uvtt',
  description:
    'Export one floor of a dungeon as a Universal VTT file. It has the picture, walls and doors, and secret doors are plain wall.',
  contentType: 'application/json',
  input: { ...mapShape, pixelsPerSquare: pixelsField(TABLETOP_PIXELS_PER_SQUARE) },
  cost: (input) => dungeonCost(input) + rasterCost(input),
  run(input, context) {
    const dungeon = dungeonFor(input, context);
    const sight = sightOnTheTable(floorOf(dungeon, input.floor), input.revealedRooms);
    const grid = fitGrid(sight, input.pixelsPerSquare);
    const body = JSON.stringify(universalVtt(sight, renderPng(drawBare(sight), grid), grid));
    return { filename: `${fileStem(dungeon.name, input.floor)}.uvtt`, body };
  },
});

export const dungeonScene = defineDownload({
  ...DUNGEON_FILE,
  name: 'dungeonScene',
  route: '/v1/dungeons/scene.json',
  description:
    'Export one floor of a dungeon as a Foundry scene. It has walls, room numbers, and secret and locked doors.',
  contentType: 'application/json',
  input: {
    ...dungeonShape,
    floor: floorField,
    pixelsPerSquare: pixelsField(TABLETOP_PIXELS_PER_SQUARE, FEWEST_SCENE_PIXELS),
  },
  cost: (input) => dungeonCost(input) + drawingCost(input),
  run(input, context) {
    const dungeon = dungeonFor(input, context);
    const { number, plan } = floorOf(dungeon, input.floor);
    const pixelsPerSquare = fitGrid(plan, input.pixelsPerSquare, FEWEST_SCENE_PIXELS);
    const link = linkerFor(input, context)?.('map.png', { floor: number, tabletop: true, pixelsPerSquare });
    const background = link?.startsWith('http') ? link : null;
    const scene = foundryScene(plan, { name: `${dungeon.name}, floor ${number}`, pixelsPerSquare, background });
    return { filename: `${fileStem(dungeon.name, number)}-scene.json`, body: JSON.stringify(scene) };
  },
});
