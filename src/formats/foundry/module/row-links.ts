import type { Table, TableRow } from '../../../rules/model/schemas/table';
import type { RowLinks } from '../table';
import type { Link } from '../text';

/** The documents of a module, by the id of their record. Each gives nothing for a record that the module lacks. */
export type Linker = Readonly<Record<'monster' | 'item' | 'spell' | 'table', (id: string) => Link | undefined>>;

export function tablesNamedBy({ tableId, parts = [] }: TableRow): Table['id'][] {
  const inText = parts.flatMap((part) => (typeof part === 'object' && 'tableId' in part ? part.tableId : []));
  return tableId === undefined ? inText : [tableId, ...inText];
}

export function rowLinks(linker: Linker, row: TableRow): RowLinks {
  const { monsterId, itemId, spellId, tableId, encounter } = row;
  const linked = (kind: keyof Linker, ids: readonly (string | undefined)[]): Link[] =>
    ids.flatMap((id) => (id !== undefined && linker[kind](id)) || []);
  const [gives] = [
    ...linked('monster', [monsterId]),
    ...linked('item', [itemId]),
    ...linked('spell', [spellId]),
    ...linked('table', [tableId]),
  ];
  const mentions = [
    ...linked('monster', encounter !== undefined && 'monsterIds' in encounter ? encounter.monsterIds : []),
    ...linked('table', tablesNamedBy(row)),
  ];
  return { gives, mentions: mentions.filter(({ uuid }) => uuid !== gives?.uuid) };
}
