import type { Ruling } from '../../../rules/model/ruling';
import { characterRuling, COMMON_CHARACTER_RULINGS } from '../../common/character-rulings';

export const CHARACTERS_RULINGS: readonly Ruling[] = [
  ...COMMON_CHARACTER_RULINGS,
  characterRuling(
    'thief-find-traps',
    'OTHER_EDITION',
    'The thief’s table has a column for removing traps, and none for finding them.',
    'The one column serves for both.',
  ),
  characterRuling(
    'gear-weight',
    'OTHER_EDITION',
    'One referee screen weighs ordinary gear piece by piece, and the restated rules do not.',
    'All the ordinary gear on a character counts as 80 coins together. The single weights serve only to fill containers and load animals.',
  ),
  characterRuling(
    'treasure-burden',
    'JUDGMENT',
    'When speed goes by armor, treasure slows a character by one row. How much treasure?',
    'A small sack’s worth: 200 coins of weight.',
  ),
  characterRuling(
    'reversed-spells',
    'OTHER_EDITION',
    'The sources list reversed spells, and not who may cast them.',
    'Any caster may, at any level. A magic-user or an elf prepares the spell reversed, and a cleric chooses on casting it.',
  ),
  characterRuling(
    'veteran-gear',
    'JUDGMENT',
    'What does a character own who is rolled at a high level?',
    'From level 4, 150 gp more for a kit, and on each table of magic items a chance of 5% a level, as NPC adventurers have. What is cursed or of no use to the class is dropped, and so are spare weapons that would slow it to 30 feet.',
  ),
];
