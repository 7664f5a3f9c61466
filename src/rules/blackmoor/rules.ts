export type BlackmoorRules = object;
