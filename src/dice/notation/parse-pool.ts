import { badInput, limitExceeded } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { counted, grouped } from '../../core/words';
import { kept, type Pool, type Range, type Reroll, type Selection, standingFaces } from './expression';
import type { Scanner } from './scanner';

// After a space, `d4` is a die whose plus sign was lost in a query string. Only `d1` there is a drop.
const MODIFIER = /\s*(?:k[hl]?|d[hl]|r[ro]?|!)|d|\s+d(?=1(?![\d,]))/iy;
const COMPARISON = /\s*(?:[<>]=?|=)\s*/y;

/** Reads what follows the `d` of `count` dice. */
export function parsePool(scanner: Scanner, count: number): Pool {
  scanner.skipSpace();
  const sides = scanner.take(/%/y) === undefined ? scanner.number() : 100;
  if (sides === undefined) throw scanner.expected('the number of sides, as in 3d6 or d%');
  checkSize(count, sides);
  let pool: Pool = { kind: 'pool', count, sides };
  for (let written = scanner.take(MODIFIER); written !== undefined; written = scanner.take(MODIFIER)) {
    // `4d6 kh 3` is spaced out, whereas `2d20kh 5` has lost a plus sign.
    if (/^\s/.test(written)) scanner.take(/\s+(?=\d)/y);
    pool = withModifier(pool, written.trim().toLowerCase(), scanner);
  }
  checkEnds(pool);
  return simplified(pool);
}

function checkSize(count: number, sides: number): void {
  if (count < 1) throw badInput(`${count}d${sides} rolls no dice. Roll at least one.`);
  if (sides < 1) throw badInput('A die needs at least one side.');
  if (sides > LIMITS.dieSides) throw limitExceeded(`A die has at most ${grouped(LIMITS.dieSides)} sides.`);
}

function withModifier(pool: Pool, name: string, scanner: Scanner): Pool {
  if (name === '!') {
    if (pool.explodeFrom !== undefined) throw badInput('Dice explode with a single "!", as in 3d6! or 3d6!>4.');
    return { ...pool, explodeFrom: parseExplosion(scanner, pool.sides) };
  }
  if (name.startsWith('r')) {
    if (pool.reroll !== undefined) throw badInput('Dice take one reroll. For several faces, compare: 4d6rr<3.');
    const reroll: Reroll = { ...(parseFaces(scanner, pool.sides) ?? { min: 1, max: 1 }), once: name === 'ro' };
    return { ...pool, reroll };
  }
  if (pool.selection !== undefined) throw badInput('Dice take one keep or drop, as in 4d6kh3 or 4d6dl1.');
  return { ...pool, selection: selectionOf(name, scanner.number() ?? 1, pool.count) };
}

function parseExplosion(scanner: Scanner, sides: number): number {
  const faces = parseFaces(scanner, sides) ?? { min: sides, max: sides };
  if (faces.max === sides) return faces.min;
  throw badInput(`Dice explode on their highest faces. For ${faces.max} and up, write d${sides}!>=${faces.max}.`);
}

/** `3`, `=3`, `<3`, `>=3`: the faces meant. `<` and `>` leave the number itself out. */
function parseFaces(scanner: Scanner, sides: number): Range | undefined {
  const comparison = scanner.take(COMPARISON)?.trim() ?? '';
  const value = scanner.number();
  if (value === undefined) {
    if (comparison === '') return undefined;
    throw scanner.expected(`a number after "${comparison}"`);
  }
  const min = Math.max(1, comparison.startsWith('<') ? 1 : value + (comparison === '>' ? 1 : 0));
  const max = Math.min(sides, comparison.startsWith('>') ? sides : value - (comparison === '<' ? 1 : 0));
  if (min <= max) return { min, max };
  throw badInput(`No face of a d${sides} is ${comparison}${value}. Note that < and > leave the number itself out.`);
}

function selectionOf(name: string, count: number, dice: number): Selection {
  const action = name.startsWith('k') ? 'keep' : 'drop';
  const most = action === 'keep' ? dice : dice - 1;
  if (count < 1 || count > most) {
    const wayOut = most === 0 ? 'Roll more dice, or add dice with +.' : `Choose from 1 to ${most}.`;
    throw badInput(`Cannot ${action} ${count} of ${counted(dice, 'die', 'dice')}. ${wayOut}`);
  }
  return { action, end: name === 'k' || name.endsWith('h') ? 'highest' : 'lowest', count };
}

function checkEnds(pool: Pool): void {
  const { min, max } = standingFaces(pool);
  if (min > max) throw badInput(`Every face of the d${pool.sides} is rerolled, so it would never end. Spare a face.`);
  if (pool.explodeFrom === undefined) return;
  if (pool.explodeFrom <= min) {
    throw badInput(`Every face of the d${pool.sides} explodes, so it would never end. Spare a face.`);
  }
  if (pool.explodeFrom > max) throw badInput('Every face that explodes is rerolled first. Leave out one or the other.');
}

/** With a fixed number of dice a drop is a keep, which every other roller reads too. */
function simplified(pool: Pool): Pool {
  const { selection, ...rest } = pool;
  if (selection === undefined || pool.explodeFrom !== undefined) return pool;
  const { end, count } = kept(selection, pool.count);
  return count === pool.count ? rest : { ...rest, selection: { action: 'keep', end, count } };
}
