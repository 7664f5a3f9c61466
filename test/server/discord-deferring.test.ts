import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { APIInteractionResponseCallbackData as Message } from 'discord-api-types/v10';
import { expectPostable } from '../support/discord';
import { DISCORD_PUBLIC_KEY, EPHEMERAL, interactWith, listOf, type Options } from '../support/interactions';
import { startService, type TestService } from '../support/service';
import { until } from '../support/until';

const TOKEN = 'a-token-for-one-interaction';
const CRYPT = { rooms: 4, seed: 'crypt' };
/** Too costly for the event loop. */
const SLOW = { notation: '1d5000' };

interface Edit {
  readonly line: string;
  readonly message: Message;
  readonly files: ReadonlyMap<string, Buffer>;
}

let edits: Edit[] = [];
/** The status for each edit in turn, and then 200. A 0 cuts the connection. */
let statuses: (number | Promise<number>)[] = [];

const discord = createServer(async (request, response) => {
  const headers = { 'content-type': request.headers['content-type']! };
  const form = await new Response(await buffer(request), { headers }).formData();
  const files = new Map<string, Buffer>();
  for (const [part, file] of form) {
    if (typeof file !== 'string') files.set(`${part} ${file.name}`, Buffer.from(await file.arrayBuffer()));
  }
  edits.push({
    line: `${request.method} ${request.url}`,
    message: JSON.parse(String(form.get('payload_json'))),
    files,
  });
  const status = await (statuses.shift() ?? 200);
  if (status === 0) request.socket.destroy();
  else response.writeHead(status).end(JSON.stringify({ code: 50013, message: `About ${request.url}` }));
});
let DISCORD_API_URL: string;
let service: TestService;
let sending: jest.SpyInstance;

function start(variables: Record<string, string> = {}): Promise<TestService> {
  return startService({ DISCORD_PUBLIC_KEY, DISCORD_DEFER: 'true', ...variables, DISCORD_API_URL });
}

beforeAll(async () => {
  await once(discord.listen(0, '127.0.0.1'), 'listening');
  DISCORD_API_URL = `http://127.0.0.1:${(discord.address() as AddressInfo).port}/api/v10`;
  // Even if the setting were passed over, nothing could leave for Discord itself.
  const send = fetch;
  sending = jest
    .spyOn(globalThis, 'fetch')
    .mockImplementation((url, options) =>
      String(url).startsWith(DISCORD_API_URL) ? send(url, options) : Promise.reject(new Error('Not the mock')),
    );
  service = await start();
});
beforeEach(() => {
  [edits, statuses] = [[], []];
  sending.mockClear();
});
afterAll(async () => {
  await service.drain();
  sending.mockRestore();
  discord.close().closeAllConnections();
});

function slash(name: string, options: Options, more: object = {}, to = service) {
  return interactWith(to, {
    type: 2,
    application_id: '42',
    token: TOKEN,
    data: { name, options: listOf(options) },
    ...more,
  });
}

const edit = (index = 0): Promise<Edit> => until(() => edits[index]);
const mapOf = async (query: string): Promise<Buffer> =>
  (await service.http.get(`/v1/dungeons/map.png?rooms=4&seed=crypt&${query}`).expect(200)).body;

test('a quick answer and a quick refusal come at once, and nothing is sent', async () => {
  expect(await slash('roll', { notation: 'd6' })).toMatchObject({ type: 4 });
  expect(await slash('dungeon', { rooms: 500, private: false })).toMatchObject({ type: 4, data: { flags: EPHEMERAL } });
  expect(sending).not.toHaveBeenCalled();
});

test('a slow answer is deferred with its privacy, and then put in the original message', async () => {
  expect(await slash('odds', { ...SLOW, private: true })).toEqual({ type: 5, data: { flags: EPHEMERAL } });
  const { line, message } = await edit();
  expect(line).toBe(`PATCH /api/v10/webhooks/42/${TOKEN}/messages/@original`);
  expectPostable(message);
  expect(message).not.toHaveProperty('flags');
});

test('a public dungeon shows the players’ map of that very dungeon, and neither the seed nor the key', async () => {
  expect(await slash('dungeon', { ...CRYPT, private: false })).toEqual({ type: 5, data: {} });
  const { message, files } = await edit();
  expect(message).toMatchObject({
    embeds: [{ image: { url: 'attachment://players-map.png' } }],
    attachments: [{ id: 0, filename: 'players-map.png' }],
  });
  expect([...files.keys()]).toEqual(['files[0] players-map.png']);
  expect(files.get('files[0] players-map.png')!.equals(await mapOf('view=PLAYER'))).toBe(true);
  expect(JSON.stringify(message)).not.toMatch(/Seed:|Exits/);
});

