import { rollMagicItem } from '../../../src/operations/treasure';
import { worn, type Traits } from '../../support/characters';
import { after, BOTH, DUMMY, lend, noteOf, owner, strike, use, whyNot, type Edition } from './items-support';
import { kinds, rolled } from './support';

/** An elf, unless told otherwise, with five charges in hand. */
function holding(ruleset: Edition, id: string, name: Traits['class'] = 'ELF', charges = 5) {
  return owner(ruleset, [worn(id, { charges })], { class: name });
}

/** It needs 13 against wands, and 16 against spells. */
const TARGET = { ...DUMMY, saveAs: { level: 1 } };
const AT_ONE = { targets: [TARGET] };
const AT_TWO = { targets: [{ ...TARGET, count: 2 }] };
const threes = (count: number): number[] => Array(count).fill(3);

test.each([
  ['BASIC', 'wand of trap detection', 1],
  ['BX', 'wand of cold', 2],
  ['BX', 'staff of power', 3],
] as const)('a %s %s is found with %dd10 charges', (ruleset, item, dice) => {
  expect(rolled(rollMagicItem, { ruleset, item }, { itemCharges: Array(dice).fill(10) }).magicItems[0].charges).toBe(
    10 * dice,
  );
});

test.each([
  ['BASIC', 'wand-of-magic-detection', 'CLERIC'],
  ['BASIC', 'staff-of-healing', 'ELF'],
  ['BASIC', 'staff-of-striking', 'MAGIC_USER'],
  ['BASIC', 'snake-staff', 'FIGHTER'],
  ['BASIC', 'crystal-ball', 'CLERIC'],
  ['BX', 'wand-of-cold', 'CLERIC'],
  ['BX', 'staff-of-commanding', 'FIGHTER'],
  ['BX', 'staff-of-healing', 'ELF'],
  ['BX', 'staff-of-power', 'CLERIC'],
  ['BX', 'snake-staff', 'ELF'],
  ['BX', 'staff-of-striking', 'DWARF'],
  ['BX', 'staff-of-withering', 'ELF'],
  ['BX', 'staff-of-wizardry', 'CLERIC'],
  ['BX', 'crystal-ball', 'CLERIC'],
  ['BX', 'helm-of-teleportation', 'CLERIC'],
] as const)('the %s %s is not for the %s', (ruleset, id, name) => {
  expect(whyNot(holding(ruleset, id, name))).toMatch(/cannot use/);
});

