import Negotiator from 'negotiator';
import type { Incoming } from '../http/incoming';
import { jsonReply, type Reply } from '../http/reply';
import type { Attempt } from '../work/attempt';
import type { Known } from './documents';
import { formatted, isAboutArgument } from './errors';
import { Execution } from './execution';
import type { GraphqlRequest } from './request';

/** As Apollo offers them. */
const MEDIA_TYPES = ['application/json; charset=utf-8', 'application/graphql-response+json; charset=utf-8'];

function mediaType({ accept }: Incoming): string | undefined {
  if (accept === undefined || accept === '*/*') return MEDIA_TYPES[0];
  return new Negotiator({ headers: { accept } }).mediaType(MEDIA_TYPES);
}

/** Whatever the answer depends on, for a document that only looks things up. */
export function keyOf(
  { serial, plan }: Known,
  incoming: Incoming,
  { variables = {} }: GraphqlRequest,
): string | undefined {
  if (!plan.looksUp) return undefined;
  const declared = plan.variables.map(({ name }) => (Object.hasOwn(variables, name) ? [variables[name]] : []));
  return `${serial} ${incoming.method} ${mediaType(incoming)} ${JSON.stringify(declared)}`;
}

/** Gives nothing for a request that is at fault in some way that Apollo has the words and the status for. */
export function answerKnown(
  { schema, plan, compiled, run }: Known,
  incoming: Incoming,
  request: GraphqlRequest,
  attempt: Attempt,
): Reply | undefined {
  const type = mediaType(incoming);
  if (type === undefined || (incoming.method === 'GET' && plan.definition.operation !== 'query')) return undefined;
  const execution = new Execution(schema, attempt, compiled);
  const variables = execution.admit(plan, request.variables ?? {});
  if (variables === undefined) return undefined;
  const result = run(execution, variables);
  if ('then' in result) throw new Error('A resolver is not synchronous');
  const { data, errors } = result;
  // graphql-jit has words of its own for a null argument.
  if (errors?.some(isAboutArgument)) return undefined;
  return execution.finish(incoming, jsonReply({ errors: errors?.map(formatted), data }, 200, type), errors);
}
