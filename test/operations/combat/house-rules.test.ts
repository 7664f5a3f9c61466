import { attackOdds, resolveAttack } from '../../../src/operations/combat';
import type { AnswerOf } from '../../../src/operations/define/signature';
import { call, refusal, text } from '../../support/call';
import { hero, type Traits, worn } from '../../support/characters';
import { type Script, supplied } from '../../support/dice';

type Attack = AnswerOf<typeof resolveAttack>['result'];

function strike(input: object, script: Script): Attack {
  const { result, rolls, unusedDice } = call(resolveAttack, { ...input, dice: supplied(script) });
  expect(unusedDice).toEqual([]);
  expect(rolls.filter(({ label }) => !(label in script))).toEqual([]);
  return result;
}

const kinds = ({ events }: Attack): string[] => events.map(({ kind }) => kind);

describe('criticalHits', () => {
  const MAXIMUM = { options: { criticalHits: 'MAXIMUM_DAMAGE' } };
  const DOUBLE = { options: { criticalHits: 'DOUBLE_DAMAGE' } };
  const target = { hitPoints: 100 };
  const strong = { attacker: { character: hero({ abilities: { strength: 16 }, equipment: [worn('sword')] }) }, target };

  test('a natural 20 does the most that the dice can, with its bonus, and rolls none', () => {
    const attack = strike({ ...strong, ...MAXIMUM }, { attack: [20] });
    expect(attack.attacks).toMatchObject([{ critical: true, damage: 8 + 2 }]);
    expect(kinds(attack)).toEqual(['ATTACK', 'CRITICAL', 'DAMAGE']);
  });

  test('or twice the dice and the bonus together', () => {
    expect(strike({ ...strong, ...DOUBLE }, { attack: [20], damage: [3] }).damage).toBe(2 * (3 + 2));
  });

  test.each([
    [19, DOUBLE],
    [20, { options: { criticalHits: 'OFF' } }],
  ])('a natural %d under %j is a plain hit', (face, options) => {
    const attack = strike({ ...strong, ...options, modifier: 5 }, { attack: [face], damage: [3] });
    expect(attack.attacks).toMatchObject([{ critical: false, damage: 5 }]);
  });

  test('a backstab doubles a critical hit', () => {
    const attacker = { character: hero({ class: 'THIEF', equipment: [worn('dagger')] }) };
    const stab = { attacker, target, backstab: true };
    expect(strike({ ...stab, ...MAXIMUM }, { attack: [20] }).damage).toBe(2 * 4);
    expect(strike({ ...stab, ...DOUBLE }, { attack: [20], damage: [3] }).damage).toBe(4 * 3);
  });

  test('a monster has them on each attack, and so does an attack with no target', () => {
    const attacker = { hitPoints: 5, attacks: [{ count: 2, damage: '2d4' }] };
    const { attacks } = strike({ attacker, ...MAXIMUM }, { attack: [12, 20], damage: [1, 2] });
    expect(attacks.map(({ damage }) => damage)).toEqual([3, 8]);
  });

  test('the card says so', () => {
    expect(text(resolveAttack, { ...strong, ...MAXIMUM, dice: supplied({ attack: [20] }) })).toMatch(
      /critical hit +10[^]*A critical hit: maximum damage\./,
    );
  });

  test('the odds have one face in twenty at the top', () => {
    // Armor Class 9 is hit on 10 to 20: ten plain faces of 1d6, and one critical.
    const odds = (options: object): number => call(attackOdds, { attacker: {}, target, ...options }).expectedDamage;
    expect(odds(MAXIMUM)).toBeCloseTo((10 * 3.5 + 6) / 20, 12);
    expect(odds(DOUBLE)).toBeCloseTo((10 * 3.5 + 7) / 20, 12);
  });
});

describe('splinterShields', () => {
  const options = { splinterShields: true };
  const attacker = { hitPoints: 5 };
  const bearer = (traits: Traits = {}, more: object = {}): object => ({
    target: { character: hero({ equipment: [worn('shield')], ...traits }), ...more },
  });
  const blow = (damage: number, input: object = {}): Attack =>
    strike({ attacker, options, ...bearer(), ...input }, { attack: [19], damage: [damage] });

  test('the shield takes a hit that would fell its bearer, and leaves the state', () => {
    const attack = blow(4);
    expect(attack.target).toMatchObject({ hitPoints: { current: 4 }, armorClass: 9, state: { equipment: [] } });
    expect(attack.attacks).toMatchObject([{ hit: true, damage: 0 }]);
    expect(attack.events[1]).toMatchObject({ kind: 'SPLINTER', amount: 4, target: 'hero' });
  });

  test('it is kept through a lesser hit, unless its bearer says otherwise', () => {
    expect(blow(3).target).toMatchObject({ hitPoints: { current: 1 }, armorClass: 8 });
    expect(blow(1, { splinter: 'ALWAYS' }).target).toMatchObject({ hitPoints: { current: 4 }, armorClass: 9 });
  });

  test.each([
    ['without the option', { options: {} }],
    ['when its bearer refuses', { splinter: 'NEVER' }],
    ['from behind', { behind: true }],
    ['when it is in the pack', bearer({ equipment: [{ key: 'shield', itemId: 'shield' }] })],
    ['when both hands are on a weapon', bearer({ conditions: [{ kind: 'BOTH_HANDS' }] })],
    ['when it is cursed', bearer({ equipment: [worn('shield', { plus: 1, cursed: true })] })],
  ])('it stops nothing %s', (_, input) => {
    expect(blow(4, input).target).toMatchObject({ dead: true, state: { equipment: [{ key: 'shield' }] } });
  });

  test('a magic shield pays a plus for each hit, and is then an ordinary one', () => {
    const input = {
      attacker: { ...attacker, attacks: [{ count: 3, damage: '9' }] },
      options,
      ...bearer({ equipment: [worn('shield', { plus: 2 })] }),
    };
    const { attacks, target } = strike(input, { attack: [19, 19, 2] });
    expect(attacks.map(({ needed }) => needed)).toEqual([13, 12, 11]);
    expect(target).toMatchObject({ hitPoints: { current: 4 }, armorClass: 8 });
    expect(target!.state!.equipment).toEqual([{ key: 'shield', itemId: 'shield', quantity: 1, equipped: true }]);
  });

  test('a spare shield stays in the pack, and an Armor Class that was given gets worse too', () => {
    const { target } = blow(4, bearer({ equipment: [worn('shield', { quantity: 2 })] }, { armorClass: 3 }));
    expect(target!.armorClass).toBe(4);
    expect(target!.state!.equipment).toEqual([{ key: 'shield', itemId: 'shield', quantity: 1 }]);
  });

  test('the poison of a bite that it stops never reaches the bearer', () => {
    const input = { attacker: { monster: 'crab spider', hitPoints: 5 }, options, ...bearer() };
    expect(kinds(strike(input, { attack: [19], damage: [8] }))).toEqual(['ATTACK', 'SPLINTER']);
  });

  test('one blow cannot kill its bearer, and it takes two of two', () => {
    const odds = (count: number): unknown =>
      call(attackOdds, { attacker: { attacks: [{ count, damage: '9' }] }, options, ...bearer() }).deathChance;
    expect(odds(1)).toBe(0);
    expect(odds(2)).toBeCloseTo((10 / 20) * (11 / 20), 12);
  });

  test('a choice without the option is refused', () => {
    const { path, message } = refusal(resolveAttack, { attacker, ...bearer(), splinter: 'ALWAYS' });
    expect([path, message]).toEqual(['splinter', expect.stringContaining('splinterShields')]);
  });
});
