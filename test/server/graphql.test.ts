import { createHash } from 'node:crypto';
import { ApolloServer } from '@apollo/server';
import { getIntrospectionQuery } from 'graphql';
import { auditServer } from 'graphql-http';
import { times } from '../../src/core/math';
import { Documents } from '../../src/server/graphql/documents';
import { aliases } from '../support/costly';
import { useService } from '../support/service';

const service = useService();
let apollo: jest.SpiedFunction<ApolloServer['executeHTTPGraphQLRequest']>;

beforeAll(() => {
  apollo = jest.spyOn(ApolloServer.prototype, 'executeHTTPGraphQLRequest');
});

/** Sends a document as a new one and then as a known one. Both must get the same answer. */
async function bothWays(query: string, variables?: object) {
  const [first, second] = [await service.graphql(query, variables), await service.graphql(query, variables)];
  expect([second.status, second.body]).toEqual([first.status, first.body]);
  return { status: first.status, ...first.body };
}

describe('GraphQL over HTTP', () => {
  async function audit(): Promise<void> {
    const results = await auditServer({ url: `${service.url}/graphql` });
    const failed = results.filter(({ status }) => status !== 'ok').map(({ name }) => name);
    expect(results.filter(({ name }) => name.startsWith('MUST'))).toHaveLength(13);
    expect(failed.filter((name) => name.startsWith('MUST'))).toEqual([]);
    expect(results.length - failed.length).toBeGreaterThanOrEqual(58);
  }

  test('passes the audits for new documents, and for compiled ones', async () => {
    const forgetful = jest.spyOn(Documents.prototype, 'known').mockReturnValue(undefined);
    await audit();
    forgetful.mockRestore();
    const whenNew = apollo.mock.calls.length;
    await audit();
    expect(apollo.mock.calls.length - whenNew).toBeLessThan(whenNew / 2);
  });

  test('answers a known document without Apollo, with each request’s own variables', async () => {
    const query =
      'query ($id: String!, $limit: Int! = 1) { monster(id: $id) { name } monsters(limit: $limit) { items { id } } }';
    await service.graphql(query, { id: 'orc' });
    apollo.mockClear();
    const { data } = (await service.graphql(query, { id: 'troll' })).body;
    expect([data.monster.name, data.monsters.items.length, apollo.mock.calls.length]).toEqual(['Troll', 1, 0]);
  });

  test('serves persisted queries, by GET with an ETag too', async () => {
    const query = '{ monster(id: "ogre") { name } }';
    const extensions = { persistedQuery: { version: 1, sha256Hash: createHash('sha256').update(query).digest('hex') } };
    const byHash = () => service.http.get('/graphql').query({ extensions: JSON.stringify(extensions) });
    expect((await byHash()).body.errors[0].extensions.code).toBe('PERSISTED_QUERY_NOT_FOUND');
    await service.post('/graphql', { query: '{ __typename }', extensions }).expect(400);
    await service.post('/graphql', { query, extensions }).expect(200);
    const { headers } = await byHash()
      .expect(200, { data: { monster: { name: 'Ogre' } } })
      .expect('Cache-Control', /public/);
    await byHash().set('If-None-Match', headers.etag!).expect(304);
  });

  test('serves a persisted query that is too large for the event loop', async () => {
    const query = `{ monster(id: "ogre") { name } } #${'.'.repeat(60_000)}`;
    const extensions = { persistedQuery: { version: 1, sha256Hash: createHash('sha256').update(query).digest('hex') } };
    await service.post('/graphql', { query: `${query}.`, extensions }).expect(400);
    await service.post('/graphql', { query, extensions }).expect(200);
    await service.post('/graphql', { extensions }).expect(200, { data: { monster: { name: 'Ogre' } } });
  });

  test('registers and serves a persisted query in a body that only a thread reads', async () => {
    const query = '{ monster(id: "orc") { name } }';
    const extensions = { persistedQuery: { version: 1, sha256Hash: createHash('sha256').update(query).digest('hex') } };
    const variables = { unused: '.'.repeat(300_000) };
    await service.post('/graphql', { extensions, variables }).expect(200, /PERSISTED_QUERY_NOT_FOUND/);
    await service.post('/graphql', { query, extensions, variables }).expect(200);
    for (const body of [{ extensions, variables }, { extensions }])
      await service.post('/graphql', body).expect(200, { data: { monster: { name: 'Orc' } } });
  });

  test('never runs a mutation for a GET, known or not', async () => {
    const query = 'mutation { rollDice(input: { notation: "d4", seed: 1 }) { seed } }';
    await service.http
      .get('/graphql')
      .query({ query })
      .expect(405, /METHOD_NOT_ALLOWED/);
    await bothWays(query);
    await service.http
      .get('/graphql')
      .query({ query })
      .expect(405, /METHOD_NOT_ALLOWED/);
  });
});

