import { join } from 'node:path';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import { TenfootError } from '../../core/errors';
import { counted } from '../../core/words';
import type { Exchange } from '../http/exchange';
import type { Settings } from '../settings';
import type { HostSettings, Job, Outcome, Product } from './job';
import { Turns } from './turns';

const FROM_SOURCE = __filename.endsWith('.ts');
const WORKER = join(__dirname, FROM_SOURCE ? 'worker-from-source.cjs' : 'worker.js');
const THREAD_HEAP_MB = 512;
/** The event loop wins any core that it wants. A thread that must first compile the source would starve beside tests. */
const NICENESS = FROM_SOURCE ? 0 : 15;
/** Stopping a job costs its thread, and starting another is dearer than finishing a job that costs less than this. */
const WORTH_STOPPING = 50_000;

/** The request that a job is done for. */
export type Caller = Pick<Exchange, 'client' | 'started' | 'onHangUp'>;

/** Threads for costly calls, with a bounded queue and a deadline. A thread that crashes or is stopped is replaced. */
export class Pool {
  private threads: Piscina<Job, Outcome> | undefined;
  private readonly turns: Turns;

  constructor(
    private readonly settings: Settings,
    private readonly log: Logger,
    private readonly filename = WORKER,
  ) {
    this.turns = new Turns(settings.POOL_THREADS, settings.POOL_QUEUE);
  }

  /** Jobs that are running or waiting. */
  get load(): number {
    return this.turns.load;
  }

  /** Starts the threads. The first job does so too. */
  start(): Piscina<Job, Outcome> {
    const { POOL_THREADS, API_KEYS, PUBLIC_URL } = this.settings;
    return (this.threads ??= new Piscina<Job, Outcome>({
      filename: this.filename,
      name: 'work',
      minThreads: POOL_THREADS,
      maxThreads: POOL_THREADS,
      niceIncrement: NICENESS,
      recordTiming: false,
      // A thread that sleeps in Atomics.wait never turns its event loop, and so never frees an image's pixels.
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB },
      workerData: { API_KEYS, PUBLIC_URL } satisfies HostSettings,
    }).on('error', (error) => this.log.error({ err: error }, 'A pool thread failed')));
  }

  /** The deadline is the request's, so many calls in one request get no more time than one. */
  async run(job: Job, cost: number, caller: Caller): Promise<Product> {
    const seconds = this.settings.POOL_DEADLINE_SECONDS;
    const stop = new AbortController();
    const giveUp = (why: string): void => stop.abort(new TenfootError('TIMEOUT', why));
    const late = (): void =>
      giveUp(`The work was not done within ${counted(seconds, 'second')}. Ask for less, or try again later.`);
    const msLeft = caller.started + seconds * 1000 - performance.now();
    const deadline = msLeft > 0 ? setTimeout(late, msLeft) : void late();
    let running = false;
    const forget = caller.onHangUp(() => {
      if (!running || cost >= WORTH_STOPPING) giveUp('The client hung up.');
    });
    try {
      await this.turns.take(caller.client, stop.signal);
      running = true;
      const outcome = await this.start().run(job, { signal: stop.signal });
      if ('product' in outcome) return outcome.product;
      const { code, message, errors, suggestions } = outcome.refusal;
      throw new TenfootError(code, message, errors, suggestions);
    } catch (error) {
      throw stop.signal.aborted ? stop.signal.reason : error;
    } finally {
      if (running) this.turns.leave();
      clearTimeout(deadline);
      forget();
    }
  }

  async close(): Promise<void> {
    await this.threads?.destroy();
  }
}
