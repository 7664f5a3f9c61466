import type { SupplementId } from '../rules/model/basics';
import type { Records } from '../rules/model/records';
import type { Ruleset } from '../rules/model/ruleset';
import type { CatalogRecord } from '../rules/model/schemas/fields';
import {
  CLASS_RECORDS,
  EQUIPMENT,
  MAGIC_ITEMS,
  MONSTERS,
  RULINGS,
  SPELLS,
  TABLES,
  TERMS,
  TREASURE_TYPES,
} from './catalogs';
import { ranked } from './ranking';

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
type RecordKind = (typeof RECORD_KINDS)[number];

const CATALOGS: Readonly<Record<RecordKind, { records(ruleset: Ruleset): Records<CatalogRecord> }>> = {
  MONSTER: MONSTERS,
  SPELL: SPELLS,
  CLASS: CLASS_RECORDS,
  EQUIPMENT,
  MAGIC_ITEM: MAGIC_ITEMS,
  TREASURE_TYPE: TREASURE_TYPES,
  TERM: TERMS,
  TABLE: TABLES,
  RULING: RULINGS,
};

export function recordsOf(ruleset: Ruleset, kind: RecordKind): readonly CatalogRecord[] {
  return CATALOGS[kind].records(ruleset).all;
}

interface SearchHit {
  readonly kind: RecordKind;
  readonly record: CatalogRecord;
}

interface Scope {
  readonly kinds?: readonly RecordKind[] | undefined;
  readonly supplements?: readonly SupplementId[] | undefined;
}

export function isIncluded(record: CatalogRecord, supplements: readonly SupplementId[]): boolean {
  return record.supplement === undefined || supplements.includes(record.supplement);
}

/** Records of every kind that match `text`, best first. A name outranks a description, and typos are forgiven. */
export function search(
  ruleset: Ruleset,
  text: string,
  { kinds = RECORD_KINDS, supplements = [] }: Scope = {},
): SearchHit[] {
  const candidates = RECORD_KINDS.filter((kind) => kinds.includes(kind)).flatMap((kind) =>
    recordsOf(ruleset, kind)
      .filter((record) => isIncluded(record, supplements))
      .map((record) => ({ kind, record })),
  );
  return ranked(candidates, (hit) => hit.record, text, { typos: true, descriptions: true });
}
