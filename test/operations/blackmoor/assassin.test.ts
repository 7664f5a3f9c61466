import {
  assassinationOdds,
  attemptAssassination,
  checkDisguise,
  noticePoison,
  resolveDuel,
} from '../../../src/operations/blackmoor';
import { rollCharacter } from '../../../src/operations/characters';
import { resolveAttack } from '../../../src/operations/combat';
import { call, refusal, text } from '../../support/call';
import { hp, post, round, soldier, start, who } from '../battle/support';
import { kinds, rolled, SCORES, sheet } from './support';

const odds = (level: number, victimLevel: number, more = {}) =>
  call(assassinationOdds, { level, victimLevel, ...more });

describe('the class', () => {
  test('is Neutral, and needs 12 in three scores', () => {
    expect(refusal(rollCharacter, { class: 'ASSASSIN', alignment: 'LAWFUL' }).message).toMatch(/must be Neutral/);
    for (const ability of ['strength', 'intelligence', 'dexterity']) {
      const abilities = { ...SCORES, [ability]: 11 };
      expect(refusal(rollCharacter, { class: 'ASSASSIN', abilities }).code).toBe('RULE_VIOLATION');
    }
  });

  test('assassin-thief-skills: none until level 3, when they are a first-level thief’s, but a backstab from the start', () => {
    expect(sheet('ASSASSIN', 2).skills).toEqual([]);
    expect(sheet('ASSASSIN', 3).skills).toEqual(sheet('THIEF', 1).skills);
    expect(sheet('ASSASSIN', 14).skills).toContainEqual({ skill: 'OPEN_LOCKS', sides: 100, score: 66 });
    const stab = { attacker: { class: 'ASSASSIN' }, target: { hitPoints: 20 }, backstab: true };
    expect(rolled(resolveAttack, stab, { attack: [6], damage: [3] }).damage).toBe(6);
  });

  test('speaks another alignment’s tongue at Intelligence 16, and both at 18', () => {
    const tongues = (intelligence) =>
      sheet('ASSASSIN', 1, { abilities: { ...SCORES, intelligence } }).languages.filter((name) =>
        ['Lawful', 'Neutral', 'Chaotic'].includes(name),
      ).length;
    expect([15, 16, 17, 18].map(tongues)).toEqual([1, 2, 2, 3]);
  });

  test.each(['BASIC', 'BX'])('bm-combat-tables: hits and saves as a thief under %s', (ruleset) => {
    expect(sheet('ASSASSIN', 13, { ruleset })).toMatchObject({
      thac0: 13,
      saves: { death: 7, wands: 8, paralysis: 7, breath: 10, spells: 9 },
    });
  });

  test('bm-prime-requisites: the lowest of three for an assassin, and Wisdom for a monk', () => {
    const bonus = (name, scores) => sheet(name, 1, { abilities: { ...SCORES, ...scores } }).xpBonusPercent;
    expect(bonus('ASSASSIN', { strength: 18, dexterity: 18 })).toBe(0);
    expect(bonus('ASSASSIN', { strength: 18, intelligence: 13 })).toBe(5);
    expect([bonus('MONK', {}), bonus('MONK', { wisdom: 16 })]).toEqual([5, 10]);
  });
});

describe('an assassination', () => {
  test.each([
    [1, 0, 75],
    [1, 1, 75],
    [1, 8, 1],
    [1, 9, 0],
    [4, 5, 60],
    [6, 1, 100],
    [6, 12, 1],
    [9, 11, 25],
    [9, 14, 10],
    [9, 15, 1],
    [13, 6, 90],
    [14, 6, 99],
    [14, 100, 35],
  ])('assassin-chance-table: level %i kills level %i on %i percent', (level, victimLevel, percent) => {
    expect(odds(level, victimLevel)).toMatchObject({ chancePercent: percent, chance: percent / 100 });
    const succeeds = (face) => rolled(attemptAssassination, { level, victimLevel }, { assassination: [face] }).success;
    expect([Math.max(1, percent), Math.min(100, percent + 1)].map(succeeds)).toEqual([percent > 0, percent === 100]);
  });

  test('takes the referee’s modifier, within 0 and 100', () => {
    expect([-100, -10, 50].map((modifier) => odds(4, 5, { modifier }).chancePercent)).toEqual([0, 50, 100]);
  });

  test('ex-assassin-fee, assassin-fee: 250 gp a level up to 2,000, and then double', () => {
    expect(Array.from({ length: 14 }, (_, index) => odds(index + 1, 1).fee)).toEqual([
      750, 1_000, 1_250, 1_500, 1_750, 2_000, 4_000, 8_000, 16_000, 32_000, 64_000, 128_000, 256_000, 512_000,
    ]);
  });

  test('a tenth goes to the guild, but the Guildmaster keeps it all', () => {
    expect(odds(13, 1)).toMatchObject({ guildShare: 25_600, assassinShare: 230_400 });
    expect(odds(14, 1)).toMatchObject({ guildShare: 0, assassinShare: 512_000, feeXp: 460_800 });
  });

  test('ex-assassin-xp, assassin-xp-example: level 4 earns 531 for level 5 with two asterisks, and 90% of a fee', () => {
    const xp = (more, face = 1) =>
      rolled(attemptAssassination, { level: 4, victimLevel: 5, victimSpecials: 2, ...more }, { assassination: [face] })
        .xp;
    expect([xp({ fee: 0 }), xp({}), xp({}, 61)]).toEqual([531, 531 + 1_350, 0]);
    expect(odds(4, 5, { victimSpecials: 2 }).expectedXp).toBeCloseTo(0.6 * 1_881);
  });

  test('assassin-xp-asterisks: a level 5 magic-user has three, for 687', () => {
    expect(['MAGIC_USER', 'FIGHTER'].map((victimClass) => odds(4, 5, { victimClass }).victimXp)).toEqual([687, 218]);
  });

  test('a character who is sent earns the experience, and a level with it', () => {
    const character = { ...sheet('ASSASSIN', 1).state, xp: 1_000 };
    const after = (script) => rolled(attemptAssassination, { character, victimLevel: 1 }, script).character;
    expect(after({ assassination: [75], hitPoints: [6] })).toMatchObject({
      level: 2,
      xp: 1_000 + 675 + 10,
      hitPoints: { max: 9 },
    });
    expect(after({ assassination: [76] }).state).toEqual(character);
  });

  test.each([
    [{ level: 15 }, 'RULE_VIOLATION', 'level'],
    [{}, 'BAD_INPUT', 'level'],
    [{ character: sheet('THIEF', 1).state }, 'RULE_VIOLATION', 'character'],
    [{ character: { ...sheet('ASSASSIN', 1).state, hitPoints: 0 } }, 'RULE_VIOLATION', 'character'],
    [{ character: sheet('ASSASSIN', 1).state, level: 2 }, 'BAD_INPUT', 'level'],
  ])('refuses case %#', (input, code, path) => {
    expect(refusal(attemptAssassination, { victimLevel: 1, ...input })).toMatchObject({ code, path });
  });
});

