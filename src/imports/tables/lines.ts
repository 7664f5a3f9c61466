/** Text as lines, each with what its look says about it. */

import { spend, WORK } from '../../core/work';
import { LONGEST_TITLE, openingOf, rangeIn } from './ranges';

export interface Line {
  /** From 1. */
  readonly number: number;
  text: string;
  /** `PROSE` is a paragraph of Markdown, `ITEM` an item of a list, and `NOTE` a line that opens with `###`. */
  kind: 'TEXT' | 'PROSE' | 'ITEM' | 'HEADING' | 'NOTE';
  /** A blank line stands above it. */
  readonly spaced: boolean;
  readonly indented?: boolean;
}

const RULE = /^[-=_*~═─ ]{3,}$/;
const BULLET = /^[•·◦▪*+-] (?=\S)/;
const MARKER = /(?<=^|[ ;,:(])(\d{1,3})(?:[-–](\d{1,3}))?[.:)] /g;

export function squeezed(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

export function linesOf(text: string, first = 1): Line[] {
  const lines: Line[] = [];
  let spaced = true;
  text.split('\n').forEach((raw, index) => {
    const text = squeezed(raw);
    const above = lines.at(-1);
    if (text === '' || RULE.test(text)) {
      if (text !== '' && !spaced && above?.spaced && openingOf(above.text) === undefined) above.kind = 'HEADING';
      spaced = true;
      return;
    }
    spend(WORK.tableRow);
    const kind = text.startsWith('###') ? 'NOTE' : BULLET.test(text) ? 'ITEM' : 'TEXT';
    const words = text
      .replace(/^#{3,} ?/, '')
      .replace(BULLET, '')
      .replace(/^"([^"]*)"$/, '$1');
    if (words !== '') lines.push({ number: first + index, text: words, kind, spaced, indented: /^\s/.test(raw) });
    spaced = false;
  });
  return lines;
}

/** The places at which `1. fog; 2. rain; 3-4. snow` begins each row. */
function markersIn(text: string): { at: number; from: number }[] {
  const markers: { at: number; from: number }[] = [];
  let next: number | undefined;
  for (const { index, 1: from, 2: to = from } of text.matchAll(MARKER)) {
    if (next !== undefined && Number(from) !== next) {
      // The line is one row, which has a list of its own inside it.
      if (markers.length === 1) return [];
      continue;
    }
    markers.push({ at: index, from: Number(from) });
    next = Number(to) + 1;
  }
  return markers;
}

function opensRun({ text, kind }: Line): boolean {
  const [first, second] = kind === 'HEADING' || kind === 'NOTE' ? [] : markersIn(text);
  return first !== undefined && second !== undefined && first.from <= 2 && (first.at === 0 || !openingOf(text));
}

function splitRun(line: Line): Line[] {
  const markers = markersIn(line.text);
  const lead = line.text.slice(0, markers[0]?.at).replace(/[ (]{1,2}$/, '');
  const rows = markers.map(({ at }, index): Line => {
    const text = line.text
      .slice(at, markers[index + 1]?.at)
      .trim()
      .replace(/[;,](?: or| and| …| \.\.\.)?$/, '');
    return { number: line.number, text, kind: 'TEXT', spaced: false };
  });
  return lead === ''
    ? rows
    : [{ ...line, text: lead, kind: lead.length > LONGEST_TITLE ? 'PROSE' : 'HEADING' }, ...rows];
}

/** One row to a line: a roll that stands alone takes the line below it, and rows that run on are parted. */
export function rowToALine(lines: readonly Line[]): Line[] {
  const joined: { line: Line; runs: boolean; awaits: boolean }[] = [];
  for (const line of lines) {
    const last = joined.at(-1);
    const runs = opensRun(line);
    const isRoll = line.kind !== 'HEADING' && line.kind !== 'ITEM' && rangeIn(line.text) !== undefined;
    const isWords = !runs && !isRoll && (line.kind === 'TEXT' || line.kind === 'PROSE');
    if (last?.awaits && isWords && (line.text.startsWith(':') || !openingOf(line.text)?.marked)) {
      last.line.text = `${last.line.text.replace(/[.:)]$/, '')}: ${line.text.replace(/^: ?/, '')}`;
      last.awaits = false;
    } else if (last?.runs && isWords && !line.spaced) last.line.text += ` ${line.text}`;
    else joined.push({ line: { ...line }, runs, awaits: isRoll });
  }
  return joined.flatMap(({ line, runs }) => (runs && opensRun(line) ? splitRun(line) : line));
}
