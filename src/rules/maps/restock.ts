/** Stocks by the book whatever a dungeon's author left bare. */

import { limitExceeded, required } from '../../core/errors';
import { rollDetails } from '../dungeon/details';
import { placeMonsters, type Placement } from '../dungeon/placement';
import { stockRoom, type DungeonLevel, type PlacedMonster } from '../dungeon/room';
import { rollWanderingList, type MonsterFilter } from '../dungeon/wandering';
import { inSecret, onStream, type RulesContext } from '../model/context';
import { header } from '../model/state';
import type { Party } from '../monsters/dwellers';
import { belongsIn, goalOf, rollPremise, rollSpecialMonsters } from './adventure';
import { deepRooms } from './layout';
import { contentsIn } from './load';
import type { DungeonState, FloorState, RoomState } from './state';
import { contentsOf, entryOf } from './store';
import { MOST_GROUPS } from './written';

interface RestockRequest extends Party {
  /** For the lowest floor, the chief first. */
  readonly placements: readonly Placement[];
}

function isBare(room: RoomState): boolean {
  return contentsIn(room) === 'EMPTY' && (room.treasure ?? room.hiddenTreasure) === undefined;
}

/** Those that were asked for, then those that the state names. With neither, they are rolled. */
function specialMonstersFor(
  context: RulesContext,
  state: DungeonState,
  { placements, partyLevel }: RestockRequest,
  suits: MonsterFilter,
): PlacedMonster[] {
  const { rooms } = required(state.floors.at(-1), 'floor');
  const bare = rooms.flatMap((room, index) => (isBare(room) ? index + 1 : []));
  const named = state.specialMonsters.map(({ monsterId, room }) => ({
    room,
    monster: context.ruleset.monsters.get(monsterId),
  }));
  if (placements.length + named.length > MOST_GROUPS) {
    const message = `A dungeon has at most ${MOST_GROUPS} special monsters, and this one has ${named.length} already. Add fewer.`;
    throw limitExceeded(message, 'specialMonsters');
  }
  if (placements.length + named.length > 0) {
    const free = bare.filter((number) => named.every(({ room }) => room !== number));
    return [...placeMonsters(context, rooms.length, placements, free), ...named];
  }
  // Whoever the author put in the last room is chief enough.
  if (contentsIn(required(rooms.at(-1), 'room')) === 'MONSTER') return [];
  return rollSpecialMonsters(context, bare.slice(-deepRooms(rooms.length).length), partyLevel, suits);
}

function restockFloor(
  context: RulesContext,
  floor: FloorState,
  level: DungeonLevel,
  placed: readonly PlacedMonster[],
): FloorState {
  const { ruleset, dice } = context;
  const undescribed = floor.rooms.filter(({ details }) => details === undefined).length;
  const dressing = rollDetails(ruleset.dungeon.details, dice.stream('details'), undescribed, level.theme?.details);
  const rooms = floor.rooms.map((room, index) => {
    const described = { ...room, details: room.details ?? required(dressing.shift(), 'room details') };
    if (!isBare(room)) return described;
    const number = index + 1;
    const special = placed.find((each) => each.room === number);
    return { ...described, ...contentsOf(stockRoom(onStream(context, `room-${number}`), level, number, special)) };
  });
  if (floor.wanderingMonsters.length > 0) return { ...floor, rooms };
  const list = rollWanderingList(ruleset, dice.stream('wandering'), { ...level, suits: level.theme?.suits });
  return { ...floor, rooms, wanderingMonsters: list.map(entryOf) };
}

/** For a checked state. The map is not touched. */
export function restockDungeon(open: RulesContext, state: DungeonState, request: RestockRequest): DungeonState {
  const context = inSecret(open);
  const { ruleset, options, dice } = context;
  const { adventures } = ruleset;
  const setting = adventures.settings[state.setting];
  const theme = { suits: belongsIn(setting), details: setting.details };
  const hook = state.hook || rollPremise(adventures, dice, state).hook;
  const specialMonsters = specialMonstersFor(context, state, request, theme.suits);
  const [chief] = specialMonsters;
  return {
    ...state,
    ...header('DUNGEON', ruleset.id, options),
    hook,
    entrance: state.entrance || setting.entrance,
    goal: state.goal || (chief === undefined ? '' : goalOf(adventures, state.scenario, chief, state.floors.length)),
    specialMonsters: specialMonsters.map(({ monster, room }) => ({ monsterId: monster.id, room })),
    floors: state.floors.map((floor, index) => {
      const neighbors = { UP: index > 0, DOWN: index < state.floors.length - 1 };
      const level = { ...request, dungeonLevel: floor.dungeonLevel, theme, neighbors };
      return restockFloor(onStream(context, `floor-${index + 1}`), floor, level, neighbors.DOWN ? [] : specialMonsters);
    }),
  };
}
