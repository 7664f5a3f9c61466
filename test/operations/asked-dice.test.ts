import fc from 'fast-check';
import { TenfootError } from '../../src/core/errors';
import { notationSchema } from '../../src/dice/notation/schema';
import { diceOdds, rollDice } from '../../src/operations/dice';
import { call, formatted, refusal, text } from '../support/call';
import { supplied } from '../support/dice';

const roll = (notation, faces?, more = {}) =>
  call(rollDice, { notation, seed: 'crypt', ...(faces && { dice: supplied({ roll: faces }) }), ...more }).result;

describe('repeats and several rolls', () => {
  test.each(['6 4d6 k3', '6#4d6kh3', '6 # 4d6dl1'])('%s rolls what repeat does', (notation) => {
    expect(roll(notation).totals).toEqual(roll('4d6kh3', undefined, { repeat: 6 }).totals);
  });

  test('a number before a comment is still a number', () => {
    expect(roll('6 # days')).toMatchObject({ totals: [6], comment: 'days' });
  });

  test('semicolons part rolls, each with its own repeats and comment', () => {
    const input = { notation: '1d20+4 to hit; 2#1d8+1 [a;b] # damage', dice: supplied({ roll: [11, 3, 8] }) };
    const { result, summary } = call(rollDice, input);
    expect(result).toMatchObject({ notation: '1d20+4; 1d8+1[a;b]', totals: [15, 4, 9], total: 28 });
    expect(result.parts).toEqual([
      { notation: '1d20+4', comment: 'to hit', totals: [15] },
      { notation: '1d8+1[a;b]', comment: 'damage', totals: [4, 9] },
    ]);
    expect(summary).toBe('to hit: 1d20+4 = 15; damage: 1d8+1[a;b], 2 times = 13 (4, 9)');
  });

  test('repeat goes through them all again', () => {
    expect(roll('d20; d6', [20, 1, 19, 2], { repeat: 2 }).parts.map(({ totals }) => totals)).toEqual([
      [20, 19],
      [1, 2],
    ]);
  });

  test.each([
    { input: { notation: '0#1d6' }, code: 'BAD_INPUT', path: 'notation' },
    { input: { notation: '99999999999999999999#1d6' }, code: 'LIMIT_EXCEEDED', path: 'notation' },
    { input: { notation: '6000#1d6; 6000#1d6' }, code: 'LIMIT_EXCEEDED', path: 'notation' },
    { input: { notation: '1; 1', repeat: 6000 }, code: 'LIMIT_EXCEEDED', path: 'repeat' },
    { input: { notation: '1d6;; 1d6' }, code: 'BAD_INPUT', path: 'notation' },
  ])('refuses $input', ({ input, code, path }) => {
    expect(refusal(rollDice, input)).toMatchObject({ code, path });
  });
});

describe('advantage', () => {
  test.each([
    ['1d20 adv', 16, null],
    ['1d20+2 DIS', 7, null],
    ['1d20 adv +3 to sneak', 19, 'to sneak'],
    ['d20 stealth dis', 5, 'stealth'],
    ['1d20 with advantage # bless', 16, 'bless'],
  ])('%s with a 5 and a 16 is %i', (notation, total, comment) => {
    expect(roll(notation, [5, 16])).toMatchObject({ total, comment });
  });

  test.each(['2d6 adv', '2d20 adv', '1d20+1d20 dis'])('%s has no one d20 to double', (notation) => {
    expect(refusal(rollDice, { notation }).message).toContain('one plain d20');
  });
});

describe('words after a formula', () => {
  test.each([
    ['1d20+3', 'to hit the gnoll'],
    ['1d8+1', 'damage'],
    ['3d6', 'red dragon'],
    ['2d6', 'rod of fire'],
    ['1d6', 'kobolds'],
    ['1d20', 'disarm'],
    ['1d20', '(to keep watch)'],
    ['2d6[cold iron]', '攻击'],
    ['2d6!', 'I attack'],
  ])('%s %s has a comment', (notation, comment) => {
    expect(roll(`${notation} ${comment}`)).toMatchObject({ notation, comment, notes: [] });
  });

  test.each([
    '6d10 t7',
    '3d6 cs>4',
    '4d6 pl1',
    '4d6 sd',
    '2d6 !p',
    '1d20 adv2',
    '1d20 adv dis',
    '1d20 no advantage',
    '1d8 sword +1',
    '1d20 attack -2',
    '1d20 attack x2',
    '1d8 slashing and 1d6 fire',
    '4d6 drop lowest',
  ])('%s is refused, with the way to make it a comment', (notation) => {
    expect(refusal(rollDice, { notation }).message).toContain('put # before it');
  });

  test.each(['1d20 + str', '3d6cs>4', '2d6!p', '2d6!!', '3d6>4', '4dF', '{2d6,1d8}kh1', 'output 3d6', '1d4-1 min 1'])(
    '%s is refused',
    (notation) => expect(refusal(rollDice, { notation }).code).toBe('BAD_INPUT'),
  );

  test.each(['1d6 fire', '1d6; 1d6', '1d20 adv'])('%s is no damage in a state', (notation) => {
    expect(notationSchema.safeParse(notation).success).toBe(false);
  });
});

