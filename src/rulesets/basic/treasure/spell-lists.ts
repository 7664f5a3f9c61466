import type { SpellList } from '../../../rules/model/schemas/treasure';
import { ARCANE, DIVINE } from '../../common/magic-items/build';

/** The spells that can be found written down, by level, in the order of their die. */

export const CLERIC_SCROLL: SpellList = {
  upTo: 1,
  name: 'Cleric',
  casters: DIVINE,
  levels: [
    [
      'cure-light-wounds',
      'detect-evil-cleric',
      'detect-magic-cleric',
      'light-cleric',
      'protection-from-evil-cleric',
      'purify-food-and-water',
      'remove-fear',
      'resist-cold',
    ],
    [
      'bless',
      'find-traps',
      'hold-person-cleric',
      'know-alignment',
      'resist-fire',
      'silence-15-radius',
      'snake-charm',
      'speak-with-animals',
    ],
  ],
};

export const MAGIC_USER_SCROLL: SpellList = {
  upTo: 4,
  name: 'Magic-User',
  casters: ARCANE,
  levels: [
    [
      'charm-person',
      'detect-magic',
      'floating-disc',
      'hold-portal',
      'light',
      'magic-missile',
      'protection-from-evil',
      'read-languages',
      'read-magic',
      'shield',
      'sleep',
      'ventriloquism',
    ],
    [
      'continual-light',
      'detect-evil',
      'detect-invisible',
      'esp',
      'invisibility',
      'knock',
      'levitate',
      'locate-object',
      'mirror-image',
      'phantasmal-force',
      'web',
      'wizard-lock',
    ],
    [
      'clairvoyance',
      'dispel-magic',
      'fire-ball',
      'fly',
      'haste',
      'hold-person',
      'infravision',
      'invisibility-10-radius',
      'lightning-bolt',
      'protection-from-evil-10-radius',
      'protection-from-normal-missiles',
      'water-breathing',
    ],
  ],
};
