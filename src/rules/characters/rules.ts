export type CharacterRules = object;
