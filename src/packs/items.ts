import { EQUIPMENT, MAGIC_ITEMS } from '../catalog/catalogs';
import { findItem } from '../catalog/find';
import { definedFields } from '../core/fields';
import { signed } from '../core/words';
import type { MagicItemCategory } from '../rules/model/kinds';
import type { Equipment, Weapon } from '../rules/model/schemas/equipment';
import type { MagicItem } from '../rules/model/schemas/magic-item';
import type { Power } from '../rules/model/schemas/power';
import { equipmentDraftSchema, magicItemDraftSchema, type WrittenEquipment, type WrittenMagicItem } from './drafts';
import { descending, type Kind, type Making, type Written } from './kind';
import { completePower, mergedPowers } from './powers';

const USUAL_WEAPON = { damage: '1d6', size: 'MEDIUM', melee: true } as const satisfies Weapon;

const LEATHER = 7;

/** Whether it rusts, and whether a thief may wear it, where a new record does not say. */
function isUsuallyMetal(weapon: Weapon | undefined, armorClass: number | undefined): boolean {
  return armorClass === undefined ? weapon?.melee === true && weapon.blunt !== true : armorClass < LEATHER;
}

function completeEquipment(
  written: Omit<WrittenEquipment, keyof Written>,
  { id, name, base, model, ruleset, report }: Making<Equipment>,
): Equipment {
  const { damage, weapon: figures, armorClass: given, ascendingArmorClass, ...plain } = written;
  const isWeapon = (damage ?? figures) !== undefined || written.category === 'WEAPON';
  const weapon = isWeapon
    ? { ...USUAL_WEAPON, ...base?.weapon, ...definedFields({ ...figures, ...(damage && { damage }) }) }
    : base?.weapon;
  const armorClass =
    descending(['armorClass', given], ['ascendingArmorClass', ascendingArmorClass], report) ?? base?.armorClass;
  const equipment: Equipment = {
    description: '',
    category: weapon !== undefined ? 'WEAPON' : armorClass !== undefined ? 'ARMOR' : 'GEAR',
    cost: 0,
    weight: 0,
    ...(base === undefined && isUsuallyMetal(weapon, armorClass) && { metal: true }),
    ...base,
    ...definedFields({ ...plain, weapon, armorClass, countsAs: model && (model.countsAs ?? model.id) }),
    id,
    name,
  };
  const { category } = equipment;
  const old = ruleset.equipment.find(id)?.category ?? category;
  if (old !== category)
    report('category', `The rules count on ${name} being ${old}. Add a record of your own instead.`);
  if ((category === 'ARMOR') !== (armorClass !== undefined)) {
    report(
      'armorClass',
      'A suit of armor needs the category ARMOR and the armorClass that it gives. Nothing else has either.',
    );
  }
  if (weapon?.melee === false && weapon.missile === undefined) {
    report('weapon.missile', `${name} is no melee weapon, so it needs its ranges: short, medium, long and thrown.`);
  }
  return equipment;
}

export const EQUIPMENT_KIND: Kind<WrittenEquipment, Equipment> = {
  list: 'equipment',
  catalog: EQUIPMENT,
  schema: equipmentDraftSchema,
  needs: [],
  ownFields: ['option'],
  abbreviations: new Map([
    ['ac', 'armorClass'],
    ['aac', 'ascendingArmorClass'],
  ]),
  complete: completeEquipment,
};

/** By what it is made as, or else by a word of its name: `Ring of Tides`. */
function categoryOf(name: string, made: Equipment | undefined): MagicItemCategory {
  const words = name.toUpperCase().split(/\W+/);
  const named = (['POTION', 'SCROLL', 'RING', 'WAND', 'STAFF', 'ROD'] as const).find((each) => words.includes(each));
  if (made?.category === 'ARMOR' || made?.category === 'SHIELD') return 'ARMOR';
  if (made?.category !== 'WEAPON' && made?.category !== 'AMMUNITION') return named ?? 'MISCELLANEOUS';
  if (named === 'STAFF') return named;
  return (made.countsAs ?? made.id).endsWith('sword') ? 'SWORD' : 'WEAPON';
}

