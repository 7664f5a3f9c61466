/** A game while the rules work on it. */

import { required, TenfootError } from '../../core/errors';
import { battleFrom, battleStateOf, type Battle } from '../battle/battle';
import type { Creature } from '../combat/creature';
import { EVENT_KINDS, type CombatEvent } from '../combat/events';
import { expeditionFrom, expeditionStateOf, type Expedition } from '../exploration/expedition';
import type { ExpeditionEvent } from '../exploration/state';
import type { FloorMap } from '../maps/floor-map';
import type { FloorState } from '../maps/state';
import type { RulesContext } from '../model/context';
import { header } from '../model/state';
import type { GameState, Position } from './state';

export const PHASES = ['TOWN', 'EXPLORING', 'ENCOUNTER', 'BATTLE', 'ENDED'] as const;
export type Phase = (typeof PHASES)[number];

export const GAME_EVENT_KINDS = [
  ...EVENT_KINDS,
  'TRAVEL',
  'DOOR',
  'SEARCH',
  'TRAP',
  'SPECIAL',
  'SENSE',
  'TREASURE',
  'LIGHT',
  'TIME',
  'WANDERERS',
  'ENCOUNTER',
  'CHASE',
  'ROUND',
  'EXPERIENCE',
  'TRADE',
  'PARTY',
  'STORY',
] as const;

export interface GameEvent extends Omit<CombatEvent, 'kind'> {
  readonly kind: (typeof GAME_EVENT_KINDS)[number];
}

export interface Game extends RulesContext {
  /** A copy to change. Its characters, battle and lights are those that it was opened with: see `gameStateOf`. */
  readonly state: GameState;
  /** The party's creatures, lights and rests. It has no creatures during a fight. */
  readonly expedition: Expedition;
  battle: Battle | undefined;
  /** Everyone who has been in a battle during this step. */
  readonly fought: Creature[];
  readonly events: GameEvent[];
  /** Each floor's, once it has been needed. */
  readonly maps: Map<FloorState, FloorMap>;
  readonly walked: Set<number>;
  /** A check has brought wanderers, who come as soon as the party can stop. */
  wanderersDue: boolean;
  /** The party has just come through a shut door without a sound, so its light gave no warning. */
  unannounced: boolean;
  /** The party has put its lights out for the night, and does not miss them. */
  asleep: boolean;
}

/** Why a command cannot be carried out, or else the doing of it. Planning changes nothing and rolls nothing. */
export type CommandPlan = string | (() => void);

/** Why the shared rules refuse that work, if they do. */
export function refusalOf(work: () => unknown): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof TenfootError) return error.message;
    throw error;
  }
}

function copies<T extends object>(list: readonly T[]): T[] {
  return list.map((each) => ({ ...each }));
}

/** Deep enough for all that is changed in place. Anything below that is replaced whole. */
function workingCopy(state: GameState): GameState {
  const { dungeon, memory, trip, encounter, spots } = state;
  const floors = dungeon.floors.map((floor) => ({ ...floor, rooms: copies(floor.rooms), doors: copies(floor.doors) }));
  return {
    ...state,
    trip: { ...trip },
    ...(encounter && { encounter: { ...encounter } }),
    memory: { ...memory, rooms: copies(memory.rooms), doors: copies(memory.doors) },
    spots: copies(spots),
    dungeon: { ...dungeon, floors },
  };
}

/** For a state that has been checked. */
export function openGame({ ruleset, options, dice }: RulesContext, state: GameState): Game {
  const context = { ruleset, options, dice };
  const { characters, trip, battle, memory } = state;
  const upkeep = { ...header('EXPEDITION', ruleset.id, options), ...trip, dungeonLevel: 1, wanderingMonsters: [] };
  return {
    ...context,
    state: workingCopy(state),
    expedition: expeditionFrom(context, { ...upkeep, characters }),
    battle: battle && battleFrom(context, battle),
    fought: [],
    events: [],
    maps: new Map(),
    walked: new Set(memory.walked),
    wanderersDue: false,
    unannounced: false,
    asleep: false,
  };
}

export function gameStateOf({ state, options, expedition, battle, walked }: Game): GameState {
  const { characters, turn, lights, alarm, wanderingChance, turnsSinceRest, turnsRested } =
    expeditionStateOf(expedition);
  const { battle: _battle, ...rest } = state;
  return {
    ...rest,
    options,
    characters,
    trip: { ...state.trip, turn, lights, alarm, wanderingChance, turnsSinceRest, turnsRested },
    memory: { ...state.memory, walked: [...walked] },
    ...(battle && { battle: battleStateOf(battle) }),
  };
}

export function phaseOf({ state, battle }: Game): Phase {
  if (state.ended === true) return 'ENDED';
  if (battle !== undefined) return 'BATTLE';
  if (state.encounter !== undefined) return 'ENCOUNTER';
  return state.position === undefined ? 'TOWN' : 'EXPLORING';
}

/** For a party that is underground. */
export function positionOf({ state }: Game): Position {
  return required(state.position, 'position');
}

const UPKEEP_KINDS: Readonly<Partial<Record<ExpeditionEvent['kind'], GameEvent['kind']>>> = {
  LIGHT_LIT: 'LIGHT',
  LIGHT_OUT: 'LIGHT',
  DARKNESS: 'LIGHT',
};

/** Takes over what the shared rules have had to say. */
export function collectEvents({ expedition, battle, events }: Game): void {
  events.push(...(expedition.fight.events?.splice(0) ?? []), ...(battle?.events?.splice(0) ?? []));
  for (const { kind, text, target } of expedition.events.splice(0)) {
    events.push({ kind: UPKEEP_KINDS[kind] ?? 'TIME', text, target: target ?? undefined });
  }
}

/** Something that the party notices. */
export function tell(game: Game, kind: GameEvent['kind'], text: string, more?: Partial<GameEvent>): void {
  collectEvents(game);
  game.events.push({ kind, text, ...more });
}

/** Keeps the present place in the account, for an event that can be worded only once its outcome is known. */
export function tellLater(game: Game): (event: GameEvent) => void {
  collectEvents(game);
  const place = game.events.length;
  return (event) => void game.events.splice(place, 0, event);
}

export function noteForReferee(game: Game, text: string): void {
  tell(game, 'REFEREE', text, { secret: true });
}
