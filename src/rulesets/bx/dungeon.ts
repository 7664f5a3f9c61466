import type { DungeonRules } from '../../rules/dungeon/rules';

export const DUNGEON: DungeonRules = {};
