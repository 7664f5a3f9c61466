import { z } from 'zod';
import type { Fact } from '../../formats/card';
import { percentText } from '../../formats/plain';
import { printGold } from '../../rules/treasure/coins';
import { oddsOf } from '../../rules/treasure/odds';
import { defineQuery, objectType, type Parsed } from '../define';
import { sourceFields, sourceOf } from './source';

export const oddsShape = {
  expectedValue: z.number().describe('The exact mean of coins, gems and jewelry together, in gp.'),
  nothingChance: z.number().describe('The chance that there is nothing at all.'),
  magicChance: z.number().describe('The chance of at least one magic item.'),
};

export function oddsFacts(odds: Parsed<typeof oddsShape>): Fact[] {
  return [
    ['Expected value', printGold(odds.expectedValue)],
    ['Chance of nothing', percentText(odds.nothingChance)],
    ['Chance of magic', percentText(odds.magicChance)],
  ];
}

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
    const { title, parts } = sourceOf(ruleset, input);
    return { source: title, ...oddsOf(ruleset.treasure, parts) };
  },
});
