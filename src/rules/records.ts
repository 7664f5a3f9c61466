import { required } from '../core/errors';
import type { SupplementId } from './basics';

/** Anything that can be looked up. */
export interface CatalogRecord {
  /** Kebab-case, and the same for the same thing in every ruleset. A plus is spelled out: `sword-plus-1`. */
  readonly id: string;
  readonly name: string;
  /** Other names. Case, punctuation, word order, plurals and British spellings need none. */
  readonly aliases?: readonly string[];
  readonly description: string;
  readonly supplement?: SupplementId;
}

/** One kind of record in one ruleset, in the book's order. */
export class Records<T extends CatalogRecord> {
  private readonly byId: ReadonlyMap<string, T>;

  constructor(readonly all: readonly T[]) {
    this.byId = new Map(all.map((record) => [record.id, record]));
  }

  /** For an id from a caller. */
  find(id: string): T | undefined {
    return this.byId.get(id);
  }

  /** For an id from the data, or one that has been checked. */
  get(id: string): T {
    return this.byId.get(id) ?? required<T>(undefined, `record ${id}`);
  }
}
