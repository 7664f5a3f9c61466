import MarkdownIt from 'markdown-it';
import { spend, WORK } from '../../core/work';

const TAG = /(<[a-z/!][^<>]*>)/i;
const LINE_END = /^<\/?(?:p|div|br|li|tr|h[1-6]|hr|section|blockquote)\b/i;
const CELL_END = /^<\/t[dh]\b/i;
const CODE = /^<(\/?)(?:script|style)\b/i;
const ENTITY = /&#?\w{1,32};/g;
/** `@UUID[Actor.x]{Old Tom}` and the older `@Actor[Old Tom]`. */
const LINK = /@\w{1,30}\[([^[\]]{0,300})\](?:\{([^{}]{0,300})\})?/g;
/** What our export puts inside text that Foundry would act on. */
const WORD_JOINER = '\u2060';

const { unescapeAll } = new MarkdownIt('zero').utils;

function withoutTags(html: string): string {
  let inCode = false;
  const parts = html.split(TAG).map((part, index) => {
    if (index % 2 === 0) return inCode ? '' : part;
    const code = CODE.exec(part);
    if (code !== null) inCode = code[1] === '';
    return LINE_END.test(part) ? '\n' : CELL_END.test(part) ? ' ' : '';
  });
  return parts.join('');
}

export function tidy(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Foundry's rich text as plain lines, with each link as its label. */
export function linesOfHtml(html: string): string[] {
  spend(html.length * WORK.piece);
  return (
    withoutTags(html)
      .replace(LINK, (_link, target: string, label?: string) => label ?? target)
      // One entity at a time, or it would take out Markdown's backslashes too.
      .replace(ENTITY, (entity) => unescapeAll(entity))
      .replaceAll(WORD_JOINER, '')
      .split('\n')
      .map(tidy)
      .filter((line) => line !== '')
  );
}
