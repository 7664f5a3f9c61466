import express, { type Express, type RequestHandler, type Router } from 'express';
import type { Gate } from './access/gate';
import type { Graphql } from './graphql/router';
import { compress } from './middleware/compress';
import { notFound, refuse } from './middleware/errors';
import { applyHeaders } from './middleware/headers';
import { oneAtATime } from './middleware/pipelining';
import { pagesRouter } from './pages';
import type { Rest } from './rest/router';

export interface Parts {
  /** The request's id and log line, the security headers and CORS. The short cut runs these too. */
  readonly guards: readonly RequestHandler[];
  /** API keys and the rate limit. */
  readonly gate: Gate;
  readonly rest: Rest;
  readonly graphql: Graphql;
  readonly discord: Router;
  readonly status: Router;
}

/** The whole service. docs/running.md follows a request through it. */
export function buildApp({ guards, rest, graphql, discord, status }: Parts): Express {
  const app = express().disable('x-powered-by').enable('case sensitive routing');
  app.use(...guards, oneAtATime);

  app.use(rest.router);
  app.use('/graphql', graphql.router);
  app.use('/discord', discord);
  app.use(status);
  app.use(applyHeaders, compress, pagesRouter());

  app.use(notFound);
  app.use(refuse);
  return app;
}
