/** Undoes what spreadsheets and PDF readers do to a table on its way here. */

import { listed } from '../../core/words';
import { namesAColumn } from './columns';
import { rangeIn, titleIn } from './ranges';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = `(${MONTHS.join('|')})`;
const DATE = new RegExp(String.raw`^(?:(\d\d?)-${MONTH}|${MONTH}-(\d\d))(?=[,;|\t])`, 'gim');
const MOST_NAMED = 3;
const GAP = / {2,}/;

/** A spreadsheet takes `3-4` for a date, and saves `4-Mar` or `3-Apr`. The lower figure came first either way. */
export function undated(text: string, warnings: string[]): string {
  const changes: string[] = [];
  const mended = text.replace(DATE, (date, day?: string, after?: string, before?: string, year?: string) => {
    const ends = [Number(day ?? year), MONTHS.indexOf((after ?? before ?? '').toLowerCase()) + 1];
    const range = `${Math.min(...ends)}-${Math.max(...ends)}`;
    if (changes.length < MOST_NAMED) changes.push(`${date} as ${range}`);
    return range;
  });
  if (changes.length > 0)
    warnings.push(`Dates were read as the ranges that a spreadsheet took them from: ${listed(changes)}.`);
  return mended;
}

function isLinedUp(above: string, line: string): boolean {
  const [header, row] = [above.trim().split(GAP), line.trim().split(GAP)];
  const [corner = ''] = header;
  if (header.length < 3 || header.length !== row.length || rangeIn(row[0] ?? '') === undefined) return false;
  return namesAColumn(corner) || titleIn(corner).die !== undefined;
}

/** Columns that only spaces part, under headings that are parted alike, get tabs between them. */
export function tabbed(text: string): string {
  const lines = text.includes('  ') && !/[\t|]/.test(text) ? text.split('\n') : [];
  if (!lines.some((line, index) => isLinedUp(lines[index - 1] ?? '', line))) return text;
  return lines.map((line) => line.trim().split(GAP).join('\t')).join('\n');
}
