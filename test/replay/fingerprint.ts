import { createHash } from 'node:crypto';
import { isRecord } from '../../src/core/is-record';

/** The fields that a vector pins, nested as in a GraphQL selection. A field added later is not among them. */
export interface Selection {
  [field: string]: Selection;
}

/** Wording may be improved in any release, so a field that ever holds a sentence is not pinned. */
function isProse(value: unknown): boolean {
  return typeof value === 'string' && (/[.!?]$/.test(value) || value.split(' ').length > 6);
}

const NEVER_PINNED = new Set(['summary', 'description', 'links', 'revision']);

export function selectionOf(values: readonly unknown[]): Selection {
  const records = values.flat(Infinity).filter(isRecord);
  const names = new Set(records.flatMap((record) => Object.keys(record)));
  const selection: Selection = {};
  for (const name of names) {
    const parts = records.flatMap((record) => record[name]);
    if (!NEVER_PINNED.has(name) && !parts.some(isProse)) selection[name] = selectionOf(parts);
  }
  return selection;
}

function selected(value: unknown, selection: Selection): unknown {
  if (Array.isArray(value)) return value.map((entry) => selected(entry, selection));
  if (!isRecord(value)) return value;
  return Object.entries(selection).map(([name, inner]) => selected(value[name], inner));
}

export function fingerprint(answer: unknown, selection: Selection): string {
  return createHash('sha256')
    .update(JSON.stringify(selected(answer, selection)))
    .digest('hex')
    .slice(0, 10);
}
