import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Control, controlsOf } from '../support/discord-components';
import { until } from '../support/until';
import { type Caller, CHANNELS, type Message, startDiscord } from './support/mock-discord';
import { useServer } from './support/server';
import { ROOT, useScratch } from './support/shell';

const KEY = 'a-key-for-the-bot-of-this-test';
const MANAGE_CHANNELS = 16n;
const PNG = Buffer.from('\x89PNG', 'latin1');

const service = useServer({ env: { API_KEYS: KEY } });
const folder = useScratch();
let discord: Awaited<ReturnType<typeof startDiscord>>;
let killBot: () => Promise<void>;

/** By the command that the manual gives. */
async function startBot() {
  const bot = spawn('npm', ['start'], {
    cwd: join(ROOT, 'examples', 'discord-bot'),
    env: {
      ...process.env,
      DISCORD_TOKEN: 'mock',
      DISCORD_API_URL: discord.apiUrl,
      TENFOOT_URL: service.url,
      TENFOOT_API_KEY: KEY,
      DATABASE_FILE: join(folder, 'bot.sqlite'),
    },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  const exited = once(bot, 'exit');
  killBot = async () => {
    process.kill(-bot.pid!, 'SIGKILL');
    await exited;
  };
  await new Promise((resolve, reject) => {
    bot.stdout.on('data', (printed) => String(printed).includes('is ready') && resolve(undefined));
    exited.then(() => reject(new Error('The bot ended before it was ready.')), reject);
  });
}

// A first start may have to compile SQLite.
beforeAll(async () => {
  discord = await startDiscord();
  await startBot();
}, 600_000);
afterEach(() => expect(discord.faults).toEqual([]));
afterAll(async () => {
  await killBot();
  discord.stop();
});

async function slash(...call: Parameters<typeof discord.command>): Promise<Message> {
  const token = discord.command(...call);
  await until(() => discord.replies.has(token) || discord.faults.length > 0);
  expect(discord.faults).toEqual([]);
  return discord.replies.get(token)!;
}

function postsIn({ channel }: Caller) {
  return discord.posts.filter((each) => each.channel_id === channel);
}

function sceneOf(caller: Caller) {
  return postsIn(caller).at(-1)!;
}

function control(message: Message, label: RegExp): Control {
  const controls = controlsOf(message.components);
  expect(controls.map((each) => each.label)).toContainEqual(expect.stringMatching(label));
  return controls.find((each) => label.test(each.label))!;
}

/** A press that is accepted gets no reply, so commands are queued behind it. Gives the refusals. */
async function pressAll(...presses: [Caller, RegExp, Message?][]) {
  const tokens = presses.map(([who, label, on = sceneOf(who)]) => discord.press(who, on, control(on, label)));
  for (let times = 0; times < 2; times++) await slash(presses[0]![0], '/character show', { character: '-' });
  return tokens.flatMap((token) => discord.replies.get(token)?.content ?? []);
}

const press = (who: Caller, label: RegExp, on?: Message) => pressAll([who, label, on]);
const wordsOf = ({ content, embeds }: Message) => JSON.stringify([content, embeds]);

const SCORES = { str: 16, int: 10, wis: 10, dex: 10, con: 10, cha: 10 };
const sheet = (name: string) => ({
  name,
  class: 'fighter',
  ...SCORES,
  hp: 24,
  level: 3,
  gold: 40,
  items: 'plate mail, sword, 6 torches',
});
let tables = 0;

/** A referee and two players in a channel of their own, with a game in town. */
async function seatTable() {
  const channel = CHANNELS[tables++]!;
  const [referee, ann, bo] = ['1', '2', '3'].map((user) => ({ user: channel + user, channel })) as [
    Caller,
    Caller,
    Caller,
  ];
  for (const [player, name] of [
    [ann, 'Ann'],
    [bo, 'Bo'],
  ] as const) {
    await slash(player, '/character sheet', sheet(name));
    expect((await slash(player, '/join')).content).toBe(`${name} has joined.`);
  }
  await slash(referee, '/referee start', { rooms: 6, seed: 'unspoken' });
  return { referee, ann, bo };
}

test('a table plays from town to a battle and back, each with its own character', async () => {
  const { referee, ann, bo } = await seatTable();
  const town = sceneOf(ann);
  expect(await press({ ...ann, user: '9' }, /^Go to/)).toEqual(['You have no character in this game.']);
  expect(await press(ann, /^Go to/)).toEqual([]);
  expect(town.components).toEqual([]);
  expect(sceneOf(ann).files['map.png']!.subarray(0, 4)).toEqual(PNG);

  await slash(referee, '/referee monsters', { monster: 'zombie', count: 4, reaction: 'UNCERTAIN' });
  await press(bo, /^Attack/);
  const battle = structuredClone(sceneOf(ann));
  expect(await press(ann, /^Bo: wait/)).toEqual(['You do not play Bo.']);
  expect(await press(ann, /^Fight to the end/)).toEqual([expect.stringContaining('decide for Bo too')]);
  const own = controlsOf((await slash(ann, '/scene')).components);
  expect(own.map(({ label }) => label.split(':')[0])).toEqual(own.map(() => 'Ann'));

  await press(ann, /^Ann: wait/);
  expect(sceneOf(ann).id).toBe(battle.id);
  expect(controlsOf(sceneOf(ann).components).filter(({ label }) => label.startsWith('Ann:'))).toEqual([]);
  expect(sceneOf(ann).content).toBe('Ann is ready for the next round.');
  expect((await slash(ann, '/do order', { kind: 'attack', targets: 'Zombie 4' })).content).toBe('Done.');
  const view = await slash(referee, '/referee view');
  expect(wordsOf(view)).toMatch(/Zombie 4\*\* \d+\/\d+ hp, AC 8/);
  expect(String(view.files['key.md'])).toContain('#');
  // Bo opened his menu before Ann chose.
  expect(await press(bo, /^Bo: wait/, battle)).toEqual([]);
  control(sceneOf(ann), /^Fight round 2/);

  await slash(referee, '/referee command', { json: '{"kind": "REFEREE", "clear": true, "treasure": ["200 gp"]}' });
  await press(ann, /^Take all/);
  await press(bo, /back to town/);
  await press(bo, /^Divide/);
  await slash(bo, '/leave');
  // His own 40, and half of the 200.
  expect(wordsOf(await slash(bo, '/character show'))).toContain('140 gp');
  expect(postsIn(ann).map(wordsOf).join()).not.toContain('unspoken');
});

test('two presses at once apply once, and a restart loses nothing', async () => {
  const { referee, ann, bo } = await seatTable();
  const before = postsIn(ann).length;
  const refusals = await pressAll([ann, /^Go to/], [bo, /^Go to/]);
  expect(refusals).toEqual([expect.stringContaining('moved on')]);
  const rest = /^Rest for a turn/;
  expect(await pressAll([ann, rest], [ann, rest], [bo, rest])).toHaveLength(2);
  expect(postsIn(ann)).toHaveLength(before + 2);
  await slash(ann, '/do act', { text: 'I tap the @everyone wall' });
  const seen = wordsOf(await slash(ann, '/scene'));

  await killBot();
  await startBot();
  expect(wordsOf(await slash(ann, '/scene'))).toBe(seen);
  expect(String((await slash(referee, '/referee view')).files['notes.txt'])).toContain('Ann tries this: I tap the');
  const old = sceneOf(ann);
  expect(await press(bo, rest)).toEqual([]);
  expect(old.components).toEqual([]);
});

test('the referee alone has private commands, and loads a pack', async () => {
  const { referee, ann } = await seatTable();
  const file = readFileSync(join(ROOT, 'examples', 'saltmarch.yaml'));
  expect((await slash(ann, '/referee view')).content).toBe('Someone else is the referee here.');
  expect((await slash(ann, '/referee pack', { file })).content).toBe('Someone else is the referee here.');
  const broken = await slash(referee, '/referee pack', { file: Buffer.from('id: bad\nmonsters: [{ name: Blot }]') });
  expect(wordsOf(broken)).toMatch(/not loaded.*armorClass/);
  const fromNotepad = Buffer.from(`\ufeff${file}`, 'utf16le');
  expect((await slash(referee, '/referee pack', { file: fromNotepad })).content).toBe('It is loaded for this channel.');

  expect(wordsOf(await slash(ann, '/character roll', { class: 'beachcomber', name: 'Cy' }))).toContain('beachcomber');
  await slash(ann, '/join');
  await press(ann, /^Go to/);
  await slash(referee, '/referee monsters', { monster: 'tide lurker', reaction: 'UNCERTAIN' });
  expect(wordsOf(sceneOf(ann))).toMatch(/tide lurker.*Cy/i);
  expect((await slash(referee, '/referee view')).files['map.png']).not.toEqual(sceneOf(ann).files['map.png']);
  const classless = Buffer.from('id: saltmarch');
  expect((await slash(referee, '/referee pack', { file: classless })).content).toMatch(
    /^It is not loaded.*beachcomber/,
  );
  expect((await slash(referee, '/referee command', { json: '{kind' })).content).toContain('not JSON');
  await slash(referee, '/referee end', { sure: 'yes' });
  expect((await slash({ ...ann, channel: CHANNELS[6] }, '/join')).content).toContain('Cy has played under the pack');
});

test('characters are imported, kept apart under one name, and outlast their game', async () => {
  const { referee, ann, bo } = await seatTable();
  const headers = { Authorization: `Bearer ${KEY}` };
  const actor = await fetch(`${service.url}/v1/characters/roll?format=foundry`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ class: 'DWARF', name: 'Ann' }),
  });
  await slash(bo, '/character import', { file: Buffer.from(await actor.arrayBuffer()) });
  await slash(bo, '/join');
  expect(wordsOf(sceneOf(bo))).toMatch(/\*\*Ann\*\*.*\*\*Ann 3\*\*/);
  expect((await slash({ ...bo, channel: CHANNELS[6] }, '/join')).content).toContain('no character out of play');

  await slash(ann, '/do buy', { item: 'mace' });
  await slash(referee, '/referee adjust', { who: 'Bo', items: '500 gp' });
  await slash(bo, '/do pay', { character: 'Bo', gp: 15, to: 'Ann' });
  await press(ann, /^Leave your savings/);
  expect((await slash(ann, '/leave')).content).toContain('in town');
  await slash({ ...ann, user: '9', permissions: MANAGE_CHANNELS }, '/referee end', { sure: 'yes' });
  expect(wordsOf(await slash(ann, '/character show'))).toMatch(/mace/i);
  expect(wordsOf(await slash(bo, '/character show', { character: 'bo' }))).toContain('525 gp');
  expect((await slash({ ...ann, channel: CHANNELS[6] }, '/join')).content).toBe('Ann has joined.');
});

