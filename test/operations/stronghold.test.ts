import { startBattle } from '../../src/operations/battle';
import { table } from '../../src/operations/lookups';
import { domainMonth, priceStronghold, rollFollowers, rollStrongholdEncounter } from '../../src/operations/stronghold';
import { call, refusal, text } from '../support/call';
import { hero } from '../support/characters';
import type { Script } from '../support/dice';
import { withFaces } from '../support/rolled';

describe('building-costs', () => {
  const price = (parts: (object | string)[], terms: object = {}) => call(priceStronghold, { parts, ...terms });

  test.each(
    Object.entries({
      keep: 75_000,
      barbican: 37_000,
      'tower, large': 30_000,
      'small tower': 15_000,
      bastion: 9_000,
      gatehouse: 6_500,
      wall: 5_000,
      'stone house': 3_000,
      'wooden house': 1_500,
      drawbridge: 500,
      tunnel: 500,
      moat: 400,
      'arrow slit': 10,
      window: 10,
      bars: 10,
      shutters: 5,
      'wood door': 10,
      'reinforced door': 20,
      'iron door': 50,
      'stone door': 50,
      'wood trapdoor': 20,
      'reinforced trapdoor': 40,
      'iron trapdoor': 120,
      'stone trapdoor': 120,
      'wood floor': 40,
      'flagstone floor': 100,
      'wood roof': 40,
      'tile roof': 100,
      'wood stairs': 20,
      'stone stairs': 60,
      'shifting wall': 1_000,
    }),
  )('%s costs %d', (part, cost) => {
    expect(price([part]).cost).toBe(cost);
  });

  test.each([
    [{ part: 'wall', height: 30 }, 7_500],
    [{ part: 'wall', height: 60, count: 2 }, 45_000],
    [{ part: 'tower', diameter: 40, height: 60 }, 64_000],
    [{ part: 'tower', diameter: 40, height: 30 }, 24_000],
    [{ part: 'bastion', diameter: 40, height: 60 }, 32_000],
    [{ part: 'iron trapdoor', secret: true }, 600],
  ])('%j costs %d', (part, cost) => {
    expect(price([part]).cost).toBe(cost);
  });

  test('a day builds 500 gp, and each 100,000 begun needs an engineer at 750 a month', () => {
    expect(price(['keep', { part: 'wall', count: 5 }])).toMatchObject({
      cost: 100_000,
      days: 200,
      engineers: 1,
      engineersPay: 8 * 750,
      total: 106_000,
    });
    expect(price(['keep', { part: 'wall', count: 5 }, 'moat'])).toMatchObject({
      cost: 100_400,
      days: 201,
      engineers: 2,
    });
  });

  test('fittings add a quarter, a town takes off 60% of stone and 80% of wood, and favor halves it', () => {
    expect(price(['keep', 'iron door'], { fittings: true })).toMatchObject({ fittings: 18_750, cost: 93_800 });
    expect(price(['stone house', 'wooden house', 'tunnel'], { inTown: true }).parts.map(({ cost }) => cost)).toEqual([
      1_200, 300, 500,
    ]);
    expect(price(['keep'], { favored: true })).toMatchObject({ cost: 37_500, days: 75 });
    expect(price(['keep'], { inTown: true }).notes).toContainEqual(expect.stringContaining('seldom'));
  });

  test.each([
    [{ part: 'ballroom' }, 'part', /no part of a stronghold called "ballroom".*stronghold-parts/],
    [{ part: 'gatehuose' }, 'part', /Did you mean gatehouse/i],
    [{ part: 'tower' }, 'height', /large tower or a small tower/],
    [{ part: 'tower', diameter: 20, height: 50 }, 'height', /at most 40/],
    [{ part: 'wall', height: 70 }, 'height', /50 or 60/],
    [{ part: 'keep', height: 90 }, 'height', /set size/],
    [{ part: 'keep', secret: true }, 'secret', /door/],
  ])('%j is refused', (part, field, message) => {
    expect(refusal(priceStronghold, { parts: ['moat', part] })).toMatchObject({
      path: `parts.1.${field}`,
      message: expect.stringMatching(message),
    });
  });
});

describe('follower-levels', () => {
  const following = (input: object, script: Script = {}) => withFaces(rollFollowers, input, script).result;

  test('a cleric draws 5d6 × 10 fighters of level 1 or 2, who never check morale', () => {
    expect(
      following({ class: 'CLERIC' }, { number: [1, 1, 1, 1, 2], level: [...Array(45).fill(1), ...Array(15).fill(2)] }),
    ).toMatchObject({
      count: 60,
      checksMorale: false,
      followers: [
        { class: 'FIGHTER', level: 1, count: 45 },
        { class: 'FIGHTER', level: 2, count: 15 },
      ],
    });
  });

  test('a magic-user draws 1d6 apprentices of up to level 3, and a thief 2d6 of level 1', () => {
    expect(following({ class: 'MAGIC_USER' }, { number: [2], level: [3, 3] }).followers).toEqual([
      { class: 'MAGIC_USER', level: 3, count: 2 },
    ]);
    const character = hero({ ruleset: 'BX', class: 'THIEF', level: 9 });
    expect(following({ character }, { number: [3, 4] }).followers).toEqual([{ class: 'THIEF', level: 1, count: 7 }]);
  });

  test.each([
    ['FIGHTER', 8, null],
    ['FIGHTER', 9, 'Baron'],
    ['HALFLING', 1, 'Sheriff'],
    ['DWARF', 9, null],
    ['ELF', 9, null],
  ])('%s %d builds, with the title %s', (name, level, title) => {
    expect(following({ class: name, level })).toMatchObject({ title, count: 0 });
  });

  test.each([
    ['CLERIC', 8],
    ['MAGIC_USER', 10],
    ['THIEF', 8],
    ['DWARF', 8],
    ['ELF', 8],
  ])('%s %d is a level too low', (name, level) => {
    expect(refusal(rollFollowers, { class: name, level }).message).toContain(`from level ${level + 1}`);
  });
});

