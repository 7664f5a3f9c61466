import type { IncomingMessage, ServerResponse } from 'node:http';

const MOST_BYTES = 128 * 1024 * 1024;

interface Holder {
  readonly client: string;
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
}

/** One client's answers, oldest first. */
interface Backlog {
  bytes: number;
  readonly holders: Map<Holder, number>;
}

/**
 * The answers that wait in memory for their clients to read them. Refusing new ones would let a client that never
 * reads shut the others out, so past the limit the client that holds the most loses its oldest connection.
 */
export class Unsent {
  private readonly backlogs = new Map<string, Backlog>();
  private total = 0;

  constructor(private readonly mostBytes = MOST_BYTES) {}

  get bytes(): number {
    return this.total;
  }

  hold(holder: Holder, bytes: number): void {
    const { client, request, response } = holder;
    while (this.total > 0 && this.total + bytes > this.mostBytes) this.dropOne();
    if (request.socket.destroyed) return;
    const backlog = this.backlogs.get(client) ?? { bytes: 0, holders: new Map<Holder, number>() };
    this.backlogs.set(client, backlog);
    backlog.holders.set(holder, bytes + (backlog.holders.get(holder) ?? 0));
    backlog.bytes += bytes;
    this.total += bytes;
    response.once('close', () => this.release(client, holder));
  }

  private release(client: string, holder: Holder): void {
    const backlog = this.backlogs.get(client);
    const bytes = backlog?.holders.get(holder);
    if (backlog === undefined || bytes === undefined) return;
    backlog.holders.delete(holder);
    backlog.bytes -= bytes;
    this.total -= bytes;
    if (backlog.holders.size === 0) this.backlogs.delete(client);
  }

  private dropOne(): void {
    const [client, { holders }] = [...this.backlogs].reduce((most, each) =>
      each[1].bytes > most[1].bytes ? each : most,
    );
    const [oldest] = holders.keys();
    if (oldest === undefined) return;
    this.release(client, oldest);
    oldest.request.socket.destroy();
  }
}
