import type { Problem } from '../core/errors';
import { slug } from '../core/words';
import type { Ruleset } from '../rules/model/ruleset';
import type { TableDraft } from '../rules/model/schemas/table-draft';
import { pickedRows } from '../rules/model/table-rows';

export function withTables(ruleset: Ruleset, drafts: readonly TableDraft[]): { ruleset: Ruleset; problems: Problem[] } {
  if (drafts.length === 0) return { ruleset, problems: [] };
  const tables = drafts.map(({ name, id = slug(name), description = '', rows }) => ({
    id,
    name,
    description,
    columns: ['Result'],
    ...pickedRows(rows, (row) => ({ cells: [typeof row === 'string' ? row : (row.text ?? '')] })),
  }));
  return { ruleset: { ...ruleset, tables: [...ruleset.tables, ...tables] }, problems: [] };
}
