import { distance } from 'fastest-levenshtein';
import { sumBy } from '../core/math';
import { memoized } from '../core/memo';
import { slug } from '../core/words';
import { spend, WORK } from '../core/work';
import type { CatalogRecord } from '../rules/model/schemas/fields';
import { keysOf, otherNumbers, wordsOf } from './spelling';

interface Spelled {
  readonly words: readonly string[];
  readonly joined: string;
  readonly sorted: string;
}

/** How a record can match what was typed, best first. */
const GRADE = { name: 0, start: 10, words: 20, inside: 30, typo: 40, description: 50 } as const;

/** Another name ranks just behind a record's own name that matches in the same way. */
const ALIAS_PENALTY = 5;
const USUAL_NAMES_LENGTH = 80;

function spelled(text: string): Spelled {
  const words = wordsOf(text);
  const [joined, sorted] = keysOf(words);
  return { words, joined, sorted };
}

type Named = CatalogRecord & { readonly reversed?: { readonly name: string } };

const CHANGE = /^(.+) to (.+)$/;

/** The names of a spell's reversed form. An alias such as Rock to Mud gives one too, turned round. */
export function reversedNamesOf({ reversed, aliases = [] }: Named): string[] {
  if (reversed === undefined) return [];
  const turned = aliases.filter((alias) => CHANGE.test(alias)).map((alias) => alias.replace(CHANGE, '$2 to $1'));
  return [reversed.name, ...turned];
}

/** Every name that a record answers to, its own first. */
export function namesOf(record: Named): string[] {
  return [record.name, ...reversedNamesOf(record), ...(record.aliases ?? [])];
}

const spelledNames = memoized((record: CatalogRecord) => namesOf(record).map(spelled));
const proseOf = memoized((record: CatalogRecord) => ` ${wordsOf(record.description).join(' ')}`);

/** A pack's record may have many times the words that a book's has in its names. */
const weightOf = memoized((record: CatalogRecord) => Math.ceil(namesOf(record).join().length / USUAL_NAMES_LENGTH));

function typosAllowed(text: string): number {
  if (text.length < 4) return 0;
  return text.length < 6 ? 1 : 2;
}

function isSwap(typed: string, word: string): boolean {
  if (typed.length !== word.length) return false;
  let at = 0;
  while (at < typed.length && typed[at] === word[at]) at++;
  return typed[at] === word[at + 1] && typed[at + 1] === word[at] && typed.slice(at + 2) === word.slice(at + 2);
}

/** Slips between what was typed and a word, or the word's beginning, which counts as half a slip more. */
function typos(typed: string, word: string): number {
  const allowed = typosAllowed(typed);
  if (word.length < typed.length - allowed) return Infinity;
  const whole = isSwap(typed, word) ? 1 : distance(typed, word);
  if (whole <= allowed) return whole;
  const begun = distance(typed, word.slice(0, typed.length));
  return begun <= Math.min(allowed, typed.length < 5 ? 0 : 1) ? begun + 0.5 : Infinity;
}

function typoGrade(query: Spelled, name: Spelled): number {
  let byWord = 0.25;
  for (const typed of query.words) {
    byWord += Math.min(...name.words.map((word) => typos(typed, word)));
    if (byWord === Infinity) break;
  }
  return GRADE.typo + Math.min(typos(query.joined, name.joined), byWord);
}

function nameGrade(query: Spelled, name: Spelled, forgiving: boolean): number {
  if (query.joined === name.joined || query.sorted === name.sorted) return GRADE.name;
  if (name.joined.startsWith(query.joined)) return GRADE.start;
  if (query.words.every((typed) => name.words.some((word) => word.startsWith(typed)))) return GRADE.words;
  if (query.joined.length >= 3 && name.joined.includes(query.joined)) return GRADE.inside;
  const isPlural = (typed: string): boolean =>
    name.words.some((word) => word === typed || (word[0] === typed[0] && otherNumbers(word).includes(typed)));
  if (query.words.every(isPlural)) return GRADE.inside;
  return forgiving ? typoGrade(query, name) : Infinity;
}

interface SearchScope {
  readonly typos: boolean;
  readonly descriptions: boolean;
}

function grade(query: Spelled, record: CatalogRecord, reach: SearchScope): number {
  const best = Math.min(
    ...spelledNames(record).map(
      (name, index) => nameGrade(query, name, reach.typos) + (index === 0 ? 0 : ALIAS_PENALTY),
    ),
  );
  if (best < Infinity || !reach.descriptions) return best;
  return query.words.every((typed) => proseOf(record).includes(` ${typed}`)) ? GRADE.description : Infinity;
}

/** What to ask for in place of `text`. That is the id, unless a reversed name is nearer: the id would be its opposite. */
export function nameToSuggest(record: Named, text: string): string {
  const { joined } = spelled(text);
  const gap = (name: string): number => distance(joined, spelled(name).joined);
  const plain = Math.min(...[record.id, record.name, ...(record.aliases ?? [])].map(gap));
  const isReversed = reversedNamesOf(record).some((name) => gap(name) < plain);
  return isReversed && record.reversed ? slug(record.reversed.name) : record.id;
}

/** The entries that match `text`, best first: by kind of match, then the shorter name, then as listed. */
export function ranked<T>(
  entries: readonly T[],
  recordOf: (entry: T) => CatalogRecord,
  text: string,
  reach: SearchScope,
): T[] {
  const query = spelled(text);
  if (query.words.length === 0) return [];
  spend(sumBy(entries, (entry) => weightOf(recordOf(entry))) * (1 + query.words.length) * WORK.comparison);
  return entries
    .map((entry) => ({ entry, grade: grade(query, recordOf(entry), reach), length: recordOf(entry).name.length }))
    .filter((match) => match.grade < Infinity)
    .sort((a, b) => a.grade - b.grade || a.length - b.length)
    .map((match) => match.entry);
}
