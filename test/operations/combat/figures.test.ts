import { startBattle, simulateBattle } from '../../../src/operations/battle';
import { monsterExperience } from '../../../src/operations/campaign';
import { attackOdds, resolveAttack, rollSavingThrow } from '../../../src/operations/combat';
import { triggerTrap } from '../../../src/operations/exploration';
import { call, refusal, text } from '../../support/call';
import { supplied } from '../../support/dice';

const FIGHTER = { class: 'FIGHTER' };

describe('figures given either way round', () => {
  test('ascending Armor Class 14 is 5, and an attack bonus of 3 is THAC0 16', () => {
    const odds = call(attackOdds, { attacker: { attackBonus: 3 }, target: { ascendingArmorClass: 14 } });
    expect(odds).toMatchObject({ target: { armorClass: 5 }, attacks: [{ needed: 11 }], warnings: [] });
  });

  test.each([
    [{ armorClass: 4, ascendingArmorClass: 14 }, 'target.ascendingArmorClass'],
    [{ thac0: 17, attackBonus: 3 }, 'target.attackBonus'],
  ])('%j disagree', (target, path) => {
    expect(refusal(attackOdds, { attacker: FIGHTER, target })).toMatchObject({ code: 'BAD_INPUT', path });
  });

  const doubtful = { armorClass: 14 };
  const duel = { attacker: FIGHTER, target: doubtful };
  const sides = [{ combatants: [FIGHTER] }, { combatants: [doubtful] }];

  test('Armor Class 14 is still hit on a 5, and the notes say why', () => {
    const { result, warnings } = call(resolveAttack, duel);
    expect(result.attacks[0]?.needed).toBe(5);
    expect(warnings).toEqual([expect.stringMatching(/^target: .*"ascendingArmorClass"/)]);
    expect(result.notes).toEqual(warnings);
  });

  test.each([
    ['an attack', resolveAttack, duel],
    ['its odds', attackOdds, duel],
    ['a battle', startBattle, { sides }],
    ['a simulation', simulateBattle, { sides, trials: 1 }],
  ])('the text of %s warns the referee once, and players never', (_name, operation, input) => {
    expect(text(operation, input).match(/ascendingArmorClass/g)).toHaveLength(1);
    expect(text(operation, { ...input, view: 'PLAYER' })).not.toContain('ascendingArmorClass');
  });

  test.each([{ armorClass: 9 }, { armorClass: 14, ascendingArmorClass: 5 }])('%j is beyond doubt', (target) => {
    expect(call(resolveAttack, { attacker: FIGHTER, target }).warnings).toEqual([]);
  });

  test('twenty warnings are given, and the rest counted', () => {
    const { warnings } = call(startBattle, { sides: [sides[0], { combatants: Array(23).fill(doubtful) }] });
    expect(warnings.slice(20)).toEqual(['And 3 more warnings.']);
  });
});

describe('figures as older books print them', () => {
  test.each([
    ['1-6', 1, 6],
    ['2–7', 2, 7],
    ['3-18', 3, 18],
  ])('damage %s is a range', (damage, least, most) => {
    const attacker = { attacks: [{ damage }], thac0: 10 };
    const odds = call(attackOdds, { attacker, target: { armorClass: 0, hitPoints: 50 } });
    expect(odds.expectedDamage).toBeCloseTo((0.55 * (least + most)) / 2);
  });

  test('so is that of a save or a trap', () => {
    const dice = supplied({ damage: [4] });
    const rolled = expect.arrayContaining([expect.objectContaining({ notation: '1d6', total: 4 })]);
    const save = { combatant: FIGHTER, save: 'WANDS', damage: '1-6', dice };
    expect(call(rollSavingThrow, save).rolls).toEqual(rolled);
    expect(call(triggerTrap, { ownTrap: { damage: '1-6' }, targets: [FIGHTER], dice, sprung: true }).rolls).toEqual(
      rolled,
    );
  });

  test.each([
    ['1–1', '1-1'],
    ['6d8+3', '6+3'],
    ['½', '1/2'],
  ])('Hit Dice %s are %s', (hitDice, meant) => {
    const { result } = call(resolveAttack, { attacker: { name: 'Thing', hitDice } });
    expect(result.monsters[0]?.members[0]?.hitDice).toBe(meant);
    expect(call(monsterExperience, { hitDice }).hitDice).toBe(meant);
  });
});

describe('who a combatant is', () => {
  test('level 0 is a normal human, with THAC0 20 under BX, a d4 and 5 XP', () => {
    const { attacks, attacker } = call(attackOdds, {
      ruleset: 'BX',
      attacker: { level: 0 },
      target: { armorClass: 5 },
    });
    expect(attacks[0]?.needed).toBe(15);
    expect(attacker).toMatchObject({ level: 0, hitPoints: { max: 3 } });
    expect(call(monsterExperience, { ruleset: 'BX', level: 0 }).xp).toBe(5);
  });

  test('a pack’s class fights as its own record has it', () => {
    const packs = [
      { id: 'guild', classes: [{ name: 'Duelist', basedOn: 'FIGHTER', thac0: [{ upTo: 99, thac0: 12 }] }] },
    ];
    const { attacks, attacker } = call(attackOdds, {
      packs,
      attacker: { classId: 'Duelist' },
      target: { armorClass: 2 },
    });
    expect(attacks[0]?.needed).toBe(10);
    expect(attacker).toMatchObject({ key: 'duelist', class: 'FIGHTER', classId: 'duelist' });
  });

  test('a name can give a leader or a number', () => {
    const sides = [{ combatants: ['Goblin King'] }, { combatants: ['3 orcs'] }];
    const [king, orcs] = call(startBattle, { ruleset: 'BX', sides }).result.sides;
    expect(king?.combatants).toMatchObject([{ name: 'Goblin King', level: 3, hitPoints: { max: 15 } }]);
    expect(orcs?.combatants).toHaveLength(3);
    expect(refusal(resolveAttack, { attacker: '3 orcs' }).path).toBe('attacker.monster');
  });
});
