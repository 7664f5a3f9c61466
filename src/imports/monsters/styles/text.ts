/** Finds the blocks of a text, in whatever styles it mixes. */
import type { Block, Fields, Note, Span } from '../block';
import { namingOf, SUBTITLE, type Naming } from './names';
import { Families, linesBetween, notesIn, ownLines } from './notes';
import { obsidianBlocks } from './obsidian';
import { lineAt, pageOf, sourceLines, type Page } from './page';
import { runsOf, type Run } from './runs';
import { sheetBlocks } from './sheet';
import { valuesOf } from './values';

/** In a family's entry, a few figures under a bullet are part of an ability and no monster. */
function isAside(page: Page, { start, labels }: Run): boolean {
  return (page.lines[lineAt(page, start)]?.item ?? 0) > 0 && !labels.some(({ slot }) => slot === 'morale');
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

function blocksOfRuns(page: Page, runs: readonly Run[]): Block[] {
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
      naming?.place === 'IN_PROSE' ? [] : notesIn(ownLines(linesBetween(page, run.end, next), line, isOneLine));
    families.pass(linesBetween(page, runs[index - 1]?.end ?? 0, naming?.start ?? run.start));
    const depth = page.lines[lineAt(page, naming?.start ?? run.start)]?.heading ?? 0;
    const own = [...subtitled(before, fields), ...notes, ...after];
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

export function textBlocks(text: string): Block[] {
  const sources = sourceLines(text);
  const spans: Span[] = [];
  for (const find of [obsidianBlocks, sheetBlocks]) {
    for (const span of find(sources)) {
      spans.push(span);
      sources.fill('@@', span.from, span.to);
    }
  }
  const page = pageOf(sources);
  const all = runsOf(page);
  const hasTables = all.some(({ start }) => page.lines[lineAt(page, start)]?.isRow);
  const runs = hasTables ? all.filter((run) => !isAside(page, run)) : all;
  const inText = blocksOfRuns(page, runs);
  const starts = new Set(inText.map(({ line }) => line));
  const whole = spans.flatMap(({ to, blocks, hasProse }) => {
    let end = to;
    while (hasProse && page.lines[end]?.isBreak === false && !starts.has(end + 1)) end++;
    // The line above another block is that block's name.
    const prose = notesIn(ownLines(page.lines.slice(to, starts.has(end + 1) ? end - 1 : end), undefined, false));
    return blocks.map((block) => ({ ...block, notes: [...block.notes, ...prose] }));
  });
  return [...whole, ...inText].sort((a, b) => a.line - b.line);
}
