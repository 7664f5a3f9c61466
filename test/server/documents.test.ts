import { times } from '../../src/core/math';
import { Documents } from '../../src/server/graphql/documents';
import { createSchema } from '../../src/server/graphql/schema';
import { DocumentWriter, type Generated } from '../support/documents';
import { FUZZ_TIMEOUT_MS, RUNS } from '../support/fuzzing';
import { useService } from '../support/service';

const DOCUMENTS = 3 * RUNS;

const service = useService();
const writer = new DocumentWriter(createSchema());
let known: jest.SpiedFunction<Documents['known']>;

beforeAll(() => {
  known = jest.spyOn(Documents.prototype, 'known');
});

/** Sends a document three times: to Apollo, as a known one, and as one whose answer may be kept. */
async function expectSameBytes({ query, variables }: Generated): Promise<'compiled' | 'known' | 'refused'> {
  const answers = [];
  for (let round = 0; round < 3; round++) {
    const { status, text, type } = await service.graphql(query, variables);
    answers.push({ query, variables, status, type, text });
  }
  expect(answers[0]!.text).not.toContain('"code":"INTERNAL"');
  expect(answers[1]).toEqual(answers[0]);
  expect(answers[2]).toEqual(answers[0]);
  if (answers[0]!.status !== 200) return 'refused';
  return known.mock.results.at(-1)!.value?.compiled ? 'compiled' : 'known';
}

test('a fragment that one spread turns off is still selected through another', async () => {
  const query = `
    query ($long: Boolean!) { monster(id: "ogre") { ...Long @include(if: $long) ...Short } }
    fragment Long on Monster { ...Named xp }
    fragment Short on Monster { ...Named morale }
    fragment Named on Monster { name }`;
  for (let round = 0; round < 3; round++)
    await service.graphql(query, { long: false }).expect(200, { data: { monster: { name: 'Ogre', morale: 10 } } });
});

test.each([
  ['without directives', false, 'compiled'],
  ['with directives', true, 'known'],
])(
  'generated documents %s give the same bytes through Apollo and once they are known',
  async (name, directives, usual) => {
    const ways: string[] = [];
    for (const seed of times(DOCUMENTS, (index) => `${name} ${index}`))
      ways.push(await expectSameBytes(writer.write(seed, { directives, width: 4, roots: 3, aliasLength: 1 })));
    expect(ways.filter((way) => way === usual).length).toBeGreaterThan(DOCUMENTS / 2);
  },
  FUZZ_TIMEOUT_MS,
);
