import { adjustCharacter, attackOdds, castSpell, resolveAttack, rollSavingThrow } from '../../../src/operations/combat';
import { call, refusal } from '../../support/call';
import { carried, hero, worn } from '../../support/characters';
import { kinds, rolled, VICTIM } from '../sweep/support';

const FIGHTER = { class: 'FIGHTER', level: 3 };
const WALL = { armorClass: 9, hitPoints: 100 };
const attack = (input, script) => rolled(resolveAttack, { attacker: FIGHTER, target: WALL, ...input }, script);

describe('a blow that cannot harm delivers nothing', () => {
  const poisoner = { class: 'ASSASSIN', level: 4, conditions: [{ kind: 'POISONED_WEAPON' }] };

  test('poison on a plain blade leaves a gargoyle standing, and on a magic one kills it', () => {
    const input = { attacker: poisoner, target: { monster: 'gargoyle', hitPoints: 30 } };
    expect(attack({ ...input, weapon: 'sword' }, { attack: [20] }).events.map(({ kind }) => kind)).toEqual([
      'ATTACK',
      'NO_EFFECT',
    ]);
    expect(attack({ ...input, weapon: 'sword +1' }, { attack: [20], save: [1] }).target.dead).toBe(true);
    expect(call(attackOdds, { ...input, weapon: 'sword' }).dropChance).toBe(0);
  });

  test.each([
    ['bronze golem', poisoner, [20]],
    ['werewolf', { monster: 'ghoul' }, [20, 20, 20]],
    ['werewolf', { monster: 'wight' }, [20]],
    ['gargoyle', { monster: 'cockatrice' }, [20]],
  ])('a %s ignores all that %j does', (monster, attacker, faces) => {
    const { target, events } = attack({ attacker, target: { monster, hitPoints: 20 } }, { attack: faces });
    expect(target).toMatchObject({ conditions: [], hitPoints: { current: 20, max: 20 } });
    expect(events.filter(({ kind }) => kind === 'SAVE' || kind === 'DRAIN')).toEqual([]);
  });

  test('holy water is no blow, and burns a specter', () => {
    const input = { weapon: 'holy water', distance: 10, target: { monster: 'specter', hitPoints: 30 } };
    expect(attack(input, { attack: [20], damage: [5] }).damage).toBe(5);
  });

  test.each([
    ['hill giant', 'gargoyle', true],
    ['ogre', 'gargoyle', false],
    ['wererat', 'wight', true],
    ['wererat', 'gargoyle', false],
  ])('with mightyMonsters, whether a %s hurts a %s is %s', (attacker, target, hurts) => {
    const input = {
      ruleset: 'BX',
      options: { mightyMonsters: true },
      attacker: { monster: attacker },
      target: { monster: target },
    };
    expect(attack(input, { attack: [20] }).damage > 0).toBe(hurts);
  });
});

test('pudding-split: the pieces of a jelly are worth 300 XP between them', () => {
  const { monsters } = attack({ target: { monster: 'ochre jelly' } }, { attack: [20], number: [2] });
  expect(monsters[0].state.members.map(({ xp }) => xp)).toEqual([100, 100, 100]);
});

describe('two-hands', () => {
  const archer = hero({
    equipment: [
      worn('sword'),
      worn('shield'),
      carried('short-bow'),
      carried('arrow', { quantity: 5 }),
      carried('two-handed-sword'),
    ],
  });

  test.each([{ weapon: 'short-bow', distance: 30 }, { weapon: 'two-handed-sword' }])(
    '%j costs the shield until the sword is drawn again',
    (means) => {
      const { attacker } = attack({ attacker: { character: archer }, ...means });
      expect(attacker.armorClass).toBe(9);
      expect(attack({ attacker: { character: attacker.state }, weapon: 'sword' }).attacker.armorClass).toBe(8);
      expect(call(adjustCharacter, { character: attacker.state, rounds: 1 }).result.character.armorClass).toBe(8);
    },
  );

  test('so does a mirror, or being given a two-handed sword to fight with', () => {
    for (const more of [{ conditions: [{ kind: 'USING_MIRROR' }] }, { weapon: 'two-handed-sword' }]) {
      expect(attack({ target: { character: archer, ...more } }).target.armorClass).toBe(9);
    }
  });

  test('the disarmed cannot shoot', () => {
    const attacker = { character: archer, conditions: [{ kind: 'DISARMED' }] };
    expect(refusal(resolveAttack, { attacker, weapon: 'short-bow', distance: 30 }).message).toMatch(/disarmed/);
  });

  test('a cursed sword from the pack takes the place of the mace, and stays', () => {
    const owner = hero({ equipment: [worn('mace'), worn('shield'), carried('sword-minus-1')] });
    const { state } = attack({ attacker: { character: owner }, weapon: 'sword-minus-1' }).attacker;
    expect(state.equipment.filter(({ equipped }) => equipped).map(({ key }) => key)).toEqual([
      'shield',
      'sword-minus-1',
    ]);
    expect(refusal(resolveAttack, { attacker: { character: state }, weapon: 'mace' }).message).toMatch(/curse/);
  });

  test('a weapon that the class may not use is named in a note', () => {
    const dwarf = hero({ class: 'DWARF', equipment: [worn('two-handed-sword')] });
    const { attacks, notes } = attack({ attacker: { character: dwarf } });
    expect([attacks[0].name, notes]).toEqual(['fist', [expect.stringMatching(/without the two-handed sword/)]]);
  });

  test('with slowCrossbows every second attack goes on loading', () => {
    const character = hero({ equipment: [worn('crossbow'), carried('quarrel', { quantity: 9 })] });
    const shoot = (state) => attack({ options: { slowCrossbows: true }, attacker: { character: state }, distance: 50 });
    const first = shoot(character);
    const second = shoot(first.attacker.state);
    expect([first, second, shoot(second.attacker.state)].map(({ attacks }) => attacks.length)).toEqual([1, 0, 1]);
  });
});

