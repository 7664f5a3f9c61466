/** What is written beside an item: in brackets on a sheet, or as the lines of its description in Foundry. */
import { badInput } from '../../core/errors';
import { quoted } from '../../core/words';
import { carriedItemSchema } from '../../rules/items/carried';
import type { Unkeyed } from './draft';

export interface Remarks extends Pick<
  Unkeyed,
  'equipped' | 'charges' | 'cursed' | 'identified' | 'sentience' | 'weight' | 'notes'
> {
  readonly inside?: string;
  /** In gp. */
  readonly price?: number;
  /** Whether the price is said to be for each piece, or for all. */
  readonly isEach?: boolean | undefined;
}

/** For patterns that are built around a figure, which `amountOf` then reads. */
export const AMOUNT = String.raw`\d(?:[\d,.]{0,13}\d)?`;
const PLAIN_AMOUNT = /^(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d{1,2})?$/;
export const PRICE = String.raw`(?:(?:worth|valued? at|value:?) )?(${AMOUNT}) ?(?:g\.?p\.?|gold(?: pieces)?)(?: (each|ea|apiece|total|in all))?`;
const MIND = /^sentient: (\w+), intelligence (\d{1,2}), ego (\d{1,2})(?:, (\d{1,2}) languages?)?/i;

/** `1,250` or `12.5`. */
export function amountOf(text: string): number {
  if (PLAIN_AMOUNT.test(text)) return Number(text.replaceAll(',', ''));
  throw badInput(`The figure ${quoted(text)} can be read in two ways. Write it as 1,250 or as 12.5.`);
}

export function priceOf(amount = '', share?: string): Remarks {
  return { price: amountOf(amount), isEach: share === undefined ? undefined : !/^(?:total|in all)$/i.test(share) };
}

/** As our own sheets and exports print a sword's mind. */
function mindOf([head, alignment = '', intelligence, ego, languages = '0']: RegExpExecArray, text: string): Remarks {
  const [listing = '', purpose] = text.slice(head.length).split(/[,;] purpose: /);
  const { data: sentience } = carriedItemSchema.shape.sentience.safeParse({
    intelligence: Number(intelligence),
    ego: Number(ego),
    alignment: alignment.toUpperCase(),
    languages: Number(languages),
    powers: listing.split(/[,;] /).filter((power) => power !== ''),
    ...(purpose !== undefined && { purpose }),
  });
  return sentience === undefined ? { notes: text } : { sentience };
}

const REMARKS: readonly (readonly [RegExp, (found: RegExpExecArray, text: string) => Remarks])[] = [
  [/^notes: (.+)/i, ([, notes]) => ({ notes })],
  [MIND, mindOf],
  [/^(?:worn|wearing|equipped|wielded|held|readied|in use|in hand)\.?$/i, () => ({ equipped: true })],
  [/^(?:carried|stowed|spare|sheathed|slung|unequipped|not worn)\.?$/i, () => ({ equipped: false })],
  [/^(?:(\d{1,3}) ?(?:charges?|chgs?|ch)(?: left| remaining)?|charges:? (\d{1,3}))\.?$/i, chargesOf],
  [/^cursed\.?$/i, () => ({ cursed: true })],
  [/^unidentified\.?$/i, () => ({ identified: false })],
  [/^(?:weighs )?(\d{1,5}(?:\.\d{1,6})?) ?cn(?: each)?\.?$/i, ([, weight]) => ({ weight: Number(weight) })],
  [new RegExp(`^${PRICE}\\.?$`, 'i'), ([, amount, share]) => priceOf(amount, share)],
];

function chargesOf([, before, after]: RegExpExecArray): Remarks {
  return { charges: Number(before ?? after) };
}

export function remarkIn(text: string): Remarks | undefined {
  for (const [pattern, read] of REMARKS) {
    const found = pattern.exec(text);
    if (found !== null) return read(found, text);
  }
  return undefined;
}

/** The remarks among some texts, and the texts that are none. */
export function sortRemarks(texts: readonly string[], read = remarkIn): { remarks: Remarks; rest: string[] } {
  const remarks: Remarks = {};
  const rest = texts.filter((text) => {
    const remark = read(text);
    Object.assign(remarks, remark);
    return remark === undefined;
  });
  return { remarks, rest };
}
