import { turnUndead } from '../../../src/operations/battle';
import { castSpell, resolveAttack, rollSavingThrow, usePower } from '../../../src/operations/combat';
import { refusal } from '../../support/call';
import type { Script } from '../../support/dice';
import { kinds, rolled, VICTIM } from './support';

const strike = (monster: string, weapon: string, script: Script, more: object = {}) =>
  rolled(resolveAttack, { attacker: VICTIM, target: { monster, hitPoints: 30 }, weapon, ...more }, script);
const cast = (spell: string, monster: string, script: Script = {}, caster: object = { class: 'MAGIC_USER' }) =>
  rolled(castSpell, { caster, casterLevel: 5, spell, targets: [{ monster, hitPoints: 50 }] }, script);
const breathe = (dragon: string, monsters: string[]) =>
  rolled(usePower, {
    user: { monster: `${dragon} dragon`, hitPoints: 20 },
    power: 'breath',
    targets: monsters.map((monster) => ({ monster })),
  }).targets;

const GOLEMS = ['wood golem', 'bone golem', 'amber golem', 'bronze golem'];

describe('what harms a BASIC monster', () => {
  test.each([...GOLEMS, 'gargoyle', 'shadow', 'vampire-7-hd', 'earth-elemental-staff'])(
    'a %s is hurt by a magic blade and not by silver',
    (monster) => {
      const dealt = (weapon: string) => strike(monster, weapon, { attack: [20], damage: [4] }).damage;
      expect([dealt('silver dagger'), dealt('dagger +1')]).toEqual([0, 5]);
    },
  );

  test.each([
    ['wererat', 9],
    ['werewolf', 9],
    ['wereboar', 9],
    ['weretiger', 9],
    ['werebear', 8],
  ])('a %s needs silver as a beast, and as a human has Armor Class %i and no such guard', (monster, armorClass) => {
    const hit = { attack: [20], damage: [4] };
    expect(['dagger', 'silver dagger'].map((weapon) => strike(monster, weapon, hit).damage)).toEqual([0, 4]);
    const target = { monster, conditions: [{ kind: 'SHAPECHANGED' }] };
    expect(strike(monster, 'dagger', hit, { target })).toMatchObject({ damage: 4, target: { armorClass } });
  });

  test.each([
    ['green slime', 0, 4],
    ['yellow mold', 0, 4],
    ['mummy', 0, 2],
    ['gray ooze', 4, 0],
    ['gelatinous cube', 4, 4],
    ['hellhound-3-hd', 4, 0],
    ['fire giant', 4, 0],
    ['zombie', 4, 4],
  ])('on a 4 a %s takes %i from a dagger and %i from a torch', (monster, ...taken) => {
    const attack = ['green slime', 'yellow mold'].includes(monster) ? {} : { attack: [20] };
    const dealt = (weapon: string) => strike(monster, weapon, { ...attack, damage: [4] }).damage;
    expect(['dagger', 'torch'].map(dealt)).toEqual(taken);
  });

  test.each([
    [
      'white',
      ['white dragon', 'frost giant', 'gelatinous cube', 'gray ooze', 'yellow mold', 'black pudding'],
      ['green slime', 'ochre jelly'],
    ],
    ['black', ['black dragon', 'green slime'], ['white dragon']],
    ['green', ['green dragon', 'gold dragon'], ['red dragon']],
    ['blue', ['blue dragon', 'storm giant', 'gelatinous cube', 'green slime'], ['gray ooze']],
    [
      'red',
      ['red dragon', 'gold dragon', 'fire giant', 'gray ooze'],
      ['hellhound-3-hd', 'ochre jelly', 'black pudding'],
    ],
  ])('a %s dragon’s breath spares %j and hurts %j', (dragon, spared, hurt) => {
    const harmed = breathe(dragon, [...spared, ...hurt]).filter(({ damage }) => damage > 0);
    expect(harmed.map(({ monsterId }) => monsterId)).toEqual(hurt.map((name) => name.replace(' ', '-')));
  });

  test('no golem minds a gas', () => {
    const input = { user: { monster: 'gorgon' }, power: 'breath', targets: GOLEMS.map((monster) => ({ monster })) };
    expect(rolled(usePower, input).targets.map(({ saved }) => saved)).toEqual([null, null, null, null]);
  });

  test.each([
    ['fire ball', 'bone golem', 0],
    ['lightning bolt', 'bone golem', 0],
    ['fire ball', 'bronze golem', 0],
    ['fire ball', 'fire giant', 0],
    ['lightning bolt', 'storm giant', 0],
    ['fire ball', 'hellhound-3-hd', 20],
    ['lightning bolt', 'werewolf', 20],
    ['lightning bolt', 'gargoyle', 20],
    ['lightning bolt', 'mummy', 10],
    ['fire ball', 'wood golem', 25],
  ])('a %s of five 4s does a %s that fails its save %i', (spell, monster, damage) => {
    const script = damage === 0 ? {} : { damage: [4, 4, 4, 4, 4], save: [1] };
    expect(cast(spell, monster, script).targets[0].damage).toBe(damage);
  });

  test('a blue dragon saves against a lightning bolt without a roll', () => {
    const { targets } = cast('lightning bolt', 'blue dragon', { damage: [4, 4, 4, 4, 4] });
    expect(targets[0]).toMatchObject({ saved: true, damage: 10 });
  });

  test('a wood golem saves against fire at -2, and no missile hurts it', () => {
    expect([17, 18].map((save) => cast('fire ball', 'wood golem', { save: [save] }).targets[0].saved)).toEqual([
      false,
      true,
    ]);
    expect(cast('magic missile', 'wood golem').targets[0].damage).toBe(0);
    const shot = strike('wood golem', 'long bow', { attack: [20] }, { ammunition: 'arrow +1', distance: 50 });
    expect(shot).toMatchObject({ attacks: [{ hit: true }], damage: 0 });
  });

  test.each([
    ['magic missile', 'black pudding'],
    ['lightning bolt', 'ochre jelly'],
  ])('a %s only divides a %s', (spell, monster) => {
    const { targets, events } = cast(spell, monster);
    expect([targets[0].damage, events.some(({ kind }) => kind === 'SPLIT')]).toEqual([0, true]);
  });

  test('a piece of a jelly has 2 Hit Dice and does 1d6', () => {
    const [{ state: group }] = strike('ochre jelly', 'sword', { attack: [20] }).monsters;
    expect(rolled(resolveAttack, { attacker: { group } }, { attack: [20], damage: [6] })).toMatchObject({
      attacker: { level: 2 },
      damage: 6,
    });
  });

  test.each(['doppleganger', 'gargoyle', 'shadow', 'wood golem', 'ghoul', 'skeleton', 'zombie', 'wight', 'wraith'])(
    'a %s neither sleeps nor is charmed',
    (monster) => {
      const sleep = { caster: { class: 'ELF' }, spell: 'sleep', targets: [{ monster, hitDice: '1' }] };
      const song = { user: { monster: 'harpy' }, power: 'song', targets: [{ monster }] };
      for (const { targets } of [rolled(castSpell, sleep), rolled(usePower, song)]) {
        expect(targets[0]).toMatchObject({ saved: null, conditions: [] });
      }
    },
  );

  test('poison asks no save of the undead', () => {
    const bite = { attacker: { monster: 'pit viper' }, target: { monster: 'zombie', hitPoints: 9 } };
    expect(rolled(resolveAttack, bite, { attack: [20] }).attacks[0].effects).toMatchObject([{ kind: 'NO_EFFECT' }]);
  });

  test('a vampire as a mist ignores even magic weapons, and cannot attack', () => {
    const mist = { monster: 'vampire-7-hd', conditions: [{ kind: 'SHAPECHANGED', cause: 'Mist form' }] };
    expect(strike('vampire', 'sword +1', { attack: [20] }, { target: mist }).damage).toBe(0);
    expect(refusal(resolveAttack, { attacker: mist, target: VICTIM }).code).toBe('RULE_VIOLATION');
  });

  test('continual light only blinds a vampire', () => {
    const [target] = cast('continual light', 'vampire-7-hd', { save: [1] }).targets;
    expect([target.damage, kinds(target)]).toEqual([0, ['BLINDED']]);
  });

  test.each(['bat', 'giant bat'])('light is nothing to a %s, and silence blinds it', (monster) => {
    expect(cast('light', monster).targets[0]).toMatchObject({ saved: null, conditions: [] });
    const target = { monster, conditions: [{ kind: 'SILENCED' }] };
    expect(strike(monster, 'sword', { attack: [10] }, { target }).attacks[0].total).toBe(14);
  });

  test('a stalker is struck at -4, and dispelling sends it home', () => {
    expect(strike('invisible stalker', 'sword', { attack: [10] }).attacks[0].total).toBe(6);
    expect(kinds(cast('dispel magic', 'invisible stalker').targets[0])).toEqual(['REMOVED']);
  });

  test('an elemental cannot get past protection from evil', () => {
    const { caster } = rolled(castSpell, { caster: { class: 'MAGIC_USER' }, spell: 'protection from evil' });
    const blow = { attacker: { monster: 'fire-elemental-staff' }, target: { character: caster.state } };
    expect(refusal(resolveAttack, blow).code).toBe('RULE_VIOLATION');
  });

  test('no cleric turns a shadow', () => {
    expect(refusal(turnUndead, { level: 5, monster: 'shadow' }).code).toBe('RULE_VIOLATION');
  });

  test.each([
    ['doppleganger', 'spells', 12],
    ['medusa', 'spells', 12],
    ['medusa', 'breath', 13],
    ['hellhound-7-hd', 'spells', 12],
    ['hydra-10-heads', 'spells', 10],
  ])('a %s saves against %s on %i', (monster, save, needed) => {
    const made = (face: number) =>
      rolled(rollSavingThrow, { combatant: { monster }, save: save.toUpperCase() }, { save: [face] }).success;
    expect([made(needed - 1), made(needed)]).toEqual([false, true]);
  });
});

