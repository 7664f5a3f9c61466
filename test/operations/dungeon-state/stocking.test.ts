import { settleDungeon } from '../../../src/catalog/settle-dungeon';
import { times } from '../../../src/core/math';
import { generateDungeon } from '../../../src/operations/maps';
import { RULESET_IDS } from '../../../src/rules/model/basics';
import { RULESETS } from '../../../src/rulesets';
import { call, refusal } from '../../support/call';
import { cellar, cellarWith } from '../../support/cellar';

const stocked = (dungeon: object, more: object = {}) => call(generateDungeon, { dungeon, ...more }).result;

test('an exit has its door and corridor, and the distance and far door of each room beyond', () => {
  const dungeon = cellar(({ corridors }) => (corridors[0]!.squares as number[][]).push([6, 3], [6, 4], [6, 5], [5, 5]));
  const [floor] = stocked(dungeon).floors;
  expect(floor!.rooms[0]!.exits).toMatchObject([
    {
      direction: 'EAST',
      doorId: 'door-1',
      corridorId: 'corridor-1',
      leadsTo: [2, 3],
      routes: [
        { room: 2, distance: 30, doorId: 'door-2', door: 'LOCKED' },
        { room: 3, distance: 60, doorId: null, door: null },
      ],
    },
    { direction: 'SOUTH', doorId: 'door-3', corridorId: 'corridor-2', routes: [{ room: 3, distance: 10 }] },
    { direction: 'WEST', doorId: null, corridorId: null, stairs: 'ENTRANCE', routes: [] },
  ]);
  expect(floor!.doors.map(({ doorId, room }) => [doorId, room])).toEqual([
    ['door-1', 1],
    ['door-2', 2],
    ['door-3', 1],
  ]);
  expect(floor!.corridors.map(({ corridorId, rooms }) => [corridorId, rooms])).toEqual([
    ['corridor-1', [1, 2, 3]],
    ['corridor-2', [1, 3]],
  ]);
});

test('a count gives monsters with average hit points, and keys that differ through the room', () => {
  const monsters = [
    { monster: 'Ogre', count: 2 },
    { id: 'group-1', monster: 'ogre' },
  ];
  const [room] = stocked(cellarWith({ monsters })).state.floors[0]!.rooms;
  // 4d8+1.
  const ogre = (key: string): object => ({ key, monsterId: 'ogre', hitPoints: 19, maxHitPoints: 19 });
  expect(room!.monsters).toEqual([
    { id: 'group-1-2', monsterId: 'ogre', members: [ogre('ogre-1'), ogre('ogre-2')] },
    { id: 'group-1', monsterId: 'ogre', members: [ogre('ogre-3')] },
  ]);
});

test('members take the kind that their group is written with', () => {
  const monsters = [{ monster: 'Goblins', members: [{ key: 'a', hitPoints: 3, maxHitPoints: 3 }] }];
  expect(stocked(cellarWith({ monsters })).state.floors[0]!.rooms[0]!.monsters![0]!.members[0]!.monsterId).toBe(
    'goblin',
  );
});

test('names become ids, and a settled state is given back as it is', () => {
  const written = cellarWith({ trap: 'Pit trap' });
  written.floors[0]!.wanderingMonsters = [{ monster: 'Goblins', number: '2d4' }, { monster: '1d4 orcs' }];
  const { state } = stocked({ ...written, specialMonsters: [{ monsterId: 'Ogre', room: 2 }] });
  expect(state.floors[0]!.rooms[0]!.trap).toBe('pit');
  expect(state.floors[0]!.wanderingMonsters).toEqual([
    { monsterIds: ['goblin'], number: '2d4' },
    { monsterIds: ['orc'], number: '1d4' },
  ]);
  expect(state.specialMonsters).toEqual([{ monsterId: 'ogre', room: 2 }]);
  expect(state.floors[0]!.rooms[1]!.monsters![0]!.monsterId).toBe('ogre');
  expect(settleDungeon(RULESETS.BASIC, state)).toBe(state);
});

