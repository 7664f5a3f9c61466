/** Finds the runs of labels in a page that are stat blocks, whether on one line, on many, or in the midst of prose. */
import { LONGEST_VALUE } from '../block';
import { masked, SENTENCE_END } from '../text';
import { isCore, isInList, isStatBlock, placeOf, runsOn, startsLine } from './joining';
import { labelsIn, type Label } from './labels';
import { lineAt, type Page } from './page';

export interface Run {
  readonly labels: readonly Label[];
  readonly start: number;
  /** Where its last value ends. */
  readonly end: number;
}

/** The last value ends with its line, its sentence or the brackets around the block, or at a semicolon. */
function endOf(page: Page, labels: readonly Label[], last: Label, limit: number): number {
  const [first = '', ...more] = page.text.slice(last.end, Math.min(limit, last.end + LONGEST_VALUE)).split('\n');
  const isAlone = labels.every((label) => startsLine(page, label));
  // Under a label with nothing beside it, a short line is its value and a long one is prose.
  if (page.text[last.end - 1] === '\n' && isAlone && !/^\d|^.{1,8}$/.test(first)) return last.end;
  const next = page.lines[lineAt(page, last.end) + 1];
  const isItem = !isAlone && isInList(page, labels) && next?.item === undefined;
  let value = first;
  for (const line of more) {
    if (line === '' || !(runsOn(value, line) || (isItem && /^[\p{Ll}\d]/u.test(line)))) break;
    value += ` ${line}`;
  }
  if (isAlone) return last.end + value.length;
  const bare = masked(value);
  const stops = [bare.search(SENTENCE_END), bare.search(/;|(?<![_(])\)/)].filter((index) => index !== -1);
  const meetsNext = last.end + value.length >= limit && limit < page.text.length && bare.includes(',');
  return last.end + Math.min(meetsNext ? bare.lastIndexOf(',') : value.length, ...stops);
}

/** A word such as "attacks" in the midst of a sentence opens no block. */
function mayOpen(page: Page, label: Label): boolean {
  return label.hasFigure || label.hasColon || isCore(label) || startsLine(page, label);
}

export function runsOf(page: Page): Run[] {
  const blocks: Label[][] = [];
  let run: Label[] = [];
  for (const label of labelsIn(page.text)) {
    const place = placeOf(page, run, label);
    if (place === 'APART') {
      if (isStatBlock(run)) blocks.push(run);
      run = [];
    }
    if (place === 'FIELD' || (place === 'APART' && mayOpen(page, label))) run.push(label);
  }
  if (isStatBlock(run)) blocks.push(run);
  return blocks.flatMap((labels, index) => {
    const [first, last] = [labels[0], labels.at(-1)];
    const limit = blocks[index + 1]?.[0]?.start ?? page.text.length;
    return first && last ? { labels, start: first.start, end: endOf(page, labels, last, limit) } : [];
  });
}
