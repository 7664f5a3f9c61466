import type { SupplementId } from '../rules/basics';
import type { CatalogRecord, Records } from '../rules/records';
import type { Ruleset } from '../rules/ruleset';
import { ranked } from './ranking';
import { CLASSES, EQUIPMENT, MAGIC_ITEMS, MONSTERS, RULINGS, SPELLS, TABLES, TERMS, TREASURE_TYPES } from './shelves';

export const RECORD_KINDS = [
  'MONSTER',
  'SPELL',
  'CLASS',
  'EQUIPMENT',
  'MAGIC_ITEM',
  'TREASURE_TYPE',
  'TERM',
  'TABLE',
  'RULING',
] as const;
export type RecordKind = (typeof RECORD_KINDS)[number];

const SHELVES: Readonly<Record<RecordKind, { records(ruleset: Ruleset): Records<CatalogRecord> }>> = {
  MONSTER: MONSTERS,
  SPELL: SPELLS,
  CLASS: CLASSES,
  EQUIPMENT,
  MAGIC_ITEM: MAGIC_ITEMS,
  TREASURE_TYPE: TREASURE_TYPES,
  TERM: TERMS,
  TABLE: TABLES,
  RULING: RULINGS,
};

export function recordsOf(ruleset: Ruleset, kind: RecordKind): readonly CatalogRecord[] {
  return SHELVES[kind].records(ruleset).all;
}

export interface Hit {
  readonly kind: RecordKind;
  readonly record: CatalogRecord;
}

export interface Scope {
  readonly kinds?: readonly RecordKind[] | undefined;
  readonly supplements?: readonly SupplementId[] | undefined;
}

export function isIncluded(record: CatalogRecord, supplements: readonly SupplementId[]): boolean {
  return record.supplement === undefined || supplements.includes(record.supplement);
}

/** Records of every kind that match `text`, best first. A name outranks a description, and typos are forgiven. */
export function search(ruleset: Ruleset, text: string, { kinds = RECORD_KINDS, supplements = [] }: Scope = {}): Hit[] {
  const candidates = RECORD_KINDS.filter((kind) => kinds.includes(kind)).flatMap((kind) =>
    recordsOf(ruleset, kind)
      .filter((record) => isIncluded(record, supplements))
      .map((record) => ({ kind, record })),
  );
  return ranked(candidates, (hit) => hit.record, text, { typos: true, descriptions: true });
}
