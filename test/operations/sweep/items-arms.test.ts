import { dropLoot, equipItems, removeCurse } from '../../../src/operations/campaign';
import { resolveAttack } from '../../../src/operations/combat';
import { startExpedition } from '../../../src/operations/exploration';
import { table } from '../../../src/operations/lookups';
import { call, refusal } from '../../support/call';
import { carried, sheet, worn } from '../../support/characters';
import { after, BOTH, DUMMY, noteOf, owner, refereed, strike, use, whyNot, type Edition } from './items-support';
import { kinds } from './support';

/** What is added to a hit roll of 15 and to a damage die of 3. */
function bonuses(ruleset: Edition, gear: Parameters<typeof owner>[1], more: object = {}): number[] {
  const [attack] = strike(owner(ruleset, gear), more, { attack: [15], damage: [3] }).attacks;
  return [attack.total - 15, attack.damage - 3];
}

const foe = (monster: string) => ({ target: { monster, ...DUMMY } });

describe.each(BOTH)('%s magic weapons', (ruleset) => {
  test.each([
    ['sword-plus-1', 1],
    ['sword-plus-2', 2],
    ['sword-minus-1', -1],
    ['axe-plus-1', 1],
    ['dagger-plus-1', 1],
    ['mace-plus-1', 1],
    ['war-hammer-plus-1', 1],
  ])('%s adds %d to hit and damage', (id, plus) => {
    expect(bonuses(ruleset, [id])).toEqual([plus, plus]);
  });

  test.each([
    ['short-bow', 'arrows-plus-1'],
    ['crossbow', 'quarrels-plus-1'],
  ])('a shot from %s with %s is +1', (launcher, shot) => {
    expect(bonuses(ruleset, [launcher, carried(shot)], { distance: launcher === 'crossbow' ? 100 : 70 })).toEqual([
      1, 1,
    ]);
  });

  test('a sling +1 adds 1 to a plain stone', () => {
    const stones = ruleset === 'BX' ? [carried('sling-stone')] : [];
    expect(bonuses(ruleset, ['sling-plus-1', ...stones], { distance: 70 })).toEqual([1, 1]);
  });

  test.each([
    ['sword-plus-1-plus-2-vs-lycanthropes', 'werewolf', 2],
    ['sword-plus-1-plus-3-vs-undead', 'wraith', 3],
    ['sword-plus-1-plus-3-vs-dragons', 'white dragon', 3],
  ])('%s has its second bonus in place of the first against a %s', (id, monster, plus) => {
    expect([...bonuses(ruleset, [id], foe(monster)), ...bonuses(ruleset, [id])]).toEqual([plus, plus, 1, 1]);
  });

  test('the sword against spell users is +2 against an elf, and +1 against a dwarf', () => {
    const against = (name: string) =>
      bonuses(ruleset, ['sword-plus-1-plus-2-vs-spell-users'], { target: { class: name, ...DUMMY } });
    expect([against('ELF'), against('DWARF')]).toEqual([
      [2, 2],
      [1, 1],
    ]);
  });

  test.each([
    ['CLERIC', 'sword-plus-1'],
    ['MAGIC_USER', 'sling-plus-1'],
    ['MAGIC_USER', 'leather-armor-plus-1'],
  ] as const)('magic does not let a %s use %s', (name, id) => {
    const character = owner(ruleset, [carried(id)], { class: name });
    expect(refusal(equipItems, { character, equip: [id] }).code).toBe('RULE_VIOLATION');
  });

  test('a cursed sword, once it has been fought with, is the only weapon used until its curse is lifted', () => {
    const character = strike(owner(ruleset, [carried('sword-minus-1'), 'mace']), { weapon: 'sword-minus-1' }).attacker
      .state;
    expect(strike(character).attacks[0].name).toBe('sword');
    expect(refusal(resolveAttack, { attacker: { character }, weapon: 'mace' }).message).toMatch(/curse/);
    const items = [{ item: 'sword-minus-1' }];
    expect(refusal(dropLoot, { character, items }).message).toMatch(/cannot part/);
    const freed = call(removeCurse, { character, item: 'sword-minus-1' }).result.character.state;
    expect(call(dropLoot, { character: freed, items }).result.character.state.equipment).toHaveLength(1);
  });

  test.each([
    [['leather-armor-plus-1'], 6],
    [['leather-armor-plus-2'], 5],
    [['chain-mail-plus-1', 'shield-plus-1'], 2],
    [['plate-mail-plus-1', 'shield-plus-2'], -1],
  ])('%s gives Armor Class %d', (gear, armorClass) => {
    expect(sheet(owner(ruleset, gear)).armorClass).toBe(armorClass);
  });

  test('magic armor weighs half', () => {
    const [plain, magic] = sheet(owner(ruleset, [carried('plate-mail'), carried('plate-mail-plus-1')])).equipment;
    expect([plain!.weight, magic!.weight]).toEqual([500, 250]);
  });
});

