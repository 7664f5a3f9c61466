import { ActionRowBuilder, ButtonBuilder, SlashCommandBuilder } from '@discordjs/builders';
import { type APIInteractionResponseCallbackData, ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import { generateKeyPairSync } from 'node:crypto';
import { exampleInput } from '../../scripts/generate/examples';
import { VIEWS } from '../../src/formats/card';
import { OPERATIONS } from '../../src/operations/list';
import { commandDefinitions } from '../../src/server/discord/definitions';
import { rerolled } from '../../src/server/discord/reroll';
import { packageFile } from '../../src/server/package';
import { formatted } from '../support/call';
import { expectPostable } from '../support/discord';
import {
  DISCORD_PUBLIC_KEY,
  EPHEMERAL,
  interactWith,
  listOf,
  ROUTE,
  signed,
  type Options,
} from '../support/interactions';
import { type TestService, useService } from '../support/service';

const KEY = 'a-key-for-the-rest-of-the-api';
const service = useService({ DISCORD_PUBLIC_KEY, PUBLIC_URL: 'https://tenfoot.example', API_KEYS: KEY });

// A pool thread that starts from source can take longer than Discord waits.
beforeAll(() => service.http.get('/v1/dice/odds?notation=1d5000').auth(KEY, { type: 'bearer' }).expect(200));

type Message = APIInteractionResponseCallbackData;

const interact = (interaction: object, to: TestService = service) => interactWith(to, interaction);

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
function buttonsOf({
  components = [],
}: Message): { label: string; custom_id?: string; url?: string; disabled?: true }[] {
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
    { name: 'initiative', options: {}, shows: /The party +[1-6]/ },
    { name: 'initiative', options: { monsters: 'ghoul, 4 zombies' }, shows: /Zombies +always last/i },
    { name: 'initiative', options: { monsters: 'Rat, Giant; ogre', individual: true }, shows: /Giant Rat/ },
    {
      name: 'initiative',
      options: { party: 'Hask, Pip, halfling 2, Mira', individual: true },
      shows: /^(?=.*Hask +\d\\n)(?=.*Pip +\d \+1)(?=.*Mira)/,
    },
    { name: 'morale', options: { score: 12 }, shows: /Morale holds, with no need of a check/ },
    { name: 'morale', options: { monster: 'orc', modifier: 1, ruleset: 'BX' }, shows: /Orc .* against \d/ },
    { name: 'morale', options: { monster: 'Ash Rat: AC 7, HD 1, bite 1d4, ML 5' }, shows: /Ash Rat/ },
    { name: 'reaction', options: { charisma: 16, modifier: -1 }, shows: /Round 1, total \d+/ },
    {
      name: 'turn',
      options: { cleric: '5', undead: 'Bone Dog (undead): AC 7, HD 1' },
      shows: /Bone Dog.*no roll needed/,
    },
    { name: 'turn', options: { cleric: 'Mira, cleric 3', undead: 'skeleton' }, shows: /Mira turns/ },
    { name: 'turn', options: { cleric: 'Mira, level 3', undead: '20 skeletons' }, shows: /Mira .* of the 20 stay/ },
    {
      name: 'turn',
      options: { cleric: '1', undead: 'vampire', ruleset: 'BX' },
      shows: /A level 1 cleric has no power over/,
    },
    { name: 'skill', options: { skill: 'CLIMB_WALLS', who: 'Pip, thief 1', height: 40 }, shows: /Pip .*against 87%/ },
    { name: 'skill', options: { skill: 'HEAR_NOISE', who: 'dwarf' }, shows: /against 2 in 6/ },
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
    { name: 'initiative', options: { individual: true }, says: 'name them in the party and monsters options' },
    { name: 'morale', options: {}, says: 'needs a monster, or a score' },
    { name: 'morale', options: { monster: 'Hask' }, says: 'give its score alone. The reference bot' },
    { name: 'turn', options: { cleric: 'cleirc 3', undead: 'zombie' }, says: 'nearest name is Cleric' },
    { name: 'reaction', options: { monster: 'orc', 'npc-party': true }, says: 'monster or npc-party' },
    { name: 'turn', options: { cleric: 'thief 3', undead: 'zombie' }, says: 'cannot turn undead' },
    { name: 'turn', options: { cleric: '3', undead: 'orc' }, says: 'not undead' },
    { name: 'turn', options: { cleric: '3', undead: '2d4 zombies' }, says: 'give a count' },
    { name: 'skill', options: { skill: 'OPEN_LOCKS', who: 'thief', 'victim-level': 3 }, says: 'for picking pockets' },
    { name: 'spell', options: { name: 'qqqqzzzz' }, says: 'pick from the list that appears' },
    { name: 'attack', options: { attacker: 'figther 3' }, says: 'nearest name is Fighter' },
    { name: 'attack', options: { attacker: 'purple worm' }, says: 'BX has it' },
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

describe('a player’s own character', () => {
  test.each([
    ['attack', { attacker: 'Hask' }],
    ['attack', { attacker: 'ogre', target: 'Hask' }],
    ['save', { who: 'Hask', against: 'DEATH' }],
    ['skill', { who: 'Hask', skill: 'OPEN_LOCKS' }],
    ['turn', { cleric: 'Hask', undead: 'zombie' }],
  ])('by name alone in /%s %j is told what will do, and which bot keeps characters', async (name, options) => {
    const { content, flags } = await slash(name, options);
    expect(content).toMatch(/keeps no characters.*\(\w+, (fighter|cleric|thief) 3\).*reference bot/);
    expect(flags).toBe(EPHEMERAL);
  });

  test.each([
    ['Hask, fighter 3', 'Hask'],
    ['Hask (3rd-level fighter)', 'Hask'],
    ['Hask the Fighter', 'Hask'],
    ['Hask of Orlane fighter 3', 'Hask of Orlane'],
    ['Wolf, fighter 3', 'Wolf'],
    ['Grik: goblin', 'Grik'],
    ['Hask: AC 4, HD 3, Att 1 × sword (1d8)', 'Hask'],
    ['Rat, Giant', 'Giant Rat'],
  ])('as %s attacks and saves under the name %s', async (typed, name) => {
    for (const message of [
      await slash('attack', { attacker: typed, ac: 5 }),
      await slash('save', { who: typed, against: 'DEATH' }),
    ]) {
      expectPostable(message);
      expect(JSON.stringify(message.embeds)).toContain(name);
    }
  });

  test('has the figures of its class and level: a fighter of level 4 hits AC 0 on 17', async () => {
    const { embeds } = await slash('attack', { attacker: 'Hask, fighter 4', ac: 0, ruleset: 'BX' });
    expect(JSON.stringify(embeds)).toMatch(/sword +\d+ +- +17 /);
  });

  test('is offered classes after its name, and a stat line is offered nothing', async () => {
    const fighter = { name: 'Hask, Fighter, level 3', value: 'Hask, fighter 3' };
    expect((await suggestions('attack', { attacker: 'Hask, fi 3' }))[0]).toEqual(fighter);
    expect(await suggestions('attack', { attacker: 'Hask 3' })).toContainEqual(fighter);
    expect(await suggestions('attack', { attacker: 'Hask: AC 4, HD 3' })).toEqual([]);
    expect(await suggestions('turn', { cleric: 'Mira' })).toEqual([
      { name: 'Mira, Cleric, level 1', value: 'Mira, cleric 1' },
    ]);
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

  test('a roll behind the screen is private unless asked, and is then shown whole', async () => {
    const listen = { skill: 'HEAR_NOISE', who: 'thief 1', ruleset: 'BX' };
    const replies = [slash('reaction'), slash('skill', listen), slash('skill', { ...listen, skill: 'OPEN_LOCKS' })];
    expect((await Promise.all(replies)).map(({ flags }) => flags)).toEqual([EPHEMERAL, EPHEMERAL, undefined]);
    const open = await slash('skill', { ...listen, private: false });
    expect([open.flags, JSON.stringify(open.embeds)]).toEqual([undefined, expect.stringContaining('against 2 in 6')]);
  });

  test('initiative shows the channel nobody’s hit points', async () => {
    const { embeds } = await slash('initiative', { monsters: '3 orcs', party: 'Hask, fighter 3' });
    expect(embeds![0]!.fields!.at(-1)!.value).toMatch(/^• Initiative: [^•]*$/);
  });

  test('a public morale check tells neither the score nor the roll', async () => {
    const { embeds } = await slash('morale', { score: 7, private: false });
    expect(embeds).toEqual([{ title: expect.stringMatching(/^Morale (holds|breaks)$/), color: expect.any(Number) }]);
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

  test('is left off a look-up, and says so when an input is too long for its id', async () => {
    expect(buttonsOf(await slash('monster', { name: 'troll' }))).toEqual([]);
    expect(buttonsOf(await slash('roll', { notation: `1d6 # ${'a'.repeat(95)}` }))).toMatchObject([
      { label: expect.stringContaining('Too long'), disabled: true },
    ]);
  });

  test('holds an attack with every option, and any text', async () => {
    const options = { attacker: 'H|%7C, fighter 3', target: 'hobgoblin', ac: -1, hp: 12, weapon: 'long bow +1' };
    const more = { distance: 100, modifier: 0, 'damage-bonus': 2, ruleset: 'BX', private: false };
    const first = await slash('attack', { ...options, ...more });
    const id = buttonsOf(first)[0]!.custom_id!;
    expect(rerolled(id).values).toEqual({ ...options, ...more });
    expect((await interact({ type: 3, data: { custom_id: id } })).data.components).toEqual(first.components);
  });

  test.each([
    ['roll {"notation":"3d6 # a|b","repeat":2,"private":true}', { notation: '3d6 # a|b', repeat: 2, private: true }],
    ['hoard {}', {}],
    ['roll|1|3d6|2', { notation: '3d6', repeat: 2, private: true }],
    ['character||elf|2|LAWFUL|Ann|BX', { class: 'elf', level: 2, alignment: 'LAWFUL', name: 'Ann', ruleset: 'BX' }],
    [
      'attack||elf 1|orc|1|2|sling|3|4|5|BX',
      {
        attacker: 'elf 1',
        target: 'orc',
        ac: 1,
        hp: 2,
        weapon: 'sling',
        distance: 3,
        modifier: 4,
        'damage-bonus': 5,
        ruleset: 'BX',
      },
    ],
    ['save||orc|DEATH|1|BX', { who: 'orc', against: 'DEATH', modifier: 1, ruleset: 'BX' }],
    ['initiative||orc|Ann|1|BX', { monsters: 'orc', party: 'Ann', individual: true, ruleset: 'BX' }],
    ['morale||orc|7|1|BX', { monster: 'orc', score: 7, modifier: 1, ruleset: 'BX' }],
    ['reaction||orc|9|1|0|BX', { monster: 'orc', charisma: 9, modifier: 1, 'npc-party': false, ruleset: 'BX' }],
    ['turn||3|ghoul|2|BX', { cleric: '3', undead: 'ghoul', count: 2, ruleset: 'BX' }],
    [
      'skill||HEAR_NOISE|elf|1|2|3|BX',
      { skill: 'HEAR_NOISE', who: 'elf', modifier: 1, height: 2, 'victim-level': 3, ruleset: 'BX' },
    ],
    ['hoard||orc|a|1|2|1|BX', { monster: 'orc', type: 'a', level: 1, count: 2, lair: true, ruleset: 'BX' }],
    ['encounter||1|SWAMP|BX', { level: 1, terrain: 'SWAMP', ruleset: 'BX' }],
    ['dungeon|0|1|2|CRYPT|BX', { level: 1, rooms: 2, setting: 'CRYPT', ruleset: 'BX', private: false }],
  ])('that is already in a channel as %s keeps its meaning', (id, values) => {
    expect(rerolled(id).values).toEqual(values);
  });

  test.each(['', 'roll', 'roll null', 'dungeon {"rooms":500}', 'roll||d6|x', 'roll||d6|1|1'])(
    'with the id %j gets a private refusal',
    async (id) => {
      const { data } = await interact({ type: 3, data: { custom_id: id } });
      expect(data).toEqual({
        content: expect.not.stringContaining('our side'),
        flags: EPHEMERAL,
        allowed_mentions: { parse: [] },
      });
    },
  );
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
    const besides: Record<string, Options> = {
      attack: { attacker: 'fighter 1' },
      save: { against: 'DEATH' },
      turn: { cleric: '1', undead: 'zombie' },
      skill: { skill: 'HEAR_NOISE' },
    };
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

  test.each([
    ['attack', { attacker: 'Nell, beachcomber 2', target: 'tide lurker', weapon: 'boat hook' }, /Nell.*Tide Lurker/],
    ['save', { who: 'wrecker', against: 'DEATH' }, /Wrecker/],
    ['spell', { name: 'salt dart' }, /shard of salt/],
    ['item', { name: 'potion of brine' }, /tastes of tears/],
    ['initiative', { monsters: 'wrecker', individual: true }, /Wrecker/],
    ['morale', { monster: 'kobold' }, /against 8/],
    ['reaction', { monster: 'tide lurker' }, /Reaction/],
    ['turn', { cleric: '14', undead: 'salt mummy' }, /destroys.*Salt Mummy/i],
    ['skill', { who: 'beachcomber 1', skill: 'CLIMB_WALLS' }, /Beachcomber.*87%/i],
    ['hoard', { monster: 'tide lurker' }, /Tide Lurker/],
    ['encounter', { level: 1 }, /Wrecker|Tide Lurker|Salt Mumm/],
    ['dungeon', { rooms: 2 }, /Wrecker|Tide Lurker|Salt Mumm/],
  ])('/%s %j plays under both', async (name, options, shows) => {
    expect(JSON.stringify((await ask(2, name, listOf(options))).embeds)).toMatch(shows);
  });

  test.each([
    ['monster', 'name', '', 'tide-lurker'],
    ['spell', 'name', 'raise', 'raise-dead'],
    ['character', 'class', '', 'beachcomber'],
    ['attack', 'attacker', 'Nell, bea 2', 'Nell, beachcomber 2'],
    ['attack', 'weapon', '', 'boat-hook'],
    ['turn', 'undead', '', 'salt-mummy'],
    ['skill', 'who', 'bea', 'beachcomber 1'],
  ])('/%s %s:%j first offers %s', async (command, name, value, first) => {
    expect((await ask(4, command, [{ name, value, focused: true }])).choices[0].value).toBe(first);
  });

  test('a command can still ask for the other ruleset, and keeps the pack', async () => {
    const { embeds } = await ask(2, 'monster', listOf({ name: 'wrecker', ruleset: 'BASIC' }));
    expect(embeds[0]).toMatchObject({ title: 'Wrecker', footer: { text: 'BASIC' } });
  });
});
