import { once } from 'node:events';
import { Redis } from 'ioredis';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { RateLimiterCluster, RateLimiterRedis, type RateLimiterAbstract } from 'rate-limiter-flexible';
import { isClustered } from '../cluster';
import type { Settings } from '../settings';

export const WINDOW_SECONDS = 60;
const MOST_CLIENTS = 50_000;
const SHARED_TIMEOUT_MS = 250;
/** How long a shared store that has failed is left alone, so that its timeout is not paid on every request. */
const REST_MS = 3_000;

export interface Usage {
  readonly points: number;
  readonly msLeft: number;
}

/** Adds up each client's points over a window of a minute. Negative points are a refund. */
export interface Counter {
  add(client: string, points: number): Usage | Promise<Usage>;
  close?(): void;
}

export function localCounter(): Counter {
  const windows = new LRUCache<string, { points: number; ends: number }>({ max: MOST_CLIENTS });
  return {
    add(client, points) {
      const now = Date.now();
      let window = windows.get(client);
      if (window === undefined || window.ends <= now) {
        window = { points: 0, ends: now + WINDOW_SECONDS * 1000 };
        windows.set(client, window);
      }
      window.points += points;
      return { points: window.points, msLeft: window.ends - now };
    },
  };
}

type Store = Pick<RateLimiterAbstract, 'penalty'>;

/** Counts in `store`, and in `fallback` whenever the store is out of reach. */
export function sharedCounter(store: Store, fallback: Counter, log: Logger): Counter {
  let restUntil = 0;
  return {
    async add(client, points) {
      if (Date.now() < restUntil) return fallback.add(client, points);
      try {
        const { consumedPoints, msBeforeNext } = await store.penalty(client, points);
        if (restUntil !== 0) log.info('The shared rate limit is back');
        restUntil = 0;
        return { points: consumedPoints, msLeft: msBeforeNext };
      } catch (error) {
        if (restUntil === 0) log.warn(`The shared rate limit is out of reach, so limits are local: ${String(error)}`);
        restUntil = Date.now() + REST_MS;
        return fallback.add(client, points);
      }
    },
  };
}

async function connect(url: string, log: Logger): Promise<Redis> {
  const redis = new Redis(url, {
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: SHARED_TIMEOUT_MS,
  });
  redis.on('error', (error) => log.debug(`Redis: ${error.message}`));
  await once(redis, 'ready', { signal: AbortSignal.timeout(2_000) }).catch(() =>
    log.warn('Redis is out of reach, so limits are local until it answers'),
  );
  return redis;
}

/** The widest counter to be had: Redis for all replicas, the primary for one machine's workers, or this process. */
export async function createCounter({ REDIS_URL, RATE_LIMIT_PER_MINUTE }: Settings, log: Logger): Promise<Counter> {
  if (RATE_LIMIT_PER_MINUTE === 0) return localCounter();
  const window = { keyPrefix: 'tenfoot', points: RATE_LIMIT_PER_MINUTE, duration: WINDOW_SECONDS };
  const machine = isClustered()
    ? sharedCounter(new RateLimiterCluster({ ...window, timeoutMs: SHARED_TIMEOUT_MS * 4 }), localCounter(), log)
    : localCounter();
  if (REDIS_URL === undefined) return machine;
  const redis = await connect(REDIS_URL, log);
  const store = new RateLimiterRedis({ ...window, storeClient: redis });
  return { ...sharedCounter(store, machine, log), close: () => redis.disconnect() };
}
