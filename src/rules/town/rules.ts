export type TownRules = object;
