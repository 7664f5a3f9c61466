import { setTimeout as sleep } from 'node:timers/promises';
import { readSettings } from '../../../dist/server/settings';
import { CONNECTIONS, onConnections, throughput } from '../load';
import { interleaved, percentile, serial, type Pace } from '../measure';
import { atMost, compared, duration, type Row } from '../report';
import { launch, type Server } from '../servers/launch';
import { restCall, restMonster, SIX_AGAINST_SIX } from '../workloads';

/** Each connection rests this long on average, so that together they make about 1,000 look-ups a second. */
const REST_MS = CONNECTIONS;
/** A job for every thread, and as many waiting. */
const HEAVY_CALLERS = 2 * readSettings({}).POOL_THREADS;

const simulation = restCall('/v1/battles/simulate', (seed) => ({ sides: SIX_AGAINST_SIX, seed }));
const picture = restCall('/v1/dungeons/map.png', (seed) => ({ rooms: 20, seed }));

async function lookUpP99(server: Server, ms: number): Promise<number> {
  const end = performance.now() + ms;
  const waits: number[] = [];
  await onConnections(server, CONNECTIONS, async (connection) => {
    while (performance.now() < end) {
      await sleep(2 * REST_MS * Math.random());
      const start = performance.now();
      await connection.send(restMonster(serial()));
      waits.push((performance.now() - start) * 1e6);
    }
  });
  return percentile(waits, 99);
}

async function withPoolFull(server: Server, measure: () => Promise<number>): Promise<number> {
  let measuring = true;
  let jobs = 0;
  const filling = onConnections(server, HEAVY_CALLERS, async (connection) => {
    while (measuring) await connection.send((jobs++ % 2 === 0 ? simulation : picture)(serial()));
  });
  const [figure] = await Promise.all([measure().finally(() => (measuring = false)), filling]);
  return figure;
}

export async function* latency(pace: Pace): AsyncIterable<Row> {
  const server = await launch('tenfoot-uncached');
  // At 1,000 a second, the look-ups would take too long to warm up, and a slow idle figure would flatter the ratio.
  await throughput(server, restMonster)(pace.warmUpMs);
  const figures = await interleaved(
    { ...pace, roundMs: pace.roundMs * 3 },
    { ours: (ms) => withPoolFull(server, () => lookUpP99(server, ms)), theirs: (ms) => lookUpP99(server, ms) },
  );
  yield compared({ work: 'Look-up p99, pool full', against: 'Idle', unit: duration, ...figures, target: atMost(10) });
  server.stop();
}
