/** Tables that are written as lines: numbered, or one equal row to a line. */

import { sumBy } from '../../core/math';
import { counted, quoted } from '../../core/words';
import { rowToALine, type Line } from './lines';
import { openingsOf, unnumbered } from './numbering';
import { rowText, type PrintedRow, type Reading } from './printed';
import { LONGEST_TITLE, titleIn, type Opening, type Title } from './ranges';
import { LONGEST_PREAMBLE, sectionsOf, type Section } from './sections';

const CHANCE = /^(100|[1-9]\d?) ?%(?::| [-–—]| chance(?: of|:))? (.+)$/i;

interface Growing extends Title {
  readonly description?: string | undefined;
  readonly rows: PrintedRow[];
  readonly warnings: string[];
}

export function unread(lines: readonly Line[]): string[] {
  const [first] = lines;
  if (first === undefined) return [];
  return [
    `${counted(lines.length, 'line')} from line ${first.number} went unread, as part of no table: ${quoted(first.text)}.`,
  ];
}

function addTo(row: PrintedRow, { kind, text }: Line): void {
  if (kind === 'NOTE') row.description = `${row.description ?? ''} ${text}`.trim();
  else row.text += ` ${text.replace(/^: /, '')}`;
}

/** Of the lines above a table that has no title yet, the last short one is its title. */
function begun(title: Title, notes: readonly string[], above: readonly Line[]): Growing {
  const heading = title.name === undefined ? above.findLast(({ text }) => text.length <= LONGEST_TITLE / 2) : undefined;
  const { name, die = title.die } = heading === undefined ? title : titleIn(heading.text);
  const description = [...notes, ...above.filter((line) => line !== heading).map(({ text }) => text)].join('\n');
  return { name, die, description, rows: [], warnings: [] };
}

function readNumbered(section: Section, openings: readonly (Opening | undefined)[], reading: Reading): void {
  let table: Growing | undefined;
  let loose: Line[] = [];
  const settle = (isLast: boolean): void => {
    const row = table?.rows.at(-1);
    const goesOn = (line: Line): boolean =>
      line.kind === 'NOTE' || line.indented === true || (!line.spaced && (!isLast || /^[\p{Ll}:]/u.test(line.text)));
    const end = loose.findIndex((line) => !goesOn(line));
    for (const line of row === undefined ? [] : loose.splice(0, end === -1 ? loose.length : end))
      if (row) addTo(row, line);
  };
  section.lines.forEach((line, index) => {
    const opening = openings[index];
    if (opening === undefined) return void loose.push(line);
    const start = table?.rows[0]?.range?.from;
    const restarts =
      start === undefined ||
      (opening.range.from <= start &&
        opening.range.from <= 11 &&
        (table?.rows.length ?? 0) > 1 &&
        (line.spaced || loose.length > 0 || opening.range.from === start));
    settle(restarts);
    if (table === undefined || restarts) {
      table = table === undefined ? begun(section, section.notes, loose) : begun({}, [], loose);
      reading.tables.push(table);
    } else table.warnings.push(...unread(loose));
    loose = [];
    table.rows.push({ range: opening.range, ...rowText(opening.rest) });
  });
  settle(true);
  reading.warnings.push(...unread(loose));
}

/** Blank lines part plain lists, unless a die or a line that stands alone shows them to be only spacing. */
function blocksOf({ lines, die }: Section, rows: readonly Line[]): Line[][] {
  const blocks: Line[][] = [];
  for (const line of rows) {
    if (blocks.length === 0 || line.spaced) blocks.push([]);
    blocks.at(-1)?.push(line);
  }
  const isSpacing = die !== undefined || rows.length < lines.length || blocks.some((block) => block.length < 2);
  return isSpacing ? [[...rows]] : blocks;
}

function readEqual(section: Section, reading: Reading, proseToo: boolean): void {
  const { lines } = section;
  const hasItems = lines.some(({ kind }) => kind === 'ITEM');
  const isRow = ({ kind, indented }: Line): boolean =>
    hasItems
      ? kind === 'ITEM' || (kind !== 'PROSE' && indented === true)
      : kind !== 'PROSE' || proseToo || section.die !== undefined;
  const start = lines.findIndex(isRow);
  if (start === -1) {
    if (section.die !== undefined && lines.length === 0) reading.tables.push(begun(section, [], []));
    return;
  }
  if (lines.length === 1 && !hasItems && (section.name ?? section.die) === undefined)
    return void reading.warnings.push(...unread(lines));
  // One line that stands apart above the rest is their title.
  const isHeaded =
    start === 0 && !hasItems && section.name === undefined && lines[1]?.spaced === true && lines[2]?.spaced === false;
  const body = lines.slice(isHeaded ? 1 : start);
  reading.warnings.push(...unread(body.filter((line) => !isRow(line))));
  blocksOf({ ...section, lines: body }, body.filter(isRow)).forEach((block, index, all) => {
    const table =
      index === 0 ? begun(section, section.notes, lines.slice(0, lines.length - body.length)) : begun({}, [], []);
    for (const line of block) {
      const row = table.rows.at(-1);
      if (row && (line.kind === 'NOTE' || (line.indented && !block[0]?.indented))) addTo(row, line);
      else table.rows.push(rowText(line.text));
    }
    if (all.length > 1)
      table.warnings.push('A blank line was taken to end a table. Give each a title, such as "d6 Omens".');
    reading.tables.push(table);
  });
}

/** With no die, rows such as `25% A gem` have shares of one roll if they add up to 100, and else each its own chance. */
function readChances(section: Section, reading: Reading): boolean {
  const start = section.lines.findIndex(({ text }) => CHANCE.test(text));
  const found = section.lines.slice(start).map(({ text }) => CHANCE.exec(text));
  if (section.die !== undefined || start > LONGEST_PREAMBLE || found.length < 2 || found.includes(null)) return false;
  const table = begun(section, section.notes, section.lines.slice(0, start));
  const isWhole = sumBy(found, (match) => Number(match?.[1])) === 100;
  if (isWhole) table.warnings.push('The chances add up to 100, so they were taken for shares of one roll.');
  const rows = found.map((match) => ({
    [isWhole ? 'weight' : 'chance']: Number(match?.[1]),
    ...rowText(match?.[2] ?? ''),
  }));
  reading.tables.push({ ...table, rows });
  return true;
}

/** `proseToo` takes the lines of a Markdown paragraph for rows. */
export function readLines(lines: readonly Line[], reading: Reading, proseToo = false): void {
  const sections = sectionsOf(rowToALine(lines)).map(unnumbered);
  sections.forEach((section, index) => {
    if (readChances(section, reading)) return;
    const openings = openingsOf(section);
    const isPreamble =
      index === 0 &&
      sections.length > 1 &&
      section.lines.length <= LONGEST_PREAMBLE &&
      section.lines.every(({ kind }) => kind !== 'ITEM');
    if (openings !== undefined) readNumbered(section, openings, reading);
    else if (!isPreamble) readEqual(section, reading, proseToo);
    else if (section.lines.length > 1) reading.warnings.push(...unread(section.lines));
  });
}