test('a step is kept when Discord refuses its message', async () => {
  const { ann } = await seatTable();
  discord.state.mayPost = false;
  expect(await press(ann, /^Go to/)).toEqual([expect.stringContaining('Missing Permissions')]);
  discord.state.mayPost = true;
  expect(await press(ann, /^Rest for a turn/, await slash(ann, '/scene'))).toEqual([]);
  expect(wordsOf(sceneOf(ann))).toContain('underground');
});

test('the buried play no more, and a party that has fallen ends the game', async () => {
  const { referee, ann, bo } = await seatTable();
  await slash(referee, '/referee adjust', { who: 'Ann', damage: 99 });
  expect(await press(bo, /^Bury Ann/)).toEqual(['You do not play Ann.']);
  await press(ann, /^Bury Ann/);
  expect((await slash(ann, '/do act', { text: 'I bow', character: 'Ann' })).content).toMatch(/^Name one of: (?!Ann)/);
  expect((await slash(ann, '/leave')).content).toMatch(/has left/);
  expect((await slash(ann, '/join', { character: 'Ann' })).content).toMatch(/^Name one of/);

  await press(bo, /^Go to/);
  await slash(referee, '/referee adjust', { who: 'Bo', damage: 99 });
  expect(sceneOf(bo).content).toContain('/referee end');
  expect((await slash(ann, '/join')).content).toBe('Wait until the next game.');
});

test('a name stays text in a reply', async () => {
  const player = { user: '8', channel: CHANNELS[6] };
  await slash(player, '/character sheet', sheet('# [Cy](https://example.com)'));
  expect((await slash(player, '/join')).content).toBe('\\# \\[Cy](https://example.com) has joined.');
});
