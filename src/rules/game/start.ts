/** Beginning a game, and changing its dungeon. */

import { at, limitExceeded, ruleViolation } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { grouped } from '../../core/words';
import { inFight } from '../combat/status';
import { makeDungeon } from '../maps/dungeon';
import { dungeonStateOf } from '../maps/store';
import { onStream, type RulesContext } from '../model/context';
import { header } from '../model/state';
import { carryOn } from './carry-on';
import type { CommandOf } from './command';
import { dwellerCount } from './dwellers';
import { gameStateOf, noteForReferee, openGame, tell, type CommandPlan, type Game } from './game';
import { emptyMemory } from './memory';
import { membersOf, partyFigures } from './party';
import { floorAt } from './places';
import { LARGEST_BAND, MOST_GAME_ROOMS, type GameState } from './state';
import { enterDungeon } from './trips';

/** What a game may grow by: its memory, a battle, and all that is left lying about. */
const GROWTH = 200_000;

export function checkRoomCount(rooms: number): void {
  if (rooms <= MOST_GAME_ROOMS) return;
  throw limitExceeded(
    `A game has at most ${MOST_GAME_ROOMS} rooms in all, so that its state fits in a request, and this dungeon has ${grouped(rooms)}. Use a smaller one.`,
  );
}

/** Refuses now, rather than in the middle of play, a game that could outgrow a request or a battle. */
export function checkGameSize(game: Game): void {
  const { dungeon, spots } = game.state;
  const rooms = dungeon.floors.flatMap((floor) => floor.rooms);
  checkRoomCount(rooms.length);
  if ([...rooms, ...spots].some((place) => dwellerCount(place) > LARGEST_BAND)) {
    throw limitExceeded(
      `In a game, one place holds at most ${LARGEST_BAND} monsters, so that a battle has room for the party. Spread them out.`,
    );
  }
  const bytes = Buffer.byteLength(JSON.stringify(gameStateOf(game)));
  if (bytes + GROWTH <= LIMITS.bodyBytes) return;
  throw limitExceeded(
    `This game's state takes ${grouped(bytes)} bytes, and could outgrow a request of ${grouped(LIMITS.bodyBytes)}. Use fewer rooms or characters, or have large packs loaded from PACKS_DIR.`,
  );
}

function tellHook(game: Game): void {
  const { hook, goal } = game.state.dungeon;
  if (hook !== '') tell(game, 'STORY', hook);
  if (goal !== '') noteForReferee(game, goal);
}

interface GameStart extends Pick<GameState, 'seed' | 'characters' | 'dungeon' | 'packDocuments'> {
  readonly inTown: boolean;
}

/** For characters and a dungeon that have been checked. */
export function beginGame(context: RulesContext, { inTown, ...given }: GameStart): Game {
  const { ruleset, options } = context;
  const { chance } = ruleset.exploration.wandering;
  const game = openGame(onStream(context, 'step-0'), {
    ...header('GAME', ruleset.id, options),
    ...given,
    steps: 0,
    clock: 0,
    leftBehind: [],
    trip: { began: 0, turn: 0, lights: [], alarm: false, wanderingChance: chance, turnsSinceRest: 0, turnsRested: 0 },
    senses: [],
    orders: [],
    xp: 0,
    hauls: [],
    forfeited: 0,
    savings: [],
    memory: emptyMemory(),
    spots: [],
  });
  if (!inTown && !membersOf(game).some(inFight))
    throw ruleViolation('Nobody in the party is on its feet. Send someone who is.', 'characters');
  at('dungeon', () => checkGameSize(game));
  tellHook(game);
  if (!inTown) enterDungeon(game);
  carryOn(game);
  return game;
}

export function planNewDungeon(game: Game, { dungeon, ...wanted }: CommandOf<'NEW_DUNGEON'>): CommandPlan {
  const { state } = game;
  const party = partyFigures(game);
  const {
    rooms = floorAt(game, { floor: 1 }).rooms.length,
    floors = 1,
    dungeonLevel = party.partyLevel,
    setting,
  } = wanted;
  const [lost] = state.leftBehind;
  if (dungeon !== undefined && (wanted.rooms ?? wanted.floors ?? wanted.dungeonLevel ?? setting) !== undefined)
    return 'Send a "dungeon", or say what to generate, but not both.';
  if (lost !== undefined)
    return `${lost.character.name} still lies in ${state.dungeon.name}. Go back, or REPLACE the lost.`;
  if (dungeon === undefined) checkRoomCount(rooms * floors);
  return () => {
    const request = { ...party, characters: undefined, rooms, floors, dungeonLevel, setting, placed: [] };
    state.dungeon = dungeon ?? dungeonStateOf(game, makeDungeon(onStream(game, 'dungeon'), request));
    Object.assign(state, { memory: emptyMemory(), spots: [], forfeited: 0 });
    game.walked.clear();
    checkGameSize(game);
    tell(game, 'STORY', `You hear of ${state.dungeon.name}.`);
    tellHook(game);
  };
}
