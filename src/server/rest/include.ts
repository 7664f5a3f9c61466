import { badInput } from '../../core/errors';
import { wayOut } from '../../core/nearest';
import { listed, quoted } from '../../core/words';
import { computedFieldsOf, type ComputedField } from '../../operations/computed';
import type { Operation } from '../../operations/define';
import { outputOf } from '../../operations/define/envelope';
import type { Call } from '../../operations/define/prepare';
import { outline } from '../../shapes/outline';
import type { Budget } from '../work/budget';

/** Fields to add to an answer, by name. */
export type Included = ReadonlyMap<string, ComputedField>;

const NONE: Included = new Map();
const NOT_EVERYWHERE = new Map([
  ['changed', 'is not an action, and changes no state'],
  ['foundry', 'has no Foundry document'],
]);

/** What `?include=` may name. */
export function includable(operation: Operation): Included {
  return operation.kind === 'download' ? NONE : computedFieldsOf(outline(outputOf(operation)));
}

function cannotInclude({ name: operation }: Operation, name: string, known: readonly string[]): Error {
  const reason = NOT_EVERYWHERE.get(name);
  const message =
    reason === undefined
      ? `There is no ${quoted(name)} to include. ${wayOut(name, known, `${operation} can include`)}`
      : `${operation} ${reason}. It can include ${listed(known)}.`;
  return badInput(message, 'include');
}

/** Takes `include` out of the query. */
export function takeIncluded(operation: Operation, query: URLSearchParams): Included {
  if (!query.has('include')) return NONE;
  if (operation.kind === 'download') {
    throw badInput(`${operation.name} gives a file, which has no fields to add to. Leave "include" out.`, 'include');
  }
  const asked = query.getAll('include').flatMap((list) => list.split(',').map((name) => name.trim().toLowerCase()));
  query.delete('include');
  const fields = includable(operation);
  const unknown = asked.find((name) => name !== '' && !fields.has(name));
  if (unknown !== undefined) throw cannotInclude(operation, unknown, [...fields.keys()]);
  // In the type's order, so that one answer has one ETag however the names are written.
  return new Map([...fields].filter(([name]) => asked.includes(name)));
}

/** A copy of an answer with the fields added, each counted as work and against the limit on bytes. */
export function withIncluded(answer: unknown, included: Included, call: Call, budget: Budget): unknown {
  if (included.size === 0) return answer;
  const whole: Record<string, unknown> = { ...(answer as object) };
  for (const [name, { compute }] of included) {
    budget.computeFrom(answer);
    whole[name] = compute(answer, call) ?? null;
    budget.writeValue(whole[name]);
  }
  return whole;
}
