/** A page of Markdown, as the lines and the grid under each heading. */

import { parseInline, parseMarkdown, type Token } from '../markdown';
import { linesOf, squeezed, type Line } from './lines';
import { openingOf, titleIn } from './ranges';

const FRONT_MATTER = /^---\n(?:[\w -].*\n){1,50}?---\n/;
/** The kind of a callout, and the id of a block. */
const OBSIDIAN_MARK = /^\[!\w+\][+-]?|^\^[\w-]+$/;

/** What stands under one heading, up to and with a grid. */
export interface Part {
  readonly heading?: Line | undefined;
  readonly lines: Line[];
  grid?: string[][];
  /** Its items open with bold labels, or link to places in the page. */
  labeled: number;
  anchors: number;
}

/** Dice keep their brackets and their times sign, which Markdown would take for its own. */
function inlineOf(source: string): { text: string; bold: readonly string[] } {
  const guarded = source
    .replace(OBSIDIAN_MARK, '')
    .replace(/(?<=.)`dice: ?(\d{0,3}d[\d+*-]{1,20})`|`dice: ?(\d{0,3}d[\d+*-]{1,20})`(?=.)/gi, '$1$2')
    .replace(/\[\[(\d{0,3}d[^[\]]{1,40})\]\]/gi, '\\[\\[$1\\]\\]')
    .replace(/(?<=[\d)])\*(?=\d)/g, '\\*');
  const { text, bold } = parseInline(guarded);
  return { text: squeezed(text), bold };
}

class Page {
  readonly parts: Part[] = [];
  /** How many items of lists are open. */
  private depth = 0;
  /** The figure of the item that has just opened, until its first line is read. */
  private marker: string | undefined;
  /** The roll after that of the last item. */
  private nextRoll: number | undefined;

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

  private addItem(line: Line): void {
    this.part.lines.push({ ...line, kind: 'ITEM' });
    this.nextRoll = (openingOf(line.text)?.range.to ?? NaN) + 1;
  }

  private addLine(source: string, number: number, isFirst: boolean): void {
    const { text, bold } = inlineOf(source);
    if (text === '') return;
    const { part, marker, depth } = this;
    const line: Line = { number, text, kind: 'PROSE', spaced: isFirst && depth === 0 };
    const last = part.lines.at(-1);
    // Markdown takes whatever follows an item for more of it, though it be a title or a row such as `3-4. Rain`.
    const follows = !isFirst && depth === 1;
    const isBold = bold.length === 1 && [text, text.slice(0, -1), titleIn(text).name].includes(bold[0]?.trim());
    this.marker = undefined;
    if (isBold && !openingOf(text) && (depth === 0 || follows)) this.open(line);
    else if (marker !== undefined && depth === 1) {
      this.addItem({ ...line, text: marker + text });
      if (bold[0]?.endsWith(':') || /^\*\*[^*]+\*\*:/.test(source)) part.labeled++;
      if (source.includes('](#')) part.anchors++;
    } else if (depth === 0 || last === undefined) part.lines.push(line);
    else if (follows && openingOf(text)?.range.from === this.nextRoll) this.addItem(line);
    else last.text += ` ${marker ?? ''}${text}`;
  }

  private addInline(content: string, number: number, opener: Token | undefined): void {
    if (opener?.tag === 'th' || opener?.tag === 'td') {
      this.parts.at(-1)?.grid?.at(-1)?.push(inlineOf(content).text);
    } else if (opener?.type === 'heading_open' && !content.includes('\n')) {
      this.addHeading({ number, text: inlineOf(content).text, kind: 'HEADING', spaced: true }, opener.tag === 'h3');
    } else content.split('\n').forEach((source, index) => this.addLine(source, number + index, index === 0));
  }

  add({ type, map, content, info, nesting }: Token, before: Token | undefined): void {
    const number = (map?.[0] ?? 0) + 1;
    if (type === 'list_item_open') this.marker = info === '' ? '' : `${info}. `;
    if (type.startsWith('list_item')) this.depth += nesting;
    if (type === 'table_open') this.part.grid = [];
    if (type === 'tr_open') this.parts.at(-1)?.grid?.push([]);
    if (type === 'inline') this.addInline(content, number, before);
    if (type === 'html_block') this.addLine(content, number, true);
    if (type !== 'fence' && type !== 'code_block') return;
    for (const line of linesOf(content, number)) this.part.lines.push({ ...line, kind: 'PROSE' });
  }
}

export function partsOf(text: string): Part[] {
  const page = new Page();
  const body = text.replace(FRONT_MATTER, (matter) => matter.replace(/[^\n]/g, ''));
  parseMarkdown(body).forEach((token, index, tokens) => page.add(token, tokens[index - 1]));
  return page.parts;
}
