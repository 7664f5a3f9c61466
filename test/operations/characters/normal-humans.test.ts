import { awardExperience } from '../../../src/operations/campaign';
import { characterSheet, rollCharacter, rollParty } from '../../../src/operations/characters';
import { call } from '../../support/call';
import { hero } from '../../support/characters';

const { class: _class, ...TORCHBEARER } = hero({ level: 0, hitPointsByLevel: [3], hitPoints: 3, equipment: ['torch'] });

describe('a character of level 0', () => {
  test('normal-humans: it needs no class, and has a normal man’s figures', () => {
    expect(call(characterSheet, { character: TORCHBEARER })).toMatchObject({
      legal: true,
      character: {
        class: 'FIGHTER',
        className: 'Normal Human',
        level: 0,
        hitDice: '1d4',
        thac0: 20,
        saves: { death: 14, wands: 15, paralysis: 16, breath: 17, spells: 17 },
        nextLevelXp: 1,
      },
    });
  });

  test('it is rolled with a d4 and 3d6 gp', () => {
    const dice = [
      { label: 'hitPoints', faces: [4] },
      { label: 'gold', faces: [2, 2, 1] },
    ];
    const { result, rolls } = call(rollCharacter, { level: 0, abilities: { constitution: 10 }, dice });
    expect(rolls.find(({ label }) => label === 'hitPoints')?.notation).toBe('1d4');
    expect(result).toMatchObject({ level: 0, hitPoints: { max: 4 }, startingGold: 5 });
    expect(result.equipment.map(({ itemId }) => itemId)).toEqual(['dagger', 'torch', 'waterskin']);
  });

  test('it has none of the spells, skills or powers of the class that it will take up', () => {
    const { characters } = call(rollParty, { level: 0, count: 7, ruleset: 'BX' }).result;
    expect(characters.flatMap(({ spells, skills, powers }) => [...spells, ...skills, ...powers])).toEqual([]);
    expect(characters.filter(({ state }) => !call(characterSheet, { character: state }).legal)).toEqual([]);
  });

  test.each([
    [7, 7],
    [2, 3],
  ])('its first experience makes it level 1: a Hit Die of %i gives %i hit points', (face, max) => {
    const award = { characters: [TORCHBEARER], xp: 9_000, dice: [{ label: 'hitPoints', faces: [face] }] };
    expect(call(awardExperience, award).result.characters).toMatchObject([
      {
        level: 1,
        className: 'Fighter',
        xp: 1_999,
        hitPoints: { current: max, max },
        state: { hitPointsByLevel: [max] },
      },
    ]);
  });

  test('an award of nothing leaves it as it is', () => {
    expect(call(awardExperience, { characters: [TORCHBEARER], xp: 0 }).result.characters[0]?.level).toBe(0);
  });
});
