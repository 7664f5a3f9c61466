/** Whether one label belongs with those before it. */
import { spend, WORK } from '../../../core/work';
import { LONGEST_VALUE } from '../block';
import { LABELLED_LINE, masked, SENTENCE_END } from '../text';
import type { Label, Slot } from './labels';
import { lineAt, type Page } from './page';

const MOST_LABELS = 40;
const OF_A_FIGHT: readonly Slot[] = ['hitPoints', 'attacks', 'damage', 'thac0', 'movement', 'saves', 'morale', 'xp'];

export function startsLine({ text }: Page, { start }: Label): boolean {
  return start === 0 || text[start - 1] === '\n';
}

export function isCore({ slot }: Label): boolean {
  return slot === 'armorClass' || slot === 'hitDice';
}

export function isInList(page: Page, [first]: readonly Label[]): boolean {
  return page.lines[lineAt(page, first?.start ?? 0)]?.item !== undefined;
}

export function isStatBlock(labels: readonly Label[]): boolean {
  const armor = labels.find(({ slot }) => slot === 'armorClass' || slot === 'ascendingArmorClass');
  const dice = labels.find(({ slot }) => slot === 'hitDice') ?? labels.find(({ slot }) => slot === 'level');
  const others = labels.filter(({ slot }) => OF_A_FIGHT.includes(slot));
  const figures = others.filter(({ hasFigure }) => hasFigure).length;
  const isLevel = dice?.slot === 'level';
  if (armor && dice) return figures > 0 || (armor.hasFigure && dice.hasFigure && !isLevel);
  return (armor ?? dice)?.hasFigure === true && figures >= (isLevel ? 3 : 2);
}

/** Whether a value runs on from one line to the next. */
export function runsOn(before: string, line: string): boolean {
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

/** What a label is to the run before it: its next field, a word in the last one's value, or no part of it. */
type Place = 'FIELD' | 'VALUE' | 'APART';

/** What lies between a run's last label and the next one. */
interface Gap {
  readonly text: string;
  /** With its brackets masked. */
  readonly bare: string;
  readonly hasSentence: boolean;
  /** It closes the brackets that the run stands in. */
  readonly closes: boolean;
  /** Whether the run is a stat block already, and already has the next label's field. */
  readonly afterBlock: boolean;
  readonly repeats: boolean;
}

function placeAtLineStart(label: Label, gap: Gap, afterLabelledLine: boolean): Place {
  const isCut = gap.closes || (gap.hasSentence && !afterLabelledLine);
  const isInBrackets = /\(_*$/.test(gap.bare) && !label.hasColon && !afterLabelledLine;
  if (isInBrackets && !isCut && gap.afterBlock) return 'VALUE';
  return gap.repeats || isCut || !linesJoin(gap.text, label, gap.afterBlock) ? 'APART' : 'FIELD';
}

function placeInLine(run: readonly Label[], label: Label, gap: Gap): Place {
  const { text, bare, afterBlock } = gap;
  const opensBlock = label.hasFigure && isCore(label);
  const newLine = bare.includes('\n') ? bare.slice(bare.lastIndexOf('\n')) : '';
  const followsName = /\p{L}.*(?:[:(]| -) ?$/u.test(newLine) || (opensBlock && /^\n\p{L}[^(]*\(_*$/u.test(newLine));
  if (gap.hasSentence || gap.closes || followsName || /\n\n.*\S/s.test(text)) return 'APART';
  if (/[([]_*$/.test(bare)) return run.length > 1 || run[0]?.slot === 'hitDice' ? 'VALUE' : 'APART';
  if (gap.repeats) return opensBlock ? 'APART' : 'VALUE';
  const afterSemicolon = bare.includes(';') ? bare.slice(bare.lastIndexOf(';')) : '';
  const isInNotes = afterBlock && /\p{L}{3}/u.test(afterSemicolon) && !/, ?$/.test(bare);
  return isInNotes ? 'APART' : 'FIELD';
}

/** A heading ends a run, and so does a list of abilities under one that is well under way. */
function isParted(page: Page, run: readonly Label[], last: Label, label: Label): boolean {
  const lines = page.lines.slice(lineAt(page, last.start) + 1, lineAt(page, label.start) + 1);
  const opensList = lines.at(-1)?.item !== undefined && !isInList(page, run);
  return lines.some(({ heading, isBreak }) => heading > 0 || isBreak) || (opensList && run.length > 3);
}

export function placeOf(page: Page, run: readonly Label[], label: Label): Place {
  const last = run.at(-1);
  if (last === undefined || label.start - last.end > LONGEST_VALUE || run.length > MOST_LABELS) return 'APART';
  // In `Robber Fly: AC 6`, what looks like a label ends a name.
  if (run.length === 1 && label.start === last.end && !startsLine(page, label)) return 'APART';
  const text = page.text.slice(last.end, label.start);
  spend(text.length * WORK.statBlockCharacter * 0.1);
  const afterBlock = isStatBlock(run);
  const endsProse = !afterBlock && !last.hasColon && /\p{L} \p{L}+[.!]\n+$/u.test(text.slice(-60));
  if (endsProse || isParted(page, run, last, label)) return 'APART';
  const gap = {
    text,
    bare: masked(text),
    hasSentence: text.trimEnd().slice(0, -1).search(SENTENCE_END) !== -1,
    closes: /^[^([]*\)/.test(text),
    afterBlock,
    repeats: label.slot !== 'note' && label.slot !== 'speed' && run.some(({ slot }) => slot === label.slot),
  };
  if (!startsLine(page, label)) return placeInLine(run, label, gap);
  return placeAtLineStart(label, gap, startsLine(page, last) && last.hasColon);
}
