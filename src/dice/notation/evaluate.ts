import { limitExceeded } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { grouped } from '../../core/words';
import type { Throw } from '../dice';
import { type Expression, kept, operate, type Pool, type Selection } from './expression';

export interface FaceSource {
  draw(sides: number): number;
}

interface Tray {
  readonly faces: number[];
  readonly dropped: number[];
  total: number;
}

export function evaluate(expression: Expression, source: FaceSource): Throw {
  const tray: Tray = { faces: [], dropped: [], total: 0 };
  tray.total = valueOf(expression, source, tray);
  if (tray.dropped.length > 1) tray.dropped.sort((a, b) => a - b);
  return tray;
}

export function tooManyDice(path?: string): Error {
  return limitExceeded(
    `One roll may use ${grouped(LIMITS.notationDice)} dice, counting rerolls, explosions and repeats. Roll fewer.`,
    path,
  );
}

function valueOf(expression: Expression, source: FaceSource, tray: Tray): number {
  switch (expression.kind) {
    case 'number':
      return expression.value;
    case 'pool':
      return rollPool(expression, source, tray);
    case 'negative':
      return 0 - valueOf(expression.inner, source, tray);
    case 'labeled':
      return valueOf(expression.inner, source, tray);
    case 'operation':
      return operate(
        expression.operator,
        valueOf(expression.left, source, tray),
        valueOf(expression.right, source, tray),
      );
  }
}

/** A reroll or an explosion is rolled at once, before the pool's next die. */
function rollPool(pool: Pool, source: FaceSource, tray: Tray): number {
  const { explodeFrom = Infinity, floor = 1, selection } = pool;
  const standing: number[] = [];
  let total = 0;
  for (let left = pool.count; left > 0;) {
    const face = standingFace(pool, source, tray);
    if (selection !== undefined) standing.push(tray.faces.length - 1);
    if (face < explodeFrom) left--;
    total += Math.max(floor, face);
  }
  return selection === undefined ? total : total - discard(pool, selection, standing, tray);
}

function standingFace({ sides, reroll }: Pool, source: FaceSource, tray: Tray): number {
  for (let first = true; ; first = false) {
    const face = source.draw(sides);
    if (tray.faces.push(face) > LIMITS.notationDice) throw tooManyDice();
    if (reroll === undefined || face < reroll.min || face > reroll.max || (reroll.once && !first)) return face;
    tray.dropped.push(tray.faces.length - 1);
  }
}

/** Drops the dice that the selection leaves out, the later of equals first, and gives their sum. */
function discard(pool: Pool, selection: Selection, positions: number[], { faces, dropped }: Tray): number {
  const { floor = 1, dropHighest = 0 } = pool;
  const { end, count } = kept(selection, positions.length);
  const order = end === 'highest' ? -1 : 1;
  const worse = (a: number, b: number): number => order * ((faces[a] ?? 0) - (faces[b] ?? 0));
  // Most selections drop one die, which takes no sorting.
  const left =
    count === positions.length - 1 && dropHighest === 0
      ? [positions.reduce((worst, each) => (worse(each, worst) >= 0 ? each : worst))]
      : positions.sort(worse).toSpliced(dropHighest, count - dropHighest);
  let total = 0;
  for (const position of left) {
    dropped.push(position);
    total += Math.max(floor, faces[position] ?? 0);
  }
  return total;
}
