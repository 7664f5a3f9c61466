import { equipItems, removeCurse, restCharacters } from '../../../src/operations/campaign';
import { adjustCharacter, castSpell, resolveAttack, useMagicItem, usePower } from '../../../src/operations/combat';
import { RULESETS } from '../../../src/rulesets';
import { call, refusal } from '../../support/call';
import { carried, hero, worn } from '../../support/characters';
import { actors, post, round, start, who } from '../battle/support';
import { kinds, rolled, VICTIM } from '../sweep/support';

const DAY = 8_640;
const MAGE = { class: 'MAGIC_USER', level: 5, key: 'mage' };
const cast = (spell, targets, more = {}, script = {}) =>
  rolled(castSpell, { spell, caster: MAGE, targets, ...more }, script);
const later = (character, rounds, script = {}) => rolled(adjustCharacter, { character, rounds }, script).character;
const under = (kind, more = {}) => ({ conditions: [{ kind, ...more }] });

describe('charms', () => {
  const thrall = { monster: 'ogre', hitPoints: 30, ...under('CHARMED', { source: 'mage' }) };

  test('end with a spell from the charmer, and not from its friend', () => {
    expect(kinds(cast('magic missile', [thrall]).targets[0])).toEqual([]);
    expect(kinds(cast('magic missile', [thrall], { caster: { ...MAGE, key: 'friend' } }).targets[0])).toEqual([
      'CHARMED',
    ]);
  });

  test('yield to dispelling, though a harpy has no level', () => {
    expect(kinds(cast('dispel magic', [{ ...VICTIM, ...under('CHARMED', { source: 'harpy' }) }]).targets[0])).toEqual(
      [],
    );
  });

  test.each([
    [13, 1],
    [12, 7],
    [9, 7],
    [8, 30],
  ])('charm-new-saves: Intelligence %i saves every %i days', (intelligence, days) => {
    const { state } = cast('charm person', [{ character: hero({ abilities: { intelligence } }) }], {}, { save: [1] })
      .targets[0];
    const eve = later(state, days * DAY - 1);
    expect(kinds(eve.state)).toEqual(['CHARMED']);
    expect(kinds(later(eve.state, 1, { save: [20] }).state)).toEqual([]);
    expect(later(state, 3 * days * DAY, { save: [1, 1, 1] }).state.conditions).toMatchObject([{ due: days * DAY }]);
  });

  test('an ogre is dull, and a goblin is not', () => {
    const text = (monster) => cast('charm person', [{ monster }], {}, { save: [1] }).targets[0].conditions[0].text;
    expect([text('ogre'), text('goblin')]).toEqual([expect.stringMatching(/30 days/), expect.stringMatching(/7 days/)]);
  });

  test('leave no mind for a wand, but enough for a potion', () => {
    const user = { ...MAGE, ...under('CHARMED') };
    expect(refusal(useMagicItem, { user, item: 'wand of paralyzation', targets: [VICTIM] }).message).toMatch(/charmed/);
    expect(kinds(rolled(useMagicItem, { user, item: 'potion of invisibility' }).user)).toContain('INVISIBLE');
  });

  test('person-list: a troglodyte is no person', () => {
    expect(cast('charm person', [{ monster: 'troglodyte' }]).targets[0].affected).toBe(false);
  });

  test.each([
    ['charm person', 'CHARMED'],
    ['hold person', 'HELD'],
  ])('under BX %s takes a lord, and no monster past 4+1', (spell, kind) => {
    const on = (target, script) => kinds(cast(spell, [target], { ruleset: 'BX' }, script).targets[0]);
    expect([on({ class: 'FIGHTER', level: 10 }, { save: [1] }), on({ monster: 'ogre', hitDice: '5' }, {})]).toEqual([
      [kind],
      [],
    ]);
  });
});

