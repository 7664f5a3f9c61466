import type { Character } from '../../../../src/operations/characters/character-shape';
import { importCharacter } from '../../../../src/operations/imports';
import { call } from '../../../support/call';
import { AVERAGE } from '../../../support/characters';

export interface Imported {
  readonly character: Character;
  readonly warnings: readonly string[];
}

/** A BX fighter of level 1 who breaks no rule and owns nothing. */
export function paper(fields: object = {}): object {
  const sheet = { name: 'Maud Ferris', class: 'Fighter', alignment: 'Lawful', abilities: AVERAGE, maxHitPoints: 4 };
  return { ruleset: 'BX', ...sheet, ...fields };
}

export function typed(fields: object = {}): Imported {
  return call(importCharacter, paper(fields));
}

export function thing(name: string, type = 'item', system: object = {}, _id?: string): object {
  return { _id, name, type, system };
}

/** The same fighter as Foundry stores one, with the figures that it works out at 0. */
export function actor(items: readonly unknown[] = [], details: object = {}, system: object = {}): object {
  const score = { value: 10, bonus: 0 };
  return {
    name: 'Maud Ferris',
    type: 'character',
    system: {
      details: { class: 'Fighter', level: 1, alignment: 'Lawful', xp: { value: 0, share: 100 }, ...details },
      scores: { str: score, int: score, wis: score, dex: score, con: score, cha: score },
      hp: { hd: '1d8', value: 4, max: 4 },
      ac: { value: 0, mod: 0 },
      aac: { value: 0, mod: 0 },
      ...system,
    },
    items,
  };
}

export function fromActor(...parts: Parameters<typeof actor>): Imported {
  return call(importCharacter, { ruleset: 'BX', foundry: actor(...parts) });
}

/** `Sword*` is in use, and `Torch × 3 @backpack` is packed. */
export function gear({ character }: Pick<Imported, 'character'>): string[] {
  return character.equipment.map(
    ({ name, quantity, equipped, container }) =>
      `${name}${quantity === 1 ? '' : ` × ${quantity}`}${equipped ? '*' : ''}${container === null ? '' : ` @${container}`}`,
  );
}

export function saying(...patterns: RegExp[]): unknown[] {
  return patterns.map((pattern) => expect.stringMatching(pattern));
}
