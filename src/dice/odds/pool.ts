import { limitExceeded } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { times } from '../../core/math';
import { highestQuietFace } from '../notation/bounds';
import { kept, standingFaces, type Pool, type Range, type Selection } from '../notation/expression';
import { OUTCOME_STEPS } from './budget';
import {
  calculation,
  certainCalculation,
  mixtureCalculation,
  operatorCalculation,
  type OddsCalculation,
} from './calculation';
import { repeated, type Distribution } from './distribution';
import { evenSum, highestSum, lowestSum } from './sums';

/** Explosions are followed until the chance of still more is below this. */
const CUTOFF_CHANCE = 1e-14;

export interface Cutoff {
  /** The most explosions in one pool that are counted. */
  readonly explosions: number;
  readonly chanceBeyond: number;
}

/** One of a pool's dice, given that it shows a face in this range once rerolls are done. */
interface Die extends Range {
  /** The chance that it does. */
  readonly chance: number;
  readonly even: boolean;
  faces(): Distribution;
}

export function poolCalculation(pool: Pool): { calculation: OddsCalculation; cutoff: Cutoff | null } {
  const { count, explodeFrom, selection, dropHighest } = pool;
  const { min, max } = standingFaces(pool);
  if (explodeFrom === undefined) {
    const keep = selection === undefined ? undefined : kept(selection, count);
    const die = dieOf(pool, min, max);
    return { calculation: sumCalculation(die, count, keep?.count, keep?.end, dropHighest), cutoff: null };
  }
  // An exploding pool always ends with `count` quiet dice, and some number of loud ones that all beat them.
  const quiet = dieOf(pool, min, highestQuietFace(pool, explodeFrom));
  const loud = dieOf(pool, explodeFrom, max);
  const { chances, chanceBeyond } = explosionChances(count, loud.chance);
  const cutoff = { explosions: chances.length - 1, chanceBeyond };
  if (selection === undefined) {
    const extra = mixtureCalculation(chances, (explosions) => sumCalculation(loud, explosions));
    return { calculation: operatorCalculation('+', sumCalculation(quiet, count), extra), cutoff };
  }
  const selected = mixtureCalculation(chances, (explosions) => {
    const { end, count: keep } = kept(selection, count + explosions);
    const loudKept = end === 'highest' ? Math.min(keep, explosions) : Math.max(0, keep - count);
    return operatorCalculation(
      '+',
      sumCalculation(quiet, count, keep - loudKept, end),
      sumCalculation(loud, explosions, loudKept, end),
    );
  });
  return { calculation: selected, cutoff };
}

function dieOf({ sides, reroll, floor = 1 }: Pool, min: number, max: number): Die {
  const rerolledIn = (from: number, to: number): number =>
    reroll === undefined ? 0 : Math.max(0, Math.min(to, reroll.max) - Math.max(from, reroll.min) + 1);
  const secondChance = reroll?.once ? rerolledIn(1, sides) / sides : 0;
  const weight = (from: number, to: number): number => (to - from + 1) * (1 + secondChance) - rerolledIn(from, to);
  const [least, greatest] = [Math.max(floor, min), Math.max(floor, max)];
  // The floor takes the chance of every face below it.
  const weightOf = (face: number): number => weight(face === least ? min : face, Math.min(face, max));
  return {
    min: least,
    max: greatest,
    chance: weight(min, max) / weight(1, sides),
    even: least === min && rerolledIn(min, max) % (max - min + 1) === 0,
    faces: () =>
      times(greatest - least + 1, (index) => ({
        total: least + index,
        chance: weightOf(least + index) / weight(min, max),
      })).filter(({ chance }) => chance > 0),
  };
}

/** The `keep` dice at one end, but for the `skip` of them that are nearest to it. */
function sumCalculation(
  die: Die,
  count: number,
  keep = count,
  end: Selection['end'] = 'highest',
  skip = 0,
): OddsCalculation {
  const counting = keep - skip;
  if (keep === 0 || die.min === die.max) return certainCalculation(counting * die.min);
  const sides = die.max - die.min + 1;
  const range = { min: counting * die.min, max: counting * die.max, stride: 1 };
  const span = range.max - range.min;
  if (keep < count) {
    const select = end === 'highest' ? highestSum : lowestSum;
    const steps = sides * keep * ((keep * span) / 6 + (count + 10) * OUTCOME_STEPS);
    return calculation({ ...range, steps, run: () => select(die.faces(), count, keep, skip) });
  }
  if (die.even) return calculation({ ...range, steps: count * span, run: () => evenSum(count, die.min, die.max) });
  const steps = (span * span * (count - 1)) / count / 2 + 4 * span * OUTCOME_STEPS;
  return calculation({ ...range, steps, run: () => repeated(die.faces(), count) });
}

/** The chance of 0, 1, 2... explosions before `count` dice have stayed quiet: a negative binomial distribution. */
function explosionChances(count: number, loud: number): { chances: number[]; chanceBeyond: number } {
  const mean = (count * loud) / (1 - loud);
  const chances: number[] = [];
  // In logarithms, since with many dice the first terms are too small for a double.
  let logChance = count * Math.log1p(-loud);
  for (let n = 0; n <= mean || logChance > 2 * Math.log(CUTOFF_CHANCE); n++) {
    if (n > LIMITS.notationDice)
      throw limitExceeded('These dice explode too often for exact odds. Let fewer faces explode.');
    chances.push(Math.exp(logChance));
    logChance += Math.log((loud * (n + count)) / (n + 1));
  }
  let chanceBeyond = 0;
  while (chanceBeyond + (chances.at(-1) ?? 1) < CUTOFF_CHANCE) chanceBeyond += chances.pop() ?? 0;
  return { chances, chanceBeyond };
}