describe.each(BOTH)('%s rods, staves and wands', (ruleset) => {
  test('paralyzation holds for 6 turns all within 60 feet who fail against wands', () => {
    const { targets, charges } = use(
      holding(ruleset, 'wand-of-paralyzation'),
      { ...AT_TWO, distance: 60 },
      { save: [12, 13] },
    );
    expect([charges, ...targets.map(({ conditions }) => conditions)]).toMatchObject([
      4,
      [{ kind: 'PARALYZED', rounds: 360 }],
      [],
    ]);
    expect(whyNot(holding(ruleset, 'wand-of-paralyzation'), { distance: 61 })).toMatch(/60 feet/);
  });

  test('enemy detection shows an invisible foe within 60 feet', () => {
    const wand = holding(ruleset, 'wand-of-enemy-detection');
    const shown = use(wand, { targets: [{ conditions: [{ kind: 'INVISIBLE' }] }] });
    expect([kinds(shown.targets[0]), noteOf(shown)]).toEqual([[], expect.stringMatching(/glows/)]);
    expect(whyNot(wand, { distance: 61 })).toMatch(/60 feet/);
  });

  test.each([
    ['magic', /20 feet.*shut away/],
    [
      'secret-door',
      ruleset === 'BASIC' ? /secret door within 20 feet.*charge for each/ : /every secret door within 20/,
    ],
    ['trap', ruleset === 'BASIC' ? /trap within 20 feet.*charge for each/ : /every trap within 20/],
  ])('%s detection spends a charge, and the referee says what is found', (kind, note) => {
    const found = use(holding(ruleset, `wand-of-${kind}-detection`));
    expect([found.charges, noteOf(found)]).toEqual([4, expect.stringMatching(note)]);
  });

  test('the staff of healing gives 1d6+1 to one after another, with no charges', () => {
    const patient = (key: string) => ({ targets: [{ key, hitPoints: 1, maxHitPoints: 20 }] });
    const first = use(owner(ruleset, ['staff-of-healing'], { class: 'CLERIC' }), patient('one'), { healing: [6] });
    const second = use(first.user.state, patient('two'), { healing: [1] });
    expect([first.targets[0].healing, second.targets[0].healing, second.charges]).toEqual([7, 2, null]);
  });

  test('the staff of healing helps the same person again after a day', () => {
    const { state } = use(owner(ruleset, ['staff-of-healing'], { class: 'CLERIC', hitPoints: 1 })).user;
    expect(use(after(state, 8_639)).user.hitPoints.current).toBe(state.hitPoints);
    expect(use(after(state, 8_640), {}, { healing: [1] }).user.hitPoints.current).toBe(state.hitPoints + 2);
  });

  test('the staff of striking does 2d6 for a charge, which under BX a miss does not cost', () => {
    const staff = holding(ruleset, 'staff-of-striking', 'CLERIC');
    const hit = use(staff, AT_ONE, { attack: [10], damage: [4, 5] });
    expect([hit.targets[0].damage, hit.charges]).toEqual([9, 4]);
    expect(use(staff, AT_ONE, { attack: [9] }).charges).toBe(ruleset === 'BX' ? 5 : 4);
  });

  test('the snake staff is +1, and holds for 1d4 turns one no bigger than a human who fails against spells', () => {
    const cleric = owner(ruleset, ['snake-staff'], { class: 'CLERIC' });
    expect(strike(cleric, {}, { attack: [9], damage: [3] }).damage).toBe(4);
    const coiled = use(cleric, AT_ONE, { attack: [15], damage: [3], save: [15], duration: [2] });
    expect(coiled.targets).toMatchObject([{ damage: 4, conditions: [{ kind: 'COILED', rounds: 120 }] }]);
    expect(noteOf(coiled)).toMatch(/AC 5, 3 Hit Dice, 20 hit points, 60 feet.*whole again.*slain/);
    const large = use(cleric, { targets: [{ ...TARGET, size: 'LARGE' }] }, { attack: [15] });
    expect(large.targets).toMatchObject([{ saved: null, conditions: [] }]);
  });

  test('staff-blows: the snake staff’s coiling blow has its +1, and Strength only to hit', () => {
    const cleric = owner(ruleset, ['snake-staff'], { class: 'CLERIC', abilities: { strength: 13 } });
    expect(use(cleric, AT_ONE, { attack: [8], damage: [3] }).targets[0].damage).toBe(4);
    expect(use(cleric, AT_ONE, { attack: [7] }).targets[0].damage).toBe(0);
  });

  test('a spent staff is no magic weapon', () => {
    const hurts = (charges: number): boolean =>
      strike(
        holding(ruleset, 'staff-of-striking', 'CLERIC', charges),
        { target: { monster: 'gargoyle' } },
        { attack: [20] },
      ).damage > 0;
    expect([hurts(1), hurts(0)]).toEqual([true, false]);
  });

  test('no wand is aimed out of a circle against magic', () => {
    const character = { ...holding(ruleset, 'wand-of-paralyzation'), conditions: [{ kind: 'ANTI_MAGIC' as const }] };
    expect(whyNot(character, AT_ONE)).toMatch(/no magic out/);
  });

  test('anyone’s rod of cancellation needs a hit on Armor Class 9, drains the item, and is then spent', () => {
    const rod = holding(ruleset, 'rod-of-cancellation', 'FIGHTER', 1);
    const targets = [{ character: owner(ruleset, ['plate-mail', 'sword-plus-2'], { key: 'foe' }) }];
    expect(use(rod, { targets }, { attack: [9] }).charges).toBe(1);
    const hit = use(rod, { targets }, { attack: [10] });
    expect(hit.targets[0].state.equipment[1].itemId).toBe('sword');
    expect([whyNot(hit.user.state), noteOf(hit)]).toEqual([
      expect.stringMatching(/no use left/),
      expect.stringMatching(/in use/),
    ]);
  });
});

