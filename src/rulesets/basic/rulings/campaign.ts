import type { Ruling } from '../../../rules/model/ruling';
import { COMMON_CAMPAIGN_RULINGS } from '../../common/campaign-rulings';
import { characterRuling } from '../../common/character-rulings';

export const CAMPAIGN_RULINGS: readonly Ruling[] = [
  ...COMMON_CAMPAIGN_RULINGS,
  characterRuling(
    'retainer-limits',
    'TEXT',
    'A small party may hire up to a strength of four, yet a party of four or five up to six. No wage is named.',
    'Kept as printed, counting the living. A retainer’s only pay is a full share.',
  ),
  characterRuling(
    'xp-fled-monsters',
    'TEXT',
    'Do undead that were turned count as defeated?',
    'No. They ran away, and like any foe that escapes they earn nothing.',
  ),
];
