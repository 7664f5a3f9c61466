/** Tables from a spreadsheet: CSV, with any of its separators. */

import { quoted } from '../../core/words';
import { parseCsv, SEPARATORS, type Separator } from '../csv';
import { isFilled, namesAColumn } from './columns';
import { readGrid } from './grid';
import { squeezed } from './lines';
import type { Reading } from './printed';
import { chained, openingOf, rangeIn, titleIn } from './ranges';
import { LONGEST_PREAMBLE } from './sections';

const SAMPLE_LINES = 200;

type Cells = readonly string[];

function separates(separator: Separator, sample: readonly string[]): boolean {
  const lines = sample.filter((line) => line.replaceAll(separator, '').trim() !== '');
  const parted = lines.filter(
    (line) => line.trimStart().includes(separator) || (line.startsWith(separator) && /\S\t/.test(line)),
  );
  if (parted.length === 0 || parted.length * 2 < lines.length) return false;
  const firstCell = (line: string): string =>
    squeezed(line.split(separator).find((cell) => cell.trim() !== '') ?? '').replaceAll('"', '');
  const ranges = parted.flatMap((line) => (/^\d+,\d{3}(?!\d)/.test(line) ? [] : (rangeIn(firstCell(line)) ?? [])));
  if (ranges.length * 2 >= parted.length && (ranges.length < 3 || chained(ranges) > 0 || separator !== ','))
    return true;
  if (parted.filter((line) => openingOf(squeezed(line)) && !rangeIn(firstCell(line))).length * 2 > parted.length)
    return false;
  if (parted.length < 2) return false;
  if (separator === '\t' || separator === '|') return true;
  const bare = parted.map((line) => line.replace(/"[^"]*"/g, 'x').trimEnd());
  const widths = new Set(bare.map((line) => line.split(separator).length));
  if (widths.size === 1 && !widths.has(2) && parted.length > 2 && lines.length - parted.length <= LONGEST_PREAMBLE)
    return true;
  // In a sentence, a space follows a comma or a semicolon, or else it parts thousands.
  const inCells = bare.filter((line) => new RegExp(`${separator}(?! |\\d{3}\\b|$)`).test(line));
  const inSentences = bare.filter((line) => line.includes(`${separator} `) && !inCells.includes(line));
  return inCells.length > 0 && inCells.length >= inSentences.length && (inCells.length > 1 || widths.size === 1);
}

export function separatorOf(text: string): Separator | undefined {
  const sample = text.split(/\n+/, SAMPLE_LINES).filter((line) => !line.startsWith('#') || /^#[,;|\t]/.test(line));
  return SEPARATORS.find((separator) => separates(separator, sample));
}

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

/** Where rows open with rolls, anything else between them is the title or the header of the next table. */
function rolledBlocks(rows: readonly Cells[]): Block[] {
  const blocks: Block[] = [];
  rows.forEach((cells, index) => {
    const filled = filledOf(cells);
    const open = blocks.at(-1);
    const [first] = open?.rows ?? [];
    const restarts = (row: Cells | undefined): boolean =>
      row !== undefined &&
      isFilled(row[0] ?? '') &&
      row[0] === first?.[0] &&
      !open?.header?.some((cell) => /^(?:weight|freq|chance|prob)/i.test(cell));
    const isHeader =
      !hasRoll(cells) &&
      filled.length > 1 &&
      (first === undefined ||
        titleIn(filled[0] ?? '').die !== undefined ||
        namesAColumn(filled[0] ?? '') ||
        restarts(rows[index + 1]));
    const isTitle =
      !hasRoll(cells) &&
      filled.length === 1 &&
      (first === undefined ||
        (isFilled(cells[0] ?? '') && (restarts(rows[index + 1]) || !hasRoll(rows[index + 1] ?? ['1']))));
    const block =
      open === undefined || (first !== undefined && (isHeader || isTitle || (restarts(cells) && open.rows.length > 1)))
        ? { above: [], rows: [] }
        : open;
    if (block !== open) blocks.push(block);
    if (isTitle) block.above.push(filled.join(' '));
    else if (!isHeader) block.rows.push(cells);
    else {
      if (block.header !== undefined) block.above.push(filledOf(block.header).join(' '));
      block.header = cells;
    }
  });
  return blocks;
}

/** The first row that is as full as any other is the header. */
function headedBlock(rows: readonly Cells[]): Block {
  const most = rows.reduce((width, cells) => Math.max(width, filledOf(cells).length), 0);
  const start = rows.findIndex((cells) => filledOf(cells).length > Math.min(most - 1, Math.max(1, most / 2)));
  return {
    above: rows.slice(0, start).map((cells) => filledOf(cells).join(' ')),
    header: rows[start] ?? [],
    rows: rows.slice(start + 1),
  };
}

/** With no quotes around it, a comma in the last cell makes its row wider than the rest. */
function evened({ header, rows }: Block, separator: Separator): Cells[] {
  const width = header?.length ?? rows.reduce((least, cells) => Math.min(least, Math.max(2, cells.length)), Infinity);
  const joint = separator === ',' || separator === ';' ? `${separator} ` : ' ';
  return rows.map((cells) =>
    cells.length > width ? [...cells.slice(0, width - 1), filledOf(cells.slice(width - 1)).join(joint)] : cells,
  );
}

export function readSheet(text: string, separator: Separator, reading: Reading): void {
  const rows = parseCsv(text.replace(/^sep=.\n/i, ''), separator)
    .map(({ cells }) => cells.map(squeezed))
    .filter((cells) => cells.some(isFilled));
  const isRolled =
    rows.filter(hasRoll).length * 2 >= rows.filter((cells) => filledOf(cells).length > 1).length && rows.some(hasRoll);
  for (const block of isRolled ? rolledBlocks(rows) : [headedBlock(rows)]) {
    const notes = block.above.filter((line) => line.startsWith('###'));
    const [name = '', ...more] = block.above.filter((line) => !line.startsWith('###'));
    const description = [...more, ...notes.map((line) => line.slice(3).trim())].join('\n');
    if (block.rows.length === 0)
      reading.warnings.push(
        `No rows follow ${quoted(name || filledOf(block.header ?? []).join(', '))}, so it was left out.`,
      );
    else
      readGrid(
        {
          title: titleIn(name.replace(/^#+ ?/, '')),
          description,
          header: block.header ?? [],
          rows: evened(block, separator),
          isSheet: true,
        },
        reading,
      );
  }
}
