import type { Ruling } from '../../rules/model/ruling';
import { spellRuling } from './combat-rulings';

/** What both editions leave open about single spells. */
export const SPELL_RULINGS: readonly Ruling[] = [
  spellRuling(
    'living-targets',
    'JUDGMENT',
    'Some spells work only on a living creature. Which creatures are not?',
    'The undead, and constructs such as golems.',
  ),
  spellRuling(
    'dispelling-items',
    'JUDGMENT',
    'Dispel Magic does nothing to magic items. What of a spell that an item has cast?',
    'It ends like any other, and the item works as before.',
  ),
];
