import { equipItems, packItems, removeCurse } from '../../../src/operations/campaign';
import { castSpell, resolveAttack } from '../../../src/operations/combat';
import { checkSkill, tryDoor } from '../../../src/operations/exploration';
import { rollMagicItem } from '../../../src/operations/treasure';
import { call, refusal } from '../../support/call';
import { carried, sheet, worn, type Typed } from '../../support/characters';
import {
  after,
  BOTH,
  DUMMY,
  lend,
  movement,
  noteOf,
  owner,
  refereed,
  saveBonus,
  strike,
  use,
  whyNot,
} from './items-support';
import { kinds, rolled } from './support';

const HIT = { attack: [15], damage: [3] };
const charmed = ({ targets }) => targets.map((target) => kinds(target).includes('CHARMED'));
const passes = (character: Typed, skill: string, face: number): boolean =>
  rolled(checkSkill, { character, skill }, { skill: [face] }).success;

describe.each(BOTH)('%s rings and worn things', (ruleset) => {
  test('a ring works only on a finger, and a third stops all but a cursed one', () => {
    const rings = ['ring-of-protection-plus-1', 'ring-of-water-walking'];
    const crowded = owner(ruleset, [...rings, 'ring-of-weakness', 'sword']);
    const wearers = [owner(ruleset, rings), owner(ruleset, [carried(rings[0]!)]), crowded];
    expect(wearers.map((each) => saveBonus(each, 'BREATH'))).toEqual([1, 0, 0]);
    expect(strike(crowded, {}, HIT).attacks[0].total).toBe(12);
  });

  test('a ring of weakness makes Strength 3, and cannot be taken off', () => {
    const character = owner(ruleset, ['ring-of-weakness', 'sword']);
    expect(strike(character, {}, { attack: [15], damage: [6] }).damage).toBe(3);
    expect(refusal(equipItems, { character, unequip: ['ring-of-weakness'] }).message).toMatch(/cannot part/);
  });

  test('animal control takes 1d6 ordinary animals or one giant one, with no save, and no monster or unseen beast', () => {
    const control = (targets: object[], script = {}) =>
      use(owner(ruleset, ['ring-of-animal-control']), { targets }, script);
    const pack = control([{ monster: 'wolf', count: 3 }], { number: [2] });
    expect([charmed(pack), noteOf(pack)]).toEqual([[true, true, false], expect.stringMatching(/moves or fights.*-1/)]);
    expect(charmed(control([{ monster: 'giant rat', count: 2 }]))).toEqual([true, false]);
    expect(
      charmed(control([{ monster: 'gargoyle' }, { monster: 'wolf', conditions: [{ kind: 'INVISIBLE' }] }])),
    ).toEqual([false, false]);
  });

  test('a ring of invisibility hides its wearer until an attack or a spell, or until it comes off', () => {
    const spells = { class: 'ELF', spellBook: ['shield'], preparedSpells: [{ spellId: 'shield' }] } as const;
    const { state: character } = use(owner(ruleset, ['ring-of-invisibility'], spells)).user;
    expect(kinds(after(character, 1_000))).toEqual(['INVISIBLE']);
    expect(kinds(strike(character).attacker)).toEqual([]);
    expect(kinds(rolled(castSpell, { caster: { character }, spell: 'shield' }).caster)).not.toContain('INVISIBLE');
    expect(
      kinds(call(equipItems, { character, unequip: ['ring-of-invisibility'] }).result.character.state),
    ).not.toContain('INVISIBLE');
  });

  test('an elven cloak hides five times in six, by elven-cloak-odds, until its wearer attacks', () => {
    const wearer = owner(ruleset, [ruleset === 'BASIC' ? 'elven-cloak' : 'elven-cloak-and-boots']);
    expect([83, 84].map((face) => passes(wearer, 'HIDE_IN_SHADOWS', face))).toEqual([true, false]);
    const hidden = use(wearer, {}, { figure: [1] });
    expect(noteOf(hidden)).toMatch(/on a 1.*full turn.*d6: 1/);
    expect([kinds(hidden.user), kinds(strike(hidden.user.state).attacker)]).toEqual([['INVISIBLE'], []]);
  });

  test('a cloak is put on to be used', () => {
    const id = ruleset === 'BASIC' ? 'elven-cloak' : 'elven-cloak-and-boots';
    expect(use(owner(ruleset, [carried(id)])).user.state.equipment[0].equipped).toBe(true);
  });

  test('gauntlets of ogre power give Strength 18, in a fight and at a door', () => {
    const character = owner(ruleset, ['gauntlets-of-ogre-power', 'sword']);
    expect(strike(character, {}, HIT).attacks).toMatchObject([{ total: 18, damage: 6 }]);
    expect(call(tryDoor, { character }).result.chance).toBeCloseTo(5 / 6);
  });

  test('a gauntleted fist is +3 to hit, for 1d4 under BASIC and 1d2+3 under BX', () => {
    const [face, damage] = ruleset === 'BASIC' ? [4, 4] : [2, 5];
    const { attacks } = strike(owner(ruleset, ['gauntlets-of-ogre-power']), {}, { attack: [15], damage: [face] });
    expect(attacks).toMatchObject([{ total: 18, damage }]);
  });

  test('a helm changes alignment as it is put on, and stays until the curse is lifted, which restores it', () => {
    const id = 'helm-of-alignment-changing';
    const { state: character } = rolled(
      equipItems,
      { character: owner(ruleset, [carried(id)]), equip: [id] },
      { figure: [2] },
    ).character;
    expect(character.alignment).toBe('CHAOTIC');
    expect(refusal(equipItems, { character, unequip: [id] }).message).toMatch(/cannot part/);
    expect(call(removeCurse, { character, item: id }).result.character.alignment).toBe('NEUTRAL');
  });

  test('a bag of holding takes 10,000 coins, and then weighs 600', () => {
    const pack = (coins: number) => ({
      character: owner(ruleset, [carried('bag-of-holding')], { coins: { gp: coins } }),
      container: 'bag-of-holding',
      coins,
    });
    expect(call(packItems, pack(10_000)).result.character.load).toBe(600);
    expect(refusal(packItems, pack(10_001)).code).toBe('RULE_VIOLATION');
  });

  test('the referee gets the roll of a bag of devouring and of a medallion', () => {
    expect(noteOf(lend(ruleset, 'bag of devouring', {}, { figure: [3] }))).toMatch(/all of it is inside.*gone: 9/);
    expect(noteOf(lend(ruleset, 'medallion of esp', {}, { figure: [1] }))).toMatch(
      /On a 1.*30 feet.*save.*not fight.*d6: 1/,
    );
  });

  test('a medallion reaches 30 feet, and listening does not show the invisible', () => {
    const wearer = owner(ruleset, ['medallion-of-esp'], { conditions: [{ kind: 'INVISIBLE' }] });
    expect(kinds(use(wearer, { targets: [DUMMY], distance: 30 }).user)).toEqual(['INVISIBLE']);
    expect(whyNot(wearer, { distance: 31 })).toMatch(/30 feet/);
  });

  test('a helm of telepathy reads the living within 90 feet, under BASIC only on a failed save', () => {
    const wearer = owner(ruleset, ['helm-of-telepathy']);
    const read = (monster: string, script = {}) => noteOf(use(wearer, { targets: [{ monster }] }, script));
    expect(read('orc', ruleset === 'BASIC' ? { save: [1] } : {})).toMatch(/reads.*thoughts.*need not answer/);
    expect(read('skeleton')).not.toMatch(/thoughts/);
    if (ruleset === 'BASIC') expect(read('orc', { save: [20] })).toMatch(/^The wearer must stand still/);
    expect(whyNot(wearer, { distance: 91 })).toMatch(/90 feet/);
  });

  test.each([
    ['ring-of-water-walking', /water/],
    ['bag-of-holding', /10 by 5 by 3/],
    ['boots-of-levitation', /20 feet a round, for as long/],
    ['rope-of-climbing', /50 feet.*10,000/],
  ])('%s is marked for the referee', (id, note) => {
    expect(refereed(ruleset, id)).toMatch(note);
  });
});