describe('BX staves and wands', () => {
  test.each([
    ['wand-of-cold', undefined, 6, 13, 60],
    ['wand-of-fire-balls', undefined, 6, 13, 240],
    ['wand-of-lightning-bolts', undefined, 6, 13, 180],
    ...['staff-of-power', 'staff-of-wizardry'].flatMap((id) => [
      [id, 'cone of cold', 8, 16, 60] as const,
      [id, 'fire ball', 8, 16, 240] as const,
      [id, 'lightning bolt', 8, 16, 180] as const,
    ]),
  ])('%s (%s) does %dd6, half on a save of %d, out to %d feet', (id, power, dice, needed, distance) => {
    const script = { damage: threes(dice), save: [needed - 1, needed] };
    const { targets, charges } = use(holding('BX', id), { ...AT_TWO, power, distance }, script);
    expect([charges, ...targets.map(({ damage }) => damage)]).toEqual([4, 3 * dice, 1.5 * dice]);
    expect(whyNot(holding('BX', id), { power, distance: distance + 61 })).toMatch(/reaches/);
  });

  test.each([
    ['wand of cold', 'frost giant'],
    ['wand of fire balls', 'fire giant'],
  ])('a %s does nothing to a %s', (item, monster) => {
    expect(lend('BX', item, { targets: [{ monster }] }).targets[0].damage).toBe(0);
  });

  test.each([
    ['wand-of-fear', undefined, 13, { kind: 'AFRAID', rounds: 30 }],
    ['wand-of-illusion', undefined, 16, { kind: 'DELUDED' }],
    ['wand-of-polymorph', undefined, 13, { kind: 'REMOVED' }],
    ['staff-of-wizardry', 'paralysis', 16, { kind: 'PARALYZED', rounds: 360 }],
    ['staff-of-power', 'continual light', 16, { kind: 'BLINDED' }],
  ])('%s (%s) takes hold of one who fails to save with %d', (id, power, needed, condition) => {
    const conditions = (face: number) =>
      use(holding('BX', id), { ...AT_ONE, power }, { save: [face] }).targets[0].conditions;
    expect([conditions(needed - 1), conditions(needed)]).toMatchObject([[condition], []]);
  });

  test.each([
    ['wand-of-illusion', undefined, /half speed.*attacking, casting or being hit/],
    ['wand-of-lightning-bolts', undefined, /rebounds/],
    ['wand-of-metal-detection', undefined, /1,000 coins or more within 20 feet.*which metal/],
    ['wand-of-negation', undefined, /before initiative.*that round/],
    ['wand-of-polymorph', 'polymorph self', /shape/],
    ['staff-of-power', 'telekinesis', /2,400 coins.*20 feet a round/],
    ['staff-of-wizardry', 'pass-wall', /stone|rock|hole|tunnel/i],
    ['staff-of-wizardry', 'whirlwind', /3 rounds/],
    ['staff-of-commanding', 'command plants', /10-foot square/],
  ])('%s (%s) spends a charge, and leaves a note', (id, power, note) => {
    const used = use(holding('BX', id), { power });
    expect(used.charges).toBe(4);
    expect(noteOf(used)).toMatch(note);
  });

  test.each([
    ['command animals', 'wolf', {}],
    ['command humans', 'bandit', { save: [1] }],
    ['command plants', 'treant', {}],
  ])('the staff of commanding can %s', (power, monster, script) => {
    const { targets } = use(holding('BX', 'staff-of-commanding', 'CLERIC'), { power, targets: [{ monster }] }, script);
    expect(kinds(targets[0])).toEqual(['CHARMED']);
  });

  test('a magic-user fights with the staves of power, striking and wizardry, the last at +1', () => {
    const damage = (id: string) => strike(holding('BX', id, 'MAGIC_USER'), {}, { attack: [15], damage: [3] }).damage;
    expect(['staff-of-power', 'staff-of-striking', 'staff-of-wizardry'].map(damage)).toEqual([3, 3, 4]);
    expect(noteOf(strike(holding('BX', 'staff-of-commanding', 'MAGIC_USER')))).toMatch(/may not fight/);
    expect(use(holding('BX', 'staff-of-power'), AT_ONE, { attack: [15], damage: [6, 6] }).targets[0].damage).toBe(12);
  });

  test('a spent staff of wizardry loses its +1', () => {
    expect(strike(holding('BX', 'staff-of-wizardry', 'ELF', 0), {}, { attack: [15], damage: [3] }).damage).toBe(3);
  });

  test('a ring of spell turning turns a scroll, but no wand', () => {
    const targets = [{ character: owner('BX', [worn('ring-of-spell-turning', { charges: 2 })]) }];
    expect(kinds(lend('BX', 'wand of fear', { targets }, { save: [1] }).targets[0])).toEqual(['AFRAID']);
    const read = lend('BX', 'scroll-of-1-spell', { spell: 'magic missile', targets }, { damage: [2] });
    expect([read.targets[0].damage, read.user.hitPoints.current]).toEqual([0, 197]);
  });

  test('withering ages the living on a hit, and never the undead', () => {
    const wither = (target: object, script = {}) =>
      noteOf(use(holding('BX', 'staff-of-withering', 'CLERIC'), { targets: [target] }, script));
    expect(wither(TARGET, { attack: [10] })).toMatch(/ten years.*200.*50/);
    expect([wither(TARGET, { attack: [9] }), wither({ monster: 'zombie' })].join()).not.toMatch(/years/);
  });

  test('wizardry hides, webs, conjures 8 Hit Dice and whirls, and a fight is told of its final strike', () => {
    const work = (power: string, more = {}, script = {}) =>
      use(holding('BX', 'staff-of-wizardry'), { power, ...more }, script);
    expect([kinds(work('invisibility').user), kinds(work('web', AT_ONE).targets[0])]).toEqual([
      ['INVISIBLE'],
      ['ENTANGLED'],
    ]);
    expect(work('fire elemental').monsters[0].state.members).toMatchObject([{ monsterId: 'fire-elemental-staff' }]);
    const { targets, notes } = work(
      'whirlwind',
      { targets: [TARGET, { ...TARGET, hitDice: 2 }] },
      { damage: [2, 3], save: [1] },
    );
    expect(targets).toMatchObject([
      { damage: 5, conditions: [{ kind: 'REMOVED' }] },
      { damage: 5, saved: null },
    ]);
    expect(noteOf({ notes })).toMatch(/8 damage a charge.*30 feet/);
  });
});
