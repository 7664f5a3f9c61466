import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RULESETS } from '../../src/rulesets';

function sourcesIn(folder: string, ending: string): string {
  const root = join(__dirname, '../..', folder);
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith(ending));
  return files.map((file) => readFileSync(join(root, file), 'utf8')).join('\n');
}

const registered = new Set(Object.values(RULESETS).flatMap(({ rulings }) => rulings.map(({ id }) => id)));

describe('the register of rulings', () => {
  test.each(Object.values(RULESETS))('lists each once under $id', ({ rulings }) => {
    const ids = rulings.map(({ id }) => id);
    expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
  });

  test('has every ruling that the code cites', () => {
    const citations = sourcesIn('src', '.ts').matchAll(/\brulings?: ((?:\w+(?:-\w+)+(?:, )?)+)/g);
    const cited = [...citations].flatMap(([, ids]) => ids!.split(', ').filter(Boolean));
    expect(cited.length).toBeGreaterThan(0);
    expect([...new Set(cited)].filter((id) => !registered.has(id))).toEqual([]);
  });

  test('ties each ruling to a test that names it', () => {
    const folders = ['catalog', 'dice', 'formats', 'operations', 'rules', 'rulesets'];
    const named = new Set(folders.flatMap((folder) => sourcesIn(`test/${folder}`, '.test.ts').match(/[\w-]+/g)));
    expect([...registered].filter((id) => !named.has(id))).toEqual([]);
  });
});
