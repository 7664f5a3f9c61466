import { ruleViolation } from '../../core/errors';
import { MOST_RINGS } from '../characters/worn-magic';
import type { CarriedItem } from '../items/carried';
import { loosened } from '../items/inventory';
import { apparentName, magicOf, powersOf } from '../items/item';
import { mayUse, whyUnusable } from '../items/usable';
import { classOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { Power } from '../model/schemas/power';
import type { Creature } from './creature';
import { refreshProfile } from './creatures';
import { carried, updateItem } from './effects/gear';
import { useOf, usesLeft } from './effects/use';
import type { Fight } from './fight';
import { can, hasCondition, hindrance } from './status';

/** When a magic item can be worked, and by whom. */

export function isActive(power: Power): boolean {
  return (power.use ?? power.casts) !== undefined;
}

/** No magic crosses an anti-magic barrier, outward either. A blow still does. */
export function isShutIn(ruleset: Ruleset, user: Creature, power: Power): boolean {
  const use = hasCondition(user, 'ANTI_MAGIC') ? useOf(ruleset, power) : undefined;
  return use?.target === 'FOE' && !use.hitRoll;
}

export function isLeft(user: Creature, item: CarriedItem, power: Power): boolean {
  return usesLeft(user, power) > 0 && !(power.charged && item.charges === 0);
}

function isRing(ruleset: Ruleset, item: CarriedItem): boolean {
  return magicOf(ruleset, item)?.category === 'RING';
}

/** Why one who can act cannot work the item just now, to follow its name. */
function whyUnable(ruleset: Ruleset, user: Creature, item: CarriedItem): string | undefined {
  const { category, cursed } = magicOf(ruleset, item) ?? {};
  if (category === 'POTION' || !can(user, 'ACT')) return undefined;
  if (category === 'SCROLL' && hasCondition(user, 'BLINDED')) return 'is blinded, and cannot read';
  if (cursed) return undefined;
  if (category === 'SCROLL' && !can(user, 'CAST'))
    return `is ${hindrance(user, 'CAST')}, and cannot read a scroll aloud`;
  if (!can(user, 'CONCENTRATE')) return `is ${hindrance(user, 'CONCENTRATE')}, and cannot work a magic item`;
  const rings =
    user.character?.equipment.filter((each) => each.equipped && each.key !== item.key && isRing(ruleset, each)) ?? [];
  return category === 'RING' && rings.length >= MOST_RINGS
    ? 'has a ring on each hand already, and must take one off'
    : undefined;
}

/** The powers of its items that it could use now. */
export function itemPowers(ruleset: Ruleset, user: Creature): { itemKey: string; power: Power }[] {
  const { character } = user;
  if (character === null) return [];
  const magic = character.equipment.filter((item) => powersOf(ruleset, item).length > 0);
  return magic.flatMap((item) => {
    if (!mayUse(ruleset, classOf(ruleset, character), item, character.level)) return [];
    if (whyUnable(ruleset, user, item) !== undefined) return [];
    return powersOf(ruleset, item)
      .filter((power) => isActive(power) && isLeft(user, item, power) && !isShutIn(ruleset, user, power))
      .map((power) => ({ itemKey: item.key, power }));
  });
}

/** A ring works only on a finger, a helm on a head, and a cloak over the shoulders. */
function isWornToUse(ruleset: Ruleset, item: CarriedItem, power: Power | undefined): boolean {
  const cloaks = power?.use?.target === 'SELF' && power.use.effects.some(({ kind }) => kind === 'condition');
  return (
    isRing(ruleset, item) ||
    power?.whenWorn === true ||
    (cloaks && magicOf(ruleset, item)?.category === 'MISCELLANEOUS')
  );
}

export function putOn({ ruleset }: Fight, user: Creature, item: CarriedItem, power: Power | undefined): void {
  if (item.equipped || carried(user, item.key) === undefined || !isWornToUse(ruleset, item, power)) return;
  updateItem(user, { ...loosened(item), equipped: true });
  refreshProfile(ruleset, user);
}

export function checkUser(fight: Fight, user: Creature, item: CarriedItem): void {
  const { ruleset } = fight;
  const obstacle = whyUnable(ruleset, user, item);
  if (obstacle !== undefined) throw ruleViolation(`${user.name} ${obstacle}.`);
  if (user.character === null) return;
  const record = classOf(ruleset, user.character);
  const limit = whyUnusable(ruleset, record, item, user.character.level);
  if (limit !== undefined) {
    throw ruleViolation(
      `${user.name} cannot use the ${apparentName(ruleset, item).toLowerCase()}: the ${record.name.toLowerCase()} class ${limit}.`,
    );
  }
}