describe('BASIC swords', () => {
  test('a dagger +2 adds 2, and cursed armor worsens Armor Class', () => {
    expect(bonuses('BASIC', ['dagger-plus-2'])).toEqual([2, 2]);
    expect(sheet(owner('BASIC', [worn('chain-mail', { plus: -1 })])).armorClass).toBe(6);
  });

  test('a curse takes the place of every bonus, and lifting it gives them back', () => {
    const sword = worn('sword-plus-1-plus-3-vs-undead', { cursed: true, plus: -1 });
    expect(bonuses('BASIC', [sword], foe('zombie'))).toEqual([-1, -1]);
    const { state } = call(removeCurse, { character: owner('BASIC', [sword]), item: sword.key }).result.character;
    expect(bonuses('BASIC', state.equipment, foe('zombie'))).toEqual([3, 3]);
  });

  test('the sword of light casts the cleric’s spell for 12 turns, and can blind', () => {
    const { durationRounds, targets } = use(
      owner('BASIC', ['sword-plus-1-light']),
      { targets: [DUMMY] },
      { save: [1] },
    );
    expect([durationRounds, kinds(targets[0])]).toEqual([720, ['BLINDED']]);
  });

  test('the sword of healing cures 1d6+1, and the sword of charming charms', () => {
    const hurt = owner('BASIC', ['sword-plus-1-cure-light-wounds'], { hitPoints: 1 });
    expect(use(hurt, {}, { healing: [4] }).user.hitPoints.current).toBe(6);
    const { targets } = use(
      owner('BASIC', ['sword-plus-2-charm-person']),
      { targets: [{ monster: 'orc' }] },
      { save: [1] },
    );
    expect(kinds(targets[0])).toEqual(['CHARMED']);
  });
});

test.each([
  ['BASIC', 'sword-plus-1-light', 1, 1],
  ['BASIC', 'sword-plus-1-cure-light-wounds', 1, 1],
  ['BASIC', 'sword-plus-1-locate-object', 1, 1],
  ['BASIC', 'sword-plus-2-charm-person', 1, 1],
  ['BX', 'sword-plus-1-locate-object', 1, 1],
  ['BX', 'sword-plus-2-charm-person', 3, 7],
] as const)('%s %s casts %d times in %d days', (ruleset, id, uses, days) => {
  let character = owner(ruleset, [id]);
  for (let count = 0; count < uses; count++) character = use(character).user.state;
  expect(whyNot(after(character, days * 8_640 - 1))).toMatch(/no use left/);
  expect(use(after(character, days * 8_640)).itemId).toBe(id);
});

