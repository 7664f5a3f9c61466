import { notationMean } from '../../dice/odds/notation';
import type { CarriedItem } from '../items/carried';
import { equipmentOf, handsFor, magicOf, plusOf } from '../items/item';
import type { Ruleset } from '../model/ruleset';
import { UNARMORED } from './statistics';
import { MOST_RINGS } from './worn-magic';

/** Enough to rank any melee weapon before any bow, when choosing what to have in hand. */
const MISSILE_HANDICAP = 20;

/** The best armor, weapon and shield put on, with any worn magic. The owner must be able to use all the items. */
export function readied(ruleset: Ruleset, items: readonly CarriedItem[]): CarriedItem[] {
  const best = (category: string, worth: (item: CarriedItem) => number): CarriedItem | undefined =>
    items
      .filter((item) => equipmentOf(ruleset, item)?.category === category)
      .sort((a, b) => worth(b) + plusOf(ruleset, b) - worth(a) - plusOf(ruleset, a))[0];
  const armor = best('ARMOR', (item) => -(equipmentOf(ruleset, item)?.armorClass ?? UNARMORED));
  const weapon = best('WEAPON', (item) => {
    const { melee = false, damage = '0' } = equipmentOf(ruleset, item)?.weapon ?? {};
    return notationMean(damage) - (melee ? 0 : MISSILE_HANDICAP);
  });
  const shield = weapon !== undefined && handsFor(ruleset, weapon) === 2 ? undefined : best('SHIELD', () => 0);
  const worn = (category: string): CarriedItem[] =>
    items.filter((item) => {
      const magic = magicOf(ruleset, item);
      return magic?.category === category && magic.powers?.some((power) => power.traits !== undefined) === true;
    });
  const ready = [armor, weapon, shield, ...worn('RING').slice(0, MOST_RINGS), ...worn('MISCELLANEOUS')];
  return items.map(({ equipped: _equipped, ...item }, index) =>
    ready.includes(items[index]) ? { ...item, equipped: true } : item,
  );
}
