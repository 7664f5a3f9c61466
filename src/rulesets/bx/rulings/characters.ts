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
    'When speed goes by armor, treasure slows a character by one row. How much treasure, and what counts as such?',
    'A small sack’s worth: 200 coins of weight. Coins, gems, jewelry and magic items count, but not armor, weapons or gear, even enchanted. Treasure alone is held against the limit of 1,600.',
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
  characterRuling(
    'elf-xp-adjustment',
    'TEXT',
    'Does an elf with a low prime requisite lose experience?',
    'No. Strength 13 with Intelligence 13 gives +5%, and with Intelligence 16 +10%. Any other scores give nothing.',
  ),
  characterRuling(
    'halfling-xp-adjustment',
    'TEXT',
    'Does a halfling with a low prime requisite lose experience?',
    'No. Strength and Dexterity each give +5% at 13 or more, however low the other is.',
  ),
  characterRuling(
    'class-weapons',
    'JUDGMENT',
    'Dwarves and halflings need weapons that suit their size, but the list gives no sizes.',
    'Only the two that are named are refused: the long bow and the two-handed sword. A referee may forbid more. A cleric has the blunt weapons, a magic-user daggers, and a thief all of them. Anyone may throw oil or holy water.',
  ),
  characterRuling(
    'thief-pick-pockets',
    'TEXT',
    'How badly must a pickpocket fail to be caught?',
    'With a roll of more than twice the chance, after any penalty for a seasoned victim.',
  ),
  characterRuling(
    'saddle-bags',
    'JUDGMENT',
    'Saddle bags have a capacity and no weight. Who bears what is in them?',
    'The animal or vehicle that they are packed on. Until then their owner does.',
  ),
];
