import type { BattleRules } from '../../rules/battle/rules';

export const BATTLE: BattleRules = {};
