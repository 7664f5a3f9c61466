import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { RateLimiterRedis } from 'rate-limiter-flexible';
import { required } from '../../core/errors';
import { primary, type Channel } from '../cluster/channel';
import type { Settings } from '../settings';
import { localCounter, WINDOW_SECONDS, type Counter, type Usage } from './usage';

const PRIMARY_TIMEOUT_MS = 2_000;
const REDIS_TIMEOUT_MS = 500;
const REDIS_CONNECT_MS = 2_000;
/** How long a shared store that has failed is left alone, so that its timeout is not paid on every request. */
const REST_MS = 3_000;

/** Counts in `store`, and in `fallback` whenever the store is out of reach. */
export function sharedCounter(store: Counter, fallback: Counter, log: Logger): Counter {
  let restUntil = 0;
  return {
    async add(client, points) {
      if (Date.now() < restUntil) return fallback.add(client, points);
      // One request tries a failed store, and the others do not wait to see.
      if (restUntil !== 0) restUntil = Date.now() + REST_MS;
      try {
        const usage = await store.add(client, points);
        if (restUntil !== 0) log.info('The shared rate limit is back');
        restUntil = 0;
        return usage;
      } catch (error) {
        if (restUntil === 0) log.warn(`The shared rate limit is out of reach, so limits are local: ${String(error)}`);
        restUntil = Date.now() + REST_MS;
        return fallback.add(client, points);
      }
    },
    close: () => store.close?.(),
  };
}

/** All the requests of one turn of the event loop share one message. */
function primaryCounter(channel: Channel): Counter {
  const entries: [string, number][] = [];
  let answers: Promise<readonly Usage[]> = Promise.resolve([]);
  return {
    async add(client, points) {
      const index = entries.push([client, points]) - 1;
      if (index === 0) answers = setImmediate().then(() => channel.ask('count', entries.splice(0), PRIMARY_TIMEOUT_MS));
      return required((await answers)[index], 'count');
    },
  };
}

async function redisCounter(url: string, limit: number, log: Logger): Promise<Counter> {
  const redis = new Redis(url, {
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: REDIS_TIMEOUT_MS,
    connectTimeout: REDIS_CONNECT_MS,
    // A host that vanishes closes nothing, and its successor is found only by connecting again.
    socketTimeout: REST_MS,
  });
  redis.on('error', (error) => log.debug(`Redis: ${error.message}`));
  await once(redis, 'ready', { signal: AbortSignal.timeout(REDIS_CONNECT_MS) }).catch((error: Error) =>
    log.warn(`Redis is out of reach, so limits are local until it answers: ${error.message}`),
  );
  const store = new RateLimiterRedis({
    storeClient: redis,
    keyPrefix: 'tenfoot',
    points: limit,
    duration: WINDOW_SECONDS,
  });
  return {
    async add(client, points) {
      const { consumedPoints, msBeforeNext } = await store.penalty(client, points);
      return { points: consumedPoints, msLeft: msBeforeNext };
    },
    close: () => redis.disconnect(),
  };
}

/** The widest counter to be had: Redis for all replicas, the primary for one machine's workers, or this process. */
export async function createCounter({ REDIS_URL, RATE_LIMIT_PER_MINUTE }: Settings, log: Logger): Promise<Counter> {
  const machine = primary === undefined ? localCounter() : sharedCounter(primaryCounter(primary), localCounter(), log);
  if (REDIS_URL === undefined || RATE_LIMIT_PER_MINUTE === 0) return machine;
  return sharedCounter(await redisCounter(REDIS_URL, RATE_LIMIT_PER_MINUTE, log), machine, log);
}
