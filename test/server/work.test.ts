import { rollDice, resolveBattle } from '../../src';
import { LIMITS } from '../../src/core/limits';
import * as dice from '../../src/operations/dice';
import { sizeOf } from '../../src/server/work/size';
import { aliases, endlessFight, ladenMonsters, typeNamesUnder } from '../support/costly';
import { useService } from '../support/service';
import { until } from '../support/until';

const POINTS = 100_000;
const service = useService({ RATE_LIMIT_PER_MINUTE: String(POINTS), TRUST_PROXY: '1' });
let clients = 0;

function newClient(): Record<string, string> {
  return {
    'x-forwarded-for': `192.0.2.${++clients}`,
    'x-request-id': `client-${clients}`,
    'content-type': 'application/json',
  };
}

const lineOf = (headers: Record<string, string>) =>
  until(
    () => service.lines.find(({ id }) => id === headers['x-request-id']) as { work: number; pooled?: true } | undefined,
  );

/** Sends it as a new client. Gives the answer, its line in the log, and the points that it took. */
async function measured(path: string, input: object) {
  const headers = newClient();
  const { status, body, text, headers: answered } = await service.post(path, input).set(headers);
  return { ...(await lineOf(headers)), status, body, text, points: POINTS - Number(answered['ratelimit-remaining']) };
}

describe('work that outgrows its price', () => {
  const fight = endlessFight(1, 2);

  test('leaves the event loop, is charged for, and gives the answer that it would have given', async () => {
    const { status, body, pooled, work, points } = await measured('/v1/battles/resolve', fight);
    expect({ status, pooled }).toEqual({ status: 200, pooled: true });
    expect(body).toEqual(JSON.parse(JSON.stringify(resolveBattle(fight))));
    expect(work).toBeGreaterThan(LIMITS.inlineWork);
    expect(points).toBe(1 + Math.ceil(work / 2_000));
  });

  test('does so in GraphQL too, new or known, with its other aliases', async () => {
    const query = `mutation ($input: ResolveBattleInput) {
      roll: rollDice(input: { notation: "3d6", seed: 1 }) { summary } fight: resolveBattle(input: $input) { summary } }`;
    const data = {
      roll: { summary: rollDice({ notation: '3d6', seed: 1 }).summary },
      fight: { summary: resolveBattle(fight).summary },
    };
    for (let round = 0; round < 2; round++)
      expect(await measured('/graphql', { query, variables: { input: fight } })).toMatchObject({
        body: { data },
        pooled: true,
      });
  });

  test('keeps the seed that it was begun with', async () => {
    const run = jest.spyOn(dice.rollDice, 'run');
    const query =
      'mutation ($input: ResolveBattleInput) { rollDice(input: { notation: "d6" }) { seed } resolveBattle(input: $input) { seed } }';
    const { body, pooled } = await measured('/graphql', { query, variables: { input: fight } });
    expect([pooled, body.data.rollDice.seed]).toEqual([true, run.mock.calls[0]![1].seed]);
  });

  test('is refused once it passes its allowance', async () => {
    const { status, body, work, points } = await measured('/v1/battles/simulate', { ...endlessFight(6), trials: 30 });
    expect([status, body.code]).toEqual([422, 'LIMIT_EXCEEDED']);
    // 300,000 units, and ten times a price that is under 1,000.
    expect(work).toBeGreaterThan(300_000);
    expect(work).toBeLessThan(310_000);
    expect(points).toBeGreaterThan(150);
  });

  test.each([
    ['REST', '/v1/battles/simulate', { ...endlessFight(6), trials: 30 }],
    [
      'GraphQL',
      '/graphql',
      {
        query: `mutation ($input: ResolveBattleInput) { ${aliases(100, 'resolveBattle(input: $input) { seed }')} }`,
        variables: { input: fight },
      },
    ],
  ])('stops when its client hangs up, who pays for what was done: %s', async (_name, path, input) => {
    const [headers, client] = [newClient(), new AbortController()];
    const run = jest.spyOn(service.service.pool, 'run');
    const sent = fetch(service.url + path, {
      method: 'POST',
      body: JSON.stringify(input),
      headers,
      signal: client.signal,
    });
    const work = (): number => new Int32Array(run.mock.lastCall![0].progress)[0]!;
    await until(() => work() > 10_000);
    client.abort();
    await expect(sent).rejects.toThrow();
    await until(() => service.service.pool.load === 0);
    expect(work()).toBeLessThan(250_000);
    const { headers: answered } = await service.http.get('/v1/monsters/orc').set(headers);
    expect(POINTS - Number(answered['ratelimit-remaining'])).toBeGreaterThanOrEqual(2 + work() / 2_000);
    run.mockRestore();
  });
});

