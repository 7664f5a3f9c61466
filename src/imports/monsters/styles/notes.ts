/** The prose and the abilities around a block. */
import { LONGEST_VALUE, MOST_NOTES, type Note } from '../block';
import { LABELLED_LINE, masked, SENTENCE_END, trimmed, wordCount } from '../text';
import { lineAt, type Line, type Page } from './page';

const OF_THE_MONSTER =
  /^(?:special |other )?(?:abilities|attacks|combat|description|traits|powers|notes|special|leaders and guards|(?:not )?from the supplement|stat(?:s|istics))$/i;
const OUR_FOOTER = /^(?:BASIC|BX)(?: \+ BLACKMOOR)?$/;

/** The lines between two places in a page, the first and last cut to fit. */
export function linesBetween(page: Page, from: number, to: number): Line[] {
  if (to <= from) return [];
  return page.lines.slice(lineAt(page, from), lineAt(page, to) + 1).flatMap((line) => {
    if (line.start >= to) return [];
    const text = line.text.slice(Math.max(0, from - line.start), to - line.start);
    return line.start < from
      ? { ...line, text: text.replace(/^[\s;.,)]+/, ''), heading: 0, item: undefined, bold: [] }
      : { ...line, text };
  });
}

function abilityIn({ text, bold }: Line): Note | undefined {
  const [, label, rest = ''] = LABELLED_LINE.exec(text) ?? [];
  if (label !== undefined && wordCount(label) <= 5) return { label: label.trim(), text: rest };
  const [strong = ''] = bold;
  const isLabel = strong.length <= 40 && /\p{L}[.:]$/u.test(strong) && text.startsWith(strong);
  return isLabel ? { label: trimmed(strong), text: text.slice(strong.length).trim() } : undefined;
}

/** A note runs on to a blank line, a label or a list item. Items under an item are part of it. */
export function notesIn(lines: readonly Line[]): Note[] {
  const notes: { label?: string | undefined; parts: string[]; item: number | undefined }[] = [];
  let isOpen = false;
  for (const line of lines) {
    const { text, item, heading } = line;
    const last = notes.at(-1);
    const isBlank = text === '' || heading > 0 || OUR_FOOTER.test(text);
    const ability = isBlank ? undefined : abilityIn(line);
    const isNested = item !== undefined && last?.item !== undefined && item > last.item;
    const runsOn =
      isOpen &&
      item === undefined &&
      (ability === undefined || (/^\p{Ll}/u.test(text) && !/[.!]$/.test(last?.parts.at(-1) ?? '')));
    if (!isBlank && last !== undefined && (isNested || runsOn || notes.length >= MOST_NOTES)) last.parts.push(text);
    else if (!isBlank) notes.push({ label: ability?.label, parts: [ability?.text ?? text], item });
    isOpen = !isBlank;
  }
  return notes.map(({ label, parts }) => ({ label, text: parts.join(' ').trim() }));
}

/** A block in the midst of prose has only what follows a semicolon, up to its closing bracket or the sentence's end. */
export function endInProse({ text }: Page, end: number): number {
  const bare = text[end] === ';' ? masked(text.slice(end, end + LONGEST_VALUE)) : '';
  const close = bare.search(/(?<![_(])\)/);
  return end + Math.max(0, close === -1 ? bare.search(SENTENCE_END) : close);
}

/** What follows a block is its own up to the next heading. After one named on its line, a new paragraph is not. */
export function ownLines(lines: readonly Line[], first: Line | undefined, isOneLine: boolean): Line[] {
  const end = lines.findIndex((line, index) => {
    if (line.isBreak || (line.heading > 0 && !OF_THE_MONSTER.test(line.text))) return true;
    if (!isOneLine || index === 0 || line.text === '') return false;
    if (line.item !== undefined) return first?.item !== undefined && line.item <= first.item;
    return (
      line.isRow ||
      /^\d+\. /.test(line.text) ||
      (index > 1 && lines[index - 1]?.text === '' && abilityIn(line) === undefined)
    );
  });
  return lines.slice(0, end === -1 ? undefined : end);
}

/** The abilities under a heading that has no block of its own hold for every block under its subheadings. */
export class Families {
  private readonly open: { depth: number; abilities: Note[] }[] = [];

  /** Reads the lines from the end of one block to the name of the next. */
  pass(lines: readonly Line[]): void {
    const headings = lines.flatMap(({ heading, text }, index) =>
      heading > 0 && !OF_THE_MONSTER.test(text) ? index : [],
    );
    for (const [place, index] of headings.entries()) {
      const depth = lines[index]?.heading ?? 0;
      this.close(depth);
      const under = lines.slice(index + 1, headings[place + 1]);
      const listed = under.slice(
        Math.max(
          0,
          under.findIndex(({ item }) => item !== undefined),
        ),
      );
      const abilities = under.some(({ item }) => item !== undefined)
        ? notesIn(listed).filter(({ label }) => label !== undefined)
        : [];
      this.open.push({ depth, abilities });
    }
  }

  /** The shared abilities and the block's own, less those that only point to the shared ones. */
  notesFor(depth: number, own: readonly Note[]): Note[] {
    if (depth > 0) this.close(depth);
    const shared = depth > 0 ? this.open.flatMap(({ abilities }) => abilities) : [];
    const isPointer = ({ label, text }: Note): boolean =>
      /^see main entry\.?$/i.test(text) && shared.some((note) => note.label === label);
    return [...own.filter((note) => !isPointer(note)), ...shared];
  }

  private close(depth: number): void {
    while ((this.open.at(-1)?.depth ?? 0) >= depth) this.open.pop();
  }
}
