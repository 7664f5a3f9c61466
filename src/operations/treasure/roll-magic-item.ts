import { z } from 'zod';
import { findMagicItem, matchItem } from '../../catalog/find';
import { at, badInput, ruleViolation } from '../../core/errors';
import { times } from '../../core/math';
import { spoken } from '../../core/words';
import type { Dice } from '../../dice/dice';
import type { CarriedItem } from '../../rules/items/carried';
import { classedAs } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import { hoardState, NO_TREASURE, withFreeKeys } from '../../rules/treasure/hoard';
import { completeItem, MAGIC_ITEM_LABELS, rollMagicItem as rollOnTables } from '../../rules/treasure/magic-items';
import { ClassType, nameField } from '../common/basics';
import { classFrom, classIdField } from '../common/class-input';
import { itemLine } from '../common/item';
import { defineAction, type Parsed } from '../define';
import { MagicCategoryType } from '../lookups/magic-items';
import { hoardLine, HoardType, hoardView } from './hoard';
import { partyLevelField } from './source';

const MOST_ITEMS = 100;
const MOST_DESCRIBED = 10;

const input = {
  category: MagicCategoryType.optional().describe('Roll an item of this kind.'),
  class: ClassType.optional().describe('Roll again until it is something that this class can use.'),
  classId: classIdField,
  item: nameField('Skip the tables, and roll only the charges, spells and curse of this item.').optional(),
  count: z.int().min(1).max(MOST_ITEMS).default(1).describe('How many times to roll.'),
  partyLevel: partyLevelField,
};

function roller(ruleset: Ruleset, dice: Dice, wanted: Parsed<typeof input>): () => CarriedItem[] {
  const { category, item, partyLevel } = wanted;
  const user = classFrom(ruleset, wanted);
  if (item === undefined) {
    const request = { categories: category && [category], ...(user && classedAs(user)), partyLevel };
    return () => rollOnTables(ruleset, dice, request);
  }
  if (category !== undefined || user !== undefined) {
    throw badInput('A named item leaves nothing for category or class to choose. Give one or the other.', 'item');
  }
  const record = at('item', () => findMagicItem(ruleset, item));
  // `Short bow +1` finds the record of any bow, and must keep the kind that was asked for.
  const named = matchItem(ruleset, item)?.choice;
  const forms = record.found?.forms?.filter(({ baseId }) => baseId === (named?.baseId ?? named?.itemId)) ?? [];
  const form = forms[0] && { baseId: forms[0].baseId };
  return () => [{ ...completeItem(ruleset, dice, { record, quantity: 1 }, { partyLevel }), ...form }];
}

export const rollMagicItem = defineAction({
  name: 'rollMagicItem',
  route: '/v1/magic-items/roll',
  topic: 'Treasure',
  description:
    'Roll magic items through every subtable. They come back as a hoard, since one roll can give armor together with a shield.',
  input,
  example: { category: 'SCROLL', seed: 'crypt' },
  labels: MAGIC_ITEM_LABELS,
  result: HoardType,
  cost: (wanted) => wanted.count * ((wanted.class ?? wanted.classId) === undefined ? 3 : 10),
  run(wanted, { ruleset, options, dice }) {
    const items = withFreeKeys(times(wanted.count, roller(ruleset, dice, wanted)).flat());
    if (items.length === 0) {
      const [user, kind] = [classFrom(ruleset, wanted)?.name.toLowerCase(), spoken(wanted.category ?? 'item')];
      const cause =
        user === undefined
          ? `These tables hold no ${kind}`
          : `No ${kind} on these tables is of use to the ${user} class`;
      throw ruleViolation(`${cause}. Ask for another category.`, 'category');
    }
    return hoardView(ruleset, hoardState(ruleset, options, { ...NO_TREASURE, items }));
  },
  summary: (hoard, view) => `Found: ${hoardLine(hoard, view)}.`,
  card({ magicItems, state }, view, { ruleset }) {
    const described = view === 'REFEREE' && magicItems.length <= MOST_DESCRIBED;
    const records = described ? [...new Set(state.items.map((item) => item.itemId))] : [];
    return {
      title: magicItems.length === 1 ? 'Magic item' : 'Magic items',
      blocks: [
        { items: magicItems.map((item) => itemLine(view, item)) },
        ...records.map((id) => {
          const { name, description } = ruleset.magicItems.get(id);
          return { heading: name, text: description };
        }),
      ],
    };
  },
});
