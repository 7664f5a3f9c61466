import { z } from 'zod';
import { at } from '../../core/errors';
import { counted, grouped } from '../../core/words';
import { askedOdds } from '../../dice/asked/read';
import { costOf } from '../../dice/odds/budget';
import { chanceAtLeast } from '../../dice/odds/distribution';
import { prepareOdds } from '../../dice/odds/notation';
import type { Fact } from '../../formats/card';
import { renderChart } from '../../formats/chart';
import { percentText } from '../../formats/plain';
import { distributionBars, distributionFacts, DistributionType, distributionView } from '../common/distribution';
import { defineDownload, defineQuery, type Frozen, objectType, type Parsed } from '../define';
import { notationField, notesBlock, notesField } from './notation';

const LARGEST_TARGET = 1e15;

const INPUT = {
  notation: notationField,
  atLeast: z
    .number()
    .min(-LARGEST_TARGET)
    .max(LARGEST_TARGET)
    .optional()
    .describe('A total to reach, such as a target number.'),
};

const CutoffType = objectType('ExplosionCutoff', 'Where the odds of exploding dice stop.', {
  explosions: z.int().describe('The most explosions that are followed in one group of dice.'),
  chanceBeyond: z.number().describe('The chance of more than are followed, which no outcome includes.'),
});

const FIELDS = {
  notation: z.string().describe('The formula in normal form.'),
  comment: z.string().nullable().describe('The words after the formula.'),
  notes: notesField,
  ...DistributionType.shape,
  atLeast: z.number().nullable().describe('The total to reach, if one was given.'),
  chanceAtLeast: z.number().nullable().describe('The chance of `atLeast` or more.'),
  cutoff: CutoffType.nullable().describe('Null unless dice explode.'),
};
type OddsView = Frozen<Parsed<typeof FIELDS>>;

const DiceOddsType = objectType('DiceOdds', 'The exact odds of a formula.', FIELDS, {
  card: (odds) => ({
    title: `Odds of ${odds.notation}`,
    subtitle: odds.comment ?? '',
    blocks: [notesBlock(odds.notes), { facts: factsOf(odds) }, distributionBars('Totals', odds)],
    footer:
      odds.cutoff === null
        ? ''
        : `Cut off after ${counted(odds.cutoff.explosions, 'explosion')}; ` +
          `the chance of more is ${odds.cutoff.chanceBeyond.toExponential(1)}.`,
  }),
});

function factsOf(odds: OddsView): Fact[] {
  const facts = distributionFacts(odds);
  if (odds.atLeast === null || odds.chanceAtLeast === null) return facts;
  return [[`At least ${grouped(odds.atLeast)}`, percentText(odds.chanceAtLeast)], ...facts];
}

function cost({ notation }: Parsed<typeof INPUT>): number {
  return costOf(at('notation', () => prepareOdds(askedOdds(notation).notation)));
}

function oddsOf({ notation, atLeast }: Parsed<typeof INPUT>): OddsView {
  const { notation: typed, formula, comment, notes } = askedOdds(notation);
  const { run, min, max, cutoff } = prepareOdds(typed);
  const distribution = run();
  return {
    notation: formula.text,
    comment,
    notes,
    ...distributionView(distribution),
    // The calculation knows the extremes even when their chances are too small for a double.
    min,
    max,
    atLeast: atLeast ?? null,
    chanceAtLeast: atLeast === undefined ? null : chanceAtLeast(distribution, atLeast),
    cutoff,
  };
}

export const diceOdds = defineQuery({
  name: 'diceOdds',
  method: 'GET',
  route: '/v1/dice/odds',
  topic: 'Odds',
  description:
    'Get the exact odds of dice notation. Nothing is sampled, and too much work is refused before it starts.',
  input: INPUT,
  example: { notation: '4d6kh3', atLeast: 15 },
  output: DiceOddsType,
  cost,
  run: oddsOf,
});

export const diceOddsChart = defineDownload({
  name: 'diceOddsChart',
  route: '/v1/dice/odds.svg',
  topic: 'Odds',
  description: 'Chart the odds of dice notation as SVG. Totals from `atLeast` up are picked out.',
  input: INPUT,
  example: { notation: '4d6kh3', atLeast: 15 },
  contentType: 'image/svg+xml',
  cost,
  run(input) {
    const odds = oddsOf(input);
    const subtitle = factsOf(odds)
      .slice(0, 4)
      .map(([label, value]) => `${label}: ${value}`)
      .join(' · ');
    const chart = { title: odds.notation, subtitle, distribution: odds.outcomes, atLeast: input.atLeast };
    return { filename: 'odds.svg', body: renderChart(chart) };
  },
});
