import type { BlackmoorRules } from '../../rules/blackmoor/rules';

export const BLACKMOOR: BlackmoorRules = {};
