/** What a slash command is, and the options that many share. */
import { LIMITS } from '../../core/limits';
import type { Answering } from '../../operations/define/envelope';
import { LONGEST_STAT_LINE } from '../../operations/monsters/stat-line-input';
import { RULESET_IDS } from '../../rules/model/basics';
import type { Ruleset } from '../../rules/model/ruleset';
import { oneOf, suggested, text, type Option, type Suggester, type Value } from './option';

export type Values = Readonly<Partial<Record<string, Value>>>;

export interface Command {
  readonly name: string;
  readonly description: string;
  /** Those that are needed come first. Buttons hold values in this order, so a new one goes last. */
  readonly options: readonly Option[];
  /** Its answer holds the referee's secrets: private unless asked, and in public only the players' view. */
  readonly secret?: true;
  /** The referee rolls this behind the screen: private unless asked, and in public shown whole. */
  screened?(values: Values): boolean;
  /** The operation to call and its input. `seed` and `ruleset` are passed on without being named here. */
  request(values: Values, ruleset: Ruleset): readonly [Answering, object];
}

export const MOST_CREATURES = 100;

const EDITIONS = { BASIC: 'Basic (1991)', BX: 'Basic/Expert (1981)' };
export const RULESET = oneOf(
  'ruleset',
  'The rules to play by; the bot’s usual ones if left out',
  RULESET_IDS,
  (id) => EDITIONS[id],
);
export const SEED = text('seed', 'The same seed gives the same result again', LIMITS.seedLength);

/** An option that is long enough for a pasted stat line. */
export function creature(name: string, description: string, suggest: Suggester): Option {
  return suggested(name, description, suggest, LONGEST_STAT_LINE);
}
