/** A text with its markup taken off, and what the markup said of each line. */
import { spend, WORK } from '../../../core/work';
import { parseInline, type Inline } from '../../markdown';
import { normalized } from '../text';
import { slotOf } from './labels';

export interface Line {
  readonly text: string;
  /** From 1. */
  readonly number: number;
  /** Where it starts in the page's text. */
  readonly start: number;
  /** A heading's depth, or 0. */
  readonly heading: number;
  /** A list item's indent. */
  readonly item: number | undefined;
  readonly isRow: boolean;
  readonly isItalic: boolean;
  /** Nothing runs on across it. */
  readonly isBreak: boolean;
  readonly bold: readonly string[];
}

export interface Page {
  readonly text: string;
  readonly lines: readonly Line[];
}

const MACROS: readonly (readonly [RegExp, string])[] = [
  [/\\(?:(?:text)?times|x(?![a-z]))(?:\{\})?/gi, '×'],
  [/\\(?:slash|sl(?![a-z]))(?:\{\})?/gi, '/'],
  [/\\(?:(?:text)?minus|textendash)(?:\{\})?/gi, '-'],
  [/\\(?:nice|s|t)?frac\{(\d)\}\{(\d)\}/g, '$1/$2'],
  [/\\(?:[a-z]{2,20}\*?(?=[{ ]|$)|[,;! ]|\\$)|[{}$]/gi, ' '],
];

const AFTER_HIT_DICE = /(?=\*)(?<=(?:hd|dice)\W{0,6}[\d½¼][\d½ +/–-]{0,8})\*{1,9}/gi;

/** The asterisks of Hit Dice and of products are data, unless they are needed to close some emphasis. */
function inlineOf(source: string): Inline {
  const typeset = /\\[a-z]/i.test(source)
    ? MACROS.reduce((text, [macro, plain]) => text.replace(macro, plain), source)
    : source;
  const text = typeset.replace(/(?<=\d)`/g, "'").replace(/(?<=\d)\*(?=[\d(])/g, '\\*');
  const guarded = text.replace(AFTER_HIT_DICE, (stars) => '\\*'.repeat(stars.length));
  const first = parseInline(guarded);
  return guarded !== text && /(?<![^\s(])\*{1,3}[^\s*]/.test(first.text) ? parseInline(text) : first;
}

/** A cell or a value, with no markup. */
export function plain(source: string): string {
  return normalized(inlineOf(source).text);
}

/** The cells of a row become `Label: value; Label: value`. */
function joined(cells: readonly string[]): string {
  const filled = cells.map(normalized).filter((cell) => cell !== '');
  const separator = (cell: string): string => (cell.endsWith(':') ? ' ' : slotOf(cell) === undefined ? '; ' : ': ');
  return filled.map((cell, index) => (index < filled.length - 1 ? cell + separator(cell) : cell)).join('');
}

const RULE = /^[\s|:*_=═─~`+-]*$/;
const LEAD = /^(?:\s{0,3}>){0,5}(\s*)(?:(#{1,6})\s|(──)\s|([-*•▶▸►◦▪])\s)?/;

const BLANK = { text: '', heading: 0, item: undefined, isRow: false, isItalic: false, isBreak: false, bold: [] };

function lineOf(source: string, next: string): Omit<Line, 'number' | 'start'> {
  if (source === '') return BLANK;
  const [lead = '', indent = '', hashes, bar, bullet] = LEAD.exec(source) ?? [];
  const isBreak = /^\s*@@\s*$/.test(source);
  const isEmpty = isBreak || RULE.test(source) || /^\s*```/.test(source);
  const inline = inlineOf(isEmpty ? '' : source.slice(lead.length).replaceAll('─', ' '));
  const [, label = '', value] = /^([^,;]{2,20})[,;](\S.*| \d.*)/.exec(inline.text) ?? [];
  const cells = value !== undefined && slotOf(label) ? [label, value] : inline.text.split(/[|\t·•]/);
  const text = joined(cells).replace(/(?<![^\s(])\*{1,3}(?=\p{L})/gu, '');
  const heading = hashes?.length ?? (bar === undefined ? (/^(?:={3}|═)/.test(next) ? 1 : 0) : 2);
  return {
    text,
    heading: text === '' ? 0 : heading,
    item: bullet === undefined ? undefined : indent.length,
    isRow: source.trimStart().startsWith('|'),
    isItalic: inline.italic[0] === inline.text.trim(),
    isBreak,
    bold: inline.bold.map(normalized),
  };
}

/** Bold text that a line break parts is put on one line. */
export function sourceLines(text: string): string[] {
  return text
    .replace(/^\ufeff/, '')
    .replace(/\r\n?|[\f\u0085\u2028\u2029]/g, '\n')
    .replace(/(?<![^\s(])(\*\*\p{L}[^*\n]{0,40})\n([^*\n]{1,40}\*\*)(?!\w)/gu, '$1 $2\n')
    .split('\n');
}

export function pageOf(sources: readonly string[]): Page {
  let start = 0;
  const lines = sources.map((source, index) => {
    spend(WORK.statBlockLine);
    const line = { number: index + 1, start, ...lineOf(source, sources[index + 1] ?? '') };
    start += line.text.length + 1;
    return line;
  });
  return { text: lines.map(({ text }) => text).join('\n'), lines };
}

/** The index of the line that holds a place in the page's text. */
export function lineAt({ lines }: Page, offset: number): number {
  let [low, high] = [0, lines.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((lines[middle]?.start ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}
