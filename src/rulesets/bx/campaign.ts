import type { CampaignRules } from '../../rules/campaign/rules';

export const CAMPAIGN: CampaignRules = {};
