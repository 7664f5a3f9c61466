import { z } from 'zod';
import { MAGIC_ITEMS } from '../../catalog/catalogs';
import { capitalized, listed, spoken } from '../../core/words';
import type { Fact } from '../../formats/card';
import { foundryGoods } from '../../formats/foundry/items';
import { itemWeight } from '../../rules/items/item';
import { MAGIC_ITEM_CATEGORIES } from '../../rules/model/kinds';
import { classedAs } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import type { ClassRecord } from '../../rules/model/schemas/class';
import type { MagicItem } from '../../rules/model/schemas/magic-item';
import { itemFilterFor } from '../../rules/treasure/subtables';
import { ClassType } from '../common/basics';
import { PowerType, powerView } from '../common/power';
import { enumType, objectType } from '../define';
import { allows, anyOf, cachedView, defineList, defineLookup, recordFields, recordView } from './lookup';

export const MagicCategoryType = enumType(
  'MagicItemCategory',
  'A kind of magic item. WEAPON is any weapon but a sword, ARMOR takes in shields, and SCROLL takes in maps.',
  MAGIC_ITEM_CATEGORIES,
);

export const MagicItemType = objectType(
  'MagicItem',
  'A magic item as the book lists it, before anything about it is rolled.',
  {
    ...recordFields,
    category: MagicCategoryType.describe('Its kind.'),
    baseId: z.string().nullable().describe('The equipment that a weapon or armor is usually made as.'),
    plus: z.int().nullable().describe('Its bonus to hit and damage, or to Armor Class.'),
    cursed: z.boolean().describe('Whether it is cursed, or harms whoever trusts it.'),
    charges: z.string().nullable().describe('Dice for its charges when found.'),
    weight: z.number().describe('In coins, for one.'),
    usableBy: z.array(ClassType).describe('The ruleset’s own classes that can use it, in at least one of its forms.'),
    powers: z.array(PowerType).describe('What it does beyond its plus.'),
  },
  {
    foundry: ({ id }, { ruleset }) => foundryGoods(ruleset, id),
    card: (item, _view, { ruleset }) => {
      const charges: Fact[] = item.charges === null ? [] : [['Charges', item.charges]];
      return {
        title: item.name,
        subtitle: `${capitalized(spoken(item.category))}${item.cursed ? ', cursed' : ''}`,
        blocks: [
          { text: item.description },
          {
            facts: [['Usable by', usersText(ruleset, item.id)], ...charges, ['Weight', `${item.weight} cn`]],
          },
        ],
      };
    },
  },
);

function ownClasses(ruleset: Ruleset): ClassRecord[] {
  return ruleset.classes.all.filter((record) => record.supplement === undefined);
}

function usersOf(ruleset: Ruleset, item: MagicItem): ClassRecord[] {
  return ownClasses(ruleset).filter((record) => itemFilterFor(ruleset, classedAs(record))(item));
}

function usersText(ruleset: Ruleset, itemId: string): string {
  const users = usersOf(ruleset, ruleset.magicItems.get(itemId));
  if (users.length === ownClasses(ruleset).length) return 'Any class';
  return capitalized(listed(users.map(({ name }) => name.toLowerCase())));
}

export const magicItemView = cachedView((ruleset: Ruleset, item: MagicItem): z.output<typeof MagicItemType> => {
  const { id, category, baseId = null, plus = null, cursed = false, charges = null, powers = [] } = item;
  return {
    ...recordView(ruleset, item),
    category,
    baseId,
    plus,
    cursed,
    charges,
    weight: itemWeight(ruleset, { itemId: id, quantity: 1 }),
    usableBy: usersOf(ruleset, item)
      .filter((record) => classedAs(record).classId === undefined)
      .map((record) => record.class),
    powers: powers.map(powerView),
  };
});

const listing = { catalog: MAGIC_ITEMS, type: MagicItemType, view: magicItemView };

export const magicItems = defineList({
  ...listing,
  name: 'magicItems',
  route: '/v1/magic-items',
  description: 'List the magic items.',
  filters: {
    category: anyOf(MagicCategoryType, 'Keep items of these kinds.'),
    class: anyOf(ClassType, 'Keep items that one of these classes can use.'),
    cursed: z.boolean().optional().describe('Keep only cursed items, or only the others.'),
  },
  where: (filters, ruleset) => (item) =>
    allows(filters.category, item.category) &&
    (filters.cursed === undefined || filters.cursed === (item.cursed ?? false)) &&
    (filters.class?.some((each) => itemFilterFor(ruleset, { class: each })(item)) ?? true),
  sorts: { category: (item) => item.category, plus: (item) => item.plus ?? 0 },
  columns: { Name: (item) => item.name, Kind: (item) => spoken(item.category), Charges: (item) => item.charges },
  example: { category: ['WAND'], limit: 3 },
});

export const magicItem = defineLookup({
  ...listing,
  name: 'magicItem',
  route: '/v1/magic-items/{id}',
  description: 'Look up one magic item.',
  example: { id: 'bag-of-holding' },
});
