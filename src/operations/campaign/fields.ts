import { z } from 'zod';
import { at } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { grouped } from '../../core/words';
import type { Block, View } from '../../formats/card';
import { checkCanAct } from '../../rules/campaign/belongings';
import type { CharacterState } from '../../rules/characters/state';
import { LARGEST_STACK } from '../../rules/items/carried';
import { CharacterType, sentCharacter } from '../characters/character';
import { gearFacts } from '../characters/character-card';
import { CharacterStateType, type Character } from '../characters/character-shape';
import { nameField } from '../common/basics';
import { inputType, type Context } from '../define';

export const characterField = CharacterStateType.describe('The character.');
export const changedField = CharacterType.describe('The character afterward, with its new state.');

export const notesField = z.array(z.string()).describe('What the referee should know or settle.');

export const goldField = z.number().min(0).max(10_000_000);

export const spendValuablesField = z
  .boolean()
  .default(false)
  .describe('When the coins run short, pay with gems and jewelry at their value, the cheapest first.');

export function itemField(what: string): z.ZodString {
  return nameField(`${what}: its key, or its name if no other item has that name.`);
}

export const lotFields = {
  item: itemField('The item'),
  quantity: z.int().min(1).max(LARGEST_STACK).optional().describe('Single pieces; the whole stack when left out.'),
};

export const lotsField = z
  .array(inputType('LotInput', 'An item, or part of a stack.', lotFields))
  .max(LIMITS.carriedItems);

/** The character that a request sent, checked, able to act, and under the request's options. */
export function sentActor(context: Context, character: CharacterState): CharacterState {
  const { ruleset, options } = context;
  const actor = { ...sentCharacter(ruleset, character), options };
  at('character', () => checkCanAct(context, actor));
  return actor;
}

/** Reading a character and drawing up its sheet, with so many changes to its things in between. */
export function changeCost({ equipment }: CharacterState, changes = 1): number {
  return 15 + equipment.length + changes * (3 + (equipment.length + changes) / 20);
}

export function partyCost(characters: readonly CharacterState[]): number {
  return sumBy(characters, (character) => changeCost(character));
}

export function loadLine({ load, movement }: Pick<Character, 'load' | 'movement'>): string {
  return `Load ${grouped(load)} cn, ${movement === 0 ? 'too much to move' : `moving ${movement} feet a turn`}.`;
}

export function gearBlock(character: Character, view: View): Block {
  return { heading: character.name, facts: gearFacts(character, view) };
}
