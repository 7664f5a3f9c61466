import { spend, WORK } from '../../core/work';
import type { Table, TableRow } from '../model/schemas/table';
import { triesEachRow } from '../model/table-rows';

/** For each row of a table, the ids of the tables that it calls. */
export type Calls = readonly (readonly string[])[];

export function calledBy({ tableId, parts = [] }: TableRow): string[] {
  const inText = parts.flatMap((part) => (typeof part === 'object' && 'tableId' in part ? part.tableId : []));
  return tableId === undefined ? inText : [tableId, ...inText];
}

/** Rows that are each tried alone count as one, which calls whatever is certain. */
export function callsOf(table: Table): Calls {
  return triesEachRow(table)
    ? [table.rows.filter(({ chance }) => chance === 100).flatMap(calledBy)]
    : table.rows.map(calledBy);
}

/** The tables on which no roll ever comes to an end, since every row calls one of them. */
export function endlessAmong(tables: ReadonlyMap<string, Calls>): Set<string> {
  const endless = new Set(tables.keys());
  for (let before = Infinity; endless.size < before;) {
    before = endless.size;
    for (const id of endless) {
      const rows = tables.get(id) ?? [];
      spend(rows.length * WORK.choice);
      if (rows.some((called) => !called.some((each) => endless.has(each)))) endless.delete(id);
    }
  }
  return endless;
}
