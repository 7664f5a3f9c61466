import { stockDungeon } from '../../../src/operations/dungeon';
import { rollEncounter } from '../../../src/operations/exploration';
import { table } from '../../../src/operations/lookups';
import { rollTable } from '../../../src/operations/tables';
import { rollMagicItem, generateHoard, treasureOdds } from '../../../src/operations/treasure';
import { rollWildernessEncounter } from '../../../src/operations/wilderness';
import { withTables } from '../../../src/packs/tables';
import { Records } from '../../../src/rules/model/records';
import { referenceProblems } from '../../../src/rules/model/references';
import { schemaProblems } from '../../../src/rules/model/schemas/check';
import { tablesOf } from '../../../src/rules/tables/all';
import { RULESETS } from '../../../src/rulesets';
import { call, refusal } from '../../support/call';
import { supplied, type Script } from '../../support/dice';
import { under } from './support';

const ADIT = {
  name: 'Adit',
  die: '2d6',
  rows: [
    { from: 2, to: 6, monster: 'kobold', number: '3' },
    { from: 7, text: 'Dripping' },
    { from: 8, to: 11, monster: 'stirge', number: '2' },
    { from: 12, monster: 'ghoul' },
  ],
};

function met(tables: object[], dungeonLevel: number, script: Script): string[] {
  const { result } = call(rollEncounter, { ...under(...tables), ruleset: 'BX', dungeonLevel, dice: supplied(script) });
  return result.monsters.map(({ monsterId, count }) => `${count} ${monsterId}`);
}

function found(tables: object[], input: object): string[] {
  const { state } = call(rollMagicItem, { ...under(...tables), ruleset: 'BX', count: 6, ...input }).result;
  return [...new Set(state.items.map(({ itemId }) => itemId))];
}

describe('in the place of a wandering table', () => {
  test.each([{ replaces: 2 }, { replaces: 'Wandering Monsters: Level 2' }, { id: 'wandering-monsters-level-2' }])(
    'a table with %j is rolled with its own die, and again on a row of text',
    (place) => {
      expect(met([{ ...ADIT, ...place }], 2, { monster: [3, 4, 5, 5] })).toEqual(['2 stirge']);
      expect(call(table, { ...under({ ...ADIT, ...place }), id: 'wandering-monsters-level-2' }).die).toBe('2d6');
    },
  );

  test('one level of a table for two leaves the other to the book', () => {
    const tables = [{ ...ADIT, replaces: 4 }];
    const printed = call(table, { ruleset: 'BX', id: 'wandering-monsters-level-4-5' });
    expect(met(tables, 4, { monster: [1, 1] })).toEqual(['3 kobold']);
    expect(met(tables, 5, { monster: [20] })[0]).toContain(printed.rows[19]!.monsterId);
  });

  test('a row may lead to another table, or to the one that was replaced', () => {
    const first = { name: 'Shaft', replaces: 1, rows: [{ table: 'adit' }, { table: 'wandering monsters level 1' }] };
    expect(met([first, ADIT], 1, { monster: [1, 1, 1] })).toEqual(['3 kobold']);
    expect(met([first, ADIT], 1, { monster: [2, 20], number: [1, 1] })).toEqual(['2 wolf']);
  });

  test('a monster too rare to come up is still met', () => {
    const rows = [
      { from: 20, to: 399, text: 'Dust' },
      { from: 400, monster: 'ghoul', number: '1' },
    ];
    expect(met([{ name: 'Still', replaces: 1, die: '20d20', rows }], 1, {})).toEqual(['1 ghoul']);
  });

  test('it stocks the rooms, and shares out the ten lines of the list by its odds', () => {
    const { rooms, wanderingMonsters } = call(stockDungeon, { ...under({ ...ADIT, replaces: 1 }), rooms: 30 }).result;
    const ids = rooms.flatMap(({ monsters }) => monsters.map(({ monsterId }) => monsterId));
    expect(ids).toContain('kobold');
    expect(['kobold', 'stirge', 'ghoul']).toEqual(expect.arrayContaining(ids));
    // Of 36 rolls they have 15, 14 and 1.
    const lines = [...Array(5).fill('kobold 3'), ...Array(4).fill('stirge 2'), 'ghoul 1d6'];
    expect(wanderingMonsters.map(({ monsterId, number }) => `${monsterId} ${number}`)).toEqual(lines);
  });
});

