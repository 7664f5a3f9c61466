import { stockDungeon } from '../../../src/operations/dungeon';
import { rollMonsters } from '../../../src/operations/monsters';
import { post, round } from '../battle/support';
import { battle, BX, hitBonus, strike } from './bx-monsters-support';
import { rolled } from './support';

const meet = (monster, more = {}, script = {}) => rolled(rollMonsters, { ...BX, monster, ...more }, script);
const titled = ({ monsters: [{ members }] }, title) =>
  members.filter(({ name }) => name.toLowerCase().includes(` ${title}`));
const LAIR = { lair: true, count: 20 };

describe('the leaders of BX monsters', () => {
  test.each([
    ['gnoll', 'leader', { count: 20 }, 16, 0, 35],
    ['gnome', 'leader', { count: 20 }, 11, 0, 20],
    ['gnome', 'chieftain', LAIR, 18, 1, 75],
    ['goblin', 'king', LAIR, 15, 1, 35],
    ['hobgoblin', 'king', LAIR, 22, 2, 175],
    ['kobold', 'chieftain', LAIR, 9, 0, 20],
    ['orc', 'leader', { count: 2 }, 8, 1, 10],
    ['orc', 'chieftain', LAIR, 15, 2, 75],
    ['werewolf', 'leader', { count: 5 }, 30, 2, 300],
  ])('the %s %s, with %j', (monster, title, group, max, damageBonus, xp) => {
    expect(titled(meet(monster, group), title)).toMatchObject([{ hitPoints: { max }, damageBonus, xp }]);
  });

  test.each([
    ['gnome', 'bodyguard', LAIR, [6], 6, 35],
    ['goblin', 'bodyguard', LAIR, [6, 6], 12, 20],
    ['hobgoblin', 'bodyguard', LAIR, [4], 4, 75],
    ['kobold', 'bodyguard', LAIR, [6], 6, 15],
    ['killer bee', 'queen', LAIR, [], 1, 25],
    ['killer bee', 'guard', LAIR, [], 4, 13],
    ['neanderthal', 'leader', LAIR, [], 2, 275],
    ['merman', 'leader', { count: 20 }, [], 2, 20],
    ['merman', 'chief', { count: 50 }, [], 1, 75],
    ['gnoll', 'leader', { count: 19 }, [], 0, 0],
    ['werewolf', 'leader', { count: 4 }, [], 0, 0],
    ['acolyte', 'leader', { count: 3 }, [], 0, 0],
    ['elf', 'leader', { count: 14 }, [], 0, 0],
  ])('the %s %s, with %j and %j, number %i', (monster, title, group, leaders, count, xp) => {
    expect(titled(meet(monster, group, leaders.length > 0 ? { leaders } : {}), title).map((each) => each.xp)).toEqual(
      Array(count).fill(xp),
    );
  });

  const levels = ({ monsters: [{ state }] }) =>
    state.members.flatMap(({ saveAs }) => (saveAs ? `${saveAs.class.slice(0, 1)}${saveAs.level}` : [])).join(' ');

  test.each([
    ...[
      [4, 2],
      [5, 3],
      [7, 3],
      [8, 4],
      [9, 4],
      [10, 5],
    ].map(([roll, level]) => ['acolyte', 4, { level: [roll] }, `C${level}`]),
    ['brigand', 40, {}, 'F2 F2 F4'],
    ['buccaneer', 40, { leaders: [30, 25], level: [2] }, 'F4 F7 F9 M11 C8'],
    ['buccaneer', 40, { leaders: [31, 26] }, 'F4 F7 F9'],
    ['dwarf', 40, { level: [1, 6] }, 'D3 D8'],
    ['elf', 15, { level: [6] }, 'E7'],
    ['medium', 2, { leaders: [50] }, 'M3'],
    ['medium', 2, { leaders: [51] }, ''],
    ['merchant', 5, { level: [1, 2] }, 'F2 F3 F5'],
    ['merman', 50, {}, 'F4'],
    ['nomad', 50, {}, 'F2 F2 F4'],
    ['pirate', 100, {}, 'F4 F4 F4 F5 F5 F8 F8'],
  ])('%s × %i with %j has leaders who save as %j', (monster, count, script, expected) => {
    expect(levels(meet(monster, { count }, script))).toBe(expected);
  });

  test('300 pirates have a level 11 fighter, and on 75 a magic-user', () => {
    expect(levels(meet('pirate', { count: 300 }, { leaders: [75], level: [2] }))).toMatch(/F11 M10$/);
  });

  test.each([
    ['brigand', 'captain', 40, 3],
    ['brigand', 'sergeant', 20, 3],
    ['merchant', 'captain', 2, 4],
  ])('a %s %s among %i has Armor Class %i', (monster, title, count, armorClass) => {
    expect(titled(meet(monster, { count }), title)).toMatchObject([{ armorClass }]);
  });

  test('daylight spares a goblin king and his bodyguards, and no orc', () => {
    const byDay = (monster, member) => {
      const group = meet(monster, { lair: true, count: 3 }).monsters[0].state;
      return hitBonus(strike({ group, member }, {}, { surroundings: ['DAYLIGHT'] }).attacks[0]);
    };
    expect([
      byDay('goblin', 'goblin-king-1'),
      byDay('goblin', 'goblin-bodyguard-1'),
      byDay('orc', 'orc-leader-1'),
    ]).toEqual([0, 0, -1]);
  });
});

