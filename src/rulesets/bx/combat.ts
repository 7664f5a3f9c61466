import type { CombatRules } from '../../rules/combat/rules';

export const COMBAT: CombatRules = {};
