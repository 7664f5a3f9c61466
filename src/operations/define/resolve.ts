import { badInput, ruleViolation } from '../../core/errors';
import { memoized } from '../../core/memo';
import { listed } from '../../core/words';
import { NO_DICE } from '../../dice/roller';
import { RULESET_IDS, type RulesetId } from '../../rules/model/basics';
import type { RulesContext } from '../../rules/model/context';
import type { Options } from '../../rules/model/options';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Header } from '../../rules/model/state';
import { RULESETS } from '../../rulesets';
import type { Operation } from './operation';
import { fieldsOf, isRecord, isWhole, itemOf, type Outline } from './outline';

interface SentState {
  readonly path: string;
  readonly state: Header<string>;
}

function reachesState(type: Outline, seen: Set<unknown>): boolean {
  if (isWhole(type)) return type.info?.kind === 'state';
  if (seen.has(type.bare)) return false;
  seen.add(type.bare);
  const item = itemOf(type);
  return (item === undefined ? [...fieldsOf(type).values()] : [item]).some((part) => reachesState(part, seen));
}

const holdsState = memoized((type: Outline) => reachesState(type, new Set()));

/** The outermost states in a checked input. */
export function statesIn(type: Outline, value: unknown, path: readonly (string | number)[] = []): SentState[] {
  if (value === undefined || value === null || !holdsState(type)) return [];
  if (isWhole(type)) return [{ path: path.join('.'), state: value as Header<string> }];
  const item = itemOf(type);
  if (item !== undefined && Array.isArray(value)) {
    return value.flatMap((entry, index) => statesIn(item, entry, [...path, index]));
  }
  if (!isRecord(value)) return [];
  return [...fieldsOf(type)].flatMap(([name, field]) => statesIn(field, value[name], [...path, name]));
}

export const rulesetsWith = memoized((operation: Operation): readonly RulesetId[] =>
  RULESET_IDS.filter((id) => operation.availableIn?.(RULESETS[id]) ?? true),
);

export function resolveRuleset(
  operation: Operation,
  asked: RulesetId | undefined,
  sent: readonly SentState[],
): Ruleset {
  const offered = rulesetsWith(operation);
  const id = asked ?? sent[0]?.state.ruleset ?? offered[0] ?? 'BASIC';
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
    throw ruleViolation(`${id} has no rules for ${operation.name}. ${others} has them: ${wayOut}.`, 'ruleset');
  }
  return RULESETS[id];
}

export function resolveOptions(asked: Options | undefined, sent: readonly SentState[]): Options {
  const resolved: Record<string, unknown> = {};
  for (const options of [...sent.map(({ state }) => state.options), asked]) {
    for (const [name, value] of Object.entries(options ?? {})) if (value !== undefined) resolved[name] = value;
  }
  return resolved;
}

/** The context of an answer that comes back without its request, from the ruleset that it names or its states. */
export function contextOfAnswer(type: Outline, answer: unknown): RulesContext {
  const states = statesIn(type, answer);
  const named = RULESET_IDS.find((id) => isRecord(answer) && answer.ruleset === id);
  const ruleset = RULESETS[named ?? states[0]?.state.ruleset ?? 'BASIC'];
  return { ruleset, options: resolveOptions(undefined, states), dice: NO_DICE };
}
