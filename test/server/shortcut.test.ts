import { once } from 'node:events';
import { createServer, request, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { useService } from '../support/service';

const KEY = { authorization: 'Bearer secret' };
const JSON_BODY = { 'content-type': 'application/json' };
const LIST = '{"query": "{ monsters { items { name description } } }"}';
const MISSING = '{"query": "{ monster(id: \\"zz\\") { name } }"}';
const ROLL =
  '{"query": "mutation { rollDice(input: { notation: \\"90d6\\", repeat: 9, seed: 1 }) { rolls { faces } } }"}';

type Case = [path: string, body?: string];
const REQUESTS: Case[] = [
  ['/v1/monsters/troll'],
  ['/v1/monsters?limit=5'],
  ['/graphql', LIST],
  ['/graphql', MISSING],
  ['/graphql', ROLL],
];
const HEADERS: Record<string, string>[] = [
  KEY,
  {},
  { ...KEY, origin: 'https://table.example' },
  { ...KEY, origin: 'https://other.example' },
  { ...KEY, 'accept-encoding': 'gzip' },
  { ...KEY, 'accept-encoding': 'br' },
  { ...KEY, 'if-none-match': '*' },
  { ...KEY, accept: 'application/graphql-response+json' },
];

describe.each<Record<string, string>>([
  { RATE_LIMIT_PER_MINUTE: '1000' },
  { RATE_LIMIT_PER_MINUTE: '1000', API_KEYS: 'secret', CORS_ORIGINS: 'https://table.example' },
])('with %j, the short cut and the app alone', (variables) => {
  const service = useService(variables);
  let alone: Server;
  beforeAll(() =>
    once((alone = createServer({ keepAliveTimeout: 65_000 }, service.service.app).listen(0, '127.0.0.1')), 'listening'),
  );
  afterAll(() => void alone.close());

  /** Gives the raw answer, without the values that move with the clock and the count. */
  async function ask(port: number | string, [path, body]: Case, more: Record<string, string>) {
    const headers = { ...more, 'x-request-id': 'same', ...(body && JSON_BODY) };
    const sent = request({ host: '127.0.0.1', port, path, headers, method: body ? 'POST' : 'GET', agent: false }).end(
      body,
    );
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    const steady = Object.entries(response.headers).map(([name, value]) =>
      /^(date|ratelimit(-re.*)?)$/.test(name) ? [name, String(value).replace(/\d+/g, 'N')] : [name, value],
    );
    return {
      status: response.statusCode,
      headers: Object.fromEntries(steady),
      body: (await buffer(response)).toString('base64'),
    };
  }

  test.each(REQUESTS)('give the same bytes and headers for %s %s', async (...sent) => {
    const [shortPort, longPort] = [new URL(service.url).port, (alone.address() as AddressInfo).port];
    const routed = jest.spyOn(service.service.app as unknown as { handle(): void }, 'handle');
    for (let round = 0; round < 3; round++) await ask(longPort, sent, KEY);
    for (const headers of HEADERS) {
      routed.mockClear();
      expect(await ask(shortPort, sent, headers)).toEqual(await ask(longPort, sent, headers));
      expect(routed).toHaveBeenCalledTimes(1);
    }
  });
});
