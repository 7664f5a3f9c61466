import type { Ruling } from '../../../rules/model/ruling';
import { COMMON_CAMPAIGN_RULINGS } from '../../common/campaign-rulings';
import { characterRuling } from '../../common/character-rulings';

export const CAMPAIGN_RULINGS: readonly Ruling[] = [
  ...COMMON_CAMPAIGN_RULINGS,
  characterRuling(
    'bx-campaign-gaps',
    'JUDGMENT',
    'A spell book has room for one spell to a slot, and grows by a mentor or by research. Copying a scroll is not mentioned.',
    'A mentor fills the room that a new level brings, unless the caller says that there is none. Copying is kept as in the 1991 rules. A spell that the caller names is written even in a full book, with a note for the referee; a rolled one never is.',
  ),
  characterRuling(
    'bx-retainers',
    'JUDGMENT',
    'Of what level may a retainer be, and what changes the answer to an offer?',
    'Up to the employer’s own. Charisma’s reaction adjustment and the referee’s modifier apply to every roll, those made again too.',
  ),
  characterRuling(
    'xp-fled-monsters',
    'TEXT',
    'Do undead that were turned count as defeated?',
    'Yes, and so does any foe that is put to flight, outwitted or taken prisoner.',
  ),
  characterRuling(
    'retainer-xp',
    'JUDGMENT',
    'A retainer keeps half of its experience. Half of what, and rounded which way?',
    'Half of its share and of anything that it earned alone, rounded down. The prime-requisite adjustment comes afterward, and nobody gets the other half.',
  ),
  characterRuling(
    'xp-unusual-danger',
    'JUDGMENT',
    'A foe beaten in unusual danger is valued one row higher. What of its asterisks, or of a value that is not the table’s?',
    'Its asterisks are paid at the higher row too. The difference between the two rows is added to whatever the foe is worth. Past the last row, it counts as one Hit Die more.',
  ),
  characterRuling(
    'retainer-loyalty',
    'TEXT',
    'Is a loyalty check a morale check?',
    'No. It is always rolled, even on a score of 2 or 12, and its modifiers have no limit. A retainer who flees is afraid for a turn.',
  ),
  characterRuling(
    'inheritance-tax',
    'JUDGMENT',
    'An inheritance is taxed at 10%. What of items, which have no set value, and of gems, which cannot be split?',
    'Coins, gems and jewelry are taxed, with whatever else the referee puts a value on. Items pass whole. The cheapest gems are sold if the coins fall short.',
  ),
];
