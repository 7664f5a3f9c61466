/** Learning what a magic item is, and being rid of a cursed one. */
import { ruleViolation } from '../../core/errors';
import type { CharacterState } from '../characters/state';
import type { CarriedItem } from '../items/carried';
import { loosened, replaceItem } from '../items/inventory';
import { apparentName, isCursed, magicOf } from '../items/item';
import { whyUnusable } from '../items/usable';
import { classOf, classWithArticle } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';

// ruling: identifying-items
export function checkTestable(ruleset: Ruleset, tester: CharacterState, item: CarriedItem): void {
  const record = classOf(ruleset, tester.class);
  const limit = whyUnusable(ruleset, record, item, tester.level);
  if (limit === undefined) return;
  throw ruleViolation(
    `${classWithArticle(record)} ${limit}, and so cannot test ${apparentName(ruleset, item)}. Hand it to someone who can, or pay a magic-user.`,
  );
}

export function withIdentified(owner: CharacterState, item: CarriedItem): CharacterState {
  return { ...owner, equipment: replaceItem(owner.equipment, { ...item, identified: true }) };
}

/** A weapon that a curse lay over becomes what it seemed. What was made cursed only comes off. */
// ruling: curses-bind
export function uncursed(ruleset: Ruleset, item: CarriedItem): CarriedItem {
  if (!isCursed(ruleset, item)) throw ruleViolation(`${apparentName(ruleset, item)} bears no curse.`);
  const record = magicOf(ruleset, item);
  const { cursed: _cursed, plus: _plus, ...cleansed } = item;
  if (record !== undefined && record.cursed !== true) return { ...cleansed, identified: true };
  if (item.equipped === true) return { ...loosened(item), identified: true };
  throw ruleViolation(`${apparentName(ruleset, item)} is not in use, and so binds nobody. It can simply be dropped.`);
}
