export type TreasureRules = object;
