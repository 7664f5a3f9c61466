import type { Ruleset } from '../model/ruleset';
import type { ClassRecord, WeaponLimits } from '../model/schemas/class';
import type { Equipment, Weapon } from '../model/schemas/equipment';
import type { CarriedItem, ItemChoice } from './carried';
import { equipmentOf, magicCategoryOf, magicOf } from './item';

type Item = ItemChoice & Pick<CarriedItem, 'spellIds'>;

// ruling: class-weapons
function meets(limits: WeaponLimits, { id, countsAs }: Equipment, weapon: Weapon): boolean {
  const isIt = (listed: string): boolean => listed === id || listed === countsAs;
  if (limits.only?.some(isIt) === false || limits.except?.some(isIt) === true) return false;
  if (limits.sizes?.includes(weapon.size) === false) return false;
  if (limits.bluntOnly === true && weapon.blunt !== true) return false;
  return !(limits.oneHandedMelee === true && weapon.melee && weapon.twoHanded === true);
}

/** What the class is limited to, when that rules this piece of equipment out. */
export function equipmentLimit(record: ClassRecord, made: Equipment): string | undefined {
  if (made.category === 'SHIELD' && !record.shield) return 'carries no shield';
  if (made.category === 'ARMOR' && record.armor === 'NONE') return 'wears no armor';
  if (made.category === 'ARMOR' && record.armor === 'LEATHER' && made.metal === true)
    return 'wears nothing heavier than leather';
  if (made.category === 'WEAPON' && made.weapon !== undefined && !meets(record.weapons, made, made.weapon)) {
    return `uses ${record.weapons.text}`;
  }
  return undefined;
}

function readsScroll(ruleset: Ruleset, record: ClassRecord, level: number, spellIds: readonly string[]): boolean {
  const { spellcasting, scrollUse } = record;
  const list = scrollUse !== undefined && level >= scrollUse.level ? scrollUse.list : spellcasting?.list;
  return spellIds.length === 0 || spellIds.some((id) => ruleset.spells.get(id).class === list);
}

function magicLimit(ruleset: Ruleset, record: ClassRecord, item: Item, level: number): string | undefined {
  const category = magicCategoryOf(ruleset, item);
  if (category === undefined) return undefined;
  if (record.magicItems?.categories?.includes(category) === false) return 'uses no magic item of that kind';
  if (category === 'SCROLL' && item.spellIds !== undefined) {
    return readsScroll(ruleset, record, level, item.spellIds) ? undefined : 'cannot cast those spells';
  }
  const users = magicOf(ruleset, item)?.usableBy;
  const allowed = users === undefined || users.includes(record.magicItems?.asClass ?? record.class);
  return allowed ? undefined : 'is not among the classes that can work it';
}

/** Why the class cannot use the item, to follow the class's name: `wears no armor`. Nothing when it can. */
export function whyUnusable(ruleset: Ruleset, record: ClassRecord, item: Item, level = 1): string | undefined {
  const made = equipmentOf(ruleset, item);
  // A magic staff goes by its own list of users, whatever their weapons.
  const exempt = made === undefined || magicOf(ruleset, item)?.category === 'STAFF';
  return (exempt ? undefined : equipmentLimit(record, made)) ?? magicLimit(ruleset, record, item, level);
}

export function mayUse(ruleset: Ruleset, record: ClassRecord, item: Item, level = 1): boolean {
  return whyUnusable(ruleset, record, item, level) === undefined;
}
