import { badInput } from '../core/errors';
import { listed, quoted } from '../core/words';
import type { CatalogRecord } from '../rules/model/schemas/fields';
import { ranked } from './ranking';

/** What a list can be sorted by, each with the value to compare. */
export type Sorts<T> = Readonly<Record<string, (record: T) => number | string | null>>;

const COLLATOR = new Intl.Collator('en', { numeric: true });

function plain(text: string): string {
  return text.toLowerCase().replace(/[\s_-]/g, '');
}

/** Sorted by one of `sorts`, or the other way round with a minus before it. Blanks go last, and ties stay in order. */
export function sorted<T>(records: readonly T[], sorts: Sorts<T>, sort: string): T[] {
  const value = Object.entries(sorts).find(([name]) => plain(name) === plain(sort))?.[1];
  if (value === undefined) {
    const names = listed(Object.keys(sorts), 'or');
    throw badInput(`Cannot sort by ${quoted(sort)}. Use ${names}, with a minus before it to reverse.`, 'sort');
  }
  const direction = sort.startsWith('-') ? -1 : 1;
  return records
    .map((record) => ({ record, key: value(record) }))
    .sort(({ key: a }, { key: b }) => {
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      return direction * (typeof a === 'number' && typeof b === 'number' ? a - b : COLLATOR.compare(`${a}`, `${b}`));
    })
    .map(({ record }) => record);
}

/** Those whose name holds `text`, best first. Only when none does are typos and descriptions tried. */
export function matching<T extends CatalogRecord>(records: readonly T[], text: string): T[] {
  const named = ranked(records, (record) => record, text, { typos: false, descriptions: false });
  return named.length > 0 ? named : ranked(records, (record) => record, text, { typos: true, descriptions: true });
}