describe('what a BASIC monster does to whoever hits it', () => {
  test('a bronze golem’s blood answers any wound from a weapon in the hand, and no other blow', () => {
    const left = (weapon: string, script: Script, more: object = {}) =>
      strike('bronze golem', weapon, { attack: [20], ...script }, more).attacker.hitPoints.current;
    expect([
      left('mace +1', { damage: [1, 6, 6], save: [9] }),
      left('mace +1', { save: [10] }),
      left('sword', {}),
      left('dagger +1', {}, { distance: 10 }),
    ]).toEqual([28, 40, 40, 40]);
  });

  test('yellow mold puffs half the time, for 1d6 and a save against choking in six rounds', () => {
    const touch = (script: Script) => strike('yellow mold', 'torch', script);
    expect(touch({ chance: [51] }).attacker.hitPoints.current).toBe(40);
    expect(touch({ chance: [50], damage: [1, 6], save: [9] })).toMatchObject({
      attacker: { hitPoints: { current: 34 }, conditions: [{ kind: 'CHOKING', rounds: 6 }] },
      notes: [expect.stringMatching(/else in the 10-foot cloud/)],
    });
  });

  test('a rust monster does nothing to the sword that wounds it', () => {
    const { attacks } = rolled(
      resolveAttack,
      { attacker: VICTIM, target: { monster: 'rust monster', hitPoints: 30 } },
      { attack: [20] },
    );
    expect(attacks).toMatchObject([{ name: 'sword', hit: true, effects: [] }]);
  });

  test.each([5, 20])('wolfsbane that hits from %i feet puts a lycanthrope to flight, unless it saves', (distance) => {
    const after = (save: number) =>
      kinds(strike('weretiger', 'wolfsbane', { attack: [20], save: [save] }, { distance }).target);
    expect([9, 10].map(after)).toEqual([['AFRAID'], []]);
  });

  test('missiles subdue no dragon', () => {
    const shot = { attacker: VICTIM, target: { monster: 'white dragon' }, weapon: 'long bow', distance: 50 };
    expect(refusal(resolveAttack, { ...shot, subduing: true }).message).toMatch(/cannot subdue/);
  });
});