describe.each(RULESET_IDS)('stocking a %s map', (ruleset) => {
  test.each([
    {
      monsters: [
        { id: 'a', monsterId: 'orc', members: [{ key: 'a', monsterId: 'orc', hitPoints: 1, maxHitPoints: 2 }] },
      ],
    },
    { trap: 'pit' },
    { special: { name: 'Well', description: 'It is dry.' } },
    { hiddenTreasure: { coins: { cp: 0, sp: 0, ep: 0, gp: 5, pp: 0 }, gems: [], jewelry: [], items: [] } },
  ])('leaves alone a room with %j', (contents) => {
    const dungeon = { ...cellarWith({ ...contents, details: [] }), ruleset };
    for (const seed of [1, 2, 3])
      expect(stocked(dungeon, { seed }).state.floors[0]!.rooms[0]).toEqual(dungeon.floors[0]!.rooms[0]);
  });

  test('keeps the map and the text, and rolls the rest', () => {
    const text = { name: 'Flour store', details: ['Sacks.'], notes: 'The miller lied.' };
    const dungeon = { ...cellarWith(text), ruleset, hook: 'Rats!' };
    const { state, links, floors } = stocked(dungeon);
    expect(state).toMatchObject(dungeon);
    expect(floors[0]!.rooms[0]).toMatchObject(text);
    expect(floors[0]!.rooms[1]!.details).not.toHaveLength(0);
    expect(floors[0]!.wanderingMonsters).toHaveLength(10);
    expect(state.specialMonsters.map(({ room }) => room)).toEqual([3]);
    expect(floors[0]!.rooms[2]).toMatchObject({
      lair: true,
      monsters: expect.arrayContaining([expect.objectContaining({ groupId: 'group-1' })]),
    });
    expect(state.goal).toContain('room 3');
    expect([links, floors[0]!.links]).toEqual([null, null]);
  });

  test('rolls the book’s die once for each bare room', () => {
    const { rolls, result } = call(generateDungeon, { dungeon: { ...cellarWith({ trap: 'pit' }), ruleset } });
    const faces = rolls.filter(({ label }) => label === 'contents').map(({ total }) => total);
    expect(faces).toHaveLength(1);
    const band = RULESETS[ruleset].dungeon.contents.find(({ upTo }) => faces[0]! <= upTo);
    expect(result.floors[0]!.rooms[1]!.contents).toBe(band!.contents);
  });
});

test('no chief is rolled for a last room that has its monsters', () => {
  const dungeon = cellar(({ rooms }) => (rooms[2]!.monsters = [{ monster: 'ogre' }]));
  expect(stocked(dungeon)).toMatchObject({ specialMonsters: [], goal: '' });
});

test('special monsters that are asked for take the last bare rooms', () => {
  const dungeon = cellar(({ rooms }) => (rooms[2]!.trap = 'pit'));
  expect(stocked(dungeon, { specialMonsters: ['ogre'] }).specialMonsters).toMatchObject([
    { monsterId: 'ogre', room: 2 },
  ]);
  expect(refusal(generateDungeon, { dungeon, specialMonsters: [{ monster: 'ogre', room: 3 }] }).path).toBe(
    'specialMonsters.0.room',
  );
  expect(refusal(generateDungeon, { dungeon, specialMonsters: times(3, () => 'ogre') }).message).toContain('2 bare');
});

test('the input’s name, setting, scenario and depth replace the state’s, and its size is refused', () => {
  const given = { name: 'Other', setting: 'CRYPT', scenario: 'RELIC' };
  expect(stocked(cellar(), { ...given, dungeonLevel: 3 }).state).toMatchObject({
    ...given,
    floors: [{ dungeonLevel: 3 }],
  });
  expect(stocked(cellar((floor) => (floor.dungeonLevel = 4))).floors[0]!.dungeonLevel).toBe(4);
  expect(refusal(generateDungeon, { dungeon: cellar(), rooms: 8 }).path).toBe('rooms');
  expect(refusal(generateDungeon, { dungeon: cellar(), floors: 2 }).path).toBe('floors');
});

test('treasure in view and hidden treasure are told apart, and both counted', () => {
  const dungeon = cellar(({ rooms }) => {
    Object.assign(rooms[0]!, { treasure: { coins: { gp: 1 } }, hiddenTreasure: { coins: { gp: 20 } } });
    rooms[1]!.hiddenTreasure = { coins: { gp: 300 } };
    rooms[2]!.monsters = [{ monster: 'ogre' }];
  });
  const { floors, totals } = stocked(dungeon);
  expect(floors[0]!.rooms.slice(0, 2)).toMatchObject([
    { treasure: { totalValue: 1 }, treasureHidden: false, cache: { totalValue: 20 } },
    { treasure: { totalValue: 300 }, treasureHidden: true, cache: null },
  ]);
  expect(totals.gp).toBe(321);
});
