import type { ExplorationRules } from '../../rules/exploration/rules';

export const EXPLORATION: ExplorationRules = {};
