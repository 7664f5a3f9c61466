/** One table of a pack. */

import { spend, WORK } from '../../core/work';
import { openingOf } from '../../imports/tables/ranges';
import type { Table } from '../../rules/model/schemas/table';
import type { RowDraft, TableDraft } from '../../rules/model/schemas/table-draft';
import type { RowContext } from './link';
import { titleOf } from './names';
import type { ProblemList } from './problems';
import { rollsOf } from './rolls';
import { rowDraftOf, rowOf } from './row';

const EXTRA_COLUMNS = [
  { field: 'number', heading: 'Number' },
  { field: 'description', heading: 'Notes' },
] as const;

/** Rows written as `1-3 Orcs`, `4 Bats`. Lone figures may be counts, so it takes a range among them, and no gap. */
function rowDraftsOf(context: RowContext, rows: TableDraft['rows']): RowDraft[] {
  const openings = rows.flatMap((row) => (typeof row === 'string' && openingOf(row)) || []);
  const follows = openings.every(
    ({ range }, index) => range.from === (openings[index - 1]?.range.to ?? range.from - 1) + 1,
  );
  const areRolls =
    rows.length > 1 &&
    openings.length === rows.length &&
    follows &&
    openings.some(({ range }) => range.to > range.from);
  if (!areRolls) return rows.map((row) => rowDraftOf(context, row));
  return openings.map(({ range: { from, to }, rest }) => ({ ...rowDraftOf(context, rest), from, to }));
}

export function tableOf(context: RowContext, draft: TableDraft, report: ProblemList): Table {
  spend(draft.rows.length * WORK.tableRow);
  const drafts = rowDraftsOf(context, draft.rows);
  const { die, rows: rolls } = rollsOf(draft.die, drafts, report);
  const rows = drafts.map((row, index) => ({ ...rowOf(context, row, report.at(`rows.${index}`)), ...rolls[index] }));
  const extras = EXTRA_COLUMNS.filter(({ field }) => rows.some((row) => row[field] !== undefined));
  return {
    ...titleOf(draft),
    description: draft.description ?? '',
    ...(die !== undefined && { die }),
    columns: ['Result', ...extras.map(({ heading }) => heading)],
    rows: rows
      .map((row) => ({ ...row, cells: [...row.cells, ...extras.map(({ field }) => row[field] ?? '')] }))
      .sort((one, other) => (one.min ?? 0) - (other.min ?? 0)),
    own: true,
  };
}
