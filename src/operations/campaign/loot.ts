import { z } from 'zod';
import { at } from '../../core/errors';
import type { Card, View } from '../../formats/card';
import { leaveIn, takeFrom, type Transfer } from '../../rules/campaign/loot';
import { findContainer } from '../../rules/campaign/outfitting';
import { afterChanging } from '../../rules/campaign/wearing';
import type { CharacterState } from '../../rules/characters/state';
import { header } from '../../rules/model/state';
import { checkHoard, hoardState, NO_TREASURE, type HoardState } from '../../rules/treasure/hoard';
import { characterView, sentCharacter } from '../characters/character';
import { EXAMPLE_FIGHTER } from '../characters/example-characters';
import { itemField, lotsField } from '../common/belongings';
import { defineAction, objectType, type Context, type Frozen } from '../define';
import { hoardLine, HoardStateType, HoardType, hoardView } from '../treasure/hoard';
import { CoinsInput, PiecesInput } from '../treasure/holder';
import { changeCost, changedField, characterField, loadLine, sentActor } from './fields';

const selectionFields = {
  coins: CoinsInput.optional().describe('Which coins. With no `coins`, `valuables` or `items`, everything goes.'),
  valuables: z.array(PiecesInput).max(50).optional().describe('Which gems and jewelry: all that fit, unless counted.'),
  items: lotsField.optional().describe('Which items. A container goes empty.'),
};

const TransferType = objectType(
  'Transfer',
  'A character and a hoard, after treasure has passed between them.',
  {
    character: changedField,
    hoard: HoardType.describe('The hoard afterward.'),
    moved: HoardType.describe('What changed hands, under the keys that it now has. Its new owner has it already.'),
  },
  { kept: ({ character, hoard }) => ({ character, hoard }) },
);
type TransferView = z.output<typeof TransferType>;

function transferView(context: Context, { character, hoard, moved }: Transfer): Frozen<TransferView> {
  const { ruleset, options } = context;
  return {
    character: characterView(context, character),
    hoard: hoardView(ruleset, hoardState(ruleset, options, hoard)),
    moved: hoardView(ruleset, hoardState(ruleset, options, moved)),
  };
}

interface Readable {
  summary(transfer: TransferView, view: View): string;
  card(transfer: TransferView, view: View): Card;
}

function readable(verb: string): Readable {
  return {
    summary: ({ character, moved }, view) =>
      `${character.name} ${verb} ${hoardLine(moved, view)}. ${loadLine(character)}`,
    card: ({ character, hoard, moved }, view) => ({
      title: `${character.name} ${verb} treasure`,
      subtitle: loadLine(character),
      blocks: [
        {
          facts: [
            ['Moved', hoardLine(moved, view)],
            ['In the hoard now', hoardLine(hoard, view)],
          ],
        },
      ],
    }),
  };
}

/** Each kind of thing is weighed against each other, at worst. */
function transferCost(character: CharacterState, hoard: HoardState | undefined): number {
  const { items, gems, jewelry } = hoard ?? NO_TREASURE;
  const kinds = items.length + gems.length + jewelry.length + character.gems.length + character.jewelry.length;
  return changeCost(character, kinds + 10);
}

export const takeLoot = defineAction({
  name: 'takeLoot',
  route: '/v1/hoards/take',
  topic: 'Campaign',
  description: 'Have a character take treasure from a hoard: all of it, what you name, or the best that it can carry.',
  input: {
    character: characterField,
    hoard: HoardStateType.describe('The treasure.'),
    ...selectionFields,
    container: itemField('The sack or animal that the coins and items go into').optional(),
    keepMovement: z
      .int()
      .min(1)
      .max(1_000)
      .optional()
      .describe(
        'Take only what fits and leaves the character this many feet a turn: items first, then the most gp for the weight.',
      ),
  },
  example: {
    character: EXAMPLE_FIGHTER,
    hoard: { ...header('HOARD', 'BASIC', {}), coins: { cp: 3_000, gp: 400 }, gems: [{ name: 'Pearl', value: 500 }] },
    keepMovement: 60,
  },
  labels: {},
  result: TransferType,
  cost: ({ character, hoard }) => transferCost(character, hoard),
  run({ character, hoard, container: name, ...selection }, context) {
    const { ruleset } = context;
    const owner = sentActor(context, character);
    at('hoard', () => checkHoard(ruleset, hoard));
    const container = name === undefined ? undefined : at('container', () => findContainer(ruleset, owner, name));
    return transferView(context, takeFrom(context, hoard, owner, { ...selection, container }));
  },
  ...readable('takes'),
});

export const dropLoot = defineAction({
  name: 'dropLoot',
  route: '/v1/hoards/drop',
  topic: 'Campaign',
  description:
    'Move a character’s things into a hoard: to lighten its load, to store them, or for someone else to take. Change is made for coins that it lacks. It also strips the dead.',
  input: {
    character: characterField,
    hoard: HoardStateType.optional().describe('The hoard to add to; a new one when left out.'),
    ...selectionFields,
  },
  example: { character: EXAMPLE_FIGHTER, coins: { gp: 100 }, items: [{ item: 'potion' }] },
  labels: {},
  result: TransferType,
  cost: ({ character, hoard }) => transferCost(character, hoard),
  run({ character, hoard, ...selection }, context) {
    const { ruleset } = context;
    const owner = sentCharacter(ruleset, character);
    if (hoard !== undefined) at('hoard', () => checkHoard(ruleset, hoard));
    const left = leaveIn(context, hoard ?? NO_TREASURE, owner, selection);
    return transferView(context, { ...left, character: afterChanging(context, owner, left.character) });
  },
  ...readable('leaves'),
});
