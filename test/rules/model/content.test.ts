import { Records } from '../../../src/rules/model/records';
import { referenceProblems } from '../../../src/rules/model/references';
import { schemaProblems } from '../../../src/rules/model/schemas/check';
import { tablesOf } from '../../../src/rules/tables/all';
import { RULESETS } from '../../../src/rulesets';

const { BASIC, BX } = RULESETS;
const paths = (problems) => problems.map(({ path }) => path);

/** BASIC, with one record changed. */
function changed(kind, id, fields) {
  const records = BASIC[kind].all.map((record) => (record.id === id ? { ...record, ...fields } : record));
  return { ...BASIC, [kind]: new Records(records) };
}

const trollWith = (effects) =>
  changed('monsters', 'troll', { powers: [{ name: 'Bite', description: '', traits: [{ kind: 'onHit', effects }] }] });
const TROLL_EFFECTS = 'monsters.troll.powers.0.traits.0.effects';

describe.each([BASIC, BX])('$id, with Blackmoor', (ruleset) => {
  test('passes the schemas', () => {
    expect(schemaProblems(ruleset, tablesOf(ruleset).all)).toEqual([]);
  });

  test('has no reference that leads nowhere', () => {
    expect(referenceProblems(ruleset, tablesOf(ruleset).all)).toEqual([]);
  });
});

describe('the schemas refuse', () => {
  test.each([
    ['monsters', 'troll', { hitDice: 'many' }, 'hitDice'],
    ['monsters', 'troll', { attacks: [{ name: 'claw', damage: '1d' }] }, 'attacks.0.damage'],
    ['monsters', 'troll', { attacks: [{ name: 'claw', damage: '5000d6' }] }, 'attacks.0.damage'],
    ['monsters', 'troll', { attacks: [{ name: 'claw', count: '1d1000' }] }, 'attacks.0.count'],
    ['monsters', 'troll', { attacks: Array(13).fill({ name: 'claw' }) }, 'attacks'],
    ['monsters', 'troll', { numberAppearing: { dungeon: '1d6*1000', lair: '1' } }, 'numberAppearing.dungeon'],
    ['monsters', 'troll', { description: 'a'.repeat(2_001) }, 'description'],
    [
      'monsters',
      'troll',
      { powers: [{ name: 'A', description: '', traits: [{ kind: 'glows' }] }] },
      'powers.0.traits.0.kind',
    ],
    ['spells', 'sleep', { use: { target: 'FOE', lasts: 'a while', effects: [] } }, 'use.lasts'],
    ['equipment', 'sword', { cost: -1 }, 'cost'],
    ['magicItems', 'sword-plus-1', { plus: 11 }, 'plus'],
    [
      'classes',
      'fighter',
      {
        thac0: [
          { upTo: 6, thac0: 17 },
          { upTo: 3, thac0: 19 },
        ],
      },
      'thac0',
    ],
  ])('%s.%s with %j', (kind, id, fields, path) => {
    expect(paths(schemaProblems(changed(kind, id, fields)))).toEqual([`${kind}.${id}.${path}`]);
  });

  test('an unknown field', () => {
    expect(schemaProblems(changed('monsters', 'troll', { armourClass: 4 }))).toEqual([
      { path: 'monsters.troll', message: expect.stringContaining('armourClass') },
    ]);
  });

  test('a table whose row is not one', () => {
    const table = { id: 'rumors', name: 'Rumors', description: '', columns: ['Rumor'], rows: [{ cells: [null] }] };
    expect(paths(schemaProblems(BASIC, [table]))).toEqual(['tables.rumors.rows.0.cells.0']);
  });

  test('a wrong field deep inside an effect, by its path', () => {
    const effects = [{ kind: 'save', against: 'death', failed: [{ kind: 'drain', levels: 0 }] }];
    expect(paths(schemaProblems(trollWith(effects)))).toEqual([`${TROLL_EFFECTS}.0.failed.0.levels`]);
  });

  test('effects that nest too deep, fan out too far or hold themselves', () => {
    const nested = (depth, width = 1) =>
      depth === 0 ? [{ kind: 'kill' }] : Array(width).fill({ kind: 'self', effects: nested(depth - 1, width) });
    const loop = [{ kind: 'self', effects: [] }];
    loop[0].effects = loop;
    expect(schemaProblems(trollWith(nested(7)))).toEqual([]);
    for (const effects of [nested(8), nested(6, 20), loop]) {
      expect(paths(schemaProblems(trollWith(effects)))).toEqual([TROLL_EFFECTS]);
    }
  });

  test('more figures for the referee than an effect may hold', () => {
    const figures = Object.fromEntries(Array.from({ length: 1_000 }, (_, index) => [`figure ${index}`, '1d6']));
    expect(paths(schemaProblems(trollWith([{ kind: 'referee', note: '', figures }])))).toEqual([TROLL_EFFECTS]);
  });
});

