import { z } from 'zod';
import type { Power } from '../../rules/model/schemas/power';
import { objectType } from '../define';

export const PowerType = objectType('Power', 'A named ability of a monster or an item.', {
  name: z.string().describe('Its name, by which an order can call on it.'),
  description: z.string().describe('What it does.'),
  active: z.boolean().describe('Whether using it takes an action. Otherwise it works by itself.'),
  referee: z.boolean().describe('Whether it is left to the referee. Otherwise the service applies it.'),
});

export function powerView({ name, description, use, casts, referee }: Power): z.output<typeof PowerType> {
  return { name, description, active: (use ?? casts) !== undefined, referee: referee !== undefined };
}
