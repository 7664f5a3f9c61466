/** Tells a spreadsheet from lines of text that have commas in them. */

import { SEPARATORS, type Separator } from '../csv';
import { squeezed } from './lines';
import { chained, openingOf, rangeIn, titleIn } from './ranges';
import { LONGEST_PREAMBLE } from './sections';

const SAMPLE_LINES = 200;

function firstCell(line: string, separator: Separator): string {
  return squeezed(line.split(separator).find((cell) => cell.trim() !== '') ?? '').replaceAll('"', '');
}

function openWithRolls(lines: readonly string[], separator: Separator): boolean {
  const ranges = lines.flatMap((line) =>
    /^\d+,\d{3}(?!\d)/.test(line) ? [] : (rangeIn(firstCell(line, separator)) ?? []),
  );
  return ranges.length * 2 >= lines.length && (ranges.length < 3 || chained(ranges) > 0 || separator !== ',');
}

/** In a sentence, a space follows a comma or a semicolon, or else it parts thousands. */
function areCells(lines: readonly string[], separator: Separator, others: number): boolean {
  const bare = lines.map((line) => line.replace(/"[^"]*"/g, 'x').trimEnd());
  const widths = new Set(bare.map((line) => line.split(separator).length));
  if (widths.size === 1 && !widths.has(2) && lines.length > 2 && others <= LONGEST_PREAMBLE) return true;
  const tight = new RegExp(`${separator}(?! |\\d{3}\\b|$)`);
  const inCells = bare.filter((line) => tight.test(line)).length;
  const inSentences = bare.filter((line) => !tight.test(line) && line.includes(`${separator} `)).length;
  return inCells > 0 && inCells >= inSentences && (inCells > 1 || widths.size === 1);
}

function separates(separator: Separator, sample: readonly string[]): boolean {
  const lines = sample.filter((line) => line.replaceAll(separator, '').trim() !== '');
  const parted = lines.filter((line) => line.trimStart().includes(separator));
  if (parted.length === 0 || parted.length * 2 < lines.length) return false;
  if (openWithRolls(parted, separator)) return true;
  const listed = parted.filter(
    (line) => /^[-*+•] /.test(line) || (openingOf(squeezed(line)) && !rangeIn(firstCell(line, separator))),
  );
  const hasDieTitle = lines
    .slice(0, LONGEST_PREAMBLE + 1)
    .some((line) => !line.includes(separator) && /^\W{0,2}d\d/i.test(line) && titleIn(squeezed(line)).die);
  if (parted.length < 2 || listed.length * 2 > parted.length || hasDieTitle) return false;
  return separator === '\t' || separator === '|' || areCells(parted, separator, lines.length - parted.length);
}

export function separatorOf(text: string): Separator | undefined {
  const sample = text.split(/\n+/, SAMPLE_LINES).filter((line) => !line.startsWith('#') || /^#[,;|\t]/.test(line));
  return SEPARATORS.find((separator) => separates(separator, sample));
}
