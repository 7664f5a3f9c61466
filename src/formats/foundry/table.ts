import type { Table, TableRow } from '../../rules/model/schemas/table';
import { triesEachRow } from '../../rules/model/table-rows';
import { embeddedId, stamped, type FoundryDocument } from './document';
import { formulaOf } from './formula';
import { linkParagraph, richText, withRolls, type Link } from './text';

export type PrintedTable = Pick<Table, 'name' | 'description' | 'die' | 'columns' | 'rows'>;

/** What a row names: the document that it gives, and any others that it mentions. */
export interface RowLinks {
  readonly gives?: Link | undefined;
  readonly mentions: readonly Link[];
}

function result({ columns }: PrintedTable, row: TableRow, index: number, links?: RowLinks): FoundryDocument {
  const { min, max, chance, cells } = row;
  const { gives, mentions = [] } = links ?? {};
  const range = chance === undefined ? ([min ?? index + 1, max ?? index + 1] as const) : ([0, 0] as const);
  const name = String(cells[0] ?? '');
  const text = richText(
    // Foundry shows a document's own name in place of the row's.
    gives === undefined || gives.name === name ? '' : name,
    ...cells.slice(1).map((cell, column) => (cell === '' ? '' : `${columns[column + 1]}: ${cell}`)),
  );
  return stamped({
    _id: embeddedId('result', index),
    name,
    ...(gives === undefined ? { type: 'text' } : { type: 'document', documentUuid: gives.uuid }),
    description: links === undefined ? text : withRolls(text) + linkParagraph('See', mentions),
    range,
    weight: chance ?? range[1] - range[0] + 1,
    drawn: false,
  });
}

/**
 * A table that has no die is rolled with one face to each row. One whose rows are tried alone is what the `ose` system
 * calls a treasure table, where a row's weight is its chance. Only a table in a module has anything to link to.
 */
export function foundryTable(table: PrintedTable, linksOf?: (row: TableRow) => RowLinks): FoundryDocument {
  const results = table.rows.map((row, index) => result(table, row, index, linksOf?.(row)));
  return stamped({
    name: table.name,
    description: richText(table.description),
    formula: table.die === undefined ? `1d${results.length}` : formulaOf(table.die),
    replacement: true,
    displayRoll: true,
    results,
    ...(triesEachRow(table) && { flags: { ose: { treasure: true } } }),
  });
}
