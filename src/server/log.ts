import { setTimeout as sleep } from 'node:timers/promises';
import pino, { type Logger } from 'pino';
import type { Settings } from './settings';

/** Lines are dropped beyond this, so that a stalled reader of the log costs neither memory nor answers. */
const MOST_BUFFERED_BYTES = 16 * 1024 * 1024;
/** Each write wakes a thread, so lines go out in batches. As text, a batch would be copied for every line added. */
const BATCHING = { contentMode: 'buffer', minLength: 60_000, maxWrite: 65_536, periodicFlush: 100 } as const;
const LAST_LINES_MS = 2_000;
/** A write that finds the pipe full is tried again every 100 ms. */
const RETRY_WITHIN_MS = 500;

interface Log {
  readonly log: Logger;
  /** Ends the process once the last lines are written, or without them if nobody reads them. */
  exit(): Promise<never>;
}

export function openLog({ LOG_LEVEL }: Settings): Log {
  let lastRetry = -Infinity;
  const retryEAGAIN = (): boolean => {
    lastRetry = performance.now();
    return true;
  };
  const output = pino.destination({ sync: false, maxLength: MOST_BUFFERED_BYTES, retryEAGAIN, ...BATCHING });
  // Its types know only of text.
  const log = pino({ level: LOG_LEVEL }, { write: (line) => output.write(Buffer.from(line) as never) });
  return {
    log,
    async exit() {
      const written = new Promise<boolean>((resolve) => output.once('close', () => resolve(true)).end());
      log.level = 'silent';
      if (!(await Promise.race([written, sleep(LAST_LINES_MS, false)]))) {
        // Or pino would go on writing at exit, for ever.
        output.destroy();
        // A write that is not being retried is stuck in the system, and `exit` would wait for its thread.
        if (performance.now() - lastRetry > RETRY_WITHIN_MS) process.kill(process.pid, 'SIGKILL');
      }
      return process.exit();
    },
  };
}
