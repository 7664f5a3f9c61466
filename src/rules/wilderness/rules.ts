export type WildernessRules = object;
