import { at } from '../../core/errors';
import type { GearChange } from '../../rules/campaign/gear';
import type { Ruleset } from '../../rules/model/ruleset';
import { itemNamesField, lotsField } from '../common/belongings';
import { itemsField, itemsFrom } from '../common/item-input';
import type { Parsed } from '../define';

/** Applied in this order. */
export const GEAR_FIELDS = {
  removeItems: lotsField.default([]).describe('What is lost or used up, cursed or not. What was packed in it is kept.'),
  addItems: itemsField.default([]).describe('What is gained, under any name. Nothing is paid for it.'),
  unequip: itemNamesField.describe('What to put away.'),
  equip: itemNamesField.describe('What to wear or hold. Armor or a shield takes the place of the one in use.'),
};
type GearFields = Parsed<typeof GEAR_FIELDS>;

export function gearChangeFrom(ruleset: Ruleset, { removeItems, addItems, unequip, equip }: GearFields): GearChange {
  return { removeItems, addItems: at('addItems', () => itemsFrom(ruleset, addItems)), unequip, equip };
}

/** Each change looks through all that is carried, which may be the most that a character can. */
export function gearCost({ removeItems, addItems, unequip, equip }: GearFields): number {
  return 15 * (removeItems.length + addItems.length + unequip.length + equip.length);
}
