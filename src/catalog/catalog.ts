import { TenfootError, type Suggestion } from '../core/errors';
import { memoized } from '../core/memo';
import { listed, quoted } from '../core/words';
import type { Records } from '../rules/model/records';
import type { Ruleset } from '../rules/model/ruleset';
import type { CatalogRecord } from '../rules/model/schemas/fields';
import { RULESETS } from '../rulesets';
import { NameIndex } from './name-index';
import { namesOf, nameToSuggest, ranked } from './ranking';
import { wordsOf } from './spelling';

const MOST_SUGGESTIONS = 5;
const MOST_NAMED_IN_MESSAGE = 12;
/** A catalog whose ids fit in this many characters is listed whole to a caller who missed. */
const LONGEST_LISTING = 80;

interface Indexes<T extends CatalogRecord> {
  readonly own: readonly T[];
  /** Tried in order, so a ruleset's own record wins a name that a supplement also uses. */
  readonly tiers: readonly NameIndex<T>[];
}

/** One kind of record, found by id or by name in any ruleset. */
export class Catalog<T extends CatalogRecord> {
  private readonly indexes: (ruleset: Ruleset) => Indexes<T>;

  /** `groupsOf` gives the names that a record shares with its kin, such as `dragon`. */
  constructor(
    readonly noun: string,
    readonly records: (ruleset: Ruleset) => Records<T>,
    groupsOf: (record: T) => readonly string[] = () => [],
  ) {
    const names = (record: T): string[] => [record.id, ...namesOf(record)];
    const underGroup = (record: T): string[] =>
      groupsOf(record).flatMap((group) => [group, ...namesOf(record).map((name) => `${group} ${name}`)]);
    this.indexes = memoized((ruleset) => {
      const { all } = records(ruleset);
      const own = all.filter((record) => record.supplement === undefined);
      return { own, tiers: [new NameIndex(own, names), new NameIndex(own, underGroup), new NameIndex(all, names)] };
    });
  }

  /** Every record that answers to `name`. */
  match(ruleset: Ruleset, name: string): readonly T[] {
    const byId = this.records(ruleset).find(name);
    if (byId !== undefined) return [byId];
    for (const tier of this.indexes(ruleset).tiers) {
      const matches = tier.match(name);
      if (matches.length > 0) return matches;
    }
    return [];
  }

  find(ruleset: Ruleset, name: string): T {
    return this.only(ruleset, name, this.match(ruleset, name));
  }

  /** The one record among `matches`, or else the error that tells the caller what to ask for. */
  only(ruleset: Ruleset, name: string, matches: readonly T[]): T {
    const [first] = matches;
    if (first !== undefined && matches.length === 1) return first;
    if (matches.length > 1) throw this.ambiguous(name, matches);

    const elsewhere = Object.values(RULESETS).find(
      (other) => other !== ruleset && this.match(other, name).some((record) => record.supplement === undefined),
    );
    const { own } = this.indexes(ruleset);
    const close = ranked(own, (record) => record, name, { typos: true, descriptions: false });
    const words = wordsOf(name);
    const containing = close.filter((record) => words.every((word) => wordsOf(record.name).includes(word)));
    if (elsewhere === undefined && containing.length > 1) throw this.ambiguous(name, containing);
    throw this.notFound(ruleset, name, close.slice(0, MOST_SUGGESTIONS), elsewhere);
  }

  private ambiguous(name: string, matches: readonly T[]): TenfootError {
    const ids = matches.slice(0, MOST_NAMED_IN_MESSAGE).map((record) => record.id);
    if (matches.length > ids.length) ids.push(`one of ${matches.length - ids.length} more`);
    const message = `More than one ${this.noun} is called ${quoted(name)}. Ask for ${listed(ids, 'or')}.`;
    return new TenfootError('AMBIGUOUS_NAME', message, [{ path: '', message }], matches.map(suggestion));
  }

  private notFound(ruleset: Ruleset, name: string, close: readonly T[], elsewhere?: Ruleset): TenfootError {
    const ids = this.indexes(ruleset).own.map((record) => record.id);
    let wayOut = 'The search operation finds names from part of one.';
    if (ids.length > 0 && ids.join().length <= LONGEST_LISTING) wayOut = `Ask for ${listed(ids, 'or')}.`;
    if (close[0]) wayOut = `Did you mean ${nameToSuggest(close[0], name)}?`;
    if (elsewhere) wayOut = `${elsewhere.id} has it: ask with ruleset ${elsewhere.id}.`;
    const message = `${ruleset.id} has no ${this.noun} called ${quoted(name)}. ${wayOut}`;
    return new TenfootError('NOT_FOUND', message, [{ path: '', message }], close.map(suggestion));
  }
}

function suggestion({ id, name }: CatalogRecord): Suggestion {
  return { id, name };
}