test.each([
  ...BOTH.flatMap((ruleset) => [
    [ruleset, 'ring-of-animal-control', 1, 60, /Control ends/] as const,
    [ruleset, 'crystal-ball', 3, 8_640, /for a turn.*well known.*No spell/] as const,
    [ruleset, 'ring-of-invisibility', 1, 60, /^$/] as const,
  ]),
  ['BX', 'crystal-ball-with-clairaudience', 3, 8_640, /Sound/],
  ['BX', 'crystal-ball-with-esp', 3, 8_640, /one mind.*lead/],
  ['BX', 'ring-of-x-ray-vision', 1, 60, /standing still.*30 feet of stone or 60.*10-foot square.*Gold/],
  ['BX', 'ring-of-djinni-summoning', 1, 8_640, /alone for up to a day/],
  ['BX', 'efreeti-bottle', 1, 8_640, /first opened.*101 days/],
  ['BX', 'censer-of-air-elementals', 1, 8_640, /a turn to make it ready/],
  ['BX', 'horn-of-blasting', 1, 60, /cottage.*castle wall/],
] as const)('the %s %s works %d times in %d rounds, with its note', (ruleset, id, uses, rounds, note) => {
  let character = owner(ruleset, [id], { class: 'ELF' });
  for (let count = 0; count < uses; count++) character = use(character).user.state;
  expect(whyNot(after(character, rounds - 1))).toMatch(/no use left/);
  expect(noteOf(use(after(character, rounds)))).toMatch(note);
});

