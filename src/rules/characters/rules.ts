import type { RulesContext } from '../model/context';
import type { Ruleset } from '../model/ruleset';
import type { CharacterState } from './state';

/** All of a context that a character's figures follow from. */
export type Rules = Omit<RulesContext, 'dice'>;

/** With a bare ruleset, a character goes by the options that its state has stored. */
export function rulesFor(given: Rules | Ruleset, { options }: CharacterState): Rules {
  return 'ruleset' in given ? given : { ruleset: given, options };
}
