import type { Table } from '../../rules/model/schemas/table';
import { triesEachRow } from '../../rules/model/table-rows';
import { embeddedId, richText, stamped, type FoundryDocument } from './document';

/**
 * A table that has no die is rolled with one face to each row. One whose rows are tried alone is what the `ose` system
 * calls a treasure table, where a row's weight is its chance.
 */
export function foundryTable(table: Pick<Table, 'name' | 'description' | 'die' | 'columns' | 'rows'>): FoundryDocument {
  const results = table.rows.map(({ min, max, chance, cells: [first = '', ...rest] }, index) => {
    const range = chance === undefined ? ([min ?? index + 1, max ?? index + 1] as const) : ([0, 0] as const);
    return stamped({
      _id: embeddedId('result', index),
      type: 'text',
      name: String(first),
      description: richText(
        ...rest.map((cell, column) => (cell === '' ? '' : `${table.columns[column + 1]}: ${cell}`)),
      ),
      range,
      weight: chance ?? range[1] - range[0] + 1,
      drawn: false,
    });
  });
  return stamped({
    name: table.name,
    description: richText(table.description),
    formula: table.die ?? `1d${results.length}`,
    replacement: true,
    displayRoll: true,
    results,
    ...(triesEachRow(table) && { flags: { ose: { treasure: true } } }),
  });
}
