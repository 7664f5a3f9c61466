import { times } from '../../../src/core/math';
import { checkPack, monster } from '../../../src/operations/all';
import { prepare } from '../../../src/operations/define/prepare';
import { call, refusal } from '../../support/call';
import { problemsOf, under } from './support';

const NEWT = { name: 'Newt', armorClass: 7, hitDice: 1 };
const hitting = (effects: unknown, more = {}) => ({
  powers: [{ name: 'Nip', traits: [{ kind: 'onHit', effects, ...more }] }],
});

test('every problem is listed, several in one record too', () => {
  const pack = {
    options: { deathat: -3 },
    monsters: [{ name: 'Eft', basedOn: 'gohul', morale: 13, hitdice: 2 }, NEWT, { name: 'Olm' }],
    tables: [{ name: 'Pond', rows: [{ monster: 'newtt' }] }],
  };
  expect(problemsOf(pack)).toEqual({
    'options.deathat': expect.stringContaining('"deathAt"'),
    'monsters.0.basedOn': expect.stringContaining('Did you mean ghoul?'),
    'monsters.0.hitdice': expect.stringContaining('"hitDice"'),
    'monsters.0.morale': expect.stringContaining('at most 12'),
    'monsters.2.armorClass': expect.stringContaining('basedOn'),
    'monsters.2.hitDice': expect.stringContaining('basedOn'),
    'tables.0.rows.0.monster': expect.stringMatching(/Did you mean "?newt/),
  });
});

test.each<[string, object, string, RegExp]>([
  [
    'a slip for the pack’s own record',
    { monsters: [NEWT, { name: 'Eft', basedOn: 'Newtt' }] },
    'monsters.1.basedOn',
    /has "newt"/,
  ],
  [
    'a base that only BX has',
    { monsters: [{ name: 'Eft', basedOn: 'purple worm' }] },
    'monsters.0.basedOn',
    /BX has it/,
  ],
  [
    'a record based on itself',
    { monsters: [{ name: 'Eft', basedOn: 'eft' }] },
    'monsters.0.basedOn',
    /loop: eft → eft/,
  ],
  [
    'a loop of two',
    {
      spells: [
        { name: 'Ebb', basedOn: 'Flow' },
        { name: 'Flow', basedOn: 'Ebb' },
      ],
    },
    'spells.1.basedOn',
    /ebb → flow → ebb/,
  ],
  [
    'a leader as a base',
    { monsters: [{ name: 'Eft', basedOn: 'Goblin King' }] },
    'monsters.0.basedOn',
    /Base it on goblin/,
  ],
  ['one id twice', { monsters: [NEWT, NEWT] }, 'monsters.1.name', /monsters.0 has the id "newt"/],
  ['a change to no record', { monsters: [{ id: 'goblinn', morale: 9 }] }, 'monsters.0.id', /goblin\b/],
  ['neither name nor id', { equipment: [{ cost: 3 }] }, 'equipment.0.name', /needs a name/],
  [
    'two Armor Classes',
    { monsters: [{ ...NEWT, ascendingArmorClass: 15 }] },
    'monsters.0.ascendingArmorClass',
    /armorClass 4, not 7/,
  ],
  [
    'an unknown effect',
    { monsters: [{ ...NEWT, ...hitting([{ kind: 'dammage' }]) }] },
    'monsters.0.powers.0.traits.0.effects.0.kind',
    /"damage"/,
  ],
  [
    'a power for no attack',
    { monsters: [{ ...NEWT, ...hitting([], { with: 'tail' }) }] },
    'monsters.0.powers.0.traits.0.with',
    /no attack called "tail"/,
  ],
  [
    'a base’s power without its attack',
    { monsters: [{ name: 'Eft', basedOn: 'owl bear', attacks: [{ name: 'peck' }] }] },
    'monsters.0.attacks',
    /"Hug".*"without"/,
  ],
  [
    'a summons of nothing',
    { monsters: [{ ...NEWT, ...hitting([{ kind: 'summon', monsters: [{ monsterId: 'Zzyx', number: 1 }] }]) }] },
    'monsters.0.powers.0.traits.0.effects.0.monsters.0.monsterId',
    /no monster called/,
  ],
  [
    'spells past the book’s',
    { monsters: [{ ...NEWT, spells: { class: 'CLERIC', slots: [1, 1, 1, 1, 1] } }] },
    'monsters.0.spells.slots',
    /up to level 2/,
  ],
  [
    'goods that come with themselves',
    { equipment: [{ name: 'Box', comesWith: 'box' }] },
    'equipment.0.comesWith',
    /itself/,
  ],
  ['an item of two kinds', { magicItems: [{ name: 'Torch' }] }, 'magicItems.0.id', /Both/],
  [
    'a plus on nothing',
    { magicItems: [{ name: 'Lucky Hat', plus: 1 }] },
    'magicItems.0.basedOn',
    /which weapon or armor/,
  ],
  ['a class with no base', { classes: [{ name: 'Warden' }] }, 'classes.0.basedOn', /needs basedOn/],
  [
    'XP that fall',
    { classes: [{ name: 'Warden', basedOn: 'thief', xp: [0, 900, 800] }] },
    'classes.0.xp.2',
    /more XP than level 2/,
  ],
  [
    'slots with no list',
    { classes: [{ name: 'Warden', basedOn: 'thief', spellSlots: [[1]] }] },
    'classes.0.spellcasting',
    /whose spells/,
  ],
  [
    'a book’s class cut short',
    { classes: [{ id: 'assassin', maxLevel: 2 }] },
    'classes.0.maxLevel',
    /count on 14 levels/,
  ],
  [
    'details that are not listed',
    { magicItems: [{ name: 'Urn', powers: [{ name: 'Open', byDetail: [[]] }] }] },
    'magicItems.0.found.details',
    /List the details/,
  ],
  ['too many records', { monsters: times(1_001, () => NEWT) }, 'monsters', /at most 1,000/],
])('%s is a problem', (_name, pack, path, message) => {
  expect(problemsOf(pack)).toEqual({ [path]: expect.stringMatching(message) });
});

test('a long chain of bases is cut short', () => {
  const chain = times(30, (index) => ({ name: `Link ${index}`, basedOn: index === 29 ? 'orc' : `Link ${index + 1}` }));
  expect(Object.values(problemsOf({ monsters: chain }))).toEqual([expect.stringContaining('More than 20')]);
});

test('a pack is checked under its own ruleset, unless another is asked for', () => {
  const pack = { ruleset: 'bx', monsters: [{ name: 'Eft', basedOn: 'purple worm' }] };
  expect([problemsOf(pack), Object.keys(problemsOf(pack, 'BASIC'))]).toEqual([{}, ['monsters.0.basedOn']]);
});

describe('as text', () => {
  test.each([
    'id: ours\r\nmonsters:\r\n  - { name: Newt, armorClass: 7, hitDice: 1 }\r\n',
    `\ufeff${JSON.stringify({ id: 'ours', monsters: [NEWT] })}`,
    'id: ours\nmonsters:\n  - <<: &small { armorClass: 7, hitDice: 1 }\n    name: Newt\n',
  ])('%j reads as the same pack', (pack) => {
    expect(call(checkPack, { pack }).pack).toEqual({ id: 'ours', monsters: [NEWT] });
  });

  const doubling = times(40, (index) => `a${index + 1}: &a${index + 1} [*a${index}, *a${index}]`);
  test.each([
    ['no id', 'monsters: []', /needs an id/],
    ['a list', '- name: Newt', /one object/],
    ['spoiled JSON', '{"id": "ours",}', /not valid JSON.*comma/],
    ['spoiled YAML', 'id: ours\nmonsters:\n\t- name: Newt', /not valid YAML.*line 3/],
    ['a key twice', 'id: ours\nid: theirs', /line 2.*"id" is given twice/],
    ['aliases that multiply', ['a0: &a0 [x]', ...doubling].join('\n'), /alias/],
    [
      'an effect that holds itself',
      'id: ours\nspells: [{ use: { effects: &e [{ kind: self, effects: *e }] } }]',
      /itself/,
    ],
    ['deep nesting', `id: ${'['.repeat(5_000)}${']'.repeat(5_000)}`, /nested/],
  ])('%s is a problem', (_name, text, message) => {
    expect(Object.values(problemsOf(text))).toEqual([expect.stringMatching(message)]);
  });
});

test('a request with a bad pack is refused with its problems', () => {
  const { code, message, errors } = refusal(monster, { id: 'orc', ...under({ monsters: [{ ...NEWT, morale: 1 }] }) });
  expect([code, errors.map(({ path }) => path)]).toEqual(['BAD_INPUT', ['packs.0.monsters.0.morale']]);
  expect(message).toMatch(/"ours" has 1 problem.*at least 2/);
});

test('an object that holds itself is refused', () => {
  const pack: Record<string, unknown> = { id: 'ours' };
  pack.monsters = [pack];
  expect(() => prepare(monster, { id: 'orc', packs: [pack] })).toThrow(/does not hold itself/);
});
