/** Hands the procedures of a ruleset every pack's table that stands under the id of one of theirs. */

import { badInput } from '../../core/errors';
import { memoized } from '../../core/memo';
import { capitalized } from '../../core/words';
import { wanderingTitle } from '../../rules/dungeon/tables';
import type { MagicColumn } from '../../rules/model/edition/treasure';
import type { MainTable, WildernessRules } from '../../rules/model/edition/wilderness';
import { MAGIC_ITEM_CATEGORIES } from '../../rules/model/kinds';
import type { Ruleset } from '../../rules/model/ruleset';
import type { EncounterEntry, Subtable } from '../../rules/model/schemas/encounter';
import type { Table, TableRow } from '../../rules/model/schemas/table';
import type { Find } from '../../rules/model/schemas/treasure';
import { tablesOf } from '../../rules/tables/all';
import { columnTitle } from '../../rules/treasure/magic-tables';
import { itemIdsOf } from '../../rules/treasure/subtables';
import { flattened, type Flattened } from './flatten';
import type { ProblemList } from './problems';

/** The pack's table under a book table's id, if there is one. */
type Lookup<Result> = (id: string) => Flattened<Result> | undefined;

function encounterOf({ encounter, number }: TableRow): EncounterEntry | undefined {
  return encounter !== undefined && number !== undefined && 'monsterIds' in encounter
    ? { ...encounter, number }
    : encounter;
}

function findOf({ find, number }: TableRow): Find | undefined {
  return find !== undefined && number !== undefined ? { ...find, quantity: number } : find;
}

function encountersOn(ruleset: Ruleset, table: Table): Flattened<EncounterEntry> {
  const flat = flattened(tablesOf(ruleset), table, encounterOf);
  if (flat.results.some((entry) => 'monsterIds' in entry)) return flat;
  throw badInput(`In the place of ${table.name}, a table needs a monster. Give a row "monster".`);
}

function findsOn(ruleset: Ruleset, table: Table): Flattened<Find> {
  const flat = flattened(tablesOf(ruleset), table, findOf);
  if (flat.results.length > 0) return flat;
  throw badInput(`In the place of ${table.name}, a table needs a magic item. Give a row "item".`);
}

function placedOutdoors(rules: WildernessRules, encounters: Lookup<EncounterEntry>): WildernessRules {
  const subtable = memoized((book: Subtable): Subtable => {
    const flat = encounters(book.id);
    return flat === undefined ? book : { ...book, entries: flat.results, own: flat.own };
  });
  const main = memoized((book: MainTable): MainTable => {
    const id = `wilderness-${book.name}`;
    const flat = book.subtables.length > 1 ? encounters(id) : undefined;
    const own = flat && { id, kind: id, name: capitalized(book.name), entries: flat.results, own: flat.own };
    return { ...book, subtables: book.subtables.map(subtable), ...(own && { own }) };
  });
  const terrains = Object.entries(rules.terrains).map(([name, terrain]) => [
    name,
    { ...terrain, table: main(terrain.table) },
  ]);
  return { ...rules, terrains: Object.fromEntries(terrains), prehistoric: subtable(rules.prehistoric) };
}

function placedColumn(ruleset: Ruleset, column: MagicColumn, finds: Lookup<Find>): MagicColumn {
  const flatFor = (name: string): Flattened<Find> | undefined =>
    finds(columnTitle(ruleset, column, `Magic ${name}`).id);
  const subtables = column.subtables.map((book) => {
    const flat = flatFor(book.name);
    return flat === undefined ? book : { ...book, rows: flat.rows, own: flat.own };
  });
  const main = flatFor('Items');
  const own = main && { upTo: 1, name: 'Items', rows: main.rows, own: main.own };
  const ids = (own ? [own] : subtables).flatMap(({ rows }) => rows.flatMap(({ items }) => items.flatMap(itemIdsOf)));
  const held = new Set(ids.map((id) => ruleset.magicItems.get(id).category));
  return {
    ...column,
    subtables,
    ...(own && { own }),
    emptied: MAGIC_ITEM_CATEGORIES.filter((each) => !held.has(each)),
  };
}

/** `reportFor` says where the problems of the table under an id belong. */
export function placed(ruleset: Ruleset, reportFor: (id: string) => ProblemList): Ruleset {
  function lookup<Result>(flatten: (ruleset: Ruleset, table: Table) => Flattened<Result>): Lookup<Result> {
    return (id) => {
      const table = tablesOf(ruleset).find(id);
      return table?.own ? reportFor(id).attempt(() => flatten(ruleset, table)) : undefined;
    };
  }
  const { dungeon, treasure, wilderness } = ruleset;
  const encounters = lookup(encountersOn);
  const wandering = dungeon.wandering.map((book, index, all) => {
    const flat = encounters(wanderingTitle((all[index - 1]?.upTo ?? 0) + 1, book.upTo).id);
    return flat === undefined ? book : { ...book, rows: flat.rows, own: flat.own };
  });
  return {
    ...ruleset,
    dungeon: { ...dungeon, wandering },
    treasure: { ...treasure, magic: treasure.magic.map((column) => placedColumn(ruleset, column, lookup(findsOn))) },
    ...(wilderness && { wilderness: placedOutdoors(wilderness, encounters) }),
  };
}
