/** A table as a file has it, before its rolls are settled and its names looked up. */

import { limitExceeded } from '../../core/errors';
import { grouped } from '../../core/words';

/** In one file. */
const MOST_ROWS = 20_000;

export interface Range {
  readonly from: number;
  readonly to: number;
  /** For `12+` and `2 or less`, which run to the end of the die. */
  readonly open?: 'UP' | 'DOWN' | undefined;
}

export interface PrintedRow {
  readonly range?: Range | undefined;
  readonly weight?: number | undefined;
  readonly chance?: number | undefined;
  text: string;
  description?: string | undefined;
  /** From a column of its own. */
  readonly number?: string | undefined;
  /** The id that the file gives to the table that the row links to. */
  readonly link?: string | undefined;
}

export interface PrintedTable {
  readonly name?: string | undefined;
  /** What tells it from another of the same name. */
  readonly section?: string | undefined;
  readonly description?: string | undefined;
  readonly die?: string | undefined;
  readonly key?: string | undefined;
  readonly rows: readonly PrintedRow[];
  readonly warnings: readonly string[];
}

/** What a reader has found so far. */
export interface Reading {
  readonly tables: PrintedTable[];
  /** About the file as a whole. */
  readonly warnings: string[];
}

/** `Bones ### more about them`. */
export function rowText(text: string): Pick<PrintedRow, 'text' | 'description'> {
  const [first = '', ...more] = text.split('###').map((part) => part.trim());
  return { text: first, description: more.join(' ') || undefined };
}

/** No longer than `length`, and never through the middle of a character. */
export function cut(text: string, length: number): string {
  return text.length <= length ? text : text.slice(0, length).replace(/[\ud800-\udbff]$/, '');
}

export function checkRows(count: number): void {
  if (count > MOST_ROWS) throw limitExceeded(`The text has more than ${grouped(MOST_ROWS)} rows. Split it.`);
}
