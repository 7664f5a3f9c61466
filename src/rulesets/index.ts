import type { RulesetId } from '../rules/basics';
import type { Ruleset } from '../rules/ruleset';
import { BASIC } from './basic';
import { withBlackmoor } from './blackmoor';
import { BX } from './bx';

export const RULESETS: Readonly<Record<RulesetId, Ruleset>> = {
  BASIC: withBlackmoor(BASIC),
  BX: withBlackmoor(BX),
};
