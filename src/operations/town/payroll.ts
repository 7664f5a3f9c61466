import { hasTown } from '../../rules/model/lookups';
import { defineQuery } from '../define';
import { hirelingsField, payrollOf, PayrollType, termsFields } from './hirelings';

export const payroll = defineQuery({
  name: 'payroll',
  route: '/v1/hirelings/payroll',
  method: 'POST',
  topic: 'Town',
  description: 'Work out the wages and morale of mercenaries and specialists, and what armorers and trainers get done.',
  availableIn: hasTown,
  input: { hirelings: hirelingsField.min(1).describe('Who is hired.'), ...termsFields },
  output: PayrollType,
  example: {
    hirelings: [
      { hireling: 'heavy foot', count: 40 },
      { hireling: 'elf archer', count: 10, elite: true },
      { hireling: 'armorer' },
    ],
    months: 3,
  },
  cost: ({ hirelings }) => hirelings.length,
  run: (given, { ruleset }) => payrollOf(ruleset, given),
});
