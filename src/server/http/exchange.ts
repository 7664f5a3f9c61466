import { randomUUID } from 'node:crypto';
import type { Request, Response } from 'express';
import type { ErrorCode } from '../../core/errors';
import type { Unsent } from './unsent';

const PLAIN_ID = /^[\w.:-]{1,128}$/;

export function splitUrl(url: string): [path: string, search: string] {
  const mark = url.indexOf('?');
  return mark < 0 ? [url, ''] : [url.slice(0, mark), url.slice(mark + 1)];
}

/** What the log and the metrics will say of a request. */
export interface Notes {
  /** The operations that were called. */
  operations: readonly string[];
  code: ErrorCode | undefined;
  /** A failure of ours, for the log alone. */
  fault: unknown;
}

/** One request on its way through the app. */
export class Exchange implements Notes {
  readonly started = performance.now();
  readonly id: string;
  readonly method: string;
  /** Where the app is mounted in another, or nothing. */
  readonly mountPath: string;
  /** Below the mount path, still percent-encoded, and without a trailing slash. */
  readonly path: string;
  /** The query string, without its question mark. */
  readonly search: string;
  /** Headers that go out whatever the answer is. Node takes them twice as fast all at once as one by one. */
  readonly headers: Record<string, string>;
  /** Whose rate limit this counts against. */
  client = '';
  /** What it weighs against that limit, beyond the one point of every request. */
  addedPoints = 0;
  /** Those of them that are for work. */
  workPoints = 0;
  /** The units of work that were counted, and whether they were done in the pool. */
  work = 0;
  pooled = false;
  operations: readonly string[] = [];
  code: ErrorCode | undefined;
  fault: unknown;

  constructor(
    readonly request: Request,
    readonly response: Response,
    private readonly unsent: Unsent,
  ) {
    const { headers, method, baseUrl = '', url } = request;
    const given = headers['x-request-id'];
    const [path, search] = splitUrl(url);
    this.id = typeof given === 'string' && PLAIN_ID.test(given) ? given : randomUUID();
    this.method = method;
    this.mountPath = baseUrl;
    this.path = path.length > 1 && path.endsWith('/') ? path.slice(0, -1) : path;
    this.search = search;
    this.headers = { 'x-request-id': this.id };
    response.locals.tenfoot = this;
  }

  /** True for GET and HEAD. */
  get reads(): boolean {
    return this.method === 'GET' || this.method === 'HEAD';
  }

  /** Counts memory that stays in use until the client has read its answer. */
  hold(bytes: number): void {
    this.unsent.hold(this, bytes);
  }

  /** Calls `listener` if the client goes away before it has its answer. Gives back the way to stop listening. */
  onHangUp(listener: () => void): () => void {
    if (this.request.socket.destroyed) listener();
    this.response.once('close', listener);
    return () => this.response.off('close', listener);
  }
}

export function exchangeOf(response: Response): Exchange {
  return response.locals.tenfoot;
}
