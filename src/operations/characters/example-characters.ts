import type { z } from 'zod';
import type { characterStateSchema } from '../../rules/characters/state';

/** States as someone might type them, for the operations' examples. */
type Typed = z.input<typeof characterStateSchema>;

export const EXAMPLE_FIGHTER: Typed = {
  kind: 'CHARACTER',
  version: 1,
  ruleset: 'BASIC',
  key: 'brannoc',
  name: 'Brannoc',
  class: 'FIGHTER',
  level: 1,
  alignment: 'LAWFUL',
  abilities: { strength: 16, intelligence: 9, wisdom: 10, dexterity: 12, constitution: 13, charisma: 11 },
  hitPointsByLevel: [8],
  hitPoints: 3,
  equipment: [
    { key: 'sword', itemId: 'sword', equipped: true },
    { key: 'chain-mail', itemId: 'chain-mail', equipped: true },
    { key: 'shield', itemId: 'shield' },
    { key: 'backpack', itemId: 'backpack' },
    { key: 'potion', itemId: 'potion-of-healing' },
  ],
  coins: { gp: 140 },
};

export const EXAMPLE_MAGIC_USER: Typed = {
  ...EXAMPLE_FIGHTER,
  key: 'ysolt',
  name: 'Ysolt',
  class: 'MAGIC_USER',
  abilities: { strength: 8, intelligence: 15, wisdom: 11, dexterity: 13, constitution: 10, charisma: 12 },
  hitPointsByLevel: [3],
  spellBook: ['sleep', 'read-magic'],
  equipment: [{ key: 'scroll', itemId: 'scroll-of-1-spell', spellIds: ['magic-missile'], identified: true }],
};