describe('the reference check finds', () => {
  const casting = { powers: [{ name: 'Hex', description: '', casts: { spellId: 'nothing' } }] };

  test.each([
    ['monsters', 'troll', { guards: [{ monsterId: 'nothing' }] }, 'guards.0.monsterId'],
    ['monsters', 'troll', casting, 'powers.0.casts.spellId'],
    ['monsters', 'troll', { treasure: { lair: ['D', 'Z'] } }, 'treasure.lair.1'],
    ['monsters', 'troll', { treasure: { carried: [{ type: 'Z', times: 2 }] } }, 'treasure.carried.0.type'],
    ['monsters', 'orc', { attacks: [{ name: 'roar', power: 'Roar' }] }, 'attacks.0.power'],
    ['monsters', 'orc', { powers: [{ traits: [{ kind: 'modifier', with: 'tusk' }] }] }, 'powers.0.traits.0.with'],
    ['spells', 'sleep', { use: { only: { monsterIds: ['orc', 'nothing'] } } }, 'use.only.monsterIds.1'],
    ['equipment', 'sword', { comesWith: 'nothing' }, 'comesWith'],
    ['equipment', 'sword', { comesWith: 'sword' }, 'comesWith'],
    ['equipment', 'sword', { weapon: { ammunition: ['nothing'] } }, 'weapon.ammunition.0'],
    ['magicItems', 'sword-plus-1', { baseId: 'nothing' }, 'baseId'],
    ['classes', 'fighter', { kit: { essentials: ['nothing'] } }, 'kit.essentials.0'],
    ['classes', 'fighter', { weapons: { only: ['nothing'] } }, 'weapons.only.0'],
  ])('%s.%s with %j', (kind, id, fields, path) => {
    expect(paths(referenceProblems(changed(kind, id, fields)))).toEqual([`${kind}.${id}.${path}`]);
  });

  test.each([
    ['monsters', 'skeleton', [/^wanderingTables\./, /^battle\.turning\.undead\.0$/]],
    ['spells', 'sleep', [/^scrollLists\./, /^characters\.stapleSpells\./]],
    ['magicItems', 'potion-of-healing', [/^magicItemTables\./]],
    ['equipment', 'torch', [/^exploration\.lights\.TORCH\.fuelId$/]],
  ])('the tables and rules that name %s.%s, once it is gone', (kind, id, places) => {
    const problems = referenceProblems(changed(kind, id, { id: 'renamed' }));
    expect(paths(problems)).toEqual(expect.arrayContaining(places.map((place) => expect.stringMatching(place))));
    expect(problems.filter(({ message }) => !message.includes(`"${id}"`))).toEqual([]);
  });

  test('a row that leads to no table', () => {
    const table = { id: 'rumors', rows: [{ tableId: 'rumors' }, { tableId: 'lies' }, { itemId: 'nothing' }] };
    expect(paths(referenceProblems(BASIC, [table]))).toEqual([
      'tables.rumors.rows.1.tableId',
      'tables.rumors.rows.2.itemId',
    ]);
  });

  test('an id that two records share', () => {
    const equipment = new Records([...BASIC.equipment.all, { id: 'potion-of-healing', name: 'Tonic' }]);
    expect(paths(referenceProblems({ ...BASIC, equipment }))).toEqual(['items.potion-of-healing']);
  });
});
