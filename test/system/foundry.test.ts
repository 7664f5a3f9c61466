import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { followed, openModule, type Json, type Module } from '../support/foundry-module';
import { useServer } from './support/server';
import { ROOT, run, useScratch } from './support/shell';

const PUBLIC_URL = 'https://rules.example.com';
const KEY = 'a-key-of-some-length';
/** The tool is only an ES module, which jest cannot load. */
const EXTRACT = `
  import { extractPack } from '@foundryvtt/foundryvtt-cli';
  await extractPack(process.argv[1], process.argv[2]);`;

const server = useServer({ env: { PUBLIC_URL, API_KEYS: KEY, PACKS_DIR: join(ROOT, 'examples') } });
const scratch = useScratch();

async function answered(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(server.url + path, init);
  expect(response.status).toBe(200);
  return response;
}

function post(path: string, body: object): Promise<Response> {
  return answered(path, { method: 'POST', headers: { authorization: `Bearer ${KEY}` }, body: JSON.stringify(body) });
}

/** Unpacks a module, and has Foundry's own tool read each of its packs. */
async function unpacked(zip: Response): Promise<Module> {
  const { manifest, files, packs: written } = openModule(new Uint8Array(await zip.arrayBuffer()));
  const folder = mkdtempSync(join(scratch, 'module-'));
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const packs: Record<string, Json[]> = {};
  for (const { name, path } of manifest.packs) {
    const out = join(folder, 'extracted', name);
    await run(process.execPath, ['--input-type=module', '-e', EXTRACT, join(folder, path), out], { cwd: __dirname });
    packs[name] = readdirSync(out).map((file) => JSON.parse(readFileSync(join(out, file), 'utf8')));
    // LevelDB passes over a damaged record in silence.
    expect(packs[name].map(({ _id }) => _id).sort()).toEqual(written[name]!.map(({ _id }) => _id).sort());
  }
  const module = { manifest, files, packs };
  const { count, problems } = followed(module);
  expect(problems).toEqual([]);
  expect(count).toBeGreaterThan(100);
  return module;
}

/** What Foundry does with a pasted link. It has no key. */
async function installed(link: string): Promise<Module> {
  const follow = (address: string): Promise<Response> => answered(address.replace(PUBLIC_URL, ''));
  const manifest: Json = await (await follow(link)).json();
  const module = await unpacked(await follow(manifest.download));
  expect(module.manifest).toEqual(manifest);
  return module;
}

test.each([
  ['BASIC', 1, []],
  ['BX', 4, ['saltmarch']],
])('a %s dungeon installs from its link, with a token for each creature', async (ruleset, dungeonLevel, packs) => {
  const input = { seed: 'moon', ruleset, dungeonLevel, packs, floors: 3 };
  const { result }: Json = await (await post('/v1/dungeons/generate', input)).json();
  const [adventure] = (await installed(result.links.foundryManifest)).packs.adventure!;
  expect(adventure.scenes.map(({ tokens }: Json) => tokens.length)).toEqual(
    result.floors.map(({ totals }: Json) => totals.monsters),
  );
});

test('an edited dungeon is posted, and gives the same bytes each time', async () => {
  const { result }: Json = await (await post('/v1/dungeons/generate', { seed: 'moon' })).json();
  const ask = (): Promise<Response> =>
    post('/v1/dungeons/module.zip', { dungeon: { ...result.state, name: 'Жук’s Pit' } });
  const [first, second] = [await ask(), await ask()];
  expect(Buffer.from(await first.clone().arrayBuffer()).equals(Buffer.from(await second.arrayBuffer()))).toBe(true);
  expect((await unpacked(first)).packs.adventure).toMatchObject([{ name: 'Жук’s Pit' }]);
});

test.each([
  ['BASIC', []],
  ['BX', ['saltmarch']],
])('the %s compendium installs from its link, and its documents are whole', async (ruleset, packs) => {
  const { manifest }: Json = await (await post('/v1/compendium/module.json', { ruleset, packs })).json();
  const module = await installed(manifest);
  const troll = module.packs.monsters!.find(({ name }) => name === 'Troll');
  expect(troll.items.slice(0, 2)).toMatchObject([{ system: { damage: '1d6' } }, { system: { damage: '1d10' } }]);
});
