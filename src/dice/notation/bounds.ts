import { badInput, limitExceeded } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { type Expression, kept, operate, type Operator, type Pool, type Range, standingFaces } from './expression';

/**
 * The least and greatest totals, where a pool may explode up to the dice limit. Refuses what could divide by zero
 * or outgrow exact arithmetic, so that neither depends on the seed.
 */
export function bounds(expression: Expression): Range {
  switch (expression.kind) {
    case 'number':
      return { min: expression.value, max: expression.value };
    case 'pool':
      return poolBounds(expression);
    case 'labeled':
      return bounds(expression.inner);
    case 'negative':
      return combinedBounds('-', { min: 0, max: 0 }, bounds(expression.inner));
    case 'operation':
      return combinedBounds(expression.operator, bounds(expression.left), bounds(expression.right));
  }
}

function poolBounds(pool: Pool): Range {
  const { count, selection, explodeFrom, floor = 1, dropHighest = 0 } = pool;
  const standing = standingFaces(pool);
  const faces = { min: Math.max(floor, standing.min), max: Math.max(floor, standing.max) };
  const counting = (rolled: number): number =>
    selection === undefined ? rolled : kept(selection, rolled).count - dropHighest;
  const min = counting(count) * faces.min;
  if (explodeFrom === undefined) return { min, max: counting(count) * faces.max };
  // However often it explodes, a pool ends with `count` dice that did not.
  const explosions = LIMITS.notationDice - count;
  const rolled = count + explosions;
  const dice = counting(rolled);
  const lowest = selection !== undefined && kept(selection, rolled).end === 'lowest';
  const exploded = lowest ? Math.max(0, dice - count) : Math.min(dice, explosions);
  return { min, max: exploded * faces.max + (dice - exploded) * Math.max(floor, highestQuietFace(pool, explodeFrom)) };
}

/** The highest face that stands without exploding. */
export function highestQuietFace({ reroll }: Pool, explodeFrom: number): number {
  const face = explodeFrom - 1;
  return reroll !== undefined && !reroll.once && face >= reroll.min && face <= reroll.max ? reroll.min - 1 : face;
}

export function combinedBounds(operator: Operator, left: Range, right: Range): Range {
  if (operator === '/' && right.min <= 0 && right.max >= 0) {
    throw badInput('This could divide by zero. Divide by something that is always above zero, or always below.');
  }
  const corners = [left.min, left.max].flatMap((a) => [right.min, right.max].map((b) => operate(operator, a, b)));
  if (!corners.every(Number.isSafeInteger)) {
    throw limitExceeded('This total could be too large to count exactly (past 2^53). Use smaller numbers.');
  }
  return { min: Math.min(...corners), max: Math.max(...corners) };
}
