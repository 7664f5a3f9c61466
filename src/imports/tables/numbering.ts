/** Tells numbered rows from a plain list, where a figure that opens a line is a count. */

import type { Line } from './lines';
import { chained, openingOf, type Opening } from './ranges';
import type { Section } from './sections';

type Openings = readonly (Opening | undefined)[];

function linksAmong(openings: Openings): number {
  return chained(openings.flatMap((opening) => opening?.range ?? []));
}

function areRolls({ lines, die }: Section, openings: Openings): boolean {
  const found = openings.filter((opening) => opening !== undefined);
  const others = lines.filter(
    ({ kind, indented }, index) => !openings[index] && kind !== 'PROSE' && kind !== 'NOTE' && !indented,
  );
  const marked = found.filter((opening) => opening.marked).length;
  const linked = linksAmong(openings);
  const rises = found.every(
    ({ range }, index) =>
      range.from >= (found[index - 1]?.range.to ?? 0) && range.to > (found[index - 1]?.range.to ?? -1),
  );
  if (found.length <= others.length) return linked === found.length && (linked > 2 ? rises : marked > 1);
  if (marked * 2 > found.length || linked * 2 > found.length) return found.length > 1 || others.length === 0;
  if (found.some(({ range }) => range.to > range.from)) return rises || (linked > 0 && die !== undefined);
  // Under `d4`, four lines such as `10 gp` are a row each.
  return rises && die !== undefined && die !== `d${lines.length}` && (found[0]?.range.from ?? 0) <= 3;
}

/** A list whose items all have one figure leaves the numbering to whatever shows it. */
export function unnumbered(section: Section): Section {
  const items = section.lines.filter(({ kind, text }) => kind === 'ITEM' || (kind === 'TEXT' && openingOf(text)));
  if (items.length < 2 || !items.every(({ text }) => text.startsWith('1. '))) return section;
  const own = new Set(items);
  const lines = section.lines.map((line): Line =>
    own.has(line) ? { ...line, kind: 'ITEM', text: line.text.slice(3) } : line,
  );
  return { ...section, lines };
}

/** The roll of each line, if the lines are numbered. */
export function openingsOf(section: Section): Openings | undefined {
  const asRanges = section.lines.map(({ kind, text }) => (kind === 'NOTE' ? undefined : openingOf(text)));
  const asSingles = asRanges.map((opening) => opening?.single ?? opening);
  const openings = linksAmong(asSingles) > linksAmong(asRanges) ? asSingles : asRanges;
  return areRolls(section, openings) ? openings : undefined;
}
