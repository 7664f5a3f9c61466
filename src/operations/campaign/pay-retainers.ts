import { z } from 'zod';
import { at } from '../../core/errors';
import { counted, listed } from '../../core/words';
import { retainersAmong } from '../../rules/campaign/loyalty';
import { payWages } from '../../rules/campaign/wages';
import { checkParty } from '../../rules/characters/check';
import { hasTown, townOf } from '../../rules/model/lookups';
import { printGold, toCopper, toGold } from '../../rules/treasure/coins';
import { CharacterType, characterView } from '../characters/character';
import { EXAMPLE_FIGHTER, EXAMPLE_MAGIC_USER } from '../characters/example-characters';
import { spendValuablesField } from '../common/belongings';
import { defineAction, objectType } from '../define';
import { charactersField } from '../monsters/dwellers';
import { partyCost, retainerKeysField } from './fields';

const WageType = objectType('Wage', 'What one retainer was paid.', {
  key: z.string().describe('Its key.'),
  name: z.string().describe('Its name.'),
  employer: z.string().describe('The key of who paid.'),
  fee: z.number().describe('The gp that went into its purse.'),
  upkeep: z.number().describe('The gp spent on its food and lodging.'),
});

const WagesType = objectType('Wages', 'Retainers who have been paid.', {
  days: z.int().describe('The days paid for.'),
  total: z.number().describe('What it cost all the employers, in gp.'),
  wages: z.array(WageType).describe('One for each retainer.'),
  characters: z.array(CharacterType).describe('The party afterward, in the order sent.'),
});

function wagesText({ days, total, wages }: z.output<typeof WagesType>): string {
  return `${counted(days, 'day')} of service by ${listed(wages.map(({ name }) => name))}: ${printGold(total)}.`;
}

const rateField = z.number().min(0).max(10_000);

export const payRetainers = defineAction({
  name: 'payRetainers',
  route: '/v1/retainers/pay',
  topic: 'Campaign',
  description:
    'Pay retainers their daily fee, each from its employer’s purse. Their share of treasure is for `divideTreasure`.',
  availableIn: hasTown,
  input: {
    characters: charactersField.min(2).describe('The retainers and their employers.'),
    retainers: retainerKeysField.describe('The keys of those who are paid; else every living retainer.'),
    days: z.int().min(1).max(3_650).default(1).describe('How many days are paid for.'),
    dailyFee: rateField.optional().describe('In gp; else the usual 1.'),
    dailyUpkeep: rateField.default(0).describe('The gp a day that each one’s food and lodging cost.'),
    spendValuables: spendValuablesField,
  },
  example: {
    characters: [
      { ...EXAMPLE_FIGHTER, ruleset: 'BX' },
      { ...EXAMPLE_MAGIC_USER, ruleset: 'BX', retainer: { employer: EXAMPLE_FIGHTER.key, morale: 7 } },
    ],
    days: 5,
  },
  labels: {},
  cost: ({ characters }) => partyCost(characters),
  result: WagesType,
  run({ characters, retainers: keys, days, dailyFee, dailyUpkeep, spendValuables }, context) {
    const { ruleset, options } = context;
    at('characters', () => checkParty(ruleset, characters));
    const retainers = retainersAmong(options, characters, keys);
    const fee = days * toCopper(dailyFee ?? townOf(ruleset).prices.get('retainer').cost);
    const upkeep = days * toCopper(dailyUpkeep);
    return {
      days,
      total: toGold(retainers.length * (fee + upkeep)),
      wages: retainers.map(({ key, name, retainer: { employer } }) => ({
        key,
        name,
        employer,
        fee: toGold(fee),
        upkeep: toGold(upkeep),
      })),
      characters: payWages(characters, retainers, { fee, upkeep, spendValuables }).map((each) =>
        characterView(context, each),
      ),
    };
  },
  summary: wagesText,
  card: (paid) => ({
    title: 'Wages',
    subtitle: wagesText(paid),
    blocks: [
      {
        columns: ['Retainer', 'Fee', 'Upkeep'],
        rows: paid.wages.map(({ name, fee, upkeep }) => [name, printGold(fee), printGold(upkeep)]),
      },
    ],
  }),
});
