import { expressMiddleware } from '@as-integrations/express5';
import type { RequestHandler } from 'express';
import { required } from '../../core/errors';
import type { Exchange } from '../http/exchange';
import type { Reply } from '../http/reply';
import type { Parts } from '../parts';
import { startApollo, type ApolloContext } from './apollo';
import { Documents } from './documents';
import { Execution } from './execution';
import { knownRunner } from './known';
import { persistedHash, readRequest } from './request';
import { createSchema } from './schema';
import { screen } from './screen';

/** For a document that is not compiled: it has to be validated, and may be compiled next. */
const FIELDS_PER_POINT = 200;

export interface Graphql {
  /** Answers a known document. For any other it gives nothing, and leaves the request ready for `middleware`. */
  handle(exchange: Exchange): Promise<Reply | undefined>;
  /** Apollo, for Express. */
  readonly middleware: RequestHandler;
  stop(): Promise<void>;
}

export async function createGraphql(parts: Parts): Promise<Graphql> {
  const schema = createSchema();
  const documents = new Documents(schema);
  const runKnown = knownRunner(parts, schema);
  const apollo = await startApollo(schema, documents, parts.gate.keys.required);
  const contexts = new WeakMap<object, ApolloContext>();

  async function handle(exchange: Exchange): Promise<Reply | undefined> {
    await parts.gate.admit(exchange);
    const request = await readRequest(exchange, parts.gate);
    const hash = persistedHash(request);
    const source = request.query ?? (hash === undefined ? undefined : documents.persisted.get(`apq:${hash}`));
    const registers = hash !== undefined && request.query !== undefined;
    const known = source === undefined || registers ? undefined : documents.compiled(source, request.operationName);
    const reply = known === undefined ? undefined : await runKnown(exchange, known, request.variables ?? {});
    if (reply !== undefined) return reply;
    const screened = source === undefined ? undefined : screen(source);
    await parts.gate.weigh(exchange, (screened?.size ?? 0) / FIELDS_PER_POINT);
    const execution = new Execution(parts, schema, exchange);
    contexts.set(exchange.request, {
      execution,
      screened,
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
