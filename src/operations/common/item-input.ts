import { z } from 'zod';
import { carriedFrom } from '../../catalog/carried';
import { at } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { carriedItemSchema, type CarriedItem } from '../../rules/items/carried';
import type { Ruleset } from '../../rules/model/ruleset';
import { keySchema } from '../../rules/model/state';
import { inputType } from '../define';
import { nameField } from './basics';

const { quantity, weight, value, capacity, notes, equipped, container, identified, charges } = carriedItemSchema.shape;

export const ItemInput = inputType(
  'ItemInput',
  'Anything that can be carried. Over REST, its name alone will do.',
  {
    name: nameField(
      'What it is, such as `plate mail`, `6 torches` or `chalk`. With `itemId`, its own name.',
    ).optional(),
    itemId: nameField('The equipment or magic item that it is, by id or name.').optional(),
    key: keySchema.optional().describe('Names it among its owner’s items. By default it follows from the name.'),
    quantity: quantity.unwrap().optional().describe('Single pieces. By default 1, or the number in its name.'),
    weight: weight.describe('Of one piece, in coins. By default its record’s, or else nothing.'),
    value: value.describe('Of one piece, in gp.'),
    capacity: capacity.describe('Coins of weight that it holds, for a pouch or a case that is on no list.'),
    notes: notes.describe('Its owner’s own words about it.'),
    equipped: equipped.describe('Whether it is worn or in hand.'),
    container: container.describe('The key of the container or animal that it is in or on.'),
    identified: identified.describe('Whether the players know what a magic item is. By default they do not.'),
    charges: charges.describe('Charges left, for an item that has them.'),
  },
  { bare: 'name' },
);

export const itemsField = z.array(ItemInput).max(LIMITS.carriedItems);

/** Paths start at the index. Keys may still clash: `addItem` sees to that. */
export function itemsFrom(ruleset: Ruleset, inputs: z.output<typeof itemsField>): CarriedItem[] {
  return inputs.map((input, index) => at(String(index), () => carriedFrom(ruleset, input)));
}
