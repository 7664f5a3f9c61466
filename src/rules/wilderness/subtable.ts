import { slug } from '../../core/words';
import { type Entry, entryOf } from '../monsters/entry';

/** One column of an encounter subtable, with an entry to each face of its die. */
export interface Subtable {
  readonly id: string;
  /** What the main table calls it: `Animal`. */
  readonly kind: string;
  readonly name: string;
  readonly entries: readonly Entry[];
}

export function subtable(kind: string, entries: readonly (string | Entry)[], column?: string): Subtable {
  const name = column === undefined ? kind : `${kind} (${column})`;
  return { id: `wilderness-${slug(name)}`, kind, name, entries: entries.map(entryOf) };
}
