/** An entry of a sheet's list may name several things: `Plate mail & shield`, `rope, chalk, 3 torches`. */
import { spend, WORK } from '../../core/work';
import { capacityOf } from '../../rules/characters/load';
import { piecesOutside, splitOutside } from './brackets';
import { tidy } from './html-text';
import { parseLine, type ItemLine } from './item-line';
import type { Remarks } from './remarks';
import type { Reader } from './report';

/** Tried in this order. The last kind parts `10 gp 5 sp`. */
const SEPARATORS = [
  /,(?!\d{3}\b| ?[+-]\d (?:vs|against)| ?\d{2,3} ?(?:ft\.?|feet|['’′])(?:,|$))/gi,
  /&| and | with | w\/ ?| \+ (?=\p{L}|\d\d)|(?<=\d ?[cesgp]p) (?=\d)/giu,
];
/** `Dagger +2, +3 vs Orcs, Goblins and Kobolds` is one name in three pieces. */
const MOST_PIECES_IN_A_NAME = 3;
const BULLET = /^(?:[-*•·–—]|\d{1,2}[.)])(?: |$)/;
const AFTER_COLON = /^([^:()]{1,40}): ?(.+)/;
const IN_BRACKETS = /^([^:()]{1,40})\((.+)\)$/;
const HEADING = /^(in use|worn|carried|weapons?|armou?r|gear|equipment|items|coins|money|valuables|treasure): ?/i;
const NOTHING = /^(?:|none|nothing)$/i;
const BY_HEADING: ReadonlyMap<string, Remarks> = new Map([
  ['in use', { equipped: true }],
  ['worn', { equipped: true }],
  ['carried', { equipped: false }],
]);

function isKnown({ money, found, remarks, stem }: ItemLine): boolean {
  return (money ?? found) !== undefined || (remarks.price !== undefined && !/[,&]| and /.test(stem));
}

/** The longest runs of pieces that are known, from the left. Nothing is parted unless some part is known. */
function parted(reader: Reader, text: string, separators: readonly RegExp[]): ItemLine[] {
  const parse = (part: string): ItemLine => {
    spend(WORK.character);
    return parseLine(reader, part.trim());
  };
  const whole = parse(text);
  const [separator, ...finer] = separators;
  if (separator === undefined || isKnown(whole)) return [whole];
  const parts = splitOutside(text, separator);
  const lines: ItemLine[] = [];
  for (let start = 0; start < parts.length; start += 2) {
    let run: ItemLine | undefined;
    for (let end = Math.min(start + 2 * MOST_PIECES_IN_A_NAME - 1, parts.length); end > start + 1; end -= 2) {
      const line = parse(parts.slice(start, end).join(''));
      if (!isKnown(line)) continue;
      [run, start] = [line, end - 1];
      break;
    }
    const piece = parts[start]?.trim() ?? '';
    if (run !== undefined) lines.push(run);
    else if (piece !== '') lines.push(...parted(reader, piece, finer));
  }
  return lines.some(isKnown) ? lines : [whole];
}

function piecesOf(text: string): string[] {
  return piecesOutside(text, /;/g).filter((piece) => !NOTHING.test(piece));
}

/** A container and what is listed in it, where `form` parts the two. */
function withContents(reader: Reader, text: string, form: RegExp): ItemLine[] | undefined {
  const [, name, listing = ''] = form.exec(text) ?? [];
  const holder = name === undefined ? undefined : parseLine(reader, name.trim());
  if (holder?.found === undefined) return undefined;
  if (capacityOf(reader.ruleset, { key: '', quantity: 1, ...holder.found.item }) === undefined) return undefined;
  const contents = piecesOf(listing).flatMap((piece) => parted(reader, piece, SEPARATORS));
  // Brackets may just as well describe it, or give its price.
  if (form === IN_BRACKETS && contents.every(({ found }) => found === undefined)) return undefined;
  return [
    { ...holder, id: text },
    ...contents.map((line) => ({ ...line, remarks: { inside: text, ...line.remarks } })),
  ];
}

function linesIn(reader: Reader, text: string): ItemLine[] {
  return (
    withContents(reader, text, AFTER_COLON) ??
    parted(reader, text, SEPARATORS).flatMap((line) => withContents(reader, line.text, IN_BRACKETS) ?? line)
  );
}

export function parseEntry(reader: Reader, entry: string): ItemLine[] {
  return entry.split(/[\r\n]/).flatMap((row) => {
    const text = tidy(row).replace(BULLET, '');
    const said = BY_HEADING.get(HEADING.exec(text)?.[1]?.toLowerCase() ?? '');
    return piecesOf(text.replace(HEADING, ''))
      .flatMap((piece) => linesIn(reader, piece))
      .map((line) => ({ ...line, remarks: { ...said, ...line.remarks } }));
  });
}
