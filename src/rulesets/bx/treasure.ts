import type { TreasureRules } from '../../rules/treasure/rules';

export const TREASURE: TreasureRules = {};
