import type { TownRules } from '../../rules/town/rules';

export const TOWN: TownRules = {};
