import { z } from 'zod';
import { PRICES } from '../../catalog/catalogs';
import { at } from '../../core/errors';
import { sumBy } from '../../core/math';
import { counted, grouped } from '../../core/words';
import type { Card } from '../../formats/card';
import { TROOP_QUALITIES } from '../../rules/model/edition/town';
import { hasTown, townOf } from '../../rules/model/lookups';
import { wagesOf } from '../../rules/town/payroll';
import { printGold, toGold } from '../../rules/treasure/coins';
import { nameField } from '../common/basics';
import { defineQuery, enumType, inputType, objectType, type Parsed } from '../define';

const QualityType = enumType('TroopQuality', 'A row of the table of mercenary morale.', TROOP_QUALITIES);

const HirelingsInput = inputType('HirelingsInput', 'Some hirelings of one kind.', {
  hireling: nameField('A mercenary or specialist from `prices`: `heavy foot`, `elf archer`, `sage`.'),
  count: z.int().min(1).max(100_000).default(1).describe('How many.'),
  quality: QualityType.optional().describe('Their morale, where it is not the usual one for such troops.'),
  elite: z.boolean().default(false).describe('Elite troops have 1 more morale.'),
  fanatic: z.boolean().default(false).describe('Fanatics and berserkers have 2 more morale.'),
});

const LineType = objectType('PayrollLine', 'What one kind of hireling costs.', {
  hirelingId: z.string().describe('Its id in `prices`.'),
  name: z.string().describe('Its name.'),
  count: z.int().describe('How many.'),
  monthly: z.number().describe('Their pay for one month, in gp.'),
  morale: z.int().nullable().describe('Their morale; null for specialists.'),
});

const payrollShape = {
  hirelings: z.array(LineType).describe('A line for each kind.'),
  months: z.int().describe('The months paid for.'),
  monthly: z.number().describe('The whole payroll for one month, in gp.'),
  total: z.number().describe('The whole payroll for all the months, in gp.'),
};

function payrollCard({ hirelings, months, monthly, total }: Parsed<typeof payrollShape>): Card {
  return {
    title: 'Payroll',
    subtitle: `${printGold(total)} for ${counted(months, 'month')}, at ${printGold(monthly)} a month`,
    blocks: [
      {
        columns: ['Hireling', 'Count', 'A month', 'Morale'],
        rows: hirelings.map((line) => [
          line.name,
          grouped(line.count),
          printGold(line.monthly),
          `${line.morale ?? '-'}`,
        ]),
      },
    ],
  };
}

export const payroll = defineQuery({
  name: 'payroll',
  route: '/v1/hirelings/payroll',
  method: 'POST',
  topic: 'Town',
  description: 'Work out the wages and morale of mercenaries and specialists.',
  availableIn: hasTown,
  input: {
    hirelings: z.array(HirelingsInput).min(1).max(100).describe('Who is hired.'),
    months: z.int().min(1).max(1_200).default(1).describe('For how long.'),
    dangerous: z.boolean().default(false).describe('Dangerous duty doubles the pay of mercenaries.'),
  },
  output: objectType('Payroll', 'What some hirelings cost.', payrollShape, { card: payrollCard }),
  example: {
    hirelings: [
      { hireling: 'heavy foot', count: 40 },
      { hireling: 'elf archer', count: 10, elite: true },
      { hireling: 'armorer' },
    ],
    months: 3,
  },
  cost: ({ hirelings }) => hirelings.length,
  run({ hirelings, months, dangerous }, { ruleset }) {
    const lines = hirelings.map((company, index) =>
      at(`hirelings.${index}.hireling`, () => {
        const price = PRICES.find(ruleset, company.hireling);
        const terms = wagesOf(townOf(ruleset), price, company, dangerous);
        return { hirelingId: price.id, name: price.name, count: company.count, ...terms };
      }),
    );
    const monthly = sumBy(lines, (line) => line.monthly);
    return {
      hirelings: lines.map((line) => ({ ...line, monthly: toGold(line.monthly) })),
      months,
      monthly: toGold(monthly),
      total: toGold(monthly * months),
    };
  },
});
