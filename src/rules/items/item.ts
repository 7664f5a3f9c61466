/** What a carried item is, given the records behind it. Its ids must have been checked. */
import { capitalized, signed } from '../../core/words';
import type { MagicItemCategory } from '../model/kinds';
import type { Ruleset } from '../model/ruleset';
import type { Equipment } from '../model/schemas/equipment';
import type { MagicItem } from '../model/schemas/magic-item';
import type { Power } from '../model/schemas/power';
import type { CarriedItem, ItemChoice } from './carried';

type Piece = ItemChoice & Pick<CarriedItem, 'name' | 'weight'>;

/** Whether a record stands behind it. Chalk and keepsakes have none, and are neither equipment nor magic. */
export function isListed(ruleset: Ruleset, { itemId }: ItemChoice): boolean {
  return (ruleset.equipment.find(itemId) ?? ruleset.magicItems.find(itemId)) !== undefined;
}

/** The equipment that it is, or is made as. */
export function equipmentOf(ruleset: Ruleset, item: ItemChoice): Equipment | undefined {
  return ruleset.equipment.find(item.baseId ?? magicOf(ruleset, item)?.baseId ?? item.itemId);
}

export function magicOf(ruleset: Ruleset, item: ItemChoice): MagicItem | undefined {
  return ruleset.magicItems.find(item.itemId);
}

export function plusOf(ruleset: Ruleset, item: ItemChoice): number {
  return item.plus ?? magicOf(ruleset, item)?.plus ?? 0;
}

export function isCursed(ruleset: Ruleset, item: ItemChoice): boolean {
  return item.cursed ?? magicOf(ruleset, item)?.cursed ?? plusOf(ruleset, item) < 0;
}

/** Once in use, it cannot be put off. */
export function clings(ruleset: Ruleset, item: ItemChoice): boolean {
  return isCursed(ruleset, item) && magicOf(ruleset, item)?.loose !== true;
}

export function isMagic(ruleset: Ruleset, item: ItemChoice): boolean {
  return magicOf(ruleset, item) !== undefined || plusOf(ruleset, item) !== 0;
}

export function isIdentified(ruleset: Ruleset, item: CarriedItem): boolean {
  return item.identified === true || !isMagic(ruleset, item);
}

/** The kind of magic item that it is, whether it has a record or is equipment with a plus. */
export function magicCategoryOf(ruleset: Ruleset, item: ItemChoice): MagicItemCategory | undefined {
  const category = magicOf(ruleset, item)?.category;
  if (category !== undefined || !isMagic(ruleset, item)) return category;
  const made = equipmentOf(ruleset, item)?.category;
  return made === 'ARMOR' || made === 'SHIELD' ? 'ARMOR' : 'WEAPON';
}

const CATEGORY_WEIGHTS: Partial<Record<MagicItemCategory, number>> = {
  POTION: 10,
  SCROLL: 1,
  ROD: 20,
  STAFF: 40,
  WAND: 10,
};

/** In coins, for the whole stack and without what is packed in it. */
export function itemWeight(ruleset: Ruleset, item: Piece & { readonly quantity: number }): number {
  if (item.weight !== undefined) return Math.ceil(Number((item.weight * item.quantity).toFixed(6)));
  const category = magicCategoryOf(ruleset, item);
  const printed = magicOf(ruleset, item)?.weight ?? (category === undefined ? undefined : CATEGORY_WEIGHTS[category]);
  if (printed !== undefined) return Math.ceil(printed * item.quantity);
  const { weight = 0, bundle = 1 } = equipmentOf(ruleset, item) ?? {};
  return Math.ceil((weight * item.quantity) / (category === 'ARMOR' ? 2 * bundle : bundle));
}

/** What the referee knows it as: `Short Sword +1`, `Sword -1`, `Chalk`, `Widow (Sword +1)`. */
export function trueName(ruleset: Ruleset, item: Piece): string {
  if (item.name === undefined) return listedName(ruleset, item);
  if (!isListed(ruleset, item) && item.baseId === undefined) return item.name;
  const listed = listedName(ruleset, item);
  return listed.toLowerCase() === item.name.toLowerCase() ? listed : `${item.name} (${listed})`;
}

function listedName(ruleset: Ruleset, item: ItemChoice): string {
  const magic = magicOf(ruleset, item);
  const base = equipmentOf(ruleset, item)?.name;
  const plus = plusOf(ruleset, item);
  if (magic === undefined || (base !== undefined && plus !== (magic.plus ?? 0))) {
    return plus === 0 ? (base ?? item.itemId) : `${base ?? item.itemId} ${signed(plus)}`;
  }
  if (base === undefined || item.baseId === undefined || item.baseId === magic.baseId) return magic.name;
  const usual = ruleset.equipment.find(magic.baseId ?? '')?.name;
  return usual !== undefined && magic.name.includes(usual)
    ? magic.name.replace(usual, base)
    : `${magic.name} (${base})`;
}

/** What the players know it as: until it is identified, only what it looks like. */
export function apparentName(ruleset: Ruleset, item: CarriedItem): string {
  if (isIdentified(ruleset, item)) return trueName(ruleset, item);
  const magic = magicOf(ruleset, item);
  const looks =
    item.name ?? magic?.appearance ?? equipmentOf(ruleset, item)?.name ?? magic?.category.toLowerCase() ?? item.itemId;
  return capitalized(looks);
}

const HELD: readonly (MagicItemCategory | undefined)[] = ['WAND', 'STAFF', 'ROD'];

/** The hands that it fills while equipped. */
export function handsFor(ruleset: Ruleset, item: ItemChoice): number {
  const made = equipmentOf(ruleset, item);
  if (made?.weapon !== undefined) return made.weapon.twoHanded === true ? 2 : 1;
  return made?.category === 'SHIELD' || made?.held === true || HELD.includes(magicOf(ruleset, item)?.category) ? 1 : 0;
}

/** A curse that has turned a weapon's bonus into a penalty stops its powers too. */
export function powersOf(ruleset: Ruleset, item: ItemChoice): readonly Power[] {
  const { plus = 0, powers = [] } = magicOf(ruleset, item) ?? {};
  return plus > 0 && plusOf(ruleset, item) < 0 ? [] : powers;
}
