import { strFromU8, unzipSync } from 'fflate';
import { times } from '../../../src/core/math';
import { rollCharacter } from '../../../src/operations/characters';
import { prepare } from '../../../src/operations/define/prepare';
import * as maps from '../../../src/operations/maps';
import { RULESET_IDS } from '../../../src/rules/model/basics';
import { SETTINGS } from '../../../src/rules/model/edition/maps';
import { call, refusal } from '../../support/call';
import { cellar, cellarWith, type WrittenDungeon } from '../../support/cellar';

const { generateDungeon, dungeonKeyMarkdown, dungeonKeyHtml, dungeonKeyJournal, dungeonMapSvg, dungeonZip } = maps;
const HOSTILE = '<script>alert(1)</script> [[1d6]] *x*';

const keyOf = (dungeon: WrittenDungeon): string => String(call(dungeonKeyMarkdown, { dungeon }).body);
const svgOf = (dungeon: WrittenDungeon, more: object = {}): string =>
  String(call(dungeonMapSvg, { dungeon, ...more }).body);
/** The corners of each wall, in squares of the tabletop's grid. */
const wallsOf = (dungeon: WrittenDungeon): { x: number; y: number }[][] =>
  JSON.parse(String(call(maps.dungeonMapUvtt, { dungeon, pixelsPerSquare: 12 }).body)).line_of_sight;

