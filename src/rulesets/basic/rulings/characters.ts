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
];
