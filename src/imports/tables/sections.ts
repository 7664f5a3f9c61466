/** Parts lines at their titles. */

import type { Line } from './lines';
import { LONGEST_TITLE, openingOf, titleIn, type Title } from './ranges';

export interface Section extends Title {
  readonly lines: Line[];
  readonly notes: string[];
}

/** A line above the first title may name the collection, and another its author. */
export const LONGEST_PREAMBLE = 2;
/** How many lines below a title are asked whether it is one. */
const LOOK_AHEAD = 24;

/** Whether the line is numbered with the lowest roll of the die. */
function opensTable(line: Line | undefined, die = ''): boolean {
  const from = line && openingOf(line.text)?.range.from;
  return (
    from !== undefined && (from <= 1 || die.startsWith(`${from}d`) || (/^11+$/.test(`${from}`) && /d(\d)\1/.test(die)))
  );
}

/** A plain list that has fewer lines than its die has sides. */
function isUnfinished({ die = '', lines }: Section): boolean {
  return lines.length < Number(/^d(\d+)$/.exec(die)?.[1] ?? 0) && !opensTable(lines[0], die);
}

/** `1 Troll` may be a count. It is a roll if a mark or a range says so, or the next roll soon follows. */
function isNumbered([first, ...rest]: readonly Line[]): boolean {
  const opening = first && openingOf(first.text);
  if (opening === undefined) return false;
  const { marked, range } = opening;
  return marked || range.to > range.from || rest.some(({ text }) => openingOf(text)?.range.from === range.to + 1);
}

/** Whether there is a plain line for each total of dice such as 2d6, and no more. */
function isLineToATotal(die: string, below: readonly Line[]): boolean {
  const [, count = 0, sides = 0] = /^(\d)d(\d+)$/.exec(die)?.map(Number) ?? [];
  const end = below.findIndex(({ spaced }, index) => spaced && index > 0);
  return (end === -1 ? below.length : end) === Math.min(count * (sides - 1) + 1, LOOK_AHEAD);
}

/** `d6 Omens` is a title, but `1d6 wolves` may be a row: what stands around it decides. */
function isDieTitle(line: Line, die: string, below: readonly Line[], section: Section): boolean {
  const { lines } = section;
  const [next] = below;
  const hasNoCount = /^(?:roll |\(?[dw][\d%])/i.test(line.text);
  const mayBeCount = /^\d/.test(line.text);
  if (opensTable(next, die) && (!mayBeCount || isNumbered(below)))
    return hasNoCount || line.spaced || lines.length <= LONGEST_PREAMBLE || opensTable(lines[0], section.die);
  if (line.kind === 'PROSE' && !line.spaced) return false;
  if (isUnfinished(section)) return hasNoCount && line.spaced && lines[1]?.spaced === false;
  if (hasNoCount) return line.spaced || lines.length <= LONGEST_PREAMBLE || section.die !== undefined;
  const standsApart = lines.length === 0 || (line.spaced && (section.die !== undefined || lines.length === 1));
  if (!standsApart || titleIn(next?.text ?? '').die !== undefined) return false;
  if (!mayBeCount) return true;
  const hasCounts = below.some(({ text, spaced }) => !spaced && /^\d+d\d/i.test(text));
  return /^d\d+$/.test(die) ? !hasCounts || isLineToATotal(`1${die}`, below) : !hasCounts && isLineToATotal(die, below);
}

function isTitle(line: Line, below: readonly Line[], section: Section): boolean {
  if (line.kind === 'HEADING') return true;
  if (below.length === 0 || line.kind === 'ITEM' || line.text.length > LONGEST_TITLE || openingOf(line.text))
    return false;
  const { die } = titleIn(line.text);
  if (die !== undefined) return isDieTitle(line, die, below, section);
  return (
    line.kind === 'TEXT' &&
    line.text.endsWith(':') &&
    (line.spaced || section.lines.length === 0) &&
    !isUnfinished(section)
  );
}

/** `Roll 1d6:`, or the headings of columns, belong to the title above them. */
function opened(line: Line, sections: Section[]): Section {
  const { name, die } = titleIn(line.text);
  const above = sections.at(-1);
  const isBare = die !== undefined && (name === undefined || /^results?$/i.test(name) || /^roll\b/i.test(line.text));
  const isOpen =
    above !== undefined &&
    above.die === undefined &&
    (above.lines.length < 2 || above.lines.every(({ kind }) => kind === 'PROSE'));
  if (!isBare || !isOpen || above.lines.some(({ text }) => openingOf(text))) return { name, die, lines: [], notes: [] };
  sections.pop();
  const [first = name, ...notes] = [above.name ?? [], above.notes, above.lines.map(({ text }) => text)].flat();
  return { name: first, die, lines: [], notes };
}

export function sectionsOf(lines: readonly Line[]): Section[] {
  let section: Section = { lines: [], notes: [] };
  const sections = [section];
  lines.forEach((line, index) => {
    if (line.kind === 'NOTE') {
      if (section.lines.length > 0) section.lines.push(line);
      else section.notes.push(line.text.replace(/ ?\\n ?/g, '\n'));
    } else if (isTitle(line, lines.slice(index + 1, index + 1 + LOOK_AHEAD), section)) {
      section = opened(line, sections);
      sections.push(section);
    } else section.lines.push(line);
  });
  return sections;
}
