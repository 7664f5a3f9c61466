import { runInNewContext } from 'node:vm';
import { strFromU8, unzipSync } from 'fflate';
import { LIMITS } from '../../../src/core/limits';
import { prepare } from '../../../src/operations/define/prepare';
import { dungeonManifest, dungeonModule } from '../../../src/operations/foundry';
import { table as lookUpTable } from '../../../src/operations/lookups';
import { dungeonScene, dungeonZip, generateDungeon } from '../../../src/operations/maps';
import { call, refusal } from '../../support/call';
import { cellar, cellarWith } from '../../support/cellar';
import { openModule, textsOf, type Json } from '../../support/foundry-module';
import { useService } from '../../support/service';
import { moduleOf, named, PIXELS } from './support';

const OGL = 'OPEN GAME LICENSE Version 1.0a';
const ORCS = { monsters: [{ monster: 'orc', count: 2 }] };

const manifestOf = (input: object): Json => JSON.parse(String(call(dungeonManifest, input).body));
const pageText = (adventure: Json, name: string): string => named(adventure.journal[0].pages, name).text.content;
const idsOf = (adventure: Json): string[] => [
  adventure._id,
  ...['scenes', 'journal', 'tables', 'items', 'actors', 'folders'].flatMap((list) =>
    adventure[list].map(({ _id }: Json) => _id),
  ),
];

