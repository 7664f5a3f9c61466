import { badInput, ruleViolation } from '../../core/errors';
import { memoized } from '../../core/memo';
import { listed } from '../../core/words';
import { NO_DICE } from '../../dice/roller';
import type { Pack } from '../../packs/read';
import { type Registry } from '../../packs/registry';
import { RULESET_IDS, type RulesetId } from '../../rules/model/basics';
import type { RulesContext } from '../../rules/model/context';
import type { Options } from '../../rules/model/options';
import { RULESETS } from '../../rulesets';
import { type COMMON_FIELDS } from './input';
import type { Frozen, Operation, Parsed } from './operation';
import { packsOf } from './packs';
import type { SentState } from './states';

export const rulesetsWith = memoized((operation: Operation): readonly RulesetId[] =>
  RULESET_IDS.filter((id) => operation.availableIn?.(RULESETS[id]) ?? true),
);

function rulesetIdFor(
  offered: readonly RulesetId[],
  name: string,
  asked: RulesetId | undefined,
  sent: readonly SentState[],
  usual: RulesetId,
): RulesetId {
  const id = asked ?? sent[0]?.state.ruleset ?? (offered.includes(usual) ? usual : (offered[0] ?? usual));
  const stranger = sent.find(({ state }) => state.ruleset !== id);
  if (stranger !== undefined) {
    const { path, state } = stranger;
    const conflict =
      asked === undefined
        ? `${sent[0]?.path} is ${id}. All the states in a request must share one ruleset.`
        : `the request asks for ${id}. Leave "ruleset" out, or send a ${id} state.`;
    throw badInput(`${path} is a ${state.ruleset} ${state.kind}, but ${conflict}`, `${path}.ruleset`);
  }
  if (!offered.includes(id)) {
    const others = listed(offered, 'or');
    const wayOut = sent.length === 0 ? `set "ruleset" to ${others}` : `send ${others} states`;
    throw ruleViolation(`${id} has no rules for ${name}. ${others} has them: ${wayOut}.`, 'ruleset');
  }
  return id;
}

function overlaid(layers: readonly (Options | undefined)[]): Options {
  const resolved: Record<string, unknown> = {};
  for (const options of layers) {
    for (const [name, value] of Object.entries(options ?? {})) if (value !== undefined) resolved[name] = value;
  }
  return resolved;
}

/** What a request says of the rules. */
export type Asked = Frozen<Partial<Pick<Parsed<typeof COMMON_FIELDS>, 'ruleset' | 'options' | 'packs'>>>;

export interface Resolved extends RulesContext {
  readonly registry: Registry;
  readonly packs: readonly Pack[];
  /** The options that only the packs set. States leave them out, so that a pack's newest ones apply. */
  readonly packOptions: readonly string[];
}

/** The ruleset, packs and options of a request, from what it asks for and the states that it sends. */
export function resolveRules(
  operation: Operation,
  asked: Asked,
  sent: readonly SentState[],
  registry: Registry,
): Resolved {
  const named = packsOf(registry, asked.packs ?? [], sent);
  const packs = named.map(({ pack }) => pack);
  const usual = packs.find(({ head }) => head.ruleset !== undefined)?.head.ruleset ?? registry.defaultRuleset;
  const id = rulesetIdFor(rulesetsWith(operation), operation.name, asked.ruleset, sent, usual);
  const own = overlaid([...sent.map(({ state }) => state.options), asked.options]);
  const options = packs.length === 0 ? own : overlaid([...packs.map(({ head }) => head.options), own]);
  const packOptions = Object.keys(options).filter((name) => !(name in own));
  return { ruleset: registry.ruleset(id, named), options, dice: NO_DICE, registry, packs, packOptions };
}
