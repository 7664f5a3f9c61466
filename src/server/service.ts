import type { RequestListener } from 'node:http';
import type { Logger } from 'pino';
import { createCounter } from './access/counters';
import { Gate } from './access/gate';
import { onExpress, wantsPage } from './app';
import { Bag } from './bag';
import { discordHandler } from './discord/handler';
import { generatedFile } from './generated';
import { graphqlRefusal } from './graphql/errors';
import { createGraphql } from './graphql/handler';
import { Exchange } from './http/exchange';
import { addCommonHeaders, preflight } from './http/headers';
import { methodNotAllowed, noted, problemReply } from './http/problem';
import { JSON_TYPE, jsonReply, send, type Reply } from './http/reply';
import { Metrics } from './metrics';
import { pages } from './pages';
import type { Handler, Parts } from './parts';
import { createHost } from './pool/job';
import { Pool } from './pool/pool';
import { restHandler } from './rest/handler';
import { Runner } from './runner';
import type { Settings } from './settings';

/** nginx's status for a client that hung up before its answer. */
const HUNG_UP = 499;

export interface Service {
  readonly listener: RequestListener;
  readonly pool: Pool;
  /** Requests that have not had their whole answer yet. */
  readonly open: Omit<Bag<Exchange>, 'add'>;
  /** From now on `/readyz` fails, and every answer closes its connection. */
  startDraining(): void;
  close(): Promise<void>;
}

type Route = readonly [method: 'GET' | 'POST', handler: Handler];

/** The routes that need no API key. */
function openRoutes(parts: Parts, metrics: Metrics, isDraining: () => boolean): Map<string, Route> {
  const routes = new Map<string, Route>([
    ['/healthz', ['GET', () => jsonReply({ status: 'ok' })]],
    ['/readyz', ['GET', () => (isDraining() ? jsonReply({ status: 'draining' }, 503) : jsonReply({ status: 'ok' }))]],
    ['/metrics', ['GET', () => metrics.reply()]],
    ['/openapi.json', ['GET', generatedFile('schema/openapi.json', JSON_TYPE)]],
    ['/openapi.yaml', ['GET', generatedFile('openapi.yaml', 'application/yaml; charset=utf-8')]],
  ]);
  const { DISCORD_PUBLIC_KEY: key } = parts.settings;
  return key === undefined ? routes : routes.set('/discord/interactions', ['POST', discordHandler(parts, key)]);
}

function report(exchange: Exchange, log: Logger, metrics: Metrics): void {
  const { id, method, path, operations, code, fault, response, started } = exchange;
  const status = response.headersSent ? response.statusCode : HUNG_UP;
  const ms = Math.round((performance.now() - started) * 100) / 100;
  metrics.record(exchange, status, ms / 1000);
  // The query string stays out of the log: it may hold a signature.
  const line = {
    id,
    method,
    path,
    status,
    ms,
    operation: operations.length === 0 ? undefined : operations.join(),
    code,
  };
  if (fault === undefined) log.info(line, 'request');
  else log.error({ ...line, err: fault }, 'request');
}

/**
 * The whole service as one request listener. The guards run once, here, on plain node:http. REST and the GraphQL
 * documents that are already known are answered here too; only new documents and the pages go on to Express.
 */
export async function createService(settings: Settings, log: Logger): Promise<Service> {
  const pool = new Pool(settings, log);
  const counter = await createCounter(settings, log);
  const parts: Parts = { settings, gate: new Gate(settings, counter), runner: new Runner(createHost(settings), pool) };
  const metrics = new Metrics(pool);
  const graphql = await createGraphql(parts);
  const [rest, apollo, page] = [restHandler(parts), onExpress(graphql.middleware), onExpress(pages())];
  const open = new Bag<Exchange>();
  let draining = false;
  const routes = openRoutes(parts, metrics, () => draining);

  /** Gives nothing when Express has answered. */
  async function dispatch(exchange: Exchange): Promise<Reply | undefined> {
    const { method, path } = exchange;
    if (method === 'OPTIONS') return preflight(exchange);
    if (path.startsWith('/v1/')) return rest(exchange);
    if (path === '/graphql' && !wantsPage(exchange))
      return (await graphql.handle(exchange)) ?? void (await apollo(exchange));
    const [allowed, handler] = routes.get(path) ?? [];
    if (allowed === undefined || handler === undefined) return void (await page(exchange));
    if (allowed !== (exchange.reads ? 'GET' : method)) throw methodNotAllowed(exchange, [allowed]);
    return handler(exchange);
  }

  async function respond(exchange: Exchange): Promise<void> {
    try {
      const reply = await dispatch(exchange);
      if (reply !== undefined) await send(exchange, reply);
    } catch (thrown) {
      const error = noted(exchange, thrown);
      if (exchange.response.headersSent) throw thrown;
      await send(exchange, exchange.path === '/graphql' ? graphqlRefusal(error) : problemReply(error));
    }
  }

  return {
    pool,
    open,
    listener(request, response) {
      const exchange = new Exchange(request, response);
      addCommonHeaders(exchange, settings.CORS_ORIGINS);
      if (draining) exchange.headers.connection = 'close';
      const remove = open.add(exchange);
      response.on('close', () => {
        remove();
        report(exchange, log, metrics);
      });
      respond(exchange).catch(() => response.destroy());
    },
    startDraining() {
      draining = true;
      for (const { headers } of open.members) headers.connection = 'close';
    },
    async close() {
      counter.close?.();
      await Promise.all([graphql.stop(), pool.close()]);
    },
  };
}
