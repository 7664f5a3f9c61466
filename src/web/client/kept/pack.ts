import { isRecord } from '../../../core/is-record';
import { counted, listed, slug } from '../../../core/words';
import { store, stored } from './storage';

export const LISTS = {
  monsters: ['monster', 'monsters'],
  tables: ['table', 'tables'],
  spells: ['spell', 'spells'],
  equipment: ['piece of equipment', 'pieces of equipment'],
  magicItems: ['magic item', 'magic items'],
  classes: ['class', 'classes'],
} as const;
export type List = keyof typeof LISTS;
export const LIST_NAMES = Object.keys(LISTS) as List[];

/** A monster may be its stat line. */
export type PackRecord = string | Readonly<Record<string, unknown>>;

export interface Pack extends Readonly<Partial<Record<List, readonly PackRecord[]>>> {
  readonly id: string;
  readonly name?: string;
  readonly options?: object;
}

export const EMPTY_PACK: Pack = { id: 'my-pack' };

function isPack(value: unknown): value is Pack {
  return (
    isRecord(value) && typeof value.id === 'string' && LIST_NAMES.every((list) => Array.isArray(value[list] ?? []))
  );
}

export function keptPack(): Pack {
  return stored('pack', isPack) ?? EMPTY_PACK;
}

export function keepPack(pack: Pack): void {
  store('pack', pack);
}

export function isPackSetAside(): boolean {
  return stored('pack-set-aside', (value) => typeof value === 'boolean') ?? false;
}

export function setPackAside(aside: boolean): void {
  store('pack-set-aside', aside);
}

/** Such as `2 monsters and 1 table`, and blank for an empty pack. */
export function contentsOf(pack: Pack): string {
  const counts = LIST_NAMES.flatMap((list) => {
    const [one, many] = LISTS[list];
    return pack[list]?.length ? counted(pack[list].length, one, many) : [];
  });
  return listed([...counts, ...(pack.options === undefined ? [] : ['house rules'])]);
}

export function packInUse(): Pack | undefined {
  const pack = keptPack();
  return contentsOf(pack) === '' || isPackSetAside() ? undefined : pack;
}

export function nameOf(record: PackRecord): string {
  return typeof record === 'string' ? record.replace(/\s*[:—]\s.*|\s+AC\b.*/s, '') : String(record.name ?? record.id);
}

/** What the service finds it by. */
export function referenceTo(record: PackRecord): string {
  return typeof record !== 'string' && typeof record.id === 'string' ? record.id : nameOf(record);
}

export function identityOf(record: PackRecord): string {
  return slug(referenceTo(record)) || referenceTo(record);
}

/** Each takes the place of any namesake. */
export function withRecords(pack: Pack, list: List, records: readonly PackRecord[]): Pack {
  const all = new Map([...(pack[list] ?? []), ...records].map((record) => [identityOf(record), record]));
  return all.size === 0 ? pack : { ...pack, [list]: [...all.values()] };
}

export function withoutRecord(pack: Pack, list: List, record: PackRecord): Pack {
  return { ...pack, [list]: pack[list]?.filter((each) => identityOf(each) !== identityOf(record)) };
}

/** The names of the pack's records that these would replace with something else. */
export function displacedBy(pack: Pack, list: List, records: readonly PackRecord[]): string[] {
  const coming = new Map(records.map((record) => [identityOf(record), JSON.stringify(record)]));
  const differs = (own: PackRecord): boolean => ![undefined, JSON.stringify(own)].includes(coming.get(identityOf(own)));
  return (pack[list] ?? []).filter(differs).map(nameOf);
}

/** The other's head and records, laid over the pack's. */
export function merged(pack: Pack, other: Pack): Pack {
  const options = (pack.options ?? other.options) && { ...pack.options, ...other.options };
  const lists = Object.fromEntries(LIST_NAMES.map((list) => [list, pack[list]]));
  const both: Pack = { ...pack, ...other, ...lists, options };
  return LIST_NAMES.reduce((sum, list) => withRecords(sum, list, other[list] ?? []), both);
}
