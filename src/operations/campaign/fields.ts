import { z } from 'zod';
import { at } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { grouped } from '../../core/words';
import type { Block, View } from '../../formats/card';
import { checkCanAct } from '../../rules/campaign/belongings';
import type { CharacterState } from '../../rules/characters/state';
import { keySchema } from '../../rules/model/state';
import { CharacterType, sentCharacter } from '../characters/character';
import { gearFacts } from '../characters/character-card';
import { CharacterStateType, type Character } from '../characters/character-shape';
import type { Context } from '../define';

export const characterField = CharacterStateType.describe('The character.');
export const changedField = CharacterType.describe('The character afterward, with its new state.');

export const notesField = z.array(z.string()).describe('What the referee should know or settle.');

export const retainerKeysField = z.array(keySchema).min(1).max(LIMITS.partySize).optional();

export const goldField = z.number().min(0).max(10_000_000);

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

export function loadLine({ load, slots, movement }: Pick<Character, 'load' | 'slots' | 'movement'>): string {
  const burden = slots === null ? `${grouped(load)} cn` : `${slots.used} of ${slots.limit} slots`;
  return `Load ${burden}, ${movement === 0 ? 'too much to move' : `moving ${movement} feet a turn`}.`;
}

export function gearBlock(character: Character, view: View): Block {
  return { heading: character.name, facts: gearFacts(character, view) };
}
