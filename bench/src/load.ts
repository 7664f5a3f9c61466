import { sum, times } from '../../dist/core/math';
import { Connection, type Request } from './connection';
import { serial, type Contender } from './measure';
import type { Server } from './servers/launch';

export const CONNECTIONS = 16;

/** Makes a request from a number that no other request has had. */
export type Workload = (serial: number) => Request;

/** Runs `client` on each of `count` new connections at once. */
export async function onConnections<T>(
  { port }: Server,
  count: number,
  client: (connection: Connection) => Promise<T>,
): Promise<T[]> {
  const connections = await Promise.all(times(count, () => Connection.open(port)));
  try {
    return await Promise.all(connections.map(client));
  } finally {
    for (const connection of connections) connection.close();
  }
}

export async function answerTo(server: Server, request: Request): Promise<string> {
  return (await onConnections(server, 1, (connection) => connection.send(request))).join('');
}

/** Gives the requests a second that `server` answers, each connection asking again as soon as it is answered. */
export function throughput(server: Server, workload: Workload): Contender {
  return async (ms) => {
    const start = performance.now();
    const counts = await onConnections(server, CONNECTIONS, async (connection) => {
      let answered = 0;
      for (; performance.now() - start < ms; answered++) await connection.send(workload(serial()));
      return answered;
    });
    return (sum(counts) * 1000) / (performance.now() - start);
  };
}

/** Fails unless all of `servers` give the same bytes, so that none wins by doing less. */
export async function checkAlike(servers: readonly Server[], workload: Workload): Promise<void> {
  const request = workload(serial());
  // The later answers come from compiled documents and caches.
  for (let round = 0; round < 4; round++) {
    const answers = await Promise.all(servers.map(async (server) => (await answerTo(server, request)).trimEnd()));
    if (new Set(answers).size > 1) throw new Error(`The servers disagree about ${request.body ?? request.path}`);
  }
}
