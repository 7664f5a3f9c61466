import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { text as readAll } from 'node:stream/consumers';
import { times } from '../../src/core/math';
import { startService, useService, type TestService } from '../support/service';
import { until } from '../support/until';

const ROLL = '/v1/dice/roll';

async function socketTo({ url }: TestService, sent: string): Promise<Socket> {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  await once(socket, 'connect');
  socket.write(sent);
  return socket;
}

function posted(path: string, body: object): string {
  const json = JSON.stringify(body);
  return `POST ${path} HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: ${json.length}\r\n\r\n${json}`;
}

describe('a request that cannot be read', () => {
  const service = useService({ REQUEST_TIMEOUT_SECONDS: '1' });

  test('stops counting a body of undeclared length at the limit', async () => {
    const chunk = `100001\r\n${' '.repeat(0x100001)}\r\n0\r\n\r\n`;
    const head = `POST ${ROLL} HTTP/1.1\r\nHost: x\r\nConnection: close\r\nTransfer-Encoding: chunked\r\n\r\n`;
    const [start] = await once(await socketTo(service, head + chunk), 'data');
    expect(String(start)).toMatch(/^HTTP\/1.1 413/);
  });

  test('is refused for its declared length before the body comes', async () => {
    const socket = await socketTo(service, `POST ${ROLL} HTTP/1.1\r\nHost: x\r\nContent-Length: 2000000\r\n\r\n`);
    expect(String((await once(socket, 'data'))[0])).toMatch(/^HTTP\/1.1 413/);
    socket.destroy();
  });

  test.each([
    ['a body that never ends', `POST ${ROLL} HTTP/1.1\r\nHost: x\r\nContent-Length: 50\r\n\r\n{`, 408, 'TIMEOUT'],
    ['headers that never end', `POST ${ROLL} HTTP/1.1\r\nHost: x\r\n`, 408, 'TIMEOUT'],
    ['too long an address', `GET /${'a'.repeat(17_000)} HTTP/1.1\r\n\r\n`, 431, 'LIMIT_EXCEEDED'],
    ['a space in the address', 'GET /v1/monsters/red dragon HTTP/1.1\r\n\r\n', 400, 'BAD_INPUT'],
  ])('gets a problem, a request id and a line in the log: %s', async (_name, sent, status, code) => {
    const [head = '', body = ''] = (await readAll(await socketTo(service, sent))).split('\r\n\r\n');
    expect(head).toContain(`HTTP/1.1 ${status}`);
    expect(JSON.parse(body)).toMatchObject({ status, code });
    const id = /x-request-id: (\S+)/i.exec(head)?.[1];
    expect(await until(() => service.lines.find((line) => line.id === id))).toMatchObject({ status, code });
  });
});

describe('a client that hangs up', () => {
  const service = useService();

  test('stops its costly work, and leaves nothing of the requests that it sent behind that', async () => {
    const {
      pool,
      tracker: { open },
    } = service.service;
    const probes = 'GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n'.repeat(20);
    const socket = await socketTo(service, posted('/v1/dungeons/generate', { floors: 10, rooms: 500 }) + probes);
    await until(() => pool.load === 1 && open.size === 21);
    socket.destroy();
    await until(() => service.lines.some(({ status }) => status === 499));
    await until(() => pool.load === 0);
    expect([open.size, service.service.tracker.unsent.bytes]).toEqual([0, 0]);
  });
});

describe('requests that are sent without waiting for answers', () => {
  const service = useService();
  const lookUps = (count: number, path: (index: number) => string): string =>
    times(count, (index) => `GET ${path(index)} HTTP/1.1\r\nHost: x\r\nX-Request-Id: sent-${index}\r\n\r\n`).join('');

  test('are answered in order, up to 64 behind the first, and the next is refused', async () => {
    const answers = await readAll(
      await socketTo(
        service,
        lookUps(300, () => '/v1/monsters/orc'),
      ),
    );
    const statuses = [...answers.matchAll(/HTTP\/1.1 (\d+)/g)].map(([, status]) => Number(status));
    expect(statuses).toEqual([...times(65, () => 200), 429]);
    expect(answers.match(/sent-\d+/g)).toEqual(times(66, (index) => `sent-${index}`));
    expect(answers).toContain('At most 64 requests may wait on one connection');
  });

  test('are not worked on while the answer before them is unread', async () => {
    const { open, unsent } = service.service.tracker;
    const socket = await socketTo(
      service,
      lookUps(60, () => '/openapi.json'),
    );
    const begun = () => [...open].filter(({ response }) => response.headersSent);
    // Each waiting request counts for 32 KB, and the document is over 500 KB.
    await until(() => unsent.bytes > 59 * 32_768 && begun().length === 1 && open.size < 60);
    await service.http.get('/healthz').expect(200);
    expect(begun()).toHaveLength(1);
    expect(unsent.bytes).toBeLessThan(5_000_000);
    socket.destroy();
    await until(() => unsent.bytes === 0);
  });
});

test('a client that does not read its answers is dropped', async () => {
  const service = await startService({
    POOL_DEADLINE_SECONDS: '1',
    RESPONSE_TIMEOUT_SECONDS: '1',
    REQUEST_TIMEOUT_SECONDS: '600',
  });
  const socket = await socketTo(service, 'GET /openapi.json HTTP/1.1\r\nHost: x\r\n\r\n'.repeat(50));
  await until(() => service.service.tracker.open.size > 0);
  await until(() => service.service.tracker.open.size === 0);
  expect(socket.bytesRead).toBeLessThan(1_000_000);
  socket.destroy();
  await service.drain();
});

test('a drain answers the requests that it has accepted, and takes no more', async () => {
  const service = await startService();
  await service.http.get('/readyz').expect(200);
  const body = '{"notation":"3d6"}';
  const socket = await socketTo(
    service,
    `POST ${ROLL} HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: ${body.length}\r\n\r\n`,
  );
  await once(socket, 'data');
  socket.pause();
  service.service.tracker.startDraining();
  await service.http.get('/readyz').expect(503);
  const drained = service.drain();
  await new Promise((resolve) => setTimeout(resolve, 400));
  await expect(service.http.get('/healthz')).rejects.toThrow('ECONNREFUSED');
  socket.write(body);
  expect(await readAll(socket)).toMatch(/^HTTP\/1.1 200[^]*connection: close[^]*"total"/);
  await drained;
});
