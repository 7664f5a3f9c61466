import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { loadPacks } from '../../src/server/pack-files';
import { packageFile } from '../../src/server/package';
import { readSettings } from '../../src/server/settings';
import { useService } from '../support/service';

const EXAMPLE = packageFile('examples/saltmarch.yaml');
const service = useService({ PACKS_DIR: dirname(EXAMPLE), DEFAULT_RULESET: 'bx' });

describe('an operator’s pack', () => {
  test('is listed', async () => {
    const { body } = await service.http.get('/v1/packs').expect('cache-control', 'private, no-cache');
    expect(body.items).toMatchObject([{ id: 'saltmarch', rulesets: ['BASIC', 'BX'], monsters: 4, classes: 1 }]);
  });

  test('applies only to a request that names it, under the default ruleset', async () => {
    const { body } = await service.http
      .get('/v1/monsters/tide-lurker?packs=saltmarch')
      .expect('cache-control', 'private, no-cache');
    expect(body).toMatchObject({ ruleset: 'BX', armorClass: 6 });
    await service.http.get('/v1/monsters/tide-lurker').expect(404);
  });

  test('is found from a state alone, in the pool too', async () => {
    const rolled = await service.post('/v1/monsters/roll?packs=saltmarch', { monster: 'wrecker', count: 2 });
    const sides = [{ group: rolled.body.result.monsters[0].state }, { monster: 'tide lurker' }].map((one) => ({
      combatants: [one],
    }));
    await service.post('/v1/battles/simulate', { sides, trials: 10 }).expect(200);
  });

  test('goes into a dungeon’s links', async () => {
    const { body } = await service.post('/v1/dungeons/generate', { packs: 'saltmarch', rooms: 4 });
    expect((await service.http.get(body.result.links.markdown).expect(200)).text).toContain('Wrecker');
  });

  test('is suggested for a slip', async () => {
    const { body } = await service.http.get('/v1/monsters/orc?packs=saltmarsh').expect(422);
    expect(body.suggestions).toEqual([{ id: 'saltmarch', name: 'The Saltmarch' }]);
  });
});

test('a caller’s pack never shows in another’s answer, even under the operator’s id', async () => {
  const morale = async (packs: unknown[]) => {
    const { body } = await service.graphql(
      'query ($packs: [Pack!]) { monster(id: "kobold", packs: $packs) { morale } }',
      { packs },
    );
    return body.data.monster?.morale ?? body.errors[0].extensions.code;
  };
  const own = (id: string, score: number) => [{ id, monsters: [{ id: 'kobold', morale: score }] }];
  for (let round = 0; round < 3; round++) {
    const asked = [own('saltmarch', 2), ['saltmarch'], own('mine', 3), own('mine', 4), ['mine'], []];
    const answers = [];
    for (const packs of asked) answers.push(await morale(packs));
    expect(answers).toEqual([2, 8, 3, 4, 'NOT_FOUND', 6]);
  }
});

test.each([
  ['YAML', readFileSync(EXAMPLE), 'saltmarch'],
  ['UTF-16', Buffer.from('\ufeffid: wide', 'utf16le'), 'wide'],
  ['JSON', '{"id": "bare", "options": {}}', 'bare'],
  ['an input', '{"pack": {"id": "wrapped"}}', 'wrapped'],
])('checkPack takes %s as the body', async (_kind, file, id) => {
  const { body } = await service.http.post('/v1/packs/check').type('application/octet-stream').send(file);
  expect(body).toMatchObject({ valid: true, pack: { id } });
});

describe('PACKS_DIR', () => {
  function load(files: Record<string, string>) {
    const folder = mkdtempSync(join(tmpdir(), 'packs-'));
    try {
      for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
      return loadPacks(readSettings({ PACKS_DIR: folder })).packs.map((pack) => JSON.parse(pack).id);
    } finally {
      rmSync(folder, { recursive: true });
    }
  }

  test('takes packs that work under just one ruleset, and leaves other files', () => {
    const worm = 'id: deep\nmonsters: [{ name: Eft, basedOn: purple worm }]';
    expect(load({ 'a.YML': worm, 'b.json': '{"id": "plain"}', 'notes.txt': '[', '.#a.yaml': '[' })).toEqual([
      'deep',
      'plain',
    ]);
  });

  test('stops the start with every problem of every file', () => {
    const files = { 'a.yaml': 'id: one\nmonsters: [{ id: orc, morale: 13 }]', 'b.json': '{"id"', 'c.yaml': 'id: one' };
    expect(() => load(files)).toThrow(
      /a\.yaml: monsters\.0\.morale must be at most 12.*\n.*b\.json: .*not valid JSON.*\n.*c\.yaml: .*has the id "one" too/,
    );
  });

  test('must exist', () => {
    expect(() => loadPacks(readSettings({ PACKS_DIR: join(tmpdir(), 'no such folder') }))).toThrow(/does not exist/);
  });
});
