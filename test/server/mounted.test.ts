import express from 'express';
import supertest from 'supertest';
import { createApp, SettingsError, type TenfootApp } from '../../src/server';
import { Pool } from '../../src/server/pool/pool';
import { LinkBase } from '../../src/server/work/attempt';
import { until } from '../support/until';

const KEY = { authorization: 'Bearer secret' };

describe('the app, mounted under a path of another', () => {
  let app: TenfootApp;
  let http: ReturnType<typeof supertest>;
  beforeAll(async () => {
    app = await createApp({ API_KEYS: ['secret'], LOG_LEVEL: 'silent', POOL_THREADS: 1 });
    const bot = express()
      .use('/rules', app)
      .use('/parsed', express.json(), express.urlencoded(), app)
      .get('/own', (_request, response) => void response.send('The bot’s own'));
    http = supertest(bot);
  });
  afterAll(() => app.close());

  test('serves the API and its probes there, and leaves the rest alone', async () => {
    expect((await http.get('/rules/v1/monsters/troll').set(KEY).expect(200)).body.name).toBe('Troll');
    await http.get('/rules/v1/monsters/troll').expect(401);
    await http.get('/rules/readyz').expect(200);
    for (let round = 0; round < 2; round++)
      await http
        .post('/rules/graphql')
        .set(KEY)
        .send({ query: '{ spell(id: "web") { level } }' })
        .expect(200, { data: { spell: { level: 2 } } });
    expect((await http.get('/own').expect(200)).headers).not.toHaveProperty('content-security-policy');
  });

  test('serves its pages from an address under which their links work', async () => {
    await http.get('/rules?tool=hoard').expect(301).expect('Location', './rules/?tool=hoard');
    await http
      .get('/rules/')
      .expect(200, /<title>Tenfoot/)
      .expect('Content-Security-Policy', /script-src 'self'/)
      .expect('X-Request-Id', /./);
    await http.get('/rules/docs').expect(200, /REST reference/);
    await http
      .get('/rules/graphql')
      .set('Accept', 'text/html')
      .expect(200, /GraphiQL/)
      .expect('Vary', 'Accept, Accept-Encoding');
    await http.get('/rules/assets/theme.css').expect(200);
  });

  test.each([3, 200])('hands out signed links that start with the path, for %d rooms', async (rooms) => {
    const { body } = await http.post('/rules/v1/dungeons/generate').set(KEY).send({ rooms, seed: 1 }).expect(200);
    expect(body.result.links.markdown).toMatch(/^\/rules\/v1\/dungeons\/key\.md\?/);
    await http.get(body.result.links.markdown).expect(200);
  });

  test('names the path in its advice', async () => {
    await http
      .get('/rules/monsters/troll')
      .expect(404, /Did you mean GET \/rules\/v1\/monsters\/\{id\}\? \/rules\/docs lists/);
    await http
      .post('/rules/v1/dice/roll')
      .set(KEY)
      .send('notation=d6')
      .expect(400, /\/rules\/v1\/dice\/roll -H/);
  });

  test('takes JSON that the other app has parsed, and says so if that has spoiled the body', async () => {
    const roll = () => http.post('/parsed/v1/dice/roll').set(KEY);
    expect((await roll().send({ notation: '2d1+3' }).expect(200)).body.result.total).toBe(5);
    await roll()
      .send('{"notation": "d6"}')
      .expect(400, /mount Tenfoot before any body parser/);
    await roll()
      .type('json')
      .send('['.repeat(20_000) + ']'.repeat(20_000))
      .expect(422, /limit of 32/);
  });

  test('when it is closed, finishes the work that it has and takes no more', async () => {
    const dungeon = () => http.post('/rules/v1/dungeons/generate').set(KEY).send({ rooms: 300 });
    const run = jest.spyOn(Pool.prototype, 'run');
    const begun = dungeon().then(({ status }) => status);
    await until(() => run.mock.calls.length > 0);
    await app.close();
    expect(await begun).toBe(200);
    await dungeon().expect(503);
    await http.get('/rules/readyz').expect(503);
  });
});

test.each([
  [undefined, '/rules/v1/x?'],
  ['https://bot.example', 'https://bot.example/rules/v1/x?'],
  ['https://bot.example/elsewhere', 'https://bot.example/elsewhere/v1/x?'],
])('with PUBLIC_URL %s, a link of an app at /rules is %s', (PUBLIC_URL, link) => {
  expect(new LinkBase({ API_KEYS: [], PUBLIC_URL }).linker('/rules')('/v1/x', {})).toBe(link);
});

test.each([
  [{ apiKeys: 'secret' }, 'Did you mean "API_KEYS"?'],
  [{ POOL_THREADS: 0 }, 'POOL_THREADS must be a whole number'],
])('createApp refuses %j', async (settings, words) => {
  const made = createApp(settings as object);
  await expect(made).rejects.toThrow(SettingsError);
  await expect(made).rejects.toThrow(words);
});
