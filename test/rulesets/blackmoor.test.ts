import { sumBy, times } from '../../src/core/math';
import { parseNotation } from '../../src/dice/notation/formula';
import { attackOdds, resolveAttack } from '../../src/operations/combat';
import { monster, table, tables } from '../../src/operations/lookups';
import { FACINGS } from '../../src/rules/model/edition/bodies';
import { BODY_PLANS } from '../../src/rules/model/kinds';
import { RULESETS } from '../../src/rulesets';
import { post, round, start } from '../operations/battle/support';
import { rolled } from '../operations/blackmoor/support';
import { call } from '../support/call';

const { BASIC } = RULESETS;
const cellsOf = (id: string) => call(table, { id }).rows.map(({ cells }) => cells.slice(1).map(String));

describe('the tables', () => {
  const columns = BODY_PLANS.flatMap((plan) => {
    const rows = cellsOf(`hit-location-${plan.toLowerCase()}`);
    return rows[0].map((_, column) => [plan, column, rows.map((cells) => cells[column])] as const);
  });

  test('there are 25 location columns, and 2 for winged insects', () => {
    expect(columns).toHaveLength(27);
  });

  test.each(columns)('%s column %i covers 1 to 100 exactly once', (_plan, _column, ranges) => {
    const rolls = ranges.flatMap((range) => {
      const [lowest, highest] = range.split('-').map(Number);
      return range === '-' ? [] : times(highest - lowest + 1, (index) => lowest + index);
    });
    expect(rolls).toEqual(times(100, (index) => index + 1));
  });

  test('height-matrix-cells: 20 by 20, with the first five rows as printed', () => {
    const rows = cellsOf('height-matrix');
    expect(rows.map((row) => row.length)).toEqual(Array(20).fill(20));
    expect(rows.slice(0, 6).map((row) => row.slice(0, 13).join(' '))).toEqual([
      'N N N 40 60 W W W W W W W W',
      '10 N N N 40 60 W W W W W W W',
      '20 10 N N N 40 60 W W W W W W',
      '40 20 10 N N N 40 60 80 W W W W',
      '80 40 20 10 N N N 40 60 80 W W W',
      'A 80 40 20 10 N N N 20 40 60 80 W',
    ]);
    for (let row = 6; row < 20; row++) expect(rows[row]).toEqual(['A', ...rows[row - 1].slice(0, -1)]);
  });

  test('the assassination table has 14 rows of 11 chances, and is listed only with the supplement', () => {
    expect(cellsOf('assassination').map((cells) => cells.slice(2).length)).toEqual(Array(14).fill(11));
    const isListed = (supplements) =>
      call(tables, { supplements, limit: 500 }).items.some(({ id }) => id === 'assassination');
    expect([isListed([]), isListed(['BLACKMOOR'])]).toEqual([false, true]);
  });
});

describe.each(Object.values(RULESETS))('the bodies of $id', ({ id: ruleset, monsters }) => {
  test('oozes and the bodiless have none', () => {
    const plans = ['black-pudding', 'green-slime', 'wraith', 'shadow', 'ogre', 'harpy', 'wolf', 'black-widow'];
    expect(plans.map((id) => monsters.get(id).bodyPlan)).toEqual([
      ...Array(4).fill(null),
      ...['HUMANOID', 'AVIAN', 'REPTILE', 'INSECT'],
    ]);
  });

  test('every shape of monster can be hit from every side, by the tall and the short', () => {
    const shapes = new Map(monsters.all.map((each) => [`${each.bodyPlan} ${each.wings} ${each.tail}`, each]));
    for (const { id, bodyPlan } of [...shapes.values()].filter((each) => each.bodyPlan !== null)) {
      for (const facing of FACINGS.filter((each) => each !== 'COILED' || bodyPlan === 'SNAKE')) {
        for (const height of [1, 4, 8, 20]) {
          const input = { ruleset, attacker: { height }, target: { monster: id, height: 7 }, hitLocation: { facing } };
          expect(sumBy(call(attackOdds, input).attacks[0].locations, ({ chance }) => chance)).toBeCloseTo(1);
        }
      }
    }
  });
});

