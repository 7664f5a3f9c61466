/** Tables in a page of Markdown: its grids, and its lists. */

import { quoted } from '../../core/words';
import { parseInline, parseMarkdown, type Token } from '../markdown';
import { readGrid } from './grid';
import { linesOf, squeezed, type Line } from './lines';
import { readLines } from './list';
import type { Reading } from './printed';
import { openingOf, titleIn } from './ranges';

const GRID_RULE = /^[ >]{0,9}\|? {0,9}:?-+:? {0,9}\|[-:| \t]*$/m;
const SIGNS = [
  /^ {0,3}#{1,2} \S/m,
  /^ {0,3}[-*+] \S.*\n/m,
  /^ {0,3}(?:\*\*|__)\S/m,
  /^\s{0,9}#{3,6} /,
  /\]\((?:\/|#|http)/,
  /^```/m,
];
const FRONT_MATTER = /^---\n(?:[\w -].*\n){1,50}?---\n/;

/** What stands under one heading, up to and with a grid. */
interface Part {
  readonly heading?: Line | undefined;
  readonly lines: Line[];
  grid?: string[][];
  /** Its items open with bold labels, or link to places in the page. */
  labeled: number;
  anchors: number;
}

/** A spreadsheet's cells may hold any mark but a grid's rule. */
export function isPage(text: string, isSeparated: boolean): boolean {
  return GRID_RULE.test(text) || (!isSeparated && SIGNS.some((sign) => sign.test(text)));
}

/** Dice keep their brackets and their times sign, which Markdown would take for its own. */
function inlineOf(source: string): { text: string; bold: readonly string[] } {
  const guarded = source
    .replace(/\[\[(\d{0,3}d[^[\]]{1,40})\]\]/gi, '\\[\\[$1\\]\\]')
    .replace(/(?<=[\d)])\*(?=\d)/g, '\\*');
  const { text, bold } = parseInline(guarded);
  return { text: squeezed(text), bold };
}

class Page {
  readonly parts: Part[] = [{ lines: [], labeled: 0, anchors: 0 }];
  private depth = 0;
  /** The figure of the item that has just opened, or nothing once its first line is read. */
  private marker: string | undefined;

  private get part(): Part {
    const last = this.parts.at(-1);
    return last !== undefined && last.grid === undefined ? last : this.open(undefined);
  }

  private open(heading: Line | undefined): Part {
    const part = { heading, lines: [], labeled: 0, anchors: 0 };
    this.parts.push(part);
    return part;
  }

  private addHeading(line: Line, isNote: boolean): void {
    const { heading, lines } = this.part;
    const above = lines.length === 0 && heading?.kind === 'PROSE' ? heading : lines.at(-1);
    // Straight under a title with a die, `###` opens its description.
    const isUnderDie =
      above?.number === line.number - 1 &&
      above.kind === 'PROSE' &&
      titleIn(above.text).die !== undefined &&
      !openingOf(above.text);
    if (isNote && isUnderDie) lines.push({ ...line, kind: 'NOTE' });
    else this.open(line);
  }

  private addParagraph({ content, map }: Token): void {
    content.split('\n').forEach((source, index) => {
      const { text, bold } = inlineOf(source);
      if (text === '') return;
      const line: Line = {
        number: (map?.[0] ?? 0) + index + 1,
        text,
        kind: 'PROSE',
        spaced: index === 0 && this.depth === 0,
      };
      const isTitle =
        bold.length === 1 &&
        [text, text.slice(0, -1), titleIn(text).name].includes(bold[0]?.trim()) &&
        !openingOf(text);
      const isLazy = index > 0 && this.depth === 1;
      if (isTitle && (this.depth === 0 || isLazy)) return void this.open(line);
      const { part, marker, depth } = this;
      this.marker = undefined;
      const last = part.lines.at(-1);
      if (depth === 0 || (last === undefined && marker === undefined)) part.lines.push(line);
      else if (marker !== undefined && depth === 1) {
        part.lines.push({ ...line, kind: 'ITEM', text: marker + text });
        if (bold[0]?.endsWith(':') || /^\*\*[^*]+\*\*:/.test(source)) part.labeled++;
        if (source.includes('](#')) part.anchors++;
      } else if (
        isLazy &&
        openingOf(text) &&
        openingOf(last?.text ?? '')?.range.to === (openingOf(text)?.range.from ?? 0) - 1
      ) {
        part.lines.push({ ...line, kind: 'ITEM' });
      } else if (last !== undefined) last.text += ` ${marker ?? ''}${text}`;
    });
  }

  add(token: Token, before: Token | undefined): void {
    const { type, map, content } = token;
    if (type === 'list_item_open') this.marker = token.info === '' ? '' : `${token.info}. `;
    this.depth += type.startsWith('list_item') ? token.nesting : 0;
    if (type === 'table_open') this.part.grid = [];
    const grid = this.parts.at(-1)?.grid;
    if (type === 'tr_open') grid?.push([]);
    if (type === 'fence' || type === 'code_block')
      for (const line of linesOf(content, (map?.[0] ?? 0) + 1)) this.part.lines.push({ ...line, kind: 'PROSE' });
    if (type !== 'inline') return;
    if (before?.tag === 'th' || before?.tag === 'td') grid?.at(-1)?.push(inlineOf(content).text);
    else if (before?.type !== 'heading_open' || content.includes('\n')) this.addParagraph(token);
    else
      this.addHeading(
        { number: (map?.[0] ?? 0) + 1, text: inlineOf(content).text, kind: 'HEADING', spaced: true },
        before.tag === 'h3',
      );
  }
}

