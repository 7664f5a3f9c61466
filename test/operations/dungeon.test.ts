import { LIMITS } from '../../src/core/limits';
import { sumBy, times } from '../../src/core/math';
import { parseNotation } from '../../src/dice/notation/formula';
import { stockDungeon } from '../../src/operations/dungeon';
import { rollMonsters } from '../../src/operations/monsters';
import { dungeonTables } from '../../src/rules/dungeon/tables';
import { explorationTables } from '../../src/rules/exploration/tables';
import { RULESET_IDS } from '../../src/rules/model/basics';
import { monsterLevel, parseHitDice } from '../../src/rules/model/hit-dice';
import { groupStateSchema } from '../../src/rules/monsters/group';
import { rollGroups } from '../../src/rules/monsters/roll-group';
import { RULESETS } from '../../src/rulesets';
import { call, refusal, text } from '../support/call';
import { seeded, type Script } from '../support/dice';
import { withFaces } from '../support/rolled';

const group = (input: object, script: Script = {}) => withFaces(rollMonsters, input, script).result.monsters[0]!;
const room = (input: object, script: Script) =>
  withFaces(stockDungeon, { rooms: 1, ...input }, script).result.rooms[0]!;

describe('rollMonsters', () => {
  test('ex-monster-hp: 2+1 Hit Dice give 3 to 17', () => {
    const { members } = group({ monster: 'lizard man', count: 2 }, { hitPoints: [1, 1, 8, 8] });
    expect(members.map(({ hitPoints }) => hitPoints.max)).toEqual([3, 17]);
  });

  test('a monster’s level is its whole Hit Dice, at least 1, and its asterisks (monster-level)', () => {
    const levels = ['1/2', '1-1', '3+1', '2*', '9**'].map((printed) => monsterLevel(parseHitDice(printed)));
    expect(levels).toEqual([1, 1, 3, 3, 11]);
  });

  test('ex-number-by-depth: gnolls come 1d6 at a time to any party, unless a count is given (number-by-depth)', () => {
    for (const partyLevel of [1, 4]) expect(group({ monster: 'gnoll', partyLevel }, { number: [6] }).count).toBe(6);
    expect(group({ monster: 'gnoll', count: 12 }).count).toBe(12);
  });

  test('a goblin lair adds its king and bodyguards to the number rolled (group-count, xp-leaders)', () => {
    const goblins = group({ monster: 'goblins', lair: true }, { number: [1, 1, 1, 1, 1, 5], leaders: [1, 2] });
    expect(goblins.count).toBe(10 + 1 + 3);
    expect(goblins.members[0]).toMatchObject({
      name: 'Goblin King',
      hitDice: '3',
      hitPoints: { max: 15 },
      damageBonus: 1,
    });
    expect(goblins.xp).toBe(10 * 5 + 35 + 3 * 20);
  });

  test('a given count includes the leaders, and a lone monster has none (group-count)', () => {
    expect(group({ monster: 'goblin', lair: true, count: 20 }).count).toBe(20);
    expect(group({ monster: 'orc', count: 5 }).members.map(({ leader }) => leader)).toEqual([
      true,
      false,
      false,
      false,
      false,
    ]);
    expect(group({ monster: 'orc', count: 1 }).members[0]?.leader).toBe(false);
    expect(group({ monster: 'orc', count: 5, leaders: false }).members.some(({ leader }) => leader)).toBe(false);
  });

  test('one size is rolled for all, and a hydra has 8 hit points a head (variable-hit-dice)', () => {
    const hydras = group({ monster: 'hydra', count: 2 }, { size: [3] });
    expect(hydras.monsterId).toBe('hydra-7-heads');
    expect(hydras.members.map(({ hitPoints }) => hitPoints.max)).toEqual([56, 56]);
  });

  test('a monster that is not met in rooms rolls its lair number (number-appearing-zero)', () => {
    expect(group({ monster: 'giant leech' }, { number: [3] }).count).toBe(3);
  });

  test('ex-dragon-age: a red dragon has 7 to 13 Hit Dice (dragon-age)', () => {
    const { members } = group({ monster: 'red dragon', count: 2 }, { age: [1, 1, 4, 4] });
    expect(members.map(({ hitDice, dragon }) => [hitDice, dragon?.age])).toEqual([
      ['7**', -3],
      ['13**', 3],
    ]);
    expect(members.map(({ thac0 }) => thac0)).toEqual([13, 9]);
  });

  test('the oldest dragon scales the hoard (dragon-age)', () => {
    const copper = (age: number) =>
      withFaces(
        rollMonsters,
        { monster: 'red dragon', count: 1, lair: true, dragon: { age } },
        { treasureChance: [1], treasureAmount: [4, 4, 4] },
      ).result.treasure?.coins.cp;
    expect([-3, -1, 0, 1, 3].map(copper)).toEqual([3_000, 6_000, 12_000, 18_000, 24_000]);
  });

  test('ex-dragon-spells: only a green dragon that talks has three spells of each of two levels', () => {
    const { members, state } = group({ monster: 'green dragon', count: 2 }, { talks: [30, 31], asleep: [31, 30] });
    expect(members.map(({ dragon }) => [dragon?.talks, dragon?.asleep])).toEqual([
      [true, false],
      [false, true],
    ]);
    const levels = state.members.map(({ spells = [] }) =>
      spells.map(({ spellId }) => RULESETS.BASIC.spells.get(spellId).level),
    );
    expect(levels).toEqual([[1, 1, 1, 2, 2, 2], []]);
  });

  test('each goblin carries its own 2d6 electrum (carried-treasure)', () => {
    expect(group({ monster: 'goblin', count: 2 }, { treasureAmount: [1, 2, 6, 6] }).carried?.coins.ep).toBe(15);
  });

  test('a frost giant’s guards are a group of their own: bears on 20 or less, else wolves', () => {
    const guards = (leaders: number[]) =>
      withFaces(rollMonsters, { monster: 'frost giant', lair: true, count: 1, ruleset: 'BX' }, { leaders }).result
        .monsters[1];
    expect(guards([20, 1, 1, 2])).toMatchObject({ monsterId: 'polar-bear', count: 4 });
    expect(guards([21, 1, 1, 1, 1, 1, 2])).toMatchObject({ monsterId: 'wolf', count: 7 });
  });

  test('four acolytes follow a cleric with a cleric’s figures (classed-leaders)', () => {
    const { members, state } = group(
      { monster: 'acolyte', count: 4, ruleset: 'BX' },
      { level: [10], hitPoints: [1, 2, 3, 4, 5] },
    );
    expect(members[0]).toMatchObject({ leader: true, thac0: 17, hitPoints: { max: 15 } });
    expect(members[0]?.spells).toHaveLength(4);
    expect(state.members[0]?.saveAs).toEqual({ class: 'CLERIC', level: 5 });
  });

  test.each(RULESET_IDS)('every %s monster’s lair is a valid state of at most 500, with its own keys', (id) => {
    const ruleset = RULESETS[id];
    for (const monster of ruleset.monsters.all) {
      const groups = rollGroups({ ruleset, options: {}, dice: seeded(monster.id) }, monster, { lair: true });
      for (const state of groups) expect(groupStateSchema.parse(state)).toEqual(state);
      const keys = groups.flatMap(({ members }) => members.map(({ key }) => key));
      expect(new Set(keys).size).toBe(keys.length);
    }
  });

  test('the largest group fits the body limit', () => {
    const { state } = group({ monster: 'gold dragon', count: LIMITS.combatants });
    expect(JSON.stringify(state).length).toBeLessThan(LIMITS.bodyBytes / 2);
  });

  test('players are told no hit points', () => {
    expect(text(rollMonsters, { monster: 'troll', lair: true, view: 'PLAYER' })).not.toMatch(/hit ?points|hp|gp/i);
  });

  test.each([
    [{ monster: 'dragon' }, 'AMBIGUOUS_NAME', 'monster'],
    [{ monster: 'orc', dragon: { age: 1 } }, 'BAD_INPUT', 'dragon'],
  ])('refuses %j', (input, code, path) => {
    expect(refusal(rollMonsters, input)).toMatchObject({ code, path });
  });
});

