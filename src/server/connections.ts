import { randomUUID } from 'node:crypto';
import {
  createServer,
  IncomingMessage,
  ServerResponse,
  STATUS_CODES,
  type Server,
  type ServerOptions,
} from 'node:http';
import type { Socket } from 'node:net';
import type { Express } from 'express';
import type { Logger } from 'pino';
import { HttpError, noted, problemReply } from './http/problem';
import type { Service } from './service';
import type { Settings } from './settings';

/** Longer than the minute for which load balancers keep an idle connection, so that it is they who close it. */
const KEEP_ALIVE_MS = 65_000;
const MOST_CONNECTIONS = 10_000;
const CHECK_EVERY_MS = 500;

const UNREADABLE = new Map([
  ['ERR_HTTP_REQUEST_TIMEOUT', new HttpError(408, 'TIMEOUT', 'The request took too long to arrive. Send it again.')],
  ['HPE_HEADER_OVERFLOW', new HttpError(431, 'LIMIT_EXCEEDED', 'The address and headers are over 16 KB. Use POST.')],
]);
const MALFORMED = new HttpError(
  400,
  'BAD_INPUT',
  'This is not valid HTTP. Percent-encode spaces and accents in the address.',
);

/** Node would answer these with a bare status line, and nothing would be logged. */
function refuseUnreadable({ tracker }: Service, log: Logger, socket: Socket, error: HttpError): void {
  const exchange = [...tracker.open].find(({ response }) => response.socket === socket);
  const { status, body, headers } = problemReply(error);
  const framing = { ...headers, 'content-length': Buffer.byteLength(body), connection: 'close' };
  if (exchange === undefined) {
    const id = randomUUID();
    const head = Object.entries({ ...framing, 'x-request-id': id }).map(([name, value]) => `${name}: ${value}\r\n`);
    socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${head.join('')}\r\n${body}`);
    log.info({ id, status, code: error.code }, 'request');
  } else if (!exchange.response.headersSent) {
    noted(exchange, error);
    exchange.response.writeHead(status, { ...exchange.headers, ...framing }).end(body);
  }
}

/**
 * Express gives every request and response its app's prototypes, which is most of its cost. Made from these
 * classes, they have them already, and an uncached monster is served 2.6 times as fast.
 */
function classesFor(app: Express): ServerOptions {
  class AppRequest extends IncomingMessage {}
  class AppResponse extends ServerResponse {}
  app.request = Object.setPrototypeOf(AppRequest.prototype, app.request);
  app.response = Object.setPrototypeOf(AppResponse.prototype, app.response);
  return { IncomingMessage: AppRequest, ServerResponse: AppResponse as typeof ServerResponse };
}

/** The app behind Node's HTTP server, with a bound on all that a connection can hold. */
export function httpServer(service: Service, settings: Settings, log: Logger): Server {
  const requestTimeout = settings.REQUEST_TIMEOUT_SECONDS * 1000;
  const timeouts = { requestTimeout, headersTimeout: requestTimeout, connectionsCheckingInterval: CHECK_EVERY_MS };
  const { app, listener } = service;
  const server = createServer({ ...timeouts, keepAliveTimeout: KEEP_ALIVE_MS, ...classesFor(app) }, listener);
  server.maxConnections = MOST_CONNECTIONS;
  // Silence for this long is a client that has stopped reading its answer.
  server.timeout = settings.POOL_DEADLINE_SECONDS * 1000 + requestTimeout;
  server.on('clientError', ({ code = '' }: NodeJS.ErrnoException, socket: Socket) => {
    const hungUp = !socket.writable || code === 'HPE_INVALID_EOF_STATE';
    if (!hungUp) refuseUnreadable(service, log, socket, UNREADABLE.get(code) ?? MALFORMED);
    socket.destroy();
  });
  return server;
}
