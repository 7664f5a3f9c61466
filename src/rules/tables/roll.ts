import { required } from '../../core/errors';
import type { RulesContext } from '../model/context';
import type { Table, TableRow } from '../model/schemas/table';
import { tablesOf } from './all';

/** Some tables send the roller to one another, so a chain is cut off here. */
const LONGEST_CHAIN = 10;

export interface TableRoll {
  readonly table: Table;
  readonly total: number;
  readonly row: TableRow;
}

/** The roll on a table, and with `follow` those on the subtables that it leads to. `modifier` is for the first alone. */
export function rollOnTable(
  { ruleset, dice }: RulesContext,
  first: Table,
  modifier: number,
  follow: boolean,
): TableRoll[] {
  const rolls: TableRoll[] = [];
  for (let table: Table | undefined = first; table?.die !== undefined && rolls.length < LONGEST_CHAIN;) {
    const total = dice.roll('table', table.die) + (rolls.length === 0 ? modifier : 0);
    const row: TableRow = required(
      table.rows.find(({ max = Infinity }) => total <= max) ?? table.rows.at(-1),
      'table rows',
    );
    rolls.push({ table, total, row });
    table = follow && row.tableId !== undefined ? tablesOf(ruleset).get(row.tableId) : undefined;
  }
  return rolls;
}