/** A list whose items all have one figure leaves the numbering to whatever shows it. */
function unnumbered(lines: readonly Line[]): readonly Line[] {
  const items = lines.filter(({ kind }) => kind === 'ITEM');
  if (items.length < 2 || !items.every(({ text }) => text.startsWith('1. '))) return lines;
  return lines.map((line) => (line.kind === 'ITEM' ? { ...line, text: line.text.slice(3) } : line));
}

/** A page's contents, or, in a page whose tables are grids, a list of remarks. */
function isRemarks({ heading, lines, labeled, anchors }: Part, hasGrids: boolean): boolean {
  const items = lines.filter(({ kind }) => kind === 'ITEM');
  if (anchors * 2 > items.length) return true;
  if (
    !hasGrids ||
    items.length === 0 ||
    [heading, lines[0]].some((line) => line && line.kind !== 'ITEM' && titleIn(line.text).die)
  )
    return false;
  return (
    heading === undefined ||
    labeled * 2 > items.length ||
    (lines[0]?.kind === 'PROSE' && !items.every(({ text }) => openingOf(text)))
  );
}

function readParts(parts: readonly Part[], reading: Reading, proseToo: boolean): void {
  const hasGrids = parts.some(({ grid }) => grid?.[0]?.some((cell) => titleIn(cell).die));
  let above: Line | undefined;
  for (const part of parts) {
    const { heading, lines, grid } = part;
    above = heading ?? above;
    const title: Line[] = heading === undefined ? [] : [{ ...heading, kind: 'HEADING' }];
    if (isRemarks(part, hasGrids)) {
      reading.warnings.push(
        `The list under ${quoted(above?.text ?? 'the top')} does not look like a table, and was left out. Put a die in its heading to have it read.`,
      );
    } else if (
      grid === undefined ||
      lines.some(({ kind }) => kind !== 'PROSE') ||
      lines.some(({ text }) => openingOf(text)?.marked)
    )
      readLines([...title, ...unnumbered(lines)], reading, proseToo || (heading?.kind === 'PROSE' && !hasGrids));
    if (grid === undefined) continue;
    const prose = lines.filter(({ kind }) => kind === 'PROSE').map(({ text }) => text);
    const caption = heading === undefined && prose.length === 1 && !prose[0]?.endsWith('.') ? prose.pop() : undefined;
    const [header = [], ...rows] = grid;
    readGrid(
      { title: titleIn(caption ?? above?.text ?? ''), description: prose.join('\n'), header, rows, isSheet: false },
      reading,
    );
  }
}

export function readPage(text: string, reading: Reading): void {
  const page = new Page();
  const body = text.replace(FRONT_MATTER, (matter) => matter.replace(/[^\n]/g, ''));
  parseMarkdown(body).forEach((token, index, tokens) => page.add(token, tokens[index - 1]));
  readParts(page.parts, reading, false);
  if (reading.tables.length === 0 && !page.parts.some(({ grid }) => grid)) readParts(page.parts, reading, true);
}
