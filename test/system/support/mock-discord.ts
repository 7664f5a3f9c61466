/** As much of Discord's gateway and REST API as a bot uses, on loopback. It refuses what Discord is known to. */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { type WebSocket, WebSocketServer } from 'ws';
import type { DiscordRow } from '../../../src/formats/discord-components';
import { type Control, controlsOf } from '../../support/discord-components';

const APPLICATION = '100';
const GUILD = '200';
export const CHANNELS = ['301', '302', '303', '304', '305', '306', '307'] as const;
const BOT = { id: APPLICATION, username: 'tenfoot', discriminator: '0', bot: true };
const EPHEMERAL = 64;
const SUBCOMMAND = 1;
const ATTACHMENT = 11;
const OPTION_TYPES = { string: 3, number: 4, object: ATTACHMENT } as Record<string, number>;

export interface Message {
  id: string;
  channel_id: string;
  content?: string;
  embeds?: { title?: string; image?: { url: string } }[];
  components?: DiscordRow[];
  allowed_mentions?: { parse: string[] };
  flags?: number;
  files: Record<string, Buffer>;
}

interface Definition {
  name: string;
  description: string;
  type?: number;
  required?: boolean;
  options?: Definition[];
}

export interface Caller {
  readonly user: string;
  readonly channel: string;
  readonly permissions?: bigint;
}

function checkDefinition({ name, description, options = [] }: Definition): void {
  assert.match(name, /^[a-z-]{1,32}$/);
  assert(description.length >= 1 && description.length <= 100, `the description of ${name}`);
  assert(options.length <= 25 && new Set(options.map((each) => each.name)).size === options.length, name);
  assert(
    options.every((each, index) => index === 0 || !each.required || options[index - 1]!.required),
    name,
  );
  options.forEach(checkDefinition);
}

async function bodyOf(request: express.Request): Promise<Partial<Message>> {
  if (!request.is('multipart')) return JSON.parse(request.body);
  const form = await new Response(request.body, {
    headers: { 'Content-Type': request.get('Content-Type')! },
  }).formData();
  const files: Message['files'] = {};
  for (const part of form.values()) if (part instanceof File) files[part.name] = Buffer.from(await part.arrayBuffer());
  return { ...JSON.parse(String(form.get('payload_json'))), files };
}

