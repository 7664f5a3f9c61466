/** Takes apart what people write around a name: tags in brackets, a count, a sort key. */
import { LIMITS } from '../core/limits';
import type { Notation } from '../dice/dice';
import { rangeAsDice } from '../dice/notation/range';

const MOST_TAGS = 6;

const BRACKETS = /\(([^()]*)\)|\[\[([^[\]]*)\]\]|\[([^[\]]*)\]|\{([^{}]*)\}/g;
/** A figure, a range or plain dice, none of which can be refused as notation. */
const AMOUNT = String.raw`(?:[1-9]\d?)?d[1-9]\d{0,2}(?: ?[-+] ?\d{1,2})?|[1-9]\d{0,3}(?: ?[-–] ?[1-9]\d{0,3})?`;
const COUNT = new RegExp(`^(?:[x×] ?)?(${AMOUNT})(?: ?[x×])?$`, 'i');
const COUNT_AFTER = new RegExp(`(?: x ?| ?× ?|, ?)(${AMOUNT})$`, 'i');
const COUNT_BEFORE = new RegExp(String.raw`^(${AMOUNT})(?: ?[x×])? (?!(?:ft|foot|feet)\b)(?=\p{L}|[-+]\d)`, 'iu');

/** `MU2.07` or `C1.3r`, as a compendium puts it before a spell: class, level, place, and `r` for reversed. */
export const SORT_KEY = /^ ?(mu|m|cl|c)\d[.-]\d{1,2}(r?)[ .:-]+/i;

export interface NameParts {
  readonly stem: string;
  /** What was in brackets, parted at its commas. */
  readonly tags: readonly string[];
}

export interface CountedParts extends NameParts {
  readonly count?: Notation;
}

function tidy(text: string): string {
  return text.replace(/[\s*]+/g, ' ').trim();
}

/** Nothing for a text too long or too involved to be a name. */
export function partsOf(text: string): NameParts | undefined {
  if (text.length > LIMITS.nameLength) return undefined;
  const tags = [...text.matchAll(BRACKETS)]
    .flatMap((found) =>
      found
        .slice(1)
        .join('')
        .split(/[;,](?!\d{3})/),
    )
    .map(tidy)
    .filter((tag) => tag !== '');
  return tags.length > MOST_TAGS ? undefined : { stem: tidy(text.replace(BRACKETS, ' ')), tags };
}

/** `12`, `x12`, `2d6` or `2-12`, as notation. */
export function countIn(text: string): Notation | undefined {
  const amount = COUNT.exec(text)?.[1]?.replaceAll(' ', '').toLowerCase();
  const count = amount === undefined ? undefined : rangeAsDice(amount).replace(/^d/, '1d');
  return count === undefined || /^\d+[-–]/.test(count) ? undefined : count;
}

/** Takes out the first count: among the tags, or else after or before the stem. */
export function counted({ stem, tags }: NameParts, countOf = countIn): CountedParts {
  for (const [index, tag] of tags.entries()) {
    const count = countOf(tag);
    if (count !== undefined) return { stem, tags: tags.toSpliced(index, 1), count };
  }
  const [written = '', amount = ''] = COUNT_AFTER.exec(stem) ?? COUNT_BEFORE.exec(stem) ?? [];
  const count = countIn(amount);
  if (count === undefined) return { stem, tags };
  return { stem: stem.startsWith(written) ? stem.slice(written.length) : stem.slice(0, -written.length), tags, count };
}

/** The bare name, from which to suggest others. */
export function stemOf(text: string): string {
  const parts = partsOf(text.replace(SORT_KEY, ''));
  return parts === undefined ? text : counted(parts).stem;
}
