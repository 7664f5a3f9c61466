/** Finds a block's name: before it on its line, or in the lines above. */
import { CLASS_LEVEL } from '../fields/saves';
import { LABELLED_LINE, masked, SENTENCE_END, trimmed, wordCount } from '../text';
import { lineAt, type Line, type Page } from './page';

export interface Title {
  readonly name: string;
  readonly count?: string | undefined;
  /** A person's class and level, and what a whole group is worth, where they are printed beside the name. */
  readonly level?: string | undefined;
  readonly alignment?: string | undefined;
  readonly groupXp?: number | undefined;
}

export interface Naming extends Title {
  /** Where the name starts and ends in the page. Whatever lies between it and the block describes the monster. */
  readonly start: number;
  readonly end: number;
  readonly place: 'ABOVE' | 'BESIDE' | 'IN_PROSE';
}

const NUMBER = String.raw`\d{1,3}(?:d\d{1,3}(?:[+-]\d)?| ?- ?\d{1,3})?`;
const COUNT_BEFORE = new RegExp(String.raw`^\{?(${NUMBER})\}? ?[x×]? (?=\p{L})`, 'u');
const COUNT_AFTER = new RegExp(String.raw` ?(?:[({](${NUMBER})[)}]|(?: x|×) ?(\d{1,3}))$`);
const LAST_COUNT = new RegExp(String.raw`^.*(?<![^ ])(?=\{?${NUMBER}\}? \p{L})`, 'u');
const LEVEL_AFTER = new RegExp(String.raw`[(,:] ?(${CLASS_LEVEL})\)?$`, 'i');
const KEY_MARKS = / \((lawful|neutral|chaotic); ([\d,]+) XP\)$/;
const PROSE = /\b(?:is|are|was|were|by|here|there|contains?|holds?|lives?|lurks?|guards|with|and|in)\b/;
const COUNT_WORDS = 'two three four five six seven eight nine ten eleven twelve'.split(' ');
const LAST_LINK = new RegExp(
  `^.*\\b(?:(?:an?|the|some|several|is|are|by|and|with) |(?=(?:${COUNT_WORDS.join('|')}) ))`,
  'i',
);
const EDGES = ',;:.-(*…';
const LONGEST_LEAD = 200;

/** Only before a plural in lower case, since `Two Headed Troll` and `Seven Sisters` are names. */
function withFigure(name: string): string {
  const [, word = '', plural] = /^(\w+) (\p{Ll}.*(?:s|men))$/u.exec(name) ?? [];
  const index = COUNT_WORDS.indexOf(word.toLowerCase());
  return index === -1 || /^(?:head|legg|arm|tail|horn|ey)ed\b/.test(plural ?? '') ? name : `${index + 2} ${plural}`;
}

/** Takes off a row's number, a count and the marks around a name. */
export function titleOf(text: string): Title {
  const [marked = '', alignment, xp] = KEY_MARKS.exec(trimmed(text, EDGES)) ?? [];
  const lead = trimmed(
    trimmed(text, EDGES)
      .replace(marked, '')
      .replace(/^\d{1,3}(?:-\d{1,3})?[.):;] /, ''),
    EDGES,
  );
  const level = LEVEL_AFTER.exec(lead);
  const named = withFigure(trimmed(lead.slice(0, level?.index), EDGES));
  const before = COUNT_BEFORE.exec(named);
  const after = COUNT_AFTER.exec(named);
  return {
    name: trimmed(named.slice(before?.[0].length, after?.index), EDGES),
    count: before?.[1] ?? after?.[1] ?? after?.[2],
    level: level?.[1],
    alignment,
    groupXp: xp === undefined ? undefined : Number(xp.replaceAll(',', '')),
  };
}

/** Of a sentence, the name is what is in bold, or else the words after its last number or article. */
function nameStart(sentence: string, bold: readonly string[]): number {
  const bare = masked(sentence);
  const strong = bold
    .slice(-50)
    .map((text) => trimmed(text, EDGES))
    .findLast((text) => /\p{L}/u.test(text) && bare.includes(text));
  if (strong !== undefined) {
    const at = bare.lastIndexOf(strong);
    const counted = LAST_COUNT.exec(bare.slice(0, at + 1))?.[0].length;
    return counted !== undefined && wordCount(bare.slice(counted, at).trim()) === 1 ? counted : at;
  }
  const isProse = wordCount(bare.trim()) > 6 || PROSE.test(bare);
  const counted = LAST_COUNT.exec(bare)?.[0].length ?? 0;
  return isProse ? counted || (LAST_LINK.exec(bare)?.[0].length ?? 0) : 0;
}