describe('what clings', () => {
  const later = (character, rounds) => call(adjustCharacter, { character, rounds }).result.character;
  const hitBy = (monster, armor) =>
    attack(
      {
        attacker: { monster },
        target: {
          character: hero({ level: 5, hitPointsByLevel: [8, 8, 8, 8, 8], hitPoints: 40, equipment: [worn(armor)] }),
        },
      },
      { attack: [20] },
    ).target;

  test('acid-on-gear: green slime takes leather at once, and plate after six rounds', () => {
    expect(hitBy('green slime', 'leather-armor').armorClass).toBe(9);
    const { state } = hitBy('green slime', 'plate-mail');
    expect([5, 6].map((rounds) => later(state, rounds).armorClass)).toEqual([3, 9]);
  });

  test.each([
    ['black pudding', 'plate-mail', 60, 3],
    ['ochre jelly', 'leather-armor', 1, 7],
    ['gray ooze', 'plate-mail-plus-1', 60, 2],
  ])('a %s eats %s in %i rounds', (monster, armor, rounds, armorClass) => {
    const { state } = hitBy(monster, armor);
    expect([rounds - 1, rounds].map((passed) => later(state, passed).armorClass)).toEqual([armorClass, 9]);
  });

  test('an ochre jelly leaves metal alone', () => {
    expect(later(hitBy('ochre jelly', 'plate-mail').state, 600).armorClass).toBe(3);
  });

  test('a torch against Armor Class 9 burns slime off for half damage, and saves the armor', () => {
    const slimed = hitBy('green slime', 'plate-mail').state;
    const { attacks, target } = attack(
      { weapon: 'torch', target: { character: slimed } },
      { attack: [10], damage: [4] },
    );
    expect([attacks[0].needed, target.hitPoints.current, kinds(target)]).toEqual([10, 38, []]);
  });

  test('the other half goes to the slime', () => {
    const victim = { ...VICTIM, conditions: [{ kind: 'SLIMED', rounds: 7, source: 'blob' }] };
    const targets = [victim, { key: 'blob', monster: 'green slime', hitPoints: 50 }];
    const input = { spell: 'fire ball', caster: { class: 'MAGIC_USER', level: 5 }, targets };
    const result = rolled(castSpell, input, { damage: [2, 2, 2, 2, 2], save: [1, 1] });
    expect(result.targets.map(({ damage }) => damage)).toEqual([5, 15]);
  });

  test('burning-webs: a torch adds 1d6, and frees the captive in two rounds', () => {
    const target = { ...VICTIM, conditions: [{ kind: 'ENTANGLED', rounds: 300 }] };
    const result = attack({ weapon: 'torch', target }, { attack: [15], damage: [1, 6] });
    expect(result.target).toMatchObject({ hitPoints: { current: 33 }, conditions: [{ kind: 'ENTANGLED', rounds: 2 }] });
  });
});

