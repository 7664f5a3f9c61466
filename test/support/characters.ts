import type { z } from 'zod';
import { characterSheet } from '../../src/operations/characters';
import type { Character } from '../../src/operations/characters/character-shape';
import type { characterStateSchema } from '../../src/rules/characters/state';
import type { Abilities } from '../../src/rules/model/basics';
import type { hoardStateSchema } from '../../src/rules/treasure/hoard';
import { call } from './call';

export type Typed = z.input<typeof characterStateSchema>;
type TypedItem = NonNullable<Typed['equipment']>[number];
export type Traits = Partial<Omit<Typed, 'abilities'>> & { readonly abilities?: Partial<Abilities> };

export const AVERAGE = { strength: 10, intelligence: 10, wisdom: 10, dexterity: 10, constitution: 10, charisma: 10 };

/** A typed state: a Neutral BASIC fighter of level 1 with no modifiers, 4 hit points a level and no belongings. */
export function hero({ abilities, level = 1, ...traits }: Traits = {}): Typed {
  return {
    kind: 'CHARACTER',
    version: 1,
    ruleset: 'BASIC',
    key: 'hero',
    name: 'Hero',
    class: 'FIGHTER',
    alignment: 'NEUTRAL',
    level,
    abilities: { ...AVERAGE, ...abilities },
    hitPointsByLevel: Array(level).fill(4),
    hitPoints: 4 * level,
    ...traits,
  };
}

/** With the least scores of the class. Wisdom 15 earns it 5% more XP. */
export function monk(traits: Traits = {}): Typed {
  return hero({ class: 'MONK', ...traits, abilities: { strength: 12, wisdom: 15, dexterity: 15 } });
}

export function assassin(traits: Traits = {}): Typed {
  return hero({ class: 'ASSASSIN', ...traits, abilities: { strength: 12, intelligence: 12, dexterity: 12 } });
}

export function carried(itemId: string, fields: Partial<TypedItem> = {}): TypedItem {
  return { key: itemId, itemId, ...fields };
}

export function worn(itemId: string, fields: Partial<TypedItem> = {}): TypedItem {
  return carried(itemId, { equipped: true, ...fields });
}

export function hoard(contents: Partial<z.input<typeof hoardStateSchema>> = {}): z.input<typeof hoardStateSchema> {
  return { kind: 'HOARD', version: 1, ruleset: 'BASIC', ...contents };
}

export function sheet(character: Typed): Character {
  return call(characterSheet, { character }).character;
}
