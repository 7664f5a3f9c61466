import fc from 'fast-check';
import { TenfootError } from '../../src/core/errors';
import { parseNotation } from '../../src/dice/notation/formula';
import { notationSchema } from '../../src/dice/notation/schema';
import { unloggedDice } from '../../src/dice/roller';
import { scripted } from '../support/dice';

test.each(
  Object.entries({
    '3D6': '3d6',
    ' 3d6 + 2 ': '3d6+2',
    '3 d 6': '3d6',
    d20: '1d20',
    'd%': '1d100',
    '1d6+1d4': '1d6+1d4',
    '4*1d6': '4*1d6',
    '1d8−1': '1d8-1',
    '1d8–1': '1d8-1',
    '1d20+-2': '1d20+-2',
    '3d6x10': '3d6*10',
    '1d6 × 1,000': '1d6*1000',
    '((2d6)+(1*10))': '2d6+1*10',
    '(2d6+1)*10': '(2d6+1)*10',
    '1d6-(1d4-1)': '1d6-(1d4-1)',
    '4d6dl1': '4d6kh3',
    '4d6d': '4d6kh3',
    '4d6 d1': '4d6kh3',
    '4d6 K3': '4d6kh3',
    '4d6 kh 3': '4d6kh3',
    '4d6kh4': '4d6',
    '2d20kl': '2d20kl1',
    '3d6dh1': '3d6kl2',
    '4d6dl1!': '4d6!dl1',
    '3d20 d1 kl1': '3d20dl1dh1',
    '5d6kh4kh2': '5d6kh2',
    '1d6e6': '1d6!',
    '2d6 ie': '2d6!',
    '4d6mi2': '4d6min2',
    '4d6min1': '4d6',
    '1d6!6': '1d6!',
    '1d6!>=5': '1d6!>4',
    '2d6r': '2d6rr1',
    '2d6r<=2': '2d6rr<3',
    '2d6ro=6': '2d6ro6',
    '1d6 1': '1d6+1',
    '1d6 d4': '1d6+1d4',
    '2d20kh 5': '2d20kh1+5',
    '1d6! 2': '1d6!+2',
    '2d6 [ fire ] + 3[STR] # to burn': '2d6[fire]+3[STR]',
    '1d6[#1 x]': '1d6[#1 x]',
  }),
)('%s reads as %s', (typed, normal) => {
  expect(parseNotation(typed).text).toBe(normal);
});

test.each([
  { notation: '2d6+1*10', faces: [3, 4], total: 17, dropped: [] },
  { notation: '(2d6+1)*10', faces: [3, 4], total: 80, dropped: [] },
  { notation: '1d4-2', faces: [1], total: -1, dropped: [] },
  { notation: '1d6/2', faces: [5], total: 2, dropped: [] },
  { notation: '-1d6/2', faces: [5], total: -3, dropped: [] },
  { notation: '0*-1d6', faces: [5], total: 0, dropped: [] },
  { notation: 'd%', faces: [100], total: 100, dropped: [] },
  { notation: '4d6kh3', faces: [2, 6, 2, 5], total: 13, dropped: [2] },
  { notation: '1d4+4d6kl2', faces: [4, 6, 1, 5, 3], total: 8, dropped: [1, 3] },
  { notation: '3d20d1kl1', faces: [17, 4, 9], total: 9, dropped: [0, 1] },
  { notation: '4d6min3dl1', faces: [1, 2, 5, 6], total: 14, dropped: [0] },
  { notation: '2d6!', faces: [6, 6, 1, 2], total: 15, dropped: [] },
  { notation: '2d6!kh2', faces: [6, 1, 4], total: 10, dropped: [1] },
  { notation: '2d6!dl1', faces: [6, 6, 1, 4], total: 16, dropped: [2] },
  { notation: '1d6rr<3', faces: [1, 2, 3], total: 3, dropped: [0, 1] },
  { notation: '2d6ro1', faces: [1, 1, 4], total: 5, dropped: [0] },
])('$notation with the faces $faces comes to $total', ({ notation, ...thrown }) => {
  expect(scripted({ roll: thrown.faces }).rollInFull('roll', notation)).toEqual(thrown);
});

