/** Which places a pack's table takes, and how it stands in each. */

import { findTable } from '../../catalog/find';
import { badInput, required } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { listed, quoted, slug } from '../../core/words';
import { spend, WORK } from '../../core/work';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Table, TableRow } from '../../rules/model/schemas/table';
import type { TableDraft } from '../../rules/model/schemas/table-draft';
import { tablesOf } from '../../rules/tables/all';
import { titleOf } from './names';
import { LEVELS, levelsIn, type Place } from './places';
import type { ProblemList } from './problems';

export interface Target {
  readonly name: string | number;
  readonly path: string;
}

/** What it says that it replaces, and the book's table whose id it has. */
export function targetsOf(draft: TableDraft, all: readonly Place[]): Target[] {
  const { replaces = [] } = draft;
  const { id } = titleOf(draft);
  const named =
    typeof replaces === 'object'
      ? replaces.map((name, index) => ({ name, path: `replaces.${index}` }))
      : [{ name: replaces, path: 'replaces' }];
  return all.some((place) => place.id === id) ? [...named, { name: id, path: draft.id ? 'id' : 'name' }] : named;
}

function inColumn(places: readonly Place[], name: string): Place[] {
  const kept = places.filter(({ column }) => column !== undefined && slug(column.name ?? name) === slug(name));
  if (kept.length > 0) return kept;
  const names = places.flatMap(({ column }) => column?.name ?? []);
  const advice =
    names.length === 0 ? 'Only magic item tables have columns: leave it out.' : `Write ${listed(names, 'or')}.`;
  throw badInput(`The table has no column called ${quoted(name)}. ${advice}`);
}

/** The places that one name in `replaces` stands for, in a ruleset that is parted at its levels. */
function placesNamed(ruleset: Ruleset, all: readonly Place[], name: string | number): Place[] {
  const span = levelsIn(name);
  if (span !== undefined) return all.filter(({ levels }) => levels && levels.from >= span.from && levels.to <= span.to);
  if (LEVELS.test(slug(String(name))))
    throw badInput(`Dungeon levels run from 1 to ${LIMITS.dungeonLevel}, the lower first.`);
  const table = findTable(ruleset, String(name));
  const places = all.filter(({ id, plainId }) => id === table.id || plainId === table.id);
  if (places.length > 0) return places;
  const example = required(all[0], 'wandering table').id;
  throw badInput(
    `${table.name} cannot be replaced. Name a wandering, wilderness or magic item table, such as ${example}.`,
  );
}

export function placesFor(
  ruleset: Ruleset,
  all: readonly Place[],
  targets: readonly Target[],
  draft: TableDraft,
  report: ProblemList,
): Place[] {
  const { column } = draft;
  const named = targets.flatMap(
    ({ name, path }) => report.at(path).attempt(() => placesNamed(ruleset, all, name)) ?? [],
  );
  const places = [
    ...new Set(column === undefined ? named : (report.at('column').attempt(() => inColumn(named, column)) ?? [])),
  ];
  const { id } = titleOf(draft);
  if (places.length > 0 && named.some((place) => place.id === id && !places.includes(place))) {
    report.at('id').add(`${id} is the id of another column. Give the table an id of its own, and use "replaces".`);
  }
  if (new Set(places.map(({ gives }) => gives)).size < 2) return places;
  report.at('replaces').add('One table cannot give both monsters and magic items. Make two.');
  return [];
}

/**
 * The table, and a copy under the id of each that it replaces. A copy's rows lead to the subtables of its own column,
 * and a row that names the replaced table leads to what was there before.
 */
export function standIns(ruleset: Ruleset, all: readonly Place[], table: Table, places: readonly Place[]): Table[] {
  const displaced = new Map<string, Table>();
  const leadOn = (tableId: string, { column }: Place): string => {
    const id = all.find((place) => place.column === column && place.plainId === tableId)?.id ?? tableId;
    if (tableId === table.id || !places.some((place) => place.id === id)) return id;
    const old = tablesOf(ruleset).get(id);
    const kept = { ...old, id: `${id}-before-${table.id}`, name: `${old.name}, before ${table.name}`, aliases: [] };
    displaced.set(id, kept);
    return kept.id;
  };
  const rowsAt = (place: Place): TableRow[] => {
    spend(table.rows.length * WORK.tableRow);
    return table.rows.map((row) => (row.tableId === undefined ? row : { ...row, tableId: leadOn(row.tableId, place) }));
  };
  const last = places.at(-1);
  if (last === undefined) return [table];
  const copies = places
    .filter(({ id }) => id !== table.id)
    .map((place) => ({
      ...table,
      id: place.id,
      name: tablesOf(ruleset).get(place.id).name,
      aliases: [],
      rows: rowsAt(place),
    }));
  return [{ ...table, rows: rowsAt(last) }, ...copies, ...displaced.values()];
}
