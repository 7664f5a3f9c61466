import { sumBy } from '../../src/core/math';
import { notationOdds } from '../../src/dice/odds/notation';
import { binsOf } from '../../src/formats/bins';
import { diceOdds, diceOddsChart, rollDice } from '../../src/operations/dice';
import { call, formatted, refusal, text } from '../support/call';
import { supplied } from '../support/dice';

describe('rollDice', () => {
  test('echoes the normal form and shows its workings', () => {
    const dice = supplied({ roll: [2, 6, 1, 5, 3, 4] });
    const { result, summary, rolls, unusedDice } = call(rollDice, { notation: '4D6dl1 + d4[fire]x2 # Strength', dice });
    expect(result).toEqual({
      notation: '4d6kh3+1d4[fire]*2',
      comment: 'Strength',
      total: 19,
      totals: [19],
      workings: ['4d6kh3 [2, 6, (1), 5] + 1d4 [3] fire × 2'],
      parts: [{ notation: '4d6kh3+1d4[fire]*2', comment: 'Strength', totals: [19] }],
      notes: [expect.stringContaining('An x multiplies'), expect.stringContaining('come before adding')],
    });
    expect(summary).toBe('Strength: 4d6kh3+1d4[fire]*2 = 19');
    expect(rolls).toMatchObject([{ label: 'roll', faces: [2, 6, 1, 5, 3], dropped: [2], total: 19 }]);
    expect(unusedDice).toEqual([{ label: 'roll', actor: null, faces: [4] }]);
  });

  test('ex-dice-sum: 3d6 showing 3, 5 and 1 is 9', () => {
    expect(call(rollDice, { notation: '3d6', dice: supplied({ roll: [3, 5, 1] }) }).result.total).toBe(9);
  });

  test('ex-percentile: two zeros on percentile dice are the face 100, and there is no 0', () => {
    expect(call(rollDice, { notation: 'd%', dice: supplied({ roll: [100] }) }).result.total).toBe(100);
    expect(refusal(rollDice, { notation: 'd%', dice: supplied({ roll: [0] }) }).path).toBe('dice.0.faces.0');
    expect(call(diceOdds, { notation: 'd%' })).toMatchObject({ min: 1, max: 100 });
  });

  test('logs each repeat and adds them up', () => {
    const { result, rolls } = call(rollDice, { notation: 'd20+1', repeat: 3, dice: supplied({ roll: [1, 10, 20] }) });
    expect(result).toMatchObject({ total: 34, totals: [2, 11, 21] });
    expect(rolls).toHaveLength(3);
  });

  test('42 and "42" are one seed', () => {
    expect(call(rollDice, { notation: '10d100', seed: 42 })).toEqual(
      call(rollDice, { notation: '10d100', seed: '42' }),
    );
  });

  test.each([
    { input: { notation: 'd1!' }, code: 'BAD_INPUT', path: 'notation' },
    { input: { notation: '101d6', repeat: 100 }, code: 'LIMIT_EXCEEDED', path: 'repeat' },
    { input: { notation: '100d6!', repeat: 100 }, code: 'LIMIT_EXCEEDED', path: 'notation' },
    { input: { notation: 'd6', dice: supplied({ roll: [7] }) }, code: 'BAD_INPUT', path: 'dice.0.faces.0' },
  ])('refuses $input', ({ input, code, path }) => {
    expect(refusal(rollDice, input)).toMatchObject({ code, path });
  });

  test('999d100 for Discord has its total and its seed', () => {
    const input = { notation: '999d100', seed: 'crypt' };
    const [embed] = formatted(rollDice, input, 'discord').embeds;
    expect(embed?.title).toBe(`999d100 = ${call(rollDice, input).result.total.toLocaleString('en-US')}`);
    expect(embed?.footer?.text).toBe('Seed: crypt');
  });
});

describe('diceOdds', () => {
  test('gives the figures of 2d6', () => {
    const odds = call(diceOdds, { notation: '2D6', atLeast: 10 });
    expect(odds).toMatchObject({ notation: '2d6', mean: 7, min: 2, max: 12, cutoff: null });
    expect(odds.deviation).toBeCloseTo(Math.sqrt(35 / 6), 9);
    expect(odds.chanceAtLeast).toBeCloseTo(6 / 36, 12);
    expect(odds.outcomes[5]).toEqual({
      total: 7,
      chance: expect.closeTo(6 / 36, 12),
      atLeast: expect.closeTo(21 / 36, 12),
    });
    expect(odds.percentiles).toContainEqual({ percent: 50, total: 7 });
  });

  test('knows extremes that are too rare to list', () => {
    expect(call(diceOdds, { notation: '1000d6' })).toMatchObject({ min: 1_000, max: 6_000, mean: 3_500 });
  });

  test('refuses too much work at the notation', () => {
    expect(refusal(diceOdds, { notation: '10000d1000' })).toMatchObject({ code: 'LIMIT_EXCEEDED', path: 'notation' });
  });

  test('draws bars for Discord', () => {
    const [embed] = formatted(diceOdds, { notation: '2d6' }, 'discord').embeds;
    expect(embed?.fields?.[0]?.value).toMatch(/^```\n 2 +2\.78% █.*\n 7 +16\.67% █{16}\n/s);
  });

  test('draws bars in text, and names the cut-off', () => {
    expect(text(diceOdds, { notation: '1d6!' })).toMatch(/ 5 +16\.67% █{40}\n.*Cut off after 17 explosions/s);
  });

  test.each(['7', '3d6', 'd100', '100d100', '1d6!', 'd20*d20', '3d6*1000+7', '-40d6', 'd2*1000+d2', '9d6!*7-500'])(
    'the bars of %s are few and leave nothing out',
    (notation) => {
      for (const most of [30, 100]) {
        const bins = binsOf(notationOdds(notation), most);
        expect(bins.length).toBeLessThanOrEqual(most);
        expect(sumBy(bins, (bin) => bin.chance)).toBeCloseTo(1, 10);
      }
    },
  );

  test('the chart has a bar for each total, and a label stays text', () => {
    const svg = String(call(diceOddsChart, { notation: '2d6[</text><script>]' }).body);
    expect(svg.match(/<title>\d+: /g)).toHaveLength(11);
    expect(svg).toContain('<title>7: 16.67%</title>');
    expect(svg).toContain('&lt;/text&gt;&lt;script&gt;');
    expect(svg).not.toMatch(/<script|NaN/);
  });
});
