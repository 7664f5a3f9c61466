import type { RulesetId } from '../rules/model/basics';
import type { Ruleset } from '../rules/model/ruleset';
import { BASIC } from './basic';
import { withBlackmoor } from './blackmoor';
import { BX } from './bx';

export const RULESETS: Readonly<Record<RulesetId, Ruleset>> = {
  BASIC: withBlackmoor(BASIC),
  BX: withBlackmoor(BX),
};
