import { z } from 'zod';
import { hoardState } from '../../rules/treasure/hoard';
import { rollParts, TREASURE_LABELS } from '../../rules/treasure/roll';
import { defineAction, objectType } from '../define';
import { hoardCard, hoardLine, hoardShape, hoardView } from './hoard';
import { partyLevelField, sourceFields, treasureSourceOf } from './source';

const LARGEST_SCALE = 10;

const RolledHoardType = objectType('RolledHoard', 'A hoard, with what it was rolled for.', {
  source: z.string().describe('Whose it is, and the treasure types that were rolled.'),
  ...hoardShape,
});

export const generateHoard = defineAction({
  name: 'generateHoard',
  route: '/v1/hoards/generate',
  topic: 'Treasure',
  description:
    'Roll a treasure. Ask by type, by monster, or by dungeon level for one that is unguarded. Every gem is named and valued, and every magic item is rolled down to its curse, charges and spells.',
  input: {
    ...sourceFields,
    scale: z
      .number()
      .positive()
      .max(LARGEST_SCALE)
      .default(1)
      .describe('Multiplies every amount, to the nearest piece: 0.5 for a lair with half its dwellers.'),
    partyLevel: partyLevelField,
  },
  example: { monster: 'red dragon', seed: 'dragon' },
  labels: TREASURE_LABELS,
  result: RolledHoardType,
  cost: ({ count = 1, scale }) => 20 * Math.max(1, scale) + count,
  run(input, { ruleset, options, dice }) {
    const { title, parts } = treasureSourceOf(ruleset, input);
    const request = { scale: input.scale, partyLevel: input.partyLevel ?? input.dungeonLevel };
    const treasure = rollParts(ruleset, dice, parts, request);
    return { source: title, ...hoardView(ruleset, hoardState(ruleset, options, treasure)) };
  },
  summary: (hoard, view) => `${hoard.source}: ${hoardLine(hoard, view)}.`,
  card: (hoard, view) => ({ ...hoardCard(hoard, view), title: hoard.source }),
});
