import { ActionRowBuilder, ButtonBuilder, SlashCommandBuilder } from '@discordjs/builders';
import { type APIInteractionResponseCallbackData, ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import { generateKeyPairSync, sign } from 'node:crypto';
import { exampleInput } from '../../scripts/generate/examples';
import { VIEWS } from '../../src/formats/card';
import { OPERATIONS } from '../../src/operations/list';
import { commandDefinitions } from '../../src/server/discord/definitions';
import { packageFile } from '../../src/server/package';
import { formatted } from '../support/call';
import { expectPostable } from '../support/discord';
import { type TestService, useService } from '../support/service';

const ROUTE = '/discord/interactions';
const EPHEMERAL = 64;
const KEY = 'a-key-for-the-rest-of-the-api';
const { publicKey, privateKey } = generateKeyPairSync('ed25519');
const DISCORD_PUBLIC_KEY = Buffer.from(publicKey.export({ format: 'jwk' }).x!, 'base64url').toString('hex');
const service = useService({ DISCORD_PUBLIC_KEY, PUBLIC_URL: 'https://tenfoot.example', API_KEYS: KEY });

// A pool thread that starts from source can take longer than Discord waits.
beforeAll(() => service.http.get('/v1/dice/odds?notation=1d5000').auth(KEY, { type: 'bearer' }).expect(200));

type Options = Record<string, unknown>;
type Message = APIInteractionResponseCallbackData;

function signed(body: string, key = privateKey): Record<string, string> {
  const timestamp = '1700000000';
  return {
    'Content-Type': 'application/json',
    'X-Signature-Timestamp': timestamp,
    'X-Signature-Ed25519': sign(null, Buffer.from(timestamp + body), key).toString('hex'),
  };
}

async function interact(interaction: object, to: TestService = service) {
  const body = JSON.stringify({ user: { id: '80351110224678912' }, ...interaction });
  return (await to.http.post(ROUTE).set(signed(body)).send(body).expect(200)).body;
}

const listOf = (options: Options) => Object.entries(options).map(([name, value]) => ({ name, value }));

async function slash(name: string, options: Options = {}): Promise<Message> {
  const { type, data } = await interact({ type: 2, data: { name, options: listOf(options) } });
  expect(type).toBe(4);
  return data;
}

async function suggestions(
  name: string,
  focused: Options,
  others: Options = {},
): Promise<{ name: string; value: string }[]> {
  const options = [{ ...listOf(focused)[0], focused: true }, ...listOf(others)];
  const { type, data } = await interact({ type: 4, data: { name, options } });
  expect(type).toBe(8);
  return data.choices;
}

/** Each goes through the builders, which throw at what Discord would refuse. */
function buttonsOf({ components = [] }: Message): { label: string; custom_id?: string; url?: string }[] {
  return JSON.parse(JSON.stringify(components)).flatMap((row: { components: ReturnType<typeof buttonsOf> }) => {
    expect(row.components.length).toBeLessThanOrEqual(5);
    const built = new ActionRowBuilder<ButtonBuilder>().addComponents(
      row.components.map((button) => new ButtonBuilder(button)),
    );
    expect(built.toJSON()).toEqual(row);
    return row.components;
  });
}

describe('the signature', () => {
  // Spaced so that parsing it and writing it again would give other bytes.
  const ping = '{ "type" : 1, "locale": "日本語" }';

  test('is checked on the raw body, and stands in for an API key', async () => {
    await service.http.post(ROUTE).set(signed(ping)).send(ping).expect(200, { type: 1 });
  });

  test.each(
    Object.entries({
      missing: {},
      'of another body': signed('{"type":1}'),
      'of another application': signed(ping, generateKeyPairSync('ed25519').privateKey),
      'of another time': { ...signed(ping), 'X-Signature-Timestamp': '1700000001' },
      'followed by junk': { ...signed(ping), 'X-Signature-Ed25519': `${signed(ping)['X-Signature-Ed25519']}zz` },
    }),
  )('%s is refused', async (_name, headers) => {
    await service.http.post(ROUTE).set(headers).send(ping).expect(401);
  });

  test.each(['{', '{"type":99}', '{"type":2}', 'null'])('does not excuse the body %s', async (body) => {
    await service.http.post(ROUTE).set(signed(body)).send(body).expect(400);
  });
});

describe('commands', () => {
  const CASES: { name: string; options: Options; shows: RegExp }[] = [
    { name: 'roll', options: { notation: '999d100 # @everyone' }, shows: /999d100 = [\d,]+/ },
    { name: 'odds', options: { notation: '2d6', 'at-least': 10 }, shows: /16\.67%.*█/ },
    { name: 'monster', options: { name: 'owlbear' }, shows: /Owl Bear/ },
    { name: 'spell', options: { name: 'fireball', ruleset: 'BX' }, shows: /Fire Ball/ },
    { name: 'item', options: { name: 'bag of holding' }, shows: /Bag of Holding/i },
    { name: 'item', options: { name: 'long bow' }, shows: /Long Bow/i },
    { name: 'character', options: { class: 'ELF', level: 10, ruleset: 'BX', name: 'Ysolde' }, shows: /Ysolde/ },
    { name: 'attack', options: { attacker: 'level 3 dwarf', target: 'troll', weapon: 'sword +1' }, shows: /Troll/ },
    { name: 'attack', options: { attacker: 'Ogre', ac: 0 }, shows: /Ogre/ },
    { name: 'attack', options: { attacker: 'thief', ac: 5, hp: 30 }, shows: /\/30 hp/ },
    { name: 'save', options: { who: 'Magic-User 2', against: 'BREATH' }, shows: /breath/i },
    { name: 'hoard', options: {}, shows: /dungeon level 1/ },
    { name: 'hoard', options: { monster: 'red dragon' }, shows: /Red Dragon lair/ },
    { name: 'encounter', options: { level: 3 }, shows: /distance|feet/i },
    { name: 'encounter', options: { terrain: 'SWAMP' }, shows: /swamp/i },
    { name: 'dungeon', options: { rooms: 30, level: 20, ruleset: 'BX', setting: 'CRYPT' }, shows: /crypt/i },
  ];

  test.each(CASES)('/$name $options', async ({ name, options, shows }) => {
    const message = await slash(name, options);
    expect(message.content).toBeUndefined();
    expectPostable(message);
    expect(JSON.stringify(message.embeds)).toMatch(shows);
  });

  test('are all defined as Discord requires', () => {
    const definitions = commandDefinitions();
    expect(definitions.map(({ name }) => name)).toEqual([...new Set(CASES.map(({ name }) => name))]);
    for (const { name, description, options = [] } of definitions) {
      const builder = new SlashCommandBuilder().setName(name).setDescription(description);
      for (const option of options) {
        builder.addStringOption((each) => {
          const choices = option.type === Type.String && 'choices' in option ? (option.choices ?? []) : [];
          return each.setName(option.name).setDescription(option.description).addChoices(choices);
        });
      }
      expect(new Set(builder.toJSON().options!.map((option) => option.name)).size).toBe(options.length);
      const needed = options.map((option) => Number(option.required === true));
      expect(needed).toEqual(needed.toSorted().reverse());
    }
  });

  test.each([
    { name: 'roll', options: { notation: '1d6/0' }, says: 'divide by zero' },
    { name: 'roll', options: { notation: '<@1> *x*' }, says: '\\<@1\\> \\*x\\*' },
    { name: 'roll', options: {}, says: 'needs its notation' },
    { name: 'roll', options: { notation: 'd6', constructor: 1 }, says: 'no option "constructor"' },
    { name: 'monster', options: { name: 'invisable stalker', ruleset: 'BX' }, says: 'invisible-stalker' },
    { name: 'dungeon', options: { rooms: 500 }, says: 'from 1 to 30' },
    { name: 'encounter', options: { level: 2, terrain: 'SWAMP' }, says: 'not both' },
    { name: 'odds', options: { notation: '8000d6' }, says: 'too much work for a chat' },
    { name: 'fireball', options: {}, says: 'register its commands again' },
  ])('/$name $options is refused in private', async ({ name, options, says }) => {
    const refusal = { content: expect.stringContaining(says), flags: EPHEMERAL, allowed_mentions: { parse: [] } };
    expect(await slash(name, options)).toEqual(refusal);
  });

  test('a chosen seed replays, and the channel is told so', async () => {
    const [first, second] = await Promise.all([1, 2].map(() => slash('roll', { notation: '10d100', seed: 'crypt' })));
    expect(first).toEqual(second);
    expect(first).toMatchObject({
      content: 'Replayed from a chosen seed.',
      embeds: [{ footer: { text: 'Seed: crypt' } }],
    });
  });
});

describe('the referee’s secrets', () => {
  test('a roll is public unless asked, and a hoard private', async () => {
    const replies = [
      slash('roll', { notation: 'd6' }),
      slash('roll', { notation: 'd6', private: true }),
      slash('hoard'),
    ];
    expect((await Promise.all(replies)).map(({ flags }) => flags)).toEqual([undefined, EPHEMERAL, EPHEMERAL]);
  });

  test('a private dungeon has a map whose link works without an API key', async () => {
    const message = await slash('dungeon', { rooms: 3 });
    const urls = buttonsOf(message).flatMap(({ url }) => url ?? []);
    expect(urls).toHaveLength(4);
    expect(urls[0]).toBe(message.embeds![0]!.image!.url);
    await service.http
      .get(urls[0]!.replace('https://tenfoot.example', ''))
      .expect(200)
      .expect('Content-Type', 'image/png');
  });

  test.each(['hoard', 'encounter', 'dungeon'])('a public /%s has no seed and no link', async (name) => {
    const message = await slash(name, { private: false, seed: 'hush-hush' });
    expectPostable(message);
    expect(message.flags).toBeUndefined();
    expect(JSON.stringify(message)).not.toMatch(/hush-hush|http/);
  });
});

describe('the reroll button', () => {
  test('rolls the same input under a new seed, as a new message that is as private as the first', async () => {
    const first = await slash('roll', { notation: '3d6 + 2', repeat: 2, seed: 'crypt', private: true });
    const [button] = buttonsOf(first);
    const { type, data } = await interact({
      type: 3,
      member: { user: { id: '7' } },
      data: { custom_id: button!.custom_id },
    });
    expect(type).toBe(4);
    expect(data).toMatchObject({ content: '<@7> rolled again.', flags: EPHEMERAL, components: first.components });
    expect(data.embeds[0].title).toMatch(/^3d6\+2, 2 times/);
    expect(data.embeds[0].footer.text).not.toContain('crypt');
  });

  test('is left off a look-up, and off an input too long for its id', async () => {
    expect(buttonsOf(await slash('monster', { name: 'troll' }))).toEqual([]);
    expect(buttonsOf(await slash('roll', { notation: `1d6 # ${'a'.repeat(80)}` }))).toEqual([]);
  });

  test.each(['', 'roll', 'roll null', 'dungeon {"rooms":500}'])('with the id %j gets a private refusal', async (id) => {
    const { data } = await interact({ type: 3, data: { custom_id: id } });
    expect(data).toEqual({
      content: expect.not.stringContaining('our side'),
      flags: EPHEMERAL,
      allowed_mentions: { parse: [] },
    });
  });
});

describe('autocomplete', () => {
  test('puts names first, and follows the ruleset', async () => {
    const names = (await suggestions('monster', { name: 'gno' })).map(({ name }) => name);
    expect(names.slice(0, 2)).toEqual(['Gnoll', 'Gnome']);
    const expert = { name: 'Raise Dead', value: 'raise-dead' };
    expect(await suggestions('spell', { name: 'raise' }, { ruleset: 'BX' })).toContainEqual(expert);
    expect(await suggestions('spell', { name: 'raise' })).not.toContainEqual(expert);
  });

  test('tells two spells of one name apart', async () => {
    const names = (await suggestions('spell', { name: 'light' })).map(({ name }) => name);
    expect(names.slice(0, 2).sort()).toEqual(['Light (cleric)', 'Light (magic user)']);
  });

  test('offers a class at the level typed', async () => {
    expect((await suggestions('attack', { attacker: 'fig 3' }))[0]).toEqual({
      name: 'Fighter, level 3',
      value: 'fighter 3',
    });
  });

  test('offers every option something before anything is typed, and its command takes what is offered', async () => {
    const besides: Record<string, Options> = { attack: { attacker: 'fighter 1' }, save: { against: 'DEATH' } };
    for (const { name, options = [] } of commandDefinitions()) {
      for (const option of options.filter((each) => 'autocomplete' in each)) {
        const choices = await suggestions(name, { [option.name]: '' });
        expect(choices.length).toBeLessThanOrEqual(25);
        expectPostable(await slash(name, { ...besides[name], [option.name]: choices[0]!.value }));
      }
    }
  });
});

describe('the rate limit', () => {
  const limited = useService({ DISCORD_PUBLIC_KEY, RATE_LIMIT_PER_MINUTE: '1' });

  test('is each Discord user’s own, and is explained in a message', async () => {
    const roll = async (id: string) =>
      (await interact({ type: 2, user: { id }, data: { name: 'roll', options: listOf({ notation: 'd6' }) } }, limited))
        .data;
    expectPostable(await roll('1'));
    expect(await roll('1')).toMatchObject({ content: expect.stringContaining('Try again in'), flags: EPHEMERAL });
    expectPostable(await roll('2'));
  });
});

describe('without a public key', () => {
  const plain = useService();

  test('there is no route', async () => {
    await plain.http.post(ROUTE).set(signed('{"type":1}')).send('{"type":1}').expect(404);
  });
});

test.each(
  OPERATIONS.filter(({ kind }) => kind !== 'download').map((operation) => [operation.name, operation] as const),
)('the example of %s can be posted in both views', (_name, operation) => {
  for (const view of VIEWS) expectPostable(formatted(operation, { ...exampleInput(operation), view }, 'discord'));
});

describe('with an operator’s pack', () => {
  const own = useService({ DISCORD_PUBLIC_KEY, PACKS_DIR: packageFile('examples'), DEFAULT_RULESET: 'BX' });
  const ask = async (type: number, name: string, options: object[]) =>
    (await interact({ type, data: { name, options } }, own)).data;

  test('commands know its records, under the default ruleset', async () => {
    const { embeds } = await ask(2, 'monster', listOf({ name: 'tide lurker' }));
    expect(embeds[0]).toMatchObject({ title: 'Tide Lurker', footer: { text: 'BX' } });
    expect(JSON.stringify(await ask(2, 'character', listOf({ class: 'beachcomber' })))).toMatch(/beachcomber/i);
  });

  test('its names are suggested', async () => {
    const { choices } = await ask(4, 'item', [{ name: 'name', value: 'boat ho', focused: true }]);
    expect(choices[0]).toEqual({ name: 'Boat Hook', value: 'boat-hook' });
  });
});
