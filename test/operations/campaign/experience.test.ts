import { resolveBattle } from '../../../src/operations/battle';
import { awardExperience, changeAlignment, monsterExperience } from '../../../src/operations/campaign';
import { call, refusal } from '../../support/call';
import { assassin, hero, monk, type Typed } from '../../support/characters';
import { withFaces } from '../../support/rolled';

const award = (input: object) => call(awardExperience, input).result;
const alone = (character: Typed, xp: number, more = {}) =>
  award({ characters: [character], xp, ...more }).characters[0]!;
const xps = (input: object) => award(input).characters.map(({ xp }) => xp);
const trio = ['a', 'b', 'c'].map((key) => hero({ key }));

describe('shares', () => {
  test('ex-xp-bonus: 437 XP at +5% is 459', () => {
    const { characters, awards } = award({ characters: [hero({ abilities: { strength: 13 } })], xp: 437 });
    expect([awards[0]!.adjustment, characters[0]!.xp]).toEqual([22, 459]);
  });

  test('xp-rounding: half a point counts as one, for a bonus and a penalty alike', () => {
    expect(alone(hero({ abilities: { strength: 13 } }), 10).xp).toBe(11);
    expect(alone(hero({ abilities: { strength: 8 } }), 5).xp).toBe(4);
  });

  test('xp-award-order: foes and treasure are rounded down apart, and then adjusted', () => {
    const input = { defeated: [{ monster: 'orc', count: 5 }], treasureValue: 101 };
    expect(xps({ ...input, characters: trio })).toEqual([16 + 33, 49, 49]);
    expect(xps({ ...input, characters: trio.with(0, hero({ abilities: { strength: 16 } })) })[0]).toBe(54);
  });

  test.each([
    ['BASIC', 300],
    ['BX', 150],
  ] as const)('under %s a retainer counts as a full share, and keeps %i of 300', (ruleset, kept) => {
    const characters = [hero({ ruleset }), hero({ ruleset, key: 'hand', retainer: { employer: 'hero', morale: 7 } })];
    expect(xps({ characters, xp: 300, treasureValue: 600, otherShares: 1 })).toEqual([300, kept]);
  });

  test('xp-survivors: the dead take no share, and come back as they were', () => {
    const { characters, shares } = award({ characters: trio.with(1, hero({ key: 'b', hitPoints: 0 })), xp: 100 });
    expect([shares, ...characters.map(({ xp }) => xp)]).toEqual([2, 50, 0, 50]);
    expect(refusal(awardExperience, { characters: [hero({ hitPoints: 0 })] }).code).toBe('RULE_VIOLATION');
  });

  test('an uneven share of treasure goes to its owner alone', () => {
    expect(xps({ characters: trio, xp: 30, personal: [{ key: 'b', treasureValue: 500.9, xp: 7 }] })).toEqual([
      10, 517, 10,
    ]);
  });

  test('xp-fled-monsters: undead that are turned earn nothing', () => {
    const cleric = { character: hero({ class: 'CLERIC', level: 3, xp: 3_000 }), defaultOrder: { kind: 'TURN' } };
    const sides = [
      { combatants: [cleric], surprised: false },
      { combatants: [{ monster: 'skeleton', count: 2 }], surprised: true },
    ];
    const battle = call(resolveBattle, { sides, distance: 30 }).result;
    expect(battle.sides[1]!.combatants.map(({ status }) => status)).toEqual(['TURNED', 'TURNED']);
    const defeated = battle.defeated.map(({ state }) => ({ group: state }));
    expect(xps({ characters: [battle.characters[0]!.state], defeated })).toEqual([3_000]);
  });

  test.each([
    [{ characters: [hero(), hero()] }, 'characters.1.key'],
    [{ characters: trio, personal: [{ key: 'z' }] }, 'personal.0.key'],
    [{ characters: trio, personal: [{ key: 'a' }, { key: 'a' }] }, 'personal.1.key'],
    [{ characters: trio, defeated: [{ monster: 'hydra' }] }, 'defeated.0.monster'],
    [{ characters: trio, treasureValue: -1 }, 'treasureValue'],
  ])('refuses bad input, with its path (%#)', (input, path) => {
    expect(refusal(awardExperience, input).path).toBe(path);
  });
});

