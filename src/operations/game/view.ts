import { z } from 'zod';
import { at } from '../../core/errors';
import { sumBy } from '../../core/math';
import { memoized } from '../../core/memo';
import type { Pack } from '../../packs/read';
import type { Creature } from '../../rules/combat/creature';
import { armorClassOf } from '../../rules/combat/figures';
import type { AuthorityTest } from '../../rules/game/authority';
import { dwellerCreatures } from '../../rules/game/dwellers';
import { bandOf } from '../../rules/game/encounter';
import { gameStateOf, phaseOf, PHASES, type Game } from '../../rules/game/game';
import { observe } from '../../rules/game/observe';
import { areaAt } from '../../rules/game/places';
import { gameStateSchema, type GameState, type WrittenGame } from '../../rules/game/state';
import { resumeGame } from '../../rules/game/step';
import { ascending, ROUNDS_PER_TURN } from '../../rules/model/basics';
import type { RulesContext } from '../../rules/model/context';
import { battleCost } from '../battle/fight';
import { HitPointsType } from '../common/basics';
import { EventType, eventView } from '../common/event';
import { enumType, objectType, stateType, type Context, type Frozen, type Parsed } from '../define';
import { choicesView, GameChoiceType } from './choices';
import { GameEventKindType, PlayersType, playersView } from './players';

export const GameStateType: z.ZodType<GameState, WrittenGame> = stateType(
  'GameState',
  'A game between two commands. It holds every secret, so keep it from the players. Store it, and send it back as it is.',
  gameStateSchema,
);

const GameEventType = objectType('GameEvent', 'One thing that happened in a game.', {
  ...EventType.shape,
  kind: GameEventKindType.describe('What sort of thing.'),
  amount: z
    .int()
    .nullable()
    .describe(
      'Hit points, feet, XP or a roll. For TRADE, PARTY and WANDERERS, the copper that comes into the game by it.',
    ),
});

const FacedType = objectType('FacedCreature', 'One of those whom the party faces, as the referee knows it.', {
  key: z.string().describe('Adjustments and orders take it as `combatant`.'),
  name: z.string().describe('Its name.'),
  hitPoints: HitPointsType.describe('Its hit points.'),
  armorClass: z.int().nullable().describe('Descending. Null when it is always hit.'),
  ascendingArmorClass: z.int().nullable().describe('19 minus `armorClass`.'),
});

export const GAME_SHAPE = {
  phase: enumType('GamePhase', 'What a game is in the middle of.', PHASES).describe(
    'What the game is in the middle of.',
  ),
  turn: z.int().describe('Ten-minute turns since the game began.'),
  floor: z.int().nullable().describe('The party’s floor; null in town.'),
  room: z.int().nullable().describe('The referee’s number for its room; null outside one.'),
  faced: z.array(FacedType).describe('Those whom the party faces in an encounter or a battle. It is the referee’s.'),
  events: z.array(GameEventType).describe('All that happened in this step, the secret too.'),
  notes: z.array(z.string()).describe('What this step leaves to the referee.'),
  choices: z
    .array(GameChoiceType)
    .describe('The sensible commands, the prudent one first. There is one until the game has ended.'),
  players: PlayersType.describe('What to show the players.'),
  state: GameStateType.describe('Send this back as `game`.'),
};
export type GameView = Parsed<typeof GAME_SHAPE>;

export const GameType = objectType('Game', 'A game as it now stands.', GAME_SHAPE);

export const gameField = GameStateType.describe('The game.');

export function sentGame(context: RulesContext, state: GameState): Game {
  return at('game', () => resumeGame(context, state));
}

/** Reading a game, working out its choices, and writing it out. */
export function gameCost({ characters, battle, dungeon, spots }: GameState): number {
  const rooms = sumBy(dungeon.floors, (floor) => floor.rooms.length) + spots.length;
  return 30 + 3 * rooms + 15 * characters.length + (battle === undefined ? 0 : battleCost(battle.combatants.length, 1));
}

/** The operator's packs go by id, so that their newest content applies. */
export function packDocumentsOf({ packs, registry }: Context): Pick<GameState, 'packDocuments'> {
  const sent = packs.filter((pack) => registry.loaded.get(pack.id) !== pack);
  return sent.length === 0 ? {} : { packDocuments: sent.map(jsonOfPack) };
}

const jsonOfPack = memoized(({ document }: Pack) => JSON.stringify(document));

function facedBy(game: Game): readonly Creature[] {
  if (game.battle !== undefined) return game.battle.creatures.filter(({ home }) => home !== 0);
  return game.state.encounter === undefined ? [] : dwellerCreatures(game, bandOf(game));
}

function facedView(creature: Creature): GameView['faced'][number] {
  const { key, name, hitPoints: current, maxHitPoints: max } = creature;
  const armorClass = armorClassOf(creature);
  return {
    key,
    name,
    hitPoints: { current, max },
    armorClass,
    ascendingArmorClass: ascending(armorClass),
  };
}

export function gameView(game: Game, context: Context, whyNot?: AuthorityTest): Frozen<GameView> {
  const { position, clock } = game.state;
  const area = position && areaAt(game, position);
  const { packDocuments: _old, ...state } = gameStateOf(game);
  const seen = observe(game);
  const notes = game.events.filter(({ kind, secret }) => kind === 'REFEREE' && secret === true);
  return {
    phase: phaseOf(game),
    turn: Math.floor(clock / ROUNDS_PER_TURN),
    floor: position?.floor ?? null,
    room: area?.kind === 'ROOM' ? area.index + 1 : null,
    faced: facedBy(game).map(facedView),
    events: game.events.map(eventView),
    notes: [...new Set(notes.map(({ text }) => text))],
    choices: choicesView(game, seen, whyNot),
    players: playersView(seen),
    state: { ...state, ...packDocumentsOf(context) },
  };
}
