import { strFromU8 } from 'fflate';
import { compendiumManifest, compendiumModule } from '../../../src/operations/foundry';
import * as library from '../../../src';
import { RULESET_IDS } from '../../../src/rules/model/basics';
import { tablesOf } from '../../../src/rules/tables/all';
import { RULESETS } from '../../../src/rulesets';
import { call } from '../../support/call';
import { cellarWith } from '../../support/cellar';
import { followed, openModule, type Json, type Module } from '../../support/foundry-module';
import { moduleOf, named } from './support';

function compendiumOf(input: object): Module {
  const module = openModule(call(compendiumModule, input).body);
  expect(followed(module).problems).toEqual([]);
  return module;
}

const namesOf = (records: readonly Json[] = []): string[] =>
  records.filter(({ _key }) => !_key?.startsWith('!folders')).map(({ name }) => name);

test.each(RULESET_IDS)('the %s compendium holds every monster, spell, item and table', (id) => {
  const ruleset = RULESETS[id];
  const { packs, files } = compendiumOf({ ruleset: id });
  expect(namesOf(packs.monsters)).toEqual(namesOf(ruleset.monsters.all));
  expect(namesOf(packs.spells)).toEqual(namesOf(ruleset.spells.all));
  expect(namesOf(packs.equipment)).toEqual(namesOf(ruleset.equipment.all));
  expect(namesOf(packs['magic-items'])).toEqual(namesOf(ruleset.magicItems.all));
  const read = named(packs.reference!, 'Tables to read').pages;
  expect(namesOf([...packs.tables!, ...read]).sort()).toEqual(namesOf(tablesOf(ruleset).all).sort());

  const letters = [...files.values()].flatMap(
    (bytes) => /^<svg.*>(.+)<\/text>/.exec(strFromU8(bytes.subarray(0, 999)))?.[1] ?? [],
  );
  expect(new Set(letters).size).toBe(ruleset.monsters.all.length);

  const licenses = [strFromU8(files.get('LICENSE.txt')!), named(packs.reference!, 'Licenses').pages[0].text.content];
  expect(licenses.map((text) => text.includes('OPEN GAME LICENSE'))).toEqual([id === 'BX', id === 'BX']);

  const dungeon = { ...cellarWith({ monsters: [{ monster: 'orc' }] }), ruleset: id };
  expect(named(moduleOf({ dungeon }).adventure.actors, 'Orc')._id).toBe(named(packs.monsters!, 'Orc')._id);
});

test('a pack’s records are in it and linked, and keep their ids when the pack is edited', () => {
  const fens = (armorClass: number) => ({
    id: 'fens',
    monsters: [{ name: 'Bog Hag', basedOn: 'ghoul', armorClass }],
    equipment: [{ name: 'Eel Spear', basedOn: 'spear' }],
    spells: [{ name: 'Marsh Dart', basedOn: 'magic missile' }],
    tables: [
      {
        name: 'Fen finds',
        rows: [
          { monster: 'bog hag', number: '1d2' },
          { item: 'eel spear' },
          { spell: 'marsh dart' },
          'Fog, and [Traps]',
        ],
      },
    ],
  });
  const { manifest, packs } = compendiumOf({ packs: [fens(4)] });
  const uuidOf = (pack: string, type: string, name: string): string =>
    `Compendium.${manifest.id}.${pack}.${type}.${named(packs[pack]!, name)._id}`;
  expect(named(packs.tables!, 'Fen finds').results).toMatchObject([
    { documentUuid: uuidOf('monsters', 'Actor', 'Bog Hag'), description: '<p>Number: [[/r 1d2]]</p>' },
    { documentUuid: uuidOf('equipment', 'Item', 'Eel Spear') },
    { documentUuid: uuidOf('spells', 'Item', 'Marsh Dart') },
    { type: 'text', description: expect.stringContaining(uuidOf('tables', 'RollTable', 'Traps')) },
  ]);

  const edited = compendiumOf({ packs: [fens(2)] });
  expect(edited.manifest.id).toBe(manifest.id);
  expect(named(edited.packs.monsters!, 'Bog Hag')).toMatchObject({
    _id: named(packs.monsters!, 'Bog Hag')._id,
    system: { ac: { value: 2 } },
  });
  expect(JSON.parse(String(call(compendiumManifest, {}).body)).id).not.toBe(manifest.id);
});

test('with no public address, a manifest has no links and says how to install the module', () => {
  const manifest = JSON.parse(String(library.compendiumManifest({}).body));
  expect([manifest.manifest, manifest.download]).toEqual([undefined, undefined]);
  expect(manifest.description).toMatch(/no PUBLIC_URL.*Data\/modules/);
});
