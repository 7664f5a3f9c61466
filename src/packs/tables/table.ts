/** One table of a pack. */

import { spend, WORK } from '../../core/work';
import type { Table } from '../../rules/model/schemas/table';
import type { TableDraft } from '../../rules/model/schemas/table-draft';
import type { RowContext } from './link';
import { titleOf } from './names';
import type { ProblemList } from './problems';
import { rollsOf } from './rolls';
import { rowDraftOf, rowOf } from './row';

const EXTRA_COLUMNS = [
  { field: 'number', heading: 'Number' },
  { field: 'description', heading: 'Notes' },
] as const;

export function tableOf(context: RowContext, draft: TableDraft, report: ProblemList): Table {
  spend(draft.rows.length * WORK.tableRow);
  const drafts = draft.rows.map((row) => rowDraftOf(context, row));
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
