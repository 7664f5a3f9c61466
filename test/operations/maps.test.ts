import { strFromU8, unzipSync } from 'fflate';
import * as maps from '../../src/operations/maps';
import * as schemas from '../support/tabletop-schemas';
import { TABLES } from '../../src/catalog/catalogs';
import { times } from '../../src/core/math';
import { foundryGoods, foundrySpell } from '../../src/formats/foundry/items';
import { foundryMonster } from '../../src/formats/foundry/monster';
import { foundryTable } from '../../src/formats/foundry/table';
import { characterSheet, rollCharacter } from '../../src/operations/characters';
import { monster, spell, table } from '../../src/operations/lookups';
import { rollMonsters } from '../../src/operations/monsters';
import { belongsIn, specialMonsterChoices } from '../../src/rules/maps/adventure';
import { CLASSES, RULESET_IDS } from '../../src/rules/model/basics';
import { SCENARIOS, SETTINGS } from '../../src/rules/model/edition/maps';
import { parseHitDice } from '../../src/rules/model/hit-dice';
import { RULESETS } from '../../src/rulesets';
import { SETTING_TABLE } from '../../src/rulesets/common/settings';
import { call, formatted, refusal, text } from '../support/call';
import { useService } from '../support/service';

const { generateDungeon, dungeonMapSvg, dungeonMapPng, dungeonMapUvtt, dungeonZip } = maps;
const HOSTILE = '</text><script>alert(1)</script> [[1d6]]';

const pngSize = (png: Uint8Array): number[] => [16, 20].map((offset) => Buffer.from(png).readUInt32BE(offset));

describe.each(RULESET_IDS)('a %s dungeon', (ruleset) => {
  const dungeons = SETTINGS.map(
    (setting, index) =>
      call(generateDungeon, { ruleset, setting, seed: index, rooms: 12, floors: 2, dungeonLevel: index + 1 }).result,
  );

  test('has its floors one level apart, each with its rooms and ten wandering monsters', () => {
    dungeons.forEach(({ floors }, index) => {
      expect(floors.map((floor) => [floor.dungeonLevel, floor.rooms.length, floor.wanderingMonsters.length])).toEqual([
        [index + 1, 12, 10],
        [index + 2, 12, 10],
      ]);
      expect(floors.flatMap(({ stairs }) => stairs.map(({ toFloor }) => toFloor))).toEqual([null, 2, 1]);
    });
  });

  test('has its chief in a lair in the last room of the lowest floor', () => {
    for (const { floors, specialMonsters, goal } of dungeons) {
      expect(specialMonsters.map(({ floor, room }) => [floor, room])).toEqual([
        [2, 12],
        [2, 11],
      ]);
      expect(floors[1]!.rooms[11]).toMatchObject({ contents: 'MONSTER', lair: true });
      expect(floors[1]!.rooms[11]!.monsters[0]!.monsterId).toBe(specialMonsters[0]!.monsterId);
      expect(goal).toContain(specialMonsters[0]!.name.split(' (')[0]);
      expect(goal).toContain('room 12 of floor 2');
    }
  });

  test('special-monster-level: special monsters stand 2 to 4 levels above the party, asterisks counted or not', () => {
    for (const partyLevel of [1, 2, 3, 4, 5]) {
      for (const lore of Object.values(SETTING_TABLE)) {
        const hitDice = specialMonsterChoices(RULESETS[ruleset], partyLevel, belongsIn(lore)).map((each) =>
          parseHitDice(each.hitDice),
        );
        expect(hitDice.length).toBeGreaterThan(0);
        expect(
          hitDice.filter(({ count, specials }) => count < partyLevel + 2 || count + specials > partyLevel + 4),
        ).toEqual([]);
      }
    }
  });

  test('room-size: a room has a square for each dweller, even a horde of 400', () => {
    const horde = call(generateDungeon, {
      ruleset,
      rooms: 5,
      specialMonsters: [{ monster: 'orc', count: 400, room: 2 }],
    }).result;
    expect(horde.floors[0]!.rooms[1]!.area).toBeGreaterThan(400);
    for (const room of [...dungeons, horde].flatMap(({ floors }) => floors).flatMap(({ rooms }) => rooms)) {
      const dwellers = room.monsters.flatMap(({ members }) => members).length + (room.npcParty?.length ?? 0);
      expect(room.footprint.join('').replaceAll('.', '').length).toBeGreaterThan(dwellers);
    }
  });

  test('takes its details and the bent of its monsters from the setting', () => {
    for (const { setting, floors } of dungeons) {
      const sights = floors[0]!.rooms.map(({ details }) => details[0]);
      expect(SETTING_TABLE[setting].details.filter((sight) => sights.includes(sight))).toHaveLength(12);
    }
    const undead = (setting: string): number =>
      call(generateDungeon, { ruleset, setting, rooms: 50, dungeonLevel: 2 })
        .result.floors[0]!.rooms.flatMap(({ monsters }) => monsters)
        .filter(({ monsterId }) => RULESETS[ruleset].monsters.get(monsterId).tags?.includes('UNDEAD')).length;
    expect(undead('CRYPT')).toBeGreaterThan(undead('CAVE'));
  });
});

