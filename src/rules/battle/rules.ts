export type BattleRules = object;
