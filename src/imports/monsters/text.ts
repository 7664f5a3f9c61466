/** Small tools for printed text. */

const FULL_WIDTH = /[\uff01-\uff5e]+/g;
const LOOK_ALIKES: readonly (readonly [RegExp, string])[] = [
  [/[\u00ad\u200b\u2060\ufeff]|\p{Cc}\[[\d;]{0,12}m/gu, ''],
  [/[\u2010-\u2015−]|-{2,3}/g, '-'],
  [/[‘’′´]/g, "'"],
  [/[“”″]|''/g, '"'],
  [/(?<=\d)(?=[½¼])/g, ' '],
  [/½|1⁄2/g, '1/2'],
  [/¼|1⁄4/g, '1/4'],
  [/(?<=\d)[DWw](?=\d{1,3}(?!\d| ?[WP]\d))/g, 'd'],
  [/[\s~\p{Cc}]+/gu, ' '],
];

/** One line, with one spelling for each space, dash, foot mark, fraction and die. */
export function normalized(text: string): string {
  const narrow = text.replace(FULL_WIDTH, (letters) => letters.normalize('NFKC'));
  return LOOK_ALIKES.reduce((line, [pattern, plain]) => line.replace(pattern, plain), narrow).trim();
}

/** The same length of text, with all that is inside brackets turned to `_`. */
export function masked(text: string): string {
  if (!/[([]/.test(text)) return text;
  let depth = 0;
  return text.replace(/[()[\]]|[^()[\]]+/g, (part) => {
    if (part === '(' || part === '[') return depth++ === 0 ? part : '_';
    if (part === ')' || part === ']') depth = Math.max(0, depth - 1);
    return depth === 0 ? part : '_'.repeat(part.length);
  });
}

export interface Part {
  readonly text: string;
  /** The separator before it, or nothing. */
  readonly after: string;
}

/** Splits at separators that are outside brackets, and leaves out empty parts. */
export function partsOf(text: string, separator: RegExp): Part[] {
  const parts: Part[] = [];
  let start = 0;
  let after = '';
  for (const match of masked(text).matchAll(separator)) {
    parts.push({ text: text.slice(start, match.index).trim(), after });
    start = match.index + match[0].length;
    after = match[0].trim();
  }
  return [...parts, { text: text.slice(start).trim(), after }].filter((part) => part.text !== '');
}

export function split(text: string, separator: RegExp): string[] {
  return partsOf(text, separator).map((part) => part.text);
}

/** Without any of `characters`, or spaces, at either end. */
export function trimmed(text: string, characters = ',;:.'): string {
  const edge = ` \n${characters}`;
  let start = 0;
  let end = text.length;
  while (start < end && edge.includes(text.charAt(start))) start++;
  while (end > start && edge.includes(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** Without a pair of brackets that holds all of it. */
export function unbracketed(text: string): string {
  return /^[([]_*[)\]]$/.test(masked(text)) ? text.slice(1, -1).trim() : text;
}

export function isNone(text: string): boolean {
  return /^(?:none|nil|no|n\/?a|aucun|-|0)$/i.test(text);
}

export function wordCount(text: string): number {
  return text.split(' ').length;
}

export const SENTENCE_END = /(?<!\b(?:vs?|no|ft|lvl|app|enc|att|dmg|e\.g|i\.e|mr|st|dr))[.!?…](?=\s|$)/gi;
export const LABELLED_LINE = /^(\p{L}[^:.;,]{0,39}): ?(.*)$/su;