test('every word that a setting picks its monsters by names one', () => {
  const words = new Set(
    Object.values(RULESETS).flatMap(({ monsters }) => monsters.all.flatMap(({ id }) => id.split('-'))),
  );
  expect(Object.values(SETTING_TABLE).flatMap(({ kin }) => kin.filter((word) => !words.has(word)))).toEqual([]);
});

test('every scenario tells the referee its goal and keeps it from the players', () => {
  for (const scenario of SCENARIOS) {
    const input = { scenario, rooms: 1, seed: 'hush' };
    const { goal, specialMonsters } = call(generateDungeon, input).result;
    expect(goal).toMatch(new RegExp(`^(?=.*room 1\\b)(?=.*${specialMonsters[0]!.name.split(' (')[0]})[^{]*$`));
    expect(formatted(generateDungeon, { ...input, view: 'PLAYER' }, 'markdown')).not.toMatch(/room 1|hush|Exits|XP/);
  }
});

test('the key gives each room its size and exits', () => {
  expect(text(generateDungeon, { rooms: 1, floors: 2 })).toMatch(
    /\d+0 by \d+0 feet[^]*Exits: [^]*stairs down[^]*Floor 2/,
  );
});

test.each([
  [{ floor: 2 }, 'floor', /1 floor/],
  [{ rooms: 5, revealedRooms: [1, 6] }, 'revealedRooms.1', /no room 6/],
  [{ dungeonLevel: 100, floors: 2 }, 'floors', /below dungeon level 100/],
])('a map of %j is refused', (input, path, message) => {
  expect(refusal(dungeonMapSvg, input)).toMatchObject({
    code: 'BAD_INPUT',
    path,
    message: expect.stringMatching(message),
  });
});

test('revealed rooms always give the players’ picture', () => {
  const input = { rooms: 6, revealedRooms: [1] };
  expect(call(dungeonMapSvg, input).body).toBe(call(dungeonMapSvg, { ...input, view: 'PLAYER' }).body);
  expect(call(dungeonMapSvg, input).body).not.toBe(call(dungeonMapSvg, { rooms: 6, view: 'PLAYER' }).body);
});

test('a hostile name stays text in every file', () => {
  for (const download of [dungeonMapSvg, maps.dungeonKeyHtml, maps.dungeonKeyMarkdown]) {
    const { body, filename } = call(download, { rooms: 2, name: HOSTILE });
    expect(body).toContain('alert(1)');
    expect(body).not.toMatch(/(?<!\\)<script/);
    expect(filename).toMatch(/^[a-z0-9-]+\.\w+$/);
  }
});

test('a Universal VTT file has a PNG of exactly its stated size, at 100 pixels a square', () => {
  const [floor] = call(generateDungeon, { rooms: 1 }).result.floors;
  const { resolution, image } = schemas.uvttSchema.parse(JSON.parse(String(call(dungeonMapUvtt, { rooms: 1 }).body)));
  expect(resolution).toMatchObject({ map_size: { x: floor!.width, y: floor!.height }, pixels_per_grid: 100 });
  expect(pngSize(Buffer.from(image, 'base64'))).toEqual([floor!.width * 100, floor!.height * 100]);
});

