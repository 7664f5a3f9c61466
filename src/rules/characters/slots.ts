/** The house rule `encumbranceBySlots`: how many slots a character's belongings fill. */
import type { CarriedItem } from '../items/carried';
import { equipmentOf, isListed, itemWeight, magicOf } from '../items/item';
import type { Ruleset } from '../model/ruleset';
import { Weights, type Belongings } from './weights';

/** All that the character bears itself. What is in a magic bag is elsewhere. */
function borne(ruleset: Ruleset, weights: Weights, key?: string): CarriedItem[] {
  return weights
    .itemsIn(key)
    .flatMap((item) => (isMagicBag(ruleset, item) ? [item] : [item, ...borne(ruleset, weights, item.key)]));
}

function isMagicBag(ruleset: Ruleset, item: CarriedItem): boolean {
  return magicOf(ruleset, item)?.capacity !== undefined;
}

function isSmall(ruleset: Ruleset, item: CarriedItem): boolean {
  if (item.weight !== undefined) return item.weight < ruleset.characters.encumbrance.slots.smallUnder;
  const { category } = magicOf(ruleset, item) ?? {};
  return category === 'RING' || category === 'SCROLL' || (!isListed(ruleset, item) && item.baseId === undefined);
}

/** A sack or a pack is how the rest is carried, and fills nothing. */
function slotsFor(ruleset: Ruleset, item: CarriedItem): number {
  if (isMagicBag(ruleset, item)) return item.quantity;
  const { category, bundle = 1, capacity, weapon } = equipmentOf(ruleset, item) ?? {};
  if ((item.capacity ?? capacity) !== undefined) return 0;
  const { bulkPerSlot, shotsPerSlot } = ruleset.characters.encumbrance.slots;
  const lot = Math.min(item.quantity, category === 'AMMUNITION' ? shotsPerSlot : bundle);
  const least = weapon?.melee === true && weapon.twoHanded === true ? 2 : 1;
  const each = Math.max(least, Math.ceil(itemWeight(ruleset, { ...item, quantity: lot }) / bulkPerSlot));
  return each * Math.ceil(item.quantity / lot);
}

export function slotsFilled(ruleset: Ruleset, belongings: Belongings): number {
  const weights = new Weights(ruleset, belongings);
  let [slots, loose] = [0, weights.looseRiches];
  for (const item of borne(ruleset, weights)) {
    if (!isMagicBag(ruleset, item)) loose += weights.coinsHeld.get(item.key) ?? 0;
    if (isSmall(ruleset, item)) loose += itemWeight(ruleset, item);
    else slots += slotsFor(ruleset, item);
  }
  return slots + Math.ceil(loose / ruleset.characters.encumbrance.slots.loosePerSlot);
}
