/** Finds the blocks of a text, in whatever styles it mixes. */
import { counted, quoted } from '../../../core/words';
import type { Block, Fields, Found, Note, Span } from '../block';
import { LABELLED_LINE } from '../text';
import { namingOf, SUBTITLE, type Naming } from './names';
import { Families, endInProse, linesBetween, notesIn, ownLines } from './notes';
import { obsidianBlocks } from './obsidian';
import { lineAt, pageOf, sourceLines, type Page } from './page';
import { runsOf, type Run } from './runs';
import { sheetBlocks } from './sheet';
import { valuesOf } from './values';

const MOST_TITLE_LINES = 4;

/** In a list of abilities beside a table, a few figures under a bullet are one more ability and no monster. */
function withoutAsides(page: Page, runs: readonly Run[]): readonly Run[] {
  const lines = runs.map(({ start }) => lineAt(page, start));
  if (!lines.some((index) => page.lines[index]?.isRow)) return runs;
  const starts = new Set(lines);
  const asides = new Set<number>();
  return runs.filter(({ labels }, place) => {
    const index = lines[place] ?? 0;
    const followsAbility =
      page.lines[index - 1]?.item !== undefined && (!starts.has(index - 1) || asides.has(index - 1));
    const isAside =
      followsAbility && page.lines[index]?.item !== undefined && !labels.some(({ slot }) => slot === 'morale');
    if (isAside) asides.add(index);
    return !isAside;
  });
}

/** A room key gives a group's XP, which is each one's only when all are alike, and so have their hit points listed. */
function xpEach({ groupXp, count }: Naming, text: string): string | undefined {
  const listed = /Hit\spoints\s([\d,\s]+)/.exec(text)?.[1]?.split(',').length;
  const each = Number(groupXp) / Number(count);
  return listed === Number(count) && Number.isInteger(each) ? String(each) : undefined;
}

/** Our own cards have `Large, chaotic, undead` under the name. */
function subtitled(notes: readonly Note[], fields: Fields): Note[] {
  const [first, ...rest] = notes;
  const [, size, alignment, undead] = SUBTITLE.exec(first?.text ?? '') ?? [];
  if (size === undefined) return [...notes];
  fields.alignment ??= alignment;
  return [{ label: 'Size', text: size }, ...(undead ? [{ label: 'Undead', text: '' }] : []), ...rest];
}

/** Adds to `used` the numbers of the lines that it reads. */
function blocksOfRuns(page: Page, runs: readonly Run[], used: Set<number>): Block[] {
  const namings = runs.map((run, index) => namingOf(page, runs[index - 1]?.end ?? 0, run.start));
  const families = new Families();
  return runs.map((run, index) => {
    const naming = namings[index];
    const line = page.lines[lineAt(page, run.start)];
    const next = namings[index + 1]?.start ?? runs[index + 1]?.start ?? page.text.length;
    const { fields, notes, warnings } = valuesOf(page, run);
    const isOneLine = naming !== undefined && naming.place !== 'ABOVE';
    const before = notesIn(linesBetween(page, naming?.end ?? run.start, line?.start ?? 0));
    const after =
      naming?.place === 'IN_PROSE'
        ? linesBetween(page, run.end, Math.min(next, endInProse(page, run.end)))
        : ownLines(linesBetween(page, run.end, next), line, isOneLine);
    for (const { number } of [...linesBetween(page, naming?.start ?? run.start, run.end), ...after]) used.add(number);
    families.pass(linesBetween(page, runs[index - 1]?.end ?? 0, naming?.start ?? run.start));
    const depth = page.lines[lineAt(page, naming?.start ?? run.start)]?.heading ?? 0;
    const own = [...subtitled(before, fields), ...notes, ...notesIn(after)];
    if (naming !== undefined) {
      fields.name ||= naming.name;
      fields.level ??= naming.level;
      fields.alignment ??= naming.alignment;
      if (naming.groupXp !== undefined) fields.xp ??= xpEach(naming, page.text.slice(run.start, next));
    }
    const labels = run.labels.map(({ text }) => text);
    return {
      line: line?.number ?? 1,
      fields,
      labels,
      notes: families.notesFor(depth, own),
      warnings,
      count: naming?.count,
    };
  });
}

/** A title or two is nothing to warn of, but more text is, and so is any that has figures like a block's. */
function passedOver(page: Page, used: ReadonlySet<number>): string[] {
  const lines = page.lines.filter(
    ({ text, number, heading, item }) =>
      text !== '' && heading === 0 && !used.has(number) && (item === undefined || !LABELLED_LINE.test(text)),
  );
  const suspects = lines.filter(({ text }) => /\b(?:ac|hd|armou?r class|hit dice):? ?-?\d/i.test(text)).slice(0, 20);
  return [
    ...suspects.map(
      ({ number, text }) => `Line ${number}, ${quoted(text)}, has too few figures for a stat block, and was not read.`,
    ),
    ...(lines.length > MOST_TITLE_LINES
      ? [`${counted(lines.length, 'line')} outside any stat block were not read.`]
      : []),
  ];
}

export function textBlocks(text: string): Found {
  const sources = sourceLines(text);
  const spans: Span[] = [];
  for (const find of [obsidianBlocks, sheetBlocks]) {
    for (const span of find(sources)) {
      spans.push(span);
      sources.fill('@@', span.from, span.to);
    }
  }
  const page = pageOf(sources);
  const used = new Set<number>();
  const inText = blocksOfRuns(page, withoutAsides(page, runsOf(page)), used);
  const starts = new Set(inText.map(({ line }) => line));
  const whole = spans.flatMap(({ to, blocks, hasProse }) => {
    let end = to;
    while (hasProse && page.lines[end]?.isBreak === false && !starts.has(end + 1)) end++;
    // The line above another block is that block's name.
    const lines = ownLines(page.lines.slice(to, starts.has(end + 1) ? end - 1 : end), undefined, false);
    const own = lines.filter(({ number }) => !used.has(number));
    for (const { number } of own) used.add(number);
    const prose = notesIn(own);
    return blocks.map((block) => ({ ...block, notes: [...block.notes, ...prose] }));
  });
  return { blocks: [...whole, ...inText].sort((a, b) => a.line - b.line), warnings: passedOver(page, used) };
}
