import {
  glossary,
  monster,
  monsters,
  rulings,
  search,
  spell,
  spells,
  table,
  tables,
  treasureType,
} from '../../src/operations/lookups';
import { call, refusal, text } from '../support/call';

const ids = (operation, input) => call(operation, { limit: 500, ...input }).items.map(({ id }) => id);

test('a troll’s stat block has the printed figures and those that follow from the tables', () => {
  expect(call(monster, { id: 'troll' })).toMatchObject({
    id: 'troll',
    ruleset: 'BASIC',
    armorClass: 4,
    ascendingArmorClass: 15,
    hitDice: { text: '6+3*', count: 6, modifier: 3, specials: 1 },
    level: 7,
    thac0: 13,
    attackBonus: 6,
    attacks: [
      { name: 'claw', count: 2, damage: '1d6' },
      { name: 'bite', count: 1, damage: '1d10' },
    ],
    saves: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 },
    morale: 10,
    xp: 650,
    numberAppearing: { dungeon: '1d8', lair: '1d8' },
    dungeonLevels: [4, 5, 6, 7],
  });
  expect(text(monster, { id: 'troll' })).toMatch(/Attacks +2 × claw \(1d6\), bite \(1d10\)/);
});

test('treasure lines read as the book’s do', () => {
  const lines = ['bugbear', 'cyclops', 'ogre', 'wolf'].map((id) => call(monster, { id }).treasure.text);
  expect(lines).toEqual(['(P + Q) B', 'E + 5,000 gp', '(S × 10) S × 100 + C', 'None']);
});

test('armor class 0 is a value, and "always hit" is null', () => {
  expect(call(monster, { id: 'blue dragon' })).toMatchObject({ armorClass: 0, ascendingArmorClass: 19 });
  expect(call(monster, { id: 'green slime' })).toMatchObject({ armorClass: null, ascendingArmorClass: null });
});

describe('lists', () => {
  test('sorting by Hit Dice gives 1/2, 1-1, 1, 1+1, 2, 10', () => {
    const wanted = ['kobold', 'goblin', 'orc', 'hobgoblin', 'gnoll', 'red-dragon'];
    expect(ids(monsters, { sort: 'hitDice' }).filter((id) => wanted.includes(id))).toEqual(wanted);
    expect(ids(monsters, { sort: '-hit-dice' })[0]).toBe('bronze-golem');
  });

  test('filters', () => {
    expect(ids(monsters, { hitDiceMax: '1/2' })).toEqual([
      'bat',
      'giant-centipede',
      'giant-rat',
      'kobold',
      'rat',
      'sprite',
    ]);
    expect(ids(monsters, { hitDiceMin: '6+2', hitDiceMax: 6 })).toEqual(['troll']);
    expect(ids(monsters, { undead: true, hitDiceMax: 2 })).toEqual(['ghoul', 'skeleton', 'zombie']);
    expect(ids(monsters, { alignment: ['lawful'] })).toEqual(['gnome', 'gold-dragon', 'storm-giant']);
    expect(ids(monsters, { treasureType: ['a'] })).toEqual(['troglodyte']);
    expect(ids(monsters, { dungeonLevel: [1] })).toHaveLength(15);
    expect(ids(monsters, { q: 'golem' })).toHaveLength(4);
    expect(ids(spells, { class: ['ELF'], level: [1, 2] })).toHaveLength(24);
    expect(ids(spells, { class: ['CLERIC'], reversible: true })).toHaveLength(6);
  });

  test('the supplement adds to a list only when it is asked for', () => {
    expect(call(monsters, {}).total).toBe(129);
    expect(call(monsters, { supplements: ['BLACKMOOR'] }).total).toBe(154);
  });

  test.each([
    [{ sort: 'beauty' }, 'BAD_INPUT', 'sort'],
    [{ hitDiceMax: 'lots' }, 'BAD_INPUT', 'hitDiceMax'],
    [{ hitDiceMin: 5, hitDiceMax: 2 }, 'BAD_INPUT', 'hitDiceMin'],
    [{ treasureType: ['Z'] }, 'NOT_FOUND', 'treasureType'],
  ])('%j is refused', (input, code, path) => {
    expect(refusal(monsters, input)).toMatchObject({ code, path });
  });

  test.each([monsters, spells, tables, rulings, glossary])('the pages of $name hold each record once', (list) => {
    const { total } = call(list, { limit: 0 });
    const seen = [];
    for (let offset = 0; offset < total; offset += 37) {
      const page = call(list, { offset, limit: 37 });
      expect(page.total).toBe(total);
      seen.push(...page.items.map(({ id }) => id));
    }
    expect([seen.length, new Set(seen).size]).toEqual([total, total]);
  });
});

test('a shared spell is the magic-user’s unless the class says otherwise', () => {
  expect(call(spell, { id: 'hold person' })).toMatchObject({
    class: 'MAGIC_USER',
    level: 3,
    reversedName: 'Free Person',
  });
  expect(call(spell, { id: 'hold person', class: 'cleric' })).toMatchObject({ class: 'CLERIC', level: 2 });
});

test('a table’s rows cover its die', () => {
  const { die, rows } = call(table, { id: 'room contents' });
  expect([die, rows.map(({ min, max }) => [min, max])]).toEqual([
    '1d6',
    [
      [1, 2],
      [3, 3],
      [4, 5],
      [6, 6],
    ],
  ]);
});

test('search says what kind each hit is', () => {
  expect(call(search, { q: 'sleep', kind: ['spell'], limit: 1 }).items).toMatchObject([
    { kind: 'SPELL', id: 'sleep', ruleset: 'BASIC', name: 'Sleep' },
  ]);
});

test('a miss among few records lists them all, and a part of several field names offers each', () => {
  expect(refusal(treasureType, { id: 'Z' }).message).toMatch(/Ask for a, b, .* u or v\.$/);
  expect(refusal(monsters, { hitDice: 2 }).message).toContain('Did you mean "hitDiceMin" or "hitDiceMax"?');
});
