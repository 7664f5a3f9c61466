import { sumBy, times } from '../../src/core/math';
import { evaluate } from '../../src/dice/notation/evaluate';
import { parseNotation } from '../../src/dice/notation/formula';
import {
  certain,
  deviationOf,
  mapped,
  meanOf,
  mixture,
  percentileOf,
  repeated,
} from '../../src/dice/odds/distribution';
import { notationMean, notationOdds, prepareOdds } from '../../src/dice/odds/notation';
import { unloggedDice } from '../../src/dice/roller';

/** Rolls every sequence of faces that is no rarer than `rarest`; `missed` is the chance of the others. */
function bruteForce(notation: string, rarest: number): { chances: Map<number, number>; missed: number } {
  const { expression } = parseNotation(notation);
  const found = { chances: new Map<number, number>(), missed: 0 };
  const follow = (faces: number[], chance: number): void => {
    let [next, wanted] = [0, 0];
    const draw = (sides: number): number => {
      if (next < faces.length) return faces[next++]!;
      wanted ||= sides;
      return (next++ % sides) + 1;
    };
    const { total } = evaluate(expression, { draw });
    if (wanted === 0) found.chances.set(total, (found.chances.get(total) ?? 0) + chance);
    else if (chance < rarest) found.missed += chance;
    else for (let face = 1; face <= wanted; face++) follow([...faces, face], chance / wanted);
  };
  follow([], 1);
  return found;
}

describe('exact odds equal every roll counted', () => {
  const finite = ['7', 'd1', '3d6', '4d6kh3', '5d4kl2', '5d4dh1', '3d4ro<3', '4d4ro2kh2', '2d6-1d4', '-2d4*3+d6[a]'];
  const middles = ['3d6dl1dh1', '5d4dl2dh1', '5d3dl1dh2', '3d4min2', '2d4min4', '4d4ro1min3dl1dh1', '3d4min3kl2'];
  test.each([...finite, ...middles, '(2d4-5)/2', 'd6*d6', 'd20/d4', 'd6*1000+d4*100', 'd4*1000000000+d4'])(
    '%s',
    (notation) => {
      const expected = [...bruteForce(notation, 0).chances].sort(([a], [b]) => a - b);
      const { run, min, max, outcomes } = prepareOdds(notation);
      expect(run()).toEqual(expected.map(([total, chance]) => ({ total, chance: expect.closeTo(chance, 12) })));
      const range = { min: expected[0]![0], max: expected.at(-1)![0] };
      expect({ min, max }).toEqual(range);
      expect(parseNotation(notation)).toMatchObject(range);
      expect(outcomes).toBeGreaterThanOrEqual(expected.length);
      expect(notationMean(notation)).toBeCloseTo(
        sumBy(expected, ([total, chance]) => total * chance),
        4,
      );
    },
  );

  const endless = ['2d4rr2', '3d4rr1kh2', '2d4!', 'd6!>4', '2d6!>4kh2', '3d4!kl2', '2d6!>4dh1', '3d4!dl2', '2d6ro1!'];
  test.each([...endless, '2d6rr5!kl1', 'd8rr7!>5', '2d4!min3', '2d8rr7min7!dl1', '3d4rr2min3'])(
    '%s, as far as it can be followed',
    (notation) => {
      const { chances, missed } = bruteForce(notation, 1e-7);
      const exact = notationOdds(notation);
      expect(missed).toBeLessThan(0.002);
      expect(exact.map(({ total }) => total)).toEqual(expect.arrayContaining([...chances.keys()]));
      // What the count found is a part of each chance, and the parts that it lacks add up to what it missed.
      expect(sumBy(exact, ({ total, chance }) => Math.abs(chance - (chances.get(total) ?? 0)))).toBeCloseTo(missed, 10);
    },
  );
});

test.each(['20d20kh10', '100d100', '10d6!>4dl3', '30d6ro<3'])('%s agrees with seeded rolling', (notation) => {
  const [dice, exact, rolls] = [unloggedDice('odds'), notationOdds(notation), 4_000];
  const totals = times(rolls, () => dice.roll('roll', notation));
  let below = 0;
  const gaps = exact.map(({ total, chance }) =>
    Math.abs((below += chance) - totals.filter((each) => each <= total).length / rolls),
  );
  // Kolmogorov and Smirnov's bound at 99.9%.
  expect(Math.max(...gaps)).toBeLessThan(1.95 / Math.sqrt(rolls));
});

test('4d6kh3 has mean 12.2446', () => {
  expect(notationMean('4d6kh3')).toBeCloseTo(15_869 / 1_296, 12);
});

test('100d100 keeps its precision out to one chance in 10^200', () => {
  const exact = notationOdds('100d100');
  expect(exact).toHaveLength(9_901);
  expect(exact.at(-2)!.chance / 100e-200).toBeCloseTo(1, 10);
  expect(deviationOf(exact)).toBeCloseTo(Math.sqrt((100 * (100 ** 2 - 1)) / 12), 8);
});

test('exploding dice state their cut-off and the chance beyond it', () => {
  const { cutoff, run } = prepareOdds('1d6!');
  expect(cutoff!.chanceBeyond * 6 ** (cutoff!.explosions + 1)).toBeCloseTo(1, 8);
  expect(cutoff!.chanceBeyond).toBeLessThan(1e-14);
  expect(meanOf(run())).toBeCloseTo(4.2, 10);
});

test.each(['1d1000000', '5000d6kh2500', '10000d100', 'd9000*d9000', 'd100!>1', 'd100000!>1'])(
  '%s is refused before any work',
  (notation) => {
    expect(() => prepareOdds(notation)).toThrow(expect.objectContaining({ code: 'LIMIT_EXCEEDED' }));
  },
);

test('the mean of ordinary dice needs no distribution', () => {
  expect(notationMean('10000d1000000*2-1')).toBe(10_000_009_999);
});

test('two attacks that hit half the time for 1d2-1, at least 1', () => {
  const hit = mapped(notationOdds('1d2-1'), (damage) => Math.max(1, damage));
  const attack = mixture([
    [0.5, hit],
    [0.5, certain(0)],
    [0, certain(9)],
  ]);
  expect(repeated(attack, 2)).toEqual([0.25, 0.5, 0.25].map((chance, total) => ({ total, chance })));
});

test('a percentile that falls exactly on a total is that total', () => {
  expect([5, 50, 95, 100].map((percent) => percentileOf(notationOdds('1d20'), percent))).toEqual([1, 10, 19, 20]);
});
