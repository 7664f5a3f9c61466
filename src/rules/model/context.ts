import type { Dice } from '../../dice/dice';
import { NO_DICE } from '../../dice/roller';
import type { Options } from './options';
import type { Ruleset } from './ruleset';

/** What the rules are played under. It is resolved once for a request, and handed down from there. */
export interface RulesContext {
  readonly ruleset: Ruleset;
  /** The options of the states sent, overlaid with the request's own. */
  readonly options: Options;
  /** `NO_DICE` wherever nothing may be left to chance: in a query, a cost, a card, a link or an export. */
  readonly dice: Dice;
}

/** The same context on a stream of its own, so that its draws move no others. */
export function onStream({ ruleset, options, dice }: RulesContext, name: string): RulesContext {
  return { ruleset, options, dice: dice.stream(name) };
}

/** The same context, with its rolls marked for the referee's eyes only. */
export function inSecret({ ruleset, options, dice }: RulesContext): RulesContext {
  return { ruleset, options, dice: dice.secretly() };
}

export function withoutDice({ ruleset, options }: RulesContext): RulesContext {
  return { ruleset, options, dice: NO_DICE };
}

export function hasDice({ dice }: RulesContext): boolean {
  return dice !== NO_DICE;
}
