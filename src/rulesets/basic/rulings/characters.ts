import type { Ruling } from '../../../rules/model/ruling';
import { characterRuling, COMMON_CHARACTER_RULINGS } from '../../common/character-rulings';

export const CHARACTERS_RULINGS: readonly Ruling[] = [
  ...COMMON_CHARACTER_RULINGS,
  characterRuling(
    'dwarf-level-5-xp',
    'TEXT',
    'A dwarf’s fifth level takes 17,000 XP, where doubling would give 17,600.',
    'Kept as printed.',
  ),
  characterRuling(
    'thief-hide-values',
    'OTHER_EDITION',
    'Hide in Shadows rises by 5 a level, and then by 4 to 24 and 28.',
    'Kept as printed. The full rules of the same year agree.',
  ),
  characterRuling(
    'thief-pick-pockets',
    'TEXT',
    'How badly must a pickpocket fail to be caught?',
    'With a failed roll of at least twice the score.',
  ),
  characterRuling(
    'thief-backstab',
    'JUDGMENT',
    'Does a backstab’s +4 add to the +2 for attacking from behind, and what is doubled?',
    'The bonus is +4 in all. The damage die is doubled, and bonuses are added afterward.',
  ),
  characterRuling(
    'two-handed-weapons',
    'JUDGMENT',
    'Only the battle axe, the pole arm and the great sword are marked as two-handed.',
    'Bows, the crossbow and the staff take both hands too.',
  ),
  characterRuling(
    'sling-stones',
    'JUDGMENT',
    'A sling comes with 30 stones, and no more are for sale.',
    'Stones can be picked up anywhere, so a sling never runs out.',
  ),
  characterRuling(
    'encumbrance-edges',
    'TEXT',
    'A load of 2,400 coins is in two rows of the table, and so is a mule’s load of 6,000.',
    'At exactly those loads a character moves 15 feet and a mule 60. One coin more stops either.',
  ),
  characterRuling(
    'encumbrance-blanks',
    'TEXT',
    'Ammunition, wolfsbane and the mule have no weight.',
    'They add nothing to a load.',
  ),
  characterRuling(
    'elf-xp-adjustment',
    'OTHER_EDITION',
    'An elf has two prime requisites, and no figures are given for them.',
    'Strength 13 with Intelligence 13 gives +5%, and with Intelligence 16 +10%. Strength 6 to 8 gives -10%, and less -20%.',
  ),
  characterRuling(
    'halfling-xp-adjustment',
    'OTHER_EDITION',
    'A halfling has two prime requisites, and one may be high while the other is low.',
    'Strength 6 to 8 gives -10% and less -20%, whatever the Dexterity. Otherwise each of the two at 13 or more gives +5%.',
  ),
  characterRuling(
    'class-weapons',
    'TEXT',
    'Which weapons does each class’s limit leave it?',
    'A cleric has the blunt ones, a magic-user daggers, a dwarf all but the large ones (so no battle axe or staff), a halfling the small ones, and a thief any missile weapon or one-handed melee weapon. Anyone may throw oil or holy water.',
  ),
];
