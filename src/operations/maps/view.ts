import { required } from '../../core/errors';
import { sumBy } from '../../core/math';
import type { Dungeon, MappedFloor } from '../../rules/maps/dungeon';
import { footprintOf } from '../../rules/maps/store';
import { monsterLevel, parseHitDice } from '../../rules/model/hit-dice';
import type { Rules } from '../../rules/characters/rules';
import { toCopper, toGold } from '../../rules/treasure/coins';
import type { Frozen } from '../define';
import { floorView } from '../dungeon/floor';
import type { Linker } from './input';
import type { DungeonView, MappedFloorView } from './types';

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

function mappedFloorView(
  rules: Rules,
  { number, stock, plan }: MappedFloor,
  link: Linker | null,
): Frozen<MappedFloorView> {
  const stocked = floorView(rules, stock);
  const { width, height, corridors, doors } = plan;
  const otherEnd = { ENTRANCE: null, UP: number - 1, DOWN: number + 1 };
  return {
    number,
    ...stocked,
    width,
    height,
    rooms: plan.rooms.map((room, index) => {
      const { squares, ...place } = room;
      return {
        ...required(stocked.rooms[index], 'stocked room'),
        ...place,
        area: squares.length,
        footprint: footprintOf(room),
      };
    }),
    corridors,
    doors,
    stairs: plan.stairs.map((flight) => ({ ...flight, toFloor: otherEnd[flight.kind] })),
    links: link && floorLinks(link, number),
  };
}

export function dungeonView(rules: Rules, dungeon: Dungeon, link: Linker | null = null): DungeonView {
  const floors = dungeon.floors.map((floor) => mappedFloorView(rules, floor, link));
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
      zip: link('all.zip'),
    },
  };
  // The key is written from the type that a client is sent, and changes none of it.
  return view as DungeonView;
}
