/** `;name` opens a table, and in `3,text` the figure is a weight. */

import { spend, WORK } from '../../core/work';
import { squeezed } from './lines';
import { unread } from './list';
import type { PrintedRow, Reading } from './printed';

const TITLE = /^[ \t]{0,9};[ \t]?[^;\s][^;\n]*$/m;
const ROW = /^[ \t]{0,9}(\d{1,6}) ?,(.*)$/m;

export function isWeighted(text: string): boolean {
  return TITLE.test(text) && ROW.test(text);
}

export function readWeighted(text: string, reading: Reading): void {
  let rows: PrintedRow[] | undefined;
  text.split('\n').forEach((raw, index) => {
    const line = squeezed(raw).replace(/(?:^| )#(?!\d).*/, '');
    if (line === '') return;
    spend(WORK.tableRow);
    const [, weight, words] = ROW.exec(line) ?? [];
    if (line.startsWith(';')) reading.tables.push({ name: line.slice(1).trim(), rows: (rows = []), warnings: [] });
    else if (rows !== undefined && words !== undefined) rows.push({ weight: Number(weight), text: words.trim() });
    else reading.warnings.push(...unread([{ number: index + 1, text: line, kind: 'TEXT', spaced: false }]));
  });
}
