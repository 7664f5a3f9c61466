import type { Ruling } from '../../rules/model/ruling';
import { characterRuling } from './character-rulings';
import { about } from './combat-rulings';
import { treasureRuling } from './treasure-rulings';

/** What both editions leave open about the time between adventures. */
export const COMMON_CAMPAIGN_RULINGS: readonly Ruling[] = [
  characterRuling(
    'xp-award-order',
    'TEXT',
    'In what order are the steps of an experience award taken?',
    'The share for foes, rounded down, is added to the gp of the character’s treasure, rounded down. The prime-requisite adjustment follows, and then the cap. Magic items earn nothing.',
  ),
  characterRuling(
    'xp-rounding',
    'JUDGMENT',
    'Which way does an adjustment of exactly half a point go?',
    'Its size is rounded up, and it is then added or taken away: 5% of 10 is 1, and so is a penalty of 10% on 5.',
  ),
  characterRuling(
    'xp-survivors',
    'JUDGMENT',
    'Do the dead take a share of the experience?',
    'No, and they are not counted when it is divided.',
  ),
  characterRuling(
    'level-limit',
    'JUDGMENT',
    'XP stops one point short of a second new level. What if the class has no such level?',
    'Then nothing is lost: from one level under the top, all XP is kept. The top level is never passed.',
  ),
  characterRuling(
    'resting',
    'JUDGMENT',
    'What does rest bring besides hit points?',
    'A night’s sleep is eight hours. It ends exhaustion and weariness, and casters learn again the spells that they cast. Conditions run on meanwhile, deadly ones too. No rations are eaten in town.',
  ),
  characterRuling(
    'slow-healing',
    'JUDGMENT',
    'How is healing rolled at a fraction of its rate?',
    'At a tenth of the rate, every tenth day of one rest brings a roll; at half, every second. Someone just raised from the dead heals only once recovered.',
  ),
  characterRuling(
    'alignment-change',
    'JUDGMENT',
    'The referee may change an alignment or take experience for it, and no more is said.',
    'The alignment tongue changes with the alignment. A penalty stops at the XP that the present level takes.',
  ),
  characterRuling(
    'packed-treasure',
    'JUDGMENT',
    'Must treasure be in a container to be carried?',
    'No. Containers have their limits, but only weight slows a character. Coins on the person are spent before packed ones, and gems and jewelry stay on the person.',
  ),
  treasureRuling(
    'sale-prices',
    'JUDGMENT',
    'Magic sells for a price times percentile dice. Is that a percentage, and what of armor?',
    'It multiplies by 1 to 100. A weapon starts from its plain price, and anything else, armor too, from 1d20 gp. An item with no charges left counts as ordinary, and a cursed one does not sell.',
  ),
  treasureRuling(
    'identifying-items',
    'JUDGMENT',
    'A magic-user takes some weeks to identify an item, and a test may be dangerous.',
    'The work takes 1d4 weeks and costs 100 gp unless the referee asks more. A test is free and always tells, but only a class that can use the item can make it, and it exposes the tester to any curse.',
  ),
  treasureRuling(
    'curses-bind',
    'JUDGMENT',
    'When can a cursed item no longer be given up?',
    'Once it is worn or in hand, for as long as its owner lives. The owner of such a weapon attacks with nothing else. Lifting the curse turns a weapon that was rolled as a good one into that weapon. Anything else comes off and stays cursed.',
  ),
  about('BLACKMOOR')(
    'monk-upkeep',
    'JUDGMENT',
    'A monk gives away wealth beyond upkeep, and upkeep has no figure.',
    'A monk keeps 200 gp for each level. The rest goes when experience is awarded, after it has earned its XP.',
  ),
];
