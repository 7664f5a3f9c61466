import { z } from 'zod';
import { at, badInput } from '../../core/errors';
import { sumBy } from '../../core/math';
import { counted } from '../../core/words';
import type { View } from '../../formats/card';
import { DIVISION_LABELS } from '../../rules/campaign/divide';
import { shareOut } from '../../rules/campaign/share-out';
import type { Ruleset } from '../../rules/model/ruleset';
import { printGold } from '../../rules/treasure/coins';
import {
  checkHoard,
  hoardState,
  mergeTreasure,
  NO_TREASURE,
  treasureValue,
  type Treasure,
} from '../../rules/treasure/hoard';
import { CharacterType, characterView } from '../characters/character';
import { defineAction, objectType, type Parsed } from '../define';
import { hoardLine, HoardStateType, HoardType, hoardView, type Hoard } from './hoard';
import { CoinsInput } from './holder';
import { RECIPIENT_FIELDS, recipientsOf } from './recipients';

const ShareType = objectType('Share', 'One part of a divided treasure.', {
  key: z.string().describe('The character’s key, or `share-1`, `share-2` and so on.'),
  name: z.string().describe('Whose it is.'),
  portion: z.number().describe('How much of a share it is: 1, 0.5 for a half, and so on.'),
  value: z.number().describe('What its coins, gems and jewelry are worth, in gp.'),
  hoard: HoardType.describe('What is in it. A character that was sent already has all of this.'),
});

const DivisionType = objectType(
  'Division',
  'A treasure, shared out.',
  {
    totalValue: z.number().describe('What the whole was worth, in gp: the `treasureValue` of an experience award.'),
    shares: z.array(ShareType).describe('The shares, in the order of `characters`.'),
    pickOrder: z.array(z.string()).describe('The keys of the shares, in the order that they choose magic items.'),
    characters: z.array(CharacterType).describe('The characters that were sent, each with its share added.'),
    remainder: HoardType.describe('Coins that would not go round, and items that are still to be picked.'),
  },
  {
    // Characters have their shares already. With none, the shares are the only place where the treasure is.
    kept: (division) => (division.characters.length === 0 ? division : { ...division, shares: [] }),
  },
);
type DivisionView = z.output<typeof DivisionType>;

const input = {
  hoard: HoardStateType.optional().describe('The treasure.'),
  coins: CoinsInput.optional().describe('Coins to divide, besides any hoard.'),
  ...RECIPIENT_FIELDS,
  makeChange: z.boolean().default(true).describe('Break a coin that will not go round into smaller ones.'),
  dealItems: z
    .boolean()
    .default(false)
    .describe('Pick for the players: each in turn takes the first item that their class can use, or else the first.'),
};
type Input = Parsed<typeof input>;

function treasureOf(ruleset: Ruleset, { hoard, coins }: Input): Treasure {
  if (hoard === undefined && coins === undefined) throw badInput('Give a hoard or some coins to divide.', 'hoard');
  if (hoard !== undefined) at('hoard', () => checkHoard(ruleset, hoard));
  return mergeTreasure([hoard ?? NO_TREASURE, { ...NO_TREASURE, ...(coins && { coins }) }]);
}

function worthText(shares: DivisionView['shares']): string {
  const values = shares.map((share) => share.value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return least === most ? printGold(most) : `${printGold(least)} to ${printGold(most)}`;
}

function headline({ totalValue, shares }: DivisionView): string {
  const sizes = [...new Set(shares.map(({ portion }) => portion))].sort((a, b) => b - a);
  const parts = sizes.map((size) => {
    const worth = worthText(shares.filter(({ portion }) => portion === size));
    return size === 1 ? `${worth} each` : `${worth} for ${size === 0.5 ? 'a half' : counted(size, 'share')}`;
  });
  const count = sumBy(shares, ({ portion }) => portion);
  return `${printGold(totalValue)} in ${counted(count, 'share')}: ${parts.join(', and ')}`;
}

function picking({ shares, pickOrder }: DivisionView): string {
  return pickOrder.map((key) => shares.find((share) => share.key === key)?.name).join(', then ');
}

function leftOver({ remainder }: DivisionView, view: View): string {
  return remainder.totalValue + remainder.magicItems.length === 0 ? '' : hoardLine(remainder, view);
}

export const divideTreasure = defineAction({
  name: 'divideTreasure',
  route: '/v1/treasure/divide',
  topic: 'Treasure',
  description:
    'Divide a treasure into equal shares and fractions of one, to the copper piece. Gems and jewelry stay whole and coins even the shares up. A d20 each sets the order for picking magic items.',
  input,
  example: { coins: { gp: 1000, sp: 55 }, shares: 3, seed: 'crypt' },
  labels: DIVISION_LABELS,
  result: DivisionType,
  cost: ({ hoard, characters = [], shares = 0, halfShares, portions }) =>
    (5 + (hoard?.items.length ?? 0)) * (characters.length + 1) * 3 +
    shares +
    halfShares +
    portions.length +
    (hoard === undefined ? 0 : 200),
  run(given, context) {
    const { ruleset, options } = context;
    const whole = treasureOf(ruleset, given);
    const { portions, pickOrder, remainder } = shareOut(context, whole, recipientsOf(ruleset, given), given);
    const view = (part: Treasure): Hoard => hoardView(ruleset, hoardState(ruleset, options, part));
    return {
      totalValue: treasureValue(whole),
      shares: portions.map(({ key, name, portion, treasure }) => ({
        key,
        name,
        portion,
        value: treasureValue(treasure),
        hoard: view(treasure),
      })),
      pickOrder: pickOrder.map(({ key }) => key),
      characters: portions.flatMap(({ character }) => (character ? characterView(context, character) : [])),
      remainder: view(remainder),
    };
  },
  summary: (division, view) => {
    const left = leftOver(division, view);
    return `${headline(division)}.${left === '' ? '' : ` Left over: ${left}.`}`;
  },
  card: (division, view) => ({
    title: 'Treasure divided',
    subtitle: headline(division),
    blocks: [
      { facts: division.shares.map(({ name, hoard }) => [name, hoardLine(hoard, view)]) },
      { heading: 'Left over', text: leftOver(division, view) },
      { heading: 'Order of picking', text: picking(division) },
    ],
  }),
});
