import type { IncomingMessage } from 'node:http';
import pino from 'pino';
import { RateLimiterRes } from 'rate-limiter-flexible';
import { clientAddress, parseProxies } from '../../src/server/access/client';
import { localCounter, sharedCounter } from '../../src/server/access/counters';
import { Keys } from '../../src/server/access/keys';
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

  test.each(['/healthz', '/readyz', '/metrics', '/openapi.json', '/openapi.yaml'])('%s needs none', async (path) => {
    await service.http.get(path).expect(200);
  });

  test('a signed link stands in for a key, for that very address alone', async () => {
    const link = new Keys(['second-secret']).linker()('/v1/dice/odds', { notation: '1d6+1' });
    await service.http.get(link).expect(200);
    await service.http.get(link.replace('1d6', '2d6')).expect(401);
    await service.http.get(`${link}&ruleset=BX`).expect(401);
    await service.http.get(new Keys(['another']).linker()('/v1/dice/odds', { notation: '1d6+1' })).expect(401);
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
    await from('192.0.2.2').expect(200);
  });

  test('weighs costly requests more, and does not charge for work that it refuses', async () => {
    const aliases = Array.from({ length: 200 }, (_, index) => `a${index}: monsters(q: "orc", limit: 500) { total }`);
    const costly = (client: string) => service.graphql(`{ ${aliases.join(' ')} }`).set('X-Forwarded-For', client);
    await costly('192.0.2.3').expect(200).expect('RateLimit-Remaining', '0');
    await from('192.0.2.4').expect(200);
    await costly('192.0.2.4').expect(429).expect('Retry-After', /^\d+$/);
    await from('192.0.2.4').expect(200).expect('RateLimit-Remaining', '1');
  });

  test('is counted locally while the shared store is out of reach', async () => {
    const penalty = jest
      .fn()
      .mockResolvedValueOnce(new RateLimiterRes(0, 5_000, 40))
      .mockRejectedValue(new Error('gone'));
    const counter = sharedCounter({ penalty }, localCounter(), pino({ level: 'silent' }));
    const points = async () => (await counter.add('client', 1)).points;
    expect([await points(), await points(), await points()]).toEqual([40, 1, 2]);
  });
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
