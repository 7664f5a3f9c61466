import { z } from 'zod';
import { BUILDING_PARTS } from '../../catalog/catalogs';
import { at } from '../../core/errors';
import { counted, grouped } from '../../core/words';
import type { Card } from '../../formats/card';
import { hasStrongholds } from '../../rules/model/lookups';
import { estimate, type PlannedPart } from '../../rules/stronghold/building';
import { printGold, toGold } from '../../rules/treasure/coins';
import { notesField } from '../campaign/fields';
import { nameField } from '../common/basics';
import { defineQuery, inputType, objectType, type Parsed } from '../define';

const feetField = z.int().min(10).max(1_000).optional();

const PartInput = inputType(
  'StrongholdPartInput',
  'Some parts of one kind. Over REST, the name alone will do.',
  {
    part: nameField(
      'From the tables `stronghold-parts` and `stronghold-fittings`: `keep`, `small tower`, `wall`, `iron door`.',
    ),
    count: z.int().min(1).max(100_000).default(1).describe('How many. A wall or a moat is 100 feet long.'),
    height: feetField.describe('In feet: for a `wall` above 20, and for a `tower` or a `bastion` of your own size.'),
    diameter: feetField.describe('In feet, for such a tower or bastion.'),
    secret: z.boolean().default(false).describe('A secret door or trapdoor costs 5 times as much.'),
  },
  { bare: 'part' },
);

const LineType = objectType('StrongholdLine', 'What one kind of part costs.', {
  partId: z.string().describe('Its id.'),
  name: z.string().describe('Its name, with any size of its own.'),
  count: z.int().describe('How many.'),
  each: z.number().describe('The gp for one, after any reduction.'),
  cost: z.number().describe('The gp for all of them.'),
});

const estimateShape = {
  parts: z.array(LineType).describe('A line for each, in the order sent.'),
  fittings: z.number().describe('The gp that `fittings` adds.'),
  cost: z.number().describe('The gp that the building costs.'),
  days: z.int().describe('How long it takes, at 500 gp a day.'),
  engineers: z.int().describe('One for each 100,000 gp, or part of that.'),
  engineersPay: z.number().describe('Their wages in gp, for each month begun.'),
  total: z.number().describe('The cost and those wages.'),
  notes: notesField,
};

function estimateCard({
  parts,
  fittings,
  cost,
  days,
  engineers,
  engineersPay,
  total,
  notes,
}: Parsed<typeof estimateShape>): Card {
  const rows = parts.map(({ name, count, each, cost: all }) => [name, grouped(count), printGold(each), printGold(all)]);
  return {
    title: 'Stronghold',
    subtitle: `${printGold(cost)} and ${counted(days, 'day')}, with ${counted(engineers, 'engineer')}`,
    blocks: [
      {
        columns: ['Part', 'Count', 'Each', 'Cost'],
        rows: fittings === 0 ? rows : [...rows, ['Fittings', '-', '-', printGold(fittings)]],
      },
      {
        facts: [
          ['Engineers’ pay', printGold(engineersPay)],
          ['In all', printGold(total)],
        ],
      },
      { items: notes },
    ],
  };
}

function lineName({ part, height, diameter, secret }: PlannedPart): string {
  return [part.name, diameter && `${diameter} feet across`, height && `${height} feet high`, secret && 'secret']
    .filter(Boolean)
    .join(', ');
}

export const priceStronghold = defineQuery({
  name: 'priceStronghold',
  route: '/v1/strongholds/price',
  method: 'POST',
  topic: 'Strongholds',
  description: 'Price the plan of a stronghold or any building, with the days and the engineers that it takes.',
  availableIn: hasStrongholds,
  input: {
    parts: z.array(PartInput).min(1).max(200).describe('The plan.'),
    fittings: z.boolean().default(false).describe('Add 25% for doors, stairs, floors, windows and furniture.'),
    inTown: z.boolean().default(false).describe('In a town, stone costs 40% of the list and wood 20%.'),
    favored: z
      .boolean()
      .default(false)
      .describe('The builder is a cleric of level 9 or more who is in favor, and pays half.'),
  },
  example: {
    parts: [
      { part: 'keep' },
      { part: 'wall', count: 4, height: 30 },
      { part: 'small tower', count: 4 },
      { part: 'gatehouse' },
    ],
    fittings: true,
  },
  cost: ({ parts }) => 2 * parts.length,
  output: objectType('StrongholdPrice', 'What a plan takes to build.', estimateShape, { card: estimateCard }),
  run({ parts: given, ...terms }, { ruleset }) {
    const plan = given.map((each, index) => ({
      ...each,
      part: at(`parts.${index}.part`, () => BUILDING_PARTS.find(ruleset, each.part)),
    }));
    const { parts, fittings, cost, engineersPay, ...rest } = estimate(ruleset, plan, terms);
    return {
      parts: parts.map((line) => ({
        partId: line.part.id,
        name: lineName(line),
        count: line.count,
        each: toGold(line.each),
        cost: toGold(line.each * line.count),
      })),
      fittings: toGold(fittings),
      cost: toGold(cost),
      engineersPay: toGold(engineersPay),
      total: toGold(cost + engineersPay),
      ...rest,
    };
  },
});
