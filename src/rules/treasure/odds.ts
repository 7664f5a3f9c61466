import { required } from '../../core/errors';
import { sumBy } from '../../core/math';
import { notationMean } from '../../dice/odds/notation';
import type { TreasureRules } from '../model/edition/treasure';
import { COINS, MAGIC_ITEM_CATEGORIES, WEALTH } from '../model/kinds';
import type { TreasureCell, TreasureLine } from '../model/schemas/treasure';
import { COPPER_VALUE, toGold } from './coins';
import type { TreasurePart } from './parts';

/** Values are means, in gp. */
export interface TreasureOdds {
  readonly expectedValue: number;
  readonly coinsValue: number;
  readonly gemsValue: number;
  readonly jewelryValue: number;
  readonly nothingChance: number;
  readonly magicChance: number;
  readonly expectedMagicItems: number;
}

/** Every figure here is a short decimal, so this only drops the noise of binary fractions. */
function tidy(value: number): number {
  return Number(value.toPrecision(12));
}

function meanPieces(lot: TreasureCell | undefined): number {
  return lot === undefined ? 0 : (lot[0] / 100) * notationMean(lot[1]);
}

/** The line without the draws that a pack's tables have no item for. The column is that of a roll with no level. */
function fruitful({ magic: columns }: TreasureRules, line: TreasureLine): TreasureLine {
  const emptied = columns.at(-1)?.emptied;
  if (emptied === undefined || line.magic === undefined) return line;
  const [percent, ...draws] = line.magic;
  const kept = draws.filter(({ only = MAGIC_ITEM_CATEGORIES, except = [] }) =>
    only.some((category) => !except.includes(category) && !emptied.includes(category)),
  );
  return { ...line, magic: kept.length === 0 ? undefined : [percent, ...kept] };
}

function meanMagic({ magic }: TreasureLine): number {
  if (magic === undefined) return 0;
  const [percent, ...draws] = magic;
  return sumBy(draws, ({ count }) => meanPieces([percent, count]));
}

function meanGem({ gems }: TreasureRules): number {
  const total = gems.reduce((sum, { upTo, value }, index) => sum + value * (upTo - (gems[index - 1]?.upTo ?? 0)), 0);
  return total / required(gems.at(-1), 'gem table').upTo;
}

/** The chance that none of these cells is present, in any roll of any part. */
function chanceOfNone(parts: readonly TreasurePart[], cells: readonly (keyof TreasureLine)[]): number {
  let chance = 1;
  for (const { line, rolls } of parts) {
    for (const cell of cells) chance *= (1 - (line[cell]?.[0] ?? 0) / 100) ** rolls;
  }
  return chance;
}

export function oddsOf(rules: TreasureRules, printed: readonly TreasurePart[]): TreasureOdds {
  const parts = printed.map((part) => ({ ...part, line: fruitful(rules, part.line) }));
  const mean = (measure: (line: TreasureLine) => number): number =>
    sumBy(parts, ({ line, rolls, multiplier }) => measure(line) * rolls * multiplier);
  const coinsValue = mean((line) => toGold(sumBy(COINS, (coin) => meanPieces(line[coin]) * COPPER_VALUE[coin])));
  const gemsValue = mean((line) => meanPieces(line.gems)) * meanGem(rules);
  const jewelryValue = mean((line) => meanPieces(line.jewelry)) * notationMean(rules.jewelry.value);
  return {
    expectedValue: tidy(coinsValue + gemsValue + jewelryValue),
    coinsValue: tidy(coinsValue),
    gemsValue: tidy(gemsValue),
    jewelryValue: tidy(jewelryValue),
    nothingChance: tidy(chanceOfNone(parts, [...WEALTH, 'magic'])),
    magicChance: tidy(1 - chanceOfNone(parts, ['magic'])),
    expectedMagicItems: tidy(mean(meanMagic)),
  };
}