describe('domain-taxes', () => {
  const hirelings = [{ hireling: 'heavy foot', count: 50 }, { hireling: 'armorer' }];

  test('a settler pays 10 gp a year, against the payroll', () => {
    expect(call(domainMonth, { settlers: 600, hirelings, treasury: 100 })).toMatchObject({
      taxes: 500,
      payroll: { total: 250 },
      net: 250,
      treasury: 350,
      notes: [],
    });
    expect([1, 12].map((months) => call(domainMonth, { settlers: 1, months }).taxes)).toEqual([0.83, 10]);
  });

  test('a shortfall is owed, and said', () => {
    expect(call(domainMonth, { settlers: 0, hirelings, dangerous: true, income: 30, expenses: 5 })).toMatchObject({
      treasury: -375,
      notes: [expect.stringContaining('375 gp short')],
    });
  });

  test('patrols reach 18 miles, and 6 in wild country', () => {
    expect(
      ['HILLS', 'JUNGLE', 'SWAMP', 'MOUNTAINS'].map(
        (terrain) => call(domainMonth, { settlers: 0, terrain }).patrolMiles,
      ),
    ).toEqual([18, 6, 6, 6]);
  });

  test('a dwarf hires only dwarven soldiers, and any specialist', () => {
    const dwarves = [{ hireling: 'dwarf heavy foot' }, { hireling: 'mounted crossbowman' }, { hireling: 'sage' }];
    expect(call(domainMonth, { settlers: 0, class: 'DWARF', hirelings: dwarves }).payroll.total).toBe(2_020);
    expect(refusal(domainMonth, { settlers: 0, class: 'DWARF', hirelings }).path).toBe('hirelings.0.hireling');
  });
});

describe('stronghold-rulers', () => {
  test.each([
    ['CLERIC', 7, 'Medium Horseman', 5, 9, 'CHASE CHASE IGNORE IGNORE INVITE INVITE'],
    ['FIGHTER', 9, 'Heavy Horseman', 3, 9, 'CHASE CHASE CHASE IGNORE IGNORE INVITE'],
    ['MAGIC_USER', 11, 'Heavy Foot', 4, 8, 'CHASE IGNORE IGNORE IGNORE IGNORE INVITE'],
  ])('%s', (name, level, troops, armorClass, morale, reactions) => {
    const meetings = [1, 2, 3, 4, 5, 6].map(
      (face) =>
        withFaces(rollStrongholdEncounter, { class: name }, { level: [1], number: [2, 3], reaction: [face] }).result,
    );
    expect(meetings.map(({ reaction }) => reaction).join(' ')).toBe(reactions);
    expect(meetings[0]).toMatchObject({ level, patrol: { name: troops, count: 5, armorClass, morale } });
    const sides = [{ combatants: [meetings[0]!.patrol] }, { combatants: ['orc'] }];
    const { combatants } = call(startBattle, { sides, ruleset: 'BX' }).result.sides[0]!;
    expect(combatants.filter((each) => each.name.startsWith(troops) && each.armorClass === armorClass)).toHaveLength(5);
  });

  test('a ruler who is not named is rolled, and kept from the players', () => {
    const input = { dice: [{ label: 'ruler', faces: [3] }] };
    expect(text(rollStrongholdEncounter, input)).toContain('magic-user');
    expect(text(rollStrongholdEncounter, { ...input, view: 'PLAYER' })).not.toMatch(/magic-user|level/i);
  });
});

test.each([
  ['wall-heights', [60, 22_500]],
  ['settlements', ['Large town', '5,000-14,999']],
  ['sea-evasion', ['61-90 slower', 35]],
  ['catapult-crews', [4, 17, 5]],
  ['ship-fires', [10, 2]],
  ['land-vehicles', ['Wagon', 200, 60, 2, 15_000, 25_000, 9, '2d4']],
  ['flying-mounts', [12, 'A horse']],
  ['armorers', [4, 2, 200, 20, 12, 4]],
  ['mercenary-armor', ['Mounted Crossbowman', 9]],
  ['ability-checks', [3, 35, 25, 15, 5, 5]],
])('the table %s has the row %j, under BX alone', (id, cells) => {
  expect(call(table, { id, ruleset: 'BX' }).rows.map((row) => row.cells.map(String))).toContainEqual(cells.map(String));
  expect(refusal(table, { id, ruleset: 'BASIC' }).message).toContain('BX has it');
});

test.each([priceStronghold, rollFollowers, domainMonth, rollStrongholdEncounter])(
  'BASIC leaves $name to BX',
  (operation) => {
    expect(refusal(operation, { ...operation.example, ruleset: 'BASIC' }).message).toContain('BX has them');
  },
);
