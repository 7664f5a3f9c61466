/** A dungeon that has been made, as the state that keeps it. */

import { required } from '../../core/errors';
import { times } from '../../core/math';
import type { Rules } from '../characters/rules';
import type { Room } from '../dungeon/room';
import type { Wanderer } from '../dungeon/wandering';
import type { WanderingEntry } from '../dungeon/wandering-list';
import { header } from '../model/state';
import type { GroupState } from '../monsters/group';
import type { Dungeon, MappedFloor } from './dungeon';
import type { MapRoom } from './floor-plan';
import { squareKey } from './grid';
import type { DungeonState, FloorState, PlacedGroup, RoomState } from './state';

export function footprintOf({ x, y, width, height, squares }: MapRoom): string[] {
  const own = new Set(squares.map(squareKey));
  return times(height, (row) =>
    times(width, (column) => (own.has(squareKey({ x: x + column, y: y + row })) ? '#' : '.')).join(''),
  );
}

export function placedGroup({ monsterId, members, carried }: GroupState, id: string): PlacedGroup {
  return { id, monsterId, members, ...(carried && { carried }) };
}

export function contentsOf(room: Omit<Room, 'details'>): Partial<RoomState> {
  const { groups, npcParty, lair, trap, special, treasure, contents } = room;
  const hoard = treasure && {
    coins: treasure.coins,
    gems: treasure.gems,
    jewelry: treasure.jewelry,
    items: treasure.items,
  };
  return {
    ...(groups.length > 0 && { monsters: groups.map((group, index) => placedGroup(group, `group-${index + 1}`)) }),
    ...(npcParty && { npcParty: [...npcParty] }),
    ...(lair && { lair }),
    ...(hoard && (contents === 'EMPTY' ? { hiddenTreasure: hoard } : { treasure: hoard })),
    ...(trap && { trap: trap.id }),
    ...(special && { special }),
  };
}

function roomStateOf(place: MapRoom, room: Room): RoomState {
  const { x, y, width, height, shape, squares, features } = place;
  return {
    x,
    y,
    width,
    height,
    ...(squares.length < width * height && { footprint: footprintOf(place) }),
    ...(shape !== 'RECTANGLE' && { shape }),
    ...(features.length > 0 && {
      features: features.map(({ direction, ...rest }) => (direction === 'NORTH' ? rest : { ...rest, direction })),
    }),
    details: [...room.details],
    ...contentsOf(room),
  };
}

export function entryOf({ monsterId, number, npcParty }: Wanderer): WanderingEntry {
  if (npcParty !== null) return { npcParty };
  return { monsterIds: [required(monsterId, 'wandering monster')], ...(number !== null && { number }) };
}

function floorStateOf({ stock, plan }: MappedFloor): FloorState {
  return {
    dungeonLevel: stock.dungeonLevel,
    rooms: plan.rooms.map((place, index) => roomStateOf(place, required(stock.rooms[index], 'stocked room'))),
    corridors: plan.corridors.map(({ id, squares }) => ({
      id,
      squares: squares.map(({ x, y }) => [x, y]),
    })),
    doors: plan.doors.map(({ id, x, y, direction, kind, opensToward }) => ({
      id,
      x,
      y,
      direction,
      kind,
      ...(opensToward && { opensToward }),
    })),
    stairs: plan.stairs.map(({ kind, x, y, direction }) => ({ kind, x, y, direction })),
    wanderingMonsters: stock.wandering.map(entryOf),
  };
}

export function dungeonStateOf({ ruleset, options }: Rules, dungeon: Dungeon): DungeonState {
  const { name, setting, scenario, hook, entrance, goal, specialMonsters, floors } = dungeon;
  return {
    ...header('DUNGEON', ruleset.id, options),
    name,
    setting,
    scenario,
    hook,
    entrance,
    goal,
    specialMonsters: specialMonsters.map(({ monster, room }) => ({ monsterId: monster.id, room })),
    floors: floors.map(floorStateOf),
  };
}