describe('levels', () => {
  test('ex-xp-cap: 10,000 gp leaves a new fighter at 3,999 XP and level 2, with another Hit Die', () => {
    const characters = [hero({ hitPoints: 1, abilities: { constitution: 13 } })];
    const { result } = withFaces(awardExperience, { characters, treasureValue: 10_000 }, { hitPoints: [5] });
    expect(result.characters[0]).toMatchObject({
      xp: 3_999,
      level: 2,
      title: 'Warrior',
      hitPoints: { current: 7, max: 10 },
    });
    expect(result.awards[0]).toMatchObject({ lost: 6_001, gained: 3_999, levelGained: true, hitPointsGained: 6 });
  });

  test('the level comes at its exact figure', () => {
    expect([1_999, 2_000].map((xp) => alone(hero(), xp).level)).toEqual([1, 2]);
  });

  test('level-limit: from level 4 nothing is lost under BASIC, while BX still caps', () => {
    expect(alone(hero({ level: 4, xp: 8_000 }), 100_000)).toMatchObject({ level: 5, xp: 108_000 });
    expect(alone(hero({ level: 5, xp: 16_000 }), 100_000)).toMatchObject({ level: 5, xp: 116_000 });
    expect(alone(hero({ ruleset: 'BX', level: 4, xp: 8_000 }), 100_000)).toMatchObject({ level: 5, xp: 31_999 });
  });

  test('past level 9 under BX no die is rolled', () => {
    const characters = [hero({ ruleset: 'BX', level: 9, xp: 240_000, abilities: { constitution: 18 } })];
    const { result, rolls } = call(awardExperience, { characters, xp: 120_000 });
    expect([result.awards[0]!.hitPointsGained, rolls]).toEqual([2, []]);
  });

  describe('spell-book-growth', () => {
    const seer = hero({ class: 'MAGIC_USER', level: 2, xp: 2_500, spellBook: ['sleep', 'shield'] });
    const asking = (...spells: string[]) => ({ characters: [seer], xp: 2_500, personal: [{ key: 'hero', spells }] });

    test('the master teaches one spell for the new slot, of the pupil’s choice or his own', () => {
      expect(award(asking('knock')).awards[0]!.spellsLearned).toEqual(['Knock']);
      expect(award(asking()).characters[0]!.spellBook.map(({ level }) => level)).toEqual([1, 1, 2]);
    });

    test('he teaches no more than that', () => {
      expect(refusal(awardExperience, asking('knock', 'web')).path).toBe('personal.0.spells.1');
      expect(refusal(awardExperience, asking('light')).message).toMatch(/no new slot for Light/);
    });

    test('a cleric gains a slot and needs no book', () => {
      expect(alone(hero({ class: 'CLERIC' }), 1_500)).toMatchObject({ spellSlots: [1], spellBook: [] });
    });
  });

  test('monk-challenge: level 7 is provisional, and there is no level 8 until it is settled', () => {
    const claimant = alone(monk({ level: 6, xp: 50_000 }), 50_000);
    expect(claimant).toMatchObject({ level: 7, provisional: true, xp: 102_500 });
    expect(alone(claimant.state, 500_000)).toMatchObject({ level: 7, provisional: true, xp: 199_999 });
    expect(alone(monk({ level: 7, xp: 199_999 }), 1)).toMatchObject({ level: 8, provisional: true });
    expect(alone(monk({ level: 5, xp: 25_000 }), 25_000)).toMatchObject({ level: 6, provisional: false });
  });

  test('assassin-guildmaster: experience stops at level 13', () => {
    expect(alone(assassin({ level: 12, xp: 550_000 }), 900_000)).toMatchObject({ level: 13, xp: 1_450_000 });
    expect(alone(assassin({ level: 13, xp: 750_000 }), 900_000)).toMatchObject({ level: 13, nextLevelXp: null });
  });

  test('monk-upkeep, monk-treasure: all but 200 gp a level is given away, and still earns XP', () => {
    const rich = monk({ coins: { gp: 150 }, gems: [{ name: 'Ruby', value: 1_000 }] });
    const { characters, awards } = award({ characters: [rich], treasureValue: 1_000 });
    expect(characters[0]).toMatchObject({ xp: 1_050, wealth: 200 });
    expect(awards[0]!.donated).toBe(950);
  });
});

describe('monsterExperience', () => {
  const worth = (input: object) => call(monsterExperience, input).total;

  test('adds the bonus for each asterisk to the base', () => {
    expect(worth({ hitDice: '3+1**', count: 3 })).toBe(3 * (50 + 2 * 25));
    expect(worth({ hitDice: '1/2', specials: 1 })).toBe(6);
    expect(worth({ hitDice: '23*' })).toBe(3_000 + 2_500);
  });

  test('has each ruleset’s own table', () => {
    expect([worth({ hitDice: '7+1' }), worth({ hitDice: '7+1', ruleset: 'BX' })]).toEqual([550, 450]);
  });

  test('ex-npc-xp, xp-npc-spells: a level is a Hit Die, and each spell level an asterisk', () => {
    expect(worth({ class: 'FIGHTER', level: 2 })).toBe(20);
    expect(worth({ class: 'CLERIC' })).toBe(10);
    expect(worth({ class: 'MAGIC_USER', level: 5 })).toBe(175 + 3 * 125);
    expect(xps({ characters: [hero()], defeated: [{ class: 'MAGIC_USER', level: 5 }] })).toEqual([550]);
  });

  test.each([{}, { hitDice: 2, class: 'ELF' }, { level: 3 }, { hitDice: 'many' }])('refuses %j', (input) => {
    expect(refusal(monsterExperience, input)).toMatchObject({ code: 'BAD_INPUT', path: 'hitDice' });
  });
});

describe('alignment-change', () => {
  test('the tongue follows the alignment, and a penalty never costs a level', () => {
    const input = { character: hero({ level: 2, xp: 2_300 }), alignment: 'CHAOTIC', xpPenalty: 1_000 };
    expect(call(changeAlignment, input).result).toMatchObject({
      formerAlignment: 'NEUTRAL',
      xpLost: 300,
      character: { alignment: 'CHAOTIC', languages: ['Common', 'Chaotic'], xp: 2_000, level: 2 },
    });
  });

  test('left to chance, it is one of the other two', () => {
    const rolled = (face: number) => withFaces(changeAlignment, { character: hero() }, { alignment: [face] });
    expect([1, 2].map((face) => rolled(face).result.character.alignment)).toEqual(['LAWFUL', 'CHAOTIC']);
  });

  test('an assassin stays Neutral', () => {
    expect(refusal(changeAlignment, { character: assassin(), alignment: 'LAWFUL' }).message).toMatch(/must be Neutral/);
    expect(refusal(changeAlignment, { character: assassin() }).code).toBe('RULE_VIOLATION');
  });
});
