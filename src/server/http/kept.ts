import { LRUCache } from 'lru-cache';
import type { Exchange } from './exchange';
import type { Reply } from './reply';

const BOUNDS = { max: 2_000, maxSize: 16 * 1024 * 1024, maxEntrySize: 2 * 1024 * 1024 };

export interface Kept {
  readonly operations: readonly string[];
  readonly reply: Reply;
}

/** Without a reply, it is a request that has been seen only once. */
type KeptReply = Kept | { readonly reply: undefined };

/** Gives the reply, and notes the operations that made it for the log and the metrics. */
export function reuse(exchange: Exchange, { operations, reply }: Kept): Reply {
  exchange.operations = operations;
  return reply;
}

/** A small Buffer is a slice of a shared pool, and would keep all of that alive. */
function ownBytes(body: Reply['body']): Buffer {
  return Buffer.from(new Uint8Array(Buffer.from(body)).buffer);
}

/** Recent answers that the same request will always get: look-ups and seeded files, never an action. */
export class KeptReplies {
  private readonly entries = new LRUCache<string, KeptReply>({
    ...BOUNDS,
    sizeCalculation: ({ reply }, key) => (reply?.body.length ?? 0) + key.length,
  });

  find(key: string): Kept | undefined {
    const entry = this.entries.get(key);
    return entry?.reply && entry;
  }

  /** Gives the reply to send. One from the pool is kept at once; one that was cheap, when it is asked for again. */
  keep({ operations, pooled }: Exchange, key: string, fresh: Reply): Reply {
    const { status, body, headers } = fresh;
    if (body.length > BOUNDS.maxEntrySize) return fresh;
    const isKept = pooled || this.entries.has(key);
    const reply = { status, body: isKept ? ownBytes(body) : body, headers, reused: true };
    this.entries.set(key, isKept ? { operations, reply } : { reply: undefined });
    return reply;
  }
}
