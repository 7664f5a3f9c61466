import type { IncomingMessage } from 'node:http';
import { gzipSync } from 'node:zlib';
import pino from 'pino';
import type { Test } from 'supertest';
import { times } from '../../src/core/math';
import { clientAddress, parseProxies } from '../../src/server/access/client';
import { sharedCounter } from '../../src/server/access/counters';
import { Keys } from '../../src/server/access/keys';
import { localCounter } from '../../src/server/access/usage';
import { useService } from '../support/service';

describe('with API keys', () => {
  const service = useService({ API_KEYS: 'first-secret,second-secret', CORS_ORIGINS: 'https://table.example' });

  test('every operation needs one, even an answer that is cached, and none is logged', async () => {
    await service.http
      .get('/v1/monsters/troll')
      .auth('second-secret', { type: 'bearer' })
      .expect(200)
      .expect('Cache-Control', /private/);
    await service.http
      .get('/v1/monsters/troll')
      .expect(401, /UNAUTHORIZED/)
      .expect('WWW-Authenticate', 'Bearer');
    await service.http.get('/v1/monsters/troll').auth('second-secre', { type: 'bearer' }).expect(401);
    const { body } = await service.graphql('{ monsters { total } }').expect(401);
    expect(body.errors[0].extensions.code).toBe('UNAUTHORIZED');
    expect(JSON.stringify(service.lines)).not.toContain('secre');
  });

  test.each(['/healthz', '/readyz', '/metrics', '/openapi.json', '/openapi.yaml', '/v1/licenses?format=text'])(
    '%s needs none',
    async (path) => {
      await service.http.get(path).expect(200);
    },
  );

  test('a signed link stands in for a key, for that very address alone', async () => {
    const link = new Keys(['second-secret']).linker()('/v1/dice/odds', { notation: '1d6+1' });
    await service.http.get(link).expect(200);
    await service.http.get(link.replace('1d6', '2d6')).expect(401);
    await service.http.get(`${link}&ruleset=BX`).expect(401);
    await service.http.get(new Keys(['another']).linker()('/v1/dice/odds', { notation: '1d6+1' })).expect(401);
  });

  test.each([
    ['on the event loop', { rooms: 3 }],
    ['in the pool', { rooms: 200 }],
  ])('the links of a dungeon that is made %s load without a key, and no signature is logged', async (_where, size) => {
    const { body } = await service
      .post('/v1/dungeons/generate', { ...size, seed: 'a b&c=火' })
      .auth('first-secret', { type: 'bearer' })
      .expect(200);
    const [link = '', signature = ''] =
      /\/v1\/dungeons\/map\.svg[^"]*signature=([\w-]+)[^"]*/.exec(JSON.stringify(body)) ?? [];
    await service.http.get(link).expect(200).expect('Content-Type', /svg/);
    await service.http.get(link.replace('map.svg', 'key.md')).expect(401);
    await service.http.post(link).expect(401);
    expect(JSON.stringify(service.lines)).not.toContain(signature);
  });

  test('a document that is compiled, or whose answer is kept, still needs one', async () => {
    const ask = (): Test => service.graphql('{ spells { total } }');
    for (let round = 0; round < 3; round++) await ask().auth('first-secret', { type: 'bearer' }).expect(200);
    await ask().expect(401);
  });

  test('a preflight needs none, and only listed origins are allowed', async () => {
    const allowed = async (origin: string) =>
      (await service.http.options('/graphql').set('Origin', origin).expect(204)).headers['access-control-allow-origin'];
    expect([await allowed('https://table.example'), await allowed('https://other.example')]).toEqual([
      'https://table.example',
      undefined,
    ]);
  });
});

describe('the rate limit', () => {
  const service = useService({ RATE_LIMIT_PER_MINUTE: '4', TRUST_PROXY: 'loopback' });
  const from = (client: string) => service.http.get('/v1/monsters/troll').set('X-Forwarded-For', client);

  test('counts each client apart, with the standard headers, and spares the probes', async () => {
    for (const left of ['3', '2', '1', '0'])
      await from('192.0.2.1').expect(200).expect('RateLimit-Remaining', left).expect('RateLimit-Limit', '4');
    await from('192.0.2.1')
      .expect(429, /RATE_LIMITED/)
      .expect('Retry-After', /^\d+$/);
    await service
      .graphql('{ monsters { total } }')
      .set('X-Forwarded-For', '192.0.2.1')
      .expect(429, /"extensions"/);
    await service.http.get('/healthz').set('X-Forwarded-For', '192.0.2.1').expect(200);
    await from('192.0.2.2')
      .expect(200)
      .expect('RateLimit-Policy', '"default";q=4;w=60')
      .expect('RateLimit', '"default";r=3;t=60');
  });

  test('weighs costly requests more, and does not charge for work that it refuses', async () => {
    const costly = (client: string) =>
      service.graphql('mutation { generateDungeon(input: { rooms: 200 }) { seed } }').set('X-Forwarded-For', client);
    await costly('192.0.2.3').expect(200).expect('RateLimit-Remaining', '0');
    await from('192.0.2.4').expect(200);
    await costly('192.0.2.4').expect(429).expect('Retry-After', /^\d+$/);
    await from('192.0.2.4').expect(200).expect('RateLimit-Remaining', '1');
  });

  test('is counted locally while the shared store is out of reach', async () => {
    const add = jest.fn().mockResolvedValueOnce({ points: 40, msLeft: 5_000 }).mockRejectedValue(new Error('gone'));
    const counter = sharedCounter({ add }, localCounter(), pino({ level: 'silent' }));
    const points = async () => (await counter.add('client', 1)).points;
    expect([await points(), await points(), await points()]).toEqual([40, 1, 2]);
  });
});

