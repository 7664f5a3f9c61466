import type { Ruling } from '../../../rules/model/ruling';
import { spellRuling } from '../../common/combat-rulings';
import { SPELL_RULINGS } from '../../common/spell-rulings';

export const SPELLS_RULINGS: readonly Ruling[] = [
  ...SPELL_RULINGS,
  spellRuling(
    'bx-cure-hold',
    'TEXT',
    'Does Cure Light Wounds free the victim of a hold spell?',
    'Yes. The hold spells paralyze, and have no reverse of their own.',
  ),
  spellRuling(
    'bx-remove-curse',
    'JUDGMENT',
    'Remove Curse lifts one curse. Which, and is a quest or a geas one?',
    'The oldest. A quest and a geas each yield to their own reversed spell, and not to this one.',
  ),
];
