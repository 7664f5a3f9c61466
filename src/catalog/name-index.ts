import { spend } from '../core/work';
import type { CatalogRecord } from '../rules/model/schemas/fields';
import { inflections, keysOf, wordsOf } from './spelling';

/** A name has a plural or two for each of its words, so the keys of a long one would grow as its square. */
const MOST_WORDS_INFLECTED = 12;

type Words = readonly string[];
export type Keys = readonly [joined: string, sorted: string];

export function keysFor(name: string): Keys {
  return keysOf(wordsOf(name));
}

/** Records by key, entered at the first look-up. If the meter stops that, the next look-up carries on from there. */
class KeyIndex<T> {
  private readonly byKey = new Map<string, T[]>();
  private entered = 0;

  constructor(
    private readonly records: readonly T[],
    private readonly formsOf: (record: T) => readonly Words[],
    private readonly workPerWord: number,
  ) {}

  get([joined, sorted]: Keys): readonly T[] | undefined {
    for (; this.entered < this.records.length; this.entered++) this.enter(this.records[this.entered] as T);
    return this.byKey.get(joined) ?? this.byKey.get(sorted);
  }

  private enter(record: T): void {
    for (const words of this.formsOf(record)) {
      spend(words.length * this.workPerWord);
      for (const key of keysOf(words)) {
        const known = this.byKey.get(key);
        if (known === undefined) this.byKey.set(key, [record]);
        else if (known.at(-1) !== record) known.push(record);
      }
    }
  }
}

/** Finds records by name. A name as it is listed beats one that matches only as a plural or singular. */
export class NameIndex<T extends CatalogRecord> {
  private readonly listed: KeyIndex<T>;
  private readonly inflected: KeyIndex<T>;

  /** `workPerWord` is for records that a caller sent. Those of the books are entered once, at nobody's cost. */
  constructor(records: readonly T[], namesOf: (record: T) => readonly string[], workPerWord = 0) {
    const forms = (record: T): Words[] => namesOf(record).map(wordsOf);
    const otherForms = (record: T): Words[] =>
      forms(record).flatMap((words) => (words.length > MOST_WORDS_INFLECTED ? [] : inflections(words)));
    this.listed = new KeyIndex(records, forms, workPerWord);
    this.inflected = new KeyIndex(records, otherForms, workPerWord);
  }

  match(name: string): readonly T[] {
    return this.get(keysFor(name));
  }

  get(keys: Keys): readonly T[] {
    return this.listed.get(keys) ?? this.inflected.get(keys) ?? [];
  }
}
