import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { primary } from './cluster/channel';
import { combined } from './cluster/figures';
import type { Exchange } from './http/exchange';
import type { Reply } from './http/reply';
import type { Pool } from './pool/pool';

const BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30];
const PRIMARY_TIMEOUT_MS = 5_000;
const NO_OPERATION = ['none'];

function transportOf(path: string): string {
  if (path.startsWith('/v1/')) return 'rest';
  if (path.startsWith('/discord/')) return 'discord';
  return path === '/graphql' ? 'graphql' : 'other';
}

/** Every label comes from a fixed list, never from a request, so the number of series is bounded. */
export class Metrics {
  private readonly registry = new Registry();
  private readonly requests = new Counter({
    name: 'tenfoot_requests_total',
    help: 'Requests answered. A GraphQL request counts once for each operation that it calls.',
    labelNames: ['operation', 'transport', 'status', 'code'],
    registers: [this.registry],
  });
  private readonly durations = new Histogram({
    name: 'tenfoot_request_duration_seconds',
    help: 'Time from the arrival of a request to the end of its answer.',
    labelNames: ['operation'],
    buckets: BUCKETS,
    registers: [this.registry],
  });

  constructor(pool: Pool) {
    new Gauge({
      name: 'tenfoot_pool_jobs',
      help: 'Costly calls that are running or waiting in the worker pool.',
      registers: [this.registry],
      collect() {
        this.set(pool.load);
      },
    });
    collectDefaultMetrics({ register: this.registry });
    primary?.answer('figures', () => this.registry.getMetricsAsJSON());
  }

  record({ operations, path, code: failure }: Exchange, status: number, seconds: number): void {
    const [transport, code] = [transportOf(path), failure ?? 'OK'];
    for (const operation of operations.length === 0 ? NO_OPERATION : operations) {
      this.requests.inc({ operation, transport, status, code });
      this.durations.observe({ operation }, seconds);
    }
  }

  async reply(): Promise<Reply> {
    const ofAll = await primary?.ask('figures', null, PRIMARY_TIMEOUT_MS);
    const body = await (ofAll === undefined ? this.registry : combined([ofAll])).metrics();
    return { status: 200, body, headers: { 'content-type': this.registry.contentType, 'cache-control': 'no-store' } };
  }
}