describe('the creatures', () => {
  const creatures = BASIC.monsters.all.filter(({ supplement }) => supplement === 'BLACKMOOR');

  test('bm-ranges-as-dice: every attack has the supplement’s range of damage', () => {
    const ranges = creatures.map(({ name, attacks, otherAttacks = [] }) => {
      const all = [...attacks, ...otherAttacks.flatMap((routine) => routine.attacks)];
      const texts = all.map(({ count = 1, damage }) => {
        const { min, max } = parseNotation(damage!);
        return `${count}x ${min}-${max}`;
      });
      return `${name}: ${texts.join(', ')}`;
    });
    expect(ranges).toEqual([
      'Merman: 1x 1-8, 2x 1-4',
      'Giant Octopus: 1d6x 1-6, 1x 1-6',
      'Giant Squid: 1d6x 1-8, 1x 1-10',
      'Giant Crocodile: 1x 4-24, 1x 3-12',
      'Giant Toad: 1x 1-10',
      'Giant Frog: 1x 1-10',
      'Giant Leech: 1x 2-12',
      'Giant Beaver: 1x 4-24, 2x 1-8',
      'Giant Otter: 1x 3-18, 2x 2-12',
      'Giant Wasp: 1x 1-8',
      'Stag Beetle: 1x 3-12, 2x 1-10',
      'Rhinoceros Beetle: 1x 4-16, 1x 2-16',
      'Bombardier Beetle: 1x 1-12',
      'Fire Beetle: 1x 3-24',
      'Boring Beetle: 1x 3-18',
      'Fire Lizard: 1x 4-16, 2x 1-8',
      'Minotaur Lizard: 1x 4-32, 2x 2-20',
      'Elasmosaurus: 1x 4-32, 1x 1-10',
      'Mosasaurus: 1x 6-48',
      'Plesiosaurus: 1x 8-80',
      'Giant Shark: 1x 6-24',
      'Whale: 1x 10-80, 1x 15-150',
      'Giant Eel: 1x 4-16',
      'Lamprey: 1x 1-4',
      'Sea Horse: 1x 1-6',
    ]);
  });

  test.each([
    ['attack-list-no-stats', 'giant-frog', ['attacks', 'damage']],
    ['attack-crocodile-damage', 'giant-crocodile-blackmoor', ['attacks']],
    ['attack-sea-horse', 'sea-horse', []],
  ])('%s: %s has %j from the supplement', (_ruling, id, printed) => {
    const { fromSupplement, borrowed } = call(monster, { id });
    expect(fromSupplement).toEqual(printed);
    expect([...fromSupplement, ...borrowed]).toEqual(
      expect.arrayContaining(['attacks', 'damage', 'armorClass', 'hitDice', 'movement', 'treasure']),
    );
  });

  test.each(['BASIC', 'BX'])('attack-name-clashes: under %s the bare name is the ruleset’s own', (ruleset) => {
    expect(['fire beetle', 'fire-beetle-blackmoor'].map((id) => call(monster, { id, ruleset }))).toMatchObject([
      { attacks: [{ damage: '2d4' }], fromSupplement: [], borrowed: [] },
      { attacks: [{ damage: '3d8' }] },
    ]);
  });

  test('attack-percent-split: a whale uses its flukes on 45 or less, and otherwise bites', () => {
    const battle = start([{ monster: 'whale-blackmoor' }], [post('b')]);
    const attacks = (face) =>
      round(battle, { chance: [face], attack: [1] }).events.filter(({ kind }) => kind === 'ATTACK');
    expect([45, 46].map(attacks)).toMatchObject([
      [{ text: expect.stringContaining('flukes') }],
      [{ text: expect.stringContaining('bite') }],
    ]);
  });

  test('attack-tentacles: 1d6 of them, and the beak', () => {
    const { attacks } = rolled(resolveAttack, { attacker: { monster: 'giant-squid-blackmoor' } }, { number: [2] });
    expect(attacks.map(({ name }) => name)).toEqual(['tentacle', 'tentacle', 'beak']);
  });

  test('attack-lost-notes: nine specials are left to the referee, and the toad’s poison kills', () => {
    const flagged = creatures.filter(({ powers = [] }) => powers.some(({ referee }) => referee === 'FIGHT'));
    expect(flagged).toHaveLength(9);
    const bite = { attacker: { monster: 'giant-toad-blackmoor' }, target: { hitPoints: 50 } };
    expect(rolled(resolveAttack, bite, { attack: [20], save: [1] }).target.dead).toBe(true);
  });
});
