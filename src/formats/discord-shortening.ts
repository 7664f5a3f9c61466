/** Who gives up what when a card is longer than a Discord message. */
import { sum, sumBy, times } from '../core/math';
import { grouped } from '../core/words';
import type { Section } from './discord-sections';
import { clipped } from './plain';
import { DICE_HEADING } from './rolls';

/** Held back from a text for the line that counts what was left off. */
const TRIMMINGS = 24;
/** A line that is cut shorter says nothing. */
const SHORTEST_LINE = 20;
/** Each line of an entry has a claim on the room, and any other section has this many. */
const CLAIMS = 6;
const NO_DICE = 'Left off to make room.';

export function more(count: number): string {
  return `… and ${grouped(count)} more`;
}

function lineLength(line: string): number {
  return line.length + 1;
}

function isDice({ heading }: Section): boolean {
  return heading === DICE_HEADING;
}

/** Whoever wants less than an even share gets it all, and the others split what is left. */
function fairShares(wants: readonly number[], room: number): number[] {
  if (sum(wants) <= room) return [...wants];
  let left = Math.max(0, room);
  let cap = 0;
  for (const [index, want] of wants.toSorted((a, b) => a - b).entries()) {
    cap = Math.floor(left / (wants.length - index));
    if (want > cap) break;
    left -= want;
  }
  return wants.map((want) => Math.min(want, cap));
}

function claimsOf({ lines, layout }: Section, most: number): number[] {
  if (layout === 'ENTRY') return lines.map(lineLength);
  return times(CLAIMS, () => Math.min(Math.ceil(sumBy(lines, lineLength) / CLAIMS), Math.floor(most / CLAIMS)));
}

/** How many characters each section may have, the first no more than `mostForFirst`. The dice get what is left over. */
export function sharesOf(sections: readonly Section[], room: number, mostForFirst: number): number[] {
  const dice = sections.filter(isDice).length;
  const claims = sections.map((each, index) => (isDice(each) ? [] : claimsOf(each, index === 0 ? mostForFirst : room)));
  const granted = fairShares(claims.flat(), room - dice * NO_DICE.length);
  const spare = Math.floor((room - sum(granted)) / Math.max(1, dice));
  return sections.map((each, index) => (isDice(each) ? spare : sum(granted.splice(0, claims[index]?.length))));
}

/** The first items and the last, with a `gap` that counts those between, for which the caller has left room. */
export function withoutMiddle<T>(
  items: readonly T[],
  sizeOf: (item: T) => number,
  room: number,
  gap: (count: number) => T,
): T[] {
  if (sumBy(items, sizeOf) <= room) return [...items];
  const ending = fitting(items.toReversed(), sizeOf, room / 3).toReversed();
  const start = fitting(items, sizeOf, room - sumBy(ending, sizeOf));
  return [...start, gap(items.length - start.length - ending.length), ...ending];
}

function fitting<T>(items: readonly T[], sizeOf: (item: T) => number, room: number): T[] {
  let left = room;
  const first = items.findIndex((item) => (left -= sizeOf(item)) < 0);
  return first === -1 ? [...items] : items.slice(0, first);
}

/** Whole lines while they fit. A line is cut only when it is the first, or would leave much of the share unused. */
export function leading(whole: readonly string[], share: number, longestLine: number): string[] {
  const lines = whole.map((line) => clipped(line, longestLine - TRIMMINGS));
  if (sumBy(lines, lineLength) <= share) return lines;
  if (share < TRIMMINGS + SHORTEST_LINE) return ['…'];
  const shown = fitting(lines, lineLength, share - TRIMMINGS);
  const left = share - TRIMMINGS - sumBy(shown, lineLength);
  if (shown.length === 0 || left > 5 * TRIMMINGS) shown.push(clipped(lines[shown.length] ?? '', left));
  return shown.length < lines.length ? [...shown, more(lines.length - shown.length)] : shown;
}

/** A section's lines in `share` characters. An entry has every line cut alike, and a run of short lines loses its middle. */
export function shortened(section: Section, share: number, longestLine: number): string[] {
  const lines = section.lines.map((line) => clipped(line, longestLine - TRIMMINGS));
  const lengths = lines.map(lineLength);
  if (sum(lengths) <= share) return lines;
  if (isDice(section)) return share < 5 * TRIMMINGS ? [NO_DICE] : leading(lines, share, longestLine);
  if (section.layout === 'ENTRY' && share >= lines.length * SHORTEST_LINE) {
    const shares = fairShares(lengths, share);
    return lines.map((line, index) => clipped(line, (shares[index] ?? 0) - 1));
  }
  const areShort = lengths.every((length) => length <= (share - TRIMMINGS) / 3);
  return areShort ? withoutMiddle(lines, lineLength, share - TRIMMINGS, more) : leading(lines, share, longestLine);
}
