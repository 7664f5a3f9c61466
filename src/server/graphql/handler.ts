import { expressMiddleware } from '@as-integrations/express5';
import type { RequestHandler } from 'express';
import type { CompiledQuery } from 'graphql-jit';
import { required } from '../../core/errors';
import type { Exchange } from '../http/exchange';
import { preferred } from '../http/headers';
import { noted } from '../http/problem';
import { jsonReply, lasting, type Reply } from '../http/reply';
import type { Parts } from '../parts';
import { startApollo, type ApolloContext } from './apollo';
import { Documents } from './documents';
import { causeOf, formatted } from './errors';
import { Execution, type Variables } from './execution';
import type { Plan } from './plan';
import { persistedHash, readRequest } from './request';
import { createSchema } from './schema';
import { screen } from './screen';

const MEDIA_TYPES = ['application/json', 'application/graphql-response+json'];

export interface Graphql {
  /** Answers a known document. For any other it gives nothing, and leaves the request ready for `middleware`. */
  handle(exchange: Exchange): Promise<Reply | undefined>;
  /** Apollo, for Express. */
  readonly middleware: RequestHandler;
  stop(): Promise<void>;
}

async function runCompiled(
  execution: Execution,
  plan: Plan,
  compiled: CompiledQuery,
  given: Variables,
): Promise<Reply | undefined> {
  const { exchange } = execution;
  const { accept } = exchange.request.headers;
  const type = accept === undefined || accept === '*/*' ? MEDIA_TYPES[0] : preferred(accept, MEDIA_TYPES);
  if (type === undefined || (exchange.reads && plan.definition.operation !== 'query')) return undefined;
  const variables = await execution.admit(plan, given);
  if (variables === undefined) return undefined;
  const { data, errors } = await compiled.query(undefined, execution, variables);
  // graphql-jit is stricter with variables than the specification; without data, it has run nothing.
  if (data === undefined) return undefined;
  for (const error of errors ?? []) noted(exchange, causeOf(error));
  return jsonReply({ errors: errors?.map(formatted), data }, 200, `${type}; charset=utf-8`);
}

export async function createGraphql(parts: Parts): Promise<Graphql> {
  const schema = createSchema();
  const documents = new Documents(schema);
  const keysRequired = parts.gate.keys.required;
  const apollo = await startApollo(schema, documents, keysRequired);
  const contexts = new WeakMap<object, ApolloContext>();

  async function handle(exchange: Exchange): Promise<Reply | undefined> {
    await parts.gate.admit(exchange);
    const request = await readRequest(exchange);
    const hash = persistedHash(request);
    const source = request.query ?? (hash === undefined ? undefined : documents.persisted.get(`apq:${hash}`));
    const registers = hash !== undefined && request.query !== undefined;
    const known = source === undefined || registers ? undefined : documents.compiled(source, request.operationName);
    if (known !== undefined) {
      const reply = await runCompiled(
        new Execution(parts, schema, exchange),
        known.plan,
        known.compiled,
        request.variables ?? {},
      );
      if (reply !== undefined)
        return exchange.reads && exchange.code === undefined ? lasting(reply, keysRequired) : reply;
    }
    const execution = new Execution(parts, schema, exchange);
    contexts.set(exchange.request, {
      execution,
      screened: source === undefined ? undefined : screen(source),
      answer: (key) => execution.answer(key),
      viewOf: (key) => execution.viewOf(key),
    });
    const body = Object.fromEntries(Object.entries(request).filter(([, value]) => value !== undefined));
    Object.assign(exchange.request, { body });
    return undefined;
  }

  const middleware = expressMiddleware(apollo, { context: async ({ req }) => required(contexts.get(req), 'context') });
  return { handle, middleware, stop: () => apollo.stop() };
}