test('the zip holds valid files for every floor, and the same bytes each time', () => {
  const input = {
    name: 'Old Mine',
    rooms: 5,
    floors: 2,
    pixelsPerSquare: 20,
    specialMonsters: [{ monster: 'goblin', lair: true }],
  };
  const { body } = call(dungeonZip, input);
  expect(Buffer.from(call(dungeonZip, input).body).equals(Buffer.from(body))).toBe(true);
  const files = unzipSync(Buffer.from(body));
  const json = (path: string): unknown => JSON.parse(strFromU8(files[`old-mine/${path}`]!));
  for (const number of [1, 2]) {
    const scene = schemas.sceneSchema.parse(json(`floor-${number}/scene.json`));
    expect(pngSize(files[scene.background.src!]!)).toEqual([scene.width, scene.height]);
    schemas.uvttSchema.parse(json(`floor-${number}/old-mine-floor-${number}.uvtt`));
    expect(schemas.rollTableSchema.parse(json(`floor-${number}/wandering-monsters.json`)).formula).toBe('1d10');
  }
  expect(schemas.journalSchema.parse(json('journal.json')).pages).toHaveLength(1 + 2 * (1 + 5));
  expect(schemas.monsterSchema.parse(json('monsters/goblin.json')).name).toBe('Goblin');
  expect(schemas.monsterSchema.parse(json('floor-2/actors/room-5-goblin-king.json')).system.hp.max).toBe(15);
  expect(strFromU8(files['old-mine/key.html']!).match(/<svg/g)).toHaveLength(2);
});

describe('links', () => {
  const service = useService({ PUBLIC_URL: 'https://tenfoot.example' });
  const fetched = async (link: string): Promise<Buffer> =>
    (await service.http.get(link.replace('https://tenfoot.example', '')).responseType('blob').expect(200)).body;

  test('redraw the same dungeon, with its nested input and options', async () => {
    const input = {
      seed: 'a&b c',
      ruleset: 'BX',
      rooms: 6,
      floors: 2,
      name: 'A, B',
      options: { d6Damage: true },
      specialMonsters: [{ monster: 'orc', count: 90 }],
    };
    const { floors, links } = (await service.post('/v1/dungeons/generate', input)).body.result;
    expect(String(await fetched(floors[1].links.svg))).toBe(call(dungeonMapSvg, { ...input, floor: 2 }).body);
    expect(String(await fetched(floors[0].links.playerSvg))).toBe(
      call(dungeonMapSvg, { ...input, view: 'PLAYER' }).body,
    );
    expect(String(await fetched(links.html))).toBe(call(maps.dungeonKeyHtml, input).body);
  }, 60_000);

  test('give a scene a background of its own size', async () => {
    const scene = schemas.sceneSchema.parse(
      JSON.parse(String(await fetched('/v1/dungeons/scene.json?rooms=2&pixelsPerSquare=20'))),
    );
    expect(pngSize(await fetched(scene.background.src!))).toEqual([scene.width, scene.height]);
  }, 60_000);

  test('are null when an address could not hold what decided the dungeon', () => {
    const specialMonsters = times(50, () => ({ monster: 'giant rat', count: 1 }));
    for (const input of [
      { rooms: 2, dice: [{ label: 'contents', faces: [3] }] },
      { rooms: 50, specialMonsters },
    ]) {
      expect(call(generateDungeon, input).result).toMatchObject({ links: null, floors: [{ links: null }] });
    }
  });

  test('are not needed for a PNG that is posted for', () => {
    expect(pngSize(Buffer.from(call(dungeonMapPng, { rooms: 1, pixelsPerSquare: 12 }).body))[0]).toBe(20 * 12);
  });
});

