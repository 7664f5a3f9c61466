import type { Ruling } from '../../../rules/model/ruling';
import { combatRuling, COMMON_COMBAT_RULINGS } from '../../common/combat-rulings';

export const COMBAT_RULINGS: readonly Ruling[] = [
  ...COMMON_COMBAT_RULINGS,
  combatRuling(
    'bx-attack-modifiers',
    'OTHER_EDITION',
    'No figures are given for unseen targets or the blinded, or for missiles under water.',
    'As in the 1991 rules: -4 against the unseen, and +4 against the blinded. Under water the referee gives a modifier, or forbids the shot.',
  ),
  combatRuling('bx-blindness', 'TEXT', 'Can the blinded attack?', 'No, as the light spells say.'),
  combatRuling(
    'bx-burning-oil',
    'JUDGMENT',
    'Thrown oil burns for two rounds, but nothing says how it is lit.',
    'It is thrown alight. Like holy water, it does 1d8 as it hits and 1d8 the next round.',
  ),
];
