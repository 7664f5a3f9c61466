import { TenfootError, type Suggestion } from '../core/errors';
import { memoized } from '../core/memo';
import { listed, quoted } from '../core/words';
import { spend, WORK } from '../core/work';
import type { Records } from '../rules/model/records';
import type { Ruleset } from '../rules/model/ruleset';
import type { CatalogRecord } from '../rules/model/schemas/fields';
import { RULESETS } from '../rulesets';
import type { Names } from './loose';
import { keysFor, type Keys } from './name-index';
import { stemOf } from './name-parts';
import { nameToSuggest, ranked } from './ranking';
import { BookNames, orElse, PackNames, type LesserNames, type RecordNames } from './record-names';
import { wordsOf } from './spelling';

const MOST_SUGGESTIONS = 5;
const MOST_MATCHES = 100;
const MOST_NAMED_IN_MESSAGE = 12;
/** A catalog whose ids fit in this many characters is listed whole to a caller who missed. */
const LONGEST_LISTING = 80;

/** Advice for a caller of the API, which a user of the bot cannot follow. */
export const SEARCH_ADVICE = 'The search operation finds names from part of one.';
export const PACK_ADVICE = 'If it is one of your own, name its pack in "packs".';

interface CatalogSettings<T> {
  readonly lesserNames?: LesserNames<T>;
  /** For a name that no record has as it stands. */
  readonly loosely?: (names: Names<T>, text: string, ruleset: Ruleset) => readonly T[] | undefined;
  /** Of several records with one name, such a one is meant. */
  readonly isPreferred?: (record: T) => boolean;
  /** What to say of a name that means something, though no record has it. */
  readonly explain?: (ruleset: Ruleset, name: string) => string | undefined;
  /** Where a caller who has missed can read them all, in place of a search. */
  readonly listedIn?: string;
  /** Packs can add such records. */
  readonly inPacks?: boolean;
}

/** One kind of record, found by id or by name in any ruleset. */
export class Catalog<T extends CatalogRecord> {
  /** Kept by the records and not by the ruleset, so that a pack of monsters leaves the index of spells alone. */
  private readonly indexes = memoized((printed: Records<T>) => {
    const book = new BookNames(printed, this.settings.lesserNames ?? (() => []));
    return memoized((records: Records<T>): RecordNames<T> =>
      records === printed ? book : new PackNames(book, records),
    );
  });

  constructor(
    readonly noun: string,
    readonly records: (ruleset: Ruleset) => Records<T>,
    private readonly settings: CatalogSettings<T> = {},
  ) {}

  /** Every record that has `name`, whatever its case, spelling, number or word order. */
  exact(ruleset: Ruleset, name: string): readonly T[] {
    const byId = this.records(ruleset).find(name);
    return byId === undefined ? this.indexOf(ruleset).get(keysFor(name)) : [byId];
  }

  /** Every record that answers to `name`, read loosely if need be. */
  match(ruleset: Ruleset, name: string): readonly T[] {
    return orElse(this.exact(ruleset, name), () => this.settings.loosely?.(this.names(ruleset), name, ruleset) ?? []);
  }

  names(ruleset: Ruleset): Names<T> {
    const records = this.records(ruleset);
    const own = this.indexOf(ruleset);
    const indexes = [own, ...othersThan(ruleset).map((other) => this.indexOf(other))];
    // A loose reading asks about one name several times.
    const known = new Map<string, Keys>();
    const keysOf = (name: string): Keys => {
      spend(WORK.reading);
      const keys = known.get(name) ?? keysFor(name);
      known.set(name, keys);
      return keys;
    };
    return {
      exact: (name) => {
        const [keys, byId] = [keysOf(name), records.find(name)];
        return byId === undefined ? own.get(keys) : [byId];
      },
      isTaken: (name) => {
        const keys = keysOf(name);
        return indexes.some((index) => index.get(keys).length > 0);
      },
      isFromPack: ({ id }) => this.records(RULESETS[ruleset.id]).find(id) === undefined,
    };
  }

  find(ruleset: Ruleset, name: string): T {
    const all = this.match(ruleset, name);
    const matches = orElse(all.filter(this.settings.isPreferred ?? (() => true)), () => all);
    const [first] = matches;
    if (first !== undefined && matches.length === 1) return first;
    throw this.refusal(ruleset, name, matches);
  }

  /** For no match or several: the error that tells the caller what to ask for. */
  refusal(ruleset: Ruleset, name: string, matches: readonly T[]): TenfootError {
    if (matches.length > 1) return this.ambiguous(name, matches);
    const elsewhere = othersThan(ruleset).find((other) => this.match(other, name).some(isOwn));
    const own = this.records(ruleset).all.filter(isOwn);
    const near = (text: string): T[] => ranked(own, (record) => record, text, { typos: true, descriptions: false });
    const stem = stemOf(name);
    const close = orElse(near(name), () => (stem === name ? [] : near(stem)));
    const words = wordsOf(name);
    const containing = close.filter((record) => words.every((word) => wordsOf(record.name).includes(word)));
    if (elsewhere === undefined && containing.length > 1) return this.ambiguous(name, containing);
    const wayOut = elsewhere
      ? `${elsewhere.id} has it: ask with ruleset ${elsewhere.id}.`
      : (this.settings.explain?.(ruleset, name) ?? this.wayOut(own, stem, close));
    const message = `${ruleset.id} has no ${this.noun} called ${quoted(name)}. ${wayOut}`;
    const suggestions = close.slice(0, MOST_SUGGESTIONS).map(suggestion);
    return new TenfootError('NOT_FOUND', message, [{ path: '', message }], suggestions);
  }

  private indexOf(ruleset: Ruleset): RecordNames<T> {
    return this.indexes(this.records(RULESETS[ruleset.id]))(this.records(ruleset));
  }

  private wayOut(own: readonly T[], name: string, [closest]: readonly T[]): string {
    if (closest !== undefined) return `Did you mean ${nameToSuggest(closest, name)}?`;
    const ids = own.map((record) => record.id);
    const isFew = ids.length > 0 && ids.join().length <= LONGEST_LISTING;
    const { listedIn } = this.settings;
    const listing = listedIn === undefined ? SEARCH_ADVICE : `They are listed in ${listedIn}.`;
    const advice = isFew ? `Ask for ${listed(ids, 'or')}.` : listing;
    return this.settings.inPacks ? `${advice} ${PACK_ADVICE}` : advice;
  }

  private ambiguous(name: string, matches: readonly T[]): TenfootError {
    const ids = matches.slice(0, MOST_NAMED_IN_MESSAGE).map((record) => record.id);
    if (matches.length > ids.length) ids.push(`one of ${matches.length - ids.length} more`);
    const message = `More than one ${this.noun} is called ${quoted(name)}. Ask for ${listed(ids, 'or')}.`;
    return new TenfootError(
      'AMBIGUOUS_NAME',
      message,
      [{ path: '', message }],
      matches.slice(0, MOST_MATCHES).map(suggestion),
    );
  }
}

function isOwn(record: CatalogRecord): boolean {
  return record.supplement === undefined;
}

function othersThan(ruleset: Ruleset): Ruleset[] {
  return Object.values(RULESETS).filter(({ id }) => id !== ruleset.id);
}

function suggestion({ id, name }: CatalogRecord): Suggestion {
  return { id, name };
}
