import type { CarriedItem } from '../items/carried';
import { loosened } from '../items/inventory';
import { apparentName, equipmentOf, handsFor, isCursed } from '../items/item';
import { whyUnusable } from '../items/usable';
import { classOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import { addCondition, removeCondition } from './conditions';
import type { Creature, Strike } from './creature';
import { refreshProfile } from './creatures';
import { carried, updateItem } from './effects/gear';
import type { Fight } from './fight';

/** What is in each hand. Changing weapons takes no time, so it follows from the last attack. */

/** Whatever else was in hand is put away, since its owner will now use nothing else. */
// ruling: curses-bind
function bindCursed({ ruleset }: Fight, owner: Creature, key: string | undefined): void {
  const cursed = carried(owner, key);
  if (cursed === undefined || cursed.equipped) return;
  const displaces = (item: CarriedItem): boolean =>
    handsFor(ruleset, cursed) === 2
      ? handsFor(ruleset, item) > 0
      : handsFor(ruleset, item) > 0 && equipmentOf(ruleset, item)?.category !== 'SHIELD';
  for (const item of owner.character?.equipment ?? []) {
    if (item.equipped && displaces(item) && !isCursed(ruleset, item)) updateItem(owner, loosened(item));
  }
  updateItem(owner, { ...loosened(cursed), equipped: true });
  refreshProfile(ruleset, owner);
}

// ruling: two-hands
export function takeInHand(fight: Fight, attacker: Creature, { wielded }: Strike): void {
  if (wielded?.cursed && wielded.spends?.key !== wielded.key) bindCursed(fight, attacker, wielded.key);
  attacker.bothHands = attacker.profile.shield !== 0 && wielded?.twoHanded === true;
}

/** Gives whether this attack went on loading. A shot leaves the weapon empty for the next. */
export function reloads(fight: Fight, attacker: Creature, { wielded }: Strike): boolean {
  if (wielded?.reloads !== true || fight.options.slowCrossbows !== true) return false;
  const wasEmpty = removeCondition(fight, attacker, 'UNLOADED');
  if (wasEmpty) fight.events?.push({ kind: 'ITEM', text: `${attacker.name} reloads.`, actor: attacker.key });
  else addCondition(fight, attacker, { kind: 'UNLOADED' });
  return wasEmpty;
}

/** One for each weapon in hand that the character's class may not use, and that it therefore fights without. */
export function unusableWeaponNotes(ruleset: Ruleset, { character, name }: Creature): string[] {
  if (character === null) return [];
  const record = classOf(ruleset, character);
  return character.equipment.flatMap((item) => {
    if (!item.equipped || equipmentOf(ruleset, item)?.weapon === undefined) return [];
    const limit = whyUnusable(ruleset, record, item, character.level);
    if (limit === undefined) return [];
    return `${name} fights without the ${apparentName(ruleset, item).toLowerCase()}: the ${record.name.toLowerCase()} class ${limit}.`;
  });
}

export function noteUnusableWeapons({ ruleset, events }: Fight, creature: Creature): void {
  if (events === null) return;
  for (const text of unusableWeaponNotes(ruleset, creature))
    events.push({ kind: 'REFEREE', text, actor: creature.key });
}
