import { z } from 'zod';
import { grouped } from '../../core/words';
import {
  deviationOf,
  type Distribution,
  greatestOf,
  leastOf,
  meanOf,
  percentileOf,
} from '../../dice/odds/distribution';
import { binsOf, rangeText } from '../../formats/bins';
import type { Block, Fact } from '../../formats/card';
import { type Frozen, objectType } from '../define';

const PERCENTS = [1, 5, 10, 25, 50, 75, 90, 95, 99];
const MOST_BARS = 30;

const OutcomeType = objectType('DistributionOutcome', 'One total and how likely it is.', {
  total: z.number().describe('The total.'),
  chance: z.number().describe('The chance of exactly this total.'),
  atLeast: z.number().describe('The chance of this total or more.'),
});

const PercentileType = objectType('Percentile', 'A total that a share of all rolls do not pass.', {
  percent: z.int().describe('The share: 50 is the median.'),
  total: z.number().describe('The lowest total that at least this share of rolls come to or under.'),
});

export const DistributionType = objectType('Distribution', 'The exact chance of every total.', {
  mean: z.number().describe('The average total.'),
  deviation: z.number().describe('The standard deviation.'),
  min: z.number().describe('The lowest total.'),
  max: z.number().describe('The highest total. For exploding dice, the highest within the cut-off.'),
  percentiles: z.array(PercentileType).describe(`The totals at ${PERCENTS.join(', ')} percent.`),
  outcomes: z.array(OutcomeType).describe('Every total, lowest first, but those rarer than 1 in 10^300 or so.'),
});
type DistributionView = Frozen<z.output<typeof DistributionType>>;

export function distributionView(distribution: Distribution): DistributionView {
  // Summed from the top, so that the rarest totals keep their precision.
  let atLeast = 0;
  const outcomes = distribution.toReversed().map(({ total, chance }, index) => {
    atLeast += chance;
    return { total, chance, atLeast: index === distribution.length - 1 ? 1 : Math.min(1, atLeast) };
  });
  return {
    mean: tidied(meanOf(distribution)),
    deviation: tidied(deviationOf(distribution)),
    min: leastOf(distribution),
    max: greatestOf(distribution),
    percentiles: PERCENTS.map((percent) => ({ percent, total: percentileOf(distribution, percent) })),
    outcomes: outcomes.reverse(),
  };
}

/** Without the last digits, which are rounding error: 10.5 and not 10.499999999999998. */
function tidied(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toFixed(Math.abs(value) < 1_000 ? 10 : 6)) + 0;
}

export function distributionFacts({ mean, deviation, min, max, outcomes }: DistributionView): Fact[] {
  return [
    ['Mean', grouped(mean)],
    ['Deviation', grouped(deviation)],
    ['Range', rangeText({ min, max })],
    ['Median', grouped(percentileOf(outcomes, 50))],
    ['9 in 10', rangeText({ min: percentileOf(outcomes, 5), max: percentileOf(outcomes, 95) })],
  ];
}

export function distributionBars(heading: string, { outcomes }: DistributionView): Block {
  return { heading, bars: binsOf(outcomes, MOST_BARS) };
}
