import MarkdownIt from 'markdown-it';
import { spend, WORK } from '../../core/work';
import { WORD_JOINER } from '../../formats/foundry/text';

const TAG = /(<[a-z/!][^<>]*>)/i;
const LINE_END = /^<\/?(?:p|div|br|li|tr|h[1-6]|hr|section|blockquote)\b/i;
const CELL_END = /^<\/t[dh]\b/i;
const CODE = /^<(\/?)(?:script|style)\b/i;
const ENTITY = /&#?\w{1,32};/g;
/** `@UUID[Actor.x]{Old Tom}` and the older `@Actor[Old Tom]`. */
const LINK = /@\w{1,30}\[([^[\]]{0,300})\](?:\{([^{}]{0,300})\})?/g;
const INLINE_ROLL = /\[\[\/r ([^[\]]{1,100})\]\](?:\{([^{}]{1,100})\})?/g;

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

/** Without the marks that our export puts inside text that Foundry would act on. */
export function tidy(text: string): string {
  return text.replaceAll(WORD_JOINER, '').replace(/\s+/g, ' ').trim();
}

/** Foundry's rich text as plain lines, with each link as its label and each roll as its dice. */
export function linesOfHtml(html: string): string[] {
  spend(html.length * WORK.piece);
  return (
    withoutTags(html)
      .replace(LINK, (_link, target: string, label?: string) => label ?? target)
      .replace(INLINE_ROLL, (_roll, dice: string, label?: string) => label ?? dice)
      // One entity at a time, or it would take out Markdown's backslashes too.
      .replace(ENTITY, (entity) => unescapeAll(entity))
      .split('\n')
      .map(tidy)
      .filter((line) => line !== '')
  );
}
