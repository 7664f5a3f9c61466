import cluster, { type Worker } from 'node:cluster';
import { on } from 'node:events';
import type { Logger } from 'pino';
import { AggregatorRegistry } from 'prom-client';
import { RateLimiterClusterMaster } from 'rate-limiter-flexible';

const WANT_METRICS = 'tenfoot:want-metrics';
const HERE_ARE_METRICS = 'tenfoot:metrics';
const METRICS_TIMEOUT_MS = 8_000;

/** True in one of the processes that `WORKERS` started. Another manager's cluster has no primary that answers us. */
export function isClustered(): boolean {
  return cluster.isWorker && process.env.TENFOOT_WORKER === '1';
}

/** The figures of all the workers together, whichever of them is asked. */
export async function askPrimaryForMetrics(): Promise<string> {
  const messages = on(process, 'message', { signal: AbortSignal.timeout(METRICS_TIMEOUT_MS) });
  process.send?.({ type: WANT_METRICS });
  for await (const [message] of messages) if (message.type === HERE_ARE_METRICS) return message.text;
  throw new Error('The primary stopped answering');
}

function shareMetrics(log: Logger): void {
  const registry = new AggregatorRegistry();
  cluster.on('message', (worker: Worker, message: { type?: string }) => {
    if (message.type !== WANT_METRICS) return;
    registry
      .clusterMetrics()
      .then((text) => worker.send({ type: HERE_ARE_METRICS, text }))
      .catch((error: unknown) => log.warn({ err: error }, 'The workers’ metrics could not be gathered'));
  });
}

/**
 * Runs `count` server processes on one port, with one rate limit and one set of metrics. One that dies is replaced,
 * unless it never came to listen: then the next would fail too, so all stop.
 */
export function runPrimary(count: number, log: Logger): void {
  let stopping = false;
  const stop = (): void => {
    stopping = true;
    for (const worker of Object.values(cluster.workers ?? {})) worker?.process.kill('SIGTERM');
  };
  const fork = (): void => {
    let listened = false;
    const worker = cluster.fork({ TENFOOT_WORKER: '1' });
    worker.on('listening', () => (listened = true));
    worker.on('error', (error) => log.warn(`A server process is out of reach: ${error.message}`));
    worker.on('exit', (code, signal) => {
      if (stopping) return;
      log.error({ code, signal }, 'A server process died');
      if (listened) return fork();
      process.exitCode = 1;
      stop();
    });
  };
  new RateLimiterClusterMaster();
  shareMetrics(log);
  process.on('SIGTERM', stop).on('SIGINT', stop);
  for (let left = count; left > 0; left--) fork();
}
