import { z } from 'zod';
import { at, badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { grouped, listed } from '../../core/words';
import type { View } from '../../formats/card';
import { findContainer, pack, reequip } from '../../rules/campaign/outfitting';
import { afterChanging } from '../../rules/campaign/wearing';
import { printArmorClass } from '../../rules/model/armor-words';
import type { Options } from '../../rules/model/options';
import { characterView } from '../characters/character';
import type { Character } from '../characters/character-shape';
import { EXAMPLE_FIGHTER } from '../characters/example-characters';
import { itemField, itemNamesField, lotsField } from '../common/belongings';
import { itemName } from '../common/item';
import { defineAction, objectType } from '../define';
import { changeCost, changedField, characterField, gearBlock, loadLine, sentActor } from './fields';

const OutfittedType = objectType('Outfitted', 'A character who has rearranged its things.', {
  character: changedField,
});

function inUse({ name, equipment, armorClass }: Character, view: View, options: Options): string {
  const used = equipment.filter(({ equipped }) => equipped);
  const curses = used
    .filter(({ cursed }) => cursed && view === 'REFEREE')
    .map((item) => ` ${item.name} is cursed, and will not be put away.`);
  const names = used.length === 0 ? 'nothing' : listed(used.map((item) => itemName(view, item)));
  return `${name} has ${names} in use: ${printArmorClass(options, armorClass)}.${curses.join('')}`;
}

export const equipItems = defineAction({
  name: 'equipItems',
  route: '/v1/items/equip',
  topic: 'Campaign',
  description:
    'Put items on or take them in hand, and put others away. The class, two hands and two rings set the limits, and a cursed item stays on.',
  input: {
    character: characterField,
    equip: itemNamesField.describe('What to wear or hold. Armor or a shield takes the place of the one in use.'),
    unequip: itemNamesField.describe('What to put away first.'),
  },
  example: { character: EXAMPLE_FIGHTER, equip: ['shield'] },
  labels: { figure: 'The new alignment that a cursed helm gives' },
  result: OutfittedType,
  cost: ({ character, equip, unequip }) => changeCost(character, equip.length + unequip.length),
  run({ character, equip, unequip }, context) {
    const owner = sentActor(context, character);
    if (equip.length + unequip.length === 0) throw badInput('Name an item in "equip" or "unequip".', 'equip');
    const changed = reequip(context.ruleset, owner, { equip, unequip });
    return { character: characterView(context, afterChanging(context, owner, changed)) };
  },
  summary: ({ character }, view, { options }) => inUse(character, view, options),
  card: ({ character }, view, { options }) => ({
    title: 'Equipped',
    subtitle: inUse(character, view, options),
    blocks: [gearBlock(character, view)],
  }),
});

function packedLine(character: Character): string {
  const loads = character.containers
    .filter(({ load }) => load > 0)
    .map(({ key, load, movement }) => {
      return ` ${grouped(load)} cn ${movement === null ? `in ${key}` : `on ${key}, moving ${movement} feet a turn`}.`;
    });
  return `${loadLine(character)}${loads.join('')}`;
}

export const packItems = defineAction({
  name: 'packItems',
  route: '/v1/items/pack',
  topic: 'Campaign',
  description:
    'Pack items and coins into a container or onto an animal, or take them out. What an animal or a vehicle bears no longer slows its owner.',
  input: {
    character: characterField,
    container: itemField('The sack, pack, animal or vehicle; left out, the items are unpacked').optional(),
    items: lotsField.default([]).describe('What to move.'),
    coins: z
      .int()
      .min(0)
      .max(LIMITS.coins)
      .optional()
      .describe('How many of the character’s coins the container is to hold in all; 0 takes them out.'),
  },
  example: { character: EXAMPLE_FIGHTER, container: 'backpack', items: [{ item: 'potion' }], coins: 140 },
  labels: {},
  result: OutfittedType,
  cost: ({ character, items }) => changeCost(character, items.length + 4),
  run({ character, container: name, items, coins }, context) {
    const { ruleset } = context;
    const owner = sentActor(context, character);
    if (items.length === 0 && coins === undefined) throw badInput('Give "items" or "coins" to move.', 'items');
    if (name === undefined && coins !== undefined)
      throw badInput('Name the container that the coins are for.', 'container');
    const container = name === undefined ? undefined : at('container', () => findContainer(ruleset, owner, name));
    return {
      character: characterView(
        context,
        afterChanging(context, owner, pack(ruleset, owner, { container, items, coins })),
      ),
    };
  },
  summary: ({ character }) => `${character.name} repacks. ${packedLine(character)}`,
  card: ({ character }, view) => ({
    title: 'Packed',
    subtitle: packedLine(character),
    blocks: [gearBlock(character, view)],
  }),
});
