import { badInput } from '../../core/errors';
import { fitGrid, renderPng } from '../../formats/maps/png';
import { drawSheet, type Picture } from '../../formats/maps/svg';
import type { Game } from '../../rules/game/game';
import { partySight } from '../../rules/game/sight';
import { floorNumberSchema } from '../../rules/game/state';
import { dungeonFrom } from '../../rules/maps/load';
import type { RulesContext } from '../../rules/model/context';
import { defineDownload, type Parsed } from '../define';
import { ViewType } from '../define/request-types';
import { drawingCost, rasterCost } from '../maps/cost';
import { fileStem, floorOf, pixelsField, refereeSheet, viewSuffix } from '../maps/pictures';
import { EXAMPLE_GAME } from './example';
import { gameCost, gameField, sentGame } from './view';

const PIXELS_PER_SQUARE = 40;

const mapShape = {
  game: gameField,
  floor: floorNumberSchema.optional().describe('Left out, the party’s, or in town the top one.'),
  view: ViewType.default('PLAYER').describe(
    'The players’ map has only what they have seen. The referee’s has the whole floor.',
  ),
};
type MapInput = Parsed<typeof mapShape>;

const GAME_MAP = { topic: 'Games', example: { game: EXAMPLE_GAME } } as const;

function wholeSheet(game: Game, number: number): Picture {
  const { position, dungeon } = game.state;
  const loaded = dungeonFrom(game, dungeon);
  return refereeSheet(loaded, floorOf(loaded, number), position?.floor === number ? position : undefined);
}

function playersSheet(game: Game, number: number): Picture {
  const sight = partySight(game, number);
  if (sight === undefined) throw badInput(`The party has not been to a floor ${number}. Leave "floor" out.`, 'floor');
  return drawSheet({ title: game.state.dungeon.name, subtitle: `Floor ${number}`, sight });
}

function drawGame(input: MapInput, context: RulesContext): { picture: Picture; stem: string } {
  const game = sentGame(context, input.game);
  const { floor = game.state.position?.floor ?? 1, view } = input;
  return {
    picture: (view === 'PLAYER' ? playersSheet : wholeSheet)(game, floor),
    stem: fileStem(game.state.dungeon.name, floor) + viewSuffix(view),
  };
}

export const gameMapSvg = defineDownload({
  ...GAME_MAP,
  name: 'gameMapSvg',
  route: '/v1/games/map.svg',
  description: 'Draw a game’s map as SVG: where the party has been, the doors that it has found, and where it stands.',
  contentType: 'image/svg+xml',
  input: mapShape,
  cost: ({ game }) => gameCost(game) + drawingCost({ dungeon: game.dungeon, rooms: 0 }),
  run(input, context) {
    const { picture, stem } = drawGame(input, context);
    return { filename: `${stem}.svg`, body: picture.svg };
  },
});

export const gameMapPng = defineDownload({
  ...GAME_MAP,
  name: 'gameMapPng',
  route: '/v1/games/map.png',
  description: 'Draw a game’s map as PNG, to post in a chat.',
  contentType: 'image/png',
  input: { ...mapShape, pixelsPerSquare: pixelsField(PIXELS_PER_SQUARE) },
  cost: ({ game, pixelsPerSquare }) =>
    gameCost(game) + rasterCost({ dungeon: game.dungeon, rooms: 0, pixelsPerSquare }),
  run(input, context) {
    const { picture, stem } = drawGame(input, context);
    return { filename: `${stem}.png`, body: renderPng(picture, fitGrid(picture, input.pixelsPerSquare)) };
  },
});
