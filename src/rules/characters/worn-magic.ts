import type { CarriedItem } from '../items/carried';
import { equipmentOf, isCursed, magicOf } from '../items/item';
import { mayUse } from '../items/usable';
import { classOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { Trait } from '../model/schemas/trait';
import type { CharacterState } from './state';

export const MOST_RINGS = 2;

/** The equipped magic items whose powers hold. With more rings than hands, only the cursed rings do. */
export function workingItems(ruleset: Ruleset, character: CharacterState): CarriedItem[] {
  const record = classOf(ruleset, character);
  const worn = character.equipment.filter((item) => item.equipped === true && magicOf(ruleset, item) !== undefined);
  const rings = worn.filter((item) => magicOf(ruleset, item)?.category === 'RING');
  return worn.filter(
    (item) =>
      isCursed(ruleset, item) ||
      (mayUse(ruleset, record, item, character.level) && (rings.length <= MOST_RINGS || !rings.includes(item))),
  );
}

/** What those items give their wearer. A weapon's traits go only with its own blows. */
export function wornTraits(ruleset: Ruleset, character: CharacterState): Trait[] {
  return workingItems(ruleset, character)
    .filter((item) => equipmentOf(ruleset, item)?.weapon === undefined)
    .flatMap((item) => magicOf(ruleset, item)?.powers ?? [])
    .flatMap((power) => power.traits ?? []);
}
