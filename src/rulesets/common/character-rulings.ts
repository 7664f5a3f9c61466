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
    'normal-humans',
    'JUDGMENT',
    'A torchbearer has no class. What are its figures, and what does experience do to it?',
    'It is level 0, with 1d4 hit points, a normal man’s hit rolls and saves, and 3d6 gp for a dagger and light. Its first experience makes it level 1 of its class, a fighter unless another is named. It then rolls that Hit Die, and keeps the higher of its old and new hit points.',
  ),
  characterRuling(
    'party-members',
    'JUDGMENT',
    'The members of a rolled party, and retainers, get their class before their scores.',
    'Each prime requisite is rolled again until it is 9 or more, so that nobody is unfit for the class.',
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
  characterRuling(
    'first-hit-die',
    'JUDGMENT',
    'With the option to roll a low first Hit Die again, what if the new roll is low too?',
    'The die is rolled until it shows 3 or more. Constitution is added afterward.',
  ),
];
