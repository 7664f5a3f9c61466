import { sumBy, times } from '../../../src/core/math';
import { unloggedDice } from '../../../src/dice/roller';
import { rollCharacter } from '../../../src/operations/characters';
import { importDungeon } from '../../../src/operations/imports';
import { generateDungeon } from '../../../src/operations/maps';
import type { MappedRoom } from '../../../src/operations/maps/types';
import { Chance } from '../../../src/rules/maps/chance';
import { RULESET_IDS } from '../../../src/rules/model/basics';
import { SETTINGS } from '../../../src/rules/model/edition/maps';
import { call } from '../../support/call';
import { cellar, cellarWith } from '../../support/cellar';
import type { Json } from '../../support/foundry-module';
import { grownFile } from '../imports/dungeons/grown';
import { moduleOf, named, PIXELS } from './support';

type Room = Pick<MappedRoom, 'x' | 'y' | 'footprint'>;

/** In squares. */
function discOf({ x, y, width }: Json): { x: number; y: number; radius: number } {
  return { x: x / PIXELS + width / 2, y: y / PIXELS + width / 2, radius: width / 2 };
}

function isIn({ x, y, footprint }: Room, token: Json): boolean {
  const halves = times(token.width * 2, (half) => (half + 0.5) / 2);
  const isFloor = (across: number, down: number): boolean =>
    footprint[Math.floor(token.y / PIXELS + down - y)]?.[Math.floor(token.x / PIXELS + across - x)] === '#';
  return halves.every((across) => halves.every((down) => isFloor(across, down)));
}

/** A ray from it leaves the floor once more than it enters, and no wall or pillar cuts into it by more than a foot. */
function isOnOpenFloor({ walls }: Json, token: Json): boolean {
  const { x, y, radius } = discOf(token);
  const rayY = y + 0.001;
  let crossings = 0;
  for (const { c, door } of walls) {
    const [ax, ay, bx, by] = c.map((pixel: number) => pixel / PIXELS);
    if (door === 0 && ay > rayY !== by > rayY && ax + ((bx - ax) * (rayY - ay)) / (by - ay) > x) crossings++;
    const along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2) || 0;
    const share = Math.min(1, Math.max(0, along));
    if (Math.hypot(ax + share * (bx - ax) - x, ay + share * (by - ay) - y) < radius - 0.1) return false;
  }
  return crossings % 2 === 1;
}

function overlapping(tokens: readonly Json[]): number {
  const discs = tokens.map(discOf);
  return discs.filter((one, index) =>
    discs.slice(0, index).some((other) => Math.hypot(one.x - other.x, one.y - other.y) < one.radius + other.radius),
  ).length;
}

describe.each(RULESET_IDS)('under %s', (ruleset) => {
  test.each(SETTINGS)('every creature of a %s is a hidden token on open floor in its own room', (setting) => {
    for (const dungeonLevel of [1, 3, 5, 8]) {
      const input = { ruleset, setting, dungeonLevel, seed: `${setting} ${dungeonLevel}`, rooms: 16 };
      const [floor] = call(generateDungeon, input).result.floors;
      const { adventure } = moduleOf(input);
      const [scene] = adventure.scenes;
      expect(scene.tokens).toHaveLength(floor!.totals.monsters);
      for (const room of floor!.rooms) {
        const creatures = [...room.monsters.flatMap(({ members }) => members), ...(room.npcParty ?? [])];
        expect(
          scene.tokens
            .filter((token: Json) => isIn(room, token))
            .map(({ name, delta }: Json) => [name, delta.system.hp]),
        ).toEqual(creatures.map(({ name, hitPoints }) => [name, { value: hitPoints.current, max: hitPoints.max }]));
        const note = scene.notes[room.number - 1];
        expect(isIn(room, { x: note.x - PIXELS / 4, y: note.y - PIXELS / 4, width: 0.5 })).toBe(true);
      }
      expect(scene.tokens.filter((token: Json) => !token.hidden || !isOnOpenFloor(scene, token))).toEqual([]);
      expect(overlapping(scene.tokens)).toBe(0);
    }
  });
});

