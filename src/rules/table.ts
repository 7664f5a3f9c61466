import type { Band, Notation } from '../dice/dice';
import type { CatalogRecord } from './records';

export interface TableRow {
  /** The rolls that give this row, when the table has a die. */
  readonly min?: number;
  readonly max?: number;
  readonly cells: readonly (string | number)[];
  readonly monsterId?: string;
  readonly itemId?: string;
  readonly spellId?: string;
  /** The table to roll on next. */
  readonly tableId?: string;
}

/** A table as a book would print it. It is always derived from the data that the rules roll on. */
export interface Table extends CatalogRecord {
  readonly die?: Notation;
  /** Headings for `cells`. The die's own column is not among them. */
  readonly columns: readonly string[];
  readonly rows: readonly TableRow[];
}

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
