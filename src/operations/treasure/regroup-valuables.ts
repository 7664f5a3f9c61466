import { z } from 'zod';
import { at, badInput } from '../../core/errors';
import { printGold } from '../../rules/treasure/coins';
import { jewelsValue, makePieces, takePieces, type Jewels } from '../../rules/treasure/exchange';
import { countPieces, eachPiece, mergeValuables, printValuables } from '../../rules/treasure/valuables';
import { defineAction, objectType } from '../define';
import { ValuableType } from './hoard';
import { holderFields, holderShape, holderView, PiecesInput, richesOf } from './holder';

const MOST_ENTRIES = 50;
const NO_JEWELS: Jewels = { gems: [], jewelry: [] };

const pieces = z.array(PiecesInput).min(1).max(MOST_ENTRIES);

const RegroupingType = objectType('Regrouping', 'Gems and jewelry, made into other pieces of the same worth.', {
  gems: z.array(ValuableType).describe('The new gems.'),
  jewelry: z.array(ValuableType).describe('The new jewelry.'),
  value: z.number().describe('What the new pieces are worth together, and the old ones were, in gp.'),
  ...holderShape,
});

function lines({ gems, jewelry }: z.output<typeof RegroupingType>): string[] {
  return [gems, jewelry].flatMap((list) => printValuables(countPieces(list)));
}

export const regroupValuables = defineAction({
  name: 'regroupValuables',
  route: '/v1/valuables/regroup',
  topic: 'Treasure',
  description:
    'Split or combine gems and jewelry. The total value stays the same: five gems of 100 gp can become one pearl, or ten onyx.',
  input: {
    ...holderFields,
    from: pieces
      .optional()
      .describe(
        'The old pieces. With a state: which of its pieces, all that fit unless counted, or else all its gems.',
      ),
    into: pieces.describe('The new pieces. The last entry may leave out its count or its value, and takes the rest.'),
  },
  example: {
    from: [{ value: 100, count: 5 }],
    into: [{ name: 'garnet', count: 4 }, { name: 'turquoise' }],
    seed: 'crypt',
  },
  labels: {},
  result: RegroupingType,
  cost: () => 100,
  run(input, context) {
    const { ruleset } = context;
    const { from, into } = input;
    const held = richesOf(ruleset, input);
    const { left, taken } = at('from', () => {
      if (held !== undefined) return takePieces(held, from ?? [{ kind: 'GEM' }]);
      if (from === undefined) throw badInput('Say which pieces to regroup: give from, a hoard or a character.');
      return { left: NO_JEWELS, taken: makePieces(ruleset.treasure, from) };
    });
    const value = jewelsValue(taken);
    const made = at('into', () => makePieces(ruleset.treasure, into, value));
    const changed = { gems: mergeValuables(left.gems, made.gems), jewelry: mergeValuables(left.jewelry, made.jewelry) };
    return {
      gems: eachPiece(made.gems),
      jewelry: eachPiece(made.jewelry),
      value,
      ...holderView(context, input, changed),
    };
  },
  summary: (result) => `${printGold(result.value)} of valuables is now: ${lines(result).join('; ')}.`,
  card: (result) => ({
    title: 'Valuables regrouped',
    subtitle: `Worth ${printGold(result.value)}`,
    blocks: [{ items: lines(result) }],
  }),
});