describe('a disguise', () => {
  test.each([
    ['ex-disguise-low', 9, 9, false, 3],
    ['ex-disguise-high', 16, 15, false, 8],
    ['assassin-disguise', 12, 13, false, 5],
    ['assassin-disguise', 10, 10, true, 10],
    ['assassin-disguise', 3, 3, true, 0],
  ])('%s: Intelligence %i and Wisdom %i, other sex %s, see through it on %i', (_id, ...figures) => {
    const [intelligence, wisdom, oppositeSex, percent] = figures;
    expect(call(checkDisguise, { intelligence, wisdom, oppositeSex }).result.chancePercent).toBe(percent);
  });

  test('is checked each day until it fails, and players are not told', () => {
    expect(rolled(checkDisguise, { days: 9 }, { disguise: [6, 100, 5] })).toMatchObject({ recognized: true, days: 3 });
    expect(rolled(checkDisguise, { days: 2 }, { disguise: [6, 6] })).toMatchObject({ recognized: false, days: 2 });
    const shown = (face) => text(checkDisguise, { view: 'PLAYER', dice: [{ label: 'disguise', faces: [face] }] });
    expect(shown(1)).toBe(shown(100));
  });
});

describe('a poisoned weapon', () => {
  const noticed = (input, script = {}) => rolled(noticePoison, input, script).onlookers.map((each) => each.noticed);

  test('assassin-poison: each onlooker within 10 feet notices on 50, round by round', () => {
    const onlookers = [{ monster: 'orc', count: 2 }];
    expect(noticed({ onlookers, distance: 10 }, { chance: [50, 51] })).toEqual([true, false]);
    expect(noticed({ onlookers, rounds: 2 }, { chance: [50, 51, 1] })).toEqual([true, true]);
    expect(noticed({ onlookers, distance: 11, rounds: 60 })).toEqual([false, false]);
    const oblivious = [{ monster: 'wolf' }, { conditions: [{ kind: 'BLINDED' }] }];
    expect(noticed({ onlookers: oblivious, rounds: 60 })).toEqual([false, false]);
  });

  test('in a battle it is noticed, draws +4 to hit and damage on its bearer alone, and kills', () => {
    const bearer = { class: 'ASSASSIN', hitPoints: 30, armorClass: 9, conditions: [{ kind: 'POISONED_WEAPON' }] };
    const battle = start([bearer, post('friend')], [soldier('guard')]);
    const at = (target) => [{ combatant: 'guard', kind: 'ATTACK', target }];
    const script = { 'attack:assassin': [1], 'damage:guard': [1] };
    const first = round(battle, { ...script, chance: [50], 'attack:guard': [6] }, at('assassin'));
    expect([kinds(who(first, 'guard')), hp(first, 'assassin')]).toEqual([['OUTRAGED'], 25]);
    const second = round(first, { ...script, 'attack:guard': [10] }, at('friend'));
    expect(hp(second, 'friend')).toBe(19);
    const last = round(second, { attack: [20], damage: [1], save: [1] });
    expect([who(last, 'guard').dead, kinds(who(last, 'assassin'))]).toEqual([true, []]);
  });
});

describe('the duel for Guildmaster', () => {
  const challenger = sheet('ASSASSIN', 13).state;

  test('assassin-guildmaster: the winner gains level 14 and a fourteenth d6, and the loser dies', () => {
    expect(rolled(resolveDuel, { challenger, winner: 'CHALLENGER' }, { 'hitPoints:oma': [6] })).toMatchObject({
      toTheDeath: true,
      challenger: { level: 14, title: 'Guildmaster of Assassins', hitPoints: { max: 45 } },
      holder: { hitPoints: { current: 0 } },
    });
    expect(rolled(resolveDuel, { challenger, winner: 'HOLDER' })).toMatchObject({
      challenger: { level: 13, hitPoints: { current: 0 } },
      holder: { level: 14 },
    });
  });

  test('assassin-prime-level: only level 13 may challenge', () => {
    for (const level of [12, 14]) {
      expect(refusal(resolveDuel, { challenger: sheet('ASSASSIN', level).state })).toMatchObject({
        code: 'RULE_VIOLATION',
        path: 'challenger',
        message: expect.stringContaining('only at level 13'),
      });
    }
  });
});
