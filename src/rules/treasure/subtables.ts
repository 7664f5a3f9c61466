import { spend, WORK } from '../../core/work';
import { bandFor, type Band, type Dice } from '../../dice/dice';
import { equipmentOf } from '../items/item';
import { mayUse } from '../items/usable';
import type { CharacterClass } from '../model/basics';
import type { MagicColumn } from '../model/edition/treasure';
import type { MagicItemCategory } from '../model/kinds';
import { classOf } from '../model/lookups';
import { rollOwn } from '../model/own-dice';
import type { Ruleset } from '../model/ruleset';
import type { Equipment } from '../model/schemas/equipment';
import type { MagicItem } from '../model/schemas/magic-item';
import type { ItemPick, ItemRow, MagicSubtable } from '../model/schemas/treasure';

export interface MagicItemRequest {
  /** Its subtable is one of those that hold these, at even odds. */
  readonly categories?: readonly MagicItemCategory[] | undefined;
  readonly except?: readonly MagicItemCategory[] | undefined;
  /** Only what this class may use. */
  readonly class?: CharacterClass | undefined;
  readonly classId?: string | undefined;
  /** Picks the column of the tables; the last when left out. */
  readonly partyLevel?: number | undefined;
}

type MagicItemFilter = (item: MagicItem) => boolean;

/** A magic item before its charges, curse and contents are rolled. */
export interface Drawn {
  readonly record: MagicItem;
  readonly quantity: number;
}

// ruling: magic-item-columns
export function magicColumn(ruleset: Ruleset, partyLevel = Infinity): MagicColumn {
  return bandFor(ruleset.treasure.magic, partyLevel);
}

/** Rolls again, as a referee would, until the row fits. One must. */
export function rollUntil<T extends Band>(dice: Dice, label: string, rows: readonly T[], fits: (row: T) => boolean): T {
  for (;;) {
    const row = dice.row(label, rows);
    if (fits(row)) return row;
  }
}

/** Anyone may carry arrows, but they suit only a class that has a weapon to fire them. */
export function formFits(ruleset: Ruleset, request: MagicItemRequest, itemId: string, baseId?: string): boolean {
  if (request.class === undefined) return true;
  const record = classOf(ruleset, { class: request.class, classId: request.classId });
  const base = equipmentOf(ruleset, { itemId, baseId });
  const fires = ({ id, weapon }: Equipment): boolean =>
    weapon?.ammunition?.some((each) => each === base?.id) === true && mayUse(ruleset, record, { itemId: id });
  return (
    mayUse(ruleset, record, { itemId, baseId }) &&
    (base?.category !== 'AMMUNITION' || ruleset.equipment.all.some(fires))
  );
}

export function itemFilterFor(ruleset: Ruleset, request: MagicItemRequest): MagicItemFilter {
  return ({ id, category, found }) =>
    (request.categories?.includes(category) ?? true) &&
    !(request.except?.includes(category) ?? false) &&
    (found?.forms?.some((form) => formFits(ruleset, request, id, form.baseId)) ?? formFits(ruleset, request, id));
}

export function itemIdsOf(entry: string | ItemPick): string[] {
  return typeof entry === 'string' ? [entry] : entry.rows.map((row) => row.itemId);
}

/** Through the main table and a subtable. Nothing comes of it when no row suits. */
export function drawItems(ruleset: Ruleset, dice: Dice, request: MagicItemRequest, suits: MagicItemFilter): Drawn[] {
  const idSuits = (itemId: string): boolean => {
    spend(WORK.aiming);
    return suits(ruleset.magicItems.get(itemId));
  };
  const rowSuits = (row: ItemRow): boolean => row.items.every((entry) => itemIdsOf(entry).some(idSuits));
  const subtable = rollSubtable(ruleset, dice, request, (each) => each.rows.some(rowSuits));
  if (subtable === undefined) return [];
  const { rows, own } = subtable;
  const { items, quantity = '1' } =
    own === undefined ? rollUntil(dice, 'magicItem', rows, rowSuits) : rollOwn(dice, 'magicItem', own, rows, rowSuits);
  return items.map((entry) => ({
    record: ruleset.magicItems.get(
      typeof entry === 'string' ? entry : rollUntil(dice, 'itemForm', entry.rows, (row) => idSuits(row.itemId)).itemId,
    ),
    quantity: dice.roll('itemQuantity', quantity),
  }));
}

// ruling: magic-item-filters
function rollSubtable(
  ruleset: Ruleset,
  dice: Dice,
  request: MagicItemRequest,
  fits: (subtable: MagicSubtable) => boolean,
): MagicSubtable | undefined {
  const { subtables, own } = magicColumn(ruleset, request.partyLevel);
  if (own !== undefined) return fits(own) ? own : undefined;
  if (!subtables.some(fits)) return undefined;
  if (request.categories !== undefined) return dice.pick('magicTable', subtables.filter(fits));
  return rollUntil(dice, 'magicTable', subtables, fits);
}
