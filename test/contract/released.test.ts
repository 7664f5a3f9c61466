import { readFileSync } from 'node:fs';
import { buildSchema, findBreakingChanges, findDangerousChanges, printSchema } from 'graphql';
import { openApiDocument } from '../../scripts/generate/openapi';
import {
  adjustBattle,
  advanceTurn,
  characterSheet,
  checkMorale,
  checkPack,
  convertCoins,
  damageShip,
  describeGame,
  dungeonMapSvg,
  playGame,
  resolveSeaFight,
} from '../../src/operations/all';
import type { Operation } from '../../src/operations/define';
import { prepare } from '../../src/operations/define/prepare';
import { createSchema } from '../../src/server/graphql/schema';
import { call } from '../support/call';
import { useService } from '../support/service';
import { openApiBreaks, type OpenApi } from './compatibility/openapi-breaks';
import {
  LINK_KEY,
  packFigures,
  publicNames,
  released,
  releasedFile,
  type StoredDungeon,
  type StoredPack,
} from './compatibility/promises';

describe('a program written against a release keeps working', () => {
  test('over GraphQL', () => {
    const before = buildSchema(readFileSync(releasedFile('schema.graphql'), 'utf8'));
    const now = buildSchema(printSchema(createSchema()));
    const defaults = findDangerousChanges(before, now).filter(({ type }) => type === 'ARG_DEFAULT_VALUE_CHANGE');
    expect([...findBreakingChanges(before, now), ...defaults]).toEqual([]);
  });

  test('over REST', () => {
    expect(openApiBreaks(released('openapi.json'), JSON.parse(JSON.stringify(openApiDocument())))).toEqual([]);
  });

  test('with its exports, settings, dice labels and ids', () => {
    const now = publicNames();
    const gone = released<[string, string[]][]>('names.json').flatMap(([group, names]) =>
      names.filter((name) => !now[group]?.includes(name)).map((name) => `${group}: ${name}`),
    );
    expect(gone).toEqual([]);
  });
});

describe('what was stored with a release still opens', () => {
  const service = useService({ API_KEYS: LINK_KEY });
  const readers: [string, Operation, string, object][] = [
    ['CHARACTER', characterSheet, 'character', {}],
    ['GROUP', checkMorale, 'group', { morale: 8 }],
    ['HOARD', convertCoins, 'hoard', {}],
    ['BATTLE', adjustBattle, 'battle', {}],
    ['EXPEDITION', advanceTurn, 'expedition', {}],
    ['DUNGEON', dungeonMapSvg, 'dungeon', {}],
    ['GAME', describeGame, 'game', {}],
    ['SHIP', damageShip, 'ship', { hullDamage: 1 }],
    ['SEA_FIGHT', resolveSeaFight, 'fight', { maxRounds: 1 }],
  ];
  const states = released<{ kind: string }[]>('states.json');

  function expectWhole(state: { kind: string }, more: object = {}): void {
    const [, operation, field, rest] = readers.find(([kind]) => kind === state.kind)!;
    const input = { ...rest, ...more, [field]: state };
    expect(prepare(operation, input).input[field]).toMatchObject(state);
    expect(() => call(operation, input)).not.toThrow();
  }

  test.each(readers)('each %s state, whole', (kind) => {
    const samples = states.filter((state) => state.kind === kind);
    expect(samples).not.toHaveLength(0);
    for (const state of samples) expectWhole(state);
  });

  test('a game can be played on from every phase', () => {
    const games = states.filter(({ kind }) => kind === 'GAME').map((game) => call(describeGame, { game }));
    expect(games.map(({ phase }) => phase)).toEqual(
      expect.arrayContaining(['TOWN', 'EXPLORING', 'ENCOUNTER', 'BATTLE']),
    );
    for (const { state, choices } of games.filter(({ phase }) => phase !== 'ENDED')) {
      expect(call(playGame, { game: state, command: choices[0]!.command }).result.state.steps).toBe(state.steps + 1);
    }
  });

  test.each(released<StoredPack[]>('packs.json'))(
    'pack %#, and what was made under it',
    ({ text, figures, states }) => {
      const { problems, pack } = call(checkPack, { pack: text });
      expect(problems).toEqual([]);
      expect(packFigures([pack!])).toEqual(figures);
      // A game carries its packs.
      for (const state of states) expectWhole(state, state.kind === 'GAME' ? {} : { packs: [pack] });
    },
  );

  test.each(released<StoredDungeon[]>('dungeons.json'))('the signed links of $name', async ({ name, key, links }) => {
    for (const link of links) await service.http.get(link).expect(200);
    expect((await service.http.get(key)).text).toContain(name);
  });
});

describe('the OpenAPI comparison', () => {
  const before = released<OpenApi>('openapi.json');
  const after = (change: (document: OpenApi) => unknown): string[] => {
    const document = structuredClone(before);
    change(document);
    return openApiBreaks(before, document);
  };
  const schemas = (document: OpenApi) => document.components.schemas;
  const fields = (document: OpenApi, name: string) => schemas(document)[name]!.properties!;

  test.each<[string, (document: OpenApi) => unknown]>([
    ['POST /v1/dice/roll is no longer rollDice', (it) => delete it.paths['/v1/dice/roll']],
    ['GET /v1/monsters.hitDiceMin is gone', (it) => it.paths['/v1/monsters']!.get!.parameters!.shift()],
    ['RollDiceInput.repeat has another maximum', (it) => (fields(it, 'RollDiceInput').repeat!.maximum = 2)],
    ['RollDiceInput.repeat is now required', (it) => schemas(it).RollDiceInput!.required!.push('repeat')],
    ['Seed no longer takes integer', (it) => schemas(it).Seed!.anyOf!.pop()],
    ['Ruleset lost BX', (it) => schemas(it).Ruleset!.enum!.pop()],
    ['Monster.xp is gone', (it) => delete fields(it, 'Monster').xp],
    ['Roll.total may now be null', (it) => (fields(it, 'Roll').total!.type = ['number', 'null'])],
  ])('finds that %s', (message, change) => {
    expect(after(change)).toEqual([message]);
  });

  test('allows a new field, a new value and a wider limit', () => {
    const breaks = after((it) => {
      fields(it, 'Monster').habitat = fields(it, 'RollDiceInput').label = { type: 'string' };
      schemas(it).Ruleset!.enum!.push('OTHER');
      delete fields(it, 'RollDiceInput').repeat!.maximum;
    });
    expect(breaks).toEqual([]);
  });
});