test('a private dungeon that is rolled again has both maps of its new seed', async () => {
  const pressed = { type: 3, data: { custom_id: 'dungeon|||4' } };
  expect(await slash('', {}, pressed)).toEqual({ type: 5, data: { flags: EPHEMERAL } });
  const { message, files } = await edit();
  const { footer, image } = message.embeds![0]!;
  const own = await service.http.get(`/v1/dungeons/map.png?rooms=4&seed=${footer!.text.replace('Seed: ', '')}`);
  expect(image).toEqual({ url: 'attachment://referee-map.png' });
  expect([...files.keys()]).toEqual(['files[0] referee-map.png', 'files[1] players-map.png']);
  expect(files.get('files[0] referee-map.png')!.equals(own.body)).toBe(true);
});

test('a map is drawn smaller to fit the limit on files, and past that its absence is explained', async () => {
  const limit = (await mapOf('view=PLAYER')).length - 1;
  await slash('dungeon', { ...CRYPT, private: false }, { attachment_size_limit: limit });
  expect((await edit()).files.get('files[0] players-map.png')!.length).toBeLessThan(limit);
  await slash('dungeon', { ...CRYPT, private: false }, { attachment_size_limit: 100 });
  const { message, files } = await edit(1);
  expect([files.size, message.embeds![0]!.image]).toEqual([0, undefined]);
  expect(message.content).toContain('larger than a file may be');
});

test('a refusal that comes after the deferral reaches the user', async () => {
  const closed = await start();
  await closed.service.pool.close();
  expect(await slash('odds', SLOW, {}, closed)).toEqual({ type: 5, data: {} });
  await closed.drain();
  expect(edits.map(({ message }) => message.content)).toEqual([expect.stringContaining('shutting down')]);
});

test('an edit that overtakes its deferral is sent again', async () => {
  statuses = [404];
  await slash('odds', SLOW);
  expect((await edit(1)).message).toEqual(edits[0]!.message);
});

test('if Discord refuses the map, the answer goes without it', async () => {
  statuses = [403];
  await slash('dungeon', { ...CRYPT, private: false });
  const { message, files } = await edit(1);
  expectPostable(message);
  expect([files.size, message.embeds![0]!.image]).toEqual([0, undefined]);
  expect(message.content).toContain('did not take the map');
});

test('failed edits are logged without the token', async () => {
  statuses = [400, 0];
  const failures = () => service.lines.filter(({ msg }) => msg === 'Discord did not take an edit');
  service.lines.length = 0;
  await slash('odds', SLOW);
  await until(() => failures().length === 2);
  expect(failures()).toMatchObject([
    { status: 400, cause: '50013', id: expect.any(String) },
    { cause: 'UND_ERR_SOCKET' },
  ]);
  expect(JSON.stringify(service.lines)).not.toContain(TOKEN);
});

test('an interaction that could not be edited is refused', async () => {
  const { detail } = await interactWith(service, { type: 2, application_id: '42', data: { name: 'hoard' } }, 400);
  expect(detail).toContain('token');
});

test('stopping waits for the edits that are still to be made', async () => {
  const stopping = await start();
  // The second try comes after the pool has closed.
  statuses = [503];
  await slash('odds', SLOW, {}, stopping);
  await stopping.drain();
  expect(edits).toHaveLength(2);
});

test('without the setting nothing is sent, and a dungeon says why it has no map', async () => {
  const plain = await start({ DISCORD_DEFER: '' });
  // A pool thread that starts from source can take longer than Discord waits.
  await plain.service.pool.start();
  const answers = [
    await slash('dungeon', { rooms: 4, private: false }, {}, plain),
    await slash('dungeon', { rooms: 4 }, {}, plain),
    await slash('odds', SLOW, {}, plain),
  ];
  await plain.drain();
  expect(answers).toMatchObject([
    { type: 4, data: { content: expect.stringMatching(/give away the seed.*DISCORD_DEFER/) } },
    { type: 4, data: { content: expect.stringMatching(/DISCORD_DEFER.*PUBLIC_URL/) } },
    { type: 4 },
  ]);
  expect(sending).not.toHaveBeenCalled();
});
