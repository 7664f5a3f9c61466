import { z } from 'zod';
import { PRICES } from '../../catalog/catalogs';
import { ascending } from '../../rules/model/basics';
import { PRICE_CATEGORIES, type Price } from '../../rules/model/edition/town';
import { hasTown } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import { printGold } from '../../rules/treasure/coins';
import { enumType, objectType } from '../define';
import { allows, anyOf, cachedView, defineList, recordFields, recordView } from '../lookups/lookup';

const CategoryType = enumType('PriceCategory', 'A kind of thing that is paid for in town.', PRICE_CATEGORIES);

const PriceType = objectType(
  'Price',
  'A meal, a service or a hireling, and what it costs.',
  {
    ...recordFields,
    category: CategoryType.describe('What kind of thing it is.'),
    cost: z.number().describe('In gp.'),
    per: z.string().describe('What the cost buys one of: a serving, a use, a day or a month.'),
    armorClass: z.int().nullable().describe('A mercenary’s, descending.'),
    ascendingArmorClass: z.int().nullable().describe('19 minus `armorClass`.'),
  },
  {
    card: ({ name, cost, per, description }) => ({
      title: name,
      subtitle: `${printGold(cost)} a ${per}`,
      blocks: [{ text: description }],
    }),
  },
);

export const prices = defineList({
  name: 'prices',
  route: '/v1/prices',
  description:
    'List the prices of food and services, and the wages of specialists and mercenaries. Animals, vehicles, ships and catapults are in `equipment`.',
  availableIn: hasTown,
  catalog: PRICES,
  type: PriceType,
  view: cachedView((ruleset: Ruleset, price: Price) => ({
    armorClass: null,
    ascendingArmorClass: price.armorClass === undefined ? null : ascending(price.armorClass),
    ...price,
    ...recordView(ruleset, price),
  })),
  filters: { category: anyOf(CategoryType, 'Keep these kinds.') },
  where:
    ({ category }) =>
    (price) =>
      allows(category, price.category),
  sorts: { cost: (price) => price.cost },
  columns: { Name: (price) => price.name, Cost: (price) => printGold(price.cost), Per: (price) => price.per },
  example: { category: ['SPECIALIST'], limit: 3 },
});
