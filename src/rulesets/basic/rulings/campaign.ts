import type { Ruling } from '../../../rules/ruling';

export const CAMPAIGN_RULINGS: readonly Ruling[] = [];
