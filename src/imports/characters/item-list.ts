/** An entry of a sheet's list may name several things: `Plate mail & shield`, `rope, chalk, 3 torches`. */
import { spend, WORK } from '../../core/work';
import { piecesOutside, splitOutside } from './brackets';
import { tidy } from './html-text';
import { parseLine, type ItemLine } from './item-line';
import type { Remarks } from './remarks';
import type { Reader } from './report';

/** Tried in this order. The last kind parts `10 gp 5 sp`. */
const SEPARATORS = [
  /,(?!\d{3}\b| ?[+-]\d (?:vs|against))/gi,
  /&| and | with | \+ (?=\p{L})|(?<=\d ?[cesgp]p) (?=\d)/giu,
];
/** `Dagger +2, +3 vs Orcs, Goblins and Kobolds` is one name in three pieces. */
const MOST_PIECES_IN_A_NAME = 3;
const BULLET = /^[-*•·–—](?: |$)/;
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

export function parseEntry(reader: Reader, entry: string): ItemLine[] {
  return entry.split(/[\r\n]/).flatMap((row) => {
    const text = tidy(row).replace(BULLET, '');
    const said = BY_HEADING.get(HEADING.exec(text)?.[1]?.toLowerCase() ?? '');
    return piecesOutside(text.replace(HEADING, ''), /;/g)
      .filter((piece) => !NOTHING.test(piece))
      .flatMap((piece) => parted(reader, piece, SEPARATORS))
      .map((line) => ({ ...line, remarks: { ...said, ...line.remarks } }));
  });
}
