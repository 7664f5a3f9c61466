import { identifyItem } from '../../../src/operations/campaign';
import { adjustCharacter, castSpell, resolveAttack } from '../../../src/operations/combat';
import { call, refusal } from '../../support/call';
import { carried, type Traits } from '../../support/characters';
import { hp, post, round, start } from '../battle/support';
import {
  after,
  BOTH,
  DUMMY,
  lend,
  movement,
  noteOf,
  owner,
  saveBonus,
  strike,
  use,
  whyNot,
  type Edition,
} from './items-support';
import { kinds, rolled } from './support';

function drunk(ruleset: Edition, potion: string, gear: Parameters<typeof owner>[1] = [], traits: Traits = {}) {
  return use(owner(ruleset, [carried(`potion-of-${potion}`), ...gear], traits)).user;
}

const HIT = { attack: [15], damage: [3] };
const affected = ({ targets }) => targets.map((target) => kinds(target).includes('CHARMED'));

describe.each(BOTH)('%s potions', (ruleset) => {
  test.each(['diminution', 'esp', 'gaseous-form', 'giant-strength', 'growth', 'invisibility', 'levitation'])(
    '%s lasts 1d6+6 turns',
    (potion) => {
      const { state } = use(owner(ruleset, [carried(`potion-of-${potion}`)]), {}, { duration: [2] }).user;
      expect([after(state, 479).conditions!.length > 0, after(state, 480).conditions]).toEqual([true, []]);
    },
  );

  test('drinking takes the round', () => {
    const character = owner(ruleset, [carried('potion-of-healing'), 'sword'], { hitPoints: 1 });
    const order = { combatant: 'hero', kind: 'USE_ITEM', item: 'potion-of-healing' };
    const battle = round(start([{ character }], [post('post')], { ruleset }), { healing: [3] }, [order]);
    expect([hp(battle, 'hero'), hp(battle, 'post')]).toEqual([5, 20]);
  });

  test('a sip tells what a potion is and leaves it whole, but a sip of poison is for the referee to apply', () => {
    const sip = (id: string) => call(identifyItem, { character: owner(ruleset, [carried(id)]), item: id }).result;
    expect(sip('potion-of-growth')).toMatchObject({ item: { identified: true, quantity: 1 }, curseSprung: false });
    expect(sip('potion-of-poison')).toMatchObject({
      curseSprung: true,
      description: expect.stringMatching(/sip saves/),
    });
  });

  test('poison kills on a failed save', () => {
    const dies = (face: number) => use(owner(ruleset, [carried('potion-of-poison')]), {}, { save: [face] }).user.dead;
    expect([dies(11), dies(12)]).toEqual([true, false]);
  });

  test('healing ends paralysis instead of wounds, and may be followed by another potion', () => {
    const friend = { hitPoints: 1, maxHitPoints: 9, conditions: [{ kind: 'PARALYZED' }] };
    expect(lend(ruleset, 'potion of healing', { targets: [friend] }).targets[0]).toMatchObject({
      healing: 0,
      conditions: [],
    });
    expect(kinds(use(drunk(ruleset, 'healing', [carried('potion-of-growth')]).state).user)).toEqual(['ENLARGED']);
  });

  test('a second potion undoes both, and for 3 turns the drinker can do nothing', () => {
    const sick = use(drunk(ruleset, 'growth', [carried('potion-of-invisibility')]).state).user;
    expect(sick.conditions).toMatchObject([{ rounds: 180 }]);
    expect(rolled(resolveAttack, { attacker: DUMMY, target: { character: sick.state } }).attacks).toMatchObject([
      { natural: null, hit: true },
    ]);
    expect(refusal(resolveAttack, { attacker: { character: sick.state } }).code).toBe('RULE_VIOLATION');
  });

  test('a potion of invisibility that an attack has ended mixes with no other', () => {
    const seen = strike(drunk(ruleset, 'invisibility', [carried('potion-of-growth')]).state).attacker.state;
    expect(kinds(use(seen).user)).toEqual(['ENLARGED']);
  });

  test('the diminished do no damage', () => {
    expect(strike(drunk(ruleset, 'diminution', ['sword-plus-2']).state, {}, { attack: [20] }).damage).toBe(0);
  });

  test('a gas drops its gear, cannot attack, has Armor Class -2 and is hurt only by magic weapons', () => {
    const { state: character, armorClass } = drunk(ruleset, 'gaseous-form', ['sword', 'plate-mail']);
    expect([armorClass, character.equipment.some(({ equipped }) => equipped)]).toEqual([-2, false]);
    expect(refusal(resolveAttack, { attacker: { character } }).message).toMatch(/gas/);
    const hurts = (weapon: string) =>
      rolled(resolveAttack, { attacker: { class: 'FIGHTER' }, weapon, target: { character } }, { attack: [20] })
        .damage > 0;
    expect([hurts('sword'), hurts('sword +1')]).toEqual([false, true]);
  });

  test('giant strength doubles a weapon’s damage and throws a boulder 200 feet for 3d6', () => {
    const { state } = drunk(ruleset, 'giant-strength', ['sword']);
    expect(strike(state, {}, HIT).damage).toBe(6);
    expect(
      strike(state, { attack: 'boulder', distance: 200 }, { attack: [15], damage: [1, 2, 3] }).attacks,
    ).toMatchObject([{ total: 14, damage: 6 }]);
    expect(refusal(resolveAttack, { attacker: { character: state }, attack: 'boulder', distance: 201 }).code).toBe(
      'RULE_VIOLATION',
    );
  });

  test('giant strength adds nothing to gauntlets of ogre power', () => {
    expect(strike(drunk(ruleset, 'giant-strength', ['sword', 'gauntlets-of-ogre-power']).state, {}, HIT).damage).toBe(
      6,
    );
  });

  test('invisibility ends with an attack', () => {
    const unseen = drunk(ruleset, 'invisibility');
    expect([kinds(unseen), kinds(strike(unseen.state).attacker)]).toEqual([['INVISIBLE'], []]);
  });

  test.each([
    ['diminution', /cracks.*nine times in ten.*a foot/],
    ['esp', /a turn.*60 feet.*Lead.*2 feet/],
    ['gaseous form', /any crack/],
    ['invisibility', /put down.*six/],
    ['levitation', /60 feet a round.*pushing/],
  ])('the referee is told the rest of %s', (potion, note) => {
    expect(noteOf(lend(ruleset, `potion of ${potion}`))).toMatch(note);
  });
});

