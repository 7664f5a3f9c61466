import { TenfootError } from '../../core/errors';

interface Waiter {
  enter(): void;
  refuse(reason: unknown): void;
}

function overloaded(): TenfootError {
  return new TenfootError('OVERLOADED', 'Every worker is busy and the queue is full. Try again in a moment.');
}

/** Shares out a few threads. Clients take turns, so one that sends much work waits for its own and starves nobody. */
export class Turns {
  /** In the order of their next turns. No line is empty. */
  private readonly lines = new Map<string, Waiter[]>();
  private running = 0;
  private waiting = 0;

  constructor(
    private readonly threads: number,
    private readonly places: number,
  ) {}

  /** Those running or waiting. */
  get load(): number {
    return this.running + this.waiting;
  }

  /** Settles when a thread is the client's, to be given back with `leave`. */
  async take(client: string, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    if (this.running < this.threads) return void this.running++;
    if (this.waiting >= this.places) this.makeRoomFor(client);
    await new Promise<void>((enter, refuse) => {
      const waiter = { enter, refuse };
      this.lines.set(client, [...(this.lines.get(client) ?? []), waiter]);
      this.waiting++;
      signal.addEventListener('abort', () => this.remove(client, waiter)?.refuse(signal.reason));
    });
  }

  leave(): void {
    const [[client, line] = ['', []]] = this.lines;
    const next = this.remove(client, line[0]);
    if (next === undefined) return void this.running--;
    if (this.lines.delete(client)) this.lines.set(client, line);
    next.enter();
  }

  /** A full queue gives up the last place in its longest line, unless that would be the newcomer's own. */
  private makeRoomFor(client: string): void {
    const [[greediest, line] = ['', []]] = [...this.lines].sort(([, a], [, b]) => b.length - a.length);
    if (line.length <= (this.lines.get(client)?.length ?? 0) + 1) throw overloaded();
    this.remove(greediest, line.at(-1))?.refuse(overloaded());
  }

  /** Gives the waiter, if it was still waiting. */
  private remove(client: string, waiter: Waiter | undefined): Waiter | undefined {
    const line = this.lines.get(client) ?? [];
    if (waiter === undefined || !line.includes(waiter)) return undefined;
    line.splice(line.indexOf(waiter), 1);
    if (line.length === 0) this.lines.delete(client);
    this.waiting--;
    return waiter;
  }
}
