import type { Ruling } from '../../../rules/model/ruling';
import { COMMON_TREASURE_RULINGS, treasureRuling as ruling } from '../../common/treasure-rulings';

export const TREASURE_RULINGS: readonly Ruling[] = [
  ruling(
    'magic-item-columns',
    'TEXT',
    'Magic items have a Basic column for levels 1 to 3 and an Expert one, which may serve all levels.',
    'The party’s level picks the column, or else the dungeon level. With neither, it is the Expert column.',
  ),
  ruling(
    'unguarded-depth',
    'JUDGMENT',
    'The table of unguarded treasure ends at dungeon level 9.',
    'Its last row serves every deeper level.',
  ),
  ruling(
    'valuable-names',
    'OTHER_EDITION',
    'Gems and jewelry have values and no names.',
    'They take the names that the 1991 rules give for the same values.',
  ),
  ruling(
    'sword-commands',
    'JUDGMENT',
    'A flaming sword burns, and a draining sword drains, only on command.',
    'In a fight both are taken to be commanded, so each hit of a draining sword spends a charge.',
  ),
  ruling(
    'sword-roll-twice',
    'JUDGMENT',
    'A sentient sword’s tables can say to roll again without end.',
    'Rolling stops at 8 powers and at 20 languages.',
  ),
  ruling(
    'sword-x-ray',
    'JUDGMENT',
    'A sword’s X-ray vision works once a turn, and its other great powers three times a day.',
    'Both limits hold.',
  ),
  ruling(
    'staff-caster-level',
    'JUDGMENT',
    'The staves of power and wizardry cast spells at no stated level.',
    'They cast at level 8, which gives the 8d6 printed for their fire ball and lightning bolt.',
  ),
  ruling(
    'girdle-damage',
    'TEXT',
    'A girdle of giant strength does 2d8, or double damage where weapons have their own dice.',
    'It doubles damage, and under the d6Damage option a weapon does 2d8 instead.',
  ),
  ruling(
    'changer-fee',
    'JUDGMENT',
    'One referee’s screen has money changers keep 10%, and no other source confirms it.',
    'The fee is taken only when asked for. It falls on what is handed over, and is rounded down to a copper piece.',
  ),
  ...COMMON_TREASURE_RULINGS,
];
