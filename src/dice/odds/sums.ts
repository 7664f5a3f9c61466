import { sum, times } from '../../core/math';
import { type Distribution, fromChances, greatestOf, leastOf, mapped } from './distribution';

/** `count` dice whose faces run evenly from `least` to `greatest`. */
export function evenSum(count: number, least: number, greatest: number): Distribution {
  const sides = greatest - least + 1;
  let chances = new Float64Array(count * (sides - 1) + 1);
  let next = new Float64Array(chances.length);
  chances[0] = 1;
  for (let last = sides - 1; last > 0 && last < chances.length; last += sides - 1) {
    // A sliding window loses its precision where the curve falls, so the falling half is mirrored from the rising.
    let window = 0;
    for (let at = 0; at <= last >> 1; at++) {
      window += (chances[at] ?? 0) - (at < sides ? 0 : (chances[at - sides] ?? 0));
      next[at] = next[last - at] = window / sides;
    }
    [chances, next] = [next, chances];
  }
  return fromChances(count * least, chances);
}

/**
 * The sum of the `keep` lowest of `count` like dice. Faces are dealt out from the lowest up: `placed[n]` holds the
 * chance of each sum when just `n` dice have shown a face so far. Once `keep` have, the other dice no longer matter.
 * The first `skip` of them add nothing, which leaves the middle dice.
 */
export function lowestSum(die: Distribution, count: number, keep: number, skip = 0): Distribution {
  const least = leastOf(die);
  const span = greatestOf(die) - least;
  const placed = times(keep + 1, (dice) => new Float64Array(Math.max(0, dice - skip) * span + 1));
  placed[0]?.fill(1);
  const shares = sharesOfTheRest(die);
  die.forEach(({ total }, index) => {
    const face = total - least;
    for (let dice = keep - 1; dice >= 0; dice--) {
      const showing = binomial(count - dice, shares[index] ?? 1);
      const enough = sum(showing.splice(keep - dice));
      dealFace(placed, dice, face, [...showing, enough], skip);
    }
  });
  return fromChances((keep - skip) * least, placed[keep] ?? new Float64Array());
}

export function highestSum(die: Distribution, count: number, keep: number, skip = 0): Distribution {
  return negated(lowestSum(negated(die), count, keep, skip));
}

export function negated(distribution: Distribution): Distribution {
  return mapped(distribution, (total) => 0 - total);
}

/** `showing[n]` is the chance that `n` more dice are placed on this face. */
function dealFace(
  placed: readonly Float64Array[],
  dice: number,
  face: number,
  showing: readonly number[],
  skip: number,
): void {
  const counting = (all: number): number => Math.max(0, all - skip);
  const from = placed[dice] ?? new Float64Array();
  const reach = counting(dice) * face;
  showing.forEach((chance, more) => {
    const to = placed[dice + more];
    if (more === 0 || to === undefined) return;
    const shift = (counting(dice + more) - counting(dice)) * face;
    for (let at = 0; at <= reach; at++) to[at + shift] = (to[at + shift] ?? 0) + chance * (from[at] ?? 0);
  });
  const none = showing[0] ?? 0;
  for (let at = 0; at <= reach; at++) from[at] = (from[at] ?? 0) * none;
}

/** Each face's chance, given that the die shows no lower one. */
function sharesOfTheRest(die: Distribution): number[] {
  let rest = 0;
  return die
    .toReversed()
    .map(({ chance }) => chance / (rest += chance))
    .reverse();
}

/** The chance of 0 to `tries` successes. Built outward from the likeliest count, so that nothing overflows. */
function binomial(tries: number, chance: number): number[] {
  const weights = new Array<number>(tries + 1).fill(0);
  const likeliest = Math.min(tries, Math.floor((tries + 1) * chance));
  const odds = chance / (1 - chance);
  weights[likeliest] = 1;
  for (let n = likeliest; n < tries; n++) weights[n + 1] = ((weights[n] ?? 0) * odds * (tries - n)) / (n + 1);
  for (let n = likeliest; n > 0; n--) weights[n - 1] = ((weights[n] ?? 0) * n) / (odds * (tries - n + 1));
  const whole = sum(weights);
  return weights.map((weight) => weight / whole);
}
