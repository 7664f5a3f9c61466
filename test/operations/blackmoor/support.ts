import { rollCharacter } from '../../../src/operations/characters';
import { call } from '../../support/call';
import { supplied, type Script } from '../../support/dice';

/** Runs an action on these faces, all of which it must use. */
export function rolled(operation, input: object, script: Script = {}) {
  const { result, unusedDice } = call(operation, { ...input, dice: supplied(script) });
  expect(unusedDice).toEqual([]);
  return result;
}

export function kinds({ conditions }): string[] {
  return conditions.map(({ kind }) => kind);
}

/** Strength and Constitution give nothing, and Dexterity and Wisdom +1. */
export const SCORES = { strength: 12, intelligence: 12, wisdom: 15, dexterity: 15, constitution: 10, charisma: 10 };

/** A character with those scores, no gear, and 3 hit points a level. */
export function sheet(name: string, level: number, more: object = {}) {
  const input = { class: name, level, name: 'Oma', alignment: 'NEUTRAL', abilities: SCORES, kit: [], ...more };
  return rolled(rollCharacter, input, { hitPoints: Array(level).fill(3) });
}
