/** Columns that are lined up with spaces, under a rule with a stroke for each: Tenfoot's own text format is one. */

import { quoted } from '../../core/words';
import { spend, WORK } from '../../core/work';
import { readGrid } from './grid';
import { squeezed } from './lines';
import type { Reading } from './printed';
import { titleIn } from './ranges';

const STROKES = /^ {0,9}[─-]+(?: {1,9}[─-]+)+$/;

function isRule(line: string): boolean {
  return line.length < 1_000 && STROKES.test(line.trimEnd()) && /[─-]{3}/.test(line);
}

export function isRuled(text: string): boolean {
  return text.split('\n').some(isRule);
}

function readBlock(lines: readonly string[], rule: number, above: readonly string[], reading: Reading): void {
  const starts = [...(lines[rule] ?? '').matchAll(/[─-]+/g)].map(({ index }) => index);
  spend(lines.length * starts.length * WORK.effect);
  const cellsOf = (line: string): string[] =>
    starts.map((start, column) => squeezed(line.slice(column === 0 ? 0 : start, starts[column + 1])));
  const joined = (one: readonly string[], more: readonly string[]): string[] =>
    more.map((cell, column) => (one[column] && cell ? `${one[column]} ${cell}` : one[column] || cell));
  const rows: string[][] = [];
  for (const cells of lines.slice(rule + 1).map(cellsOf)) {
    // A line with no roll holds what did not fit on the line above.
    rows.push(cells[0] === '' ? joined(rows.pop() ?? [], cells) : cells);
  }
  const [name = '', ...notes] = above.map(squeezed).filter((line) => /[\p{L}\p{N}]/u.test(line));
  const header = lines.slice(0, rule).map(cellsOf).reduce(joined, []);
  readGrid({ title: titleIn(name), description: notes.join(' '), header, rows, isSheet: false }, reading);
}

export function readRuled(text: string, reading: Reading): void {
  let above: string[] = [];
  for (const block of text.split(/\n[ \t]*\n/)) {
    const lines = block.split('\n').filter((line) => line.trim() !== '');
    const rule = lines.findIndex(isRule);
    if (rule === -1) {
      if (/^[═=]{3}/.test(lines[1] ?? '')) above = [];
      for (const line of lines) above.push(line);
      continue;
    }
    // Above the headings, in the same block, may stand the title.
    const top = above.length === 0 && rule > 1 ? 1 : 0;
    readBlock(lines.slice(top), rule - top, [...above, ...lines.slice(0, top)], reading);
    above = [];
  }
  if (above.length > 1)
    reading.warnings.push(`What follows the last table went unread: ${quoted(squeezed(above.join(' ')))}.`);
}
