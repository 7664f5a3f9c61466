import type { Block, Fact } from './card';
import { escapeInline, escapeMarkdown } from './markdown';
import { barLines, tableLines, widest } from './monospace';
import { packed } from './packed';
import { oneLine, paragraphs } from './plain';

/** About what an embed shows on one line before it wraps. */
const LINE = 56;
const BAR_LENGTH = 16;
const LONGEST_ENTRY = 12;
const BETWEEN = ' · ';

/** A block as escaped lines, which can be left off one by one. */
export interface Section {
  readonly heading: string;
  readonly lines: readonly string[];
  /** An `ENTRY` is a few items, such as a room's, each of which still says something when it is cut short. */
  readonly layout: 'PROSE' | 'ENTRY' | 'MONOSPACE';
}

export function sectionOf(block: Block): Section {
  const heading = escapeInline(block.heading ?? '');
  const prose = (lines: string[]): Section => ({ heading, lines, layout: 'PROSE' });
  if ('text' in block) return prose(paragraphs(block.text).map(escapeMarkdown));
  if ('facts' in block) return prose(factLines(block.facts));
  if ('items' in block) {
    const lines = block.items.map((item) => `• ${escapeMarkdown(item)}`);
    return { heading, lines, layout: lines.length <= LONGEST_ENTRY ? 'ENTRY' : 'PROSE' };
  }
  if ('bars' in block) return { heading, lines: barLines(block.bars, BAR_LENGTH), layout: 'MONOSPACE' };
  const lines = tableLines(block.columns, block.rows, Infinity);
  if (widest(lines) <= LINE) return { heading, lines, layout: 'MONOSPACE' };
  return prose(block.rows.map((row) => rowLine(block.columns, row)));
}

/** Short facts share a line, as they do in a printed stat block. */
function factLines(facts: readonly Fact[]): string[] {
  return packed(facts, (fact) => fact.join(' ').length, LINE, BETWEEN.length).map((line) =>
    line.map(([label, value]) => `**${escapeMarkdown(label)}** ${escapeMarkdown(value)}`).join(BETWEEN),
  );
}

/** Discord has no tables, so a row too wide for a fence names its columns as it goes. */
function rowLine(columns: readonly string[], [first = '', ...rest]: readonly string[]): string {
  const named = rest.flatMap((cell, index) => {
    if (oneLine(cell) === '') return [];
    return escapeMarkdown(rest.length === 1 ? cell : `${columns[index + 1] ?? ''} ${cell}`);
  });
  return `${oneLine(first) === '' ? '' : `**${escapeMarkdown(first)}** `}${named.join(BETWEEN)}`;
}
