/** A list of hirelings, and the payroll that it makes. */

import { z } from 'zod';
import { PRICES } from '../../catalog/catalogs';
import { at } from '../../core/errors';
import { sumBy } from '../../core/math';
import { counted, grouped, listed } from '../../core/words';
import type { Block } from '../../formats/card';
import { ascending } from '../../rules/model/basics';
import { TROOP_QUALITIES, type Price } from '../../rules/model/edition/town';
import { townOf } from '../../rules/model/lookups';
import type { Options } from '../../rules/model/options';
import type { Ruleset } from '../../rules/model/ruleset';
import { wagesOf } from '../../rules/town/payroll';
import { specialistsWork } from '../../rules/town/specialists';
import { printGold, toGold } from '../../rules/treasure/coins';
import { notesField } from '../campaign/fields';
import { nameField } from '../common/basics';
import { enumType, inputType, objectType, type Frozen, type Parsed } from '../define';

const QualityType = enumType('TroopQuality', 'A row of the table of mercenary morale.', TROOP_QUALITIES);

const HirelingsInput = inputType('HirelingsInput', 'Some hirelings of one kind.', {
  hireling: nameField('A mercenary or specialist from `prices`: `heavy foot`, `elf archer`, `sage`.'),
  count: z.int().min(1).max(100_000).default(1).describe('How many.'),
  quality: QualityType.optional().describe('Their morale, where it is not the usual one for such troops.'),
  elite: z.boolean().default(false).describe('Elite troops have 1 more morale.'),
  fanatic: z.boolean().default(false).describe('Fanatics and berserkers have 2 more morale.'),
});

export const hirelingsField = z.array(HirelingsInput).max(100);

export const termsFields = {
  months: z.int().min(1).max(1_200).default(1).describe('For how long.'),
  dangerous: z.boolean().default(false).describe('Dangerous duty doubles the pay of mercenaries.'),
};

const LineType = objectType('PayrollLine', 'What one kind of hireling costs.', {
  hirelingId: z.string().describe('Its id in `prices`.'),
  name: z.string().describe('Its name.'),
  count: z.int().describe('How many.'),
  monthly: z.number().describe('Their pay for one month, in gp.'),
  morale: z.int().nullable().describe('Their morale; null for specialists.'),
  armorClass: z.int().nullable().describe('Theirs, descending; null for specialists.'),
  ascendingArmorClass: z.int().nullable().describe('19 minus `armorClass`.'),
});

const ArmoryType = objectType('Armory', 'What armorers get done, with their assistants and smiths.', {
  troops: z.int().describe('How many soldiers’ gear they can keep up. Those on the payroll come first.'),
  weapons: z.number().describe('The weapons that they can make besides, in all the months.'),
  shields: z.number().describe('Or the shields.'),
  suits: z.number().describe('Or the suits of armor.'),
});

const TrainingType = objectType('Training', 'What animal trainers get done.', {
  animals: z.int().describe('How many beasts they can take at once.'),
  tricks: z.int().describe('The most that each learns in all the months.'),
});

const payrollShape = {
  hirelings: z.array(LineType).describe('A line for each kind.'),
  months: z.int().describe('The months paid for.'),
  monthly: z.number().describe('The whole payroll for one month, in gp.'),
  total: z.number().describe('The whole payroll for all the months, in gp.'),
  armory: ArmoryType.nullable().describe('Null with no armorer.'),
  training: TrainingType.nullable().describe('Null with no animal trainer.'),
  notes: notesField,
};
type Payroll = Parsed<typeof payrollShape>;

export function payrollBlocks({ hirelings, armory, training, notes }: Payroll, options: Options): Block[] {
  const rows = hirelings.map(({ name, count, monthly, morale, armorClass, ascendingArmorClass }) => {
    const armor = options.ascendingArmorClass ? ascendingArmorClass : armorClass;
    return [name, grouped(count), printGold(monthly), `${morale ?? '-'}`, `${armor ?? '-'}`];
  });
  const makes = armory &&
    armory.suits > 0 && [
      counted(armory.weapons, 'weapon'),
      counted(armory.shields, 'shield'),
      `${counted(armory.suits, 'suit')} of armor`,
    ];
  const work = [
    armory &&
      `The armorers can keep up ${grouped(armory.troops)} troops${makes ? `. They have time to make ${listed(makes, 'or')}` : ''}.`,
    training && `The trainers can teach ${counted(training.tricks, 'trick')} to each of ${training.animals} beasts.`,
  ];
  return [
    { columns: ['Hireling', 'Count', 'A month', 'Morale', 'AC'], rows },
    { items: [...work.filter((line) => line !== null), ...notes] },
  ];
}

export const PayrollType = objectType('Payroll', 'What some hirelings cost, and what they get done.', payrollShape, {
  card: (payroll, _view, { options }) => ({
    title: 'Payroll',
    subtitle: `${printGold(payroll.total)} for ${counted(payroll.months, 'month')}, at ${printGold(payroll.monthly)} a month`,
    blocks: payrollBlocks(payroll, options),
  }),
});

/** `check` may refuse a kind of hireling. */
export function payrollOf(
  ruleset: Ruleset,
  { hirelings, months, dangerous }: Parsed<typeof termsFields> & { hirelings: z.output<typeof hirelingsField> },
  check?: (price: Price) => void,
): Frozen<Payroll> {
  const town = townOf(ruleset);
  const companies = hirelings.map((company, index) =>
    at(`hirelings.${index}.hireling`, () => {
      const price = PRICES.find(ruleset, company.hireling);
      check?.(price);
      return { price, count: company.count, ...wagesOf(town, price, company, dangerous) };
    }),
  );
  const monthly = sumBy(companies, (company) => company.monthly);
  return {
    hirelings: companies.map(({ price: { id, name, armorClass = null }, count, monthly: pay, morale }) => ({
      hirelingId: id,
      name,
      count,
      monthly: toGold(pay),
      morale,
      armorClass,
      ascendingArmorClass: ascending(armorClass),
    })),
    months,
    monthly: toGold(monthly),
    total: toGold(monthly * months),
    ...specialistsWork(town, companies, months),
  };
}
