import { castSpell, rollSavingThrow, useMagicItem } from '../../../src/operations/combat';
import { refusal } from '../../support/call';
import { carried, worn } from '../../support/characters';
import { DAY, EDITIONS, monsters, reached, spellsUnder, stateKinds, TURN } from './spell-support';
import { kinds, rolled } from './support';

const FIVE_DICE = [1, 2, 3, 4, 5];

describe.each(EDITIONS)('under %s', (ruleset) => {
  const { cast, request, person, under, strike, later } = spellsUnder(ruleset);
  const isBasic = ruleset === 'BASIC';
  const hitBonus = (attacker: object, target: object, more = {}) =>
    strike(attacker, target, { attack: [10] }, more).attacks[0].total - 10;
  const save = (combatant: object, more: object = {}, script = {}) =>
    rolled(rollSavingThrow, { ruleset, combatant, save: 'SPELLS', ...more }, { save: [1], ...script });
  const mage = (spellId: string, traits = {}) =>
    person({ class: 'MAGIC_USER', spellBook: [spellId], preparedSpells: [{ spellId }], ...traits });

  describe('casting', () => {
    test.each([
      ['CLERIC', 'sleep'],
      ['MAGIC_USER', 'bless'],
      ['ELF', 'bless'],
    ])('a %s cannot cast %s', (name, id) => {
      expect(refusal(castSpell, request(id, [], { caster: { class: name, level: 5 } })).path).toBe('spell');
    });

    test.each(['SILENCED', 'ENTANGLED', 'PARALYZED'])('a caster who is %s has no voice or hands for it', (kind) => {
      const caster = { class: 'ELF', conditions: [{ kind }] };
      expect(refusal(castSpell, request('shield', [], { caster })).path).toBe('caster');
    });

    test('a spell stays in mind however long it waits', () => {
      const caster = later(mage('shield'), 100 * DAY);
      expect(kinds(cast('shield', [], {}, { caster }).caster)).toContain('SHIELDED');
    });

    test('a spell for the caster alone goes on nobody else', () => {
      const { caster, targets } = cast('levitate', [{}]);
      expect([kinds(caster), kinds(targets[0])]).toEqual([['ENSPELLED'], []]);
    });

    test('a spell ends on its last round', () => {
      const flyer = under('read-magic');
      expect([TURN - 1, TURN].map((rounds) => stateKinds(later(flyer, rounds)))).toEqual([['ENSPELLED'], []]);
    });
  });

  test.each([
    ['light', 'BLINDED'],
    ['-light', 'BLINDED'],
    ['light-cleric', 'BLINDED'],
    ['-light-cleric', 'BLINDED'],
    ['continual-light', 'BLINDED'],
    ['-continual-light', 'BLINDED'],
    ['-remove-fear', 'AFRAID'],
    ['-bless', 'BLIGHTED'],
    ['silence-15-radius', 'SILENCED'],
    ['charm-person', 'CHARMED'],
    ['phantasmal-force', 'DELUDED'],
  ])('%s leaves a victim %s unless it saves against spells', (id, kind) => {
    expect([13, 14].map((face) => stateKinds(under(id, person(), { save: [face] })))).toEqual([[kind], []]);
  });

  test.each([
    ['light', '-light', []],
    ['-light-cleric', 'light', []],
    ['-continual-light', 'continual-light', []],
    ['continual-light', '-continual-light', []],
    ['-continual-light', 'light', ['BLINDED']],
  ])('on the eyes, %s and then %s leave %j', (first, second, left) => {
    expect(stateKinds(under(second, under(first, person(), { save: [1] })))).toEqual(left);
  });

  test('living-targets: a cure does nothing for the undead or a golem', () => {
    expect(['zombie', 'wood golem'].flatMap((name) => reached(cast('cure-light-wounds', monsters(name))))).toEqual([
      false,
      false,
    ]);
  });

  test('cause light wounds does nothing on a miss, and allows no save on a hit', () => {
    const touch = (script) => cast('-cure-light-wounds', [person()], script).targets[0];
    expect(touch({ attack: [7] }).damage).toBe(0);
    expect(touch({ attack: [8], damage: [6] })).toMatchObject({ damage: 7, saved: null });
  });

  describe.each(['protection-from-evil', 'protection-from-evil-cleric', 'protection-from-evil-10-radius'])(
    '%s',
    (id) => {
      const isAgainstAll = isBasic && !id.includes('radius');

      test('is -1 to be hit, from the alignments that it covers', () => {
        const bonuses = ['CHAOTIC', 'NEUTRAL'].map((alignment) => hitBonus({ alignment }, under(id)));
        expect(bonuses).toEqual([-1, isAgainstAll ? -1 : 0]);
      });

      test('is +1 on saves, against the alignments that it covers', () => {
        const total = (alignment: string) =>
          cast('-remove-fear', [under(id)], { save: [5] }, { caster: { class: 'CLERIC', alignment } }).events.find(
            ({ kind }) => kind === 'SAVE',
          ).amount;
        expect([total('CHAOTIC'), total('NEUTRAL')]).toEqual([6, isAgainstAll ? 6 : 5]);
      });

      test('bars an enchanted creature’s touch, but not a wight’s, a missile or a spell', () => {
        expect(() => strike({ monster: 'gargoyle' }, under(id))).toThrow(/ward|barr|touch|reach/);
        expect(strike({ monster: 'wight' }, under(id)).attacks).toHaveLength(1);
        const archer = { tags: ['ENCHANTED'], weapon: 'short bow' };
        expect(strike(archer, under(id), {}, { distance: 30 }).attacks).toHaveLength(1);
        expect(cast('magic-missile', [under(id)], { damage: [1] }).targets[0].damage).toBe(2);
      });

      test('opens once its bearer strikes one, and the modifiers stay', () => {
        const {
          attacker,
          monsters: [gargoyle],
        } = strike(under(id), { monster: 'gargoyle' }, { attack: [1] });
        expect(hitBonus({ group: gargoyle.state }, { character: attacker.state })).toBe(-1);
      });
    },
  );

  test('a circle covers the caster and the friends named', () => {
    const covered = (id: string) => cast(id, [person()]).targets.map(kinds);
    expect(covered('resist-cold')).toEqual([['RESISTS_COLD'], ['RESISTS_COLD']]);
    expect(covered('protection-from-evil-10-radius').map((each) => each.length)).toEqual([2, 2]);
  });

  describe.each([
    ['resist-cold', 'COLD', 'FIRE'],
    ['resist-fire', 'FIRE', 'COLD'],
  ])('%s', (id, nature, other) => {
    const suffer = (natures: string[], script = {}) => save(under(id, person()), { natures, damage: '3d6' }, script);

    test('stops the ordinary kind', () => expect(suffer([nature]).damage).toBe(0));

    test('gives +2 against the magical kind, and takes 1 from each die above 1', () => {
      expect(suffer([nature, 'MAGIC'], { damage: [1, 2, 6] })).toMatchObject({ total: 3, damage: 7 });
      expect(suffer([other, 'MAGIC'], { damage: [1, 2, 6] })).toMatchObject({ total: 1, damage: 9 });
    });
  });

  test.each([
    ['bless', {}, 1],
    ['-bless', { save: [1] }, -1],
  ])('%s moves hit rolls and damage by 1', (id, script, change) => {
    const blow = strike(
      under(id, person(), script),
      person({ key: 'foe' }),
      { attack: [15], damage: [4] },
      { weapon: 'sword' },
    );
    expect([blow.attacks[0].total, blow.target.hitPoints.current]).toEqual([15 + change, 16 - change]);
  });

  test('know alignment names it', () => {
    const { notes } = cast('know-alignment', [{ alignment: 'LAWFUL' }], isBasic ? { save: [1] } : {});
    expect(notes).toEqual([expect.stringContaining('Lawful')]);
  });

  describe.each(['hold-person', 'hold-person-cleric', 'charm-person'])('%s', (id) => {
    test.each([
      [true, ['bugbear', 'gnoll', 'gnome', 'goblin', 'hobgoblin', 'kobold', 'lizard man', 'ogre', 'orc']],
      [false, ['wolf', 'zombie', 'gargoyle', 'medusa', 'hill giant', 'troll']],
    ])('person-list: %s for %j', (isPerson, names) => {
      expect(names.filter((name) => reached(cast(id, monsters(name)))[0] !== isPerson)).toEqual([]);
    });
  });

  test.each(['hold-person', 'hold-person-cleric'])('%s: one saves at -2, and 1d4 of a group save plainly', (id) => {
    expect([17, 18].map((face) => kinds(cast(id, [{ tags: ['PERSON'] }], { save: [face] }).targets[0]))).toEqual([
      ['HELD'],
      [],
    ]);
    const group = cast(id, [{ tags: ['PERSON'], count: 3 }], { number: [2], save: [15, 16] });
    expect(group.targets.map(kinds)).toEqual([['HELD'], [], []]);
  });

  describe('snake charm', () => {
    test('takes only snakes, a Hit Die for each level, with no save', () => {
      const { targets } = cast('snake-charm', monsters('orc', 'rock python'));
      expect(targets.map((each) => [kinds(each), each.saved])).toEqual([
        [[], null],
        [['ENTRANCED'], null],
      ]);
      expect(reached(cast('snake-charm', monsters('rock python'), {}, { casterLevel: 4 }))).toEqual([false]);
    });

    test('stops a snake’s bite until it is attacked, hit or miss', () => {
      const snake = { group: cast('snake-charm', monsters('rock python')).monsters[0].state };
      expect(() => strike(snake, person())).toThrow(/entranced/);
      expect(kinds(strike(person(), snake, { attack: [1] }).target)).toEqual([]);
    });

    test('lasts 1d4+1 rounds, or turns on snakes that were not attacking', () => {
      const rounds = (peaceful: boolean) =>
        cast('snake-charm', monsters('pit viper'), { duration: [3] }, { peaceful }).durationRounds;
      expect([rounds(false), rounds(true)]).toEqual([4, 4 * TURN]);
    });
  });

  test.each([
    [8, 30],
    [9, 7],
    [12, 7],
    [13, 1],
  ])('charm-new-saves: Intelligence %i saves again after %i days', (intelligence, days) => {
    const charmed = under('charm-person', person({ abilities: { intelligence } }), { save: [1] });
    const waiting = later(charmed, days * DAY - 1);
    expect([13, 14].map((face) => stateKinds(later(waiting, 1, { save: [face] })))).toEqual([['CHARMED'], []]);
  });

  test('magic missile has 1, 3 and 5 darts at levels 5, 10 and 11, which may share a target', () => {
    const darts = ([casterLevel, count]) =>
      cast('magic-missile', [person()], { damage: Array(count).fill(1) }, { casterLevel }).targets[0].damage;
    expect(
      [
        [5, 1],
        [10, 3],
        [11, 5],
      ].map(darts),
    ).toEqual([2, 6, 10]);
  });

  test('magic missile finds the invisible only with detect invisible', () => {
    const unseen = under('invisibility', person({ key: 'foe' }));
    const seer = mage('magic-missile', { conditions: under('detect-invisible').character.conditions });
    expect(reached(cast('magic-missile', [unseen]))).toEqual([false]);
    expect(reached(cast('magic-missile', [unseen], {}, { caster: seer }))).toEqual([true]);
  });

  test('shield is Armor Class 2 against missiles and 4 against the rest', () => {
    const needed = (more: object) => strike({}, under('shield'), {}, more).attacks[0].needed;
    expect([needed({ weapon: 'short bow', distance: 60 }), needed({})]).toEqual([17, 15]);
  });

  describe('sleep', () => {
    test('takes 2d8 Hit Dice, where less than 1 counts 1 and a plus nothing', () => {
      const targets = monsters('bugbear', 'kobold', 'hobgoblin', 'kobold');
      expect(reached(cast('sleep', targets, { number: [2, 3] }))).toEqual([false, true, true, true]);
      expect(reached(cast('sleep', targets, { number: [3, 3] }))).toEqual([true, true, true, true]);
    });

    test('spares the undead, and all above 4+1', () => {
      expect(reached(cast('sleep', [{ monster: 'ghoul' }, { hitDice: '4+2' }]))).toEqual([false, false]);
    });

    test('a blade kills a sleeper, and a club only wakes it', () => {
      const sleeper = under('sleep', person({ level: 2 }));
      const after = (weapon: string) => strike({}, sleeper, { damage: [1] }, { weapon }).target;
      expect(after('dagger').dead).toBe(true);
      expect(after('club')).toMatchObject({ dead: false, conditions: [] });
    });
  });

  test.each(['invisibility', 'invisibility-10-radius'])('%s lasts until an attack or a spell', (id) => {
    const unseen = later(under(id, mage('read-magic')), 100 * DAY);
    expect(hitBonus({}, unseen)).toBe(-4);
    expect(kinds(strike(unseen, {}).attacker)).toEqual([]);
    expect(kinds(cast('read-magic', [], {}, { caster: unseen }).caster)).toEqual(['ENSPELLED']);
  });

  test('ESP hears only the living whose minds are open, and stays on the caster', () => {
    const isHeard = (target: object, script = {}) => {
      const { notes, caster } = cast('esp', [target], script);
      expect(kinds(caster)).toEqual(['ENSPELLED']);
      return notes.includes('Tell its thoughts.');
    };
    const closed = [...monsters('zombie', 'wood golem'), { conditions: [{ kind: 'MIND_MASKED' }] }];
    expect(closed.map((each) => isHeard(each))).toEqual([false, false, false]);
    expect(isHeard({}, isBasic ? { save: [15] } : {})).toBe(true);
    if (isBasic) expect(isHeard({}, { save: [16] })).toBe(false);
  });

  test('invisibility hides one, and its radius everyone named', () => {
    expect(reached(cast('invisibility', [{ count: 2 }]))).toEqual([true, false]);
    expect(reached(cast('invisibility-10-radius', [{ count: 2 }]))).toEqual([true, true]);
  });

  test('mirror image makes 1d4 doubles, and a hit takes one in place of any wound', () => {
    const { target } = strike({}, under('mirror-image', undefined, { number: [4] }), { attack: [20] });
    expect(target.state.conditions).toMatchObject([{ amount: 3 }]);
    expect(target.hitPoints.current).toBe(target.hitPoints.max);
  });

  test('phantasmal force does no real harm, and its victims recover in 1d4 turns', () => {
    const { targets, notes } = cast('phantasmal-force', [person()], { save: [1], figure: [3] });
    expect([targets[0].damage, notes[0]]).toEqual([0, expect.stringContaining('recover: 3')]);
  });

  describe('web', () => {
    const caught = isBasic ? { save: [1] } : {};
    const rounds = (target: object, script = {}) =>
      cast('web', [target], { ...caught, ...script }).targets[0].conditions[0].rounds;

    test('holds a person 2d4 turns, and a giant 2 rounds', () => {
      expect([rounds(person(), { 'duration:hero': [2, 3] }), rounds({ monster: 'hill giant' })]).toEqual([5 * TURN, 2]);
    });

    test(`web-strength: Strength 18 ${isBasic ? 'needs 4 rounds, by gauntlets too' : 'is no quicker'}`, () => {
      const strong = [
        person({ abilities: { strength: 18 } }),
        person({ equipment: [worn('gauntlets-of-ogre-power')] }),
      ];
      if (isBasic) expect(strong.map((each) => rounds(each))).toEqual([4, 4]);
      else expect(rounds(strong[0], { 'duration:hero': [1, 1] })).toBe(2 * TURN);
    });

    test('burning-webs: flame does 1d6 to the caught, and frees them in 2 rounds', () => {
      const { target } = strike(
        {},
        under('web', person(), caught),
        { attack: [20], damage: [1, 6] },
        { weapon: 'torch' },
      );
      expect([target.hitPoints.current, target.conditions[0].rounds]).toEqual([13, 2]);
    });
  });

  describe('dispel magic', () => {
    const hasted = (casterLevel: number) => under('haste', person(), {}, { casterLevel });

    test('always ends an equal’s spell, and fails 5% for each level above', () => {
      expect(stateKinds(under('dispel-magic', hasted(5)))).toEqual([]);
      const left = [20, 21].map((face) => stateKinds(under('dispel-magic', hasted(9), { chance: [face] })));
      expect(left).toEqual([['HASTED'], []]);
    });

    test('ends a hold', () => {
      expect(stateKinds(under('dispel-magic', under('hold-person', person(), { save: [1] })))).toEqual([]);
    });

    test('dispelling-items: ends the spell that a ring has cast, and not the ring', () => {
      const user = person({ equipment: [worn('ring-of-invisibility')] });
      const { state } = rolled(useMagicItem, { user, item: 'ring-of-invisibility' }).user;
      const seen = under('dispel-magic', { character: state });
      expect(stateKinds(seen)).not.toContain('INVISIBLE');
      const again = rolled(useMagicItem, { user: later(seen, TURN), item: 'ring-of-invisibility' });
      expect(kinds(again.user)).toEqual(['INVISIBLE']);
    });

    test('leaves magic items as they were', () => {
      const equipment = [worn('sword-plus-1'), carried('potion-of-healing')];
      expect(under('dispel-magic', person({ equipment })).character.equipment).toMatchObject(equipment);
    });
  });

  test.each(['fire-ball', 'lightning-bolt'])('%s does 1d6 a level to all, and half on a save against spells', (id) => {
    const { targets } = cast(id, [{ hitPoints: 50, count: 2 }], { damage: FIVE_DICE, save: [15, 16] });
    expect(targets.map(({ damage }) => damage)).toEqual([15, 7]);
  });

  test('haste doubles blows and shots', () => {
    const hasted = under('haste', person());
    const count = (more: object) => strike(hasted, { hitPoints: 99 }, {}, more).attacks.length;
    expect([count({ weapon: 'sword' }), count({ weapon: 'short bow', distance: 60 })]).toEqual([2, 2]);
  });

  test(`haste reaches ${isBasic ? '4d6' : '24'} creatures`, () => {
    const count = reached(cast('haste', [{ count: 25 }], isBasic ? { number: [1, 2, 3, 4] } : {})).filter(Boolean);
    expect(count).toHaveLength(isBasic ? 10 : 24);
  });

  test('protection from normal missiles stops an arrow, but not a magic one, a boulder or a sword', () => {
    const isHurt = (attacker: object, more: object) =>
      strike(attacker, under('protection-from-normal-missiles', person()), { attack: [20] }, more).target.hitPoints
        .current < 20;
    const bow = { weapon: 'short bow', distance: 60 };
    expect([
      isHurt({}, bow),
      isHurt({}, { ...bow, ammunition: 'arrow +1' }),
      isHurt({ monster: 'stone giant' }, { attack: 'boulder', distance: 60 }),
      isHurt({}, { weapon: 'sword' }),
    ]).toEqual([false, true, true, true]);
  });
});
