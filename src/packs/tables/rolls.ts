/** Which rolls give each row of a pack's table. */

import { sumBy } from '../../core/math';
import { counted, listed } from '../../core/words';
import { spend, WORK } from '../../core/work';
import type { Notation } from '../../dice/dice';
import type { TableRow } from '../../rules/model/schemas/table';
import type { RowDraft } from '../../rules/model/schemas/table-draft';
import { printRange } from '../../rules/model/table-rows';
import { dieFor, facesOf, spansWhere, tableDie, type Span } from '../../rules/tables/faces';
import type { ProblemList } from './problems';

const MOST_NAMED = 10;

export interface Rolls {
  readonly die?: Notation;
  /** One for each row, in the order written. */
  readonly rows: readonly Pick<TableRow, 'min' | 'max' | 'chance'>[];
}

function chances(die: string | undefined, rows: readonly RowDraft[], report: ProblemList): Rolls {
  if (die !== undefined) report.at('die').add('Rows that have a chance are each tried alone. Leave the die out.');
  rows.forEach(({ from, to, weight }, index) => {
    if ((from ?? to ?? weight) === undefined) return;
    report.at(`rows.${index}`).add('Other rows of this table have a chance. Give this one a chance too, and no range.');
  });
  return { rows: rows.map(({ chance = 100 }) => ({ chance })) };
}

/** A row with no range follows the one before. With a die, `faces` says what follows what. */
function spansOf(rows: readonly RowDraft[], faces: readonly number[] | undefined): Span[] {
  const places = new Map(faces?.map((face, index) => [face, index]));
  const after = (roll: number, steps: number): number => faces?.[(places.get(roll) ?? NaN) + steps] ?? roll + steps;
  // A die's highest face is printed as 0 or 00.
  const top = faces === undefined ? 100 : (faces.at(-1) ?? 0);
  let next = faces?.[0] ?? 1;
  return rows.map((row, index) => {
    const unrolled = (roll: number): number =>
      roll === 0 && !places.has(0) && (top === 10 || top === 100) ? top : roll;
    const from = index === 0 && faces === undefined ? (row.from ?? next) : unrolled(row.from ?? next);
    const to = row.to === undefined ? after(from, (row.weight ?? 1) - 1) : from > 0 ? unrolled(row.to) : row.to;
    next = after(to, 1);
    return { from, to };
  });
}

function checkSpans(die: Notation, faces: readonly number[], spans: readonly Span[], report: ProblemList): void {
  const owners = new Map<number, Span>();
  const [lowest = 0, highest = 0] = [faces[0], faces.at(-1)];
  spans.forEach((span, index) => {
    const { from, to } = span;
    const row = report.at(`rows.${index}`);
    if (to < from) return row.at('to').add(`The range ${from}-${to} runs backward. Put the lower roll in "from".`);
    spend(faces.length * WORK.draw);
    const covered = faces.filter((face) => face >= from && face <= to);
    const end = to > highest && covered.length > 0 ? 'to' : 'from';
    if (from < lowest || to > highest || covered.length === 0) {
      row
        .at(end)
        .add(`${die} gives ${printRange(lowest, highest)}, and never ${span[end]}. Change the range, or the die.`);
    }
    const shared = covered.find((face) => owners.has(face));
    const other = shared === undefined ? undefined : owners.get(shared);
    if (other !== undefined) {
      row
        .at('from')
        .add(
          `This row and the row for ${printRange(other.from, other.to)} overlap at ${shared}. Give each roll to one row.`,
        );
    }
    for (const face of covered) if (!owners.has(face)) owners.set(face, span);
  });
  const gaps = spansWhere(faces, (face) => !owners.has(face)).map(({ from, to }) => printRange(from, to));
  if (gaps.length === 0) return;
  report
    .at('rows')
    .add(
      `No row is for ${listed(gaps.slice(0, MOST_NAMED), 'or')} on ${die}. Add a row, widen one, or change the die.`,
    );
}

export function rollsOf(written: string | undefined, rows: readonly RowDraft[], report: ProblemList): Rolls {
  if (rows.some(({ chance }) => chance !== undefined)) return chances(written, rows, report);
  rows.forEach(({ to, weight }, index) => {
    if (to !== undefined && weight !== undefined)
      report.at(`rows.${index}.weight`).add('Give "to" or "weight", not both.');
  });
  const isRanged = rows.some(({ from, to }) => (from ?? to) !== undefined);
  const loose = spansOf(rows, undefined);
  const named = written ?? dieFor(loose);
  const fromOne = isRanged
    ? rows.some(({ from, to }) => (from ?? to ?? Infinity) < 11)
    : named.endsWith(`d${loose.at(-1)?.to}`);
  const die = report.at('die').attempt(() => tableDie(named, fromOne));
  const faces = die === undefined ? undefined : report.at('die').attempt(() => facesOf(die));
  if (die === undefined || faces === undefined) return { rows: [] };
  const spans = spansOf(rows, faces);
  const weights = sumBy(rows, ({ weight = 1 }) => weight);
  if (isRanged || weights === faces.length) checkSpans(die, faces, spans, report);
  else {
    const advice = 'Give each row "from" and "to", or leave the die out.';
    report.at('die').add(`${die} has ${counted(faces.length, 'face')}, and the rows take ${weights}. ${advice}`);
  }
  return { die, rows: spans.map(({ from, to }) => ({ min: from, max: to })) };
}
