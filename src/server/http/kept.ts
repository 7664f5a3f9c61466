import { LRUCache } from 'lru-cache';
import type { Exchange } from './exchange';
import type { Reply } from './reply';

const BOUNDS = { max: 2_000, maxSize: 16 * 1024 * 1024, maxEntrySize: 2 * 1024 * 1024 };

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

  keep({ operations }: Exchange, key: string, reply: Reply): void {
    if (reply.body.length > BOUNDS.maxEntrySize) return;
    // A Buffer would be a slice of a shared pool, and keep all of that alive.
    const body = typeof reply.body === 'string' ? new TextEncoder().encode(reply.body) : reply.body;
    this.entries.set(key, { operations, reply: { ...reply, body } });
  }
}
