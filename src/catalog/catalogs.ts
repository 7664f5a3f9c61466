import { memoized } from '../core/memo';
import { signed } from '../core/words';
import type { ItemChoice } from '../rules/items/carried';
import type { BuildingPart } from '../rules/model/edition/stronghold';
import type { Price } from '../rules/model/edition/town';
import { Records } from '../rules/model/records';
import type { Ruleset } from '../rules/model/ruleset';
import type { Equipment } from '../rules/model/schemas/equipment';
import type { MagicItem } from '../rules/model/schemas/magic-item';
import { tablesOf } from '../rules/tables/all';
import { Catalog } from './catalog';
import { magicItemOf, readItem, type Item } from './item-names';
import { lesserMonsterNames, readMonster } from './monster-names';
import { rulingRecord } from './ruling-record';
import { readSpell } from './spell-names';

const NO_PRICES = new Records<Price>([]);

export const MONSTERS = new Catalog('monster', (ruleset) => ruleset.monsters, {
  lesserNames: lesserMonsterNames,
  loosely: (names, text) => readMonster(names, text)?.sizes,
  inPacks: true,
});
export const SPELLS = new Catalog('spell', (ruleset) => ruleset.spells, {
  loosely: (names, text) => readSpell(names, text)?.spells,
  inPacks: true,
});
export const CLASS_RECORDS = new Catalog('class', (ruleset) => ruleset.classes, { inPacks: true });
export const TREASURE_TYPES = new Catalog('treasure type', (ruleset) => ruleset.treasure.types);
export const PRICES = new Catalog('hireling, meal or service', (ruleset) => ruleset.town?.prices ?? NO_PRICES);
export const TERMS = new Catalog('glossary term', (ruleset) => ruleset.glossary);

const allItems = memoized((equipment: Records<Equipment>) =>
  memoized((magicItems: Records<MagicItem>) => new Records<Item>([...equipment.all, ...magicItems.all])),
);

/** A kind of item that reads names as all items do, and keeps what `recordOf` finds to be its own. */
function itemCatalog<T extends Item>(
  noun: string,
  records: (ruleset: Ruleset) => Records<T>,
  recordOf: (ruleset: Ruleset, choice: ItemChoice) => T | undefined,
): Catalog<T> {
  return new Catalog(noun, records, {
    loosely(_, text, ruleset) {
      const choice = readItem(ITEMS.names(ruleset), ruleset, text)?.choice;
      const record = choice && recordOf(ruleset, choice);
      return record && [record];
    },
    explain(ruleset, text) {
      const { itemId, plus } = readItem(ITEMS.names(ruleset), ruleset, text)?.choice ?? {};
      return plus === undefined
        ? undefined
        : `It is ${itemId} with a bonus of ${signed(plus)}, and can be carried by that name.`;
    },
    inPacks: true,
  });
}

function equipmentOf({ equipment }: Ruleset, { itemId, plus }: ItemChoice): Equipment | undefined {
  return plus === undefined ? equipment.find(itemId) : undefined;
}

export const EQUIPMENT = itemCatalog('piece of equipment', (ruleset) => ruleset.equipment, equipmentOf);
export const MAGIC_ITEMS = itemCatalog('magic item', (ruleset) => ruleset.magicItems, magicItemOf);
export const ITEMS: Catalog<Item> = itemCatalog<Item>(
  'item',
  ({ equipment, magicItems }) => allItems(equipment)(magicItems),
  (ruleset, choice) => equipmentOf(ruleset, choice) ?? magicItemOf(ruleset, choice),
);

const vesselsAmong = memoized(
  ({ all }: Records<Equipment>) => new Records(all.filter(({ vessel }) => vessel !== undefined)),
);
export const VESSELS = new Catalog('vessel', (ruleset) => vesselsAmong(ruleset.equipment), {
  listedIn: 'the table "vessels"',
  inPacks: true,
});

const NO_PARTS = new Records<BuildingPart>([]);
export const BUILDING_PARTS = new Catalog(
  'part of a stronghold',
  (ruleset) => ruleset.strongholds?.building.parts ?? NO_PARTS,
  { listedIn: 'the tables "stronghold-parts" and "stronghold-fittings"' },
);

export const TABLES = new Catalog('table', tablesOf, { isPreferred: ({ own }) => own === true, inPacks: true });

const rulingRecords = memoized((rulings: Ruleset['rulings']) => new Records(rulings.map(rulingRecord)));
export const RULINGS = new Catalog('ruling', (ruleset) => rulingRecords(ruleset.rulings));