describe('what comes with BX monsters', () => {
  test.each([
    ['cloud giant', [50, 6, 6, 6], 'giant-hawk', 18],
    ['cloud giant', [51, 1, 1, 1, 1, 1, 1], 'dire-wolf', 6],
    ['fire giant', [20, 3], 'hydra-8-heads', 3],
    ['fire giant', [21, 1, 1, 1], 'hellhound-5-hd', 3],
    ['frost giant', [20, 1, 1, 1], 'polar-bear', 3],
    ['frost giant', [21, 1, 1, 1, 1, 1, 1], 'wolf', 6],
    ['stone giant', [50, 4], 'cave-bear', 4],
    ['storm giant', [4, 4], 'griffon', 8],
  ])('a %s’s guards on %j (bx-giant-guards)', (monster, leaders, monsterId, count) => {
    expect(meet(monster, { lair: true }, { leaders }).monsters.slice(1)).toMatchObject([{ monsterId, count }]);
  });

  test('twenty orcs may have an ogre anywhere, and a troll only at home', () => {
    const others = (lair, leaders) =>
      meet('orc', { count: 20, lair }, { leaders })
        .monsters.slice(1)
        .map(({ monsterId }) => monsterId);
    expect([others(false, [17]), others(false, [18]), others(true, [18, 10])]).toEqual([['ogre'], [], ['troll']]);
  });

  test.each([
    ['white', 10, 50, 3],
    ['black', 20, 40, 4],
    ['green', 30, 30, 6],
    ['blue', 40, 20, 8],
    ['red', 50, 10, 9],
    ['sea', 20, 30, 6],
  ])('a %s dragon talks on %i, sleeps on %i, and has %i spells if it talks', (color, talks, asleep, spells) => {
    const one = (more) =>
      meet(`${color} dragon`, { count: 1 }, { talks: [talks + more], asleep: [asleep + more] }).monsters[0].members[0];
    expect([one(0), one(1)]).toMatchObject([
      { dragon: { talks: true, asleep: true }, spells: { length: spells } },
      { dragon: { talks: false, asleep: false }, spells: [] },
    ]);
  });

  test('a gold dragon always talks, and sleeps on 5', () => {
    const one = (asleep) => meet('gold dragon', { count: 1 }, { asleep: [asleep] }).monsters[0].members[0];
    expect([one(5), one(6)]).toMatchObject([
      { dragon: { talks: true, asleep: true }, spells: { length: 12 } },
      { dragon: { asleep: false } },
    ]);
  });

  test('age moves a dragon by up to 3 Hit Dice', () => {
    const hitDice = (age) => parseInt(meet('red dragon', { count: 1 }, { age }).monsters[0].members[0].hitDice);
    expect([hitDice([1, 1]), hitDice([4, 4])]).toEqual([7, 13]);
  });

  test('elves and mediums have a spell each, and a teacher three', () => {
    const spells = (monster, script) =>
      meet(monster, { count: 2 }, script).monsters[0].members.map((each) => each.spells.length);
    expect([spells('elf', {}), spells('medium', { leaders: [1] })]).toEqual([
      [1, 1],
      [3, 1],
    ]);
  });

  test.each(['hydra', 'sea hydra'])('a %s has 1d8+4 heads of 8 hit points', (monster) => {
    expect([1, 8].map((size) => meet(monster, {}, { size: [size] }).monsters[0].members[0].hitPoints.max)).toEqual([
      40, 96,
    ]);
  });

  test.each([
    ['bandit', false],
    ['berserker', false],
    ['halfling', false],
    ['goblin', true],
  ])('a %s keeps a hoard in a dungeon: %s', (monster, keeps) => {
    const input = { ...BX, dungeonLevel: 1, rooms: 1, specialMonsters: [{ monster, count: 1 }] };
    expect(rolled(stockDungeon, input, { roomTreasure: [1] }).rooms[0].lair).toBe(keeps);
  });

  test('a wandering ogre carries hundreds of gold pieces', () => {
    expect([100, 200, 300, 400, 500, 600]).toContain(meet('ogre', { count: 1 }).monsters[0].carried.state.coins.gp);
  });

  test('a devil swine moves 60 feet a round as a hog, and 40 as a human', () => {
    const gap = (conditions) =>
      round(
        battle([post('post')], [{ monster: 'devil swine', conditions, defaultOrder: { kind: 'CLOSE' } }], {
          distance: 300,
        }),
      ).distance;
    expect([gap([]), gap([{ kind: 'SHAPECHANGED' }])]).toEqual([240, 260]);
  });

  test('a vampire flies only as a bat or a mist', () => {
    const gap = (cause) => {
      const conditions = cause ? [{ kind: 'SHAPECHANGED', cause }] : [];
      return round(
        battle([post('post')], [{ monster: 'vampire', conditions, defaultOrder: { kind: 'CLOSE' } }], {
          distance: 300,
        }),
      ).distance;
    };
    expect([undefined, 'Wolf form', 'Bat form', 'Mist form'].map(gap)).toEqual([260, 250, 240, 240]);
  });
});
