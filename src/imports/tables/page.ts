/** Tables in a page of Markdown: its grids, and its lists. */

import { counted, quoted } from '../../core/words';
import { namesAColumn } from './columns';
import { readGrid } from './grid';
import type { Line } from './lines';
import { readLines } from './list';
import { partsOf, type Part } from './page-parts';
import type { Reading } from './printed';
import { openingOf, rangeIn, titleIn } from './ranges';

const GRID_RULE = /^[ >]{0,9}\|? {0,9}:?-+:? {0,9}\|[-:| \t]*$/m;
const SIGNS = [
  /^ {0,3}#{1,2} \S/m,
  /^ {0,3}[-*+] \S/m,
  /^ {0,3}(?:\*\*|__)\S/m,
  /^\s{0,9}#{3,6} /,
  /\]\((?:\/|#|http)/,
  /^```/m,
];

/** A spreadsheet's cells may hold any mark but a grid's rule. */
export function isPage(text: string, isSeparated: boolean): boolean {
  return GRID_RULE.test(text) || (!isSeparated && SIGNS.some((sign) => sign.test(text)));
}

/** A page's contents, or, in a page whose tables are grids, a list of remarks. */
function isRemarks({ heading, lines, labeled, anchors }: Part, hasGrids: boolean): boolean {
  const items = lines.filter(({ kind }) => kind === 'ITEM');
  if (anchors * 2 > items.length) return true;
  const hasDie = [heading, lines[0]].some((line) => line && line.kind !== 'ITEM' && titleIn(line.text).die);
  if (!hasGrids || items.length === 0 || hasDie) return false;
  const followsProse = lines[0]?.kind === 'PROSE' && !items.every(({ text }) => openingOf(text));
  return heading === undefined || labeled * 2 > items.length || followsProse;
}

function readGridOf({ heading, lines, grid = [] }: Part, section: string, reading: Reading): void {
  const prose = lines.filter(({ kind }) => kind === 'PROSE').map(({ text }) => text);
  const caption = heading === undefined && prose.length === 1 && !prose[0]?.endsWith('.') ? prose.pop() : undefined;
  // Markdown must have a header, so a converter may put an empty one, or the title, above the real one.
  const [top = [], ...below] = grid;
  const filled = top.filter((cell) => cell !== '');
  const isFalse =
    filled.length < Math.min(2, top.length) &&
    below[0]?.some((cell, column) => (titleIn(cell).die ?? namesAColumn(cell)) && rangeIn(below[1]?.[column] ?? ''));
  const [header = [], ...rows] = isFalse ? below : grid;
  const title = titleIn((isFalse ? filled[0] : undefined) ?? caption ?? section);
  readGrid({ title, description: prose.join('\n'), header, rows, isSheet: false }, reading);
}

function readParts(parts: readonly Part[], proseToo: boolean): Reading {
  const reading: Reading = { tables: [], warnings: [] };
  const hasGrids = parts.some(({ grid }) =>
    grid
      ?.slice(0, 2)
      .flat()
      .some((cell) => titleIn(cell).die),
  );
  const unread: Line[] = [];
  let section = '';
  for (const part of parts) {
    const { heading, lines, grid } = part;
    const found = reading.tables.length;
    section = heading?.text ?? section;
    if (isRemarks(part, hasGrids)) {
      reading.warnings.push(
        `The list at line ${lines[0]?.number} does not look like a table, and was left out. Put a die in its heading to have it read.`,
      );
    } else if (grid === undefined || lines.some(({ kind, text }) => kind !== 'PROSE' || openingOf(text)?.marked)) {
      const title: Line[] = heading === undefined ? [] : [{ ...heading, kind: 'HEADING' }];
      readLines([...title, ...lines], reading, proseToo || (heading?.kind === 'PROSE' && !hasGrids));
      // One line at the top names the collection.
      const isName = part === parts[0] && heading === undefined && lines.length === 1;
      if (grid === undefined && reading.tables.length === found && lines[0] && !isName) unread.push(lines[0]);
    }
    if (grid !== undefined) readGridOf(part, section, reading);
  }
  const [first] = unread;
  if (first !== undefined) {
    reading.warnings.push(
      `${counted(unread.length, 'passage')} with no table went unread, from line ${first.number}: ${quoted(first.text)}.`,
    );
  }
  return reading;
}

/** The lines of a paragraph are rows only in a page that has no other table. */
export function readPage(text: string): Reading {
  const parts = partsOf(text);
  const reading = readParts(parts, false);
  return reading.tables.length > 0 || parts.some(({ grid }) => grid) ? reading : readParts(parts, true);
}
