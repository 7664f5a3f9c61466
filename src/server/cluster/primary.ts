import cluster, { type Worker } from 'node:cluster';
import { once } from 'node:events';
import type { Logger } from 'pino';
import { localCounter } from '../access/usage';
import { Channel, WORKER_MARK } from './channel';
import { combined, totalsOf, type Figures } from './figures';

/** A worker that is slower than this is reported as it was last seen. */
const FIGURES_TIMEOUT_MS = 2_000;

/** The metrics of the workers that listen, and the totals of those that have died. */
class Census {
  private readonly living = new Map<Channel, Figures>();
  private dead: Promise<Figures> = Promise.resolve([]);

  add(worker: Channel): void {
    this.living.set(worker, []);
  }

  remove(worker: Channel): void {
    const last = totalsOf(this.living.get(worker) ?? []);
    this.living.delete(worker);
    this.dead = this.dead.then((dead) => combined([dead, last]).getMetricsAsJSON());
  }

  async take(): Promise<Figures> {
    await Promise.allSettled(
      [...this.living.keys()].map(async (worker) => {
        const figures = await worker.ask('figures', null, FIGURES_TIMEOUT_MS);
        if (this.living.has(worker)) this.living.set(worker, figures);
      }),
    );
    return combined([...this.living.values(), await this.dead]).getMetricsAsJSON();
  }
}

/**
 * Node's primary accepts each connection and hands it to a worker. If that worker dies before it has taken it, nothing
 * ever answers or closes the connection. A worker is handed one at a time, and closing one that it took does nothing.
 */
function closeUntakenConnection(worker: Worker): void {
  const send = worker.process.send;
  let last: { close?(): void } | undefined;
  worker.process.send = (...args: unknown[]): boolean => {
    if (typeof args[1] === 'object' && args[1] !== null) last = args[1];
    return Reflect.apply(send, worker.process, args);
  };
  worker.on('exit', () => last?.close?.());
}

/**
 * Runs `count` server processes on one port, with one rate limit and one set of metrics. One that dies is replaced,
 * unless it failed before it came to listen: then the next would fail too, so all stop. Settles when all have stopped.
 */
export async function runPrimary(count: number, log: Logger): Promise<void> {
  const counter = localCounter();
  const census = new Census();
  let running = 0;
  let stopping = false;
  const stop = (): void => {
    stopping = true;
    for (const worker of Object.values(cluster.workers ?? {})) worker?.process.kill('SIGTERM');
  };
  const fork = (): void => {
    let listened = false;
    const worker = cluster.fork(WORKER_MARK);
    running++;
    closeUntakenConnection(worker);
    const channel = new Channel(worker);
    channel.answer('count', (entries) => entries.map(([client, points]) => counter.add(client, points)));
    channel.answer('figures', () => census.take());
    worker.on('listening', () => {
      listened = true;
      census.add(channel);
    });
    worker.on('error', (error) => log.warn(`A server process is out of reach: ${error.message}`));
    worker.on('exit', (code, signal) => {
      running--;
      census.remove(channel);
      if (stopping) return;
      log.error({ worker: worker.process.pid, code, signal }, 'A server process died');
      if (listened) return fork();
      process.exitCode = 1;
      stop();
    });
  };
  process.on('SIGTERM', stop).on('SIGINT', stop);
  for (let left = count; left > 0; left--) fork();
  while (running > 0) await once(cluster, 'exit');
}
