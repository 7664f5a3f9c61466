import { z } from 'zod';
import { bundleIn, carriedFrom, uncounted } from '../../catalog/carried';
import { chargeWarnings, itemWarnings } from '../../catalog/item-warnings';
import { at, badInput } from '../../core/errors';
import { definedFields } from '../../core/fields';
import { LIMITS } from '../../core/limits';
import { gainIn } from '../../imports/characters/gain';
import { carriedItemSchema } from '../../rules/items/carried';
import { isListed } from '../../rules/items/item';
import { bookClass } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import type { ClassRecord } from '../../rules/model/schemas/class';
import { keySchema } from '../../rules/model/state';
import { NO_TREASURE, type Treasure } from '../../rules/treasure/hoard';
import { inputType, type Parsed } from '../define';
import { nameField } from './basics';

const { quantity, weight, value, capacity, notes, equipped, container, identified, charges } = carriedItemSchema.shape;

const ITEM_FIELDS = {
  name: nameField(
    'What it is, such as `plate mail`, `6 torches`, `scroll of sleep`, `gem (50 gp)` or `chalk`. With `itemId`, its own name.',
  ).optional(),
  item: nameField('The same as `name`, as other lists of items have it.').optional(),
  itemId: nameField('The equipment or magic item that it is, by id or name.').optional(),
  key: keySchema.optional().describe('Names it among its owner’s items. By default it follows from the name.'),
  quantity: quantity
    .unwrap()
    .optional()
    .describe('Single pieces. By default the number in its name, a bundle for a plural, or else 1.'),
  weight: weight.describe('Of one piece, in coins. By default its record’s, or else nothing.'),
  value: value.describe('Of one piece, in gp.'),
  capacity: capacity.describe('Coins of weight that it holds, for a pouch or a case that is on no list.'),
  notes: notes.describe('Its owner’s own words about it.'),
  equipped: equipped.describe('Whether it is worn or in hand.'),
  container: container.describe('The key of the container or animal that it is in or on.'),
  identified: identified.describe('Whether the players know what a magic item is. By default they do not.'),
  charges: charges.describe('Charges left, for an item that has them.'),
};

interface Read {
  readonly gain: Treasure;
  readonly warnings: readonly string[];
}

/** Words that the lists do not have may still be money or a scroll, whose spells are of the owner's list if they can be. */
function read(ruleset: Ruleset, input: Parsed<typeof ITEM_FIELDS>, record = bookClass(ruleset, 'FIGHTER')): Read {
  const { item: itemName, name = itemName, itemId, ...rest } = input;
  if (itemName !== undefined && itemName !== name) throw badInput('Give "name" or "item", not both.', 'item');
  const item = carriedFrom(ruleset, { name, itemId, ...rest });
  const isOpen = name !== undefined && itemId === undefined && !isListed(ruleset, item);
  const written = isOpen ? gainIn({ ruleset, record }, name) : undefined;
  const given = definedFields(rest);
  // Money has none of an item's fields, so an entry that gives one means an item.
  if (written !== undefined && (written.equipment.length > 0 || Object.keys(given).length === 0)) {
    const { equipment, warnings, ...riches } = written;
    return { gain: { ...riches, items: equipment.map((each) => ({ ...each, ...given })) }, warnings };
  }
  const text = itemId ?? name ?? '';
  const bundle = rest.quantity === undefined ? bundleIn(ruleset, text) : undefined;
  const warnings = bundle === undefined ? itemWarnings(ruleset, [item]) : [uncounted(text, bundle)];
  return { gain: { ...NO_TREASURE, items: [item] }, warnings: [...warnings, ...chargeWarnings(ruleset, item)] };
}

export const ItemInput = inputType(
  'ItemInput',
  'Anything that can be carried. Over REST, its name alone will do.',
  ITEM_FIELDS,
  { bare: 'name', warnings: (input, ruleset) => read(ruleset, input).warnings },
);

export const itemsField = z.array(ItemInput).max(LIMITS.carriedItems);

/** What each entry comes to: one item, or some money. Paths start at the index, and keys may still clash. */
export function gainsFrom(ruleset: Ruleset, inputs: z.output<typeof itemsField>, owner?: ClassRecord): Treasure[] {
  return inputs.map((input, index) => at(String(index), () => read(ruleset, input, owner).gain));
}
