import type { Table } from '../../rules/model/schemas/table';
import { embeddedId, richText, stamped, type FoundryDocument } from './document';

/** A table that has no die is rolled with one face to each row. */
export function foundryTable(table: Pick<Table, 'name' | 'description' | 'die' | 'columns' | 'rows'>): FoundryDocument {
  const results = table.rows.map(({ min, max, cells: [first = '', ...rest] }, index) => {
    const range = [min ?? index + 1, max ?? index + 1] as const;
    return stamped({
      _id: embeddedId('result', index),
      type: 'text',
      name: String(first),
      description: richText(
        ...rest.map((cell, column) => (cell === '' ? '' : `${table.columns[column + 1]}: ${cell}`)),
      ),
      range,
      weight: range[1] - range[0] + 1,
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
  });
}
