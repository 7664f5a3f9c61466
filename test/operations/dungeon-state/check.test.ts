import { times } from '../../../src/core/math';
import { dungeonKeyMarkdown, generateDungeon } from '../../../src/operations/maps';
import { call, refusal } from '../../support/call';
import { cellar, cellarWith, type WrittenDungeon } from '../../support/cellar';
import { rollCharacter } from '../../../src/operations/characters';

const DOWN = { kind: 'DOWN', x: 13, y: 2, direction: 'EAST' };
const BELOW = {
  rooms: [{ x: 15, y: 2, width: 2, height: 2 }],
  corridors: [],
  doors: [],
  stairs: [{ ...DOWN, kind: 'UP' }],
};
const GOBLIN = { key: 'a', monsterId: 'goblin', hitPoints: 1, maxHitPoints: 1 };
const SUMMONS = [{ kind: 'summon', monsters: [{ monsterId: 'zzyzx', number: '1' }] }];
const door = (fields: object): WrittenDungeon => cellar(({ doors }) => Object.assign(doors[0]!, fields));
const corridor = (...squares: number[][]): WrittenDungeon => cellar(({ corridors }) => corridors.push({ squares }));
const flight = (fields: object): WrittenDungeon => cellar(({ stairs }) => stairs.push({ ...DOWN, ...fields }));