describe('what the event loop must read weighs on the rate limit', () => {
  const service = useService({ RATE_LIMIT_PER_MINUTE: '1000', TRUST_PROXY: '1' });
  let clients = 0;
  const weight = async (request: Test): Promise<number> =>
    1000 - Number((await request.set('X-Forwarded-For', `192.0.2.${++clients}`)).headers['ratelimit-remaining']);
  const padded = `{"notation": "d6"${' '.repeat(10 * 8_192 + 1_000)}}`;

  test('a point for each 8 KB of a body, however it is sent', async () => {
    const post = (): Test => service.http.post('/v1/dice/roll').type('application/octet-stream');
    expect(await weight(post().send(padded))).toBe(11);
    expect(await weight(post().set('Content-Encoding', 'gzip').send(gzipSync(padded)))).toBe(11);
    const chunked = post();
    chunked.write(padded);
    expect(await weight(chunked)).toBe(11);
  });

  test('a point for each ten calls of a document, even if all are refused, new or known', async () => {
    const query = `{ ${times(30, (index) => `a${index}: monster(id: "") { id }`).join(' ')} }`;
    expect([await weight(service.graphql(query)), await weight(service.graphql(query))]).toEqual([4, 4]);
  });

  test('a point for each 200 fields of a document, until it is compiled', async () => {
    const query = `{ monster(id: "orc") { ${times(450, (index) => `a${index}: id`).join(' ')} } }`;
    expect([await weight(service.graphql(query)), await weight(service.graphql(query))]).toEqual([3, 1]);
  });
});

describe('without TRUST_PROXY', () => {
  const service = useService({ RATE_LIMIT_PER_MINUTE: '2', API_KEYS: 'first-secret,second-secret' });
  const troll = (): Test => service.http.get('/v1/monsters/troll');

  test('a forwarded address changes nothing, and each key has its own limit', async () => {
    await troll().set('X-Forwarded-For', '192.0.2.1').expect(401);
    await troll().set('X-Forwarded-For', '192.0.2.2').expect(401);
    await troll().set('X-Forwarded-For', '192.0.2.3').expect(429);
    for (const status of [200, 200, 429]) await troll().auth('first-secret', { type: 'bearer' }).expect(status);
    await troll().auth('second-secret', { type: 'bearer' }).expect(200);
  });
});

test('the local count starts again each minute, and forgets the oldest of too many clients', () => {
  const now = jest.spyOn(Date, 'now').mockReturnValue(0);
  const counter = localCounter();
  counter.add('first', 5);
  now.mockReturnValue(59_000);
  expect(counter.add('first', 1)).toEqual({ points: 6, msLeft: 1_000 });
  now.mockReturnValue(60_000);
  expect(counter.add('first', 1)).toEqual({ points: 1, msLeft: 60_000 });
  now.mockRestore();
  counter.add('early', 5);
  times(50_000, (index) => counter.add(String(index), 1));
  expect(counter.add('early', 1).points).toBe(1);
});

test.each([
  ['false', '192.0.2.9', '10.0.0.1'],
  ['true', '192.0.2.8, 192.0.2.9', '192.0.2.9'],
  ['2', '192.0.2.7, 192.0.2.8:5000, 192.0.2.9', '192.0.2.8'],
  ['10.0.0.0/8', '192.0.2.7, 192.0.2.8, 10.1.1.1', '192.0.2.8'],
  ['loopback', '192.0.2.9', '10.0.0.1'],
  ['1', 'nonsense', '10.0.0.1'],
  ['1', '2001:db8:0:01::5', '2001:db8:0:1'],
])('under TRUST_PROXY=%s, a request that 10.0.0.1 forwards for %s is from %s', (setting, forwarded, client) => {
  const request = { socket: { remoteAddress: '::ffff:10.0.0.1' }, headers: { 'x-forwarded-for': forwarded } };
  expect(clientAddress(request as unknown as IncomingMessage, parseProxies(setting)!)).toBe(client);
});
