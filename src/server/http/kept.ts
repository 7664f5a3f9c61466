import { LRUCache } from 'lru-cache';
import type { Exchange } from './exchange';
import type { Reply } from './reply';

const BOUNDS = { max: 2_000, maxSize: 16 * 1024 * 1024, maxEntrySize: 2 * 1024 * 1024 };
/** A Buffer would be a slice of a shared pool, and keep all of that alive. */
const UTF8 = new TextEncoder();

interface Entry {
  readonly operations: readonly string[];
  /** None for a request that has been seen only once. */
  readonly reply: Reply | undefined;
}

/** Recent answers that the same request will always get: look-ups and seeded files, never an action. */
export class KeptReplies {
  private readonly entries = new LRUCache<string, Entry>({
    ...BOUNDS,
    sizeCalculation: ({ reply }, key) => (reply?.body.length ?? 0) + key.length,
  });

  find(exchange: Exchange, key: string): Reply | undefined {
    const entry = this.entries.get(key);
    if (entry !== undefined) exchange.operations = entry.operations;
    return entry?.reply;
  }

  /**
   * Gives the reply to send. Text was cheap to make, and is kept only when it is asked for again; bytes come from the
   * pool, and are kept at once.
   */
  keep({ operations }: Exchange, key: string, fresh: Reply): Reply {
    const { status, body, headers } = fresh;
    if (body.length > BOUNDS.maxEntrySize) return fresh;
    let reply: Reply | undefined;
    if (typeof body !== 'string') reply = fresh;
    else if (this.entries.has(key)) reply = { status, body: UTF8.encode(body), headers };
    this.entries.set(key, { operations, reply });
    return reply ?? fresh;
  }
}