describe('BX weapons and armor', () => {
  test.each([
    ['sword-minus-2', 'orc', -2],
    ['sword-plus-3', 'orc', 3],
    ['axe-plus-2', 'orc', 2],
    ['mace-plus-2', 'orc', 2],
    ['mace-plus-3', 'orc', 3],
    ['spear-plus-1', 'orc', 1],
    ['spear-plus-2', 'orc', 2],
    ['spear-plus-3', 'orc', 3],
    ['war-hammer-plus-2', 'orc', 2],
    ['war-hammer-plus-3-dwarven-thrower', 'orc', 3],
    ['dagger-plus-2-plus-3-vs-orcs-goblins-and-kobolds', 'kobold', 3],
    ['dagger-plus-2-plus-3-vs-orcs-goblins-and-kobolds', 'hobgoblin', 2],
    ['sword-plus-1-plus-3-vs-enchanted-creatures', 'bone golem', 3],
    ['sword-plus-1-plus-3-vs-enchanted-creatures', 'orc', 1],
    ['sword-plus-1-plus-3-vs-regenerating-creatures', 'troll', 3],
    ['sword-plus-1-plus-3-vs-regenerating-creatures', 'ogre', 1],
    ['sword-plus-1-flaming', 'troll', 2],
    ['sword-plus-1-flaming', 'pegasus', 2],
    ['sword-plus-1-flaming', 'hippogriff', 2],
    ['sword-plus-1-flaming', 'small roc', 2],
    ['sword-plus-1-flaming', 'treant', 3],
    ['sword-plus-1-flaming', 'zombie', 3],
    ['sword-plus-1-flaming', 'orc', 1],
  ])('%s against a %s is %d', (id, monster, plus) => {
    expect(bonuses('BX', [id], foe(monster))).toEqual([plus, plus]);
  });

  test.each([
    ['bow-plus-1', 'arrow', 1],
    ['long-bow', 'arrows-plus-2', 2],
    ['crossbow', 'quarrels-plus-2', 2],
  ])('a shot from %s with %s is +%d', (launcher, shot, plus) => {
    expect(bonuses('BX', [launcher, carried(shot)], { distance: 100 })).toEqual([plus, plus]);
  });

  test('a flaming sword’s wounds are fire, which sets oil alight', () => {
    const target = { ...DUMMY, conditions: [{ kind: 'OILED' }] };
    expect(kinds(strike(owner('BX', ['sword-plus-1-flaming']), { target }, { attack: [15] }).target)).toEqual([
      'BURNING',
    ]);
  });

  test('a draining sword leaves its victim at the foot of the lower level, and kills one with no level to lose', () => {
    const drain = (target: object) =>
      strike(owner('BX', [worn('sword-plus-1-energy-drain', { charges: 5 })]), { target }, { attack: [20] }).target;
    expect(drain({ character: owner('BX', [], { key: 'foe', xp: 5_000 }) }).state).toMatchObject({
      level: 2,
      xp: 2_000,
    });
    expect(drain({ class: 'FIGHTER', hitPoints: 50 }).dead).toBe(true);
  });

  test.each(['sword-plus-1-energy-drain', 'sword-plus-1-wishes'])('%s is still +1 when it is spent', (id) => {
    expect(bonuses('BX', [worn(id, { charges: 0 })])).toEqual([1, 1]);
  });

  test('the sword of objects reaches 120 feet, and that of wishes spends one', () => {
    expect(refereed('BX', 'sword-plus-1-locate-object')).toMatch(/120 feet/);
    const wished = use(owner('BX', [worn('sword-plus-1-wishes', { charges: 2 })]));
    expect([wished.charges, noteOf(wished)]).toEqual([1, expect.stringMatching(/as worded/)]);
  });

  test('the referee is told of a sword’s light, and in a fight of a dwarf’s returning hammer', () => {
    expect(noteOf(use(owner('BX', ['sword-plus-1-light'])))).toMatch(/lights 30 feet/);
    expect(refereed('BX', 'sword-plus-1-flaming')).toMatch(/30 feet/);
    expect(noteOf(strike(owner('BX', ['war-hammer-plus-3-dwarven-thrower'], { class: 'DWARF' })))).toMatch(
      /60 feet.*back/,
    );
  });

  test.each([
    [['chain-mail-plus-2'], 3],
    [['plate-mail-plus-3', 'shield-plus-3'], -4],
    [['leather-armor-minus-1'], 8],
    [['plate-mail-minus-2', 'shield-plus-1'], 3],
    [['chain-mail', 'shield-minus-2'], 6],
    [['cursed-leather-armor-ac-9'], 9],
    [['cursed-chain-mail-ac-9'], 9],
    [['cursed-plate-mail-ac-9'], 9],
    [['plate-mail', 'cursed-shield-ac-9'], 9],
  ])('%s gives Armor Class %d before Dexterity', (gear, armorClass) => {
    expect(sheet(owner('BX', gear, { abilities: { dexterity: 13 } })).armorClass).toBe(armorClass - 1);
  });

  test('cursed armor stays on until its curse is lifted, and the referee is told that it passes for +1', () => {
    const character = owner('BX', ['chain-mail-minus-1']);
    expect(refusal(equipItems, { character, unequip: ['chain-mail-minus-1'] }).message).toMatch(/cannot part/);
    expect(call(removeCurse, { character, item: 'chain-mail-minus-1' }).result.character.armorClass).toBe(9);
    expect(refereed('BX', 'chain-mail-minus-1')).toMatch(/passes for \+1/);
  });
});

