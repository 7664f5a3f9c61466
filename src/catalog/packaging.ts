/** How many pieces a line of gear stands for: `Arrows (quiver of 20)`, `3 flasks of oil`, `Rations, 2 weeks`. */
import type { Notation } from '../dice/dice';
import { counted, countIn, type CountedParts, type NameParts } from './name-parts';
import { isSameWord, wordsOf } from './spelling';

export const DAYS_IN_A_WEEK = 7;

const HOLDERS = 'bag|box|bundle|case|pack|pouch|quiver|set';
const PIECES = 'bottle|bulb|bunch|day|dose|flask|head|pair|piece|pc|sprig|vial';
const HOLDER = new RegExp(`^(?:${HOLDERS}|${PIECES})(?:e?s)?$`, 'i');
const HOLDER_OF = new RegExp(`^(?:an? )?(?:${HOLDERS}) (?:of|with|containing) (?=\\d|d\\d)`, 'i');
const PIECES_OF = new RegExp(`^(?:an? )?(?:${PIECES})(?:e?s)?['’]? (?:of )?`, 'i');
const MEASURE = /^(\S+) (\p{L}+)(?:['’]? worth)?$/u;
const MEASURE_AFTER = new RegExp(`, ?(\\d+ (?:${PIECES}|week)(?:e?s)?)$`, 'i');

export function isHolder(text: string): boolean {
  return HOLDER.test(text);
}

/** `20`, `box of 10`, `3 flasks`, `2 weeks`, or `10 arrows` after `Arrows`. Feet, pints and hours are not pieces. */
function piecesIn(tag: string, stem: string): Notation | undefined {
  const text = tag.replace(HOLDER_OF, '');
  const [, amount = text, unit] = MEASURE.exec(text.toLowerCase()) ?? [];
  const count = countIn(amount);
  if (unit === undefined || count === undefined) return count ?? countIn(text);
  if (isSameWord('week', unit)) return /^\d+$/.test(count) ? String(Number(count) * DAYS_IN_A_WEEK) : undefined;
  return PIECES_OF.test(`${unit} `) || wordsOf(stem).some((word) => isSameWord(word, unit)) ? count : undefined;
}

/** Takes out the count, and the words for what the pieces come in. */
export function unpacked({ stem, tags }: NameParts): CountedParts {
  const [contents = ''] = tags;
  if (isHolder(stem) && /^\S+ \p{L}/u.test(contents)) return unpacked({ stem: contents, tags: tags.slice(1) });
  const measure = MEASURE_AFTER.exec(stem)?.slice(1) ?? [];
  const bare = stem.replace(MEASURE_AFTER, '').replace(HOLDER_OF, '');
  const parts = counted({ stem: bare, tags: [...measure, ...tags] }, (tag) => piecesIn(tag, bare));
  return parts.count === undefined ? parts : { ...parts, stem: parts.stem.replace(PIECES_OF, '') };
}
