import { z } from 'zod';
import { at, badInput, ruleViolation } from '../../core/errors';
import { definedFields } from '../../core/fields';
import { LIMITS } from '../../core/limits';
import { checkParty } from '../../rules/characters/check';
import { authorityOf } from '../../rules/game/authority';
import { phaseOf, type Game } from '../../rules/game/game';
import { partyStates } from '../../rules/game/party';
import { beginGame, checkRoomCount } from '../../rules/game/start';
import { MOST_GAME_ROOMS } from '../../rules/game/state';
import { GAME_LABELS, step, whyNotNow } from '../../rules/game/step';
import { DUNGEON_LABELS } from '../../rules/maps/dungeon';
import { partyOf } from '../../rules/monsters/dwellers';
import { partyCost } from '../campaign/fields';
import { CharacterType, characterView } from '../characters/character';
import { nameField } from '../common/basics';
import { defineAction, defineQuery, objectType } from '../define';
import { dungeonCost } from '../maps/cost';
import { dungeonShape, dungeonStateFor } from '../maps/input';
import { DungeonStateType } from '../maps/state-type';
import { charactersField } from '../monsters/dwellers';
import { gameCard, gameSummary } from './card';
import { chosenCommand, keyPrefix } from './choices';
import { commandFrom, GameCommandType, type CommandInput } from './command';
import { EXAMPLE_GAME } from './example';
import { GAME_SHAPE, gameCost, gameField, GameType, gameView, packDocumentsOf, sentGame } from './view';

const actingAsField = z.array(nameField('The key or name of a character.')).max(LIMITS.combatants).optional();

function refuseIf(reason: string | undefined): void {
  if (reason !== undefined) throw ruleViolation(reason);
}

function carryOut(game: Game, input: CommandInput, actingAs: readonly string[] | undefined): void {
  refuseIf(whyNotNow(phaseOf(game), input.kind));
  const command = commandFrom(game, input);
  refuseIf(actingAs && authorityOf(game, actingAs)(command));
  step(game, command);
}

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
    command: GameCommandType.optional().describe('The `command` of one of the game’s `choices`, or any other.'),
    choice: nameField('The `key` of one of the game’s `choices`, in place of `command`.').optional(),
    actingAs: actingAsField.describe(
      'The keys of one player’s characters. A command for anyone else, or one that is the referee’s, is then refused.',
    ),
  },
  example: { game: EXAMPLE_GAME, command: { kind: 'GO', exit: 'east' } },
  labels: GAME_LABELS,
  result: GameType,
  seed: ({ game }) => game.seed,
  cost({ game, command, choice }) {
    const digs = command?.kind === 'NEW_DUNGEON' || choice?.startsWith(keyPrefix('NEW_DUNGEON')) === true;
    return gameCost(game) * (choice === undefined ? 1 : 2) + (digs ? LIMITS.inlineCost + MOST_GAME_ROOMS * 100 : 0);
  },
  run({ game: state, command, choice, actingAs }, context) {
    if (command !== undefined && choice !== undefined)
      throw badInput('Give "command" or "choice", but not both.', 'choice');
    const game = sentGame(context, state);
    if (command !== undefined) at('command', () => carryOut(game, command, actingAs));
    else if (choice !== undefined) at('choice', () => carryOut(game, chosenCommand(game, choice), actingAs));
    else throw badInput('Give a "command", or the key of a "choice".', 'command');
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
  input: {
    game: gameField,
    actingAs: actingAsField.describe(
      'The keys of one player’s characters. `choices` are then those that are theirs to make.',
    ),
  },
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
    const whyNot = input.actingAs && authorityOf(game, input.actingAs);
    return { ...gameView(game, context, whyNot), characters, dungeon: { ...game.state.dungeon, options } };
  },
});