test.each([
  { notation: 'd1!', code: 'BAD_INPUT', cause: 'never end' },
  { notation: '1d6rr<7', code: 'BAD_INPUT', cause: 'never end' },
  { notation: '1d6rr<6!', code: 'BAD_INPUT', cause: 'never end' },
  { notation: '1d6rr6!', code: 'BAD_INPUT', cause: 'rerolled first' },
  { notation: '1d6/0', code: 'BAD_INPUT', cause: 'divide by zero' },
  { notation: '1d6/(1d2-1)', code: 'BAD_INPUT', cause: 'divide by zero' },
  { notation: '0d6', code: 'BAD_INPUT', cause: 'no dice' },
  { notation: '1d0', code: 'BAD_INPUT', cause: 'one side' },
  { notation: '4d6kh5', code: 'BAD_INPUT', cause: 'from 1 to 4' },
  { notation: '3d6kh1dl1', code: 'BAD_INPUT', cause: 'drop 1 of 1' },
  { notation: '3d6!dl1dh1', code: 'BAD_INPUT', cause: 'one keep or drop' },
  { notation: '3d6min7', code: 'BAD_INPUT', cause: 'for each die' },
  { notation: '1d6!min6', code: 'BAD_INPUT', cause: 'never end' },
  { notation: '1d6rr<1', code: 'BAD_INPUT', cause: 'No face' },
  { notation: '1d6!3', code: 'BAD_INPUT', cause: 'd6!>=3' },
  { notation: '1d6*1.5', code: 'BAD_INPUT', cause: 'whole numbers' },
  { notation: '1d20 to hit', code: 'BAD_INPUT', cause: '# comment, but found "to hit"' },
  { notation: '(1d6', code: 'BAD_INPUT', cause: 'closing parenthesis' },
  { notation: '3d', code: 'BAD_INPUT', cause: 'number of sides' },
  { notation: '99999999d20', code: 'LIMIT_EXCEEDED', cause: '10,000 dice' },
  { notation: '6000d6+6000d6', code: 'LIMIT_EXCEEDED', cause: '10,000 dice' },
  { notation: '10000d6!', code: 'LIMIT_EXCEEDED', cause: 'explosions' },
  { notation: '1d1000001', code: 'LIMIT_EXCEEDED', cause: '1,000,000 sides' },
  { notation: 'd999999*d999999*d999999', code: 'LIMIT_EXCEEDED', cause: 'too large' },
  { notation: `${'('.repeat(33)}1${')'.repeat(33)}`, code: 'LIMIT_EXCEEDED', cause: '32 deep' },
  { notation: `${'1+'.repeat(250)}1`, code: 'LIMIT_EXCEEDED', cause: '500 characters' },
])('refusal %#: $cause', ({ notation, code, cause }) => {
  const refusal = expect.objectContaining({ code, message: expect.stringContaining(cause) });
  expect(() => unloggedDice('crypt').roll('roll', notation)).toThrow(refusal);
});

test('notation in a state is normalized, or refused with the cause', () => {
  expect(notationSchema.parse('3D6 x 10')).toBe('3d6*10');
  expect(notationSchema.safeParse('1d6/0').error?.issues[0]?.message).toContain('divide by zero');
});

test('any text is refused clearly, or prints to what reads back the same and rolls within its bounds', () => {
  const often = [
    'd6',
    '2d4',
    '3d%',
    '1',
    '20',
    '+',
    '-',
    '*',
    '/',
    '!',
    'kh2',
    'dl',
    'rr1',
    'ro<3',
    'mi2',
    'dh',
    '[a]',
    '(d4+1)',
  ];
  const seldom = [...'()dkrx×−<>=#[], .0火\n', '1,000', '999999999', '__proto__'];
  const token = fc.oneof(
    { arbitrary: fc.constantFrom(...often), weight: 5 },
    { arbitrary: fc.constantFrom(...seldom), weight: 1 },
  );
  let accepted = 0;
  const property = fc.property(fc.array(token, { minLength: 1, maxLength: 6 }), (tokens) => {
    const typed = `2d6${tokens.join('')}`;
    try {
      const total = unloggedDice(typed).roll('roll', typed);
      const { expression, text, min, max } = parseNotation(typed);
      expect(Number.isSafeInteger(total) && total >= min && total <= max).toBe(true);
      expect(() => expect(parseNotation(text).expression).toEqual(expression)).not.toThrow();
      accepted++;
    } catch (error) {
      if (!(error instanceof TenfootError)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 5_000 });
  expect(accepted).toBeGreaterThan(500);
});
