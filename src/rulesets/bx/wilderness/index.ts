import type { WildernessRules } from '../../../rules/wilderness/rules';

export const WILDERNESS: WildernessRules = {};
