import type { CampaignRules } from '../../rules/model/edition/campaign';
import { TEMPLE } from '../common/temple';

export const CAMPAIGN: CampaignRules = {
  temple: {
    ...TEMPLE,
    spellIds: {
      HEALING: ['cure-light-wounds'],
      CURE: ['cure-disease', 'neutralize-poison'],
      CURSE: ['remove-curse-cleric'],
      STONE: ['stone-to-flesh'],
      RAISING: ['raise-dead'],
    },
    rites: {},
  },
  healing: '1d3',
  slowHealing: { ROTTING: 10, WASTING: 2 },
  retainers: {
    reactions: [
      { upTo: 2, answer: 'INSULTED' },
      { upTo: 5, answer: 'REFUSES' },
      { upTo: 8 },
      { upTo: 11, answer: 'ACCEPTS' },
      { upTo: 12, answer: 'EAGER' },
    ],
    xpPercent: 50, // ruling: retainer-xp
    checksLoyalty: true,
  },
  experience: { countsRouted: true, rewardsDanger: true },
  inheritanceTax: 10,
  identifying: { leastFee: 100, weeks: '1d4' }, // ruling: identifying-items
};
