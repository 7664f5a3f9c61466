import { required } from '../../core/errors';
import type { Ruleset } from '../../rules/ruleset';
import type { TownRules } from '../../rules/town/rules';

export function hasTown(ruleset: Ruleset): boolean {
  return ruleset.town !== undefined;
}

export function townOf(ruleset: Ruleset): TownRules {
  return required(ruleset.town, 'town rules');
}
