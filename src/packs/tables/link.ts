/** What a row of a pack's table names. */

import { findNamedItem, findNamedMonster, findSpell } from '../../catalog/find';
import { magicItemOf } from '../../catalog/item-names';
import { badInput, required } from '../../core/errors';
import { capitalized, quoted } from '../../core/words';
import { monstersNamed } from '../../imports/tables/names';
import type { Ruleset } from '../../rules/model/ruleset';
import type { TableRow } from '../../rules/model/schemas/table';
import type { RowDraft } from '../../rules/model/schemas/table-draft';
import { entryName } from '../../rules/monsters/entry';
import type { TableNames } from './names';
import type { Gives } from './places';

export interface RowContext {
  readonly ruleset: Ruleset;
  readonly tables: TableNames;
  /** What the table must give, in the place that it takes. */
  readonly gives: Gives | undefined;
}

export type Link = Omit<TableRow, 'cells'> & { readonly name: string };

function monsterLink(ruleset: Ruleset, name: string): Link {
  const { sizes, leader, number } = monstersNamed(ruleset, name) ?? findNamedMonster(ruleset, name);
  const first = required(sizes[0], 'monster');
  if (leader !== undefined)
    throw badInput(
      `${quoted(name)} is a leader, who comes with a group. Name ${first.id}, or add a monster of your own.`,
    );
  const called =
    sizes.length === 1
      ? first.name
      : capitalized(
          (
            (sizes.every(({ sizeOf }) => sizeOf === first.sizeOf) ? first.sizeOf : undefined) ??
            first.family ??
            name
          ).replaceAll('-', ' '),
        );
  return {
    name: called,
    monsterId: first.id,
    encounter: { monsterIds: sizes.map(({ id }) => id), name: called },
    number,
  };
}

function itemLink({ ruleset, gives }: RowContext, name: string): Link {
  const { choice, quantity: number } = findNamedItem(ruleset, name);
  const { itemId, plus } = choice;
  const magic = ruleset.magicItems.find(itemId);
  if (magic !== undefined) return { name: magic.name, itemId, number, find: { items: [itemId] } };
  if (gives !== 'item') return { name: plus === undefined ? ruleset.equipment.get(itemId).name : name, itemId, number };
  const kind = magicItemOf(ruleset, choice);
  const advice = kind === undefined ? 'Add it' : `Write ${kind.name}, whose kind is rolled, or add it`;
  throw badInput(`${quoted(name)} is not among the magic items. ${advice} to the pack’s magicItems.`);
}

export function linkOf(context: RowContext, { monster, npcParty, item, spell, table }: RowDraft): Link | undefined {
  const { ruleset, tables } = context;
  if (monster !== undefined) return monsterLink(ruleset, monster);
  if (npcParty !== undefined) return { name: entryName(ruleset, { npcParty }), encounter: { npcParty } };
  if (item !== undefined) return itemLink(context, item);
  if (spell !== undefined) {
    const { spell: record, reversed } = findSpell(ruleset, spell);
    return { name: reversed ? capitalized(spell) : record.name, spellId: record.id };
  }
  if (table === undefined) return undefined;
  const { id, name } = tables.find(table);
  return { name, tableId: id };
}