describe('attacks by edition', () => {
  const shielded = (ruleset) => ({ character: hero({ ruleset, equipment: [worn('shield')] }) });

  test.each([
    ['BASIC', 11, 12],
    ['BX', 10, 10],
  ])('under %s an attack from behind on a shield needs %i, and a 10 counts as %i', (ruleset, needed, total) => {
    expect(attack({ ruleset, target: shielded(ruleset), behind: true }, { attack: [10] }).attacks[0]).toMatchObject({
      needed,
      total,
    });
  });

  test.each([
    ['BASIC', { class: 'THIEF' }, { backstab: true, weapon: 'dagger' }, 2 * 3 + 2],
    ['BX', { class: 'THIEF' }, { backstab: true, weapon: 'dagger' }, 2 * (3 + 2)],
    ['BX', FIGHTER, { charging: true, weapon: 'lance' }, 2 * (3 + 2)],
    ['BX', FIGHTER, { braced: true, weapon: 'spear' }, 2 * (3 + 2)],
    ['BASIC', FIGHTER, { exhausted: true, weapon: 'sword' }, 3 + 2],
    ['BX', FIGHTER, { exhausted: true, weapon: 'sword' }, 3 + 2 - 2],
    ['BX', { ...FIGHTER, conditions: [{ kind: 'EXHAUSTED' }] }, { weapon: 'sword' }, 3 + 2 - 2],
  ])('under %s, %j with Strength 17, %j and a 3 does %i', (ruleset, who, how, damage) => {
    const attacker = { ...who, abilities: { strength: 17 } };
    expect(attack({ ruleset, attacker, ...how }, { attack: [19], damage: [3] }).damage).toBe(damage);
  });

  test('a sword cannot be set against a charge', () => {
    expect(refusal(resolveAttack, { ruleset: 'BX', attacker: FIGHTER, weapon: 'sword', braced: true }).path).toBe(
      'braced',
    );
  });

  test('under BX only a blow hits the helpless without a roll', () => {
    const target = { ...WALL, conditions: [{ kind: 'PARALYZED' }] };
    const natural = (ruleset, more) => attack({ ruleset, target, ...more }).attacks[0].natural;
    const shot = { weapon: 'long bow', distance: 100 };
    expect([natural('BASIC', shot), natural('BX', {}), natural('BX', shot)]).toEqual([null, null, expect.any(Number)]);
    expect(call(attackOdds, { ruleset: 'BX', attacker: FIGHTER, target, ...shot }).attacks[0].hitChance).toBe(0.55);
  });

  test.each([
    ['BASIC', 'white dragon', true],
    ['BASIC', 'ogre', false],
    ['BX', 'ogre', true],
    ['BX', 'wolf', false],
    ['BX', 'zombie', false],
  ])('under %s, whether a %s can be subdued is %s', (ruleset, monster, yields) => {
    const input = { ruleset, attacker: FIGHTER, target: { monster, hitPoints: 1 }, subduing: true };
    if (yields) expect(kinds(attack(input, { attack: [20] }).target)).toEqual(['SUBDUED']);
    else expect(refusal(resolveAttack, input)).toMatchObject({ code: 'RULE_VIOLATION', path: 'subduing' });
  });

  test('unsteady footing is -4 on a shot, nothing on a blow, and the end of casting', () => {
    const total = (more) => attack({ ruleset: 'BX', unsteady: true, ...more }, { attack: [10] }).attacks[0].total;
    expect([total({ weapon: 'long bow', distance: 100 }), total({})]).toEqual([6, 10]);
    expect(refusal(castSpell, { spell: 'shield', caster: { class: 'ELF' }, unsteady: true }).path).toBe('unsteady');
  });

  test('a flyer bombs on 16 for 2d6, from 300 feet at most', () => {
    const input = {
      ruleset: 'BX',
      attacker: { monster: 'griffon' },
      target: { armorClass: -2, hitPoints: 50 },
      bombing: true,
    };
    expect([attack(input, { attack: [15] }).damage, attack(input, { attack: [16], damage: [6, 5] }).damage]).toEqual([
      0, 11,
    ]);
    expect(refusal(resolveAttack, { ...input, distance: 301 }).path).toBe('distance');
    expect(refusal(resolveAttack, { ...input, attacker: FIGHTER }).message).toMatch(/cannot fly/);
  });

  test('outdoors BX reads a range of 210 feet as 210 yards', () => {
    const shot = (distance) => ({
      ruleset: 'BX',
      attacker: FIGHTER,
      weapon: 'long bow',
      distance,
      surroundings: ['OUTDOORS'],
    });
    expect([210, 630].map((feet) => attack(shot(feet), { attack: [10] }).attacks[0].total)).toEqual([11, 9]);
    expect(refusal(resolveAttack, shot(631)).message).toMatch(/reaches 630 feet/);
    const spell = {
      ...shot(451),
      attacker: undefined,
      weapon: undefined,
      spell: 'magic missile',
      caster: { class: 'ELF' },
      targets: [WALL],
    };
    expect(refusal(castSpell, spell).message).toMatch(/reaches 450 feet/);
  });

  test.each([
    ['BASIC', 3],
    ['BX', 2],
  ])('under %s two spells add %i to a save against fire', (ruleset, bonus) => {
    const combatant = { ...FIGHTER, conditions: [{ kind: 'RESISTS_FIRE' }, { kind: 'PROTECTED' }] };
    expect(
      rolled(rollSavingThrow, { ruleset, combatant, save: 'BREATH', natures: ['FIRE'] }, { save: [10] }).total,
    ).toBe(10 + bonus);
  });
});

describe('the limit of 50 conditions', () => {
  const conditions = Array(50).fill({ kind: 'ENTWINED' });

  test('refuses a 51st that is sent', () => {
    const target = { character: hero({ conditions }), conditions: [{ kind: 'BLINDED' }] };
    expect(refusal(resolveAttack, { attacker: FIGHTER, target })).toMatchObject({
      code: 'LIMIT_EXCEEDED',
      path: 'target.conditions',
    });
  });

  test('leaves a 51st that arises to the referee, and keeps the first', () => {
    const { character, events } = call(adjustCharacter, {
      character: hero({ conditions }),
      addConditions: [{ kind: 'BLINDED' }],
    }).result;
    expect(character.state.conditions).toEqual(conditions);
    expect(events).toMatchObject([{ kind: 'REFEREE', text: expect.stringMatching(/blinded/) }]);
  });
});