describe('breaking-wards', () => {
  const GARGOYLE = { monster: 'gargoyle', hitPoints: 50 };

  test.each([
    ['BASIC', []],
    ['BX', ['ENCHANTED_BARRED']],
  ])('under %s a spell at an enchanted foe leaves %j', (ruleset, left) => {
    const caster = { ...MAGE, ...under('ENCHANTED_BARRED') };
    expect(kinds(cast('magic missile', [GARGOYLE], { ruleset, caster }).caster)).toEqual(left);
    expect(kinds(cast('magic missile', [VICTIM], { ruleset, caster }).caster)).toEqual(['ENCHANTED_BARRED']);
  });

  test('a scroll’s circle outlasts a shot, and not a blow', () => {
    const attacker = { ...VICTIM, ...under('UNDEAD_BARRED') };
    const after = (means) =>
      kinds(rolled(resolveAttack, { attacker, target: { monster: 'zombie' }, ...means }).attacker);
    expect([after({ weapon: 'sling', distance: 20 }), after({ weapon: 'sword' })]).toEqual([['UNDEAD_BARRED'], []]);
  });

  test.each([
    ['BASIC', ['struck']],
    ['BX', ['struck', 'other']],
  ])('under %s one blow from inside the circle lets in %j', (ruleset, attackers) => {
    const circle = under('ENCHANTED_BARRED', { source: 'center' });
    const foes = ['struck', 'other'].map((key) => ({ ...GARGOYLE, key, morale: 12 }));
    const battle = start(
      [post('center', { hitPoints: 99, ...circle }), post('guard', { hitPoints: 99, ...circle })],
      foes,
      { ruleset },
    );
    const after = round(battle, {}, [{ combatant: 'guard', kind: 'ATTACK', target: 'struck' }]);
    expect([...new Set(actors(after, 'ATTACK'))]).toEqual(['guard', ...attackers]);
  });

  test('the caster stands in its own circle, whoever else is named', () => {
    const { caster, targets } = cast("protection from evil 10' radius", [VICTIM]);
    expect([kinds(caster), kinds(targets[0])]).toEqual(Array(2).fill(['PROTECTED_BY_ALIGNMENT', 'ENCHANTED_BARRED']));
  });

  test('protection-scroll-numbers: of three wererats, a roll of 2 lets the third through', () => {
    const reader = hero({ level: 5, equipment: [carried('scroll-of-protection-from-lycanthropes')] });
    const { state } = rolled(useMagicItem, { user: { character: reader }, item: 'scroll' }, { figure: [2, 1, 1] }).user;
    const rats = { monster: 'wererat', count: 3, defaultOrder: { kind: 'ATTACK' }, attacks: [{ damage: '1' }] };
    const battle = start([{ character: state, defaultOrder: { kind: 'WAIT' } }], [rats]);
    expect(actors(round(battle), 'ATTACK')).toEqual(['wererat-3']);
  });
});

describe('dispelling and cancelling', () => {
  test('any elemental is sent away', () => {
    expect(kinds(cast('dispel magic', [{ monster: 'fire-elemental-device' }]).targets[0])).toEqual(['REMOVED']);
  });

  test.each([
    ['light', 'Darkness'],
    ['darkness', 'Light'],
    ['continual light', 'Continual Darkness'],
  ])('%s on the eyes ends %s, with no save', (spell, cause) => {
    const { targets } = cast(spell, [{ ...VICTIM, ...under('BLINDED', { cause }) }]);
    expect([kinds(targets[0]), targets[0].saved]).toEqual([[], null]);
  });
});

describe('spells-need-sight', () => {
  const unseen = { ...VICTIM, ...under('INVISIBLE') };

  test('a missile finds no target that the caster cannot see', () => {
    const damage = (target, more = {}) =>
      cast('magic missile', [target], { caster: { ...MAGE, ...more } }).targets[0].damage;
    expect([damage(unseen), damage({ monster: 'invisible stalker' }), damage(VICTIM, under('BLINDED'))]).toEqual([
      0, 0, 0,
    ]);
    expect(damage(unseen, under('SEES_INVISIBLE'))).toBeGreaterThan(0);
  });

  test('a blast needs none', () => {
    expect(cast('fire ball', [unseen]).targets[0].damage).toBeGreaterThan(0);
  });

  test('the blind read no scroll, and meet no vampire’s gaze', () => {
    const blind = { ...MAGE, ...under('BLINDED') };
    expect(refusal(useMagicItem, { user: blind, item: 'scroll of protection from undead' }).message).toMatch(
      /cannot read/,
    );
    expect(
      rolled(usePower, { user: { monster: 'vampire-7-hd' }, power: 'gaze', targets: [blind] }).targets[0].saved,
    ).toBeNull();
  });

  test('a silenced harpy does not sing', () => {
    expect(
      refusal(usePower, { user: { monster: 'harpy', ...under('SILENCED') }, power: 'song', targets: [VICTIM] }).message,
    ).toMatch(/silenced/);
  });
});

