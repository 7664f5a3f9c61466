import { resolveBattle } from '../../../src/operations/battle';
import { equipItems } from '../../../src/operations/campaign';
import { characterSheet } from '../../../src/operations/characters';
import { castSpell, resolveAttack, useMagicItem, usePower } from '../../../src/operations/combat';
import { rollReaction } from '../../../src/operations/exploration';
import { call, refusal, text } from '../../support/call';
import { carried, hero, sheet, worn } from '../../support/characters';
import { kinds, rolled, VICTIM } from '../sweep/support';
import { actors, post, refused, round, sides, start, told, who } from './support';

const under = (kind, more = {}) => ({ conditions: [{ kind, ...more }] });

describe('where two rules meet in a battle', () => {
  test('fliers-aloft: a troll waits for a stirge to come down', () => {
    const battle = start([{ monster: 'troll' }], [{ monster: 'stirge' }], {
      distance: 200,
      surroundings: ['OUTDOORS'],
    });
    expect(who(round(battle), 'troll').status).toBe('STANDING');
  });

  test('bx-routed-xp: a golem that leaves a warded foe alone is worth nothing', () => {
    const input = {
      ruleset: 'BX',
      sides: sides([post('warded', under('ENCHANTED_BARRED'))], [{ monster: 'bronze golem' }]),
    };
    expect(call(resolveBattle, input).result).toMatchObject({ winner: 0, defeated: [], sides: [{ xp: 0 }, {}] });
  });

  test('a slime that is slain as it strikes leaves neither slime nor acid behind', () => {
    const torchbearer = { character: hero({ equipment: [worn('plate-mail'), worn('torch')] }) };
    const battle = start([torchbearer], [{ monster: 'green slime', hitPoints: 1 }]);
    const after = round(battle, { initiative: [3, 3], attack: [20] }, [
      { combatant: 'hero', kind: 'ATTACK', weapon: 'torch' },
    ]);
    expect([told(after), kinds(who(after, 'hero'))]).toEqual([expect.stringMatching(/turning into slime/), []]);
  });

  test('no spell is spent on a slime that is still creeping up', () => {
    const battle = start([{ class: 'MAGIC_USER', spells: ['sleep'] }], [{ monster: 'green slime' }], { distance: 40 });
    expect(actors(round(battle), 'SPELL')).toEqual([]);
  });

  test('one who has no mirror looks away, and is told so', () => {
    const battle = start([{ character: hero() }], [post('basilisk', { monster: 'basilisk' })]);
    const after = round(battle, {}, [{ combatant: 'hero', kind: 'WAIT', eyes: 'MIRROR' }]);
    expect([told(after), kinds(who(after, 'hero'))]).toEqual([
      expect.stringMatching(/has no mirror/),
      ['AVERTING_EYES'],
    ]);
  });

  test('a mirror leaves no hand for a bow', () => {
    const archer = hero({ equipment: [carried('mirror'), worn('short-bow'), carried('arrow')] });
    const battle = start([{ character: archer }], [post('medusa', { monster: 'medusa' })], { distance: 50 });
    const after = round(battle, {}, [{ combatant: 'hero', kind: 'FIRE', eyes: 'MIRROR' }]);
    expect([actors(after, 'ATTACK'), after.notes]).toEqual([
      [],
      expect.arrayContaining([expect.stringMatching(/one hand on a mirror/)]),
    ]);
  });

  test('curses-bind: the bearer of a cursed sword does not shoot', () => {
    const bearer = hero({ equipment: [worn('sword-minus-1'), carried('short-bow'), carried('arrow')] });
    const battle = start([{ character: bearer }], [post('post')], { distance: 50 });
    expect(actors(round(battle), 'ATTACK')).toEqual([]);
    expect(refused(battle, { combatant: 'hero', kind: 'FIRE', weapon: 'short-bow' }).message).toMatch(/curse/);
    expect(refusal(resolveAttack, { attacker: { character: bearer }, weapon: 'unarmed' }).message).toMatch(/curse/);
  });

  test('a foe does not wait for a flier who will never strike, or leave one who has nothing more to throw', () => {
    const outdoors = { distance: 20, surroundings: ['OUTDOORS'] };
    const circling = start([{ monster: 'ogre' }], [{ monster: 'stirge', defaultOrder: { kind: 'CLOSE' } }], outdoors);
    expect(who(round(circling), 'ogre').status).toBe('FLED');
    const thrower = { character: hero({ ...under('FLYING'), equipment: [worn('sword'), carried('dagger')] }) };
    expect(who(round(start([thrower], [{ monster: 'ogre' }], outdoors), { attack: [1] }), 'ogre').status).toBe(
      'STANDING',
    );
  });

  test('frontage: one with a mace strikes a sleeper when no blade can get by', () => {
    const us = [
      { class: 'CLERIC', level: 3, spells: [] },
      { class: 'ELF', spells: [] },
    ];
    const input = { frontage: 1, distance: 30, sides: sides(us, [{ monster: 'orc', count: 2, ...under('ASLEEP') }]) };
    expect(call(resolveBattle, input).result.outcome).toBe('VICTORY');
  });

  test('cautious-tactics: one who comes with a quarter of its hit points runs at once', () => {
    const battle = start(
      [{ class: 'FIGHTER', tactics: 'CAUTIOUS', hitPoints: 2, maxHitPoints: 8 }],
      [{ monster: 'ogre' }],
      { distance: 100 },
    );
    expect(who(round(battle), 'fighter').status).toBe('FLED');
  });

  test('looking away guards against a vampire’s gaze, at -4 to hit', () => {
    const battle = start([{ ...VICTIM, key: 'hunter' }], [{ monster: 'vampire-7-hd', key: 'count' }]);
    const after = round(battle, { attack: [10] }, [
      { combatant: 'hunter', kind: 'ATTACK', eyes: 'AVERTED' },
      { combatant: 'count', kind: 'USE_POWER', power: 'gaze', target: 'hunter' },
    ]);
    expect([actors(after, 'SAVE'), told(after)]).toEqual([[], expect.stringMatching(/10-4/)]);
  });

  test('a mirror that costs a two-handed sword is noted', () => {
    const knight = hero({ equipment: [carried('mirror'), worn('two-handed-sword')] });
    const battle = start([{ character: knight }], [post('medusa', { monster: 'medusa' })]);
    expect(told(round(battle, {}, [{ combatant: 'hero', kind: 'ATTACK', eyes: 'MIRROR' }]))).toMatch(
      /two-handed weapon/,
    );
  });

  test('an order may name bare hands', () => {
    const battle = start([{ class: 'FIGHTER' }], [post('post')]);
    expect(told(round(battle, {}, [{ combatant: 'fighter', kind: 'ATTACK', weapon: 'unarmed' }]))).toMatch(/\(fist/);
  });

  test('a sleeping shrieker is quiet', () => {
    expect(actors(round(start([post('post')], [{ monster: 'shrieker', ...under('ASLEEP') }])), 'POWER')).toEqual([]);
  });
});

describe('where two rules meet in a single action', () => {
  const MAGE = { class: 'MAGIC_USER', level: 11 };

  test('a caster who teleports is fit to play on', () => {
    expect(kinds(rolled(castSpell, { ruleset: 'BX', spell: 'dimension door', caster: MAGE }).caster.state)).toEqual([]);
  });

  test('players are not told how long they can fly', () => {
    expect(text(castSpell, { spell: 'fly', caster: { ...MAGE, level: 5 }, view: 'PLAYER' })).not.toMatch(/turns|1d6/);
  });

  test('the sheet has the speed of the boots, and no fault with a halfling who learned Halfling', () => {
    expect(sheet(hero({ ruleset: 'BX', equipment: [worn('boots-of-speed'), worn('plate-mail')] })).movement).toBe(240);
    const character = hero({
      ruleset: 'BX',
      class: 'HALFLING',
      abilities: { intelligence: 13 },
      extraLanguages: ['Halfling'],
    });
    expect(call(characterSheet, { character }).violations).toEqual([]);
  });

  test.each([
    ['BASIC', 'elven boots', /heard only on a 1/],
    ['BX', 'gauntlets of ogre power', /1,000 coins/],
  ])('under %s, using %s says what they do', (ruleset, item, note) => {
    expect(rolled(useMagicItem, { ruleset, user: VICTIM, item }).notes[0]).toMatch(note);
  });

  test('a fist is no boulder', () => {
    const input = { attacker: { ...VICTIM, ...under('GIANT_STRENGTH') }, weapon: 'unarmed' };
    expect(rolled(resolveAttack, input).attacks[0].name).toBe('fist');
  });

  test('a cloud of gas is not gripped, webbed or dressed', () => {
    const cloud = { ...VICTIM, ...under('GASEOUS') };
    const { attacks } = rolled(
      resolveAttack,
      { attacker: { monster: 'giant scorpion' }, target: cloud },
      { attack: [20, 20, 10] },
    );
    expect(attacks[2].total).toBe(10);
    expect(
      kinds(rolled(castSpell, { ruleset: 'BX', spell: 'web', caster: MAGE, targets: [cloud] }).targets[0]),
    ).toEqual(['GASEOUS']);
    const character = hero({ ...under('GASEOUS'), equipment: [carried('shield')] });
    expect(refusal(equipItems, { character, equip: ['shield'] }).message).toMatch(/cloud/);
  });

  test('a cancelled ring shows its wearer', () => {
    const wearer = hero({ ...under('INVISIBLE', { cause: 'Ring' }), equipment: [worn('ring-of-invisibility')] });
    const input = { user: VICTIM, item: 'rod of cancellation', targets: [{ character: wearer }] };
    expect(kinds(rolled(useMagicItem, input, { attack: [20] }).targets[0])).toEqual([]);
  });

  test('the disintegrated are not raised', () => {
    const targets = [{ character: hero({ ruleset: 'BX' }) }];
    const [{ state }] = rolled(castSpell, { spell: 'disintegrate', caster: MAGE, targets }, { save: [1] }).targets;
    const raising = { spell: 'raise dead', caster: { class: 'CLERIC', level: 14 }, targets: [{ character: state }] };
    expect(rolled(castSpell, raising).targets[0].dead).toBe(true);
  });

  test('nobody meets an invisible gaze, or aims at what it looks away from', () => {
    const unseen = { monster: 'medusa', ...under('INVISIBLE') };
    expect(rolled(usePower, { user: unseen, power: 'gaze', targets: [VICTIM] }).targets[0].saved).toBeNull();
    const input = {
      spell: 'magic missile',
      caster: { class: 'ELF', ...under('AVERTING_EYES') },
      targets: [{ monster: 'medusa' }],
    };
    expect(rolled(castSpell, input).targets[0].damage).toBe(0);
  });

  test.each([
    ['black pudding', 'ATTACKS'],
    ['green slime', 'ATTACKS'],
    ['yellow mold', 'UNCERTAIN'],
  ])('fixed-reactions: a %s is never friendly', (monster, outcome) => {
    expect(call(rollReaction, { monster, modifier: 4 })).toMatchObject({ rolls: [], result: { outcome } });
  });
});
