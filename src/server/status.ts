import { readFile } from 'node:fs/promises';
import { Router } from 'express';
import { exchangeOf } from './http/exchange';
import { JSON_TYPE, jsonReply, lasting, send, type Reply } from './http/reply';
import type { Metrics } from './metrics';
import { allowOnly } from './middleware/errors';
import type { Tracker } from './middleware/tracking';
import { packageFile } from './package';

type Source = () => Reply | Promise<Reply>;

/** Its examples are real answers, which take too long to make at start. */
function generatedFile(file: string, type: string): Source {
  let reply: Promise<Reply> | undefined;
  const read = async (): Promise<Reply> => {
    const body = await readFile(packageFile(file));
    return { ...lasting({ status: 200, body, headers: { 'content-type': type } }, false), reused: true };
  };
  return () => (reply ??= read());
}

/** What the service says about itself. None of it needs a key. */
export function statusRouter(tracker: Tracker, metrics: Metrics): Router {
  const sources: Record<string, Source> = {
    '/healthz': () => jsonReply({ status: 'ok' }),
    '/readyz': () => (tracker.draining ? jsonReply({ status: 'draining' }, 503) : jsonReply({ status: 'ok' })),
    '/metrics': () => metrics.reply(),
    '/openapi.json': generatedFile('schema/openapi.json', JSON_TYPE),
    '/openapi.yaml': generatedFile('openapi.yaml', 'application/yaml; charset=utf-8'),
  };
  const router = Router({ caseSensitive: true });
  for (const [path, source] of Object.entries(sources)) {
    router
      .route(path)
      .get(async (_request, response) => send(exchangeOf(response), await source()))
      .all(allowOnly('GET'));
  }
  return router;
}
