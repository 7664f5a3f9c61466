/** The ways in which people write one name. */

const SPELLINGS: ReadonlyMap<string, string> = new Map([
  ['against', 'vs'],
  ['versus', 'vs'],
  ['armour', 'armor'],
  ['doppelganger', 'doppleganger'],
  ['doppelgangers', 'dopplegangers'],
  ['grey', 'gray'],
  ['jewellery', 'jewelry'],
  ['mould', 'mold'],
  ['moulds', 'molds'],
  ['neutralise', 'neutralize'],
  ['ocher', 'ochre'],
  ['paralysation', 'paralyzation'],
  ['rad', 'radius'],
  ['sabre', 'saber'],
  ['sabretooth', 'sabertooth'],
  ['spectre', 'specter'],
  ['spectres', 'specters'],
  ['travelling', 'traveling'],
]);

const FILLERS: ReadonlySet<string> = new Set(['a', 'an', 'the', 'of', 'and', 'ft', 'foot', 'feet']);

/** Most names have no accent, apostrophe or sign, and need none of the work for those. */
const PLAIN = /^[a-z0-9 ,.()]*$/i;

function lowerCaseWords(text: string): string[] | null {
  if (PLAIN.test(text)) return text.toLowerCase().match(/[a-z]+|\d+/g);
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/['’‘`\p{M}]/gu, '')
    .replace(/\+\s*(?=\d)/g, ' plus ')
    .replace(/(?:(?:^|[\s(])[-–]|−)\s*(?=\d)/g, ' minus ')
    .match(/\p{L}+|\p{N}+/gu);
}

/** Lower-case words without accents, punctuation or fillers. `Sword +1` gives `sword`, `plus`, `1`. */
export function wordsOf(text: string): string[] {
  const spelled = (lowerCaseWords(text) ?? []).map((word) => SPELLINGS.get(word) ?? word);
  const meant = spelled.filter((word) => !FILLERS.has(word));
  return meant.length > 0 ? meant : spelled;
}

function isNumber(word: string): boolean {
  return /^\d/.test(word);
}

/** Order still tells Stone to Flesh from Flesh to Stone, and a sword +1, +3 from a sword +3, +1. */
function unordered(words: readonly string[]): string {
  const free = words.filter((word) => !isNumber(word));
  const bound = free.map((word, index) => (free[index - 1] === 'to' ? `to-${word}` : word));
  return [...bound.sort(), ...words.filter(isNumber)].join(' ');
}

/** Two keys for a name: one that ignores spacing (`owlbear`) and one that ignores word order (`Dragon, Red`). */
export function keysOf(words: readonly string[]): [joined: string, sorted: string] {
  return [words.join(''), unordered(words)];
}

const ENDINGS: readonly (readonly [singular: RegExp, plural: string])[] = [
  [/man$/, 'men'],
  [/ff?$/, 'ves'],
  [/([^aeiou])y$/, '$1ies'],
  [/a$/, 'ae'],
  [/us$/, 'i'],
  [/ops$/, 'opes'],
  [/(s|x|ch|sh)$/, '$1es'],
  [/([^s])$/, '$1s'],
];

/** A word's plurals, or its singular if it looks plural already. */
export function otherNumbers(word: string): string[] {
  if (word.length < 3) return [];
  const plurals = ENDINGS.filter(([ending]) => ending.test(word)).map(([ending, plural]) =>
    word.replace(ending, plural),
  );
  return /[^sup]s$/.test(word) ? [...plurals, word.replace(/(ch|sh)es$|s$/, '$1')] : plurals;
}

export function isSameWord(singular: string, word: string): boolean {
  return word === singular || otherNumbers(singular).includes(word);
}

/** The same name with each word in turn in its other number: `wolves`, `potions of healing`, `iron spike`. */
export function inflections(words: readonly string[]): string[][] {
  return words.flatMap((word, index) => otherNumbers(word).map((other) => words.with(index, other)));
}
