import pino, { type Logger } from 'pino';
import type { Settings } from './settings';

/** Lines are dropped beyond this, so that a stalled reader of the log costs neither memory nor answers. */
const MOST_BUFFERED_BYTES = 16 * 1024 * 1024;
/** Each write wakes a thread, so lines go out in batches. */
const BATCHING = { minLength: 8_192, periodicFlush: 100 };

export function createLog({ LOG_LEVEL }: Settings): Logger {
  return pino({ level: LOG_LEVEL }, pino.destination({ sync: false, maxLength: MOST_BUFFERED_BYTES, ...BATCHING }));
}
