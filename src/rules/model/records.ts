import { required } from '../../core/errors';
import type { CatalogRecord } from './schemas/fields';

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
