import type { z } from 'zod';
import { type Catalog } from '../catalog/catalog';
import { ascending } from '../rules/model/basics';
import type { Ruleset } from '../rules/model/ruleset';
import type { CatalogRecord } from '../rules/model/schemas/fields';
import type { Report } from './findings';

export interface Written {
  readonly id?: string | undefined;
  readonly name?: string | undefined;
  readonly basedOn?: string | undefined;
}

/** What a record is completed with. */
export interface Making<R> {
  readonly id: string;
  readonly name: string;
  /** The record that it changes or is based on, less what belongs to that record alone. */
  readonly base: R | undefined;
  /** The record that `basedOn` names. */
  readonly model: R | undefined;
  /** It has the pack's records of the kinds that come before this one. */
  readonly ruleset: Ruleset;
  /** `path` starts inside the record. */
  readonly report: Report;
  /** The same, for what was assumed or looks like a slip. */
  readonly warn: Report;
}

/** One kind of record that a pack can add or change. */
export interface Kind<W extends Written, R extends CatalogRecord> {
  readonly list: 'monsters' | 'spells' | 'equipment' | 'magicItems' | 'classes';
  readonly catalog: Catalog<R>;
  readonly schema: z.ZodType<W>;
  /** What a record with no base must give: one field out of each of these. */
  readonly needs: readonly (readonly string[])[];
  /** What a record does not pass on to one that is based on it, besides its aliases and supplement. */
  readonly ownFields?: readonly (keyof R)[];
  /** A whole one that shares a book's name is another thing, and inherits nothing. */
  readonly standsAlone?: true;
  /** Fields by their printed labels, in lower case. */
  readonly abbreviations?: ReadonlyMap<string, keyof W & string>;
  /** The line of text that a record was meant as, if it was. */
  lineIn?(given: unknown): string | undefined;
  /** For a record that is written as a line of text. */
  readLine?(ruleset: Ruleset, line: string): { readonly record: unknown; readonly warnings: readonly string[] };
  /** Where the catalog alone cannot settle what `basedOn` means. */
  findBase?(ruleset: Ruleset, name: string, written: W): R | undefined;
  complete(written: Omit<W, keyof Written>, making: Making<R>): R;
}

/** A descending figure, which may have been given in its ascending form instead. */
export function descending<Figure extends number | null>(
  [name, figure]: readonly [string, Figure | undefined],
  [otherName, other]: readonly [string, number | undefined],
  report: Report,
): Figure | number | undefined {
  if (other === undefined) return figure;
  if (figure !== undefined && figure !== ascending(other)) {
    report(otherName, `${otherName} ${other} means ${name} ${ascending(other)}, not ${figure}. Give just one of them.`);
  }
  return ascending(other);
}
