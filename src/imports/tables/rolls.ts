/** Settles a printed table's die, and gives each of its rolls to one row. */

import { badInput, limitExceeded } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { grouped, listed, quoted } from '../../core/words';
import { spend, WORK } from '../../core/work';
import { printRange } from '../../rules/model/table-rows';
import { dieFor, facesOf, spansWhere, tableDie, type Span } from '../../rules/tables/faces';
import type { PrintedRow, Range } from './printed';

const MOST_NAMED = 10;

export type RolledRow = PrintedRow & Partial<Span>;

export interface Rolled {
  /** Left out where each row is tried alone. */
  readonly die?: string;
  readonly rows: readonly RolledRow[];
  /** The rolls that no row is for. */
  readonly gaps: readonly Span[];
}

interface Die {
  readonly text: string;
  readonly faces: readonly number[];
}

function dieOf(written: string, fromOne: boolean): Die {
  const notation = tableDie(written, fromOne);
  return { text: /^d\d+$/.test(written) && !/^1d\d+$/.test(notation) ? written : notation, faces: facesOf(notation) };
}

function printSpans(spans: readonly Span[]): string {
  const named = spans.slice(0, MOST_NAMED).map(({ from, to }) => printRange(from, to));
  return listed(spans.length > MOST_NAMED ? [...named, 'more'] : named);
}

function checkHighest(roll: number): void {
  if (Math.abs(roll) > LIMITS.tableFaces)
    throw limitExceeded(`Its rolls reach ${grouped(roll)}, and the limit is ${grouped(LIMITS.tableFaces)}.`);
}

function byWeight(written: string | undefined, rows: readonly PrintedRow[], warnings: string[]): Rolled {
  const total = sumBy(rows, ({ weight = 1 }) => weight);
  checkHighest(total);
  const printed = written === undefined ? undefined : dieOf(written, written === `d${total}`);
  const die = printed?.faces.length === total ? printed : dieOf(`d${total}`, true);
  if (printed !== undefined && die !== printed) {
    warnings.push(
      `The die is given as ${printed.text}, but the rows take ${grouped(total)} faces, so it is ${die.text}.`,
    );
  }
  let next = 0;
  const rolled = rows.map((row) => ({
    ...row,
    from: die.faces[next] ?? 0,
    to: die.faces[(next += row.weight ?? 1) - 1] ?? 0,
  }));
  return { die: die.text, rows: rolled, gaps: [] };
}

/** The rows are trusted over a single die that they outrun, or stop short of with one face each. */
function dieForRanges(written: string | undefined, ranges: readonly Range[], warnings: string[]): Die {
  const fromOne = ranges.some(({ from }) => from < 11);
  const fitted = (): Die => dieOf(dieFor(ranges), fromOne);
  if (written === undefined) {
    const die = fitted();
    if (!/^1d\d+$/.test(die.text) || !fromOne) warnings.push(`No die is given, so it was taken to be ${die.text}.`);
    return die;
  }
  const printed = dieOf(written, fromOne);
  const sides = printed.faces.length;
  if (printed.text !== `1d${sides}`) return printed;
  const outruns = ranges.some(({ from, to, open }) => (to > sides && open !== 'UP') || (from < 1 && open !== 'DOWN'));
  const stopsShort = ranges.every(({ from, to, open }) => from === to && to < sides && open !== 'UP');
  if (!outruns && !stopsShort) return printed;
  const die = dieOf(dieFor([{ from: 1, to: 1 }, ...ranges]), true);
  warnings.push(`The die is given as ${printed.text}, which does not fit the rows, so it is ${die.text}.`);
  return die;
}

function rangesOf(rows: readonly PrintedRow[]): Range[] {
  const highest = rows.reduce((most, { range }) => Math.max(most, range?.to ?? 0), 0);
  return rows.map(({ range, text }, index) => {
    if (range === undefined) throw badInput(`The row ${quoted(text)} has no range, and others have. Give it one.`);
    const { from, to } = range;
    if (to < from) throw badInput(`The range ${from}-${to} of ${quoted(text)} runs backward. Correct it.`);
    checkHighest(from);
    checkHighest(to);
    // After 9, a d10 shows 0.
    return to === 0 && index > 0 && highest === 9 ? { from: 10, to: 10 } : range;
  });
}

function byRange(written: string | undefined, rows: readonly PrintedRow[], warnings: string[]): Rolled {
  const ranges = rangesOf(rows);
  const { text: die, faces } = dieForRanges(written, ranges, warnings);
  const taken = new Set<number>();
  spend(rows.length * faces.length * WORK.draw * 4);
  const rolled = rows.flatMap((row, index) => {
    const { from = 0, to = 0, open } = ranges[index] ?? {};
    const covers = (face: number): boolean => (face >= from || open === 'DOWN') && (face <= to || open === 'UP');
    const shared = spansWhere(faces, (face) => covers(face) && taken.has(face));
    const own = spansWhere(faces, (face) => covers(face) && !taken.has(face));
    const isInside = from >= (faces[0] ?? 0) && to <= (faces.at(-1) ?? 0);
    const called = `The row for ${printRange(from, to)}, ${quoted(row.text)},`;
    if (shared.length > 0)
      warnings.push(`${called} overlaps an earlier row at ${printSpans(shared)}. The first row wins.`);
    else if (own.length === 0) warnings.push(`${called} cannot come up on ${die}, and was left out.`);
    else if (open === undefined && !isInside)
      warnings.push(`${called} was cut to ${printSpans(own)}, which ${die} can give.`);
    for (const face of faces) if (covers(face)) taken.add(face);
    const isAsPrinted = isInside && open === undefined && shared.length === 0 && own.length === 1;
    return (isAsPrinted ? [{ from, to }] : own).map((span) => ({ ...row, ...span }));
  });
  const gaps = spansWhere(faces, (face) => !taken.has(face));
  if (gaps.length > 0) warnings.push(`There is a gap: no row is for ${printSpans(gaps)}. Such a roll gives no result.`);
  return { die, rows: rolled.sort((one, other) => one.from - other.from), gaps };
}

export function settleRolls(die: string | undefined, rows: readonly PrintedRow[], warnings: string[]): Rolled {
  if (rows.some(({ chance }) => chance !== undefined)) {
    warnings.push('Each row is tried alone, by its chance in percent, so the table has no die.');
    return { rows, gaps: [] };
  }
  return rows.some(({ range }) => range !== undefined) ? byRange(die, rows, warnings) : byWeight(die, rows, warnings);
}
