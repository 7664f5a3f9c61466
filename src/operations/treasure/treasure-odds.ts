import { z } from 'zod';
import { printGold } from '../../rules/treasure/coins';
import { oddsOf } from '../../rules/treasure/odds';
import { defineQuery, objectType } from '../define';
import { oddsFacts, oddsShape } from '../lookups/treasure-types';
import { sourceFields, treasureSourceOf } from './source';

const TreasureOddsType = objectType(
  'TreasureOdds',
  'What to expect of a treasure, worked out exactly from the tables that it is rolled on.',
  {
    source: z.string().describe('Whose it is, and its treasure types.'),
    ...oddsShape,
    coinsValue: z.number().describe('The mean of the coins, in gp.'),
    gemsValue: z.number().describe('The mean of the gems, in gp.'),
    jewelryValue: z.number().describe('The mean of the jewelry, in gp.'),
    expectedMagicItems: z.number().describe('The mean number of rolls on the magic item tables.'),
  },
  {
    card: (odds) => ({
      title: odds.source,
      blocks: [
        { facts: oddsFacts(odds) },
        {
          heading: 'On average',
          facts: [
            ['Coins', printGold(odds.coinsValue)],
            ['Gems', printGold(odds.gemsValue)],
            ['Jewelry', printGold(odds.jewelryValue)],
            ['Magic items', odds.expectedMagicItems],
          ],
        },
      ],
    }),
  },
);

export const treasureOdds = defineQuery({
  name: 'treasureOdds',
  route: '/v1/treasure/odds',
  method: 'GET',
  topic: 'Odds',
  description:
    'Work out what a treasure is likely to hold. It gives the exact expected value, the chance of nothing and the chance of magic, for a type, a monster or a dungeon level.',
  input: sourceFields,
  output: TreasureOddsType,
  example: { monster: 'troll' },
  cost: () => 5,
  run(input, { ruleset }) {
    const { title, parts } = treasureSourceOf(ruleset, input);
    return { source: title, ...oddsOf(ruleset.treasure, parts) };
  },
});
