import type { RequestListener } from 'node:http';
import type { Express } from 'express';
import type { Logger } from 'pino';
import { Registry } from '../packs/registry';
import { createCounter } from './access/counters';
import { Gate } from './access/gate';
import { buildApp, type Parts } from './app';
import { warnOfUnusedPacks } from './discord/bot-rules';
import { Edits } from './discord/edits';
import { discordRouter } from './discord/router';
import { createGraphql } from './graphql/router';
import { Metrics } from './metrics';
import { crossOrigin, securityHeaders } from './middleware/headers';
import { Tracker } from './middleware/tracking';
import { loadPacks } from './pack-files';
import { Pool } from './pool/pool';
import { createRest } from './rest/router';
import type { Settings } from './settings';
import { withShortcut } from './shortcut';
import { statusRouter } from './status';
import { LinkBase } from './work/attempt';
import { buildIndexes } from './work/indexes';
import { Runner } from './work/runner';

/** The app, and what it holds on to. */
export interface Service {
  readonly app: Express;
  /** The app behind its short cut, for a server whose requests have the app's prototypes. */
  readonly listener: RequestListener;
  readonly pool: Pool;
  readonly tracker: Tracker;
  close(): Promise<void>;
}

export interface Starting {
  /** Leaves the threads and the indexes to the first request that needs them. */
  readonly cold?: boolean;
  /** What a pool thread loads, in place of the package's own worker. */
  readonly workerFile?: string;
}

export async function createService(
  settings: Settings,
  log: Logger,
  { cold, workerFile }: Starting = {},
): Promise<Service> {
  const packs = loadPacks(settings, log);
  const pool = new Pool(settings, log, workerFile, packs);
  const threads = cold ? undefined : pool.start();
  const registry = new Registry(packs);
  if (!cold) buildIndexes(registry);
  const [counter] = await Promise.all([createCounter(settings, log), threads]);
  const linkBase = new LinkBase(settings);
  const gate = new Gate(settings, linkBase.keys, counter);
  const runner = new Runner(linkBase, registry, gate, pool);
  const metrics = new Metrics(pool);
  const tracker = new Tracker(settings, log, metrics);
  const edits = settings.DISCORD_DEFER ? new Edits(settings.DISCORD_API_URL, log) : undefined;
  if (settings.DISCORD_PUBLIC_KEY !== undefined) warnOfUnusedPacks(registry, log);
  const parts: Parts = {
    guards: [tracker.middleware, securityHeaders(), crossOrigin(settings.CORS_ORIGINS)],
    gate,
    rest: createRest(gate, runner),
    graphql: await createGraphql(gate, runner),
    discord: discordRouter(gate, runner, settings.DISCORD_PUBLIC_KEY, edits),
    status: statusRouter(tracker, metrics),
  };
  const app = buildApp(parts);
  return {
    app,
    listener: withShortcut(app, parts),
    pool,
    tracker,
    async close() {
      tracker.startDraining();
      await pool.close();
      await edits?.finished();
      tracker.close();
      counter.close?.();
    },
  };
}
