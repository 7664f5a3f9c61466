/** The roll tables of an adventure: each floor's wandering monsters, linked to their actors. */

import { wanderingTitle } from '../../../rules/dungeon/tables';
import { wanderingTable } from '../../../rules/dungeon/wandering';
import type { WanderingEntry } from '../../../rules/dungeon/wandering-list';
import type { Ruleset } from '../../../rules/model/ruleset';
import type { Table } from '../../../rules/model/schemas/table';
import { pickedRows } from '../../../rules/model/table-rows';
import { entryRow } from '../../../rules/monsters/entry';
import { numberAppearing } from '../../../rules/monsters/roll-group';
import { tablesOf } from '../../../rules/tables/all';
import type { FloorState } from '../../../rules/maps/state';
import { foundryTable } from '../table';
import type { Link } from '../text';
import type { Cast } from './cast';
import { idOf, type Identified } from './ids';
import { rowLinks, tablesNamedBy, type Linker } from './row-links';

function numberOf(ruleset: Ruleset, entry: WanderingEntry): string {
  if ('npcParty' in entry) return '1 party';
  const numbers = entry.monsterIds.map((id) => entry.number ?? numberAppearing(ruleset.monsters.get(id), false));
  return [...new Set(numbers)].join(' or ');
}

/** A floor's own list, or else the table for its dungeon level. */
export function floorTable(ruleset: Ruleset, { dungeonLevel, wanderingMonsters }: FloorState, name: string): Table {
  if (wanderingMonsters.length > 0) {
    const rows = pickedRows(wanderingMonsters, (entry) => entryRow(ruleset, entry, numberOf(ruleset, entry)));
    return { id: name, name, description: '', columns: ['Monster', 'Number'], ...rows };
  }
  const { wandering } = ruleset.dungeon;
  const band = wanderingTable(ruleset, dungeonLevel);
  const firstLevel = (wandering[wandering.indexOf(band) - 1]?.upTo ?? 0) + 1;
  return { ...tablesOf(ruleset).get(wanderingTitle(firstLevel, band.upTo).id), id: name, name };
}

export function tableLink(adventureId: string, { id, name }: Table): Link {
  return { uuid: `RollTable.${idOf(adventureId, 'table', id)}`, name };
}

/** These tables, and any of a pack's that they lead to. */
export function linkedTables(ruleset: Ruleset, cast: Cast, adventureId: string, first: readonly Table[]): Identified[] {
  const tables = new Set(first);
  for (const { rows } of tables) for (const id of rows.flatMap(tablesNamedBy)) tables.add(tablesOf(ruleset).get(id));
  const linker: Linker = {
    monster(id) {
      const { _id, name } = cast.kind(ruleset.monsters.get(id));
      return { uuid: `Actor.${_id}`, name };
    },
    table: (id) => tableLink(adventureId, tablesOf(ruleset).get(id)),
    item: () => undefined,
    spell: () => undefined,
  };
  return [...tables].map((table) => ({
    ...foundryTable(table, (row) => rowLinks(linker, row)),
    _id: idOf(adventureId, 'table', table.id),
  }));
}
