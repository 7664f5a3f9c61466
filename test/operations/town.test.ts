import { rollCharacter } from '../../src/operations/characters';
import { payroll, prices, researchMagic } from '../../src/operations/town';
import { call, refusal } from '../support/call';
import { supplied } from '../support/dice';

describe('payroll', () => {
  const hirelings = [
    { hireling: 'heavy foot', count: 40 },
    { hireling: 'goblin light foot', count: 3, quality: 'BARBARIANS' },
    { hireling: 'light horsemen', count: 2, elite: true, fanatic: true },
    { hireling: 'armourer' },
  ];

  test('wages add up exactly, and morale follows the kind of troop (bx-mercenary-morale)', () => {
    expect(call(payroll, { hirelings, months: 3 })).toMatchObject({
      hirelings: [
        { monthly: 120, morale: 8 },
        { monthly: 1.5, morale: 7 },
        { monthly: 20, morale: 12 },
        { monthly: 100, morale: null },
      ],
      monthly: 241.5,
      total: 724.5,
    });
  });

  test('danger doubles the pay of mercenaries alone', () => {
    expect(call(payroll, { hirelings, dangerous: true }).total).toBe(2 * 141.5 + 100);
  });

  test.each([
    [{ hireling: 'dwarf archer' }, 'NOT_FOUND'],
    [{ hireling: 'stew' }, 'RULE_VIOLATION'],
    [{ hireling: 'sage', elite: true }, 'BAD_INPUT'],
  ])('%j is refused', (line, code) => {
    expect(refusal(payroll, { hirelings: [line] })).toMatchObject({ code, path: 'hirelings.0.hireling' });
  });
});

test('prices are the 1981 rules’ alone', () => {
  expect(call(prices, { q: 'bread' }).items).toMatchObject([{ ruleset: 'BX', cost: 0.01, per: 'serving' }]);
  expect(refusal(prices, { ruleset: 'BASIC' }).message).toContain('BX');
});

describe('research (bx-researcher)', () => {
  const { state } = call(rollCharacter, { class: 'MAGIC_USER', level: 3, ruleset: 'BX' }).result;
  const wizard = { ...state, spellBook: ['sleep'], preparedSpells: [], coins: { gp: 2500 } };
  const attempt = (face, input) => call(researchMagic, { ...input, dice: supplied({ research: [face] }) }).result;

  test('an item takes 500 gp and a week for each spell level, and fails on 15 or less', () => {
    expect(attempt(15, { kind: 'MAGIC_ITEM', spell: 'fire ball' })).toMatchObject({
      cost: 1500,
      weeks: 3,
      success: false,
    });
    expect(attempt(16, { kind: 'MAGIC_ITEM', spellLevel: 3 }).success).toBe(true);
  });

  test('the gold goes either way, and only a success adds the spell', () => {
    const after = (face) => attempt(face, { spell: 'web', character: wizard });
    expect(after(16)).toMatchObject({
      weeks: 4,
      character: { state: { coins: { gp: 500 }, spellBook: ['sleep', 'web'] } },
    });
    expect(after(1).character.state).toMatchObject({ coins: { gp: 500 }, spellBook: ['sleep'] });
  });

  test.each([
    [{ spell: 'fire ball', character: wizard }, 'cannot cast spells of level 3'],
    [{ spell: 'sleep', character: wizard }, 'already has'],
    [{ spell: 'bless', character: wizard }, 'cleric spell'],
    [{ spellLevel: 1, failurePercent: 5 }, 'at least 15%'],
    [{}, 'either spell or spellLevel'],
  ])('refusal %#', (input, cause) => {
    expect(refusal(researchMagic, input).message).toContain(cause);
  });
});
