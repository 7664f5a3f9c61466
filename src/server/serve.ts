import { once } from 'node:events';
import type { Server } from 'node:http';
import { Server as NetServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { httpServer } from './connections';
import { createService, type Service, type Starting } from './service';
import type { Settings } from './settings';

/** Time for a request that is already on the wire to arrive before its connection is taken for idle. */
const LAST_CALL_MS = 250;

export interface Running {
  readonly url: string;
  readonly service: Service;
  /** Stops taking requests, answers those already taken, and lets go of everything. */
  drain(): Promise<void>;
}

async function drain(server: Server, service: Service, settings: Settings): Promise<void> {
  service.tracker.startDraining();
  await sleep(settings.DRAIN_DELAY_SECONDS * 1000);
  // The HTTP server's own `close` would also cut connections whose answer is written but not yet sent.
  const closed = new Promise((resolve) => NetServer.prototype.close.call(server, resolve));
  const deadline = Date.now() + server.timeout;
  for (let done = false; !done;) {
    done = await Promise.race([closed.then(() => true), sleep(LAST_CALL_MS, false)]);
    if (Date.now() > deadline) server.closeAllConnections();
    else if (service.tracker.open.size === 0) server.closeIdleConnections();
  }
  server.close();
  await service.close();
}

/** The port opens only once the service is ready, so whoever can reach `/readyz` can be served. */
export async function serve(settings: Settings, log: Logger, starting?: Starting): Promise<Running> {
  const service = await createService(settings, log, starting);
  const server = httpServer(service, settings, log);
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
