import { readFileSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { times } from '../../src/core/math';
import { until } from '../support/until';
import { post } from './support/answers';
import { startServer, useServer, type Server } from './support/server';
import { ROOT, run } from './support/shell';

const LARGEST = { floors: 10, rooms: 500, seed: 'deep' };

interface Line {
  readonly pid: number;
  readonly msg: string;
  readonly id?: string;
  readonly status?: number;
}

const logOf = ({ lines }: Server): Line[] => lines.map((line) => JSON.parse(line));
const listeners = (server: Server): number[] =>
  logOf(server).flatMap(({ msg, pid }) => (msg.includes('listening') ? [pid] : []));
const tenfoot = (env: Record<string, string>, ...args: string[]): Promise<string> =>
  run(process.execPath, [join(ROOT, 'dist', 'cli.js'), ...args], { env });

/** On a connection of its own, so that the workers take turns. */
function getAnew(url: string, id = ''): Promise<{ status?: number; left: unknown; body: string }> {
  return new Promise((resolve, reject) => {
    request(url, { agent: false, headers: { 'x-request-id': id } }, async (response) =>
      resolve({
        status: response.statusCode,
        left: response.headers['ratelimit-remaining'],
        body: await text(response),
      }),
    )
      .on('error', reject)
      .end();
  });
}

async function metric({ url }: Server, series: string): Promise<number> {
  const { body } = await getAnew(`${url}/metrics`);
  return Number(
    body
      .split('\n')
      .find((line) => line.startsWith(series))
      ?.split(' ')
      .at(-1),
  );
}

describe('WORKERS=2', () => {
  const server = useServer({ env: { WORKERS: '2', RATE_LIMIT_PER_MINUTE: '1000' } });
  const ORCS = 'tenfoot_requests_total{operation="monster"';
  beforeAll(() => until(() => listeners(server).length === 2));

  /** Ten look-ups. Gives the points that each left, and the processes that answered. */
  async function lookUps(id: string): Promise<{ left: number[]; pids: Set<number> }> {
    const left: number[] = [];
    while (left.length < 10) left.push(Number((await getAnew(`${server.url}/v1/monsters/orc`, id)).left));
    const answered = (): Line[] => logOf(server).filter((line) => line.id === id);
    await until(() => answered().length === left.length);
    return { left, pids: new Set(answered().map(({ pid }) => pid)) };
  }

  test('answer in two processes, with one rate limit and one set of metrics', async () => {
    expect(await lookUps('both')).toEqual({
      left: [999, 998, 997, 996, 995, 994, 993, 992, 991, 990],
      pids: new Set(listeners(server)),
    });
    expect([await metric(server, ORCS), await metric(server, ORCS)]).toEqual([10, 10]);
  });

  test('replace one that is killed, and keep its counts', async () => {
    const before = await metric(server, ORCS);
    process.kill(listeners(server)[0]!, 'SIGKILL');
    await until(() => logOf(server).some(({ msg }) => msg.includes('died')));
    expect(await metric(server, ORCS)).toBe(before);
    await until(() => listeners(server).length === 3);
    expect((await lookUps('mended')).pids).toEqual(new Set(listeners(server).slice(1)));
    expect(await metric(server, ORCS)).toBe(before + 10);
    expect(await metric(server, 'tenfoot_request_duration_seconds_count{operation="monster"')).toBe(before + 10);
  });

  test('leave no connection hanging that was handed to one as it died', async () => {
    const doomed = listeners(server).at(-1)!;
    process.kill(doomed, 'SIGSTOP');
    const ended: string[] = [];
    const asked = times(4, () =>
      getAnew(`${server.url}/healthz`).then(
        () => ended.push('answered'),
        () => ended.push('closed'),
      ),
    );
    await until(() => ended.length === 3);
    process.kill(doomed, 'SIGKILL');
    await Promise.all(asked);
    expect(ended).toEqual(['answered', 'answered', 'answered', 'closed']);
  });
});

test.each(['1', '2'])('on SIGTERM, with WORKERS=%s, it ends though nobody reads its log', async (WORKERS) => {
  const server = await startServer({ env: { WORKERS } });
  try {
    await until(() => listeners(server).length === Number(WORKERS));
    server.child.stdout!.pause();
    // Over 300 bytes a line, which is more than any pipe holds.
    for (let left = 2_000; left > 0; left--) await getAnew(`${server.url}/healthz`, 'x'.repeat(128));
    expect(await server.stop()).toBe(0);
  } finally {
    server.child.kill('SIGKILL');
  }
});

test.each(['1', '2'])(
  'on SIGTERM, with WORKERS=%s, readiness fails, all accepted work ends, and it exits 0',
  async (WORKERS) => {
    const server = await startServer({ env: { WORKERS, DRAIN_DELAY_SECONDS: '2' } });
    try {
      await until(() => listeners(server).length === Number(WORKERS));
      const dungeon = post(`${server.url}/v1/dungeons/generate`, LARGEST, { 'x-request-id': 'last' });
      await until(async () => (await metric(server, 'tenfoot_pool_jobs')) === 1);
      const exited = server.stop();
      await until(async () => (await getAnew(`${server.url}/readyz`)).status === 503);
      expect((await getAnew(`${server.url}/v1/monsters/orc`)).status).toBe(200);
      expect(JSON.parse(await (await dungeon).text()).result.floors).toHaveLength(10);
      expect(await exited).toBe(0);
      expect(await until(() => logOf(server).find(({ id }) => id === 'last'))).toMatchObject({ status: 200 });
    } finally {
      server.child.kill('SIGKILL');
    }
  },
);

describe('one process', () => {
  const server = useServer({ env: { POOL_THREADS: '1' } });

  const memory = (): Promise<number> => metric(server, 'process_resident_memory_bytes');

  /** Draws a picture that is scaled down to the largest size, and gives the bytes of its pixels. */
  async function draw(seed: string, signal?: AbortSignal): Promise<number> {
    const response = await fetch(`${server.url}/v1/dungeons/map.png?seed=${seed}&rooms=9&pixelsPerSquare=200`, {
      signal,
    });
    expect(response.status).toBe(200);
    const png = Buffer.from(await response.arrayBuffer());
    return png.readUInt32BE(16) * png.readUInt32BE(20) * 4;
  }

  test.each(['br', 'gzip'])('sends a vendor’s file as the build compressed it: %s', async (encoding) => {
    const file = join(ROOT, 'dist', 'web', 'vendor', 'swagger-ui-bundle.js');
    const response = await fetch(`${server.url}/assets/vendor/swagger-ui-bundle.js`, {
      headers: { 'accept-encoding': encoding },
    });
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-encoding': encoding,
      'content-length': String(statSync(`${file}.${encoding === 'br' ? 'br' : 'gz'}`).size),
      'content-type': expect.stringMatching(/javascript; charset=utf-8/i),
    });
    expect(await response.text()).toBe(readFileSync(file, 'utf8'));
  });

  test('outlives a thread that is stopped while it draws a picture', async () => {
    await post(`${server.url}/v1/dungeons/map.png`, { rooms: 3, pixelsPerSquare: 12 });
    const client = new AbortController();
    const before = await memory();
    const abandoned = draw('crypt', client.signal).catch(() => 'abandoned');
    // The pixels are what takes so much.
    await until(async () => (await memory()) > before + 80e6);
    client.abort();
    expect(await abandoned).toBe('abandoned');
    await until(async () => (await metric(server, 'tenfoot_pool_jobs')) === 0);
    await draw('next');
  });

  test('does not keep the pixels of the pictures that it has drawn', async () => {
    const before = await memory();
    let drawn = 0;
    for (let seed = 0; drawn < 1.2e9; seed++) drawn += await draw(String(seed));
    expect((await memory()) - before).toBeLessThan(drawn / 2);
  });

  test.each(['1', '2'])('keeps another from its port, which says so and fails, with WORKERS=%s', async (WORKERS) => {
    await expect(tenfoot({ WORKERS, PORT: new URL(server.url).port })).rejects.toThrow(
      /ended with 1[^]*in use. Set PORT/,
    );
  });
});

test('bad settings stop the start, and all are named', async () => {
  await expect(tenfoot({ PORT: 'http', WORKERS: '0' })).rejects.toThrow(
    /ended with 1:\nPORT must.*\nWORKERS must.*\n$/,
  );
});

test('an unknown command gets the list of commands', async () => {
  await expect(tenfoot({}, 'run')).rejects.toThrow(/ended with 2:\nUnknown argument "run"[^]*discord-commands/);
});