describe('stockDungeon', () => {
  test.each([
    ['BASIC', ['EMPTY', 'EMPTY', 'TRAP', 'MONSTER', 'MONSTER', 'SPECIAL']],
    ['BX', ['EMPTY', 'EMPTY', 'MONSTER', 'MONSTER', 'SPECIAL', 'TRAP']],
  ])('%s reads the d6 on its own table', (ruleset, contents) => {
    const { rooms } = withFaces(stockDungeon, { ruleset, rooms: 6 }, { contents: [1, 2, 3, 4, 5, 6] }).result;
    expect(rooms.map((each) => each.contents)).toEqual(contents);
  });

  test.each([
    ['BASIC', 'empty', 1, 10],
    ['BASIC', 'trapped', 3, 35],
    ['BASIC', 'monster', 4, 50],
    ['BX', 'empty', 1, 1],
    ['BX', 'trapped', 6, 2],
    ['BX', 'monster', 3, 3],
  ])('a %s %s room (roll %i) has treasure on %i or less', (ruleset, _, contents, upTo) => {
    expect(room({ ruleset }, { contents: [contents], roomTreasure: [upTo] }).treasure).not.toBeNull();
    expect(room({ ruleset }, { contents: [contents], roomTreasure: [upTo + 1] }).treasure).toBeNull();
  });

  test('without treasure the table’s die gives the number (wandering-number)', () => {
    const found = room({}, { contents: [4], roomTreasure: [51], monster: [4], number: [6] });
    expect(found).toMatchObject({ lair: false, treasure: null, monsters: [{ monsterId: 'goblin', count: 6 }] });
  });

  test('treasure with goblins makes a lair, with lair numbers and a king', () => {
    const found = room(
      {},
      { contents: [4], roomTreasure: [50], monster: [4], number: [5, 5, 5, 5, 5, 5], leaders: [1, 1] },
    );
    expect(found).toMatchObject({ lair: true, monsters: [{ count: 33 }] });
  });

  test('treasure with skeletons is unguarded treasure (unguarded-treasure)', () => {
    const found = room({}, { contents: [4], roomTreasure: [1], monster: [15], treasureAmount: [3] });
    expect(found).toMatchObject({
      lair: false,
      treasure: { coins: { sp: 300 } },
      monsters: [{ monsterId: 'skeleton' }],
    });
  });

  test('an NPC party matches the players and adds 1d4 fighters (npc-party)', () => {
    const found = room(
      { partySize: 3, partyLevel: 2 },
      { contents: [4], roomTreasure: [99], monster: [12], npcCount: [2] },
    );
    expect(found.npcParty?.map(({ level }) => level)).toEqual([2, 2, 2, 2, 2]);
    expect(found.monsters).toEqual([]);
  });

  test('BX meets a basic party on level 3 and an expert one on level 4', () => {
    const levels = (dungeonLevel: number, monster: number) =>
      room({ ruleset: 'BX', dungeonLevel }, { contents: [3], monster: [monster], npcCount: [1] }).npcParty!.map(
        ({ level }) => level,
      );
    expect(levels(3, 14).filter((level) => level <= 3)).toHaveLength(5);
    expect(levels(4, 1).filter((level) => level >= 3)).toHaveLength(4);
  });

  test('the deepest table serves all below it (wandering-depth, wandering-names)', () => {
    const met = (ruleset: string, monster: number) =>
      room({ ruleset, dungeonLevel: 30 }, { contents: [4], monster: [monster] }).monsters[0]?.monsterId;
    expect([met('BASIC', 16), met('BX', 17)]).toEqual(['specter', 'purple-worm']);
  });

  test('a trap comes with its save and damage (trap-special-choice)', () => {
    expect(room({}, { contents: [3], trap: [3] }).trap).toMatchObject({
      trapId: 'explosion',
      save: 'BREATH',
      damage: '1d6',
      area: true,
    });
    expect(room({}, { contents: [3], trap: [7] }).trap).toMatchObject({ trapId: 'pit', save: null, damage: '1' });
  });

  test('BX guards treasure with a treasure trap (bx-trap-figures)', () => {
    const trapFor = (roll: number) =>
      room({ ruleset: 'BX' }, { contents: [6], roomTreasure: [roll], trap: [6] }).trap?.trapId;
    expect([trapFor(2), trapFor(3)]).toEqual(['needle', 'slide']);
  });

  test('a special takes a rolled form (special-twists)', () => {
    const { special } = room({}, { contents: [6], special: [2], twist: [3] });
    expect(special).toMatchObject({ name: 'Map change', description: expect.stringContaining('after a day') });
  });

  test('special monsters take their own rooms, or the last free ones', () => {
    const specialMonsters = [
      { monster: 'ogre', count: 2, lair: true },
      { monster: 'wight', room: 5, lair: false },
      { monster: 'hydra' },
    ];
    const { rooms } = call(stockDungeon, { rooms: 5, specialMonsters }).result;
    expect(rooms[4]).toMatchObject({
      contents: 'MONSTER',
      lair: false,
      treasure: null,
      monsters: [{ monsterId: 'wight' }],
    });
    expect(rooms[3]).toMatchObject({ lair: true, monsters: [{ monsterId: 'ogre', count: 2 }] });
    expect(rooms[2]?.monsters[0]?.monsterId).toMatch(/^hydra-/);
  });

  test('more rooms leave the first ones as they were', () => {
    const [few, many] = [5, 9].map((rooms) => call(stockDungeon, { rooms }).result.rooms);
    expect(many?.slice(0, 5)).toEqual(few);
  });

  test('the wandering list keeps within two levels of the party where it can (wandering-list)', () => {
    const { wanderingMonsters } = call(stockDungeon, { dungeonLevel: 2, partyLevel: 1, rooms: 1 }).result;
    const monsters = wanderingMonsters.flatMap(({ monsterId }) =>
      monsterId === null ? [] : RULESETS.BASIC.monsters.get(monsterId),
    );
    expect(Math.max(...monsters.map(({ hitDice }) => monsterLevel(parseHitDice(hitDice))))).toBeLessThanOrEqual(3);
  });

  test.each(RULESET_IDS)('every %s level adds up, and each room holds what it says', (ruleset) => {
    for (let dungeonLevel = 1; dungeonLevel <= 9; dungeonLevel++) {
      const { rooms, totals, wanderingMonsters } = call(stockDungeon, {
        ruleset,
        dungeonLevel,
        rooms: 40,
        seed: dungeonLevel,
      }).result;
      for (const { contents, monsters, npcParty, trap, special, lair, treasure, details } of rooms) {
        expect([monsters.length > 0 || npcParty !== null, trap !== null, special !== null]).toEqual(
          ['MONSTER', 'TRAP', 'SPECIAL'].map((each) => each === contents),
        );
        if (lair) expect(treasure).not.toBeNull();
        expect([1, 2]).toContain(details.length);
      }
      const groups = rooms.flatMap(({ monsters }) => monsters);
      const gp =
        sumBy(
          rooms,
          ({ treasure, npcParty }) => (treasure?.totalValue ?? 0) + sumBy(npcParty ?? [], ({ wealth }) => wealth),
        ) + sumBy(groups, ({ carried }) => carried?.totalValue ?? 0);
      expect(totals.gp).toBeCloseTo(gp, 2);
      expect(totals.xp).toBe(sumBy(rooms, ({ xp }) => xp));
      expect(new Set(rooms.map(({ details }) => details[0])).size).toBe(40);
      expect(wanderingMonsters.map(({ roll }) => roll)).toEqual(times(10, (index) => index + 1));
      expect(new Set(wanderingMonsters.map(({ name }) => name)).size).toBe(10);
    }
  });

  test('the players’ key has no traps, treasure, figures or dice', () => {
    const input = { rooms: 60, seed: 'crypt' };
    const secrets = /Trap:|Special:|Hoard:|Hit points|XP|Contents:/g;
    expect(new Set(text(stockDungeon, input).match(secrets)).size).toBe(6);
    expect(text(stockDungeon, { ...input, view: 'PLAYER' })).not.toMatch(secrets);
  });

  test.each([
    [[{ monster: 'ogre', room: 3 }], 'specialMonsters.0.room'],
    [
      [
        { monster: 'ogre', room: 1 },
        { monster: 'orc', room: 1 },
      ],
      'specialMonsters.1.room',
    ],
    [[{ monster: 'orge' }], 'specialMonsters.0.monster'],
    [times(3, () => ({ monster: 'ogre' })), 'specialMonsters'],
  ])('refuses %j in two rooms', (specialMonsters, path) => {
    expect(refusal(stockDungeon, { rooms: 2, specialMonsters }).path).toBe(path);
  });
});

describe.each(RULESET_IDS)('the %s tables', (id) => {
  const ruleset = RULESETS[id];

  test('name only real monsters', () => {
    const ids = ruleset.dungeon.wandering.flatMap(({ rows }) =>
      rows.flatMap((row) => ('npcParty' in row ? [] : row.monsterIds)),
    );
    expect(ids.filter((monsterId) => ruleset.monsters.find(monsterId) === undefined)).toEqual([]);
  });

  test('cover their dice exactly once', () => {
    for (const { die, rows } of [...dungeonTables(ruleset), ...explorationTables(ruleset)]) {
      if (die === undefined) continue;
      const { min, max } = parseNotation(die);
      const faces = rows.flatMap((row) => times(row.max! - row.min! + 1, (index) => row.min! + index));
      expect(faces).toEqual(times(max - min + 1, (index) => min + index));
    }
  });
});
