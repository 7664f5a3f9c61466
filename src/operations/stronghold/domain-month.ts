import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { withoutFalse } from '../../core/lists';
import { counted } from '../../core/words';
import type { Card } from '../../formats/card';
import { hasStrongholds } from '../../rules/model/lookups';
import type { Options } from '../../rules/model/options';
import { checkServes, patrolMilesIn, taxesOf } from '../../rules/stronghold/domain';
import { printGold, toCopper, toGold } from '../../rules/treasure/coins';
import { goldField, notesField } from '../campaign/fields';
import { ClassType } from '../common/basics';
import { classFrom, classIdField } from '../common/class-input';
import { defineQuery, objectType, type Parsed } from '../define';
import { hirelingsField, payrollBlocks, payrollOf, PayrollType, termsFields } from '../town/hirelings';
import { TerrainType } from '../wilderness/encounter';

const accountsShape = {
  months: z.int().describe('The months that are reckoned.'),
  taxes: z.number().describe('What the settlers paid, in gp.'),
  payroll: PayrollType.describe('What the hirelings cost, and what they got done.'),
  other: z.number().describe('`income` less `expenses`.'),
  net: z.number().describe('The taxes and that, less the payroll.'),
  treasury: z.number().describe('What is left, in gp. Send it back. Below 0 it is owed.'),
  patrolMiles: z.int().describe('How far from each garrison its patrols keep cleared land clear.'),
  notes: notesField,
};

function accountsCard(
  { months, taxes, payroll, other, net, treasury, patrolMiles, notes }: Parsed<typeof accountsShape>,
  options: Options,
): Card {
  const signedGold = (gold: number): string => (gold < 0 ? `-${printGold(-gold)}` : printGold(gold));
  return {
    title: 'Domain',
    subtitle: `A ${net < 0 ? 'loss' : 'gain'} of ${printGold(Math.abs(net))} in ${counted(months, 'month')}`,
    blocks: [
      {
        facts: [
          ['Taxes', printGold(taxes)],
          ['Payroll', printGold(payroll.total)],
          ['Other', signedGold(other)],
          ['Treasury', signedGold(treasury)],
          ['Patrols reach', `${patrolMiles} miles`],
        ],
      },
      ...payrollBlocks(payroll, options),
      { items: notes },
    ],
  };
}

export const domainMonth = defineQuery({
  name: 'domainMonth',
  route: '/v1/domains/month',
  method: 'POST',
  topic: 'Strongholds',
  description: 'Work out a domain’s month: its settlers’ taxes against the payroll of its troops and specialists.',
  availableIn: hasStrongholds,
  input: {
    settlers: z.int().min(0).max(10_000_000).describe('How many pay tax. The referee says how many come.'),
    yearlyTax: z.number().min(0).max(1_000).optional().describe('The gp that each pays in a year; else 10.'),
    hirelings: hirelingsField.default([]).describe('Its troops and specialists.'),
    ...termsFields,
    income: goldField.default(0).describe('Any other gp that comes in, in all the months.'),
    expenses: goldField.default(0).describe('Any other gp that goes out.'),
    treasury: z.number().min(-LIMITS.coins).max(LIMITS.coins).default(0).describe('The gp that it starts with.'),
    terrain: TerrainType.default('CLEAR').describe('Its country, which sets the reach of patrols.'),
    class: ClassType.optional().describe('The ruler’s. A dwarf or an elf hires only soldiers of its own people.'),
    classId: classIdField,
  },
  example: {
    settlers: 600,
    hirelings: [{ hireling: 'heavy foot', count: 50 }, { hireling: 'armorer' }],
    treasury: 2_000,
  },
  cost: ({ hirelings }) => 2 + hirelings.length,
  output: objectType('DomainAccounts', 'What a domain took in and paid out.', accountsShape, {
    card: (accounts, _view, { options }) => accountsCard(accounts, options),
  }),
  run(given, { ruleset }) {
    const { settlers, yearlyTax, months, income, expenses, terrain } = given;
    const ruler = classFrom(ruleset, given);
    const payroll = payrollOf(ruleset, given, ruler && ((price) => checkServes(ruleset, ruler, price)));
    const taxes = taxesOf(ruleset, settlers, months, yearlyTax);
    const other = toCopper(income) - toCopper(expenses);
    const net = taxes + other - toCopper(payroll.total);
    const treasury = toCopper(given.treasury) + net;
    return {
      months,
      taxes: toGold(taxes),
      payroll,
      other: toGold(other),
      net: toGold(net),
      treasury: toGold(treasury),
      patrolMiles: patrolMilesIn(ruleset, terrain),
      notes: withoutFalse([
        treasury < 0 &&
          `The treasury is ${printGold(toGold(-treasury))} short. The referee says who goes unpaid, and what they do.`,
        payroll.hirelings.every(({ morale }) => morale === null) &&
          'No troops are on the payroll. Without patrols, monsters come back.',
      ]),
    };
  },
});
