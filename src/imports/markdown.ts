import type MarkdownIt from 'markdown-it';
import { spend, WORK } from '../core/work';

export type Token = MarkdownIt.Token;

export interface Inline {
  readonly text: string;
  /** The parts of `text` that were in bold, and in italics. */
  readonly bold: readonly string[];
  readonly italic: readonly string[];
}

const MARKUP = /[\\`*_~[<&]/;
const WIKI_LINK = /\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]/g;

let loaded: MarkdownIt.MarkdownIt | undefined;

function parser(): MarkdownIt.MarkdownIt {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- start-up time that most processes never need
  loaded ??= (require('markdown-it') as typeof MarkdownIt)({ html: true, maxNesting: 12 });
  return loaded;
}

/** A document's blocks. Each one's `map` has its lines, from 0, and an `inline` one's `content` is its source. */
export function parseMarkdown(text: string): Token[] {
  spend(text.length * WORK.markdownCharacter);
  return parser().parse(text, {});
}

/** A line or a cell as its reader sees it. Links give their text, and HTML tags and pictures nothing. */
export function parseInline(source: string): Inline {
  if (!MARKUP.test(source)) return { text: source, bold: [], italic: [] };
  spend(source.length * WORK.markdownCharacter);
  const [line] = parser().parseInline(source.replace(WIKI_LINK, '$1'), {});
  const parts: string[] = [];
  const opened: number[] = [];
  const spans = { strong: [] as string[], em: [] as string[] };
  for (const { type, tag, nesting, content } of line?.children ?? []) {
    if (tag === 'strong' || tag === 'em') {
      if (nesting > 0) opened.push(parts.length);
      else if (opened.length > 2) opened.pop();
      else spans[tag].push(parts.slice(opened.pop()).join(''));
    } else if (type === 'text' || type === 'code_inline') parts.push(content);
    else if (tag === 'br' || /^<\/?(?:br|p|li|div|td)\b/i.test(content)) parts.push(' ');
  }
  return { text: parts.join(''), bold: spans.strong, italic: spans.em };
}

export function plainText(source: string): string {
  return parseInline(source).text;
}