describe('spells that compute their answer', () => {
  test('under BX Sleep takes one creature of 4+1 with no roll, and none such in a crowd', () => {
    const asleep = (targets, script) =>
      cast('sleep', targets, { ruleset: 'BX' }, script).targets.map(({ affected }) => affected);
    expect(
      call(castSpell, { ruleset: 'BX', spell: 'sleep', caster: MAGE, targets: [{ monster: 'ogre' }] }).rolls.map(
        ({ label }) => label,
      ),
    ).not.toContain('number');
    expect(asleep([{ monster: 'ogre' }], {})).toEqual([true]);
    expect(asleep([{ monster: 'ogre' }, { monster: 'orc' }], { number: [8, 8] })).toEqual([false, true]);
  });

  test('web-strength: under BX Strength 18 takes turns, and a giant’s two rounds', () => {
    const rounds = (target, script) =>
      cast('web', [target], { ruleset: 'BX' }, script).targets[0].conditions.at(-1).rounds;
    expect(rounds({ class: 'FIGHTER', abilities: { strength: 18 } }, { duration: [1, 2] })).toBe(180);
    expect(rounds({ class: 'FIGHTER', ...under('GIANT_STRENGTH') }, {})).toBe(2);
  });

  test('Know Alignment tells it, and tells another under Confuse Alignment', () => {
    const told = (more) =>
      cast('know alignment', [{ monster: 'orc', ...more }], { caster: { class: 'CLERIC', level: 4 } }, { save: [1] })
        .notes;
    expect(told({})[0]).toBe('Orc shows as Chaotic.');
    expect(told(under('ENSPELLED', { cause: 'Confuse Alignment' }))[0]).toMatch(/as (Lawful|Neutral)/);
  });

  test('Phantasmal Force rolls a save for each who sees it', () => {
    expect(cast('phantasmal force', [{ monster: 'orc', count: 2 }], {}, { save: [1, 20] }).targets.map(kinds)).toEqual([
      ['DELUDED'],
      [],
    ]);
  });

  test('Disintegrate takes the gear', () => {
    const target = { character: hero({ ruleset: 'BX', equipment: [worn('mace')] }) };
    expect(
      cast('disintegrate', [target], { caster: { ...MAGE, level: 11 } }, { save: [1] }).targets[0].state.equipment,
    ).toEqual([]);
  });

  test('Raise Dead at level 9 reaches back 8 days, by the state or by daysDead', () => {
    const corpse = hero({ ruleset: 'BX', hitPoints: 0 });
    const isRaised = (character, more = {}) =>
      !cast('raise dead', [{ character }], { caster: { class: 'CLERIC', level: 9 }, ...more }).targets[0].dead;
    const eighth = later(later(corpse, 4.5 * DAY).state, 4 * DAY).state;
    expect([isRaised(eighth), isRaised(later(eighth, DAY / 2).state), isRaised(corpse, { daysDead: 300 })]).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe('items', () => {
  const use = (character, item, more = {}, script = {}) =>
    rolled(useMagicItem, { user: { character }, item, ...more }, script);
  const blow = (attacker, more, script) =>
    rolled(resolveAttack, { attacker, target: { armorClass: 9, hitPoints: 99 }, ...more }, script).attacks[0];
  const gauntlets = worn('gauntlets-of-ogre-power');

  test('a ring of invisibility is put on to be used, and taking it off ends that', () => {
    const { state } = use(hero({ equipment: [carried('ring-of-invisibility')] }), 'ring').user;
    expect([kinds(state), state.equipment[0].equipped]).toEqual([['SPENT', 'INVISIBLE'], true]);
    expect(kinds(rolled(equipItems, { character: state, unequip: ['ring'] }).character.state)).toEqual(['SPENT']);
  });

  test('a gauntlet’s fist is 1d4 at +3 to hit, and giant strength adds nothing to it', () => {
    const character = hero({ equipment: [gauntlets, carried('potion-of-giant-strength')] });
    expect(blow({ character }, { weapon: 'unarmed' }, { attack: [10], damage: [4] })).toMatchObject({
      total: 13,
      damage: 4,
    });
    expect(kinds(use(character, 'potion').user)).toEqual([]);
    expect(
      blow({ character, ...under('GIANT_STRENGTH') }, { weapon: 'sword' }, { attack: [10], damage: [4] }).damage,
    ).toBe(7);
  });

  test('giant strength hurls a boulder 200 feet for 3d6', () => {
    const thrown = blow(
      { ...VICTIM, ...under('GIANT_STRENGTH') },
      { attack: 'boulder', distance: 200 },
      { attack: [15], damage: [1, 2, 3] },
    );
    expect(thrown).toMatchObject({ total: 14, damage: 6 });
  });

  test.each([
    ['BASIC', 8, 2],
    ['BASIC', 10, 3],
    ['BX', 10, 0],
  ])('under %s growth makes Strength %i worth +%i', (ruleset, strength, bonus) => {
    const attacker = { class: 'FIGHTER', abilities: { strength }, ...under('ENLARGED') };
    expect(blow(attacker, { ruleset }, { attack: [12], damage: [3] })).toMatchObject({
      total: 12 + bonus,
      damage: 6 + bonus,
    });
  });

  test('girdle-damage: 2d8 where every weapon does 1d6', () => {
    const character = hero({ ruleset: 'BX', equipment: [worn('girdle-of-giant-strength'), worn('sword')] });
    expect(blow({ character }, { options: { d6Damage: true } }, { attack: [15], damage: [8, 7] }).damage).toBe(15);
  });

  test('animal control takes one giant rat, or several wolves', () => {
    const taken = (monster, script) =>
      rolled(
        useMagicItem,
        { user: VICTIM, item: 'ring of animal control', targets: [{ monster, count: 2 }] },
        script,
      ).targets.map(kinds);
    expect([taken('giant rat', {}), taken('wolf', { number: [6] })]).toEqual([
      [['CHARMED'], []],
      [['CHARMED'], ['CHARMED']],
    ]);
  });

  test('gaseous form drops what was worn', () => {
    const { user, notes } = use(hero({ equipment: [worn('plate-mail'), carried('potion-of-gaseous-form')] }), 'potion');
    expect([later(user.state, DAY).armorClass, notes[0]]).toEqual([9, expect.stringMatching(/floor/)]);
  });

  test('the helm changes an alignment as it goes on, until its curse is lifted', () => {
    const character = hero({ alignment: 'LAWFUL', equipment: [carried('helm-of-alignment-changing')] });
    const { state } = rolled(equipItems, { character, equip: ['helm'] }, { figure: [2] }).character;
    expect(state.alignment).toBe('CHAOTIC');
    expect(rolled(removeCurse, { character: state, item: 'helm' }).character.state).toMatchObject({
      alignment: 'LAWFUL',
      conditions: [],
    });
  });

  test('the rod drains the item named on a hit against Armor Class 9, and is not spent by a miss', () => {
    const bearer = hero({ equipment: [carried('rod-of-cancellation', { charges: 1 })] });
    const targets = [{ character: hero({ key: 'foe', equipment: [worn('plate-mail-plus-1'), worn('sword-plus-2')] }) }];
    const tried = (face) => use(bearer, 'rod', { targets, targetItem: 'sword-plus-2' }, { attack: [face] });
    const ids = ({ charges, targets: [foe] }) => [charges, ...foe.state.equipment.map(({ itemId }) => itemId)];
    expect([ids(tried(9)), ids(tried(10))]).toEqual([
      [1, 'plate-mail-plus-1', 'sword-plus-2'],
      [0, 'plate-mail-plus-1', 'sword'],
    ]);
  });

  describe('scroll-curses', () => {
    const { details } = RULESETS.BASIC.magicItems.get('cursed-scroll').found;
    const read = (pattern, script = {}, level = 3) => {
      const detail = details.find((each) => pattern.test(each));
      return use(
        hero({ level, hitPoints: 1, equipment: [carried('cursed-scroll', { detail }), worn('sword-plus-1')] }),
        'scroll',
        {},
        script,
      );
    };

    test('a frog cannot fight', () => {
      expect(refusal(resolveAttack, { attacker: { character: read(/frog/).user.state } }).message).toMatch(
        /harmless animal/,
      );
    });

    test('a monster is named, an item vanishes, a level goes, or a score is rolled anew', () => {
      expect(read(/monster/).notes.at(-1)).toMatch(/with surprise: \w/);
      expect(read(/vanishes/).user.state.equipment).toEqual([]);
      expect(read(/drained/).user.level).toBe(2);
      expect(read(/prime/, { figure: [1, 2, 2] }).user.state.abilities.strength).toBe(5);
    });

    test('a reader of the first level is not drained to death', () => {
      expect(read(/drained/, {}, 1).user).toMatchObject({ dead: false, conditions: [{ kind: 'SLOW_TO_HEAL' }] });
    });

    test('healing is halved, by spell and by rest', () => {
      const { state } = read(/half/).user;
      const cured = cast(
        'cure light wounds',
        [{ character: state }],
        { caster: { class: 'CLERIC', level: 2 } },
        { healing: [5] },
      );
      expect(cured.targets[0].healing).toBe(3);
      expect(
        call(restCharacters, { characters: [state], days: 4 }).rolls.filter(({ label }) => label === 'healing'),
      ).toHaveLength(2);
    });
  });
});

describe('monsters', () => {
  const bitten = (monster, character, script) =>
    rolled(resolveAttack, { attacker: { monster }, target: { character } }, script).target;

  test('a tarantella’s dancer drops after five turns, for the rest of the dance', () => {
    const { state } = bitten('tarantella', hero({ level: 5 }), {
      attack: [20],
      damage: [1],
      save: [1],
      duration: [4, 4],
    });
    expect(kinds(later(state, 299).state)).toEqual(['DANCING']);
    expect(later(state, 300).state.conditions).toMatchObject([{ kind: 'COLLAPSED', rounds: 180 }]);
    expect(kinds(later(state, 480).state)).toEqual([]);
  });

  test('those who watch save against spells or join in', () => {
    const battle = start(
      [{ monster: 'tarantella', defaultOrder: { kind: 'ATTACK', target: 'a' } }],
      ['a', 'b', 'c'].map((key) => post(key)),
    );
    const after = round(battle, { attack: [20], save: [1, 1, 20] });
    expect(['a', 'b', 'c'].map((key) => kinds(who(after, key)))).toEqual([['DANCING'], ['DANCING'], []]);
  });

  test('a wight’s victim rises in 1d4 days', () => {
    const { state } = bitten('wight', hero(), { attack: [20], duration: [2] });
    expect(kinds(later(state, 2 * DAY - 1).state)).toContain('RISING');
    expect(later(state, 2 * DAY).conditions).toEqual(['risen as a wight']);
  });

  test('a werewolf in human form has Armor Class 9, and plain steel hurts it', () => {
    const shift = (user) => rolled(usePower, { user, power: 'human form' });
    const { user, monsters } = shift({ monster: 'werewolf', hitPoints: 20 });
    const target = { group: monsters[0].state };
    expect([user.armorClass, shift(target).user.armorClass]).toEqual([9, 5]);
    expect(rolled(resolveAttack, { attacker: VICTIM, target }, { attack: [10], damage: [4] }).damage).toBe(4);
  });

  test('a shrieker’s every round has an even chance to draw a monster', () => {
    const { notes } = rolled(
      usePower,
      { user: { monster: 'shrieker' }, power: 'shriek' },
      { duration: [2], chance: [51, 50], figure: [3, 4] },
    );
    expect(notes).toEqual([expect.stringMatching(/arrives: 8/)]);
  });

  describe('vampire-banes', () => {
    const vampire = { monster: 'vampire-7-hd', key: 'count' };
    const touch = (item) => ({
      attacker: vampire,
      target: { character: hero({ ruleset: 'BX', level: 5, equipment: [item] }) },
    });

    test('a holy symbol keeps it off only when held up', () => {
      expect(refusal(resolveAttack, touch(worn('holy-symbol'))).path).toBe('target');
      expect(rolled(resolveAttack, touch(carried('holy-symbol'))).attacks).toHaveLength(1);
    });

    test('garlic keeps it off unless it saves', () => {
      expect(
        [1, 20].map((face) => rolled(resolveAttack, touch(carried('garlic')), { save: [face] }).attacks.length),
      ).toEqual([0, 1]);
    });

    test('in daylight it saves each round or crumbles', () => {
      const battle = start([post('witness')], [vampire], { surroundings: ['DAYLIGHT'] });
      expect(who(round(battle, { initiative: [], save: [1] }), 'count').status).toBe('DEAD');
    });
  });
});
