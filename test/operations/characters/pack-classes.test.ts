import { characterSheet, classOdds, rollAbilities, rollCharacter, rollParty } from '../../../src/operations/characters';
import { equipment, equipmentItem, spell, spells } from '../../../src/operations/lookups';
import { characterClass } from '../../../src/operations/lookups/classes';
import { call, refusal, text } from '../../support/call';
import { hero } from '../../support/characters';

const WARDEN = {
  name: 'Warden',
  basedOn: 'FIGHTER',
  hitDie: 10,
  xp: [0, 3_000, 7_000],
  maxLevel: 3,
  minimumScores: { wisdom: 17 },
  alignments: ['LAWFUL'],
  armor: 'LEATHER',
  weapons: { only: ['spear'] },
  thac0: [{ upTo: 3, thac0: 15 }],
  spellcasting: { list: 'CLERIC' },
  spellSlots: [[1], [2], [2]],
};
const packs = [{ id: 'wolds', classes: [WARDEN], equipment: [{ name: 'Boar Spear', basedOn: 'spear' }] }];

function withClass(fields: object, more: object = {}): object[] {
  return [{ id: 'odd', classes: [{ name: 'Drifter', basedOn: 'FIGHTER', ...fields }], ...more }];
}

describe('a pack’s class', () => {
  test('is rolled from its own record, and breaks none of its rules', () => {
    const { result } = call(rollCharacter, {
      classId: 'Warden',
      level: 2,
      spells: ['light'],
      startingGold: 200,
      packs,
    });
    expect(result).toMatchObject({
      class: 'FIGHTER',
      classId: 'warden',
      alignment: 'LAWFUL',
      hitDice: '2d10',
      thac0: 15,
      xp: 3_000,
      nextLevelXp: 7_000,
      spellSlots: [2],
      state: { classId: 'warden' },
    });
    expect(result.equipment.filter((item) => item.equipped).map(({ name }) => name)).toEqual([
      'Spear',
      'Leather Armor',
      'Shield',
    ]);
    expect(call(characterSheet, { character: result.state, packs }).violations).toEqual([]);
    expect(text(characterSheet, { character: result.state, packs })).toContain('Lawful level 2 warden');
  });

  test('a sheet is held to it, and a weapon based on one that it may use will do', () => {
    const gear = ['boar spear', 'plate mail'].map((name) => ({ name, equipped: true }));
    const character = hero({ classId: 'Warden', xp: 2_500, hitPointsByLevel: [10], equipment: gear });
    expect(call(characterSheet, { character, packs }).violations.map(({ path }) => path)).toEqual([
      'abilities.wisdom',
      'alignment',
      'equipment.1',
    ]);
  });

  test('a book’s class has an id too, which its state does not store', () => {
    const { result } = call(rollCharacter, { classId: 'magic user' });
    expect([result.class, result.classId, 'classId' in result.state]).toEqual(['MAGIC_USER', 'magic-user', false]);
  });

  test('an unknown id, the wrong base and too high a level are refused', () => {
    expect(refusal(characterSheet, { character: hero({ classId: 'warden' }) })).toMatchObject({
      code: 'BAD_INPUT',
      path: 'character.classId',
    });
    const wrongBase = { path: expect.stringMatching(/classId$/), message: expect.stringContaining('"FIGHTER"') };
    const character = hero({ class: 'ELF', classId: 'warden' });
    expect(refusal(characterSheet, { character, packs })).toMatchObject(wrongBase);
    expect(refusal(rollCharacter, { class: 'ELF', classId: 'warden', packs })).toMatchObject(wrongBase);
    expect(refusal(rollCharacter, { classId: 'warden', level: 4, packs }).message).toMatch(/warden stops at level 3/);
  });

  test('it takes its base’s place in a party', () => {
    const { characters } = call(rollParty, { classIds: ['thief', 'warden'], packs }).result;
    expect(characters.map(({ classId }) => classId)).toEqual(['thief', 'warden', 'cleric', 'magic-user']);
    expect(refusal(rollParty, { count: 1, classIds: ['elf', 'elf'] }).path).toBe('classIds');
  });

  test('it has odds, and is open to scores that meet its minimums', () => {
    expect(call(classOdds, { packs }).classes.at(-1)).toMatchObject({
      classId: 'warden',
      chance: expect.closeTo(4 / 216),
    });
    const dice = [{ label: 'abilities', faces: Array(18).fill(6) }];
    expect(call(rollAbilities, { dice, packs }).result.classes.at(-1)?.classId).toBe('warden');
  });

  test('the look-ups know it', () => {
    expect(text(characterClass, { id: 'warden', packs })).toContain('7000');
    const arms = call(equipment, { classId: 'warden', category: 'WEAPON', packs }).items;
    expect(arms.map(({ id }) => id).sort()).toEqual(['boar-spear', 'spear']);
    const { usableBy, usableByIds } = call(equipmentItem, { id: 'spear', packs });
    expect([usableBy.filter((name) => name === 'FIGHTER').length, usableByIds.includes('warden')]).toEqual([1, true]);
    expect(call(spell, { id: 'light', classId: 'warden', packs }).class).toBe('CLERIC');
    expect(new Set(call(spells, { classId: 'warden', packs }).items.map((each) => each.class))).toEqual(
      new Set(['CLERIC']),
    );
  });
});

describe('a kit under odd data', () => {
  const kitOf = (odd: object[]): string[] =>
    call(rollCharacter, { classId: 'drifter', startingGold: 100, packs: odd }).result.equipment.map(
      ({ itemId }) => itemId,
    );

  test('with no weapons listed, the essentials are still bought', () => {
    expect(kitOf(withClass({ kit: { weapons: [], missileWeapons: [], essentials: ['wolfsbane'] } }))[0]).toBe(
      'wolfsbane',
    );
  });

  test('what a pack has priced out of reach is passed over', () => {
    const kit = kitOf(withClass({}, { equipment: [{ id: 'plate-mail', cost: 600 }] }));
    expect([kit.includes('plate-mail'), kit.includes('chain-mail')]).toEqual([false, true]);
  });

  test('a weapon’s own penalty and its wielder’s bonus are added up', () => {
    const odd = [{ id: 'odd', equipment: [{ name: 'Ladle', damage: '1d4-1' }] }];
    const character = hero({ abilities: { strength: 18 }, equipment: ['ladle'] });
    expect(call(characterSheet, { character, packs: odd }).character.attacks[0]?.damage).toBe('1d4+2');
  });
});