test.each([
  ['sword-plus-1-light', false],
  ['sword-plus-1-flaming', false],
  ['sword-plus-1', true],
])('with nothing to burn and a BX %s in hand, a party is in the dark: %s', (id, dark) => {
  const { events } = call(startExpedition, { characters: [owner('BX', [id])] }).result;
  expect(events.some(({ kind }) => kind === 'DARKNESS')).toBe(dark);
});

describe('a fight is told of a sentient sword', () => {
  const told = (mind: object): string => {
    const sentience = { intelligence: 12, ego: 12, alignment: 'NEUTRAL', languages: 1, powers: [], ...mind } as const;
    return noteOf(strike(owner('BX', [worn('sword-plus-1', { sentience })])));
  };

  test.each([
    ['Detect evil or good', /intent within 20 feet, at will/],
    ['Detect gems', /60 feet, and how many, at will.*Lead/],
    ['Detect magic', /20 feet glow, three times/],
    ['Detect metals', /metal within 60 feet, at will.*Lead/],
    ['Detect shifting architecture', /rooms within 10 feet, at will/],
    ['Detect slopes', /floor within 10 feet, at will/],
    ['Detect traps', /traps within 10 feet, three times/],
    ['Locate secret doors', /doors within 10 feet, three times/],
    ['See invisible objects', /20 feet, but no secret doors/],
    ['Clairaudience', /a turn, hears.*60 feet, three times.*Lead/],
    ['Clairvoyance', /a turn, sees.*60 feet, three times.*Lead/],
    ['ESP', /living mind within 60 feet, three times.*Lead/],
    ['Extra damage', /four times.*1d10 rounds, three times.*repeat adds one/],
    ['Flying', /360 feet a turn for 3 turns, three times/],
    ['Healing', /6 rounds, once a day.*repeat adds 6/],
    ['Illusion', /phantasmal force, three times/],
    ['Levitation', /20 feet a round for 3 turns, three times/],
    ['Telekinesis', /2,000 coins.*three times/],
    ['Telepathy', /60 feet and speaks.*three times/],
    ['Teleportation', /Teleports.*three times/],
    ['X-ray vision', /as the ring/],
  ])('its power: %s', (power, note) => {
    expect(told({ powers: [power] })).toMatch(note);
  });

  test.each([
    ['LAWFUL', /Chaotic foe.*paralyzed.*1d6 damage a round/],
    ['NEUTRAL', /\+1 to all saves(?!.*damage)/],
    ['CHAOTIC', /Lawful foe.*stone.*1d6 damage a round/],
  ])('what its purpose lends when it is %s, and what it does to a Neutral hand', (alignment, note) => {
    expect(told({ alignment, purpose: 'clerics' })).toMatch(note);
  });

  test('when to check its control', () => {
    expect(told({})).toMatch(/first held.*half hit points.*another magic weapon.*purpose.*alignments differ/);
  });
});

test('a sword’s Intelligence says how it talks, whether it reads, and how many powers it has', () => {
  const { rows } = call(table, { ruleset: 'BX', id: 'sentient-sword-minds' });
  expect(rows.map(({ cells }) => cells.join(' '))).toEqual([
    '7 Empathy No 1 0',
    '8 Empathy No 2 0',
    '9 Empathy No 3 0',
    '10 Speech No 3 0',
    '11 Speech Yes 3 0',
    '12 Speech Yes 3 1',
  ]);
});