describe('notes', () => {
  test.each([
    ['2-12', '2-12', '2d6'],
    ['3 – 18 strength', '3-18', '3d6'],
    ['d66', '1d66', 'd6*10+d6'],
    ['d%', '1d100', '1 to 100'],
    ['1d6x6', '1d6*6', 'multiplies'],
    ['4d6k3', '4d6kh3', 'highest'],
    ['3d6kh1kl1', '3d6kh1', 'has left'],
    ['3d4d2', '3d4kh1', 'drops'],
    ['2d6r2', '2d6rr2', 'once'],
    ['2d6ro<3', '2d6ro<3', '<='],
    ['1d6e6', '1d6!', 'explode too'],
    ['4d6kh3ro1', '4d6ro1kh3', 'order'],
    ['1d6/2', '1d6/2', 'rounds down'],
    ['2d6+1*10', '2d6+1*10', 'parentheses'],
    ['6 d20', '6d20', 'separate rolls'],
    ['4d6 d2', '4d6+1d2', 'To drop'],
    ['-d20', '-1d20', 'advantage'],
    ['2d6 ! fire', '2d6', 'begins a comment'],
    ['2d6 crit', '2d6', 'does not change'],
    ['1d20 # hit; 1d8', '1d20', 'dice too'],
  ])('%s is %s, with a note that has "%s"', (typed, notation, hint) => {
    const expected = { notation, notes: expect.arrayContaining([expect.stringContaining(hint)]) };
    expect(roll(typed)).toMatchObject(expected);
    expect(call(diceOdds, { notation: typed })).toMatchObject(expected);
  });

  test.each(['3d6', '1d20+5', '4d6kh3', '(2d6+1)*10', '12-2', '1d6!', '2d6ro<=2', '6#3d6', '1d20 adv'])(
    '%s needs none',
    (notation) => expect(roll(notation).notes).toEqual([]),
  );

  test('are in the readable formats, where a comment stays text', () => {
    expect(text(rollDice, { notation: '2-12' })).toContain('2d6');
    expect(text(diceOdds, { notation: 'd66' })).toContain('d6*10+d6');
    expect(JSON.stringify(formatted(rollDice, { notation: '2-12' }, 'discord'))).toContain('2d6');
    expect(formatted(rollDice, { notation: '1d20 see [the](map) _now_' }, 'markdown')).not.toContain('[the](map)');
  });
});

describe('odds', () => {
  test('of advantage: 1 - (10/20)^2 to reach 11', () => {
    expect(call(diceOdds, { notation: '1d20 adv', atLeast: 11 }).chanceAtLeast).toBeCloseTo(0.75, 12);
  });

  test('of the middle d20: two or three of them must show 20', () => {
    const odds = call(diceOdds, { notation: '3d20 d1 kl1', atLeast: 20 });
    expect(odds.mean).toBe(10.5);
    expect(odds.chanceAtLeast).toBeCloseTo((3 * 19 + 1) / 8000, 12);
  });

  test('take a space for a plus, even after a leading number', () => {
    expect(call(diceOdds, { notation: '1d6 1' })).toMatchObject({ mean: 4.5, notes: [] });
    expect(call(diceOdds, { notation: '6 2d6' })).toMatchObject({
      mean: 13,
      notes: [expect.stringContaining('added')],
    });
  });

  test('are of one roll', () => {
    expect(call(diceOdds, { notation: '6#3d6' })).toMatchObject({ max: 18, notes: [expect.stringContaining('each')] });
    expect(refusal(diceOdds, { notation: '1d20; 1d8' }).message).toContain('one roll');
  });
});

test('any text is refused clearly, or rolls what its echo rolls', () => {
  const tokens = [
    'd20',
    '2d6',
    '3',
    ' ',
    ' ',
    '+',
    '; ',
    '#',
    ' adv',
    ' orc',
    'e',
    'mi2',
    'dl',
    'kl',
    '!',
    '[;#]',
    '(',
  ];
  let accepted = 0;
  const property = fc.property(fc.array(fc.constantFrom(...tokens), { maxLength: 5 }), (rest) => {
    try {
      const { parts, totals } = roll(`d20${rest.join('')}`);
      const echo = parts.map((part) => (part.totals.length > 1 ? `${part.totals.length}#` : '') + part.notation);
      expect(() => expect(roll(echo.join('; ')).totals).toEqual(totals)).not.toThrow();
      accepted++;
    } catch (error) {
      if (!(error instanceof TenfootError)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(accepted).toBeGreaterThan(100);
});
