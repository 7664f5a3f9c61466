export type DungeonRules = object;
