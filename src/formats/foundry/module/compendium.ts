/** A ruleset's monsters, spells, items and tables, as the packs of one module. */

import { capitalized, spoken } from '../../../core/words';
import type { Ruleset } from '../../../rules/model/ruleset';
import type { Monster } from '../../../rules/model/schemas/monster';
import type { Table } from '../../../rules/model/schemas/table';
import { isRollable } from '../../../rules/model/table-rows';
import { tablesOf } from '../../../rules/tables/all';
import type { ZipFile } from '../../zip';
import type { FoundryDocument } from '../document';
import { foundryGoods, foundrySpell } from '../items';
import { foundryJournal, type JournalPage } from '../journal';
import { foundryMonster } from '../monster';
import { foundryTable } from '../table';
import type { Link } from '../text';
import { folderOf, idOf, kindId, type Identified } from './ids';
import { licensePage, packFiles, type ModuleHeading, type PackHeading } from './package';
import { rowLinks, type Linker } from './row-links';
import { TokenPictures } from './token-pictures';

const PACKS = {
  monsters: { name: 'monsters', label: 'Monsters', type: 'Actor', isOpen: false },
  spells: { name: 'spells', label: 'Spells', type: 'Item', isOpen: true },
  equipment: { name: 'equipment', label: 'Equipment', type: 'Item', isOpen: true },
  magicItems: { name: 'magic-items', label: 'Magic Items', type: 'Item', isOpen: false },
  tables: { name: 'tables', label: 'Roll Tables', type: 'RollTable', isOpen: false },
  reference: { name: 'reference', label: 'Reference', type: 'JournalEntry', isOpen: true },
} as const satisfies Record<string, PackHeading>;

/** `edition` tells them from the packs of another compendium. */
export function compendiumPacks(edition: string): PackHeading[] {
  return Object.values(PACKS).map((pack) => ({ ...pack, label: `${pack.label} (${edition})` }));
}

function referencePage({ name, description, columns, rows }: Table): JournalPage {
  return {
    title: name,
    level: 1,
    blocks: [{ text: description }, { columns, rows: rows.map(({ cells }) => cells.map(String)) }],
  };
}

/** All of a compendium's module but its manifest and licenses. `book` is the ruleset without its packs. */
export function compendiumFiles(ruleset: Ruleset, book: Ruleset, module: ModuleHeading): ZipFile[] {
  const { monsters, spells, equipment, magicItems } = ruleset;
  const tables = tablesOf(ruleset);
  const pictures = new TokenPictures(ruleset, module.id);
  // Ids go by a record's id and not by its figures, so that links to it outlive an edit of its pack.
  const actorIds = new Map(monsters.all.map((monster) => [monster.id, kindId(ruleset, book, monster, module.id)]));
  const idIn = (pack: PackHeading, id: string): string =>
    (pack === PACKS.monsters ? actorIds.get(id) : undefined) ?? idOf(module.id, pack.name, id);

  const linkTo = (pack: PackHeading, record?: Pick<Monster, 'id' | 'name'>): Link | undefined =>
    record && { uuid: `Compendium.${module.id}.${pack.name}.${pack.type}.${idIn(pack, record.id)}`, name: record.name };
  const rollable = new Map(tables.all.filter(isRollable).map((table) => [table.id, table]));
  const linker: Linker = {
    monster: (id) => linkTo(PACKS.monsters, monsters.find(id)),
    item: (id) => linkTo(PACKS.equipment, equipment.find(id)) ?? linkTo(PACKS.magicItems, magicItems.find(id)),
    spell: (id) => linkTo(PACKS.spells, spells.find(id)),
    table: (id) => linkTo(PACKS.tables, rollable.get(id)),
  };

  function packOf<Entry extends { readonly id: string }>(
    pack: PackHeading,
    records: readonly Entry[],
    documentOf: (record: Entry) => FoundryDocument,
    folderNameOf?: (record: Entry) => string,
  ): ZipFile[] {
    const folderId = (name: string): string => idOf(module.id, pack.name, 'folder', name);
    const documents = records.map((record): Identified => ({
      ...documentOf(record),
      _id: idIn(pack, record.id),
      folder: folderNameOf === undefined ? null : folderId(folderNameOf(record)),
    }));
    const names = new Set(folderNameOf === undefined ? [] : records.map(folderNameOf));
    const folders = [...names].map((name) => folderOf(folderId(name), pack.type, name));
    return packFiles(pack, documents, folders);
  }

  const goods = ({ id }: { readonly id: string }): FoundryDocument => foundryGoods(ruleset, id);
  const category = (record: { readonly category: string }): string => capitalized(spoken(record.category));
  const journals = [
    { id: 'tables', name: 'Tables to read', pages: tables.all.filter((each) => !isRollable(each)).map(referencePage) },
    { id: 'licenses', name: 'Licenses', pages: [licensePage(module.licenses)] },
  ];
  return [
    ...packOf(PACKS.monsters, monsters.all, (each) => pictures.pictured(foundryMonster(ruleset, each), each)),
    ...packOf(
      PACKS.spells,
      spells.all,
      (spell) => foundrySpell(spell),
      (spell) => `${spell.class === 'CLERIC' ? 'Cleric' : 'Magic-User'} ${spell.level}`,
    ),
    ...packOf(PACKS.equipment, equipment.all, goods, category),
    ...packOf(PACKS.magicItems, magicItems.all, goods, category),
    ...packOf(PACKS.tables, [...rollable.values()], (table) => foundryTable(table, (row) => rowLinks(linker, row))),
    ...packOf(PACKS.reference, journals, ({ name, pages }) => foundryJournal(name, pages)),
    ...pictures.files(),
  ];
}
