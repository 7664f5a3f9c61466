import { distance } from 'fastest-levenshtein';
import { listed, quoted } from './words';

const LONGEST_COMPARED = 80;
const MOST_OFFERED = 3;

function plain(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, '');
}

/** Those of `words` that `typed` may be a slip for, nearest first. */
export function nearest(typed: string, words: Iterable<string>): string[] {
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
  const near = nearest(typed, words);
  // A word that is only part of several known ones, as `level` is, may mean any of them.
  const meant = near.every((word) => plain(word).length > typed.length + 2) ? near : near.slice(0, 1);
  if (meant.length > 0) return `Did you mean ${listed(meant.slice(0, MOST_OFFERED).map(quoted), 'or')}?`;
  return words.length === 0 ? 'Leave it out.' : `${lead}: ${words.join(', ')}.`;
}
