import { LRUCache } from 'lru-cache';
import type { Exchange } from './exchange';
import type { Reply } from './reply';

const BOUNDS = { max: 2_000, maxSize: 16 * 1024 * 1024, maxEntrySize: 2 * 1024 * 1024 };
/** Text up to this length is cheaper to encode for each answer than to give a buffer of its own. */
const SHORT_TEXT = 2_048;
/** A Buffer would be a slice of a shared pool, and keep all of that alive. */
const UTF8 = new TextEncoder();

interface Entry {
  readonly operations: readonly string[];
  readonly reply: Reply;
}

/** Recent answers that the same request will always get: look-ups and seeded files, never an action. */
export class KeptReplies {
  private readonly entries = new LRUCache<string, Entry>({
    ...BOUNDS,
    sizeCalculation: ({ reply }, key) => reply.body.length + key.length,
  });

  find(exchange: Exchange, key: string): Reply | undefined {
    const entry = this.entries.get(key);
    if (entry !== undefined) exchange.operations = entry.operations;
    return entry?.reply;
  }

  /** Gives the reply to send, so that it is encoded and compressed only once. */
  keep({ operations }: Exchange, key: string, fresh: Reply): Reply {
    const { status, body, headers } = fresh;
    if (body.length > BOUNDS.maxEntrySize) return fresh;
    const reply =
      typeof body === 'string' && body.length > SHORT_TEXT ? { status, body: UTF8.encode(body), headers } : fresh;
    this.entries.set(key, { operations, reply });
    return reply;
  }
}
