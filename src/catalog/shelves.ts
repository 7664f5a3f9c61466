import { memoized } from '../core/memo';
import { battleTables } from '../rules/battle/tables';
import { blackmoorTables } from '../rules/blackmoor/tables';
import { campaignTables } from '../rules/campaign/tables';
import { characterTables } from '../rules/characters/tables';
import { combatTables } from '../rules/combat/tables';
import { dungeonTables } from '../rules/dungeon/tables';
import { explorationTables } from '../rules/exploration/tables';
import type { Equipment } from '../rules/items/equipment';
import type { MagicItem } from '../rules/items/magic-item';
import { Records } from '../rules/records';
import type { Ruleset } from '../rules/ruleset';
import type { Table } from '../rules/table';
import type { Price } from '../rules/town/rules';
import { townTables } from '../rules/town/tables';
import { treasureTables } from '../rules/treasure/tables';
import { wildernessTables } from '../rules/wilderness/tables';
import { rulingRecord } from './ruling-record';
import { Shelf } from './shelf';

const TABLE_SOURCES: readonly ((ruleset: Ruleset) => readonly Table[])[] = [
  characterTables,
  campaignTables,
  combatTables,
  battleTables,
  explorationTables,
  dungeonTables,
  treasureTables,
  wildernessTables,
  townTables,
  blackmoorTables,
];

const NO_PRICES = new Records<Price>([]);

export const MONSTERS = new Shelf(
  'monster',
  (ruleset) => ruleset.monsters,
  (monster) => [monster.sizeOf, monster.family].filter((group) => group !== undefined),
);
export const SPELLS = new Shelf('spell', (ruleset) => ruleset.spells);
export const CLASSES = new Shelf('class', (ruleset) => ruleset.classes);
export const EQUIPMENT = new Shelf('piece of equipment', (ruleset) => ruleset.equipment);
export const MAGIC_ITEMS = new Shelf('magic item', (ruleset) => ruleset.magicItems);
export const TREASURE_TYPES = new Shelf('treasure type', (ruleset) => ruleset.treasure.types);
export const PRICES = new Shelf('hireling, meal or service', (ruleset) => ruleset.town?.prices ?? NO_PRICES);
export const TERMS = new Shelf('glossary term', (ruleset) => ruleset.glossary);

export const ITEMS = new Shelf(
  'item',
  memoized(
    (ruleset: Ruleset) => new Records<Equipment | MagicItem>([...ruleset.equipment.all, ...ruleset.magicItems.all]),
  ),
);
export const TABLES = new Shelf(
  'table',
  memoized((ruleset: Ruleset) => new Records(TABLE_SOURCES.flatMap((tables) => tables(ruleset)))),
);
export const RULINGS = new Shelf(
  'ruling',
  memoized((ruleset: Ruleset) => new Records(ruleset.rulings.map(rulingRecord))),
);
