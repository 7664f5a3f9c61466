/** A checked state, as the dungeon that maps and keys are made from: the inverse of `store.ts`. */

import { required } from '../../core/errors';
import type { Rules } from '../characters/rules';
import type { Room } from '../dungeon/room';
import { trapWithId } from '../dungeon/traps';
import type { Wanderer } from '../dungeon/wandering';
import type { WanderingEntry } from '../dungeon/wandering-list';
import type { RoomContents } from '../model/edition/dungeon';
import type { Ruleset } from '../model/ruleset';
import type { Trap } from '../model/schemas/encounter';
import { header } from '../model/state';
import { entryName } from '../monsters/entry';
import type { GroupState } from '../monsters/group';
import { numberAppearing } from '../monsters/roll-group';
import { hoardState } from '../treasure/hoard';
import { FRAME_RIM, frameOf } from './check-grid';
import { connect } from './connect';
import type { Dungeon } from './dungeon';
import { corridorSquares, roomSquares } from './floor-map';
import type { FloorPlan } from './floor-plan';
import { MARGIN } from './layout';
import type { DungeonState, FloorState, PlacedGroup, RoomState } from './state';

type Grid = Pick<FloorPlan, 'width' | 'height'>;

export function groupFrom({ ruleset, options }: Rules, { monsterId, members, carried }: PlacedGroup): GroupState {
  return { ...header('GROUP', ruleset.id, options), monsterId, members, ...(carried && { carried }) };
}

export function trapIn(ruleset: Ruleset, { trap }: Pick<RoomState, 'trap'>): Trap | null {
  return typeof trap === 'string' ? required(trapWithId(ruleset, trap), 'trap') : (trap ?? null);
}

/** A room that a referee wrote may hold several things. It goes by the first of them. */
export function contentsIn({ monsters = [], npcParty = [], trap, special }: RoomState): RoomContents {
  if (monsters.length + npcParty.length > 0) return 'MONSTER';
  if (trap !== undefined) return 'TRAP';
  return special === undefined ? 'EMPTY' : 'SPECIAL';
}

function roomFrom(rules: Rules, room: RoomState, number: number): Room {
  const { monsters = [], npcParty = [], lair = false, special = null, details = [] } = room;
  const treasure = room.treasure ?? room.hiddenTreasure;
  return {
    number,
    contents: contentsIn(room),
    lair,
    groups: monsters.map((group) => groupFrom(rules, group)),
    npcParty: npcParty.length > 0 ? npcParty : null,
    trap: trapIn(rules.ruleset, room),
    special,
    treasure: treasure === undefined ? null : hoardState(rules.ruleset, rules.options, treasure),
    details,
  };
}

/** A line that offers several monsters has all their names, and the id and number of the first. */
function wandererFrom(ruleset: Ruleset, entry: WanderingEntry, roll: number): Wanderer {
  const name = entryName(ruleset, entry);
  if ('npcParty' in entry) return { roll, name, monsterId: null, number: null, npcParty: entry.npcParty };
  const monster = ruleset.monsters.get(required(entry.monsterIds[0], 'wandering monster'));
  return { roll, name, monsterId: monster.id, number: entry.number ?? numberAppearing(monster, false), npcParty: null };
}

/** The grid that all the floors share: from square (0, 0) to a margin past the last that is open. */
export function gridOf({ floors }: DungeonState): Grid {
  const frames = floors.map(frameOf);
  return {
    width: Math.max(...frames.map(({ x, width }) => x + width)) - FRAME_RIM + MARGIN,
    height: Math.max(...frames.map(({ y, height }) => y + height)) - FRAME_RIM + MARGIN,
  };
}

function planFrom({ setting }: DungeonState, floor: FloorState, grid: Grid): FloorPlan {
  return connect({
    setting,
    ...grid,
    rooms: floor.rooms.map((room, index) => {
      const { x, y, width, height, shape = 'RECTANGLE', features = [] } = room;
      return {
        number: index + 1,
        x,
        y,
        width,
        height,
        shape,
        squares: roomSquares(room),
        features: features.map((feature) => ({ ...feature, direction: feature.direction ?? 'NORTH' })),
      };
    }),
    corridors: floor.corridors.map((corridor) => ({ id: corridor.id, squares: corridorSquares(corridor) })),
    doors: floor.doors.map(({ id, x, y, direction, kind, opensToward = null }) => ({
      id,
      x,
      y,
      direction,
      kind,
      opensToward,
    })),
    stairs: floor.stairs,
  });
}

export function plansOf(state: DungeonState): FloorPlan[] {
  const grid = gridOf(state);
  return state.floors.map((floor) => planFrom(state, floor, grid));
}

export function dungeonFrom(rules: Rules, state: DungeonState): Dungeon {
  const { ruleset } = rules;
  const { name, scenario, setting, hook, entrance, goal } = state;
  const plans = plansOf(state);
  return {
    name,
    scenario,
    setting,
    hook,
    entrance,
    goal,
    specialMonsters: state.specialMonsters.map(({ monsterId, room }) => ({
      room,
      monster: ruleset.monsters.get(monsterId),
    })),
    floors: state.floors.map((floor, index) => ({
      number: index + 1,
      stock: {
        dungeonLevel: floor.dungeonLevel,
        rooms: floor.rooms.map((room, place) => roomFrom(rules, room, place + 1)),
        wandering: floor.wanderingMonsters.map((entry, line) => wandererFrom(ruleset, entry, line + 1)),
      },
      plan: required(plans[index], 'plan'),
    })),
  };
}