describe('BASIC rings', () => {
  test('a cursed ring costs 1 on every save, among any number of rings, and cannot be taken off', () => {
    const character = owner('BASIC', ['cursed-ring', 'ring-of-protection-plus-1', 'ring-of-water-walking']);
    expect(saveBonus(character, 'BREATH')).toBe(-1);
    expect(refusal(equipItems, { character, unequip: ['cursed-ring'] }).message).toMatch(/cannot part/);
  });

  test('telekinesis is marked for the referee', () => {
    expect(refereed('BASIC', 'ring-of-telekinesis')).toMatch(/lifeless.*2,000.*50 feet/);
  });
});

describe('BX rings and wonders', () => {
  const TARGET = { ...DUMMY, saveAs: { level: 1 } };

  test('human control charms one human a round within 60 feet, who saves at -2', () => {
    const wearer = owner('BX', ['ring-of-human-control']);
    const control = (face: number) =>
      use(wearer, { targets: [{ ...TARGET, tags: ['HUMAN'], count: 2 }] }, { save: [face] });
    expect([charmed(control(17)), charmed(control(18))]).toEqual([
      [true, false],
      [false, false],
    ]);
    expect([noteOf(control(1)), whyNot(wearer, { distance: 61 })].join()).toMatch(/6 Hit Dice.*dispelled.*60 feet/);
  });

  test('plant control takes plants only, while the wearer concentrates', () => {
    const used = lend('BX', 'ring of plant control', { targets: [{ monster: 'treant' }, { monster: 'orc' }] });
    expect([charmed(used), noteOf(used)]).toEqual([[true, false], expect.stringMatching(/concentrates/)]);
  });

  test.each([
    ['ring of djinni summoning', 'djinni', []],
    ['efreeti bottle', 'efreeti', []],
    ['censer of air elementals', 'air-elemental-device', ['CONCENTRATING']],
    ['stone of earth elementals', 'earth-elemental-device', ['CONCENTRATING']],
    ['brazier of fire elementals', 'fire-elemental-device', ['CONCENTRATING']],
    ['bowl of water elementals', 'water-elemental-device', ['CONCENTRATING']],
  ])('the %s calls one %s', (item, monsterId, conditions) => {
    const { monsters, user } = use(owner('BX', [item.replaceAll(' ', '-')]));
    expect([monsters[0].state.members, kinds(user)]).toMatchObject([[{ monsterId }], conditions]);
  });

  test('the wider ring of protection guards its wearer, and a fight is told that it guards friends', () => {
    const wearer = owner('BX', ['ring-of-protection-plus-1-5-radius']);
    expect([sheet(wearer).armorClass, saveBonus(wearer, 'BREATH')]).toEqual([8, 1]);
    expect(noteOf(strike(wearer))).toMatch(/Allies within 5 feet/);
  });

  test('regeneration gives a hit point a round, but none for fire or acid, or to the dead', () => {
    const left = (damage: number, natures?: string[]) =>
      after(owner('BX', ['ring-of-regeneration']), 4, { damage, natures }).hitPoints;
    expect([left(10), left(10, ['FIRE']), left(10, ['ACID']), left(60)]).toEqual([54, 50, 50, 0]);
    expect(refereed('BX', 'ring-of-regeneration')).toMatch(/finger in a day.*limb in a week/);
  });

  test('anyone casts a stored spell, once, at the lowest level; one ring in five is a cleric’s', () => {
    const ring = owner('BX', [worn('ring-of-spell-storing', { spellIds: ['fire-ball'] })]);
    const { targets, user } = use(ring, { targets: [TARGET] }, { damage: [2, 2, 2, 2, 2], save: [1] });
    expect([targets[0].damage, whyNot(user.state)]).toEqual([10, expect.stringMatching(/no spell/)]);
    expect(refereed('BX', 'ring-of-spell-storing')).toMatch(/same spell on the ring/);
    const first = (face: number) =>
      rolled(
        rollMagicItem,
        { ruleset: 'BX', item: 'ring of spell storing' },
        { itemSpellClass: [face], itemQuantity: [1], itemSpellLevel: [1], itemSpell: [1] },
      ).magicItems[0].spells;
    expect([first(20), first(21)]).toEqual([['Cure Light Wounds'], ['Charm Person']]);
  });

  test.each([
    ['ring of spell turning', [6, 6], 12],
    ['scarab of protection', [6, 6], 12],
    ['ring-of-1-2-wishes', [2], 2],
    ['ring-of-1-3-wishes', [3], 3],
    ['ring-of-2-4-wishes', [3], 4],
    ['sword-plus-1-wishes', [4], 4],
    ['sword-plus-1-energy-drain', [4], 8],
  ])('a %s is found with at most %j for %d uses', (item, itemCharges, charges) => {
    expect(rolled(rollMagicItem, { ruleset: 'BX', item }, { itemCharges }).magicItems[0].charges).toBe(charges);
  });

  test('a wish is spent, and its limits are told', () => {
    const wished = use(owner('BX', [worn('ring-of-1-2-wishes', { charges: 1 })]));
    expect([wished.charges, noteOf(wished)]).toEqual([
      0,
      expect.stringMatching(/as worded.*Greed.*foundations.*wishes for wishes/),
    ]);
  });

  test('telekinesis moves 2,000 coins within 120 feet, and a creature only if it fails against spells', () => {
    const moved = (face: number) =>
      noteOf(lend('BX', 'ring of telekinesis', { targets: [TARGET], distance: 120 }, { save: [face] }));
    expect([15, 16].map((face) => /cannot resist/.test(moved(face)))).toEqual([true, false]);
    expect(noteOf(lend('BX', 'ring of telekinesis'))).toMatch(/2,000 coins.*20 feet a round.*concentrates/);
  });

  test('a displacer cloak costs melee attackers 2, and adds 2 to saves against stone, wands and spells', () => {
    const character = owner('BX', ['displacer-cloak']);
    const total = (more: object) =>
      rolled(resolveAttack, { attacker: { class: 'FIGHTER' }, target: { character }, ...more }, { attack: [10] })
        .attacks[0].total;
    expect([total({ weapon: 'sword' }), total({ weapon: 'sling', distance: 60 })]).toEqual([8, 10]);
    expect(['WANDS', 'SPELLS', 'BREATH', 'PARALYSIS'].map((save) => saveBonus(character, save))).toEqual([2, 2, 0, 0]);
    expect(saveBonus(character, 'PARALYSIS', { natures: ['PETRIFICATION'] })).toBe(2);
  });

  test('elven cloak and boots never make a sound', () => {
    expect(passes(owner('BX', ['elven-cloak-and-boots']), 'MOVE_SILENTLY', 100)).toBe(true);
  });

  test('a girdle hits as 8 Hit Dice unless its wearer is better, and doubles damage, or does 2d8 in place of 1d6', () => {
    const gear = ['girdle-of-giant-strength', 'sword'];
    expect(strike(owner('BX', gear), {}, HIT).attacks).toMatchObject([{ needed: 3, damage: 6 }]);
    const lord = owner('BX', gear, { level: 13, hitPointsByLevel: Array(13).fill(5) });
    expect(strike(lord, { target: { armorClass: 0 } }).attacks[0].needed).toBe(10);
    expect(
      strike(owner('BX', gear, { options: { d6Damage: true } }), {}, { attack: [15], damage: [8, 7] }).damage,
    ).toBe(15);
  });

  test('gauntlets raise every limit of load by 1,000 coins', () => {
    const pace = (gear: string[], gp: number) => movement(owner('BX', gear, { coins: { gp } }));
    expect([
      pace([], 1_300),
      pace(['gauntlets-of-ogre-power'], 1_300),
      pace(['gauntlets-of-ogre-power'], 2_500),
    ]).toEqual([30, 120, 30]);
  });

  test.each([
    ['boots-of-speed', 240],
    ['broom-of-flying', 240],
    ['flying-carpet', 300],
  ])('%s moves %d feet a turn', (id, feet) => {
    expect(movement(owner('BX', [id, 'plate-mail']))).toBe(feet);
  });

  test.each([
    ['broom-of-flying', /passenger.*180/],
    ['flying-carpet', /two riders.*240.*180/],
    ['helm-of-reading-languages-and-magic', /any writing.*one time in ten.*death/],
  ])('a fight is told the rest of %s', (id, note) => {
    expect(noteOf(strike(owner('BX', [id])))).toMatch(note);
  });

  test.each([
    ['ring-of-delusion', /nothing/],
    ['amulet-of-protection-against-scrying', /crystal ball/],
    ['boots-of-speed', /12 hours.*a day/],
    ['boots-of-traveling-and-leaping', /never needs to rest.*10 feet up or 30/],
    ['helm-of-teleportation', /teleport is cast on it.*unwilling/],
  ])('the rest of %s is marked for the referee', (id, note) => {
    expect(refereed('BX', id)).toMatch(note);
  });

  test('drums put to flight for 30 rounds those within 240 feet who fail against spells', () => {
    const beaten = lend(
      'BX',
      'drums of panic',
      { targets: [{ ...TARGET, count: 2 }], distance: 240 },
      { save: [15, 16] },
    );
    expect(beaten.targets).toMatchObject([{ conditions: [{ kind: 'AFRAID', rounds: 30 }] }, { conditions: [] }]);
    expect(noteOf(beaten)).toMatch(/within 10 feet.*morale check at -2/);
  });

  test('a horn does 2d6 to all within 100 feet, and deafens for a turn those who fail against spells', () => {
    const { targets } = lend(
      'BX',
      'horn of blasting',
      { targets: [{ ...TARGET, count: 2 }], distance: 100 },
      { damage: [3, 4], save: [15, 16] },
    );
    expect(targets).toMatchObject([
      { damage: 7, conditions: [{ kind: 'DEAFENED', rounds: 60 }] },
      { damage: 7, conditions: [] },
    ]);
  });

  test('a helm of teleportation works once, on one who fails against spells', () => {
    const sent = use(
      owner('BX', [worn('helm-of-teleportation', { charges: 1 })], { class: 'ELF' }),
      { targets: [TARGET] },
      { save: [15] },
    );
    expect([kinds(sent.targets[0]), whyNot(sent.user.state)]).toEqual([
      ['REMOVED'],
      expect.stringMatching(/no use left/),
    ]);
  });

  test.each(['helm of telepathy', 'medallion-of-esp', 'medallion-of-esp-90'])(
    'an amulet keeps a %s out of its wearer’s mind',
    (item) => {
      const targets = [{ character: owner('BX', ['amulet-of-protection-against-scrying']) }];
      expect(lend('BX', item, { targets }).notes).toEqual([]);
    },
  );

  test('the greater medallion hears thoughts out to 90 feet', () => {
    expect(noteOf(lend('BX', 'medallion-of-esp-90', { targets: [TARGET], distance: 90 }))).toMatch(/90 feet.*Lead/);
  });

  test('a mirror traps one up to human size who fails against spells, and has room for 20', () => {
    const mirror = owner('BX', [worn('mirror-of-life-trapping', { charges: 20 })]);
    const trapped = use(mirror, { targets: [TARGET] }, { save: [15] });
    expect([kinds(trapped.targets[0]), trapped.charges, noteOf(trapped)]).toEqual([
      ['REMOVED'],
      19,
      expect.stringMatching(/gear.*talk.*broken/),
    ]);
    expect(use(mirror, { targets: [{ monster: 'troll' }] })).toMatchObject({
      charges: 20,
      targets: [{ affected: false }],
    });
    expect(use(mirror, { targets: [TARGET] }, { save: [16] }).charges).toBe(20);
  });

  test('a scarab is no help against a death spell', () => {
    const targets = [{ character: owner('BX', [worn('scarab-of-protection', { charges: 1 })]) }];
    const input = { spell: 'death spell', caster: { class: 'MAGIC_USER', level: 12 }, targets };
    expect(rolled(castSpell, input, { save: [1] }).targets[0].dead).toBe(true);
  });

  test.each(['finger of death', 'curse'])('a scarab stops %s for a charge, until it has none', (spell) => {
    const cast = (charges: number, script = {}) => {
      const targets = [{ character: owner('BX', [worn('scarab-of-protection', { charges })]) }];
      return rolled(castSpell, { spell, caster: { class: 'CLERIC', level: 9 }, targets }, script).targets[0];
    };
    expect(cast(1)).toMatchObject({ saved: null, state: { equipment: [{ charges: 0 }] } });
    expect(cast(0, { save: [1] }).saved).toBe(false);
  });
});

test.each([
  ['BASIC', 'bag-of-devouring'],
  ['BX', 'bag-of-devouring'],
  ['BX', 'ring-of-delusion'],
] as const)('the %s %s deceives its owner, but can be put off', (ruleset, id) => {
  const { character } = call(equipItems, { character: owner(ruleset, [id]), unequip: [id] }).result;
  expect(character.equipment).toMatchObject([{ equipped: false, cursed: true }]);
});

test('an amulet against scrying does not stop its own wearer’s potion of ESP', () => {
  const drinker = owner('BX', [carried('potion-of-esp'), 'amulet-of-protection-against-scrying']);
  expect(kinds(use(drinker).user)).toEqual(['ENSPELLED']);
});