export async function startDiscord() {
  const posts: Message[] = [];
  /** By the token of the interaction that they answer. */
  const replies = new Map<string, Message>();
  const deferrals = new Map<string, { type: number; data?: { flags?: number } }>();
  const uploads = new Map<string, Buffer>();
  const faults: string[] = [];
  const state = { commands: [] as Definition[], mayPost: true };
  let socket: WebSocket | undefined;
  let lastId = 1_000;
  const nextId = () => String(++lastId);
  const dispatch = (t: string, d: object) => socket!.send(JSON.stringify({ op: 0, s: ++lastId, t, d }));

  async function write(
    request: express.Request,
    message: Message = { id: nextId(), channel_id: CHANNELS[0], files: {} },
  ) {
    Object.assign(message, await bodyOf(request));
    controlsOf(message.components);
    assert((message.content ?? '').length <= 2_000, 'the length of content');
    assert.deepEqual(message.allowed_mentions?.parse, [], 'mentions are off');
    const image = message.embeds?.[0]?.image?.url.replace('attachment://', '');
    assert(image === undefined || image in message.files, 'the image is attached');
    return message;
  }
  const sent = ({ files: _files, ...message }: Message) => ({ ...message, author: BOT, type: 0, attachments: [] });

  const api = express.Router();
  api.get('/gateway/bot', (_, response) => {
    const limit = { total: 1_000, remaining: 1_000, reset_after: 1, max_concurrency: 1 };
    response.json({ url: url.replace('http', 'ws'), shards: 1, session_start_limit: limit });
  });
  api.put('/applications/:id/commands', (request, response) => {
    const commands: Definition[] = JSON.parse(request.body);
    commands.forEach(checkDefinition);
    state.commands = commands;
    response.json(commands.map((each) => ({ ...each, id: nextId(), application_id: APPLICATION })));
  });
  api.post('/interactions/:id/:token/callback', (request, response) => {
    assert(!deferrals.has(request.params.token), 'one first answer');
    deferrals.set(request.params.token, JSON.parse(request.body));
    response.status(204).end();
  });
  api.all('/webhooks/:id/:token{/messages/:original}', async (request, response) => {
    const { token, original } = request.params;
    const message = await write(request);
    // An edit of a deferred reply is as private as the deferral was.
    if (original !== undefined) message.flags = deferrals.get(token)!.data?.flags;
    assert.equal(message.flags, EPHEMERAL, 'a reply is private');
    replies.set(token, message);
    response.json(sent(message));
  });
  api.post('/channels/:channel/messages', async (request, response) => {
    if (!state.mayPost) return void response.status(403).json({ message: 'Missing Permissions', code: 50_013 });
    posts.push(await write(request, { id: nextId(), channel_id: request.params.channel, files: {} }));
    response.json(sent(posts.at(-1)!));
  });
  api.patch('/channels/:channel/messages/:id', async (request, response) => {
    response.json(
      sent(
        await write(
          request,
          posts.find(({ id }) => id === request.params.id),
        ),
      ),
    );
  });
  const refuse: express.ErrorRequestHandler = (error, request, response, _next) => {
    faults.push(`${request.method} ${request.path}: ${error}`);
    response.status(400).json({ message: 'Invalid Form Body', code: 50_035 });
  };
  const server = express()
    .use(express.raw({ type: () => true, limit: '10mb' }))
    .get('/uploads/:id', (request, response) => void response.send(uploads.get(request.params.id)))
    .use('/api/v10', api)
    .use((_request, _response, next) => next(new Error('no such route')))
    .use(refuse)
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const gateway = new WebSocketServer({ server }).on('connection', (opened) => {
    socket = opened.on('error', () => undefined);
    opened.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 45_000 } }));
    opened.on('message', (data) => {
      const { op } = JSON.parse(String(data));
      if (op === 1) opened.send(JSON.stringify({ op: 11 }));
      if (op !== 2) return;
      const application = { id: APPLICATION, flags: 0 };
      dispatch('READY', {
        v: 10,
        user: BOT,
        application,
        session_id: 'one',
        guilds: [{ id: GUILD, unavailable: true }],
      });
      dispatch('GUILD_CREATE', { id: GUILD, name: 'Inn', channels: CHANNELS.map((id) => ({ id, type: 0, name: id })) });
    });
  });

  /** Gives its token. */
  function interact({ user, channel, permissions = 0n }: Caller, fields: object): string {
    const id = nextId();
    dispatch('INTERACTION_CREATE', {
      id,
      token: `token-${id}`,
      application_id: APPLICATION,
      version: 1,
      guild_id: GUILD,
      channel: { id: channel, type: 0 },
      member: { user: { id: user, username: user }, roles: [], permissions: String(permissions) },
      app_permissions: '0',
      entitlements: [],
      authorizing_integration_owners: {},
      ...fields,
    });
    return `token-${id}`;
  }

  /** Only with options that were registered. A Buffer is an attached file. */
  function command(caller: Caller, line: string, values: Record<string, string | number | Buffer> = {}): string {
    const [name, subcommand] = line.slice(1).split(' ');
    const top = state.commands.find((each) => each.name === name)!;
    const { options: known = [] } =
      subcommand === undefined ? top : top.options!.find((each) => each.name === subcommand)!;
    assert(
      known.every((each) => !each.required || each.name in values),
      'required options are given',
    );
    const attachments: Record<string, object> = {};
    const given = Object.entries(values).map(([name, value]) => {
      const type = OPTION_TYPES[typeof value];
      assert.equal(known.find((each) => each.name === name)?.type, type, `the option ${name}`);
      if (!Buffer.isBuffer(value)) return { name, type, value };
      const id = nextId();
      uploads.set(id, value);
      attachments[id] = { id, filename: 'upload.txt', size: value.length, url: `${url}/uploads/${id}` };
      return { name, type, value: id };
    });
    const options = subcommand === undefined ? given : [{ name: subcommand, type: SUBCOMMAND, options: given }];
    return interact(caller, { type: 2, data: { id: '1', type: 1, name, options, resolved: { attachments } } });
  }

  function press(caller: Caller, message: Message, { key, menu }: Control): string {
    const data = menu
      ? { component_type: 3, custom_id: menu.custom_id, values: [key] }
      : { component_type: 2, custom_id: key };
    return interact(caller, { type: 3, data, message: sent(message) });
  }

  function stop(): void {
    for (const client of gateway.clients) client.terminate();
    server.close().closeAllConnections();
  }

  return { apiUrl: `${url}/api/v10`, state, posts, replies, faults, command, press, stop };
}
