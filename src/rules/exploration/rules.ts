export type ExplorationRules = object;
