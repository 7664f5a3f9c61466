import { readFileSync } from 'node:fs';
import * as operations from '../../../src/operations/all';
import { packageFile } from '../../../src/server/package';
import { call, formatted } from '../../support/call';
import { supplied } from '../../support/dice';
import { problemsOf, under } from './support';

const { attackOdds, castSpell, equipmentItem, magicItem, monster, monsters, resolveAttack } = operations;
const { rollCharacter, rollMagicItem, rollMonsters, search, spell, useMagicItem } = operations;

const REED_STALKER = { name: 'Reed Stalker', armorClass: 4, hitDice: '4+1*' };
const lookUp = (written: object, id = 'reed stalker', ruleset = 'BX') =>
  call(monster, { id, ...under({ monsters: [written] }, ruleset) });

describe('a monster', () => {
  test('takes THAC0, saves and XP from the tables', () => {
    // 4+1 Hit Dice are on the row of 5. Their XP are 125, and 75 for the asterisk.
    expect(lookUp(REED_STALKER)).toMatchObject({
      id: 'reed-stalker',
      thac0: 15,
      saveAs: 'Fighter 4',
      saves: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 },
      xp: 200,
      morale: 7,
      attacks: [{ count: 1, damage: '1d6' }],
    });
  });

  test('is read as people write it', () => {
    const written = {
      name: 'Reed Stalker',
      ascendingArmorClass: 15,
      hitDice: 3,
      attackBonus: 4,
      attacks: { name: 'beak', count: '2', damage: '2-7' },
      movement: 90,
      numberAppearing: '2-8',
      saveAs: 'MU 6',
      treasure: 'r, d',
      alignment: 'chaotic',
      tags: 'undead',
      wings: false,
      plural: null,
    };
    expect(lookUp(written)).toMatchObject({
      armorClass: 4,
      thac0: 15,
      attacks: [{ name: 'beak', count: 2, damage: '1d6+1' }],
      movement: { walk: 90 },
      numberAppearing: { dungeon: '2d4', lair: '2d4' },
      saves: { death: 11, spells: 12 },
      treasure: { carried: ['R'], lair: ['D'] },
      alignments: ['CHAOTIC'],
      undead: true,
    });
  });

  test('keeps the powers of its base, and leaves the base as it is', () => {
    const pack = under({ monsters: [{ name: 'Peat Ghoul', basedOn: 'Ghouls', armorClass: 2 }] });
    const dice = supplied({ attack: [20, 1, 1], save: [1] });
    const { result } = call(resolveAttack, {
      attacker: { monster: 'peat ghoul' },
      target: { hitPoints: 50 },
      dice,
      ...pack,
    });
    expect(result.target?.conditions.map(({ kind }) => kind)).toEqual(['PARALYZED']);
    expect(['peat ghoul', 'ghoul'].map((id) => call(monster, { id, ...pack }).armorClass)).toEqual([2, 6]);
  });

  test('with other Hit Dice than its base goes by the tables again', () => {
    expect(lookUp({ name: 'Reed Stalker', basedOn: 'orc', hitDice: 7 })).toMatchObject({
      thac0: 13,
      saveAs: 'Fighter 7',
      xp: 450,
    });
  });

  test('gains and loses powers by name', () => {
    const written = {
      name: 'Reed Stalker',
      basedOn: 'troll',
      without: ['regeneration'],
      powers: [{ name: 'Whistle' }],
    };
    const { abilities } = lookUp(written);
    expect(abilities[0]).toMatchObject({ name: 'Whistle', referee: true });
    expect(abilities.map(({ name }) => name)).not.toContain('Regeneration');
  });

  test('may be based on one that comes later, and on the pack’s change to a book’s', () => {
    const written = [
      { name: 'Pup', basedOn: 'Dam' },
      { name: 'Dam', basedOn: 'orcs', armorClass: 1 },
      { id: 'orc', morale: 11 },
    ];
    expect(call(monster, { id: 'pup', ...under({ monsters: written }) })).toMatchObject({ armorClass: 1, morale: 11 });
  });

  test('may share the name of its base', () => {
    expect(lookUp({ id: 'big-troll', name: 'Troll', basedOn: 'troll', morale: 3 }, 'big-troll')).toMatchObject({
      armorClass: 4,
      morale: 3,
    });
  });

  test('with a book’s id changes only what it gives', () => {
    expect(lookUp({ id: 'orc', morale: 11 }, 'orc')).toEqual({
      ...call(monster, { id: 'orc', ruleset: 'BX' }),
      morale: 11,
    });
  });

  test('that is whole and has a book’s name takes its place', () => {
    expect(lookUp({ ...REED_STALKER, name: 'Troll' }, 'troll')).toMatchObject({ xp: 200, abilities: [] });
  });

  test('can be named in any alphabet', () => {
    const pack = under({
      monsters: ['Леший', 'Водяной'].map((name, armorClass) => ({ ...REED_STALKER, name, armorClass })),
    });
    expect(call(monster, { id: 'водяной', ...pack })).toMatchObject({ name: 'Водяной', armorClass: 1 });
  });

  test('is listed, searched, fought and valued as the book’s are', () => {
    const pack = under({ monsters: [REED_STALKER] }, 'BX');
    expect(call(monsters, pack).total).toBe(call(monsters, { ruleset: 'BX' }).total + 1);
    expect(call(search, { q: 'reed stalk', ...pack }).items[0]?.id).toBe('reed-stalker');
    // THAC0 19 against Armor Class 4 needs a 15.
    expect(
      call(attackOdds, { attacker: { thac0: 19 }, target: { monster: 'reed stalker' }, ...pack }).attacks[0]?.hitChance,
    ).toBe(0.3);
    expect(call(rollMonsters, { monster: 'reed stalker', count: 2, ...pack }).result.xp).toBe(400);
  });

  test('keeps its text as text', () => {
    const name = '<img src=x> @everyone **x**';
    const input = { id: 'odd', ...under({ monsters: [{ ...REED_STALKER, id: 'odd', name, description: name }] }) };
    expect(formatted(monster, input, 'markdown')).not.toMatch(/(?<!\\)<img|\*\*x/);
    expect(formatted(monster, input, 'discord').allowed_mentions).toEqual({ parse: [] });
    expect(JSON.stringify((formatted(monster, input, 'foundry') as { system: unknown }).system)).not.toContain('<img');
  });
});