describe.each(RULESET_IDS)('Foundry documents under %s', (id) => {
  const ruleset = RULESETS[id];

  test('every monster, spell, item and table fits its schema', () => {
    const documents = [
      ...ruleset.monsters.all.map((each) => [schemas.monsterSchema, foundryMonster(ruleset, each)] as const),
      ...ruleset.spells.all.map((each) => [schemas.itemSchema, foundrySpell(each)] as const),
      ...[...ruleset.equipment.all, ...ruleset.magicItems.all].map(
        (each) => [schemas.itemSchema, foundryGoods(ruleset, each.id)] as const,
      ),
      ...TABLES.records(ruleset).all.map((each) => [schemas.rollTableSchema, foundryTable(each)] as const),
    ];
    expect(
      documents.flatMap(
        ([schema, document]) => schema.safeParse(document).error?.issues.map((issue) => [document.name, issue]) ?? [],
      ),
    ).toEqual([]);
  });

  test('a character of every class has its gear and spells, and comes to its own Armor Class', () => {
    for (const name of CLASSES) {
      const input = { ruleset: id, class: name, level: 5, seed: name };
      const character = call(rollCharacter, input).result;
      const { system, items } = schemas.characterSchema.parse(formatted(rollCharacter, input, 'foundry'));
      const worn = items.flatMap((item) => (item.type === 'armor' && item.system.equipped ? [item.system] : []));
      const suit = worn.find(({ type }) => type !== 'shield')?.ac.value ?? 9;
      const shield = worn.find(({ type }) => type === 'shield')?.ac.value ?? 0;
      expect(suit - shield - character.modifiers.dexterity - system.ac.mod).toBe(character.armorClass);
      expect(items.map((item) => item.name)).toEqual(
        expect.arrayContaining([
          'GP',
          ...[...character.equipment, ...character.spells, ...character.spellBook].map((each) => each.name),
        ]),
      );
      const containers = ['', ...items.filter(({ type }) => type === 'container').map(({ _id }) => _id)];
      expect(containers).toEqual(
        expect.arrayContaining(items.map((item) => ('containerId' in item.system ? item.system.containerId : ''))),
      );
      expect(formatted(characterSheet, { character: character.state }, 'foundry')).toEqual(
        formatted(rollCharacter, input, 'foundry'),
      );
    }
  });

  test('a troll has its printed figures and its routine', () => {
    const { system, items } = schemas.monsterSchema.parse(formatted(monster, { ruleset: id, id: 'troll' }, 'foundry'));
    expect(system).toMatchObject({
      hp: { hd: '6d8+3', max: 30 },
      ac: { value: 4 },
      aac: { value: 15 },
      thac0: { value: 13, bba: 6 },
    });
    expect(items.filter(({ type }) => type === 'weapon')).toMatchObject([
      { system: { damage: '1d6', counter: { value: 2, max: 2 }, pattern: 'red' } },
      { system: { damage: '1d10', counter: { value: 1, max: 1 }, pattern: 'red' } },
    ]);
  });

  test('spells, tables, groups and dungeons have the format too', () => {
    expect(formatted(spell, { ruleset: id, id: 'cure light wounds' }, 'foundry')).toMatchObject({
      system: { lvl: 1, roll: '1d6+1' },
    });
    const rolled = TABLES.records(ruleset).all.find(({ die }) => die === '1d20')!;
    expect(formatted(table, { ruleset: id, id: rolled.id }, 'foundry')).toMatchObject({ formula: '1d20' });
    const dragon = { ruleset: id, monster: 'red dragon', count: 1, dragon: { age: 2, talks: true } };
    const { system, items } = schemas.monsterSchema.parse(formatted(rollMonsters, dragon, 'foundry'));
    expect(system).toMatchObject({ hp: { hd: '12d8' }, spells: { enabled: true, 1: { max: 3 } } });
    expect(items.some(({ type }) => type === 'spell')).toBe(true);
    expect(
      schemas.journalSchema.parse(formatted(generateDungeon, { ruleset: id, rooms: 3 }, 'foundry')).pages,
    ).toHaveLength(5);
  });
});

test('text in a Foundry description is neither markup nor an inline roll', () => {
  const { description } = schemas.rollTableSchema.parse(
    foundryTable({ name: 'Table', description: HOSTILE, columns: ['A'], rows: [{ cells: ['a'] }] }),
  );
  expect(description).toContain('alert(1)');
  expect(description).not.toMatch(/<script|\[\[/);
});
