/** Tables from a spreadsheet: CSV, with any of its separators. */

import { quoted } from '../../core/words';
import { parseCsv, type Separator } from '../csv';
import { isFilled, namesAColumn } from './columns';
import { checkWidth, readGrid } from './grid';
import { squeezed } from './lines';
import { countIn } from './names';
import type { Reading } from './printed';
import { chained, rangeIn, titleIn } from './ranges';

type Cells = readonly string[];

function filledOf(cells: Cells): string[] {
  return cells.filter(isFilled);
}

function hasRoll(cells: Cells): boolean {
  return rangeIn(filledOf(cells)[0] ?? '') !== undefined;
}

interface Block {
  readonly above: string[];
  header?: Cells;
  readonly rows: Cells[];
}

/** Whether the row has the roll that the block began with. Weights and chances repeat, and begin nothing. */
function restarts({ header, rows: [first] }: Block, cells: Cells | undefined): boolean {
  const isWeighted = header?.some((cell) => /^(?:weight|freq|chance|prob)/i.test(cell)) === true;
  return !isWeighted && isFilled(cells?.[0] ?? '') && cells?.[0] === first?.[0];
}

function kindOf(cells: Cells, next: Cells | undefined, block: Block): 'TITLE' | 'HEADER' | 'ROW' {
  const [first = '', ...more] = filledOf(cells);
  // No heading is made of figures alone: this is a roll that was mistyped.
  if (hasRoll(cells) || (more.length > 0 && /^\d[^\p{L}]*$/u.test(first))) return 'ROW';
  const opens = block.rows.length === 0 || restarts(block, next);
  if (more.length > 0) return opens || titleIn(first).die !== undefined || namesAColumn(first) ? 'HEADER' : 'ROW';
  return opens || (first === cells[0] && next !== undefined && !hasRoll(next)) ? 'TITLE' : 'ROW';
}

/** Where rows open with rolls, anything else between them is the title or the header of the next table. */
function rolledBlocks(rows: readonly Cells[]): Block[] {
  let block: Block = { above: [], rows: [] };
  const blocks = [block];
  rows.forEach((cells, index) => {
    const kind = kindOf(cells, rows[index + 1], block);
    const isNew = kind === 'ROW' ? block.rows.length > 1 && restarts(block, cells) : block.rows.length > 0;
    if (isNew) blocks.push((block = { above: [], rows: [] }));
    if (kind === 'ROW') block.rows.push(cells);
    else if (kind === 'TITLE') block.above.push(filledOf(cells).join(' '));
    else {
      if (block.header !== undefined) block.above.push(filledOf(block.header).join(' '));
      block.header = cells;
    }
  });
  return blocks;
}

/** Rolls in the last column are moved to the first. */
function rollsFirst(rows: readonly Cells[]): readonly Cells[] {
  const runsOn = (place: number): boolean =>
    chained(rows.flatMap((cells) => rangeIn(cells.at(place) ?? '') ?? [])) * 2 > rows.length;
  return runsOn(-1) && !runsOn(0) && rows.filter(hasRoll).length < rows.length - 1
    ? rows.map((cells) => [...cells.slice(-1), ...cells.slice(0, -1)])
    : rows;
}

/** In `Goblin,2d4` the dice are a count, as they are further down, and no heading. */
function isData([first = [], ...rest]: readonly Cells[]): boolean {
  const isCounts = (column: number): boolean =>
    [first, ...rest].every((cells) => !isFilled(cells[column] ?? '') || countIn(cells[column] ?? '') !== undefined);
  return !first.some(namesAColumn) && first.some((cell, column) => /^\d/.test(cell) && isCounts(column));
}

/** The first row that fills most of the columns is the header, if there is one. */
function headedBlock(rows: readonly Cells[]): Block {
  const most = rows.reduce((width, cells) => Math.max(width, filledOf(cells).length), 0);
  const start = rows.findIndex((cells) => filledOf(cells).length > Math.min(most - 1, Math.max(1, most / 2)));
  const above = rows.slice(0, start).map((cells) => filledOf(cells).join(' '));
  const body = rows.slice(start);
  return isData(body) ? { above, rows: body } : { above, header: body[0] ?? [], rows: body.slice(1) };
}

/** With no quotes around it, a comma in the last cell makes its row wider than the rest. */
function evened({ header, rows }: Block, separator: Separator): Cells[] {
  const width = header?.length ?? rows.reduce((least, cells) => Math.min(least, Math.max(2, cells.length)), Infinity);
  const joint = separator === ',' || separator === ';' ? `${separator} ` : ' ';
  return rows.map((cells) =>
    cells.length > width ? [...cells.slice(0, width - 1), filledOf(cells.slice(width - 1)).join(joint)] : cells,
  );
}

function readBlock(block: Block, separator: Separator, reading: Reading): void {
  const { above, header = [] } = block;
  const notes = above.filter((line) => line.startsWith('###')).map((line) => line.slice(3).trim());
  const [name = '', ...more] = above.filter((line) => !line.startsWith('###'));
  if (block.rows.length === 0) {
    reading.warnings.push(`No rows follow ${quoted(name || filledOf(header).join(', '))}, so it was left out.`);
    return;
  }
  const about = { title: titleIn(name.replace(/^#+ ?/, '')), description: [...more, ...notes].join('\n') };
  readGrid({ ...about, header, rows: evened(block, separator), isSheet: true }, reading);
}

export function readSheet(text: string, separator: Separator, reading: Reading): void {
  const parsed = parseCsv(text.replace(/^sep=.\n/i, ''), separator).map(({ cells }) => cells.map(squeezed));
  checkWidth(parsed);
  const rows = rollsFirst(parsed.filter((cells) => cells.some(isFilled)));
  const rolled = rows.filter(hasRoll).length;
  const isRolled = rolled > 0 && rolled * 2 >= rows.filter((cells) => filledOf(cells).length > 1).length;
  if (!isRolled && /^[,;]$/.test(separator) && text.split(`${separator} `).length > rows.length) {
    reading.warnings.push(
      `Each "${separator}" was taken to part columns. If each line is one row, put a title such as "d6 Omens" above them.`,
    );
  }
  for (const block of isRolled ? rolledBlocks(rows) : [headedBlock(rows)]) readBlock(block, separator, reading);
}
