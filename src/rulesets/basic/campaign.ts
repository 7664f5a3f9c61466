import type { CampaignRules } from '../../rules/model/edition/campaign';

export const CAMPAIGN: CampaignRules = {
  healing: '1d4',
  slowHealing: { ROTTING: 10 },
  retainers: { byPartySize: [3, 2, 1, 2, 1], highestLevel: 1, xpPercent: 100 }, // ruling: retainer-limits
  experience: { countsRouted: false, rewardsDanger: false },
  identifying: { leastFee: 100, weeks: '1d4' }, // ruling: identifying-items
};