describe.each(RULESET_IDS)('a generated %s state', (ruleset) => {
  test.each(SETTINGS)('of a %s gives the files that its seed gives', (setting) => {
    const size = SETTINGS.indexOf(setting);
    const floor = 1 + (size % 2);
    const input = {
      ruleset,
      setting,
      seed: `${ruleset} ${setting}`,
      rooms: 3 + 2 * size,
      floors: floor,
      dungeonLevel: 1 + size,
    };
    const dungeon = call(generateDungeon, input).result.state;
    const withoutLinks = (body: string | Uint8Array): string =>
      Buffer.from(body)
        .toString('latin1')
        .replace(/!\[.*\]\(<http.*>\)\n\n/, '')
        .replace(/"http:[^"]*"/, 'null')
        .replace(/,\{"_id":"drawing[^{]*\{[^{]*For the background[^{]*\}/, '');
    for (const [file, more] of [
      [dungeonMapSvg, { floor }],
      [dungeonMapSvg, { view: 'PLAYER' }],
      [dungeonMapSvg, { revealedRooms: [1, 2] }],
      [maps.dungeonMapPng, { pixelsPerSquare: 12 }],
      [maps.dungeonMapUvtt, { floor, pixelsPerSquare: 12 }],
      [maps.dungeonScene, { floor }],
      [dungeonKeyMarkdown, {}],
      [dungeonKeyHtml, {}],
      [dungeonKeyJournal, {}],
      [dungeonZip, { pixelsPerSquare: 20 }],
    ] as const) {
      const [seeded, stored] = [call(file, { ...input, ...more }), call(file, { dungeon, ...more })];
      expect([stored.filename, withoutLinks(stored.body)]).toEqual([seeded.filename, withoutLinks(seeded.body)]);
    }
  });
});

test('the key has all that the referee wrote', () => {
  const npc = call(rollCharacter, { class: 'FIGHTER', name: 'Hedda' }).result.state;
  const member = { monsterId: 'orc', hitPoints: 3, maxHitPoints: 3 };
  const dungeon = cellar((floor) => {
    Object.assign(floor.rooms[0]!, {
      name: 'Flour store',
      details: ['Sacks.', 'Dust.', 'A draft.'],
      notes: 'The miller lied.\nHe is in room 3.',
      monsters: [
        { monster: 'Goblins', count: 2 },
        {
          monster: 'orc',
          members: [
            { ...member, key: 'a' },
            { ...member, key: 'b', name: 'Grik' },
          ],
        },
      ],
      npcParty: [npc],
      reaction: 'HOSTILE',
      trap: 'Falling block',
      special: {
        name: 'Millstone',
        description: 'It turns.',
        sight: 'A great stone.',
        trigger: 'push it',
        alarm: true,
        sends: 'LAST_ROOM',
      },
      treasure: { coins: { sp: 30 } },
      hiddenTreasure: { coins: { gp: 60 } },
    });
    Object.assign(floor.doors[0]!, { spiked: true, spell: { fastening: 'WIZARD_LOCKED', level: 5 } });
    floor.doors.push({ x: 2, y: 2, direction: 'WEST', kind: 'CLOSED' });
    floor.wanderingMonsters = [{ monster: 'giant rat', number: '2d4' }, { monsterIds: ['orc', 'ogre'] }];
  });
  const journal = String(call(dungeonKeyJournal, { dungeon }).body);
  for (const words of [
    '1. Flour store',
    'Sacks. Dust. A draft.',
    'Notes: The miller lied.',
    'He is in room 3.',
    '2 Goblins',
    'Grik: hp 3.',
    'Hedda',
    'Reaction: hostile.',
    'Trap (Falling',
    'Special (Millstone): It turns.',
    'The party notices: A great stone.',
    'To set it off, push it; it raises the alarm; it sends the party to the last room.',
    'Treasure: 30 sp',
    'Hidden treasure: 60 gp.',
    'east, stuck door (spiked, wizard lock cast at level 5) to 2',
    'west, door to stairs up to the entrance',
    'Orc or Ogre',
    'd2',
  ]) {
    expect(keyOf(dungeon).replaceAll('\\', '')).toContain(words);
    expect(journal).toContain(words);
  }
  expect(String(call(dungeonKeyHtml, { dungeon, view: 'PLAYER' }).body)).not.toMatch(/Flour|miller|Hidden|Grik/);
});

test('a file stocks nothing, and leaves out the parts that were not written', () => {
  const key = keyOf(cellar());
  expect(key).toContain('no monsters and no money');
  expect(key).toContain('Roll on the table for the dungeon level.');
  expect(String(call(dungeonKeyHtml, { dungeon: cellar() }).body)).not.toMatch(/story so far|way in|For the referee/);
});

test('what a referee wrote stays text', () => {
  const special = { name: HOSTILE, description: HOSTILE, sight: HOSTILE, trigger: HOSTILE };
  const dungeon = {
    ...cellarWith({ name: HOSTILE, notes: HOSTILE, details: [HOSTILE], special }),
    name: HOSTILE,
    hook: HOSTILE,
    goal: HOSTILE,
  };
  const { pages } = JSON.parse(String(call(dungeonKeyJournal, { dungeon }).body)) as { pages: { text: object }[] };
  const richText = JSON.stringify(pages.map(({ text }) => text));
  for (const markup of [String(call(dungeonKeyHtml, { dungeon }).body), svgOf(dungeon), richText]) {
    expect(markup).toContain('&lt;script&gt;');
    expect(markup).not.toContain('<script>');
  }
  expect(richText).not.toContain('[[');
  expect(keyOf(dungeon)).not.toMatch(/<script>|\[\[|\*x\*/);
});

test('the zip has home-made monsters, hidden magic and every wanderer, and no empty table', () => {
  const namesIn = (dungeon: WrittenDungeon): Record<string, Uint8Array> =>
    unzipSync(Buffer.from(call(dungeonZip, { dungeon, pixelsPerSquare: 20 }).body));
  const dungeon = cellarWith({
    monsters: [{ monsterId: 'home-made', members: [{ key: 'a', name: 'Dough Beast', hitPoints: 9, maxHitPoints: 9 }] }],
    treasure: { coins: { gp: 1 } },
    hiddenTreasure: { items: ['dagger'] },
  });
  const files = namesIn(dungeon);
  expect(JSON.parse(strFromU8(files['the-cellar/floor-1/actors/room-1-dough-beast.json']!)).name).toBe('Dough Beast');
  expect(Object.keys(files)).toContain('the-cellar/floor-1/items/room-1-dagger.json');
  expect(Object.keys(files).join()).not.toContain('wandering');
  dungeon.floors[0]!.wanderingMonsters = [{ monsterIds: ['orc', 'ogre'] }];
  expect(Object.keys(namesIn(dungeon))).toContain('the-cellar/monsters/ogre.json');
});

test('rooms that meet at a corner each keep their four walls', () => {
  const dungeon = cellar(({ rooms }) =>
    rooms.push({ x: 20, y: 0, width: 1, height: 1 }, { x: 21, y: 1, width: 1, height: 1 }),
  );
  const rings = wallsOf(dungeon).filter((line) => line.every(({ x }) => x >= 20));
  expect(rings.map((ring) => ring.map(({ x, y }) => `${x},${y}`).join(' '))).toEqual([
    '20,0 21,0 21,1 20,1 20,0',
    '21,1 22,1 22,2 21,2 21,1',
  ]);
});

test.each(['ROUND', 'OCTAGON'])('a %s room is drawn by its squares unless they fill that figure', (shape) => {
  const walls = (fields: object): unknown => wallsOf(cellar(({ rooms }) => rooms.push({ x: 20, y: 0, ...fields })));
  const ell = { width: 4, height: 4, footprint: ['##..', '##..', '####', '####'] };
  for (const odd of [{ width: 1, height: 1 }, { width: 2, height: 5 }, ell])
    expect(walls({ ...odd, shape })).toEqual(walls(odd));
  expect(walls({ width: 4, height: 4, shape })).not.toEqual(walls({ width: 4, height: 4 }));
});

test('the players’ map starts from the entrance, wherever it leads', () => {
  const reordered = cellar(({ rooms }) => rooms.reverse());
  const sizeOf = (svg: string): unknown => /viewBox="[^"]+"/.exec(svg)?.[0];
  expect(sizeOf(svgOf(reordered, { view: 'PLAYER' }))).toBe(sizeOf(svgOf(cellar(), { view: 'PLAYER' })));
  expect(sizeOf(svgOf(reordered, { view: 'PLAYER' }))).not.toBe(sizeOf(svgOf(reordered, { revealedRooms: [1] })));
});

test.each([{ view: 'PLAYER' }, { revealedRooms: [1, 2] }])(
  'stairs behind a secret door leave no mark with %j',
  (view) => {
    const hidden = cellar(({ stairs, doors }) => {
      stairs.push({ kind: 'DOWN', x: 13, y: 2, direction: 'EAST' });
      doors.push({ x: 12, y: 2, direction: 'EAST', kind: 'SECRET' });
    });
    expect(svgOf(hidden, view)).toBe(svgOf(cellar(), view));
  },
);

test('a floor with no stairs can be drawn, even with nothing revealed', () => {
  const apart = { rooms: [{ x: 0, y: 0, width: 1, height: 1 }], corridors: [], doors: [], stairs: [] };
  const dungeon = cellar((_, { floors }) => floors.push(apart));
  for (const view of [{}, { view: 'PLAYER' }, { revealedRooms: [] }])
    expect(svgOf(dungeon, { floor: 2, ...view })).not.toMatch(/NaN|Infinity/);
  expect(keyOf(dungeon)).toContain('Exits: none.');
});

test.each([
  { rooms: 8 },
  { floors: 2 },
  { dungeonLevel: 2 },
  { partyLevel: 1 },
  { name: 'Other' },
  { setting: 'CAVE' },
])('a file refuses %j beside a dungeon', (field) => {
  expect(refusal(dungeonMapSvg, { dungeon: cellar(), ...field })).toMatchObject({
    code: 'BAD_INPUT',
    path: Object.keys(field)[0],
  });
});

test('the cost follows the dungeon that is sent', () => {
  const large = cellar(({ rooms }) =>
    rooms.push(...times(4, (x) => ({ x: 20 + 101 * x, y: 0, width: 100, height: 100 }))),
  );
  for (const operation of [generateDungeon, dungeonMapSvg, maps.dungeonMapPng, dungeonZip]) {
    const [small, usual, great] = [{ dungeon: cellar() }, {}, { dungeon: large }].map(
      (input) => prepare(operation, input).cost,
    );
    expect(small).toBeLessThan(usual!);
    expect(great).toBeGreaterThan(4 * usual!);
  }
});

test('the players’ files, the referee’s and the tabletop’s picture each have a name of their own', () => {
  const nameOf = (file: typeof dungeonKeyHtml, more: object = {}): string =>
    call(file, { dungeon: cellar(), ...more }).filename;
  const pngOf = (more: object): string =>
    call(maps.dungeonMapPng, { dungeon: cellar(), pixelsPerSquare: 12, ...more }).filename;
  expect([{}, { view: 'PLAYER' }, { revealedRooms: [1] }, { tabletop: true }].map(pngOf)).toEqual(
    ['', '-players', '-players', '-tabletop'].map((suffix) => `the-cellar-floor-1${suffix}.png`),
  );
  expect(call(dungeonMapSvg, { dungeon: cellar(), view: 'PLAYER' }).filename).toBe('the-cellar-floor-1-players.svg');
  for (const file of [dungeonKeyHtml, dungeonKeyMarkdown, dungeonKeyJournal])
    expect(nameOf(file, { view: 'PLAYER' })).toBe(nameOf(file).replace('the-cellar', 'the-cellar-players'));
});
