import { z } from 'zod';
import { at, ruleViolation } from '../../core/errors';
import { definedFields } from '../../core/fields';
import { LIMITS } from '../../core/limits';
import { checkParty } from '../../rules/characters/check';
import { phaseOf } from '../../rules/game/game';
import { partyStates } from '../../rules/game/party';
import { beginGame, checkRoomCount } from '../../rules/game/start';
import { MOST_GAME_ROOMS } from '../../rules/game/state';
import { GAME_LABELS, step, whyNotNow } from '../../rules/game/step';
import { DUNGEON_LABELS } from '../../rules/maps/dungeon';
import { partyOf } from '../../rules/monsters/dwellers';
import { partyCost } from '../campaign/fields';
import { CharacterType, characterView } from '../characters/character';
import { defineAction, defineQuery, objectType } from '../define';
import { dungeonCost } from '../maps/cost';
import { dungeonShape, dungeonStateFor } from '../maps/input';
import { DungeonStateType } from '../maps/state-type';
import { charactersField } from '../monsters/dwellers';
import { gameCard, gameSummary } from './card';
import { commandFrom, GameCommandType } from './command';
import { EXAMPLE_GAME } from './example';
import { GAME_SHAPE, gameCost, gameField, GameType, gameView, packDocumentsOf, sentGame } from './view';

export const startGame = defineAction({
  name: 'startGame',
  route: '/v1/games/start',
  topic: 'Games',
  description:
    'Start a whole game: exploring, encounters, battles and town. Show `players`, offer `choices`, send one to `playGame`, and keep `state`.',
  input: {
    characters: charactersField.min(1).describe('The party, in marching order.'),
    ...dungeonShape,
    dungeonLevel: dungeonShape.dungeonLevel
      .unwrap()
      .optional()
      .describe('How deep the top floor lies. Left out, the party’s level.'),
    inTown: z.boolean().default(false).describe('Begin in town, and not on the dungeon’s entrance stairs.'),
  },
  example: { characters: EXAMPLE_GAME.characters, rooms: 6, seed: 'crypt' },
  labels: DUNGEON_LABELS,
  result: GameType,
  cost: (input) => dungeonCost({ dungeonLevel: 1, ...input }) + partyCost(input.characters),
  run({ characters, inTown, ...input }, context) {
    at('characters', () => checkParty(context.ruleset, characters));
    if (input.dungeon === undefined) at('rooms', () => checkRoomCount(input.rooms * input.floors));
    const { partyLevel, partySize } = partyOf({ ...input, characters }, 1);
    const level = Math.max(1, partyLevel);
    const fitted = input.dungeon === undefined && { dungeonLevel: level, partyLevel: level, partySize };
    const dungeon = dungeonStateFor(
      { ...input, dungeonLevel: 1, ...fitted, ...definedFields({ dungeonLevel: input.dungeonLevel }) },
      context,
    );
    return gameView(
      beginGame(context, { seed: context.seed, characters, dungeon, inTown, ...packDocumentsOf(context) }),
      context,
    );
  },
  summary: gameSummary,
  card: gameCard,
});

export const playGame = defineAction({
  name: 'playGame',
  route: '/v1/games/play',
  topic: 'Games',
  description:
    'Carry out one command in a game. With no `seed` it goes on with the game’s own, under which each step has its own dice.',
  input: {
    game: gameField,
    command: GameCommandType.describe('The `command` of one of the game’s `choices`, or any other.'),
  },
  example: { game: EXAMPLE_GAME, command: { kind: 'GO', exit: 'east' } },
  labels: GAME_LABELS,
  result: GameType,
  seed: ({ game }) => game.seed,
  cost: ({ game, command }) =>
    gameCost(game) + (command.kind === 'NEW_DUNGEON' ? LIMITS.inlineCost + MOST_GAME_ROOMS * 100 : 0),
  run({ game: state, command }, context) {
    const game = sentGame(context, state);
    at('command', () => {
      const untimely = whyNotNow(phaseOf(game), command.kind);
      if (untimely !== undefined) throw ruleViolation(untimely);
      step(game, commandFrom(game, command));
    });
    return gameView(game, context);
  },
  summary: gameSummary,
  card: gameCard,
});

export const describeGame = defineQuery({
  name: 'describeGame',
  route: '/v1/games/describe',
  method: 'POST',
  topic: 'Games',
  description:
    'Say how a game stands, with no step taken. It also gives the whole sheets, and the dungeon as play has left it.',
  input: { game: gameField },
  example: { game: EXAMPLE_GAME },
  output: objectType(
    'DescribedGame',
    'A game as it stands, with its characters and its dungeon.',
    {
      ...GAME_SHAPE,
      characters: z.array(CharacterType).describe('The party’s whole sheets, which are the referee’s to see.'),
      dungeon: DungeonStateType.describe(
        'To draw, export or edit. Wanderers and what the party has dropped are not in it.',
      ),
    },
    { card: gameCard },
  ),
  cost: ({ game }) => 2 * gameCost(game),
  run(input, context) {
    const game = sentGame(context, input.game);
    const { options } = context;
    const characters = partyStates(game).map((character) => characterView(context, { ...character, options }));
    return { ...gameView(game, context), characters, dungeon: { ...game.state.dungeon, options } };
  },
});
