import type { GraphQLSchema } from 'graphql';
import type { Exchange } from '../http/exchange';
import { preferred } from '../http/headers';
import { KeptReplies } from '../http/kept';
import { noted } from '../http/problem';
import { jsonReply, lasting, type Reply } from '../http/reply';
import type { Parts } from '../parts';
import type { Known } from './documents';
import { causeOf, formatted } from './errors';
import { Execution } from './execution';
import type { Variables } from './variables';

const MEDIA_TYPES = ['application/json', 'application/graphql-response+json'];

/** Gives nothing for a request that is at fault in some way that Apollo has the words and the status for. */
type KnownRunner = (exchange: Exchange, known: Known, variables: Variables) => Promise<Reply | undefined>;

function mediaType({ request: { headers } }: Exchange): string | undefined {
  return headers.accept === undefined || headers.accept === '*/*'
    ? MEDIA_TYPES[0]
    : preferred(headers.accept, MEDIA_TYPES);
}

async function execute(execution: Execution, { plan, compiled }: Known, given: Variables): Promise<object | undefined> {
  const variables = await execution.admit(plan, given);
  if (variables === undefined) return undefined;
  const { data, errors } = await compiled.query(undefined, execution, variables);
  // graphql-jit is stricter with variables than the specification; without data, it has run nothing.
  if (data === undefined) return undefined;
  for (const error of errors ?? []) noted(execution.exchange, causeOf(error));
  return { errors: errors?.map(formatted), data };
}

/** Runs compiled documents, and keeps the answers of those that only look things up. */
export function knownRunner(parts: Parts, schema: GraphQLSchema): KnownRunner {
  const kept = new KeptReplies();
  return async (exchange, known, variables) => {
    const { plan, serial } = known;
    const type = mediaType(exchange);
    if (type === undefined || (exchange.reads && plan.definition.operation !== 'query')) return undefined;
    const key = plan.looksUp ? `${serial} ${exchange.method} ${type} ${JSON.stringify(variables)}` : undefined;
    const found = key === undefined ? undefined : kept.find(exchange, key);
    if (found !== undefined) return found;

    const result = await execute(new Execution(parts, schema, exchange), known, variables);
    if (result === undefined) return undefined;
    const fresh = jsonReply(result, 200, `${type}; charset=utf-8`);
    if (exchange.code !== undefined) return fresh;
    const reply = exchange.reads ? lasting(fresh, parts.gate.keys.required) : fresh;
    return key === undefined ? reply : kept.keep(exchange, key, reply);
  };
}
