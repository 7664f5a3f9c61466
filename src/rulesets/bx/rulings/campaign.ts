import type { Ruling } from '../../../rules/model/ruling';
import { COMMON_CAMPAIGN_RULINGS } from '../../common/campaign-rulings';
import { characterRuling } from '../../common/character-rulings';

export const CAMPAIGN_RULINGS: readonly Ruling[] = [
  ...COMMON_CAMPAIGN_RULINGS,
  characterRuling(
    'bx-campaign-gaps',
    'OTHER_EDITION',
    'The sources say nothing of sharing experience, selling, or how a spell book grows.',
    'The 1991 procedures are used. Retainers take a full share of XP, a master teaches a spell for each new slot, and scrolls can be copied.',
  ),
  characterRuling(
    'bx-retainers',
    'JUDGMENT',
    'Of what level may a retainer be, and what changes the answer to an offer?',
    'Up to the employer’s own. Charisma’s reaction adjustment and the referee’s modifier apply to every roll, those made again too.',
  ),
];