test('an imported map, once stocked, has every token on open floor in its own room', () => {
  for (let run = 0; run < 8; run++) {
    const chance = new Chance(unloggedDice(`imported ${run}`));
    const text = JSON.stringify(grownFile((least, most) => chance.between(least, most), 120));
    const { floors, state } = call(generateDungeon, { dungeon: call(importDungeon, { text }).state, seed: run }).result;
    const [scene] = moduleOf({ dungeon: state }).adventure.scenes;
    const standing = scene.tokens.filter((token: Json) => isOnOpenFloor(scene, token));
    expect(floors[0]!.rooms.map((room) => standing.filter((token: Json) => isIn(room, token)).length)).toEqual(
      floors[0]!.rooms.map(({ monsters, npcParty }) => sumBy(monsters, ({ count }) => count) + (npcParty?.length ?? 0)),
    );
  }
});

describe('in a written room', () => {
  const RING = ['#####', '#...#', '#...#', '#...#', '#####'];
  const PILLARS = [9, 10, 11, 12].flatMap((x) => [1, 3].map((y) => ({ kind: 'PILLAR', x, y })));

  test.each([
    ['a ring', { footprint: RING }, 'ogre', 12],
    ['a circle', { shape: 'ROUND' }, 'goblin', 60],
    ['an octagon', { shape: 'OCTAGON' }, 'hill giant', 9],
    ['a cavern', { shape: 'CAVERN' }, 'troll', 14],
    ['a pillared hall', { features: PILLARS }, 'orc', 60],
  ])('tokens keep to the floor of %s, and apart', (_, shape, monster, count) => {
    const monsters = [{ monster, count }];
    const dungeon = cellar((floor) => Object.assign(floor.rooms[1]!, shape, { monsters }));
    const [scene] = moduleOf({ dungeon }).adventure.scenes;
    const room = { x: 8, y: 0, footprint: times(5, () => '#####'), ...shape };
    expect(scene.tokens.filter((token: Json) => isIn(room, token) && isOnOpenFloor(scene, token))).toHaveLength(count);
    expect(overlapping(scene.tokens)).toBe(0);
  });

  test('a horde that outnumbers the floor is stacked evenly, and the key says so', () => {
    const { adventure } = moduleOf({ dungeon: cellarWith({ monsters: [{ monster: 'kobold', count: 72 }] }) });
    const [scene] = adventure.scenes;
    expect(scene.tokens.filter((token: Json) => isOnOpenFloor(scene, token))).toHaveLength(72);
    // Three squares by three hold 36 tokens of five feet.
    expect(new Set(scene.tokens.map(({ x, y }: Json) => `${x} ${y}`)).size).toBe(36);
    expect(named(adventure.journal[0].pages, '1. Kobolds').text.content).toContain('lie on top of others');
  });

  test('kinds, leaders and adventurers each have a picture of their own, and like creatures share an actor', () => {
    const hedda = call(rollCharacter, { class: 'FIGHTER', name: 'Hedda' }).result.state;
    const member = (key: string, more: object = {}) => ({ key, hitPoints: 2, maxHitPoints: 5, ...more });
    const gnoll = (key: string, more: object = {}) => member(key, { monsterId: 'gnoll', ...more });
    const monsters = [
      { monster: 'gnome', count: 2 },
      { monster: 'gnoll', members: [gnoll('a', { name: 'Yip', role: 'LEADER', hitDice: '3' }), gnoll('b')] },
      { monsterId: 'home-made', members: [member('imp-1'), member('imp-2'), member('mite')] },
    ];
    const dungeon = cellar((floor) => Object.assign(floor.rooms[1]!, { monsters, npcParty: [hedda] }));
    const { adventure, files } = moduleOf({ dungeon });
    const { tokens } = adventure.scenes[0];
    const actors = tokens.map(({ actorId }: Json) => adventure.actors.find(({ _id }: Json) => _id === actorId));
    expect(actors.map(({ name }: Json) => name).join()).toBe('Gnome,Gnome,Yip,Gnoll,Imp,Imp,Mite,Hedda');
    expect(new Set(actors).size).toBe(6);
    const pictures = tokens.map(({ texture }: Json) => files.get(texture.src.replace(/^modules\/[^/]+\//, ''))!.join());
    expect(new Set(pictures).size).toBe(6);
    expect(actors[2].system.hp.hd).toBe('3d8');
    expect(tokens[3].delta.system.hp).toEqual({ value: 2, max: 5 });
    expect(tokens.map(({ actorLink }: Json) => actorLink)).toEqual([...times(7, () => false), true]);
  });
});
