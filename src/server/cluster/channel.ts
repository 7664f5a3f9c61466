import cluster from 'node:cluster';
import type { Usage } from '../access/usage';
import type { Figures } from './figures';

/** What a worker process and its primary ask of each other. */
interface Topics {
  /** Of the primary: add these points. */
  count: { question: readonly (readonly [client: string, points: number])[]; answer: readonly Usage[] };
  /** Of a worker, its metrics; of the primary, all the workers' together. */
  figures: { question: null; answer: Figures };
}

type Topic = keyof Topics;
type Answerer<T extends Topic> = (
  question: Topics[T]['question'],
) => Topics[T]['answer'] | Promise<Topics[T]['answer']>;

/** A question has a topic, and its answer has none. */
interface Message {
  readonly serial: number;
  readonly topic?: Topic;
  readonly body: unknown;
}

interface Peer {
  send?(message: Message, sent: (error: Error | null) => void): unknown;
  on(event: 'message', listener: (message: Message) => void): unknown;
}

/** Questions and answers between two processes. A question that cannot be sent or answered runs out of time. */
export class Channel {
  private readonly answerers = new Map<Topic, (question: never) => unknown>();
  private readonly waiting = new Map<number, (answer: never) => void>();
  private serial = 0;

  constructor(private readonly peer: Peer) {
    peer.on('message', (message) => void this.receive(message).catch(() => undefined));
  }

  answer<T extends Topic>(topic: T, answerer: Answerer<T>): void {
    this.answerers.set(topic, answerer);
  }

  ask<T extends Topic>(topic: T, question: Topics[T]['question'], timeoutMs: number): Promise<Topics[T]['answer']> {
    const serial = this.serial++;
    let timer: NodeJS.Timeout;
    return new Promise<Topics[T]['answer']>((resolve, reject) => {
      timer = setTimeout(() => reject(new Error(`The other process did not answer within ${timeoutMs} ms`)), timeoutMs);
      this.waiting.set(serial, resolve);
      this.send({ serial, topic, body: question });
    }).finally(() => {
      clearTimeout(timer);
      this.waiting.delete(serial);
    });
  }

  private async receive({ serial, topic, body }: Message): Promise<void> {
    if (topic === undefined) return this.waiting.get(serial)?.(body as never);
    const answerer = this.answerers.get(topic);
    if (answerer !== undefined) this.send({ serial, body: await answerer(body as never) });
  }

  private send(message: Message): void {
    // Without a callback, a send to a process that has gone would be an uncaught error.
    this.peer.send?.(message, () => undefined);
  }
}

/** Marks the processes that `WORKERS` starts. Another manager's cluster has no primary that answers us. */
export const WORKER_MARK = { TENFOOT_WORKER: '1' } as const;

/** The way to the primary, in a worker process. */
export const primary: Channel | undefined =
  cluster.isWorker && process.env.TENFOOT_WORKER === WORKER_MARK.TENFOOT_WORKER ? new Channel(process) : undefined;
