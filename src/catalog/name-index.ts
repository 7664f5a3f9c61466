import type { CatalogRecord } from '../rules/model/schemas/fields';
import { inflections, keysOf, wordsOf } from './spelling';

/** Finds records by name. A name as it is listed beats one that matches only as a plural or singular. */
export class NameIndex<T extends CatalogRecord> {
  private readonly listed = new Map<string, T[]>();
  private readonly inflected = new Map<string, T[]>();

  constructor(records: readonly T[], namesOf: (record: T) => readonly string[]) {
    for (const record of records) {
      for (const words of namesOf(record).map(wordsOf)) {
        enter(this.listed, words, record);
        for (const form of inflections(words)) enter(this.inflected, form, record);
      }
    }
  }

  match(name: string): readonly T[] {
    const [joined, sorted] = keysOf(wordsOf(name));
    return (
      this.listed.get(joined) ??
      this.listed.get(sorted) ??
      this.inflected.get(joined) ??
      this.inflected.get(sorted) ??
      []
    );
  }
}

function enter<T>(index: Map<string, T[]>, words: readonly string[], record: T): void {
  for (const key of keysOf(words)) {
    const records = index.get(key) ?? [];
    if (!records.includes(record)) index.set(key, [...records, record]);
  }
}
