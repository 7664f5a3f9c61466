import { grouped } from '../core/words';
import type { Bar, Block, Card } from './card';

/** Terminal escapes, marks that reverse the reading direction, and halves of a character. */
const UNSAFE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;
const UNUSUAL = /[^ -~]| {2}/;
const LINE_BREAK = /\r\n?|[\n\u2028\u2029]/;

/** Text on one line, with nothing in it that a terminal or a page would act on. */
export function oneLine(text: string | number): string {
  const line = String(text);
  return (UNUSUAL.test(line) ? line.replace(/\s+/g, ' ').replace(UNSAFE, '\ufffd') : line).trim();
}

export function paragraphs(text: string): string[] {
  return text
    .split(LINE_BREAK)
    .map(oneLine)
    .filter((line) => line !== '');
}

export function filledBlocks(card: Card): Block[] {
  return card.blocks.filter((block) => {
    if ('text' in block) return block.text.trim() !== '';
    if ('facts' in block) return block.facts.length > 0;
    if ('items' in block) return block.items.length > 0;
    return ('rows' in block ? block.rows : block.bars).length > 0;
  });
}

/** The card's picture, if its address is one that a reader can safely be sent to. */
export function imageOf({ imageUrl }: Card): string | undefined {
  return imageUrl !== undefined && /^https?:\/\/[^\s<>"]+$/.test(imageUrl) ? imageUrl : undefined;
}

/** `0.125` gives `12.5%`. What is merely unlikely is never shown as impossible, nor the likely as certain. */
export function percentText(chance: number): string {
  if (chance > 0 && chance < 0.00005) return '<0.01%';
  if (chance < 1 && chance >= 0.99995) return '>99.99%';
  return `${grouped(chance * 100)}%`;
}

/** Each bar's length from 0 to 1, where the longest is 1. */
export function barLengths(bars: readonly Bar[]): number[] {
  const longest = bars.reduce((most, bar) => Math.max(most, bar.chance), 0);
  return bars.map((bar) => (longest > 0 ? bar.chance / longest : 0));
}

const FIGURE = /^(?:[-+−<>]?\d[\d,.]*(?:%|'| ?[cseg]p)?|[-–—]?)$/;

/** Columns of figures are set flush right. */
export function isFigures(rows: readonly (readonly string[])[], column: number): boolean {
  return rows.every((row) => FIGURE.test(row[column] ?? ''));
}

/** Cut short with an ellipsis, but never inside a character or between a backslash and what it escapes. */
export function clipped(text: string, length: number): string {
  if (text.length <= length) return text;
  const start = text.slice(0, Math.max(0, length - 1)).replace(/\p{Cs}$/u, '');
  const backslashes = start.length - start.replace(/(?<!\\)\\+$/, '').length;
  return `${start.slice(0, start.length - (backslashes % 2)).trimEnd()}…`;
}