test.each<[string, WrittenDungeon, string, string]>([
  ['an unknown monster', cellarWith({ monsters: [{ monster: 'zzyzx' }] }), 'rooms.0.monsters.0.monster', 'zzyzx'],
  [
    'a number in a group’s name',
    cellarWith({ monsters: [{ monster: '4 goblins' }] }),
    'rooms.0.monsters.0.monster',
    'Write "Goblin"',
  ],
  [
    'a leader in a group’s name',
    cellarWith({ monsters: [{ monster: 'goblin king' }] }),
    'rooms.0.monsters.0.monster',
    'Write "Goblin"',
  ],
  [
    'two numbers for a wanderer',
    cellar((floor) => (floor.wanderingMonsters = [{ monster: '1d4 orcs', number: '2' }])),
    'wanderingMonsters.0',
    'Write "Orc"',
  ],
  ['a group of no kind', cellarWith({ monsters: [{ count: 2 }] }), 'rooms.0.monsters.0.monster', 'Say what they are'],
  [
    'a count beside members',
    cellarWith({ monsters: [{ monster: 'goblin', count: 2, members: [GOBLIN] }] }),
    'rooms.0.monsters.0.count',
    'not both',
  ],
  [
    'an unknown spell',
    cellarWith({ monsters: [{ monster: 'goblin', members: [{ ...GOBLIN, spells: [{ spellId: 'zzyzx' }] }] }] }),
    'rooms.0.monsters.0.members.0.spells.0.spellId',
    'zzyzx',
  ],
  [
    'an unknown item',
    cellarWith({ hiddenTreasure: { items: [{ key: 'a', itemId: 'sword', baseId: 'zzyzx' }] } }),
    'rooms.0.hiddenTreasure.items.0.baseId',
    'zzyzx',
  ],
  ['an unknown trap', cellarWith({ trap: 'zzyzx' }), 'rooms.0.trap', 'or write a whole trap'],
  [
    'an unknown id in a trap',
    cellarWith({ trap: { id: 'own', name: 'Gong', description: 'It rings.', effects: SUMMONS } }),
    'rooms.0.trap.effects.0.monsters.0.monsterId',
    'zzyzx',
  ],
  [
    'an unknown id in a special',
    cellarWith({ special: { name: 'Gong', description: 'It rings.', effects: SUMMONS } }),
    'rooms.0.special.effects.0.monsters.0.monsterId',
    'zzyzx',
  ],
  [
    'an unknown wanderer',
    cellar((floor) => (floor.wanderingMonsters = [{ monster: 'zzyzx' }])),
    'wanderingMonsters.0',
    'zzyzx',
  ],
  ['a repeated door id', cellar(({ doors }) => doors.forEach((each) => (each.id = 'a'))), 'doors.1.id', 'Two doors'],
  [
    'a repeated corridor id',
    cellar(({ corridors }) => corridors.forEach((each) => (each.id = 'a'))),
    'corridors.1.id',
    'Two corridors',
  ],
  [
    'a repeated group id',
    cellarWith({ monsters: times(2, () => ({ id: 'a', monster: 'orc' })) }),
    'rooms.0.monsters.1.id',
    'Two groups',
  ],
  [
    'a repeated member key',
    cellarWith({ monsters: [{ monster: 'goblin', members: [GOBLIN, GOBLIN] }] }),
    'rooms.0.monsters.0.members.1.key',
    'Two members',
  ],
  ['a footprint with too few rows', cellarWith({ footprint: ['###', '###'] }), 'rooms.0.footprint', 'height is 3'],
  ['a footprint with a short row', cellarWith({ footprint: ['###', '##', '###'] }), 'rooms.0.footprint', 'width is 3'],
  [
    'a footprint with other marks',
    cellarWith({ footprint: ['###', '#x#', '###'] }),
    'rooms.0.footprint',
    'other marks',
  ],
  [
    'a footprint that is smaller than its box',
    cellarWith({ footprint: ['...', '###', '###'] }),
    'rooms.0.footprint',
    'Shrink',
  ],
  ['a room in pieces', cellarWith({ footprint: ['#.#', '#.#', '#.#'] }), 'rooms.0', '(4, 1) is cut off from (2, 1)'],
  [
    'a feature outside its room',
    cellarWith({ features: [{ kind: 'ALTAR', x: 0.5, y: 0.5 }] }),
    'rooms.0.features.0',
    'x from 2 to 5',
  ],
  [
    'rooms that overlap',
    cellar(({ rooms }) => rooms.push({ x: 12, y: 4, width: 2, height: 2 })),
    'rooms.3',
    'Room 4 overlaps room 2 at (12, 4)',
  ],
  [
    'rooms that touch',
    cellar(({ rooms }) => rooms.push({ x: 13, y: 4, width: 2, height: 2 })),
    'rooms.1',
    'Room 2 touches room 4 at (12, 4)',
  ],
  ['a corridor through a room', corridor([2, 6]), 'corridors.2', 'overlaps room 3 at (2, 6)'],
  ['a square that is listed twice', corridor([9, 5], [9, 5]), 'corridors.2', '(9, 5) twice'],
  ['corridors that touch', corridor([6, 3]), 'corridors.0', 'touches the corridor "corridor-3" at (6, 2)'],
  ['a corridor in pieces', corridor([9, 5], [10, 6]), 'corridors.2', '(10, 6) is cut off'],
  ['a door in a corridor', door({ x: 5, direction: 'WEST' }), 'doors.0', 'Give the square of a room'],
  ['a door far from the map', door({ x: 900, y: 900 }), 'doors.0', 'is in rock'],
  ['a door on rock', door({ y: 1 }), 'doors.0.direction', 'has rock to its east'],
  ['a door inside a room', door({ direction: 'WEST' }), 'doors.0.direction', 'has room 1 to its west'],
  ['two doors in one doorway', door({ x: 8, direction: 'WEST' }), 'doors.1', 'shares its doorway'],
  ['a one-way door with no way', door({ kind: 'ONE_WAY' }), 'doors.0.opensToward', 'EAST or WEST'],
  [
    'a one-way door that opens sideways',
    door({ kind: 'ONE_WAY', opensToward: 'NORTH' }),
    'doors.0.opensToward',
    'EAST or WEST',
  ],
  ['stairs that open on nothing', flight({ x: 14 }), 'stairs.1', 'must open on a room at (13, 2)'],
  [
    'stairs that touch at their side',
    cellar(({ stairs }) => stairs.push({ ...DOWN, x: 5, y: 1 })),
    'stairs.1',
    'touches the corridor "corridor-1" at (5, 2)',
  ],
  [
    'stairs that touch at their far end',
    cellar(({ stairs, rooms }) => [stairs.push(DOWN), rooms.push(BELOW.rooms[0]!)]),
    'stairs.1',
    'touches room 4 at (15, 2)',
  ],
  ['stairs off the grid', flight({ x: 2, y: 0, direction: 'NORTH' }), 'stairs.1', 'runs off the grid'],
  [
    'stairs up from the top floor',
    cellar(({ stairs }) => (stairs[0]!.kind = 'UP')),
    'stairs.0',
    'Make their kind ENTRANCE',
  ],
  [
    'stairs down that miss the floor below',
    cellar(({ stairs }, { floors }) => [stairs.push(DOWN), floors.push({ ...BELOW, stairs: [] })]),
    'stairs.1',
    'do not go on to floor 2',
  ],
  ['no entrance', cellar((floor) => (floor.stairs = [])), 'stairs', 'no way in'],
])('%s is refused, with its place', (_name, dungeon, path, words) => {
  const expected = { code: 'BAD_INPUT', path: `dungeon.floors.0.${path}`, message: expect.stringContaining(words) };
  expect(refusal(dungeonKeyMarkdown, { dungeon })).toMatchObject(expected);
  expect(refusal(generateDungeon, { dungeon })).toMatchObject(expected);
});

