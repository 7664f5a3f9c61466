import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 45_000;

/** Asks again and again until `ask` gives something, and gives that. A throw counts as nothing yet. */
export async function until<T>(ask: () => T | false | undefined | Promise<T | false | undefined>): Promise<T> {
  let cause: unknown;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(20)) {
    try {
      const answer = await ask();
      if (answer !== false && answer !== undefined) return answer;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`This never came true: ${String(ask)}`, { cause });
}
