import { badInput, limitExceeded } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { grouped } from '../../core/words';
import type { Dialect } from './dialects';
import { type Pool, type Range, type Reroll, type Selection, standingFaces } from './expression';
import type { Scanner } from './scanner';
import { selectionOf, withSelections } from './selection';

// After a space, `d4` is a die whose plus sign was lost in a query string. Only `d1` there is a drop.
const MODIFIER = /\s*(?:k[hl]?|d[hl]|r[ro]?|!|min?|(?<![a-z])i?e(?![a-z]))|d|\s+d(?=1(?![\d,]))/iy;
const COMPARISON = /\s*(?:[<>]=?|=)\s*/y;
const SPACED_DROP = /\s+d[23](?![\d,])/iy;

const DIALECTS: ReadonlyMap<string, Dialect> = new Map([
  ['k', 'keep'],
  ['r', 'reroll'],
  ['e', 'explode'],
]);

/** Reads what follows the `d` of `count` dice. */
export function parsePool(scanner: Scanner, count: number): Pool {
  let pool: Pool = { kind: 'pool', count, sides: parseSides(scanner) };
  checkSize(count, pool.sides);
  const selections: Selection[] = [];
  for (let written = scanner.take(MODIFIER); written !== undefined; written = scanner.take(MODIFIER)) {
    // `4d6 kh 3` is spaced out, whereas `2d20kh 5` has lost a plus sign.
    if (/^\s/.test(written)) scanner.take(/\s+(?=\d)/y);
    const name = written.trim().toLowerCase();
    const dialect = DIALECTS.get(name);
    if (dialect !== undefined) scanner.dialects.add(dialect);
    if (/^[kd]/.test(name)) selections.push(parseSelection(scanner, name, selections));
    else pool = withModifier(pool, name, scanner, selections.length > 0);
  }
  if (count > 2 && scanner.sees(SPACED_DROP)) scanner.dialects.add('spacedDrop');
  checkEnds(pool);
  return withSelections(pool, selections);
}

function parseSides(scanner: Scanner): number {
  scanner.skipSpace();
  const isPercent = scanner.take(/%/y) !== undefined;
  if (isPercent) scanner.dialects.add('percent');
  const sides = isPercent ? 100 : scanner.number();
  if (sides === undefined) throw scanner.expected('the number of sides, as in 3d6 or d%');
  return sides;
}

function checkSize(count: number, sides: number): void {
  if (count < 1) throw badInput(`${count}d${sides} rolls no dice. Roll at least one.`);
  if (sides < 1) throw badInput('A die needs at least one side.');
  if (sides > LIMITS.dieSides) throw limitExceeded(`A die has at most ${grouped(LIMITS.dieSides)} sides.`);
}

function parseSelection(scanner: Scanner, name: string, before: readonly Selection[]): Selection {
  const selection = selectionOf(name, scanner.number() ?? 1);
  // `3d4d2` could be 3d4 two-sided dice.
  if (name === 'd' && selection.count > 1) scanner.dialects.add('drop');
  if (selection.action === 'keep' && before.at(-1)?.action === 'keep') scanner.dialects.add('keeps');
  return selection;
}

function withModifier(pool: Pool, name: string, scanner: Scanner, isSelected: boolean): Pool {
  if (name.startsWith('m')) return withFloor(pool, scanner);
  const isReroll = name.startsWith('r');
  if (isSelected || pool.floor !== undefined || (isReroll && pool.explodeFrom !== undefined)) {
    scanner.dialects.add('order');
  }
  if (isReroll) {
    if (pool.reroll !== undefined) throw badInput('Dice take one reroll. For several faces, compare: 4d6rr<3.');
    const reroll: Reroll = { ...(parseFaces(scanner, pool.sides) ?? { min: 1, max: 1 }), once: name === 'ro' };
    return { ...pool, reroll };
  }
  if (pool.explodeFrom !== undefined) throw badInput('Dice explode with a single "!", as in 3d6! or 3d6!>4.');
  return { ...pool, explodeFrom: parseExplosion(scanner, pool.sides) };
}

function withFloor(pool: Pool, scanner: Scanner): Pool {
  if (pool.floor !== undefined) throw badInput('Dice take one minimum, as in 4d6min2.');
  const floor = scanner.number();
  if (floor === undefined) throw scanner.expected('the least that a die counts for, as in 4d6min2');
  if (floor > pool.sides) throw badInput(`No d${pool.sides} shows ${floor}. A minimum is for each die, not the total.`);
  return floor > 1 ? { ...pool, floor } : pool;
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
  if (comparison === '<' || comparison === '>') scanner.dialects.add('strict');
  const min = Math.max(1, comparison.startsWith('<') ? 1 : value + (comparison === '>' ? 1 : 0));
  const max = Math.min(sides, comparison.startsWith('>') ? sides : value - (comparison === '<' ? 1 : 0));
  if (min <= max) return { min, max };
  throw badInput(`No face of a d${sides} is ${comparison}${value}. Note that < and > leave the number itself out.`);
}

function checkEnds(pool: Pool): void {
  const { min, max } = standingFaces(pool);
  if (min > max) throw badInput(`Every face of the d${pool.sides} is rerolled, so it would never end. Spare a face.`);
  if (pool.explodeFrom === undefined) return;
  if (pool.explodeFrom <= Math.max(min, pool.floor ?? 1)) {
    throw badInput(`Every face of the d${pool.sides} explodes, so it would never end. Spare a face.`);
  }
  if (pool.explodeFrom > max) throw badInput('Every face that explodes is rerolled first. Leave out one or the other.');
}