describe('errors', () => {
  test('of one alias spare the others, and carry what REST says', async () => {
    const { data, errors } = await bothWays('{ a: monster(id: "trol") { id } b: monster(id: "orc") { id } }');
    const { code, detail, suggestions, errors: faults } = (await service.http.get('/v1/monsters/trol')).body;
    expect(data).toEqual({ a: null, b: { id: 'orc' } });
    expect(errors).toMatchObject([{ path: ['a'], extensions: { code, detail, suggestions, errors: faults } }]);
  });

  test.each([
    ['{ monster(', undefined, ''],
    ['{ monstr { id } }', undefined, ''],
    [
      'mutation ($input: RollDiceInput!) { rollDice(input: $input) { seed } }',
      { input: { notation: 'd6', dice: [{ label: 1, faces: [] }] } },
      'dice.0.label',
    ],
  ])('in the request itself are BAD_INPUT: %s', async (query, variables, path) => {
    expect(await bothWays(query, variables)).toMatchObject({
      status: 400,
      errors: [{ extensions: { code: 'BAD_INPUT', errors: [{ path }] } }],
    });
  });
});

describe('limits', () => {
  const doubling = times(9, (n) => `fragment F${n} on __Type { ${aliases(4, `ofType { ...F${n + 1} }`)} }`).join(' ');

  test.each([
    ['5,000 tokens', `{ ${aliases(1_700, '__typename')} }`, 'tokens'],
    [
      'depth 12',
      `{ __type(name: "Monster") { ${'ofType { '.repeat(11)} name ${'}'.repeat(11)} } }`,
      'depth limit of 12',
    ],
    [
      'fragments that multiply',
      `{ __type(name: "Monster") { ...F0 } } ${doubling} fragment F9 on __Type { name }`,
      '10,000 fields',
    ],
    ['one field over and over', `{ ${'__typename '.repeat(4_000)} }`, 'Once is enough'],
    [
      'aliases within introspection',
      `{ __schema { types { fields { ${aliases(1_500, 'description')} } } } }`,
      'larger than the limit',
    ],
    ['formats on every record', `{ monsters(limit: 500) { items { ${aliases(1_000, 'text')} } } }`, 'units of work'],
    [
      'costs summed over aliases',
      `mutation { ${aliases(200, 'generateDungeon(input: { floors: 10, rooms: 500 }) { seed }')} }`,
      'would cost',
    ],
  ])('hold for %s, new or compiled', async (_name, query, words) => {
    const { errors } = await bothWays(query);
    expect(errors).toMatchObject([{ message: expect.stringContaining(words), extensions: { code: 'LIMIT_EXCEEDED' } }]);
  });

  test('hold for one large variable that is used many times', async () => {
    const query = `mutation ($input: RollDiceInput!) { ${aliases(200, 'rollDice(input: $input) { seed }')} }`;
    const input = { notation: 'd6', dice: [{ label: 'roll', faces: times(10_000, () => 1) }] };
    expect(await bothWays(query, { input })).toMatchObject({
      status: 422,
      errors: [{ extensions: { code: 'LIMIT_EXCEEDED' } }],
    });
  });

  test('refuse a batch', async () => {
    await service.post('/graphql', [{ query: '{ __typename }' }]).expect(422, /Batches/);
  });

  test('admit depth 12 and the standard introspection query', async () => {
    expect(
      (await bothWays(`{ __type(name: "Monster") { ${'ofType { '.repeat(10)} name ${'}'.repeat(10)} } }`)).errors,
    ).toBeUndefined();
    expect((await service.graphql(getIntrospectionQuery())).body.data.__schema.queryType.name).toBe('Query');
  });
});

test('each alias’s view reaches the formats below it', async () => {
  const roll = (view: string): string =>
    `${view}: rollDice(input: { notation: "d6", seed: "crypt", view: ${view} }) { text }`;
  const { data } = await bothWays(`mutation { ${roll('PLAYER')} ${roll('REFEREE')} }`);
  expect([data.PLAYER.text.includes('crypt'), data.REFEREE.text.includes('crypt')]).toEqual([false, true]);
});
