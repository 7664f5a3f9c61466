export type CombatRules = object;
