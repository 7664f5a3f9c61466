/** The ways in which rolls and dice are printed. */

import { LIMITS } from '../../core/limits';
import { diceIn } from './inline';
import type { Range } from './printed';

const DASH = '[-–—−‒]';
const RANGE = String.raw`(?<less>[<≤]=? ?|up to )?(?<more>[>≥]=? ?)?(?<from>\d{1,4})(?:(?<joint> ?${DASH}{1,2} ?| to | or |\.\.|/)(?<to>\d{1,4}))?%?(?<up>\+| or (?:more|higher|above))?(?<down> or (?:less|lower|below))?`;
const WHOLE = new RegExp(String.raw`^${RANGE}[.:)]?$`, 'i');
const OPENING = new RegExp(
  String.raw`^[([#]?${RANGE}(?<mark>[.:)\]]{1,2}(?!\d+\b)| ?(?:${DASH}|=|:|→)(?= |\p{L}{2})|(?= ))(?<rest>.+)$`,
  'iu',
);
const DIE = String.raw`\d{0,2}[dw](?:\d{1,4}|%)(?: ?[+*-] ?\d{0,2}d?\d{1,3}\b){0,4}`;
const DIE_FIRST = new RegExp(
  String.raw`^(?:roll (?:an? )?)?[([]?(?<die>${DIE})[)\]]?(?:$|[\s:.,–—-]+(?<name>.*)$)`,
  'i',
);
const DIE_LAST = new RegExp(
  String.raw`^(?<name>.*?)[\s:,–—-]{1,4}[([]?(?:roll (?:an? )?)?(?<die>${DIE})[)\]]?[:.]?$`,
  'i',
);
/** A title is no longer than this, which also keeps the patterns quick. */
export const LONGEST_TITLE = 2 * LIMITS.nameLength;

function rangeOf({ less, more, from = '', to = from, up, down }: Record<string, string | undefined>): Range {
  // A die's highest face is printed as zeros: 0 on a d10, 00 on a d100.
  const top = 10 ** Math.max(to.length, from.length);
  const [low, high] = [Number(from), Number(to)];
  if (high === 0 && (low > 0 || to.length > 1)) return { from: low || top, to: top };
  const step = /^[<>] ?$/.test(less ?? more ?? '') ? (less ? -1 : 1) : 0;
  return { from: low + step, to: high + step, open: (up ?? more) ? 'UP' : (down ?? less) ? 'DOWN' : undefined };
}

/** A cell that is a roll and no more: `3`, `03-07`, `96–00`, `1, 2`, `12+`. */
export function rangeIn(cell: string): Range | undefined {
  const run = /^\d{1,3}(?:, ?\d{1,3}){1,9}$/.test(cell) ? cell.split(',').map(Number) : [];
  const [first] = run;
  if (first !== undefined && run.every((roll, index) => roll === first + index))
    return { from: first, to: first + run.length - 1 };
  const groups = WHOLE.exec(cell.replace(/^(\d+)[-–−]$/, '$1 or less'))?.groups;
  return groups && rangeOf(groups);
}

export interface Opening {
  readonly range: Range;
  readonly rest: string;
  /** More than a space sets the figure off, so it is unlikely to be a count. */
  readonly marked: boolean;
  /** The other reading of `1 - 10 gold`. */
  readonly single?: Opening | undefined;
}

/** The roll that a line opens with. */
export function openingOf(line: string): Opening | undefined {
  const groups = OPENING.exec(line)?.groups;
  if (groups === undefined) return undefined;
  const { from = '', to, joint = '', mark = '', rest = '' } = groups;
  const isLoose = mark === '' && /^ \S $/.test(joint);
  const single = isLoose ? { range: rangeOf({ from }), rest: `${to}${rest}`, marked: true } : undefined;
  return { range: rangeOf(groups), rest: rest.trim(), marked: mark !== '' || /^0\d/.test(from), single };
}

export interface Title {
  readonly name?: string | undefined;
  readonly die?: string | undefined;
}

/** `d66` stays as it is printed, since the rows decide what it means. */
export function dieIn(text: string): string | undefined {
  const digits = /^1?[dw](\d{1,4})$/i.exec(text.trim())?.[1];
  return digits === undefined ? diceIn(text) : Number(digits) > 0 ? `d${Number(digits)}` : undefined;
}

/** `d12 Omens`, `Omens (1d12)`, `B: d4`, or a name with no die. */
export function titleIn(text: string): Title {
  const groups = text.length > LONGEST_TITLE ? undefined : (DIE_FIRST.exec(text) ?? DIE_LAST.exec(text))?.groups;
  const die = dieIn(groups?.die ?? '');
  const name = (die === undefined ? text : (groups?.name ?? '')).replace(/ ?:$/, '');
  return { name: name || undefined, die };
}

/** How many of the ranges have a neighbor among the others, as the rolls of a die do. */
export function chained(ranges: readonly Range[]): number {
  const starts = new Set(ranges.map(({ from }) => from));
  const ends = new Set(ranges.map(({ to }) => to));
  return ranges.filter(({ from, to }) => starts.has(to + 1) || ends.has(from - 1)).length;
}
