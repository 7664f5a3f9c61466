import type { Request, RequestHandler, Response } from 'express';
import type { Logger } from 'pino';
import { clipped } from '../../formats/plain';
import { Exchange } from '../http/exchange';
import { Unsent } from '../http/unsent';
import type { Metrics } from '../metrics';
import type { Settings } from '../settings';

/** nginx's status for a client that hung up before its answer. */
const HUNG_UP = 499;
const LONGEST_LOGGED_PATH = 200;
const CHECK_EVERY_MS = 500;

/** Node never closes an answer that is still waiting behind another when their connection goes. */
function closeWithConnection({ socket }: Request, response: Response): void {
  const close = (): void => void response.emit('close');
  socket.setMaxListeners(0).once('close', close);
  response.once('socket', () => socket.off('close', close));
}

/** Follows each request from its arrival to the end of its answer, and then logs and counts it. */
export class Tracker {
  /** Requests that have not had their whole answer yet. */
  readonly open = new Set<Exchange>();
  readonly unsent = new Unsent();
  /** While it is true, every answer closes its connection. */
  draining = false;
  private readonly sweeping: NodeJS.Timeout;

  constructor(
    { POOL_DEADLINE_SECONDS, RESPONSE_TIMEOUT_SECONDS }: Settings,
    private readonly log: Logger,
    private readonly metrics: Metrics,
  ) {
    const longestMs = (POOL_DEADLINE_SECONDS + RESPONSE_TIMEOUT_SECONDS) * 1000;
    this.sweeping = setInterval(() => this.dropSlowReaders(longestMs), CHECK_EVERY_MS).unref();
  }

  readonly middleware: RequestHandler = (request, response, next) => {
    const exchange = new Exchange(request, response, this.unsent);
    if (this.draining) response.setHeader('connection', 'close');
    if (response.socket === null) closeWithConnection(request, response);
    this.open.add(exchange);
    response.on('close', () => {
      this.open.delete(exchange);
      this.report(exchange);
    });
    next();
  };

  startDraining(): void {
    this.draining = true;
    for (const { response } of this.open) if (!response.headersSent) response.setHeader('connection', 'close');
  }

  close(): void {
    clearInterval(this.sweeping);
  }

  /** A client that reads a few bytes now and then is never idle, and would hold its answer in memory for ever. */
  private dropSlowReaders(longestMs: number): void {
    for (const { started, request } of this.open) {
      if (performance.now() - started >= longestMs) request.socket.destroy();
    }
  }

  private report(exchange: Exchange): void {
    const { id, method, path, operations, work, pooled, code, fault, response, started } = exchange;
    const status = response.headersSent ? response.statusCode : HUNG_UP;
    const ms = Math.round((performance.now() - started) * 100) / 100;
    this.metrics.record(exchange, status, ms / 1000);
    // The query string stays out of the log: it may hold a signature.
    const line = {
      id,
      method,
      path: clipped(path, LONGEST_LOGGED_PATH),
      status,
      ms,
      operation: operations.length === 0 ? undefined : operations.join(),
      work: work === 0 ? undefined : Math.ceil(work),
      pooled: pooled || undefined,
      code,
    };
    if (fault === undefined) this.log.info(line, 'request');
    else this.log.error({ ...line, err: fault }, 'request');
  }
}
