/** `1d20+2 adv`: the better, or with `dis` the worse, of two d20. */
import { badInput } from '../../core/errors';
import type { Notation } from '../dice';
import { poolsOf, type Pool, type Selection } from '../notation/expression';
import type { Formula } from '../notation/formula';
import { print, printPool } from '../notation/print';

const FIRST = /^(?:with )?(adv|dis|disadv|advantage|disadvantage)(?![\p{L}\d])[,:]?/iu;
/** Only the short words, since a comment may well end in "no advantage". */
const LAST = /(?<!\b(?:no|not|without)) (adv|dis)$/i;

/** Which die to keep, if the words after a formula say so, and the rest of them. */
export function splitAdvantage(words: string): { readonly end: Selection['end']; readonly rest: string } | undefined {
  const found = FIRST.exec(words) ?? LAST.exec(words);
  if (found === null) return undefined;
  const rest = found.index === 0 ? words.slice(found[0].length) : words.slice(0, found.index);
  return { end: /^a/i.test(found[1] ?? '') ? 'highest' : 'lowest', rest };
}

export function withAdvantage({ expression }: Formula, end: Selection['end']): Notation {
  const [d20, ...others] = poolsOf(expression).filter(({ sides }) => sides === 20);
  if (d20?.count !== 1 || d20.explodeFrom !== undefined || others.length > 0) {
    throw badInput('Advantage needs a formula with one plain d20. For other dice, roll more and keep some: 3d6kh2.');
  }
  const doubled: Pool = { ...d20, count: 2, selection: { action: 'keep', end, count: 1 } };
  return print(expression, { pool: (pool) => printPool(pool === d20 ? doubled : pool) });
}
