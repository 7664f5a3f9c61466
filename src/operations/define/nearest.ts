import { distance } from 'fastest-levenshtein';

const LONGEST_COMPARED = 80;

/** Those of `words` that `typed` may be a slip for, nearest first. */
export function nearest(typed: string, words: Iterable<string>): string[] {
  const plain = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '');
  const sought = plain(typed.slice(0, LONGEST_COMPARED));
  const allowed = Math.max(1, Math.floor(sought.length / 3));
  return [...words]
    .map((word) => ({ word, slips: distance(sought, plain(word)) }))
    .filter(({ word, slips }) => slips <= allowed || (sought.length > 3 && plain(word).includes(sought)))
    .sort((a, b) => a.slips - b.slips)
    .map(({ word }) => word);
}

/** The way out of an unknown word: the nearest known one, or else all of them. */
export function wayOut(typed: string, words: readonly string[], lead: string): string {
  const [best] = nearest(typed, words);
  if (best !== undefined) return `Did you mean "${best}"?`;
  return words.length === 0 ? 'Leave it out.' : `${lead}: ${words.join(', ')}.`;
}
