import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { ErrorCode } from '../../core/errors';

const PLAIN_ID = /^[\w.:-]{1,128}$/;

/** One request on its way through the service, with what the log and the metrics will say of it. */
export class Exchange {
  readonly started = performance.now();
  readonly id: string;
  readonly method: string;
  /** Still percent-encoded, and without a trailing slash. */
  readonly path: string;
  /** The query string, without its question mark. */
  readonly search: string;
  /** Response headers that go out whatever the answer is. */
  readonly headers: Record<string, string>;
  /** Whose rate limit this counts against. */
  client = '';
  /** What it weighs against that limit, beyond the one point of every request. */
  addedPoints = 0;
  /** The operations that were called. */
  operations: readonly string[] = [];
  code: ErrorCode | undefined;
  /** A failure of ours, for the log alone. */
  fault: unknown;

  constructor(
    readonly request: IncomingMessage,
    readonly response: ServerResponse,
  ) {
    const given = request.headers['x-request-id'];
    const url = request.url ?? '/';
    const mark = url.indexOf('?');
    const path = mark < 0 ? url : url.slice(0, mark);
    this.id = typeof given === 'string' && PLAIN_ID.test(given) ? given : randomUUID();
    this.method = request.method ?? 'GET';
    this.path = path.length > 1 && path.endsWith('/') ? path.slice(0, -1) : path;
    this.search = mark < 0 ? '' : url.slice(mark + 1);
    this.headers = { 'x-request-id': this.id };
  }

  /** True for GET and HEAD. */
  get reads(): boolean {
    return this.method === 'GET' || this.method === 'HEAD';
  }

  /** Calls `listener` if the client goes away before it has its answer. Gives back the way to stop listening. */
  onHangUp(listener: () => void): () => void {
    if (this.request.socket.destroyed) listener();
    this.response.once('close', listener);
    return () => this.response.off('close', listener);
  }
}
