import type { CampaignRules } from '../../rules/model/edition/campaign';
import { cure } from '../../rules/model/effects/build';
import { CURE_DISEASE, CURE_POISON, LIFT_CURSE, RAISE, TEMPLE } from '../common/temple';

export const CAMPAIGN: CampaignRules = {
  temple: {
    ...TEMPLE,
    spellIds: { HEALING: ['cure-light-wounds'] },
    rites: { CURE: [CURE_DISEASE, CURE_POISON], CURSE: [LIFT_CURSE], STONE: [cure('PETRIFIED')], RAISING: RAISE },
  },
  healing: '1d4',
  slowHealing: { ROTTING: 10 },
  retainers: { byPartySize: [3, 2, 1, 2, 1], highestLevel: 1, xpPercent: 100 }, // ruling: retainer-limits
  experience: { countsRouted: false, rewardsDanger: false },
  identifying: { leastFee: 100, weeks: '1d4' }, // ruling: identifying-items
};
