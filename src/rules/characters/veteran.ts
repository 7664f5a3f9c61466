import { sumBy } from '../../core/math';
import type { Dice } from '../../dice/dice';
import type { CarriedItem } from '../items/carried';
import { addItem } from '../items/inventory';
import { equipmentOf, isCursed } from '../items/item';
import { mayUse } from '../items/usable';
import type { MagicItemCategory } from '../model/kinds';
import type { Ruleset } from '../model/ruleset';
import type { ClassRecord } from '../model/schemas/class';
import type { Equipment } from '../model/schemas/equipment';
import { fromCopper, toCopper } from '../treasure/coins';
import { rollMagicItem } from '../treasure/magic-items';
import type { Outfit } from './kit';
import { loadOf } from './load';
import { readied } from './readied';
import { addPurchase } from './shop';

const SUBTABLES: readonly (readonly MagicItemCategory[])[] = [
  ['ARMOR'],
  ['MISCELLANEOUS'],
  ['POTION'],
  ['RING'],
  ['ROD', 'STAFF', 'WAND'],
  ['SCROLL'],
  ['SWORD'],
  ['WEAPON'],
];

/** One chance at each subtable. What the class cannot use is not rolled again (ruling: veteran-gear). */
export function rollVeteranItems(
  ruleset: Ruleset,
  dice: Dice,
  record: ClassRecord,
  level: number,
  percentPerLevel: number,
): CarriedItem[] {
  return SUBTABLES.filter(() => dice.percent('veteranItem', percentPerLevel * level))
    .flatMap((categories) => rollMagicItem(ruleset, dice, { categories, partyLevel: level }))
    .filter((item) => !isCursed(ruleset, item) && mayUse(ruleset, record, item, level))
    .map((item) => ({ ...item, identified: true }));
}

function ammunitionOf(ruleset: Ruleset, item: CarriedItem): readonly string[] {
  return equipmentOf(ruleset, item)?.weapon?.ammunition ?? [];
}

/** The kit with the items in use. What they outdo was never bought, and bows and arrows come only together. */
export function withItems(ruleset: Ruleset, kit: Outfit, items: readonly CarriedItem[], gold: number): Outfit {
  const all = readied(
    ruleset,
    items.reduce((carried, item) => addItem(ruleset, carried, item), kit.equipment),
  );
  const fired = all.flatMap((item) => ammunitionOf(ruleset, item));
  const spare = all.filter((item, index) => {
    const { id = '', category } = equipmentOf(ruleset, item) ?? {};
    if (category === 'AMMUNITION') return !fired.includes(id);
    return (
      item.equipped !== true &&
      (kit.equipment[index]?.equipped === true || category === 'ARMOR' || category === 'SHIELD')
    );
  });
  let equipment = all.filter((item) => !spare.includes(item));
  let spent = kit.spent - sumBy(spare, (item) => ruleset.equipment.find(item.itemId)?.cost ?? 0);
  for (const item of items) {
    const shot = ruleset.equipment.find(ammunitionOf(ruleset, item)[0] ?? '');
    if (shot === undefined || spent + shot.cost > gold || equipment.some(({ itemId }) => itemId === shot.id)) continue;
    equipment = addPurchase(ruleset, equipment, { goods: shot, count: 1 });
    spent += shot.cost;
  }
  return { equipment, spent };
}

/** Without its spare ordinary weapons and their ammunition, where those alone would slow it to the last band. */
export function lightened(ruleset: Ruleset, outfit: Outfit, gold: number): Outfit {
  const { speeds } = ruleset.characters.encumbrance;
  const crawls = ({ equipment, spent }: Outfit): boolean => {
    const coins = fromCopper(toCopper(gold - spent), 'pp');
    return (
      loadOf({ ruleset, options: {} }, { equipment, coins, gems: [], jewelry: [] }) > (speeds.at(-2)?.upTo ?? Infinity)
    );
  };
  if (!crawls(outfit)) return outfit;
  const priced = (item: CarriedItem): Equipment | undefined => ruleset.equipment.find(item.itemId);
  const arms = outfit.equipment.filter((item) => item.equipped !== true && priced(item)?.category === 'WEAPON');
  const kept = outfit.equipment.filter((item) => !arms.includes(item));
  const fired = kept.flatMap((item) => ammunitionOf(ruleset, item));
  const shots = kept.filter((item) => priced(item)?.category === 'AMMUNITION' && !fired.includes(item.itemId));
  const free = arms.map((item) => priced(item)?.comesWith);
  const refund = sumBy([...arms, ...shots], (item) => (free.includes(item.itemId) ? 0 : (priced(item)?.cost ?? 0)));
  const lighter = { equipment: kept.filter((item) => !shots.includes(item)), spent: outfit.spent - refund };
  return crawls(lighter) ? outfit : lighter;
}
