import { memoized } from '../../core/memo';
import { battleTables } from '../battle/tables';
import { blackmoorTables } from '../blackmoor/tables';
import { campaignTables } from '../campaign/tables';
import { characterTables } from '../characters/tables';
import { combatTables } from '../combat/tables';
import { dungeonTables } from '../dungeon/tables';
import { abilityCheckTables } from '../exploration/ability-check';
import { explorationTables } from '../exploration/tables';
import { Records } from '../model/records';
import type { Ruleset } from '../model/ruleset';
import type { Table } from '../model/schemas/table';
import { seaTables } from '../sea/tables';
import { strongholdTables } from '../stronghold/tables';
import { townTables } from '../town/tables';
import { treasureTables } from '../treasure/tables';
import { wildernessTables } from '../wilderness/tables';

export const TABLE_SOURCES: readonly ((ruleset: Ruleset) => readonly Table[])[] = [
  characterTables,
  campaignTables,
  combatTables,
  battleTables,
  explorationTables,
  abilityCheckTables,
  dungeonTables,
  treasureTables,
  wildernessTables,
  seaTables,
  townTables,
  strongholdTables,
  blackmoorTables,
  (ruleset) => ruleset.tables,
];

/** A pack's table takes the place of any other that has its id. */
export const tablesOf = memoized((ruleset: Ruleset) => {
  const byId = new Map(TABLE_SOURCES.flatMap((tables) => tables(ruleset)).map((table) => [table.id, table]));
  return new Records([...byId.values()]);
});
