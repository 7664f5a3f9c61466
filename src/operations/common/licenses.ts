import type { RulesetId } from '../../rules/model/basics';
import type { Ruleset } from '../../rules/model/ruleset';
import { LICENSES } from '../../rulesets/licenses';

const FILES: Readonly<Record<RulesetId, readonly string[]>> = {
  BASIC: ['LICENSE'],
  BX: ['LICENSE', 'licenses/OGL-1.0a.txt'],
};

/** Those that must go with a copy of the ruleset's content. */
export function licensesOf({ id }: Ruleset): typeof LICENSES {
  return LICENSES.filter(({ file }) => FILES[id].includes(file));
}
