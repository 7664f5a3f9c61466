import { z } from 'zod';
import { at, badInput } from '../../core/errors';
import { counted } from '../../core/words';
import { identify, liftCurse } from '../../rules/campaign/identify';
import { afterChanging } from '../../rules/campaign/wearing';
import { findCarried } from '../../rules/items/inventory';
import { magicOf } from '../../rules/items/item';
import { printGold, toCopper, toGold } from '../../rules/treasure/coins';
import { characterView, sentCharacter } from '../characters/character';
import { EXAMPLE_FIGHTER } from '../characters/example-characters';
import { itemField, spendValuablesField } from '../common/belongings';
import { CarriedItemType, itemLine, itemView } from '../common/item';
import { defineAction, enumType, objectType } from '../define';
import { changeCost, changedField, characterField, goldField, sentActor } from './fields';

const MethodType = enumType(
  'IdentifyingMethod',
  'TEST is to try the item out. MAGIC_USER is to pay one in town, and wait.',
  ['TEST', 'MAGIC_USER'],
);

const IdentificationType = objectType('Identification', 'An item whose nature is now known.', {
  character: changedField,
  item: CarriedItemType.describe('The item.'),
  description: z.string().nullable().describe('What it does, if it has a record as a magic item.'),
  fee: z.number().describe('What was paid, in gp.'),
  weeks: z.int().describe('How long the work took; 0 for a test.'),
  curseSprung: z.boolean().describe('Whether a test exposed the character to a curse, for the referee to apply.'),
});
type IdentificationView = z.output<typeof IdentificationType>;

function circumstances({ character, fee, weeks, curseSprung }: IdentificationView): string {
  if (weeks > 0) return `A magic-user takes ${counted(weeks, 'week')} and ${printGold(fee)}.`;
  return `${character.name} tries it out${curseSprung ? ', and is exposed to its curse' : ''}.`;
}

export const identifyItem = defineAction({
  name: 'identifyItem',
  route: '/v1/items/identify',
  topic: 'Campaign',
  description:
    'Learn what an item is, by testing it or by paying a magic-user. Players are then shown its true name, though never its charges.',
  input: {
    character: characterField,
    item: itemField('The item'),
    method: MethodType.default('TEST').describe('A test is free, but only for a class that can use the item.'),
    fee: goldField.optional().describe('What the magic-user asks, in gp: 100 or more.'),
    spendValuables: spendValuablesField,
  },
  example: { character: EXAMPLE_FIGHTER, item: 'potion', method: 'MAGIC_USER', seed: 'crypt' },
  labels: { weeks: 'how long a magic-user takes' },
  result: IdentificationType,
  cost: ({ character }) => changeCost(character),
  run({ character: sent, item: name, method, ...payment }, context) {
    const { ruleset } = context;
    const owner = sentActor(context, sent);
    const unknown = at('item', () => findCarried(ruleset, owner.equipment, name));
    const isTest = method === 'TEST';
    if (isTest && payment.fee !== undefined)
      throw badInput('A test is free. Set "method" to MAGIC_USER, or leave "fee" out.', 'fee');
    const { character, item, price, ...outcome } = identify(context, owner, unknown, isTest ? undefined : payment);
    return {
      character: characterView(context, character),
      item: itemView(ruleset, item),
      description: magicOf(ruleset, item)?.description ?? null,
      fee: toGold(price),
      ...outcome,
    };
  },
  summary: (result, view) =>
    `${circumstances(result)} It proves to be ${itemLine(view, result.item)}${result.item.magic ? '' : ', and not magical'}.`,
  card: (result, view) => ({
    title: itemLine(view, result.item),
    subtitle: circumstances(result),
    blocks: [{ text: result.description ?? (result.item.magic ? '' : 'It is not magical.') }],
  }),
});

const LiftingType = objectType('CurseLifting', 'A character who is free of a cursed item.', {
  character: changedField,
  item: CarriedItemType.describe('The item afterward: cleansed, or still cursed but no longer in use.'),
  fee: z.number().describe('What was paid, in gp.'),
});

function lifted({ character, item, fee }: z.output<typeof LiftingType>): string {
  const outcome = item.cursed ? `${item.name} comes off, and is still cursed` : `It is now ${item.name}`;
  return `${character.name} is freed of the curse${fee > 0 ? ` for ${printGold(fee)}` : ''}. ${outcome}.`;
}

export const removeCurse = defineAction({
  name: 'removeCurse',
  route: '/v1/items/remove-curse',
  topic: 'Campaign',
  description:
    'Free a character from a cursed item, by a spell or for a price in town. A weapon that a curse lay over becomes what it seemed to be.',
  input: {
    character: characterField,
    item: itemField('The cursed item'),
    fee: goldField.default(0).describe('The referee’s price, in gp.'),
    spendValuables: spendValuablesField,
  },
  example: {
    character: {
      ...EXAMPLE_FIGHTER,
      equipment: [{ key: 'sword', itemId: 'sword-plus-1', plus: -1, cursed: true, equipped: true }],
    },
    item: 'sword',
    fee: 100,
  },
  labels: {},
  result: LiftingType,
  cost: ({ character }) => changeCost(character),
  run({ character: sent, item: name, ...payment }, context) {
    const { ruleset } = context;
    const owner = sentCharacter(ruleset, sent);
    const cursed = at('item', () => findCarried(ruleset, owner.equipment, name));
    const { character, item } = liftCurse(ruleset, owner, cursed, payment);
    return {
      character: characterView(context, afterChanging(context, owner, character)),
      item: itemView(ruleset, item),
      fee: toGold(toCopper(payment.fee)),
    };
  },
  summary: lifted,
  card: (lifting) => ({ title: 'Curse lifted', blocks: [{ text: lifted(lifting) }] }),
});
