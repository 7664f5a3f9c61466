import { required } from '../../core/errors';
import type { Band } from '../../dice/dice';
import type { Table, TableRow } from './schemas/table';

/** Rows for a table of bands whose lowest roll is `lowest`. */
export function bandRows<T extends Band>(bands: readonly T[], print: (band: T) => TableRow, lowest = 1): TableRow[] {
  return bands.map((band, index) => ({
    ...print(band),
    min: (bands[index - 1]?.upTo ?? lowest - 1) + 1,
    max: band.upTo,
  }));
}

/** Rows for a list with one entry to each face of the die. */
export function listRows<T>(entries: readonly T[], print: (entry: T) => TableRow): TableRow[] {
  return entries.map((entry, index) => ({ ...print(entry), min: index + 1, max: index + 1 }));
}

/** `4-5`, or `6` for a range of one. */
export function printRange(min: number, max: number): string {
  return min === max ? String(min) : `${min}-${max}`;
}

type DieAndRows = Pick<Table, 'die' | 'rows'>;

/** The die and rows of a table of bands. */
export function rolledRows<T extends Band>(bands: readonly T[], print: (band: T) => TableRow): DieAndRows {
  return { die: `1d${required(bands.at(-1), 'table rows').upTo}`, rows: bandRows(bands, print) };
}

/** The die and rows of a list with one entry to each face. */
export function pickedRows<T>(entries: readonly T[], print: (entry: T) => TableRow): DieAndRows {
  return { die: `1d${entries.length}`, rows: listRows(entries, print) };
}

/** Whether each row is tried alone, by its chance, in place of one roll of a die. */
export function triesEachRow({ rows }: Pick<Table, 'rows'>): boolean {
  return rows[0]?.chance !== undefined;
}

export function isRollable(table: DieAndRows): boolean {
  return table.die !== undefined || triesEachRow(table);
}
