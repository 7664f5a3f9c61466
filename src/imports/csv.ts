import { CsvError, parse } from 'csv-parse/sync';
import { badInput } from '../core/errors';
import { spend, WORK } from '../core/work';

export const SEPARATORS = ['\t', '|', ';', ','] as const;
export type Separator = (typeof SEPARATORS)[number];

export interface CsvRow {
  /** Where it ends in the text, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** Cells are trimmed, empty rows are left out, and rows may differ in length. */
export function parseCsv(text: string, separator: Separator): CsvRow[] {
  spend(text.length * WORK.csvCharacter);
  const rows: CsvRow[] = [];
  try {
    parse(text, {
      bom: true,
      delimiter: separator,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      on_record(record: string[], { lines }) {
        spend(WORK.csvRow);
        const cells = record.map((cell) => cell.trim());
        if (cells.some((cell) => cell !== '')) rows.push({ line: lines, cells });
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw badInput(`The text is not valid CSV. ${error.message.slice(0, 200)}. Check its double quotes.`);
  }
  return rows;
}
