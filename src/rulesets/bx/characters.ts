import type { CharacterRules } from '../../rules/characters/rules';

export const CHARACTERS: CharacterRules = {};
