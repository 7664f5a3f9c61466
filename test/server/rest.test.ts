import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { rollDice } from '../../src/operations/dice';
import { spell } from '../../src/operations/lookups';
import { useService } from '../support/service';
import { until } from '../support/until';

const ROLL = '/v1/dice/roll';
const CLEAN = '{\n  "notation": "3d6",\n  "seed": "火"\n}\n';

describe('REST', () => {
  const service = useService();
  /** Posts bytes as curl does. */
  const post = async (body: string | Buffer, headers: Record<string, string> = {}) => {
    const sent = { 'content-type': 'application/x-www-form-urlencoded', ...headers };
    const response = await fetch(service.url + ROLL, { method: 'POST', body, headers: sent });
    return { status: response.status, body: JSON.parse(await response.text()) };
  };

  test.each<[string, string | Buffer, Record<string, string>?]>([
    ['a byte-order mark', `\ufeff${CLEAN}`],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['UTF-16 with a mark', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['UTF-16 big-endian without one', Buffer.from(CLEAN, 'utf16le').swap16()],
    ['gzip', gzipSync(CLEAN), { 'content-encoding': 'gzip' }],
    ['gzip that is not declared', gzipSync(CLEAN)],
    ['x-gzip', gzipSync(CLEAN), { 'content-encoding': 'x-gzip' }],
    ['deflate', deflateSync(CLEAN), { 'content-encoding': 'deflate' }],
    ['deflate that is declared as gzip', deflateSync(CLEAN), { 'content-encoding': 'gzip' }],
    ['UTF-8 that is declared as Latin-1', CLEAN, { 'content-type': 'application/json; charset=ISO-8859-1' }],
    ['brotli', brotliCompressSync(CLEAN), { 'content-encoding': 'br' }],
  ])('reads a body with %s as it reads the clean one', async (_name, body, headers = {}) => {
    expect(await post(body, headers)).toEqual({
      status: 200,
      body: (await service.post(ROLL, JSON.parse(CLEAN))).body,
    });
  });

  test.each<[string, string | Buffer, number, string, Record<string, string>?]>([
    ['a form', 'notation=1d6+1&repeat=2', 400, `-d '{"notation":"1d6+1","repeat":2}'`],
    ['a trailing comma', '{\n"notation": "3d6",\n}', 400, 'line 3, column 1. Take out the comma'],
    ['single quotes', "{'notation': '3d6'}", 400, 'double quotes'],
    ['Latin-1', Buffer.from('{"seed":"é"}', 'latin1'), 400, 'Save it as UTF-8'],
    ['UTF-16 that curl cut at its mark', Buffer.from([0xfe, 0xff]), 400, '--data-binary'],
    ['UTF-16 that curl cut after one letter', Buffer.from([0xff, 0xfe, 0x7b]), 400, '--data-binary'],
    ['the same without a mark', '{', 400, '--data-binary'],
    ['a code fence', '```json\n{}\n```', 400, 'code fence'],
    ['Python’s None', '{"notation": "3d6", "seed": None}', 400, 'true, false and null'],
    ['a list', '[]', 400, 'must be an object'],
    ['broken gzip', 'nonsense', 400, 'not valid gzip', { 'content-encoding': 'gzip' }],
    ['33 levels', '['.repeat(33) + ']'.repeat(33), 422, 'limit of 32'],
    ['over 1 MB', ' '.repeat(1_048_577), 413, '1,048,576 bytes'],
    ['over 1 MB once unpacked', gzipSync(' '.repeat(5e6)), 413, 'after decompression', { 'content-encoding': 'gzip' }],
  ])('refuses %s and says why', async (_name, body, status, words, headers = {}) => {
    expect(await post(body, headers)).toMatchObject({
      status,
      body: { status, detail: expect.stringContaining(words) },
    });
  });

  test('reads Latin-1 that is declared', async () => {
    const body = Buffer.from('{"notation": "d6", "seed": "é"}', 'latin1');
    expect((await post(body, { 'content-type': 'application/json; charset=latin1' })).body.seed).toBe('é');
  });

  test('lists the known fields once, however many unknown ones there are', async () => {
    const combatants = [
      { monster: 'orc', zzz: 1, yyy: 1, levl: 1 },
      { monster: 'orc', xxx: 1 },
    ];
    const { body } = await service.post('/v1/battles/start', { sides: [{ combatants }, {}] }).expect(400);
    expect(
      body.errors.map(({ message }: { message: string }) => /Known fields|Did you mean|$/.exec(message)![0]),
    ).toEqual(['Known fields', '', 'Did you mean', '']);
  });

  test('takes seed, ruleset and view from an action’s query string, and nothing else', async () => {
    const { body } = await service.post(`${ROLL}?seed=7&ruleset=bx&view=player`, { notation: 'd6', seed: 7 });
    expect(body).toMatchObject({ seed: '7', ruleset: 'BX', view: 'PLAYER' });
    await service.post(`${ROLL}?seed=7`, { notation: 'd6', seed: 8 }).expect(400, /different values for seed/);
    await service.post(`${ROLL}?repeat=2`, { notation: 'd6' }).expect(400, /in the JSON body/);
    await service.http.get('/v1/monsters?limt=2').expect(400, /Did you mean \\"limit/);
    await service.http.get('/v1/monsters?limit=1&limit=2').expect(400, /one value/);
  });

  test('answers 404 for a name in the path, 422 for one elsewhere, and 405 with Allow', async () => {
    const { body } = await service.http
      .get('/v1/monsters/trol')
      .expect(404)
      .expect('Content-Type', 'application/problem+json');
    expect(body).toMatchObject({ code: 'NOT_FOUND', errors: [{ path: 'id' }] });
    expect(body.suggestions[0]).toEqual({ id: 'troll', name: 'Troll' });
    await service.post('/v1/hoards/generate', { monster: 'trol' }).expect(422, /NOT_FOUND/);
    await service.http.get('/v1/spells/cast').expect(405).expect('Allow', 'POST');
    await service.http.get('/v1/monsters/%E0').expect(400);
    expect((await service.http.get('/monsters/troll').expect(404)).body.suggestions[0].id).toBe('/v1/monsters/{id}');
  });

  test.each([
    ['text/plain', '', 'text/plain'],
    ['text/markdown, text/plain;q=0.5', '', 'text/markdown'],
    ['application/json, text/plain, */*', '', 'application/json'],
    ['text/html,*/*;q=0.8', '', 'application/json'],
    ['text/markdown; charset=UTF-8; variant=GFM', '', 'text/markdown'],
    ['text/*', '', 'text/plain'],
    ['text/plain', '?format=JSON', 'application/json'],
  ])('answers Accept: %s at troll%s with %s', async (accept, query, type) => {
    expect((await service.http.get(`/v1/monsters/troll${query}`).set('Accept', accept).expect(200)).type).toBe(type);
  });

  test('lets look-ups be cached and compressed, and rolls never', async () => {
    const { headers } = await service.http
      .get('/v1/monsters')
      .expect('Content-Encoding', 'gzip')
      .expect('Cache-Control', /public/);
    await service.http.get('/v1/monsters').set('If-None-Match', headers.etag!).expect(304);
    await service.http
      .get('/v1/monsters')
      .set({ 'If-None-Match': headers.etag!, 'Cache-Control': 'no-cache' })
      .expect(304);
    await service.http.get('/v1/monsters?ruleset=BX').set('If-None-Match', headers.etag!).expect(200);
    const roll = async () =>
      (await service.post(ROLL, { notation: 'd6' }).expect('Cache-Control', 'no-store')).body.seed;
    expect(await roll()).not.toBe(await roll());
  });

  test('keeps one answer for a look-up, whatever signature it comes with', async () => {
    const run = jest.spyOn(spell, 'run');
    for (const signature of ['a', 'b', 'c', 'd'])
      await service.http.get('/v1/spells/web').query({ signature }).expect(200);
    expect(run).toHaveBeenCalledTimes(2);
  });

  test('logs only the start of a long path', async () => {
    await service.http
      .get(`/${'a'.repeat(15_000)}`)
      .set('X-Request-Id', 'long')
      .expect(404);
    expect((await until(() => service.lines.find(({ id }) => id === 'long'))).path).toBe(`/${'a'.repeat(198)}…`);
  });

  test('logs one line for a request under its id, and counts it by operation', async () => {
    await service.http.get('/v1/monsters/ogre').set('X-Request-Id', 'mine').expect('X-Request-Id', 'mine');
    await service.http
      .get('/metrics')
      .expect(/tenfoot_requests_total\{operation="monster",transport="rest",status="200",code="OK"\} \d/);
    expect(service.lines.filter(({ id }) => id === 'mine')).toMatchObject([{ status: 200, operation: 'monster' }]);
  });

  test('keeps a failure of its own for the log, on both transports', async () => {
    const broken = jest.spyOn(rollDice, 'run').mockImplementation(() => {
      throw new Error('private detail');
    });
    const document = 'mutation { rollDice(input: { notation: "d6" }) { seed } }';
    const answers = [
      await service.post(ROLL, { notation: 'd6' }).expect(500),
      await service.graphql(document),
      await service.graphql(document),
    ];
    broken.mockRestore();
    await service.http.get('/healthz').expect(200);
    for (const { text, headers } of answers) {
      expect(text).toContain('"code":"INTERNAL"');
      expect(text).not.toMatch(/private detail|\.ts/);
      expect(service.lines.find(({ id }) => id === headers['x-request-id'])).toMatchObject({
        err: { message: 'private detail' },
      });
    }
  });
});
