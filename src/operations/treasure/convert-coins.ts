import { z } from 'zod';
import { at, badInput } from '../../core/errors';
import { inGold, NO_COINS, printCoins, printGold, toGold } from '../../rules/treasure/coins';
import { changeMoney } from '../../rules/treasure/exchange';
import { defineAction, enumType, objectType } from '../define';
import { CoinsType } from './hoard';
import { CoinsInput, holderFields, holderShape, holderView, richesOf } from './holder';

const COIN_OF = { CP: 'cp', SP: 'sp', EP: 'ep', GP: 'gp', PP: 'pp' } as const;
const CoinType = enumType('Coin', 'A kind of coin.', ['CP', 'SP', 'EP', 'GP', 'PP']);

const ConversionType = objectType('CoinConversion', 'Money, changed into another coin.', {
  coins: CoinsType.describe('The coins afterward: as many as can be of the kind asked for, and small change.'),
  value: z.number().describe('What those coins are worth, in gp.'),
  fee: z.number().describe('What the changer kept, in gp.'),
  ...holderShape,
});

function outcome({ coins, fee }: z.output<typeof ConversionType>): string {
  const money = inGold(coins) === 0 ? 'no coins' : printCoins(coins);
  return `That makes ${money}${fee > 0 ? `, after a fee of ${printGold(fee)}` : ''}.`;
}

export const convertCoins = defineAction({
  name: 'convertCoins',
  route: '/v1/coins/convert',
  topic: 'Treasure',
  description: 'Change money into one kind of coin, exactly. Give plain `coins`, a `hoard` or a `character`.',
  input: {
    coins: CoinsInput.optional().describe('Coins that are in no state.'),
    ...holderFields,
    into: CoinType.default('GP').describe('The coin wanted.'),
    valuables: z.boolean().default(false).describe('Also turn the gems and jewelry into coin.'),
    changerFee: z
      .boolean()
      .default(false)
      .describe('Pay the ruleset’s money changer: 10% of what is changed under BX, and nothing under BASIC.'),
  },
  example: { coins: { cp: 1234, sp: 567, ep: 89 }, into: 'GP', seed: 'crypt' },
  labels: {},
  result: ConversionType,
  cost: () => 20,
  run(input, context) {
    const { ruleset } = context;
    const held = richesOf(ruleset, input);
    if ((held === undefined) === (input.coins === undefined)) {
      throw badInput('Give exactly one of coins, hoard and character, as in {"coins": {"sp": 250}}.', 'coins');
    }
    const noValuables = { gems: [], jewelry: [] };
    const purse = { coins: input.coins ?? held?.coins ?? NO_COINS, ...noValuables };
    const feePercent = input.changerFee ? ruleset.treasure.changerFeePercent : 0;
    const { coins, fee } = at('into', () =>
      changeMoney(input.valuables ? (held ?? purse) : purse, COIN_OF[input.into], feePercent),
    );
    const changed = input.valuables ? { coins, ...noValuables } : { coins };
    return { coins, value: inGold(coins), fee: toGold(fee), ...holderView(context, input, changed) };
  },
  summary: outcome,
  card: (conversion) => ({
    title: 'Money changed',
    blocks: [{ text: outcome(conversion) }, { facts: [['Worth', printGold(conversion.value)]] }],
  }),
});