function beside(page: Page, from: number, start: number): Naming | undefined {
  const index = lineAt(page, start);
  const [above, line] = [page.lines[index - 1], page.lines[index]];
  if (line === undefined) return undefined;
  const own = page.text.slice(Math.max(from, line.start, start - LONGEST_LEAD), start);
  const wraps =
    above !== undefined &&
    line.item === undefined &&
    above.heading === 0 &&
    (/^[:(]/.test(own) ||
      (above.text.length > 40 && /^\p{Ll}[^(]*\($/u.test(own) && !own.startsWith(line.bold[0] ?? '(')) ||
      (own === '' && /\($/.test(above.text)));
  const leadStart = Math.max(from, wraps ? above.start : line.start, start - LONGEST_LEAD);
  const lead = page.text.slice(leadStart, start).replace('\n', ' ');
  const stop = [...masked(lead).matchAll(SENTENCE_END)].findLast(({ index: at }) => /\p{L}/u.test(lead.slice(at)));
  const opening = stop === undefined ? 0 : stop.index + 1;
  const skipped = opening + nameStart(lead.slice(opening), [...(wraps ? above.bold : []), ...line.bold.slice(-50)]);
  const title = titleOf(lead.slice(skipped));
  if (!/\p{L}/u.test(title.name) || /^stat(?:s|istics| block)$/i.test(title.name)) return undefined;
  const place = /\p{L}/u.test(lead.slice(opening, skipped)) ? 'IN_PROSE' : 'BESIDE';
  return { ...title, start: leadStart + opening, end: start, place };
}

function looksLikeName({ text, isItalic, item }: Line): boolean {
  const isAbility = item !== undefined && LABELLED_LINE.test(text) && !text.endsWith(':');
  return (
    /\p{L}/u.test(text) && text.length <= 70 && wordCount(text) <= 10 && !/[.,;]$/.test(text) && !isItalic && !isAbility
  );
}

const SECTION = /^(?:stat(?:s|istics| block)|game statistics|combat|description|attribute; value|stat; value)$/i;
export const SUBTITLE = /^(small|medium|large), ([a-z, ]+?)(, undead)?$/i;

/** Under a heading, a line is the name only if it plainly is one, and no first words of a description. */
function outranksHeading(line: Line, isNearest: boolean): boolean {
  const isBold = line.bold[0] === line.text;
  const isSentence = / \p{Ll}{4}/u.test(line.text) && wordCount(line.text) > 2;
  return isBold || (isNearest && !isSentence);
}

function above(page: Page, from: number, start: number): Naming | undefined {
  const index = lineAt(page, start);
  const all = page.lines.slice(lineAt(page, from), index).filter((line) => line.start >= from);
  const lines = all
    .slice(all.findLastIndex(({ isBreak }) => isBreak) + 1)
    .filter(({ text }) => text !== '' && !SECTION.test(text) && !SUBTITLE.test(text));
  const headingAt = lines.findLastIndex(({ heading }) => heading > 0);
  const heading = lines[headingAt];
  const under = lines.slice(headingAt + 1);
  // A long line between others is more likely a piece of a wrapped paragraph.
  const named = under.findLast(
    (line, at) => looksLikeName(line) && (at === 0 || at === under.length - 1 || wordCount(line.text) <= 5),
  );
  const opensTable = page.lines[index]?.isRow === true && named?.isRow !== true;
  const isName =
    named !== undefined && (heading === undefined || (!opensTable && outranksHeading(named, named === under.at(-1))));
  const line = isName ? named : heading;
  return line && { ...titleOf(line.text), start: line.start, end: line.start + line.text.length, place: 'ABOVE' };
}

/** `from` is where the block before it ends. */
export function namingOf(page: Page, from: number, start: number): Naming | undefined {
  return beside(page, from, start) ?? above(page, from, start);
}