describe('items', () => {
  const pack = under({
    equipment: [
      { name: 'Gutting Knife', basedOn: 'dagger', damage: '1d3', cost: 1 },
      { name: 'Reed Coat', ascendingArmorClass: 11 },
    ],
    magicItems: [
      { name: 'Heron', basedOn: 'gutting knife', plus: 2 },
      {
        name: 'Ring of Embers',
        powers: [{ name: 'Ember', use: { target: 'foe', reach: 30, effects: [{ kind: 'damage', dice: 7 }] } }],
      },
    ],
  });

  test('take their category from what they are given', () => {
    expect(call(equipmentItem, { id: 'reed coat', ...pack })).toMatchObject({ category: 'ARMOR', armorClass: 8 });
    expect(['heron', 'ring of embers'].map((id) => call(magicItem, { id, ...pack }).category)).toEqual([
      'WEAPON',
      'RING',
    ]);
  });

  test('are used by whoever may use their base', () => {
    const attacker = { class: 'MAGIC_USER', weapon: 'heron' };
    const { result } = call(resolveAttack, {
      attacker,
      target: { hitPoints: 20 },
      dice: supplied({ attack: [15], damage: [3] }),
      ...pack,
    });
    expect(result.target?.hitPoints.current).toBe(20 - 3 - 2);
  });

  test('do what their powers say', () => {
    const { result } = call(useMagicItem, {
      user: { class: 'THIEF' },
      item: 'ring of embers',
      targets: [{ hitPoints: 20 }],
      ...pack,
    });
    expect(result.targets[0]?.hitPoints.current).toBe(13);
  });
});

describe('a spell', () => {
  const THORN = { name: 'Thorn', basedOn: 'magic missile' };

  test('does what its base does', () => {
    const input = { spell: 'thorn', caster: { class: 'MAGIC_USER', spells: ['thorn'] }, targets: [{ hitPoints: 20 }] };
    const { result } = call(castSpell, { ...input, dice: supplied({ damage: [4] }), ...under({ spells: [THORN] }) });
    expect(result.targets[0]?.hitPoints.current).toBe(20 - 4 - 1);
  });

  test('prints a range that was changed', () => {
    expect(call(spell, { id: 'thorn', ...under({ spells: [{ ...THORN, use: { reach: 20 } }] }) }).range).toBe(
      '20 feet',
    );
  });

  test('with no effects goes to the referee', () => {
    const pack = under({ spells: [{ name: 'Dry Socks', class: 'magic-user', level: 1, description: 'They dry.' }] });
    const { result } = call(castSpell, {
      spell: 'dry socks',
      caster: { class: 'MAGIC_USER', spells: ['dry socks'] },
      ...pack,
    });
    expect(result.notes.join()).toContain('They dry.');
  });

  test('is rolled for scrolls only if it asks to be', () => {
    const scrolls = (pack: object) =>
      JSON.stringify(call(rollMagicItem, { category: 'SCROLL', count: 100, ...pack }).result);
    expect(scrolls(under({ spells: [THORN] }))).not.toContain('thorn');
    expect(scrolls(under({ spells: [{ ...THORN, random: true }] }))).toContain('thorn');
  });
});

describe('a class', () => {
  const classOf = (written: object) =>
    call(operations.class, {
      id: 'warden',
      ...under({ classes: [{ name: 'Warden', basedOn: 'FIGHTER', ...written }] }),
    });

  test('takes from its base whatever it leaves out', () => {
    const { levels, ...rest } = classOf({ xp: [0, 2_500, 5_000], hitDie: 10 });
    expect(rest).toMatchObject({ id: 'warden', class: 'FIGHTER', hitDie: 10, shield: true });
    expect(levels.map(({ xp }) => xp)).toEqual([0, 2_500, 5_000, 8_000, 16_000]);
  });

  test('goes on by its own steps where its base’s XP would not rise', () => {
    expect(classOf({ xp: [0, 10_000, 30_000], maxLevel: 4 }).levels.map(({ xp }) => xp)).toEqual([
      0, 10_000, 30_000, 50_000,
    ]);
  });

  test('may cast where its base does not', () => {
    const pack = under({
      classes: [{ name: 'Warden', basedOn: 'FIGHTER', spellcasting: { list: 'cleric' }, spellSlots: [[0], [1]] }],
    });
    const { result } = call(rollCharacter, { classId: 'warden', level: 3, ...pack });
    expect(result).toMatchObject({ class: 'FIGHTER', classId: 'warden', state: { classId: 'warden' } });
    expect(result.state.preparedSpells).toHaveLength(1);
  });
});

test.each(['BASIC', 'BX'])('the example pack works under %s', (ruleset) => {
  expect(problemsOf(readFileSync(packageFile('examples/saltmarch.yaml'), 'utf8'), ruleset)).toEqual({});
});

test('the pack that the page on powers shows works', () => {
  const [, pack = ''] = /```yaml\n([^`]*)/.exec(readFileSync(packageFile('docs/powers.md'), 'utf8')) ?? [];
  expect(problemsOf(pack)).toEqual({});
});
