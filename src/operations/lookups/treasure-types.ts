import { z } from 'zod';
import { TREASURE_TYPES } from '../../catalog/catalogs';
import { findTreasureType } from '../../catalog/find';
import { grouped, spoken } from '../../core/words';
import type { Fact } from '../../formats/card';
import { percentText } from '../../formats/plain';
import { TREASURE_KINDS, WEALTH } from '../../rules/model/kinds';
import type { Ruleset } from '../../rules/model/ruleset';
import type { TreasureType } from '../../rules/model/schemas/treasure';
import { printGold } from '../../rules/treasure/coins';
import { printAmount, printDraws } from '../../rules/treasure/describe';
import { oddsOf } from '../../rules/treasure/odds';
import { typeParts } from '../../rules/treasure/parts';
import { enumType, objectType, type Parsed } from '../define';
import { allows, anyOf, cachedView, defineList, defineLookup, recordFields, recordView } from './lookup';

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

const KindType = enumType(
  'TreasureKind',
  'Where a treasure type is found: in a lair, on each creature, or once on a whole group.',
  TREASURE_KINDS,
);

const ROW_KINDS = { cp: 'CP', sp: 'SP', ep: 'EP', gp: 'GP', pp: 'PP', gems: 'GEMS', jewelry: 'JEWELRY' } as const;
const RowKindType = enumType('TreasureRowKind', 'What a row of a treasure type gives.', [
  ...Object.values(ROW_KINDS),
  'MAGIC',
]);

const RowType = objectType('TreasureRow', 'One thing that a treasure type may hold.', {
  kind: RowKindType.describe('Which coin, or gems, jewelry or magic items.'),
  chancePercent: z.int().describe('The chance that it is there.'),
  amount: z.string().nullable().describe('Dice for the number of pieces. Null for magic items.'),
  text: z.string().describe('How much there is, for reading.'),
});

export const TreasureTypeType = objectType(
  'TreasureType',
  'One letter of the treasure table.',
  {
    ...recordFields,
    kind: KindType.describe('Where it is found.'),
    rows: z.array(RowType).describe('What it may hold. Each row is rolled by itself.'),
    ...oddsShape,
    listedValue: z.number().nullable().describe('The average in gp that the book prints, if it prints one.'),
  },
  {
    card: (type) => ({
      title: type.name,
      subtitle: type.kind === 'LAIR' ? 'Found in a lair' : `Carried, and rolled for each ${spoken(type.kind)}`,
      blocks: [
        {
          columns: ['What', 'Chance', 'How many'],
          rows: type.rows.map((row) => [spoken(row.kind), `${row.chancePercent}%`, row.text]),
        },
        {
          facts: [
            ...oddsFacts(type),
            ...(type.listedValue === null ? [] : [['Listed average', printGold(type.listedValue)] as const]),
          ],
        },
      ],
    }),
  },
);

function rowsOf(type: TreasureType): z.output<typeof RowType>[] {
  const wealth = WEALTH.flatMap((what) => {
    if (type[what] === undefined) return [];
    const [chancePercent, amount] = type[what];
    return { kind: ROW_KINDS[what], chancePercent, amount, text: printAmount(amount) };
  });
  if (type.magic === undefined) return wealth;
  const [chancePercent, ...draws] = type.magic;
  return [...wealth, { kind: 'MAGIC', chancePercent, amount: null, text: printDraws(draws) }];
}

export const treasureTypeView = cachedView(
  (ruleset: Ruleset, type: TreasureType): z.output<typeof TreasureTypeType> => {
    const { expectedValue, nothingChance, magicChance } = oddsOf(ruleset.treasure, typeParts(ruleset, [type.id]));
    const { kind, listedValue = null } = type;
    const odds = { expectedValue, nothingChance, magicChance };
    return { ...recordView(ruleset, type), kind, rows: rowsOf(type), ...odds, listedValue };
  },
);

const listing = { catalog: TREASURE_TYPES, type: TreasureTypeType, view: treasureTypeView };

export const treasureTypes = defineList({
  ...listing,
  name: 'treasureTypes',
  route: '/v1/treasure-types',
  description: 'List the treasure types, A to V, each with its rows and its exact expected value.',
  filters: { kind: anyOf(KindType, 'Keep types that are found in these ways.') },
  where:
    ({ kind }) =>
    (type) =>
      allows(kind, type.kind),
  columns: {
    Type: (type) => type.id.toUpperCase(),
    For: (type) => spoken(type.kind),
    'Expected gp': (type) => grouped(type.expectedValue),
    Nothing: (type) => percentText(type.nothingChance),
    Magic: (type) => percentText(type.magicChance),
  },
  example: { kind: ['LAIR'], limit: 3 },
});

export const treasureType = defineLookup({
  ...listing,
  name: 'treasureType',
  route: '/v1/treasure-types/{id}',
  description: 'Look up one treasure type by its letter.',
  find: findTreasureType,
  example: { id: 'd' },
});
