/** The few letters that stand for a kind of creature on its token. */

import { memoized } from '../../../core/memo';
import { capitalized } from '../../../core/words';
import { spend, WORK } from '../../../core/work';
import type { Ruleset } from '../../../rules/model/ruleset';

/** The best first. `Goblin` gives `Gob`, `Giant Rat` gives `GR` and then `GRa`, `Wererat` `WR`, and `Hydra (7 heads)` `Hy7`. */
function* candidatesFor(name: string): Generator<string, never> {
  const words = (name.replace(/^were(?=\p{L})/iu, '$& ').match(/\p{L}+/gu) ?? ['?']).map((word) => [
    ...capitalized(word),
  ]);
  const [first = [], last = []] = [words[0], words.at(-1)];
  const [one = '', two = ''] = first;
  const figure = /\d{1,2}/.exec(name)?.[0];
  if (figure !== undefined) yield one + two + figure;
  const [stem, rest] = words.length === 1 ? [one + two, first.slice(2)] : [one + last[0], last.slice(1)];
  if (words.length > 1 || rest.length === 0) yield stem;
  yield* rest.map((letter) => stem + letter);
  for (let number = 2; ; number++) yield stem + number;
}

/** Letters for `name` that are not in `taken`, to which they are added. */
export function claimMonogram(name: string, taken: Set<string>): string {
  const candidates = candidatesFor(name);
  let letters = candidates.next().value;
  while (taken.has(letters.toLowerCase())) {
    spend(WORK.field);
    letters = candidates.next().value;
  }
  taken.add(letters.toLowerCase());
  return letters;
}

/** By monster id. No two kinds of a ruleset share one, and a pack's own come after the book's. */
export const monogramsOf = memoized(({ monsters }: Ruleset): ReadonlyMap<string, string> => {
  const taken = new Set<string>();
  return new Map(monsters.all.map(({ id, name }) => [id, claimMonogram(name, taken)]));
});