test.each([
  ['BASIC', 9, 6],
  ['BX', 6, 3],
] as const)(
  '%s growth makes a die of 3 into %d by hand and %d by bow, with no more hit points',
  (ruleset, melee, shot) => {
    const { state, hitPoints } = drunk(ruleset, 'growth', ['sword', carried('short-bow'), carried('arrow')]);
    expect([strike(state, {}, HIT).damage, strike(state, { weapon: 'short-bow', distance: 60 }, HIT).damage]).toEqual([
      melee,
      shot,
    ]);
    expect(hitPoints.max).toBe(60);
  },
);

describe('BX potions', () => {
  const control = (kind: string, targets: object[], script = {}) =>
    affected(lend('BX', `potion of ${kind} control`, { targets }, script));

  test('animal control takes 3d6 Hit Dice of animals, giant ones too, with no save', () => {
    const targets = [{ monster: 'orc' }, { monster: 'giant ferret' }, { monster: 'wolf', count: 2 }];
    expect(control('animal', targets, { number: [1, 1, 2] })).toEqual([false, true, true, false]);
  });

  test('undead control takes 3d6 Hit Dice of those that no charm touches', () => {
    expect(control('undead', [{ monster: 'zombie', count: 3 }], { number: [1, 1, 2] })).toEqual([true, true, false]);
  });

  test.each([
    ['dragon', 'red', 'blue'],
    ['giant', 'hill', 'frost'],
  ])('%s control takes a rolled number, and only of the sort that it was brewed for', (kind, sort, other) => {
    const character = owner('BX', [carried(`potion-of-${kind}-control`, { detail: `It works on ${sort} ${kind}s.` })]);
    expect(affected(use(character, { targets: [{ monster: `${sort} ${kind}`, count: 3 }] }, { number: [2] }))).toEqual([
      true,
      true,
      false,
    ]);
    expect(affected(use(character, { targets: [{ monster: `${other} ${kind}` }] }))).toEqual([false]);
  });

  test('human control charms one human a round, who saves with no penalty', () => {
    const bandits = [{ monster: 'bandit', count: 2, saveAs: { level: 1 } }];
    expect([control('human', bandits, { save: [15] }), control('human', bandits, { save: [16] })]).toEqual([
      [true, false],
      [false, false],
    ]);
    expect([control('human', [{ class: 'FIGHTER', level: 7 }]), control('human', [{ class: 'ELF' }])]).toEqual([
      [false],
      [false],
    ]);
  });

  test('plant control takes plant monsters within 60 feet', () => {
    expect(control('plant', [{ monster: 'treant' }, { monster: 'orc' }])).toEqual([true, false]);
    expect(whyNot(owner('BX', [carried('potion-of-plant-control')]), { distance: 61 })).toMatch(/60 feet/);
  });

  test('control needs the creature in sight', () => {
    expect(control('animal', [{ monster: 'wolf', conditions: [{ kind: 'INVISIBLE' }] }])).toEqual([false]);
  });

  test.each([
    ['animal control', /does nothing else.*not kill themselves.*make off/],
    ['dragon control', /spells.*hostile/],
    ['undead control', /hostile/],
    ['human control', /each round.*6 Hit Dice.*half/],
    ['plant control', /30-foot square.*entangle/],
    ['clairaudience', /hear.*60 feet.*Lead/],
    ['clairvoyance', /see.*60 feet.*Lead/],
    ['delusion', /nothing.*other potion/],
    ['invulnerability', /second dose in a week/],
    ['longevity', /ten years younger/],
    ['polymorph self', /shape/],
    ['speed', /other actions/],
    ['treasure finding', /largest hoard within 360 feet.*Lead/],
  ])('the referee is told the rest of %s', (potion, note) => {
    expect(noteOf(lend('BX', `potion of ${potion}`))).toMatch(note);
  });

  test('a potion that copies a spell keeps its own time, and a permanent one mixes with any', () => {
    expect(lend('BX', 'potion of polymorph self', {}, { duration: [1] }).durationRounds).toBe(420);
    expect(kinds(use(drunk('BX', 'growth', [carried('potion-of-longevity')]).state).user)).toEqual(['ENLARGED']);
  });

  test.each([
    [3, 3],
    [4, 2],
    [7, 2],
    [8, 1],
    [10, 1],
    [11, 0],
  ])('heroism lends a fighter of level %d %d more', (level, more) => {
    const { conditions } = lend('BX', 'potion of heroism', { user: { class: 'FIGHTER', level } }).user;
    expect(conditions.find(({ kind }) => kind === 'HEROIC')?.amount ?? 0).toBe(more);
  });

  test('heroism’s hit points are lost first; it is not for a thief, and the referee makes a normal human a hero', () => {
    const { state } = use(owner('BX', [carried('potion-of-heroism')]), {}, { hitPoints: [4, 4, 4] }).user;
    expect(after(state, 0, { damage: 13 }).hitPoints).toBe(59);
    expect(whyNot(owner('BX', [carried('potion-of-heroism')], { class: 'THIEF' }))).toMatch(/cannot use/);
    expect(noteOf(lend('BX', 'potion of heroism', { user: { monster: 'normal man' } }))).toMatch(/fighter of level 4/);
  });

  test('invulnerability betters Armor Class and saves by 2', () => {
    const { armorClass, state } = drunk('BX', 'invulnerability');
    expect([armorClass, saveBonus(state, 'BREATH')]).toEqual([7, 2]);
  });

  test('speed doubles attacks and movement, and flying is 360 feet a turn', () => {
    const { state } = drunk('BX', 'speed');
    expect([strike(state).attacks.length, movement(state), movement(drunk('BX', 'flying').state)]).toEqual([
      2, 240, 360,
    ]);
  });
});

describe.each([
  ['BASIC', 'ring'],
  ['BX', 'ring'],
  ['BX', 'potion'],
] as const)('the %s %s of fire resistance', (ruleset, kind) => {
  const wearer = () =>
    kind === 'ring' ? owner(ruleset, ['ring-of-fire-resistance']) : drunk(ruleset, 'fire-resistance').state;

  test('stops ordinary fire', () => {
    expect(
      call(adjustCharacter, { character: wearer(), damage: 9, natures: ['FIRE'] }).result.character.hitPoints.current,
    ).toBe(60);
  });

  test('adds 2 to the save against a fire ball or a breath of fire, and takes 1 from each die but a 1', () => {
    const input = { spell: 'fire ball', caster: { class: 'MAGIC_USER', level: 5 }, targets: [{ character: wearer() }] };
    const damage = (save: number) =>
      rolled(castSpell, input, { damage: [1, 1, 3, 4, 6], save: [save] }).targets[0].damage;
    expect([damage(13), damage(14), saveBonus(wearer(), 'BREATH', { natures: ['FIRE', 'BREATH'] })]).toEqual([
      12, 6, 2,
    ]);
  });
});
