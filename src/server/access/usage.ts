import { LRUCache } from 'lru-cache';

export const WINDOW_SECONDS = 60;
const MOST_CLIENTS = 50_000;

export interface Usage {
  readonly points: number;
  readonly msLeft: number;
}

/** Adds up each client's points over a window of a minute. Negative points are a refund. */
export interface Counter {
  add(client: string, points: number): Usage | Promise<Usage>;
  close?(): void;
}

export function localCounter(): { add(client: string, points: number): Usage } {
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
