/** Finds the runs of labels in a page that are stat blocks, whether on one line, on many, or in the midst of prose. */
import { spend, WORK } from '../../../core/work';
import { LONGEST_VALUE } from '../block';
import { masked, SENTENCE_END } from '../text';
import { labelsIn, type Label, type Slot } from './labels';
import { lineAt, type Page } from './page';

export interface Run {
  readonly labels: readonly Label[];
  readonly start: number;
  /** Where its last value ends. */
  readonly end: number;
}

const OF_A_FIGHT: readonly Slot[] = ['hitPoints', 'attacks', 'damage', 'thac0', 'movement', 'saves', 'morale', 'xp'];
export const LABELLED_LINE = /^(\p{L}[^:.;,]{0,39}): ?(.*)$/su;

function startsLine({ text }: Page, { start }: Label): boolean {
  return start === 0 || text[start - 1] === '\n';
}

function isStatBlock(labels: readonly Label[]): boolean {
  const armor = labels.find(({ slot }) => slot === 'armorClass' || slot === 'ascendingArmorClass');
  const dice = labels.find(({ slot }) => slot === 'hitDice') ?? labels.find(({ slot }) => slot === 'level');
  const others = labels.filter(({ slot }) => OF_A_FIGHT.includes(slot));
  const figures = others.filter(({ hasFigure }) => hasFigure).length;
  const isLevel = dice?.slot === 'level';
  if (armor && dice) return figures > 0 || (armor.hasFigure && dice.hasFigure && !isLevel);
  return (armor ?? dice)?.hasFigure === true && figures >= (isLevel ? 3 : 2);
}

/** Whether a value runs on from one line to the next. */
function runsOn(before: string, line: string): boolean {
  const isOpen = before === '' || /(?:[,/+×&]|\b(?:or|and|x))$/i.test(before) || /[([]_*$/.test(masked(before));
  return isOpen || /^(?:[(/+×,]|\[[+\d-]|or |\d+d\d+(?![\w ]*[a-z]{3}))/i.test(line);
}

function linesJoin(gap: string, label: Label, isBlock: boolean): boolean {
  const [first = '', ...more] = gap.split('\n');
  let value = first;
  let afterBlank = false;
  for (const line of more) {
    const wraps = !afterBlank && (runsOn(value, line) || /^[\p{Ll}\d]|[,;]$/u.test(line));
    const isOwnLine = LABELLED_LINE.test(line) && label.hasColon;
    if (line !== '' && value !== '' && !wraps && !isOwnLine) return false;
    // A line above the first figures is their name.
    if (line !== '' && value !== '' && !isBlock && label.slot === 'armorClass' && /[.!]$/.test(value)) return false;
    afterBlank = line === '';
    value = `${value} ${line}`.trim();
  }
  return true;
}

/** What a label is to the run before it: its next field, a word in the last one's value, or the start of another. */
function placeOf(page: Page, run: readonly Label[], label: Label): 'FIELD' | 'VALUE' | 'APART' {
  const [first, last] = [run[0], run.at(-1)];
  if (first === undefined || last === undefined || label.start - last.end > LONGEST_VALUE || run.length > 40)
    return 'APART';
  if (label.start < last.end) return 'VALUE';
  // In `Robber Fly: AC 6`, what looks like a label ends a name.
  if (run.length === 1 && label.start === last.end && !startsLine(page, label)) return 'APART';
  const gap = page.text.slice(last.end, label.start);
  spend(gap.length * WORK.statBlockCharacter * 0.1);
  const lines = page.lines.slice(lineAt(page, last.start) + 1, lineAt(page, label.start) + 1);
  if (lines.some(({ heading, isBreak }) => heading > 0 || isBreak)) return 'APART';
  const isBlock = isStatBlock(run);
  const bare = masked(gap);
  const isRepeat = label.slot !== 'note' && label.slot !== 'speed' && run.some(({ slot }) => slot === label.slot);
  const inList = lines.at(-1)?.item !== undefined && page.lines[lineAt(page, first.start)]?.item === undefined;
  if (inList && run.length > 3) return 'APART';
  const hasSentence =
    gap
      .trim()
      .replace(/[.!?]$/, '')
      .search(SENTENCE_END) !== -1;
  const endsProse = !isBlock && !last.hasColon && /\p{L} \p{L}+[.!]\n+$/u.test(gap.slice(-60));
  if (endsProse) return 'APART';
  if (startsLine(page, label)) {
    const isWholeLine = startsLine(page, last) && last.hasColon;
    const isCut = (hasSentence && !isWholeLine) || /^[^([]*\)/.test(gap);
    if (!label.hasColon && /\(_*$/.test(bare) && !isCut && !isWholeLine && isBlock) return 'VALUE';
    return isRepeat || isCut || !linesJoin(gap, label, isBlock) ? 'APART' : 'FIELD';
  }
  const newLine = bare.includes('\n') ? bare.slice(bare.lastIndexOf('\n')) : '';
  if (hasSentence || /^[^([]*\)/.test(gap) || /\n\n.*\S/s.test(gap) || /\p{L}.*(?:[:(]| -) ?$/u.test(newLine))
    return 'APART';
  const opensBlock = label.hasFigure && (label.slot === 'armorClass' || label.slot === 'hitDice');
  if (opensBlock && /^\n\p{L}[^(]*\(_*$/u.test(newLine)) return 'APART';
  if (/[([]_*$/.test(bare)) return isBlock || run.length > 1 || last.slot === 'hitDice' ? 'VALUE' : 'APART';
  if (isRepeat) return opensBlock ? 'APART' : 'VALUE';
  return isBlock && /;[^;]*\p{L}{3}[^;]*$/u.test(bare.slice(bare.lastIndexOf(';'))) && !/[,·] ?$/.test(bare)
    ? 'APART'
    : 'FIELD';
}

/** The last value ends with its line, its sentence or the brackets around the block, or at a semicolon. */
function endOf(page: Page, labels: readonly Label[], last: Label, limit: number): number {
  const [first = '', ...more] = page.text.slice(last.end, Math.min(limit, last.end + LONGEST_VALUE)).split('\n');
  const isAlone = labels.every((label) => startsLine(page, label));
  // Under a label with nothing beside it, a short line is its value and a long one is prose.
  if (page.text[last.end - 1] === '\n' && isAlone && !/^\d|^.{1,8}$/.test(first)) return last.end;
  const next = page.lines[lineAt(page, last.end) + 1];
  const isItem =
    !isAlone && page.lines[lineAt(page, labels[0]?.start ?? 0)]?.item !== undefined && next?.item === undefined;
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
  return (
    label.hasFigure ||
    label.hasColon ||
    label.slot === 'armorClass' ||
    label.slot === 'hitDice' ||
    startsLine(page, label)
  );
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