test.each([
  { replaces: 'wilderness-city' },
  { replaces: ['wilderness-men-city', 'wilderness-undead', 'wilderness-humanoid-settled'] },
])('in the place of %j, a table gives its own monsters and numbers outdoors', ({ replaces }) => {
  const input = { ...under({ ...ADIT, replaces }), terrain: 'CITY', dice: supplied({ monster: [6, 5] }) };
  const { monsters } = call(rollWildernessEncounter, input).result;
  expect(monsters.map(({ monsterId, count }) => `${count} ${monsterId}`)).toEqual(['2 stirge']);
});

describe('in the place of a magic item table', () => {
  const flasks = { name: 'Flasks', replaces: 'magic potions', rows: ['Potion of Levitation'] };
  const cache = {
    name: 'Cache',
    replaces: 'magic items',
    rows: [{ item: 'Bag of Holding' }, { table: 'magic potions' }],
  };

  test('a subtable serves every column, unless one is named', () => {
    for (const partyLevel of [1, 9])
      expect(found([flasks], { category: 'POTION', partyLevel })).toEqual(['potion-of-levitation']);
    expect(found([{ ...flasks, column: 'basic' }], { category: 'POTION', partyLevel: 1 })).toEqual([
      'potion-of-levitation',
    ]);
    expect(found([{ ...flasks, column: 'basic' }], { category: 'POTION', partyLevel: 9 }).length).toBeGreaterThan(1);
  });

  test('the main table leads to the subtable of the same column, even one that a later pack replaces', () => {
    const packs = [...under(cache).packs, { id: 'later', tables: [{ ...flasks, column: 'Basic' }] }];
    expect(found([], { packs, partyLevel: 1, count: 1, dice: supplied({ magicItem: [2] }) })).toEqual([
      'potion-of-levitation',
    ]);
  });

  test('a category that it lacks gives nothing, in hoards and in their odds', () => {
    const input = { ...under({ ...cache, rows: ['Bag of Holding'] }), ruleset: 'BX' };
    expect(refusal(rollMagicItem, { ...input, category: 'POTION' }).code).toBe('RULE_VIOLATION');
    // Type N is 2d4 potions, four times in ten.
    expect(
      call(generateHoard, { ...input, type: 'N', dice: supplied({ treasureChance: [1] }) }).result.magicItems,
    ).toEqual([]);
    expect(call(treasureOdds, { ...input, type: 'N' })).toMatchObject({
      magicChance: 0,
      expectedMagicItems: 0,
      nothingChance: 1,
    });
  });

  test('rollTable on the book’s id rolls the pack’s table', () => {
    expect(call(rollTable, { ...under(flasks), table: 'magic-potions' }).result.entries[0]!.text).toBe(
      'Potion of Levitation',
    );
  });
});

test('replacing leaves every record sound, and no row that leads nowhere', () => {
  const { ruleset, problems } = withTables(RULESETS.BX, [
    { ...ADIT, replaces: [4, 12, 'wilderness-woods', 'wilderness-undead'] },
    { name: 'Mail', replaces: 'magic armor', rows: [{ item: 'Shield +1' }, { table: 'magic armor' }] },
  ]);
  const { all } = tablesOf(ruleset);
  const bare = { ...ruleset, monsters: new Records([]), spells: new Records([]), magicItems: new Records([]) };
  expect([problems, schemaProblems(bare, ruleset.tables), referenceProblems(ruleset, all)]).toEqual([[], [], []]);
});
