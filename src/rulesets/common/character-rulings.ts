import type { Ruling } from '../../rules/model/ruling';
import { about } from './combat-rulings';

export const characterRuling = about('CHARACTERS');

/** What both editions leave open about making and equipping a character. */
export const COMMON_CHARACTER_RULINGS: readonly Ruling[] = [
  characterRuling(
    'ability-exchange',
    'JUDGMENT',
    'Two points buy one of a prime requisite. May they come from two abilities, and is there a ceiling?',
    'They may come from any mix of the abilities that the class may lower, none falling under 9. The ceiling is 18.',
  ),
  characterRuling(
    'minimums-before-trades',
    'TEXT',
    'May a trade lift a score to a class’s minimum?',
    'No: the class is picked before any trade. Scores that the caller gives must qualify as they are, and a rolled score that is too low for the class asked for is rolled again.',
  ),
  characterRuling(
    'party-members',
    'JUDGMENT',
    'The members of a rolled party, and retainers, get their class before their scores.',
    'Each prime requisite is rolled again until it is 9 or more, so that nobody is unfit for the class.',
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
  characterRuling(
    'dex-ac-sign',
    'TEXT',
    'Is Dexterity’s adjustment added to Armor Class or taken from it?',
    'Armor Class is that of the armor, less 1 for a shield, less the Dexterity modifier, less any magic plus.',
  ),
  about('BLACKMOOR')(
    'monk-load',
    'JUDGMENT',
    'A monk’s speed rises with level. What does a load do to it?',
    'It is cut in the same proportion as anyone’s, rounded down: a load that leaves others 90 feet of 120 leaves a monk three quarters.',
  ),
];
