import { memoized } from '../core/memo';
import type { Price } from '../rules/model/edition/town';
import { Records } from '../rules/model/records';
import type { Ruleset } from '../rules/model/ruleset';
import type { Equipment } from '../rules/model/schemas/equipment';
import type { MagicItem } from '../rules/model/schemas/magic-item';
import { tablesOf } from '../rules/tables/all';
import { Catalog } from './catalog';
import { rulingRecord } from './ruling-record';

const NO_PRICES = new Records<Price>([]);

export const MONSTERS = new Catalog(
  'monster',
  (ruleset) => ruleset.monsters,
  (monster) => [monster.sizeOf, monster.family].filter((group) => group !== undefined),
);
export const SPELLS = new Catalog('spell', (ruleset) => ruleset.spells);
export const CLASS_RECORDS = new Catalog('class', (ruleset) => ruleset.classes);
export const EQUIPMENT = new Catalog('piece of equipment', (ruleset) => ruleset.equipment);
export const MAGIC_ITEMS = new Catalog('magic item', (ruleset) => ruleset.magicItems);
export const TREASURE_TYPES = new Catalog('treasure type', (ruleset) => ruleset.treasure.types);
export const PRICES = new Catalog('hireling, meal or service', (ruleset) => ruleset.town?.prices ?? NO_PRICES);
export const TERMS = new Catalog('glossary term', (ruleset) => ruleset.glossary);

export const ITEMS = new Catalog(
  'item',
  memoized(
    (ruleset: Ruleset) => new Records<Equipment | MagicItem>([...ruleset.equipment.all, ...ruleset.magicItems.all]),
  ),
);
export const TABLES = new Catalog('table', tablesOf);
export const RULINGS = new Catalog(
  'ruling',
  memoized((ruleset: Ruleset) => new Records(ruleset.rulings.map(rulingRecord))),
);
