import { once } from 'node:events';
import { createServer, STATUS_CODES, type Server } from 'node:http';
import { Server as NetServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { HttpError, problemReply, PROBLEM_TYPE } from './http/problem';
import { createService, type Service } from './service';
import type { Settings } from './settings';

/** Longer than the minute for which load balancers keep an idle connection, so that it is they who close it. */
const KEEP_ALIVE_MS = 65_000;
const MOST_CONNECTIONS = 10_000;
/** Time for a request that is already on the wire to arrive before its connection is taken for idle. */
const LAST_CALL_MS = 250;

const UNREADABLE = new Map([
  ['ERR_HTTP_REQUEST_TIMEOUT', new HttpError(408, 'TIMEOUT', 'The request took too long to arrive. Send it again.')],
  ['HPE_HEADER_OVERFLOW', new HttpError(431, 'LIMIT_EXCEEDED', 'The address and headers are over 16 KB. Use POST.')],
]);
const MALFORMED = new HttpError(
  400,
  'BAD_INPUT',
  'This is not valid HTTP. Percent-encode spaces and accents in the address.',
);

export interface Running {
  readonly url: string;
  readonly service: Service;
  /** Stops taking requests, answers those already taken, and lets go of everything. */
  drain(): Promise<void>;
}

/** Node would answer these with a bare status line. */
function refuseUnreadable(service: Service, { code = '' }: NodeJS.ErrnoException, socket: Socket): void {
  const answering = [...service.open].some(
    ({ request, response }) => request.socket === socket && response.headersSent,
  );
  if (socket.writable && !answering) {
    const { status, body } = problemReply(UNREADABLE.get(code) ?? MALFORMED);
    const headers = `Connection: close\r\nContent-Type: ${PROBLEM_TYPE}\r\nContent-Length: ${Buffer.byteLength(body)}`;
    socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${headers}\r\n\r\n${body}`);
  }
  socket.destroy();
}

function httpServer(service: Service, settings: Settings): Server {
  const requestTimeout = settings.REQUEST_TIMEOUT_SECONDS * 1000;
  const timeouts = { requestTimeout, headersTimeout: requestTimeout, connectionsCheckingInterval: 500 };
  const server = createServer({ ...timeouts, keepAliveTimeout: KEEP_ALIVE_MS }, service.listener);
  server.maxConnections = MOST_CONNECTIONS;
  // Silence for this long is a client that has stopped reading its answer.
  server.timeout = settings.POOL_DEADLINE_SECONDS * 1000 + requestTimeout;
  return server.on('clientError', (error, socket) => refuseUnreadable(service, error, socket as Socket));
}

async function drain(server: Server, service: Service, settings: Settings): Promise<void> {
  service.startDraining();
  await sleep(settings.DRAIN_DELAY_SECONDS * 1000);
  // The HTTP server's own `close` would also cut connections whose answer is written but not yet sent.
  const closed = new Promise((resolve) => NetServer.prototype.close.call(server, resolve));
  const deadline = Date.now() + server.timeout;
  for (let done = false; !done;) {
    done = await Promise.race([closed.then(() => true), sleep(LAST_CALL_MS, false)]);
    if (Date.now() > deadline) server.closeAllConnections();
    else if (service.open.size === 0) server.closeIdleConnections();
  }
  server.close();
  await service.close();
}

export async function serve(settings: Settings, log: Logger): Promise<Running> {
  const service = await createService(settings, log);
  const server = httpServer(service, settings);
  try {
    await once(server.listen(settings.PORT, settings.HOST), 'listening');
  } catch (error) {
    await service.close();
    throw error;
  }
  const { address, family, port } = server.address() as AddressInfo;
  const url = `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
  return { url, service, drain: () => drain(server, service, settings) };
}
