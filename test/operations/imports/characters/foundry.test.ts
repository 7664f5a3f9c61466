import { importCharacter } from '../../../../src/operations/imports';
import { isFileBody } from '../../../../src/server/rest/file-body';
import { call, refusal } from '../../../support/call';
import { actor, fromActor, gear, paper, saying, thing } from './support';

const count = (value: number, max = 0): object => ({ quantity: { value, max } });
const treasure = (name: string, cost: number, value: number): object =>
  thing(name, 'item', { treasure: true, cost, ...count(value) });

describe('a Foundry actor', () => {
  test('has its Armor Class worked out, with the armor that it plainly wears put on', () => {
    const scores = { str: { value: '9' }, int: { value: 9 }, wis: { value: 9 }, dex: { value: 16 }, con: { value: 9 } };
    const imported = fromActor(
      [
        thing('Chainmail', 'armor', { type: 'heavy', ac: { value: 5 }, equipped: false }),
        thing('Shield', 'armor', { type: 'shield', ac: { value: 1 }, equipped: false }),
        thing('Sword', 'weapon', { damage: '1d8' }),
        thing('Mace', 'weapon', { damage: '1d6', equipped: true, ...count(0) }),
        thing('Ring of Protection +1'),
        thing('Stronghold', 'ability'),
      ],
      {},
      { scores },
    );
    expect(gear(imported)).toEqual(['Chain Mail*', 'Shield*', 'Sword', 'Mace*', 'Ring of Protection +1']);
    expect(imported).toMatchObject({ character: { armorClass: 2 }, warnings: saying(/Charisma is not given/) });
  });

  test('reads alike as an object, as text, and as Foundry 9 wrote it', () => {
    const foundry = actor([thing('Spear', 'weapon')]);
    const text = JSON.stringify(foundry);
    const [expected, ...others] = [foundry, text, text.replaceAll('"system"', '"data"')].map((each) =>
      call(importCharacter, { foundry: each }),
    );
    expect(others).toEqual([expected, expected]);
  });

  test('is told from a paper sheet as the body of a REST call', () => {
    const { file = { field: '' } } = importCharacter;
    const bodies = [actor(), paper(), { foundry: actor() }, paper({ hp: 4 })];
    expect(bodies.map((body) => isFileBody(importCharacter, file, JSON.stringify(body)))).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });

  test('has its coins and valuables among its items', () => {
    const { character, warnings } = fromActor([
      ...[treasure('GP', 1, 31), treasure('GP', 1, 4), treasure('SP', 0.1, 7), treasure('PP', 5, 0)],
      treasure('Cloudy garnet', 100, 2),
      treasure('Potion of Healing', 400, 1),
      thing('Jet brooch', 'item', { cost: 250, weight: null }),
    ]);
    expect(character.state).toMatchObject({
      coins: { gp: 35, sp: 7, pp: 0 },
      gems: [{ name: 'Cloudy garnet', value: 100, count: 2 }],
      jewelry: [{ name: 'Jet brooch', value: 250, count: 1 }],
      equipment: [{ itemId: 'potion-of-healing', identified: true }],
    });
    expect(warnings).toEqual(saying(/Jet brooch" is not marked as treasure/));
  });

  test('counts what is left, not the bundle in the name, and a rope by its lengths', () => {
    const imported = fromActor([
      thing('Torches (6)', 'item', count(2, 6)),
      thing('Torches (6)', 'item', count(6, 6)),
      thing('Rope', 'item', count(50, 50)),
      thing('Arrows (20)', 'item', count(0, 20)),
      thing('Tallow stubs (12)', 'item', { ...count(5, 12), weight: 2 }),
    ]);
    expect(gear(imported)).toEqual(['Torch × 2', 'Torch × 6', 'Rope', 'Tallow stubs (12) × 5']);
    expect(imported.character.equipment.at(-1)).toMatchObject({ listed: false, weight: 10 });
    expect(imported.warnings).toEqual(saying(/Arrows \(20\)" has a quantity of 0/, /carried by name/));
  });

  test('packs by either end of the link, and unpacks what cannot be where it is', () => {
    const imported = fromActor([
      thing('Backpack', 'container', { ...count(0), itemIds: ['b'] }, 'a'),
      thing('Lantern', 'item', {}, 'b'),
      thing('Crowbar', 'item', { containerId: 'a' }),
      thing('GP', 'item', { ...count(30), containerId: 'a' }),
      thing('Garlic', 'item', { containerId: 'gone' }),
      thing('Sack (small)', 'container', { containerId: 'c' }, 'c'),
    ]);
    expect(gear(imported)).toEqual(['Backpack', 'Lantern @backpack', 'Crowbar @backpack', 'Garlic', 'Small Sack']);
    expect(imported.character.containers[0]?.coins).toBe(30);
    expect(imported.warnings).toEqual(saying(/Garlic: carried loose/, /inside itself/));
  });

  test.each<[string, string, object, string]>([
    ['Eelsplitter', 'weapon', { damage: '1d8', bonus: 2, melee: true }, 'Eelsplitter (Sword +2)*'],
    ['Yew bow', 'weapon', { damage: '1d6', melee: false, missile: true }, 'Yew bow (Long Bow)*'],
    ['Mace', 'weapon', { damage: '1d6', bonus: 1 }, 'Mace +1*'],
    ['Scale coat', 'armor', { type: 'heavy', ac: { value: 5 } }, 'Scale coat (Chain Mail)*'],
    ['Pot lid', 'armor', { type: 'shield', ac: { value: 1 } }, 'Pot lid (Shield)*'],
    ['Pot helm', 'armor', { type: 'light', ac: { value: 9 } }, 'Pot helm'],
  ])('plays %s by its figures, with a warning', (name, type, system, played) => {
    const imported = fromActor([thing(name, type, system)]);
    expect([gear(imported), imported.warnings]).toEqual([[played], saying(new RegExp(name))]);
  });

  test('has spells whose `cast` is how many are left', () => {
    const spells = [
      thing('Sleep', 'spell', { lvl: 1, memorized: 2, cast: 1 }),
      thing('Light', 'spell', { lvl: 1, memorized: 0, cast: 0 }),
      thing('Moth Call', 'spell', { lvl: 1, memorized: 0, cast: 0 }),
    ];
    const { character, warnings } = fromActor(spells, { class: 'magic user', level: 2, xp: { value: 2_500 } });
    expect(character.state).toMatchObject({
      spellBook: ['sleep', 'light'],
      preparedSpells: [{ spellId: 'sleep', cast: true }, { spellId: 'sleep' }],
      notes: 'Spell: Moth Call',
    });
    expect([character.spells[1]?.cast, warnings]).toEqual([false, saying(/Moth Call/)]);
  });

  test.each([
    ['1d4', [thing('Sleep', 'spell')], 'MAGIC_USER'],
    ['1d6', [], 'CLERIC'],
    ['', [], 'FIGHTER'],
  ])('of an unknown class with %j is played as the nearest', (hd, items, base) => {
    const { character, warnings } = fromActor(items, { class: 'Lamplighter' }, { hp: { hd, value: 3, max: 3 } });
    expect([character.class, character.state.notes]).toEqual([base, 'Class: Lamplighter']);
    expect(warnings[0]).toMatch(/Lamplighter/);
  });

  test('has its notes as plain text, and its languages without those that it has anyway', () => {
    const { character, warnings } = fromActor(
      [],
      {
        class: 'Dwarf',
        biography: '<h2>Born</h2><p>at <b>Salt&nbsp;Gate</b> &amp; raised by @UUID[Actor.x1]{Old Nan}</p>',
        notes: '<style>p { color: red }</style><ul><li>1 &lt; 2 \\* &lt;b&gt;</li><li>two</li></ul>',
      },
      { languages: { value: ['Alignment', 'Common', 'Dwarvish', 'Gnomish', 'Lawful'] } },
    );
    expect(character.state.notes).toBe('Born\nat Salt Gate & raised by Old Nan\n1 < 2 \\* <b>\ntwo');
    expect([character.state.extraLanguages, warnings]).toEqual([[], []]);
  });

  test('is told where it will not play as it did', () => {
    const system = {
      thac0: { value: 17, mod: { melee: 1 } },
      ac: { value: 0, mod: 2 },
      retainer: { enabled: true, loyalty: 9, wage: '1 gp a day' },
    };
    const { character, warnings } = fromActor(['kept-apart'], {}, system);
    expect(character.retainer?.morale).toBe(9);
    expect(warnings).toEqual(
      saying(/wage/, /whom it serves/, /THAC0 is 19, not 17/, /\+2 to Armor Class and \+1 in melee/, /only the ids/),
    );
  });

  test.each<[unknown, string, RegExp]>([
    [{ ...actor(), type: 'monster' }, 'foundry.type', /importMonsters/],
    [{ name: 'Maud', type: 'character', system: { abilities: {} } }, 'foundry.system.scores', /not of the ose system/],
    [JSON.stringify([actor()]), 'foundry', /one actor/],
    ['{"name": ', 'foundry', /not valid JSON/],
    [actor([], { level: 'third' }), 'foundry.system.details.level', /whole number/],
    [actor([], {}, { hp: {} }), 'foundry.system.hp.max', /no hit points/],
    [actor(Array(1_001).fill('id')), 'foundry.items', /at most 1,000/],
  ])('is refused with the cause (%#)', (foundry, path, message) => {
    expect(refusal(importCharacter, { foundry })).toMatchObject({ path, message: expect.stringMatching(message) });
  });
});
