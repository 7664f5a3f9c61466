import { awardExperience, monsterExperience } from '../../../src/operations/campaign';
import { call, refusal } from '../../support/call';
import { hero, type Traits } from '../../support/characters';

const award = (traits: Traits, input: object) =>
  call(awardExperience, { characters: [hero({ ruleset: 'BX', ...traits })], ...input }).result;
const gained = (traits: Traits, input: object) => award(traits, input).awards[0]!.gained;

describe('prime requisites under BX', () => {
  test.each([
    [3, 9, 200],
    [8, 18, 200],
    [13, 12, 200],
    [13, 13, 210],
    [18, 15, 210],
    [13, 16, 220],
  ])('elf-xp-adjustment: Strength %i and Intelligence %i make 200 XP %i', (strength, intelligence, xp) => {
    expect(gained({ class: 'ELF', abilities: { strength, intelligence } }, { xp: 200 })).toBe(xp);
  });

  test.each([
    [4, 9, 200],
    [4, 13, 210],
    [13, 9, 210],
    [13, 13, 220],
  ])('halfling-xp-adjustment: Strength %i and Dexterity %i make 200 XP %i', (strength, dexterity, xp) => {
    expect(gained({ class: 'HALFLING', abilities: { strength, dexterity } }, { xp: 200 })).toBe(xp);
  });
});

test('retainer-xp: all that a retainer earns is halved and rounded down, and then adjusted', () => {
  const retainer = { retainer: { employer: 'boss', morale: 7 }, abilities: { strength: 16 } };
  const { awards } = award(retainer, { xp: 101, personal: [{ key: 'hero', treasureValue: 100 }] });
  expect(awards[0]).toMatchObject({ withheld: 101, adjustment: 10, gained: 110 });
});

test('xp-fled-monsters: routed foes earn under BX, and under BASIC bring a note instead', () => {
  const foes = { defeated: [{ monster: 'orc' }], routed: [{ monster: 'orc', count: 3 }] };
  expect(award({}, foes)).toMatchObject({ monsterXp: 40, notes: [] });
  expect(award({ ruleset: 'BASIC' }, foes)).toMatchObject({
    monsterXp: 10,
    notes: [expect.stringContaining('routed')],
  });
});

describe('xp-unusual-danger', () => {
  test.each([
    ['1-1', 10],
    ['1', 15],
    ['2*', 25 + 10],
    ['4+1', 175],
    ['7', 650],
    ['9', 1_100],
    ['21', 2_750],
  ])('%s Hit Dice are worth %i', (hitDice, xp) => {
    expect(call(monsterExperience, { ruleset: 'BX', hitDice, unusualDanger: true }).xp).toBe(xp);
  });

  test('only the foes so listed are raised, and only under BX', () => {
    const foes = { defeated: [{ monster: 'ogre' }], defeatedInDanger: [{ monster: 'ogre' }] };
    expect(award({}, foes).monsterXp).toBe(125 + 175);
    expect(refusal(awardExperience, { characters: [hero()], ...foes })).toMatchObject({
      code: 'RULE_VIOLATION',
      path: 'defeatedInDanger',
    });
  });
});