test('a request that is too large to price on the event loop is still paid for before its work begins', async () => {
  const headers = newClient();
  const padded = (input: object): string => JSON.stringify(input) + ' '.repeat(300_000);
  const sides = [{ combatants: [{ monster: 'orc', count: 6 }] }, { combatants: [{ monster: 'gnoll', count: 6 }] }];
  const charge = jest.spyOn(Object.getPrototypeOf(service.service.pool), 'run');
  const client = new AbortController();
  const body = padded({ sides, trials: 100_000 });
  const sent = fetch(`${service.url}/v1/battles/simulate`, { method: 'POST', body, headers, signal: client.signal });
  await until(() => charge.mock.calls.length === 2);
  const { headers: answered } = await service.http.get('/v1/monsters/orc').set(headers);
  client.abort();
  await expect(sent).rejects.toThrow();
  charge.mockRestore();
  // 100,000 trials of twelve are priced at nearly 2,500,000 units.
  expect(POINTS - Number(answered['ratelimit-remaining'])).toBeGreaterThan(1_200);
});

describe('an answer that would be too large is refused before it is made', () => {
  test.each([
    ['a long alias of __typename', '/graphql', { query: typeNamesUnder(2_200) }],
    [
      'one long alias on every record',
      '/graphql',
      { query: `{ monsters(limit: 500) { items { ${'n'.repeat(900_000)}: id } } }` },
    ],
    ['valuables by the piece', '/v1/battles/start', ladenMonsters(32, '\u0001'.repeat(100))],
    ['even more of them', '/v1/battles/start', ladenMonsters(200, 'A very fine black opal')],
  ])('%s', async (_name, path, input) => {
    const { text, pooled } = await measured(path, input);
    expect([pooled, text.length < 2_000]).toEqual([true, true]);
    expect(text).toContain('LIMIT_EXCEEDED');
  });
});

test.each([10_000, 500_000])('a document that begins with %d empty lines is refused', async (lines) => {
  const query = `${'\n'.repeat(lines)}{ ${aliases(400, 'monster(id: "zz") { id }')} }`;
  const { status, text } = await measured('/graphql', { query });
  expect([status, text]).toEqual([422, expect.stringContaining('limit of 10,000 lines')]);
});

test('ordinary requests stay on the event loop, for one point', async () => {
  const sides = [
    { combatants: [{ class: 'FIGHTER', level: 3, count: 4 }] },
    { combatants: [{ monster: 'orc', count: 6 }] },
  ];
  for (const [path, input] of [
    ['/v1/battles/resolve', { sides, seed: 1 }],
    ['/v1/characters/roll', { level: 5 }],
    ['/graphql', { query: '{ monsters(limit: 100) { items { name armorClass attacks { name damage } } } }' }],
  ] as const) {
    const { status, pooled, points } = await measured(path, input);
    expect({ path, status, pooled, points }).toEqual({ path, status: 200, pooled: undefined, points: 1 });
  }
});

test('sizing stops soon after it passes the most that matters', () => {
  const lines = Array.from({ length: 1_000 }, () => 'x'.repeat(98));
  expect(sizeOf(lines).bytes).toBeGreaterThan(100_000);
  expect(sizeOf(lines, 5_000).bytes).toBeLessThanOrEqual(5_100);
});

test('text is sized as JSON writes it, escapes and all', () => {
  for (const text of ['plain', 'a "b" \\', '\u0001\n', '火é', '\ud800'])
    expect(sizeOf(text).bytes).toBe(Buffer.byteLength(JSON.stringify(text)));
});
