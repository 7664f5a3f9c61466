/** One thing as it is written on a sheet, taken apart. Nothing is decided here, and nothing reported. */
import { equipmentOf } from '../../rules/items/item';
import type { Coin } from '../../rules/model/kinds';
import { piecesOutside, rebracketed, unbracketed, type Bracketed } from './brackets';
import type { Found } from './draft';
import { identify } from './item-name';
import { AMOUNT, amountOf, PRICE, priceOf, remarkIn, sortRemarks, type Remarks } from './remarks';
import type { Reader } from './report';
import { coinNamed, valuableKind } from './valuables';

export interface ItemLine extends Bracketed {
  readonly text: string;
  readonly remarks: Remarks;
  /** Where it was written apart from the name. */
  readonly count?: number | undefined;
  readonly money?: { readonly coin: Coin; readonly amount: number } | undefined;
  readonly found?: Found | undefined;
  /** What the lines of its contents call it. */
  readonly id?: string;
}

const INSIDE = /^(?:in|on|inside) (?:the |an? |my |his |her )?(.+)/i;
const REMARK_AFTER = /(?:, | [-–—] |: | with )([^,:–—]{1,30})$/;
const UNIT = String.raw`(?:of|ft|foot|feet|inch|yards?|lbs?|pounds?)\b`;
const COUNT_AFTER = new RegExp(`(?: x| ?×) ?(${AMOUNT})$`, 'i');
const COUNT_BEFORE = new RegExp(`^(${AMOUNT})(?: ?×| ?x\\b)? (?!${UNIT})(?=\\p{L}|\\d)`, 'iu');
const BARE_COUNT_AFTER = /(?:: ?| [-–—] | )(\d{1,5})$/;
const WEEKS_BEFORE = /^(\d{1,2} weeks?)['’]?s? (?:of )?(.+)/i;
/** Damage, an Armor Class or a length: `Mace 1d6`, `Chain mail AC 5`, `Rope, 100 ft`. */
const FIGURE_AFTER = /(?<=[\p{L}\d]),? (\d?d\d{1,2}(?:[+-]\d)?|AC ?\d{1,2}|\d{2,3} ?(?:ft\.?|feet|['’′]))$/iu;
const LENGTH_BEFORE = /^(\d{2,3} ?(?:ft\.?|feet|['’′])) (?:of )?(.+)/i;
const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const WORD_BEFORE = /^(?:a )?(\p{L}+) (?!handed)/iu;
const PRICE_AFTER = new RegExp(`(?:,| [-–—]|:)? ${PRICE}$`, 'i');
const PRICE_BEFORE = new RegExp(`^(?:an? )?${PRICE} (?=\\p{L})`, 'iu');
const MONEY_FIRST = new RegExp(`^(${AMOUNT}) ?(\\p{L}.{0,20})$`, 'u');
const MONEY_LAST = new RegExp(`^(\\p{L}[\\p{L} ]{0,20}?) ?[:=×x]? ?(${AMOUNT})$`, 'u');

function sheetRemark(text: string): Remarks | undefined {
  const inside = INSIDE.exec(text)?.[1];
  return remarkIn(text) ?? (inside === undefined ? undefined : { inside });
}

/** `(worn, 7 charges)` is two remarks, but a comma among other words is left where it is. */
function withoutRemarks(text: string): Bracketed & { readonly remarks: Remarks } {
  const { stem, tags } = unbracketed(text);
  const pieces = tags.flatMap((tag) => {
    const parts = remarkIn(tag) === undefined ? piecesOutside(tag, /, /g) : [];
    const said = parts.filter((part) => sheetRemark(part) !== undefined);
    return said.length === 0 ? [tag] : [...said, parts.filter((part) => !said.includes(part)).join(', ')];
  });
  const { remarks, rest } = sortRemarks(
    pieces.filter((piece) => piece !== ''),
    sheetRemark,
  );
  const [ending = '', last = ''] = REMARK_AFTER.exec(stem) ?? [];
  const trailing = remarkIn(last);
  if (trailing === undefined || trailing.price !== undefined) return { stem, tags: rest, remarks };
  return { stem: stem.slice(0, -ending.length), tags: rest, remarks: { ...remarks, ...trailing } };
}

function moneyIn({ stem, tags }: Bracketed): ItemLine['money'] {
  const text = [stem, ...tags].join(' ');
  const [, amount, name] = MONEY_FIRST.exec(text) ?? [];
  const [, nameBefore, amountAfter] = MONEY_LAST.exec(text) ?? [];
  const coin = coinNamed(name ?? nameBefore ?? '');
  return coin && { coin, amount: amountOf(amount ?? amountAfter ?? '') };
}

function withoutCount(stem: string, pattern: RegExp): Pick<ItemLine, 'stem' | 'count'> {
  const amount = pattern.exec(stem)?.[1];
  return amount === undefined ? { stem } : { stem: stem.replace(pattern, ''), count: amountOf(amount) };
}

/** `3 × Onyx, 50 gp each`, `100 gp pearl`. After any other name, `, 50 gp` is coins in a list. */
function priced(line: ItemLine): ItemLine {
  const counted = PRICE_BEFORE.test(line.stem) ? { stem: line.stem } : withoutCount(line.stem, COUNT_BEFORE);
  const pattern = PRICE_BEFORE.test(counted.stem) ? PRICE_BEFORE : PRICE_AFTER;
  const [price, amount, share] = pattern.exec(counted.stem) ?? [];
  const stem = counted.stem.replace(pattern, '');
  const isPrice = price !== undefined && (!price.startsWith(',') || /worth/i.test(price) || valuableKind(stem));
  if (!isPrice && line.remarks.price === undefined) return line;
  const remarks = isPrice ? { ...line.remarks, ...priceOf(amount, share) } : line.remarks;
  return { ...line, ...counted, ...(isPrice && { stem }), remarks };
}

/** `Two torches`, `a dozen spikes`. */
function withFigure(text: string): string {
  return text.replace(WORD_BEFORE, (whole, word: string) => {
    const count = NUMBER_WORDS.indexOf(word.toLowerCase().replace('dozen', 'twelve')) + 1;
    return count === 0 ? whole : `${count} `;
  });
}

function readLine(reader: Reader, text: string): ItemLine {
  const written = withoutRemarks(text.replace(WEEKS_BEFORE, '$2 ($1)'));
  const money = moneyIn(written);
  if (money !== undefined) return { ...written, text, money };
  const line = priced({ ...written, text, ...withoutCount(written.stem, COUNT_AFTER) });
  const found = identify(reader, line);
  if (found !== undefined || line.count !== undefined) return { ...line, found };
  // The catalog reads most counts, but not those of `2 scrolls of sleep` or `Arrows: 12`.
  for (const pattern of [COUNT_BEFORE, BARE_COUNT_AFTER]) {
    const counted = { ...line, ...withoutCount(line.stem, pattern) };
    const foundWithout = counted.count === undefined ? undefined : identify(reader, counted);
    if (foundWithout === undefined) continue;
    // `Sword 1` may have lost its plus, and `Chain 5` may give an Armor Class.
    const category = equipmentOf(reader.ruleset, foundWithout.item)?.category;
    const isSure = pattern === COUNT_BEFORE || category === 'GEAR' || category === 'AMMUNITION';
    if (isSure) return { ...counted, found: foundWithout };
  }
  return line;
}

/** It is reworded only where that makes it a known thing, since `Seven League Boots` are not seven. */
export function parseLine(reader: Reader, text: string): ItemLine {
  const line = readLine(reader, text);
  const reworded = withFigure(text).replace(FIGURE_AFTER, ' ($1)').replace(LENGTH_BEFORE, '$2 ($1)');
  if (line.found !== undefined || reworded === text) return line;
  const other = readLine(reader, reworded);
  return (other.found ?? other.money ?? other.remarks.price) !== undefined ? { ...other, text } : line;
}

export function nameOf(line: ItemLine): string {
  return rebracketed(line) || line.text;
}
