import { required } from '../../core/errors';
import { sumBy } from '../../core/math';
import type { MappedFloor } from '../../rules/maps/dungeon';
import type { MapRoom } from '../../rules/maps/floor-plan';
import type { DungeonState, RoomState } from '../../rules/maps/state';
import { footprintOf } from '../../rules/maps/store';
import { monsterLevel, parseHitDice } from '../../rules/model/hit-dice';
import type { Rules } from '../../rules/characters/rules';
import { toCopper, toGold } from '../../rules/treasure/coins';
import { hoardState } from '../../rules/treasure/hoard';
import type { Frozen } from '../define';
import { totalsOf } from '../dungeon/floor';
import { roomView, type RoomView } from '../dungeon/room';
import { hoardView } from '../treasure/hoard';
import type { KeptDungeon, Linker } from './input';
import type { DungeonView, MappedFloorView, MappedRoom } from './types';

function floorLinks(link: Linker, floor: number): MappedFloorView['links'] {
  return {
    svg: link('map.svg', { floor }),
    png: link('map.png', { floor }),
    playerSvg: link('map.svg', { floor, view: 'PLAYER' }),
    playerPng: link('map.png', { floor, view: 'PLAYER' }),
    uvtt: link('map.uvtt', { floor }),
    foundryScene: link('scene.json', { floor }),
  };
}

function mappedRoomView(
  rules: Rules,
  stocked: Frozen<RoomView>,
  room: MapRoom,
  written: RoomState,
): Frozen<MappedRoom> {
  const { ruleset, options } = rules;
  const { squares, ...place } = room;
  const { name = null, notes = null, monsters, treasure, hiddenTreasure } = written;
  return {
    ...stocked,
    ...place,
    name,
    notes,
    monsters: stocked.monsters.map((group, index) => ({ ...group, groupId: monsters?.[index]?.id ?? null })),
    treasureHidden: treasure === undefined && hiddenTreasure !== undefined,
    cache: treasure && hiddenTreasure ? hoardView(ruleset, hoardState(ruleset, options, hiddenTreasure)) : null,
    area: squares.length,
    footprint: footprintOf(room),
  };
}

function mappedFloorView(
  rules: Rules,
  { floors }: DungeonState,
  { number, stock, plan }: MappedFloor,
  link: Linker | null,
): Frozen<MappedFloorView> {
  const { width, height, corridors, doors } = plan;
  const written = required(floors[number - 1], 'floor').rooms;
  const rooms = plan.rooms.map((room, index) => {
    const stocked = roomView(rules, required(stock.rooms[index], 'stocked room'));
    return mappedRoomView(rules, stocked, room, required(written[index], 'room'));
  });
  const otherEnd = { ENTRANCE: null, UP: number - 1, DOWN: number < floors.length ? number + 1 : null };
  return {
    number,
    dungeonLevel: stock.dungeonLevel,
    wanderingMonsters: stock.wandering,
    totals: totalsOf(
      rooms,
      rooms.flatMap(({ cache }) => cache ?? []),
    ),
    width,
    height,
    rooms,
    // A GraphQL client's cache would take two floors' doors with one `id` for the same door.
    corridors: corridors.map(({ id, ...corridor }) => ({ corridorId: id, ...corridor })),
    doors: doors.map(({ id, ...door }) => ({ doorId: id, ...door })),
    stairs: plan.stairs.map((flight) => ({ ...flight, toFloor: otherEnd[flight.kind] })),
    links: link && floorLinks(link, number),
  };
}

export function dungeonView(rules: Rules, dungeon: KeptDungeon, link: Linker | null = null): DungeonView {
  const floors = dungeon.floors.map((floor) => mappedFloorView(rules, dungeon.state, floor, link));
  const totals = floors.map((floor) => floor.totals);
  const view: Frozen<DungeonView> = {
    ...dungeon,
    specialMonsters: dungeon.specialMonsters.map(({ monster: { id, name, hitDice }, room }) => ({
      monsterId: id,
      name,
      level: monsterLevel(parseHitDice(hitDice)),
      floor: floors.length,
      room,
    })),
    floors,
    totals: {
      monsters: sumBy(totals, ({ monsters }) => monsters),
      xp: sumBy(totals, ({ xp }) => xp),
      gp: toGold(sumBy(totals, ({ gp }) => toCopper(gp))),
      magicItems: sumBy(totals, ({ magicItems }) => magicItems),
    },
    links: link && {
      markdown: link('key.md'),
      html: link('key.html'),
      foundryJournal: link('journal.json'),
      foundryManifest: link('module.json'),
      foundryModule: link('module.zip'),
      zip: link('all.zip'),
    },
  };
  // The key is written from the type that a client is sent, and changes none of it.
  return view as DungeonView;
}