describe('the adventure', () => {
  const input = { seed: 'moon', ruleset: 'BX', rooms: 8, floors: 3, dungeonLevel: 3 };
  const dungeon = call(generateDungeon, input).result;
  let module: ReturnType<typeof moduleOf>;
  beforeAll(() => void (module = moduleOf(input)));

  test('has a scene for each floor, as large as its picture', () => {
    expect(module.adventure.scenes).toHaveLength(3);
    for (const { background, width, height } of module.adventure.scenes) {
      const png = Buffer.from(module.files.get(background.src.replace(/^modules\/[^/]+\//, ''))!);
      expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([width, height]);
      expect(width).toBe(dungeon.floors[0]!.width * PIXELS);
    }
  });

  test('links each note to the page of its own room and floor, and that page to the room’s actors', () => {
    const { scenes, journal } = module.adventure;
    const pages = journal[0].pages;
    scenes.forEach(({ notes, tokens }: Json, floor: number) => {
      // The opening, then a page for each floor and its eight rooms.
      const own = pages.slice(2 + 9 * floor, 10 + 9 * floor);
      expect(notes.map(({ pageId, text }: Json) => [pageId, text])).toEqual(
        own.map(({ _id, name }: Json) => [_id, name]),
      );
      const text = own.map((page: Json) => page.text.content).join();
      expect(tokens.filter(({ actorId }: Json) => !text.includes(`@UUID[Actor.${actorId}]`))).toEqual([]);
    });
  });

  test('links each line of a wandering list to its actor, with its number to roll', () => {
    const { tables, actors } = module.adventure;
    const nameOf = (uuid?: string) => actors.find(({ _id }: Json) => `Actor.${_id}` === uuid)?.name;
    dungeon.floors.forEach(({ wanderingMonsters }, floor) => {
      expect(
        tables[floor].results.map(({ documentUuid, description }: Json) => [nameOf(documentUuid), description]),
      ).toEqual(
        wanderingMonsters.map(({ name, number }) => [
          number === null ? undefined : name,
          `<p>Number: ${number?.includes('d') ? `[[/r ${number}]]` : (number ?? '1 party')}</p>`,
        ]),
      );
    });
  });

  test('has stairs that carry a token down from their foot, and up again from their top', () => {
    const { scenes } = module.adventure;
    const uuidOf = (scene: Json, region: Json): string => `Scene.${scene._id}.Region.${region._id}`;
    expect(scenes.map(({ regions }: Json) => regions.length)).toEqual([1, 2, 1]);
    for (const floor of [0, 1]) {
      const { x, y } = dungeon.floors[floor]!.stairs.find(({ kind }) => kind === 'DOWN')!;
      const down = named(scenes[floor].regions, `Stairs down to floor ${floor + 2}`);
      const up = named(scenes[floor + 1].regions, `Stairs up to floor ${floor + 1}`);
      expect(down.behaviors[0].system.destination).toBe(uuidOf(scenes[floor + 1], up));
      expect(up.behaviors[0].system.destination).toBe(uuidOf(scenes[floor], down));
      expect(up.shapes).toMatchObject([{ x: x * PIXELS, y: y * PIXELS, width: PIXELS, height: PIXELS }]);
      expect(Math.hypot(down.shapes[0].x - x * PIXELS, down.shapes[0].y - y * PIXELS)).toBe(PIXELS);
    }
  });

  test('is the same from its seed and from its state', () => {
    expect(moduleOf({ dungeon: dungeon.state }).adventure).toEqual(module.adventure);
  });

  test('carries the Open Game License under BX, as a file and as a page, and so does all.zip', () => {
    expect(strFromU8(module.files.get('LICENSE.txt')!)).toContain(OGL);
    expect(pageText(module.adventure, 'Licenses')).toContain(OGL);
    const zipped = unzipSync(Buffer.from(call(dungeonZip, { ruleset: 'BX', rooms: 1, pixelsPerSquare: 20 }).body));
    expect(Object.values(zipped).filter((bytes) => strFromU8(bytes).includes(OGL))).toHaveLength(1);
    expect(strFromU8(moduleOf({ dungeon: cellar() }).files.get('LICENSE.txt')!)).not.toContain(OGL);
  });

  test('shows no player a black screen: scenes are lit, and its script gives a character sight', () => {
    const { scenes } = module.adventure;
    expect(scenes.map(({ environment }: Json) => environment.globalLight.enabled)).toEqual([true, true, true]);
    const hooks: Record<string, (token: object) => void> = {};
    const on = (name: string, hook: (token: object) => void) => (hooks[name] = hook);
    runInNewContext(strFromU8(module.files.get(module.manifest.esmodules[0])!), { Hooks: { on, once: on } });
    const changesTo = (id: string, type: string): unknown[] => {
      const updateSource = jest.fn();
      hooks.preCreateToken!({ parent: { id }, actor: { type }, sight: { enabled: false }, updateSource });
      return updateSource.mock.calls.flat();
    };
    expect(changesTo(scenes[2]._id, 'character')).toEqual([{ sight: { enabled: true } }]);
    expect([...changesTo(scenes[2]._id, 'monster'), ...changesTo('elsewhere', 'character')]).toEqual([]);
  });
});

test('the key links to a room’s items and neighbors, and its dice can be clicked', () => {
  const hiddenTreasure = { items: [{ key: 'ring', itemId: 'ring-of-invisibility' }] };
  const { adventure } = moduleOf({ dungeon: cellarWith({ name: 'Hall', notes: 'A d6: 2d4+1 fall.', hiddenTreasure }) });
  const text = pageText(adventure, '1. Hall');
  expect(text).toContain(`@UUID[Item.${named(adventure.items, 'Ring of Invisibility')._id}]{Ring of Invisibility}`);
  expect(text).toContain('A [[/r 1d6]]{d6}: [[/r 2d4+1]] fall.');
  expect(text).toContain(`${named(adventure.journal[0].pages, '2. Empty')._id}]{2. Empty}`);
});

describe('a floor with no wandering list', () => {
  test('gets the table of its level', () => {
    const [table] = moduleOf({ dungeon: cellar() }).adventure.tables;
    const { rows } = call(lookUpTable, { id: 'wandering-monsters-level-1' });
    expect(table.formula).toBe('1d20');
    expect(table.results.map(({ name, range, type }: Json) => [name, range, type])).toEqual(
      rows.map(({ cells, min, max, monsterId }) => [cells[0], [min, max], monsterId === null ? 'text' : 'document']),
    );
  });

  test('gets a pack’s table in its place, and those that it leads to', () => {
    const tables = [
      { name: 'Halls', replaces: 'wandering-monsters-level-1', rows: [{ monster: 'orc' }, { table: 'Vermin' }] },
      { name: 'Vermin', rows: [{ monster: 'giant rat', number: '2d4' }, { monster: 'stirge' }] },
    ];
    const { adventure } = moduleOf({ dungeon: cellar(), packs: [{ id: 'ours', tables }] });
    expect(adventure.tables[0].results[1].documentUuid).toBe(`RollTable.${named(adventure.tables, 'Vermin')._id}`);
    expect(adventure.actors.map(({ name }: Json) => name)).toEqual(['Orc', 'Giant Rat', 'Stirge']);
  });
});

describe('ids', () => {
  test('two dungeons of one name share only the bestiary’s actors and folder', () => {
    const [one, other] = [ORCS, { ...ORCS, notes: 'Asleep.' }].map((room) => moduleOf({ dungeon: cellarWith(room) }));
    const shelf = named(one!.adventure.folders, 'Monsters (BASIC)');
    expect(one!.manifest.id).not.toBe(other!.manifest.id);
    expect(idsOf(one!.adventure).filter((id) => idsOf(other!.adventure).includes(id))).toEqual([
      ...one!.adventure.actors.map(({ _id }: Json) => _id),
      shelf._id,
    ]);
  });

  test('an orc is another actor under another ruleset, or as each pack changes it', () => {
    const orcOf = (ruleset: string, ...monsters: object[]): string => {
      const input = { dungeon: { ...cellarWith(ORCS), ruleset }, packs: [{ id: 'ours', monsters }] };
      return named(moduleOf(input).adventure.actors, 'Orc')._id;
    };
    const printed = named(moduleOf({ dungeon: cellarWith(ORCS) }).adventure.actors, 'Orc')._id;
    expect(orcOf('BASIC', { id: 'troll', morale: 3 })).toBe(printed);
    const others = [orcOf('BX'), orcOf('BASIC', { id: 'orc', morale: 11 }), orcOf('BASIC', { id: 'orc', morale: 12 })];
    expect(new Set([printed, ...others]).size).toBe(4);
  });
});

test('what a user wrote stays text in every document and file', () => {
  const hostile = '<img src=x> [[1d4]] [[/r 1d8]] @UUID[Macro.x]{y} @Embed[z] ../"\'';
  const pack = {
    id: 'ours',
    name: hostile,
    monsters: [
      { id: 'odd', name: hostile, description: hostile, basedOn: 'orc', attacks: [{ name: hostile, damage: '1' }] },
    ],
  };
  const treasure = { items: [{ key: 'odd', itemId: 'odd', name: hostile, notes: hostile }] };
  const dungeon = cellar((floor, whole) => {
    Object.assign(whole, { name: hostile, hook: hostile });
    Object.assign(floor, { wanderingMonsters: [{ monster: 'odd' }] });
    Object.assign(floor.rooms[0]!, { name: hostile, notes: hostile, monsters: [{ monster: 'odd' }], treasure });
  });
  const { adventure, manifest, files } = moduleOf({ dungeon, packs: [pack] });
  const texts = textsOf([adventure, { ...manifest, manifest: '', download: '' }]);
  const pictures = [...files].filter(([path]) => path.endsWith('.svg')).map(([, bytes]) => strFromU8(bytes));
  const acting = /<img|\[\[1d4|\[\[\/r 1d8|@UUID\[Macro|@Embed\[/i;
  expect([...texts.map(([, text]) => text), ...pictures].filter((text) => acting.test(text))).toEqual([]);
  expect(adventure.name.replaceAll('\u2060', '')).toBe(hostile);
  expect([manifest.id, ...files.keys()].filter((path) => !/^[\w-]+(\/[\w-]+)*(\.\w+)?$/.test(path))).toEqual([]);
});

describe('the manifest', () => {
  const service = useService({ PUBLIC_URL: 'https://rules.example.com/tenfoot', API_KEYS: 'a-key-of-some-length' });
  const withKey = (path: string, body: object) =>
    service.post(path, body).auth('a-key-of-some-length', { type: 'bearer' });
  const follow = (link: string) => {
    expect(link).toMatch(/^https:\/\/rules\.example\.com\/tenfoot\/v1\/.*&signature=/);
    return service.http
      .get(link.slice(link.indexOf('/v1/')))
      .responseType('blob')
      .expect(200);
  };
  const pack = { id: 'ours', monsters: [{ id: 'orc', morale: 11 }] };

  test.each([
    ['a dungeon with no seed', 'dungeons', { rooms: 3, pixelsPerSquare: 20, options: { deathAt: -5 } }],
    [
      'a small written dungeon, with a pack',
      'dungeons',
      { dungeon: cellarWith(ORCS), packs: [pack], pixelsPerSquare: 20 },
    ],
    ['a compendium with a pack', 'compendium', { packs: [pack] }],
  ])('of %s leads, with no key, to itself and to a zip that holds it', async (_, folder, input) => {
    const { text, body } = await withKey(`/v1/${folder}/module.json`, input).expect(200);
    expect(String((await follow(body.manifest)).body)).toBe(text);
    expect(openModule((await follow(body.download)).body).manifest).toEqual(body);
  });

  test('that was changed on the way says so', async () => {
    const { body } = await withKey('/v1/dungeons/module.json', { seed: 'moon', rooms: 3 });
    const { pathname, search } = new URL(body.manifest.replace('seed=moon', 'seed=noon'));
    const refused = await service.http.get(pathname.replace('/tenfoot', '') + search).expect(401);
    expect(refused.body.detail).toContain('signature does not match');
  });

  test('is among the links of generateDungeon', async () => {
    const { result } = (await withKey('/v1/dungeons/generate', { rooms: 3 })).body;
    const manifest = JSON.parse((await follow(result.links.foundryManifest)).body);
    expect(manifest).toMatchObject({ title: result.name, manifest: result.links.foundryManifest });
    expect(manifest.download).toBe(result.links.foundryModule);
  });

  test('says how to install a dungeon that no link can hold', () => {
    const manifest = manifestOf({ dungeon: call(generateDungeon, { rooms: 20 }).result.state });
    expect([manifest.manifest, manifest.download]).toEqual([undefined, undefined]);
    expect(manifest.description).toMatch(/No link can hold.*unpack its module\.zip/);
  });
});

test('a module has the price and the limits of all.zip, and its manifest is refused with it', () => {
  expect(prepare(dungeonModule, { rooms: 1 }).cost).toBe(prepare(dungeonZip, { rooms: 1 }).cost);
  expect(prepare(dungeonModule, { rooms: 1 }).cost).toBeGreaterThan(LIMITS.inlineCost);
  const far = cellar((floor) => floor.rooms.push({ x: 900, y: 900, width: 2, height: 2 }));
  for (const operation of [dungeonModule, dungeonManifest]) {
    expect(refusal(operation, { dungeon: far })).toMatchObject({
      code: 'LIMIT_EXCEEDED',
      message: expect.stringMatching(/pixels/),
    });
    expect(refusal(operation, { view: 'PLAYER' }).path).toBe('view');
  }
});

test('a scene with no link to its picture tells the referee where to get it', () => {
  const { background, drawings } = JSON.parse(String(call(dungeonScene, { dungeon: cellar() }).body));
  expect(background.src).toBeNull();
  expect(drawings.at(-1)).toMatchObject({ hidden: true, text: expect.stringMatching(/map\.png.*pixelsPerSquare=100/) });
});
