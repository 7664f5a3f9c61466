import type { Socket } from 'node:net';
import type { NextFunction, Request, Response } from 'express';
import { memoized } from '../../core/memo';
import { exchangeOf } from '../http/exchange';
import { HttpError } from '../http/problem';

const MOST_WAITING = 64;
/** Node reads on for a while after a refusal, and keeps each request that it reads. Past this the connection is cut. */
const MOST_READ = 512;
/** What a request holds while it waits: its headers and the start of its body, at their largest. */
const WAITING_BYTES = 32_768;

const TOO_MANY = new HttpError(
  429,
  'LIMIT_EXCEEDED',
  `At most ${MOST_WAITING} requests may wait on one connection. Read some answers before you send more.`,
);

const lineOf = memoized((_socket: Socket) => ({ waiting: 0 }));

/**
 * A client may send many requests without reading an answer. Each is started only once the answer before it has been
 * sent, so a connection holds one answer at a time and other connections get their turns in between.
 */
export function oneAtATime({ socket }: Request, response: Response, next: NextFunction): void {
  if (response.socket !== null) return next();
  const line = lineOf(socket);
  if (++line.waiting > MOST_READ) return void socket.destroy();
  response.once('socket', () => line.waiting--);
  if (line.waiting > MOST_WAITING) {
    response.setHeader('connection', 'close');
    return next(TOO_MANY);
  }
  exchangeOf(response).hold(WAITING_BYTES);
  response.once('socket', () => setImmediate(next));
}
