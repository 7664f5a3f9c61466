import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import { limitExceeded, TenfootError } from '../../core/errors';
import { times } from '../../core/math';
import { counted } from '../../core/words';
import type { RegistrySettings } from '../../packs/registry';
import type { Exchange } from '../http/exchange';
import type { Settings } from '../settings';
import type { Job, JobResult, ThreadSettings } from './job';
import { Progress } from './progress';
import { Turns } from './turns';

const WORKER = join(__dirname, __filename.endsWith('.ts') ? 'worker-from-source.cjs' : 'worker.js');
const THREAD_HEAP_MB = 512;
/** The event loop gets a core sooner, but a thread keeps a third of one that another program wants too. */
const NICENESS = 3;
/** A job stops itself when it next counts its work. One that is still drawing a picture after this loses its thread. */
const GRACE_MS = 1_000;
const CHECK_EVERY_MS = 20;

/** The request that a job is done for. */
export type Caller = Pick<Exchange, 'client' | 'started' | 'onHangUp'>;

/** Threads for costly requests, with a bounded queue and a deadline. A thread that crashes or is ended is replaced. */
export class Pool {
  private started: Piscina<Job | undefined, JobResult> | undefined;
  private closed = false;
  private readonly turns: Turns;

  constructor(
    private readonly settings: Settings,
    private readonly log: Logger,
    private readonly filename = WORKER,
    private readonly registry?: RegistrySettings,
  ) {
    this.turns = new Turns(settings.POOL_THREADS, settings.POOL_QUEUE);
  }

  /** Jobs that are running or waiting. */
  get load(): number {
    return this.turns.load;
  }

  private get threads(): Piscina<Job | undefined, JobResult> {
    const { POOL_THREADS, API_KEYS, PUBLIC_URL } = this.settings;
    return (this.started ??= new Piscina<Job | undefined, JobResult>({
      filename: this.filename,
      name: 'work',
      minThreads: POOL_THREADS,
      maxThreads: POOL_THREADS,
      niceIncrement: NICENESS,
      recordTiming: false,
      // A thread that sleeps in Atomics.wait never turns its event loop, and so never frees an image's pixels.
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB },
      workerData: { API_KEYS, PUBLIC_URL, registry: this.registry } satisfies ThreadSettings,
    }).on('error', (error) => this.log.error({ err: error }, 'A pool thread failed')));
  }

  /** Starts the threads, as the first job would, and settles when all have loaded. Each takes one job at a time. */
  async start(): Promise<void> {
    await Promise.all(times(this.settings.POOL_THREADS, () => this.threads.run(undefined, { name: 'ready' })));
  }

  /** The deadline is counted from the request's arrival. */
  async run(job: Job, caller: Caller): Promise<JobResult> {
    if (this.closed) throw new TenfootError('OVERLOADED', 'The service is shutting down. Try again in a moment.');
    const seconds = this.settings.POOL_DEADLINE_SECONDS;
    const stop = new AbortController();
    const giveUp = (why: string): void => stop.abort(new TenfootError('TIMEOUT', why));
    const late = (): void =>
      giveUp(`The work was not done within ${counted(seconds, 'second')}. Ask for less, or try again later.`);
    const msLeft = caller.started + seconds * 1000 - performance.now();
    const deadline = msLeft > 0 ? setTimeout(late, msLeft) : void late();
    const forget = caller.onHangUp(() => giveUp('The client hung up.'));
    try {
      await this.turns.take(caller.client, stop.signal);
      return await this.onThread(job, stop.signal).finally(() => this.turns.leave());
    } finally {
      clearTimeout(deadline);
      forget();
    }
  }

  /** Takes no more jobs, and ends the threads once those that it has are done. The deadline bounds that. */
  async close(): Promise<void> {
    this.closed = true;
    while (this.load > 0) await sleep(CHECK_EVERY_MS);
    await this.started?.destroy();
  }

  private async onThread(job: Job, stop: AbortSignal): Promise<JobResult> {
    stop.throwIfAborted();
    const end = new AbortController();
    let grace: NodeJS.Timeout | undefined;
    stop.addEventListener('abort', () => {
      new Progress(job.progress).stop();
      grace = setTimeout(() => end.abort(), GRACE_MS);
    });
    try {
      const outcome = await this.threads.run(job, { signal: end.signal });
      stop.throwIfAborted();
      return outcome;
    } catch (error) {
      stop.throwIfAborted();
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw limitExceeded(`This request needs more than the limit of ${THREAD_HEAP_MB} MB of memory. Ask for less.`);
    } finally {
      clearTimeout(grace);
    }
  }
}
