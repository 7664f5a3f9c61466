import type { Problem } from '../../../src/core/errors';
import { withTables } from '../../../src/packs/tables';
import type { TableDraft } from '../../../src/rules/model/schemas/table-draft';
import { RULESETS } from '../../../src/rulesets';

export function under(...tables: readonly object[]): { packs: object[] } {
  return { packs: [{ id: 'quarry', tables }] };
}

export function problemsOf(...tables: TableDraft[]): Problem[] {
  return withTables(RULESETS.BX, tables).problems;
}
