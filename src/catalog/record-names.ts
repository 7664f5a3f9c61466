/** Which records answer to a name: those of a book, and those that packs have put over it. */
import { spend, WORK } from '../core/work';
import type { Records } from '../rules/model/records';
import type { CatalogRecord } from '../rules/model/schemas/fields';
import { NameIndex, type Keys } from './name-index';
import { namesOf } from './ranking';

/** Names that count only when no record has them as its own: `dragon`, `Cat, Lion`. */
export type LesserNames<T> = (record: T) => readonly string[];

export interface RecordNames<T> {
  get(keys: Keys): readonly T[];
}

function ownNames(record: CatalogRecord): string[] {
  return [record.id, ...namesOf(record)];
}

export function orElse<T>(matches: readonly T[], otherwise: () => readonly T[]): readonly T[] {
  return matches.length > 0 ? matches : otherwise();
}

export class BookNames<T extends CatalogRecord> implements RecordNames<T> {
  readonly own: NameIndex<T>;
  readonly lesser: NameIndex<T>;
  /** Tried last, so that a ruleset's own record wins a name that a supplement also uses. */
  readonly supplements: NameIndex<T>;

  constructor(
    readonly records: Records<T>,
    readonly lesserNames: LesserNames<T>,
  ) {
    const own = records.all.filter((record) => record.supplement === undefined);
    const supplements = records.all.filter((record) => record.supplement !== undefined);
    this.own = new NameIndex(own, ownNames);
    this.lesser = new NameIndex(own, lesserNames);
    this.supplements = new NameIndex(supplements, ownNames);
  }

  get(keys: Keys): readonly T[] {
    return orElse(this.own.get(keys), () => orElse(this.lesser.get(keys), () => this.supplements.get(keys)));
  }
}

/** Indexes only the records that are new or renamed, and leaves the rest to the book's index. */
export class PackNames<T extends CatalogRecord> implements RecordNames<T> {
  private readonly added: ReadonlySet<T>;
  private readonly own: NameIndex<T>;
  private readonly lesser: NameIndex<T>;

  constructor(
    private readonly book: BookNames<T>,
    private readonly records: Records<T>,
  ) {
    const allNames = (record: T): string => [...ownNames(record), ...book.lesserNames(record)].join('\n');
    const added = records.all.filter((record) => {
      const printed = book.records.find(record.id);
      return printed !== record && (printed === undefined || allNames(printed) !== allNames(record));
    });
    this.added = new Set(added);
    this.own = new NameIndex(added, ownNames, WORK.indexedWord);
    this.lesser = new NameIndex(added, book.lesserNames, WORK.indexedWord);
  }

  get(keys: Keys): readonly T[] {
    const matches = orElse(this.byOwnName(keys), () =>
      orElse([...this.printed(this.book.lesser, keys), ...this.lesser.get(keys)], () =>
        this.printed(this.book.supplements, keys),
      ),
    );
    spend(matches.length * WORK.comparison);
    return matches;
  }

  /** A record's name beats another's alias, and a pack's alias beats a book's. */
  private byOwnName(keys: Keys): readonly T[] {
    const added = this.own.get(keys);
    const both = [...this.printed(this.book.own, keys), ...added];
    if (added.length === 0 || both.length === 1) return both;
    const named = new NameIndex(both, (record) => [record.id, record.name], WORK.indexedWord).get(keys);
    return orElse(named, () => added);
  }

  /** The book's matches, as the packs have left them. */
  private printed(index: NameIndex<T>, keys: Keys): T[] {
    return index
      .get(keys)
      .flatMap(({ id }) => this.records.find(id) ?? [])
      .filter((record) => !this.added.has(record));
  }
}
