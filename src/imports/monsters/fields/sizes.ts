/** One block may stand for several monsters: `HD 5 to 8*`, or `6 / 10 / 14*` with other figures split alike. */
import { badInput } from '../../../core/errors';
import { quoted } from '../../../core/words';
import type { Field, Fields } from '../block';
import { split } from '../text';

const MOST_SIZES = 20;
const RANGE = /^(\d{1,3})\** ?(?:to|-) ?(\d{1,3})(?![\dd]| ?(?:hp|hit p))(\**)/i;
const SIZE = String.raw`\d{1,3}(?:[+-]\d)?\**`;
const LIST = new RegExp(String.raw`^${SIZE}(?:(?: ?/ ?|,? or |, (?=\d+\**(?:,| or)))${SIZE})*`, 'i');

const FIGURE = String.raw`-?\d{1,3}(?:,\d{3}|\d{1,3})?(?:d\d{1,3}(?: ?[+-] ?\d{1,2})?|-\d{1,3})?(?: ?\[[+-]?\d{1,2}\])?`;
const FIGURES = new RegExp(String.raw`(?<![\d,d])${FIGURE}(?:(?: ?/ ?|,? or )${FIGURE})+`, 'gi');
const SPAN = /(?<![\dd])(\d{1,2}) ?(?:to|-) ?[a-z]{0,2}(\d{1,2})(?![\dd])/gi;
const SPLIT_ALIKE: readonly Field[] = ['armorClass', 'attacks', 'damage', 'thac0', 'saves', 'morale', 'xp'];

function hitDiceIn(text: string, xp: string): string[] {
  const [, low, high, stars = ''] = RANGE.exec(text) ?? [];
  const span = Number(high) - Number(low) + 1;
  if (span > 1) return Array.from({ length: span }, (_, step) => `${Number(low) + step}${stars}`);
  const isFraction = /^1 ?\/ ?[248](?!\d| ?\/)/.test(text) && !xp.includes('/');
  const sizes = isFraction ? [] : split(LIST.exec(text)?.[0] ?? '', /\/|,| or /gi);
  const shared = sizes.slice(0, -1).some((size) => size.endsWith('*'))
    ? ''
    : (/\*+/.exec(sizes.at(-1) ?? '')?.[0] ?? '');
  return sizes.map((size) => (size.endsWith('*') ? size : size + shared));
}

function share(text: string, field: Field, index: number, sizes: number): string {
  const listed = text.replace(FIGURES, (list) => {
    const figures = split(list, /\/|,? or /gi);
    return figures.length === sizes ? (figures[index] ?? list) : list;
  });
  return listed.replace(SPAN, (range: string, low: string, high: string, at: number) => {
    const isCount = field === 'attacks' && at === 0;
    const fits = Number(high) - Number(low) + 1 === sizes && (isCount || field === 'saves');
    return fits ? String(Number(low) + index) : range;
  });
}

/** The fields of each size, or nothing when the block is one monster. */
export function sizesOf(fields: Fields): Fields[] {
  const sizes = hitDiceIn(fields.hitDice ?? '', fields.xp ?? '');
  if (sizes.length < 2) return [];
  if (sizes.length > MOST_SIZES) {
    throw badInput(
      `Hit Dice ${quoted(fields.hitDice ?? '')} stand for over ${MOST_SIZES} sizes. Give the one you want.`,
    );
  }
  // Three dice for three attacks are a routine, even beside three sizes.
  const isRoutine = Number.parseInt(fields.attacks ?? '') > 1 || split(fields.attacks ?? '', /[,/]/g).length > 1;
  return sizes.map((hitDice, index) => {
    const sized: Fields = { ...fields, hitDice };
    for (const field of SPLIT_ALIKE) {
      const text = fields[field];
      if (text !== undefined && !(field === 'damage' && isRoutine))
        sized[field] = share(text, field, index, sizes.length);
    }
    return sized;
  });
}
