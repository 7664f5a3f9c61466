import { sum } from '../core/math';
import type { Bar } from './card';
import { packed } from './packed';
import { barLengths, isFigures, oneLine, percentText } from './plain';

const NARROW = /^[ -\u02ff]*$/;
const WIDE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Emoji_Presentation}]/u;
const INVISIBLE = /[\p{M}\p{Cf}]/u;
const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];
const GAP = '  ';
/** A column is not squeezed below this; a table of many columns runs wide instead. */
const LEAST_COLUMN = 12;

/** How many cells of a terminal the text fills. */
export function widthOf(text: string): number {
  if (NARROW.test(text)) return text.length;
  return sum(Array.from(text, (character) => (WIDE.test(character) ? 2 : INVISIBLE.test(character) ? 0 : 1)));
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
}

export function padded(text: string, width: number, flushRight = false): string {
  const space = ' '.repeat(Math.max(0, width - widthOf(text)));
  return flushRight ? space + text : text + space;
}

/** Breaks at spaces only, so that an address or a seed can still be copied. */
export function wrapped(text: string, width: number): string[] {
  return packed(text.split(' '), widthOf, width).map((words) => words.join(' '));
}

/** A heading, a rule and the rows. The widest columns wrap until the table fits. */
export function tableLines(columns: readonly string[], rows: readonly (readonly string[])[], width: number): string[] {
  const table = [columns, ...rows].map((row) => columns.map((_, column) => oneLine(row[column] ?? '')));
  const natural = columns.map((_, column) => widest(table.map((row) => row[column] ?? '')));
  const widths = squeezed(natural, width - GAP.length * (columns.length - 1));
  const figures = columns.map((_, column) => isFigures(rows, column));
  const [heading = [], ...body] = table.map((row) => rowLines(row, widths, figures));
  return [...heading, widths.map((each) => '─'.repeat(each)).join(GAP), ...body.flat()];
}

function squeezed(widths: readonly number[], room: number): number[] {
  let most = Math.min(room, Math.max(...widths));
  while (most > LEAST_COLUMN && sum(widths.map((width) => Math.min(width, most))) > room) most--;
  return widths.map((width) => Math.min(width, Math.max(most, LEAST_COLUMN)));
}

function rowLines(row: readonly string[], widths: readonly number[], figures: readonly boolean[]): string[] {
  const cells = row.map((cell, column) => wrapped(cell, widths[column] ?? 0));
  return Array.from({ length: Math.max(...cells.map((cell) => cell.length)) }, (_, line) =>
    cells
      .map((cell, column) => padded(cell[line] ?? '', widths[column] ?? 0, figures[column]))
      .join(GAP)
      .trimEnd(),
  );
}

/** Label, percentage and a bar of up to `length` cells. */
export function barLines(bars: readonly Bar[], length: number): string[] {
  const labels = bars.map((bar) => oneLine(bar.label));
  const percents = bars.map((bar) => percentText(bar.chance));
  const [labelWidth, percentWidth] = [widest(labels), widest(percents)];
  const flushRight = labels.every((label) => /^(?:[≤≥] )?-?\d/.test(label));
  return barLengths(bars).map((share, index) => {
    const eighths = Math.round(share * length * 8);
    const bar = '█'.repeat(eighths >> 3) + (EIGHTHS[eighths % 8] ?? '');
    const label = padded(labels[index] ?? '', labelWidth, flushRight);
    return `${label}${GAP}${padded(percents[index] ?? '', percentWidth, true)} ${bar}`.trimEnd();
  });
}