/** That of `Frost Axe +1`. One that holds only against some foes, as in `Axe +2 vs. Trolls`, is a power's. */
function plusIn(name: string): number | undefined {
  const printed = /(?<=^|[ (])[+-]\d(?![\w]| (?:vs|versus|against)\b)/i.exec(name)?.[0];
  return printed === undefined ? undefined : Number(printed);
}

/** An item that has charges and does not say what spends them spends one on each use that has no other limit. */
function withCharging(powers: readonly Power[], charges: string | undefined): readonly Power[] {
  if (charges === undefined || powers.some(({ charged }) => charged)) return powers;
  return powers.map((power) => ((power.use ?? power.casts) && !power.limit ? { ...power, charged: true } : power));
}

function completeMagicItem(
  written: Omit<WrittenMagicItem, keyof Written>,
  { id, name, base, ruleset, report, warn }: Making<MagicItem>,
): MagicItem {
  const { powers = [], without = [], ...plain } = written;
  const baseId = written.baseId ?? base?.baseId;
  const isIdle = powers.length === 0 && base === undefined;
  const isNew = ruleset.magicItems.find(id) === undefined;
  const plus = written.plus ?? (isNew && (baseId !== undefined || isIdle) ? plusIn(name) : undefined);
  const hasOtherPlus = plus !== undefined && plus !== base?.plus;
  const item: MagicItem = {
    description: '',
    category: categoryOf(name, ruleset.equipment.find(baseId ?? '')),
    ...base,
    ...(hasOtherPlus && { plus, description: `Its bonus is ${signed(plus)}.`, cursed: plus < 0 }),
    // A form that was named is not rolled.
    ...(written.baseId !== undefined && base?.found && { found: { ...base.found, forms: undefined } }),
    ...definedFields(plain),
    id,
    name,
    powers: withCharging(mergedPowers(base?.powers ?? [], powers.map(completePower), without, report), written.charges),
  };
  const promised = plusIn(name);
  if (base && baseId === undefined && powers.length === 0 && promised !== undefined && promised !== plusIn(base.name)) {
    warn('name', `It works as ${base.name} does, whatever its name says. Give it a power with the bonus that it has.`);
  }
  if (baseId === undefined && (['SWORD', 'WEAPON', 'ARMOR'].includes(item.category) || (item.plus ?? 0) !== 0)) {
    report(
      'basedOn',
      `Say which weapon or armor ${name} is, as in "basedOn": "sword". Anything else takes its bonus from a power.`,
    );
  }
  if (item.charges === undefined && item.powers?.some((power) => power.charged)) {
    report('charges', `${name} has a power that spends charges. Give the dice for them, such as 2d10.`);
  }
  if (item.found?.details === undefined && item.powers?.some((power) => power.byDetail !== undefined)) {
    report(
      'found.details',
      `${name} has a power that goes by a detail. List the details, one for each entry of "byDetail".`,
    );
  }
  return item;
}

export const MAGIC_ITEM_KIND: Kind<WrittenMagicItem, MagicItem> = {
  list: 'magicItems',
  catalog: MAGIC_ITEMS,
  schema: magicItemDraftSchema,
  needs: [],
  findBase(ruleset, name) {
    const { itemId, plus, cursed } = findItem(ruleset, name);
    const made = ruleset.equipment.find(itemId);
    if (made === undefined) return ruleset.magicItems.get(itemId);
    const { id, description } = made;
    return {
      id,
      name: made.name,
      description,
      category: categoryOf(made.name, made),
      baseId: id,
      ...definedFields({ plus, cursed }),
    };
  },
  complete: completeMagicItem,
};
