import { at } from '../../core/errors';
import { changeGear } from '../../rules/campaign/gear';
import type { Creature } from '../../rules/combat/creature';
import { characterOf } from '../../rules/combat/creatures';
import type { Fight } from '../../rules/combat/fight';
import { classOf } from '../../rules/model/lookups';
import { itemNamesField, lotsField } from '../common/belongings';
import { gainsFrom, itemsField } from '../common/item-input';
import type { Parsed } from '../define';

/** Applied in this order. */
export const GEAR_FIELDS = {
  removeItems: lotsField.default([]).describe('What is lost or used up, cursed or not. What was packed in it is kept.'),
  addItems: itemsField.default([]).describe('What is gained, under any name. Nothing is paid for it.'),
  unequip: itemNamesField.describe('What to put away.'),
  equip: itemNamesField.describe('What to wear or hold. Armor or a shield takes the place of the one in use.'),
};
type GearFields = Parsed<typeof GEAR_FIELDS>;

export function applyGearFields(fight: Fight, creature: Creature, fields: GearFields): void {
  const { ruleset } = fight;
  const owner = characterOf(creature);
  const addItems = at('addItems', () =>
    gainsFrom(ruleset, fields.addItems, owner === null ? undefined : classOf(ruleset, owner)),
  );
  changeGear(fight, creature, { ...fields, addItems });
}

/** Each change looks through all that is carried, which may be the most that a character can. */
export function gearCost({ removeItems, addItems, unequip, equip }: GearFields): number {
  return 15 * (removeItems.length + addItems.length + unequip.length + equip.length);
}
