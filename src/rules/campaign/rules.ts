export type CampaignRules = object;
