import { Writable } from 'node:stream';
import pino from 'pino';
import supertest from 'supertest';
import { serve, type Running } from '../../src/server/serve';
import { readSettings } from '../../src/server/settings';

export interface TestService extends Running {
  /** supertest, aimed at the service. */
  readonly http: ReturnType<typeof supertest>;
  /** What it has logged. */
  readonly lines: Record<string, unknown>[];
  post(path: string, body?: object): supertest.Test;
  graphql(query: string, variables?: object): supertest.Test;
}

/** The real service on a free port, with the rate limit off unless `variables` set one. End it with `drain()`. */
export async function startService(variables: Record<string, string> = {}): Promise<TestService> {
  const lines: TestService['lines'] = [];
  const sink = new Writable({
    write(line, _encoding, done) {
      lines.push(JSON.parse(String(line)));
      done();
    },
  });
  const running = await serve(
    readSettings({ PORT: '0', RATE_LIMIT_PER_MINUTE: '0', POOL_THREADS: '1', ...variables }),
    pino(sink),
    { cold: true, workerFile: require.resolve('./pool-worker.cjs') },
  );
  const http = supertest(running.url);
  const post = (path: string, body: object = {}): supertest.Test => http.post(path).send(body);
  return { ...running, http, lines, post, graphql: (query, values) => post('/graphql', { query, variables: values }) };
}

/** A service for the tests of the enclosing block. Its fields are there once the tests run. */
export function useService(variables: Record<string, string> = {}): TestService {
  const service = {} as TestService;
  beforeAll(async () => void Object.assign(service, await startService(variables)));
  afterAll(() => service.drain());
  return service;
}