test('stairs up need their flight on the floor above, and a special monster its room', () => {
  const hanging = cellar((_, { floors }) => floors.push(BELOW));
  expect(refusal(dungeonKeyMarkdown, { dungeon: hanging }).path).toBe('dungeon.floors.1.stairs.0');
  const homeless = { ...cellar(), specialMonsters: [{ monsterId: 'ogre', room: 4 }] };
  expect(refusal(dungeonKeyMarkdown, { dungeon: homeless }).path).toBe('dungeon.specialMonsters.0.room');
});

test('an NPC party is checked as any characters are', () => {
  const { state } = call(rollCharacter, { class: 'FIGHTER' }).result;
  const pathOf = (...npcParty: object[]): unknown =>
    refusal(generateDungeon, { dungeon: cellarWith({ npcParty }) }).path;
  expect(pathOf({ ...state, ruleset: 'BX' })).toBe('dungeon.floors.0.rooms.0.npcParty.0.ruleset');
  expect(pathOf({ ...state, hitPoints: -1 })).toBe('dungeon.floors.0.rooms.0.npcParty.0.hitPoints');
  expect(pathOf(state, state)).toBe('dungeon.floors.0.rooms.0.npcParty.1.key');
});

test.each<[string, WrittenDungeon, string]>([
  [
    'squares',
    cellar((floor) => (floor.rooms = times(11, (x) => ({ x: 201 * x, y: 0, width: 200, height: 200 })))),
    '400,000',
  ],
  ['span', cellar(({ rooms }) => rooms.push({ x: 1_000, y: 1_000, width: 1, height: 1 })), '1001 by 1001'],
  ['counted monsters', cellarWith({ monsters: times(21, () => ({ monster: 'orc', count: 500 })) }), '10,500'],
  ['XP', cellarWith({ monsters: times(2, () => ({ monster: 'goblin', members: [{ ...GOBLIN, xp: 1e9 }] })) }), '"xp"'],
])('a dungeon past the limit on %s is refused', (_name, dungeon, words) => {
  expect(refusal(dungeonKeyMarkdown, { dungeon })).toMatchObject({
    code: 'LIMIT_EXCEEDED',
    message: expect.stringContaining(words),
  });
});

test('a corridor has at most 200 ways into rooms', () => {
  const dungeon = cellar(({ rooms, corridors }) => {
    rooms.push({ x: 20, y: 0, width: 101, height: 1 }, { x: 20, y: 2, width: 100, height: 1 });
    corridors.push({ squares: times(101, (x) => [20 + x, 1]) });
  });
  expect(refusal(dungeonKeyMarkdown, { dungeon }).message).toContain('201 squares of rooms');
});

test('a second entrance, stairs into the unmapped and a room apart are allowed, the last with a warning', () => {
  const dungeon = cellar(({ rooms, stairs }) => {
    stairs.push(DOWN, { kind: 'ENTRANCE', x: 0, y: 6, direction: 'EAST' });
    rooms.push({ x: 13, y: 5, width: 1, height: 1 });
  });
  const { result, warnings } = call(generateDungeon, { dungeon });
  expect(result.floors[0]!.stairs.map(({ room, toFloor }) => [room, toFloor])).toEqual([
    [1, null],
    [2, null],
    [3, null],
  ]);
  expect(warnings).toEqual(['dungeon: No way leads from an entrance to room 4 of floor 1.']);
});

test('reaching a room follows stairs, and respects one-way doors', () => {
  const deep = cellar(({ stairs }, { floors }) => [stairs.push(DOWN), floors.push(BELOW)]);
  expect(call(generateDungeon, { dungeon: deep }).warnings).toEqual([]);
  Object.assign(deep.floors[0]!.doors[0]!, { kind: 'ONE_WAY', opensToward: 'WEST' });
  expect(call(generateDungeon, { dungeon: deep }).warnings).toEqual([
    'dungeon: No way leads from an entrance to room 2 of floor 1.',
    'dungeon: No way leads from an entrance to room 1 of floor 2.',
  ]);
});
