import type { RulesContext } from '../model/context';

/** All of a context that a character's figures follow from. */
export type Rules = Omit<RulesContext, 'dice'>;
