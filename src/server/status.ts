import { readFile } from 'node:fs/promises';
import { Router } from 'express';
import { exchangeOf } from './http/exchange';
import { JSON_TYPE, jsonReply, lasting, send, type Reply } from './http/reply';
import type { Metrics } from './metrics';
import { allowOnly } from './middleware/errors';
import type { Tracker } from './middleware/tracking';
import { openApiYaml } from './openapi-yaml';
import { packageFile } from './package';

type Source = () => Reply | Promise<Reply>;

/** Its examples are real answers, which take too long to make at start. */
function generatedFile(load: () => Promise<Buffer>, type: string): Source {
  let reply: Promise<Reply> | undefined;
  const read = async (): Promise<Reply> => {
    const body = await load();
    return { ...lasting({ status: 200, body, headers: { 'content-type': type } }, false), reused: true };
  };
  return () => (reply ??= read());
}

/** The source runs with no build, under tsx or jest, and so has to make what the build would have written. */
async function readYaml(): Promise<Buffer> {
  if (!__filename.endsWith('.ts')) return readFile(packageFile('openapi.yaml'));
  return Buffer.from(await openApiYaml());
}

/** What the service says about itself. None of it needs a key. */
export function statusRouter(tracker: Tracker, metrics: Metrics): Router {
  const sources: Record<string, Source> = {
    '/healthz': () => jsonReply({ status: 'ok' }),
    '/readyz': () => (tracker.draining ? jsonReply({ status: 'draining' }, 503) : jsonReply({ status: 'ok' })),
    '/metrics': () => metrics.reply(),
    '/openapi.json': generatedFile(() => readFile(packageFile('schema', 'openapi.json')), JSON_TYPE),
    '/openapi.yaml': generatedFile(readYaml, 'application/yaml; charset=utf-8'),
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
