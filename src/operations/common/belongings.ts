/** How an input names what a character has already. */
import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { LARGEST_STACK } from '../../rules/items/carried';
import { inputType } from '../define';
import { nameField } from './basics';

export const spendValuablesField = z
  .boolean()
  .default(false)
  .describe('When the coins run short, pay with gems and jewelry at their value, the cheapest first.');

export function itemField(what: string): z.ZodString {
  return nameField(`${what}: its key, or its name if no other item has that name.`);
}

export const lotFields = {
  item: itemField('The item'),
  quantity: z.int().min(1).max(LARGEST_STACK).optional().describe('Single pieces; the whole stack when left out.'),
};

export const lotsField = z
  .array(inputType('LotInput', 'An item, or part of a stack.', lotFields))
  .max(LIMITS.carriedItems);

export const itemNamesField = z.array(itemField('An item')).max(LIMITS.carriedItems).default([]);
