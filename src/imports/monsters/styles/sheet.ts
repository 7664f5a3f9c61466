/** Finds spreadsheets and tables that hold many monsters: one to a row under a header, or one to a column. */
import { TenfootError } from '../../../core/errors';
import { parseCsv, SEPARATORS, type CsvRow, type Separator } from '../../csv';
import { unreadable, type Span } from '../block';
import { blocksOfRows, columnOf, isHeader } from './columns';
import { plain } from './page';

const MOST_COLUMNS = 100;
const WHOLE_NUMBER = /^(-?\d+)[.,]00?$/;
const RULE = /^:?-+:?$/;

function cellsOf(line: string, separator: Separator): string[] {
  return line.split(separator, MOST_COLUMNS).map((cell) => cell.replace(/["*]/g, '').trim());
}

function separatorOf(line: string): Separator | undefined {
  if (line.length > 2_000 || !/hd|dice/i.test(line)) return undefined;
  return SEPARATORS.find((each) => line.includes(each) && isHeader(cellsOf(line, each)));
}

/** A sheet goes on past empty rows and one line of title, and ends where its lines stop having cells. */
function endOfSheet(sources: readonly string[], from: number, separator: Separator): number {
  const header = sources[from] ?? '';
  const isMarkdown = /^\s*\|/.test(header) || /^[\s:|-]*-\s?\|/.test(sources[from + 1] ?? '');
  const least = Math.max(2, cellsOf(header, separator).length / 2);
  let [end, strays, isQuoted] = [from + 1, 0, false];
  for (let index = end; index < sources.length && strays < 2; index++) {
    const line = sources[index] ?? '';
    const isOther = (/^\s*\|/.test(header) && !/^\s*\|/.test(line)) || /(?<![a-z])ac:? ?-?\d/i.test(line.slice(0, 80));
    if (!isQuoted && separatorOf(line) !== undefined) break;
    if (isQuoted || (cellsOf(line, separator).length >= least && !isOther)) [end, strays] = [index + 1, 0];
    else if (isMarkdown && /^\s*\|/.test(sources[index + 2] ?? '') && /^[\s:|-]{3,200}$/.test(sources[index + 2] ?? ''))
      break;
    else if (line.trim() !== '') strays += isMarkdown || isOther || line.startsWith('#') ? 2 : 1;
    const opens = line.startsWith('"') || line.includes(`${separator}"`);
    if ((isQuoted || opens) && line.split('"').length % 2 === 0) isQuoted = !isQuoted;
  }
  return end;
}

function rowsOf(lines: readonly string[], from: number, separator: Separator): CsvRow[] {
  return parseCsv(lines.join('\n'), separator)
    .filter(({ cells }) => !cells.every((cell) => cell === '' || RULE.test(cell)))
    .map(({ line, cells }) => ({
      line: from + line,
      cells: cells.slice(0, MOST_COLUMNS).map((cell) => plain(cell).replace(WHOLE_NUMBER, '$1')),
    }));
}

/** A row of a table with a column for each monster: a label, and then two or more values. */
function isSideBySide(line: string, separator: Separator): boolean {
  if (!line.includes(separator)) return false;
  const [label = '', ...values] = cellsOf(line, separator).filter((cell) => cell !== '');
  return (
    values.length > 1 &&
    columnOf(label) !== undefined &&
    values.every((value) => /^\w$/.test(value) || !(columnOf(value) || /^\p{L}[^:]*:|^(?:hd|mv|ml) ?\d/iu.test(value)))
  );
}

/** The names are in the row above the labels, under the family's name if there is a heading. */
function turned(rows: readonly CsvRow[], family: string): CsvRow[] {
  const filled = rows.map(({ cells }) =>
    cells.filter((cell, index) => cell !== '' || (index > 0 && index < cells.length - 1)),
  );
  const [first = []] = filled;
  const width = Math.max(...filled.map((cells) => cells.length)) - 1;
  const isNamed = columnOf(first[0] ?? '') === undefined;
  const names = first
    .slice(-width)
    .map((name) => (name.toLowerCase().includes(family.toLowerCase()) ? name : `${family}, ${name}`));
  const table = isNamed ? [['Name', ...names], ...filled.slice(1)] : filled;
  return Array.from({ length: width + 1 }, (_, column) => ({
    line: rows[0]?.line ?? 1,
    cells: table.map((cells) => cells[column] ?? cells[1] ?? ''),
  }));
}

/** A page of a book, copied as text, has runs of spaces between its columns. */
function withTabs(line: string): string {
  return /[|\t]/.test(line) ? line : line.trim().replace(/(?<! ) {2,}(?![ [(+])/g, '\t');
}

function sideBySide(sources: readonly string[], start: number): Span | undefined {
  if (!/^[\s|*]{0,9}(?:armou?r class|ac)\b/i.test(sources[start] ?? '')) return undefined;
  const lineAt = (index: number): string => withTabs(sources[index] ?? '');
  const separator = SEPARATORS.slice(0, 2).find((each) => isSideBySide(lineAt(start), each));
  if (separator === undefined) return undefined;
  const isRow = (index: number): boolean => Math.abs(index - start) < 30 && lineAt(index).includes(separator);
  let [from, to] = [start, start + 1];
  while (isRow(from - 1)) from--;
  while (isRow(to)) to++;
  const labels = sources.slice(from, to).map((row) => /^[\s|*]{0,9}(?:(armou?r class|ac)|(hit dice|hd))\b/i.exec(row));
  if (labels.filter((label) => label?.[1]).length > 1 || !labels.some((label) => label?.[2])) return undefined;
  const heading = sources.slice(Math.max(0, from - 6), from).findLast((each) => each.startsWith('#')) ?? '';
  const rows = turned(
    rowsOf(sources.slice(from, to).map(withTabs), from, separator),
    plain(heading.replace(/^#+/, '')),
  );
  return isHeader(rows[0]?.cells ?? []) ? { from, to, blocks: blocksOfRows(rows), hasProse: true } : undefined;
}

function underHeader(sources: readonly string[], from: number): Span | undefined {
  const separator = separatorOf(sources[from] ?? '');
  if (separator === undefined) return undefined;
  const to = endOfSheet(sources, from, separator);
  if (!sources.slice(from + 1, to).some((line) => /\d/.test(line))) return undefined;
  try {
    return { from, to, blocks: blocksOfRows(rowsOf(sources.slice(from, to), from, separator)), hasProse: false };
  } catch (error) {
    if (!(error instanceof TenfootError) || error.code !== 'BAD_INPUT') throw error;
    return { from, to, blocks: [unreadable(from + 1, error.message)], hasProse: false };
  }
}

export function sheetBlocks(sources: readonly string[]): Span[] {
  const spans: Span[] = [];
  for (let index = 0; index < sources.length; index++) {
    const span = underHeader(sources, index) ?? sideBySide(sources, index);
    if (span === undefined || span.from < (spans.at(-1)?.to ?? 0)) continue;
    spans.push(span);
    index = span.to - 1;
  }
  return spans;
}
