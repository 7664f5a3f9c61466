import {
  commandDeath,
  feignDeath,
  healSelf,
  resistInfluence,
  resolveDuel,
  resolveFall,
  useQuiveringPalm,
} from '../../../src/operations/blackmoor';
import { awardExperience } from '../../../src/operations/campaign';
import { rollCharacter } from '../../../src/operations/characters';
import { adjustCharacter, castSpell, resolveAttack, useMagicItem } from '../../../src/operations/combat';
import { checkSkill } from '../../../src/operations/exploration';
import { call, refusal, text } from '../../support/call';
import { actors, hp, post, round, soldier, start, who } from '../battle/support';
import { kinds, rolled, SCORES, sheet } from './support';

const DAY = 8_640;
const monk = (level: number, more = {}) => ({ class: 'MONK', level, hitPoints: 50, ...more });
const after = (character: object, rounds: number) => rolled(adjustCharacter, { character, rounds }).character.state;

describe('the class', () => {
  // Level, XP, feet a turn, Armor Class, attacks in two rounds, and the most that an open hand does.
  test.each([
    [1, 0, 120, 9, 2, 4],
    [2, 2_500, 130, 8, 2, 5],
    [3, 5_000, 140, 8, 2, 6],
    [4, 10_000, 150, 7, 3, 8],
    [5, 25_000, 160, 6, 3, 10],
    [6, 50_000, 170, 5, 4, 12],
    [7, 100_000, 180, 4, 4, 16],
    [8, 200_000, 190, 3, 4, 18],
    [9, 300_000, 200, 2, 5, 20],
    [10, 450_000, 220, 1, 5, 24],
    [11, 600_000, 240, 1, 6, 24],
    [12, 850_000, 260, 0, 6, 30],
    [13, 1_100_000, 280, 0, 6, 30],
    [14, 1_400_000, 300, -1, 6, 32],
    [15, 1_750_000, 320, -2, 8, 36],
    [16, 2_500_000, 340, -3, 8, 40],
  ])('monk-table-columns, monk-hit-dice: level %i in a battle', (level, xp, feet, armorClass, attacks, most) => {
    const made = sheet('MONK', level);
    expect(made).toMatchObject({ xp, hitDice: `${level}d4`, provisional: false });
    const fighter = { character: made.state, defaultOrder: { kind: 'ATTACK' } };
    const afar = start([fighter], [post('b')], { distance: 500 });
    expect([who(afar, 'oma').armorClass, 500 - round(afar).distance!]).toEqual([armorClass - 1, Math.floor(feet / 3)]);

    const first = round(start([fighter], [post('b', { hitPoints: 999, hitDice: 20 })]), {
      attack: Array(Math.floor(attacks / 2)).fill(1),
    });
    const second = round(first, { attack: Array(Math.ceil(attacks / 2)).fill(1) });
    expect([...actors(first, 'ATTACK'), ...actors(second, 'ATTACK')]).toHaveLength(attacks);

    const { notation } = call(resolveAttack, { attacker: monk(level) }).rolls.find(({ label }) => label === 'damage')!;
    const [count, sides, plus = 0] = notation.split(/[d+]/).map(Number);
    expect(count * sides + plus).toBe(most);
  });

  test('needs Wisdom and Dexterity of 15 and Strength of 12, and wears no armor', () => {
    for (const low of [{ wisdom: 14 }, { dexterity: 14 }, { strength: 11 }]) {
      expect(refusal(rollCharacter, { class: 'MONK', abilities: { ...SCORES, ...low } }).code).toBe('RULE_VIOLATION');
    }
    expect(refusal(rollCharacter, { class: 'MONK', kit: [{ item: 'leather armor' }] }).message).toMatch(/no armor/);
  });

  test('is Lawful 75 times in 100, and Chaotic 5', () => {
    const alignment = (face) => rolled(rollCharacter, { class: 'MONK' }, { alignment: [face] }).alignment;
    expect([75, 76, 95, 96].map(alignment)).toEqual(['LAWFUL', 'NEUTRAL', 'NEUTRAL', 'CHAOTIC']);
  });

  test('bm-combat-tables: hits and saves as a cleric', () => {
    expect(sheet('MONK', 9)).toMatchObject({
      thac0: 15,
      saves: { death: 7, wands: 8, paralysis: 10, breath: 12, spells: 11 },
    });
  });

  test('monk-thief-bonuses, monk-other-skills: a thief’s skills, four of them 10 better, and no picking of pockets', () => {
    expect(Object.fromEntries(sheet('MONK', 6).skills.map(({ skill, score }) => [skill, score]))).toEqual({
      OPEN_LOCKS: 50,
      FIND_TRAPS: 35,
      REMOVE_TRAPS: 44,
      MOVE_SILENTLY: 54,
      CLIMB_WALLS: 92,
      HIDE_IN_SHADOWS: 42,
      HEAR_NOISE: 54,
    });
    expect(refusal(resolveAttack, { attacker: monk(6), backstab: true }).path).toBe('backstab');
  });

  test('monk-magic-items: no potions or wands', () => {
    for (const item of ['potion of healing', 'wand of paralyzation']) {
      expect(refusal(useMagicItem, { user: monk(5), item }).code).toBe('RULE_VIOLATION');
    }
  });
});

describe('in a fight', () => {
  test('monk-open-hand-first: its hands before a plain weapon, and a magic weapon before its hands', () => {
    const { state } = sheet('MONK', 1);
    const strikesWith = (itemId: string, more = {}) => {
      const character = { ...state, equipment: [{ key: 'blade', itemId, equipped: true }] };
      return call(resolveAttack, { attacker: { character }, ...more }).result.attacks[0].name;
    };
    expect([strikesWith('sword'), strikesWith('sword', { weapon: 'blade' })]).toEqual(['open hand', 'sword']);
    expect(strikesWith('sword-plus-1')).toMatch(/sword/);
    expect(strikesWith('sword-plus-1', { weapon: 'unarmed' })).toBe('open hand');
  });

  test('monk-weapon-bonus: half its level rounded down, once a round, and never with its hands', () => {
    const damage = (level, weapon) =>
      rolled(resolveAttack, { attacker: monk(level), weapon, round: 2 }, { attack: [9], damage: [1] }).damage;
    expect([1, 3, 16].map((level) => damage(level, 'sword'))).toEqual([1, 2, 9]);
    expect(damage(3, 'open hand')).toBe(1);
  });

  test('monk-stun-kill: in a battle the stunned lose their attacks, and a wight feels nothing', () => {
    const battle = start([monk(1)], [soldier('b')]);
    expect(kinds(who(round(battle, { 'attack:monk': [14], 'attack:b': [1] }), 'b'))).toEqual([]);
    const stunned = round(battle, { attack: [15], chance: [75], duration: [1, 1, 1] });
    expect([kinds(who(stunned, 'b')), actors(stunned, 'ATTACK')]).toEqual([['STUNNED'], ['monk']]);
    expect(round(battle, { attack: [15], chance: [76] }).winner).toBe(0);
    const wight = rolled(resolveAttack, { attacker: monk(1), target: { monster: 'wight' } }, { attack: [20] }).target;
    expect([wight.dead, wight.conditions]).toEqual([false, []]);
  });

  test('monk-saves: in a battle it dodges an arrow on 11, and a magic missile on 15 less its Wisdom', () => {
    const waiting = monk(1, { defaultOrder: { kind: 'WAIT' } });
    const shot = start([soldier('a', { weapon: 'long bow' })], [waiting], { distance: 60 });
    expect(hp(round(shot, { attack: [20], save: [11] }), 'monk')).toBe(50);
    expect(hp(round(shot, { attack: [20], save: [10], damage: [6] }), 'monk')).toBe(44);
    const spell = start([{ class: 'ELF', spells: ['magic missile'] }], [waiting], { distance: 60 });
    const cast = [{ combatant: 'elf', kind: 'CAST', spell: 'magic missile' }];
    expect(hp(round(spell, { save: [14] }, cast), 'monk')).toBe(50);
    expect(hp(round(spell, { save: [13], damage: [6] }, cast), 'monk')).toBe(43);
  });

  test('monk-saves: a fire ball does nothing on a save, and half without one from level 8', () => {
    const input = {
      spell: 'fire ball',
      caster: { class: 'MAGIC_USER', level: 5 },
      targets: [7, 7, 8].map((level) => monk(level)),
    };
    const { targets } = rolled(castSpell, input, { damage: [4, 4, 4, 4, 4], save: [20, 1, 1] });
    expect(targets.map(({ damage }) => damage)).toEqual([0, 20, 10]);
  });
});

describe('a fall', () => {
  test.each([
    [4, 10, 0, 1],
    [5, 20, 2, 0],
    [5, 21, 2, 3],
    [7, 20, 3, 2],
    [8, 40, 4, 0],
    [10, 50, 4, 5],
    [11, 1_000, 6, 0],
    [16, 20, 7, 2],
    [16, 20, undefined, 2],
  ])('monk-falling: level %i, %i feet, %s from the wall, takes %i dice', (level, feet, wallDistance, dice) => {
    const script = dice === 0 ? {} : { damage: Array(dice).fill(2) };
    expect(rolled(resolveFall, { faller: monk(level), feet, wallDistance }, script)).toMatchObject({
      damage: 2 * dice,
      faller: { hitPoints: { current: 50 - 2 * dice } },
    });
  });

  test('is not broken by the helpless, and is by a climber who slips', () => {
    const faller = monk(11, { conditions: [{ kind: 'PARALYZED' }] });
    expect(rolled(resolveFall, { faller, feet: 10, wallDistance: 1 }, { damage: [6] }).damage).toBe(6);
    const climb = { character: sheet('MONK', 5).state, skill: 'CLIMB_WALLS', height: 40 };
    expect(rolled(checkSkill, climb, { skill: [100] })).toMatchObject({
      feetFallen: 20,
      events: [{ kind: 'NO_EFFECT' }],
    });
  });
});

describe('its disciplines', () => {
  test.each([7, 8, 9, 10, 11])('ex-monk-heal: level %i heals 1d6 and 1 for each level past 6', (level) => {
    const healing = (face) =>
      rolled(healSelf, { monk: monk(level, { hitPoints: 1, maxHitPoints: 50 }) }, { healing: [face] }).healing;
    expect([healing(1), healing(6)]).toEqual([level - 5, level]);
  });

  test('it heals once a day, and not before level 7', () => {
    const { state } = rolled(healSelf, { monk: monk(7, { hitPoints: 1, maxHitPoints: 50 }) }, { healing: [1] }).monk;
    expect(refusal(healSelf, { monk: { character: after(state, DAY - 1) } }).message).toMatch(/after 1 day/);
    expect(rolled(healSelf, { monk: { character: after(state, DAY) } }, { healing: [2] }).healing).toBe(3);
    expect(refusal(healSelf, { monk: monk(6) }).message).toMatch(/at level 7/);
  });

  test('bm-units: it feigns death for 1d6 full turns a level, and cannot act meanwhile', () => {
    const { turns, monk: corpse } = rolled(feignDeath, { monk: monk(5) }, { duration: [3] });
    expect([turns, corpse.conditions[0].rounds]).toEqual([15, 900]);
    expect(refusal(resolveAttack, { attacker: { character: corpse.state } }).message).toMatch(/feigning death/);
    expect(after(corpse.state, 900).conditions).toEqual([]);
    expect(refusal(feignDeath, { monk: monk(4) }).message).toMatch(/at level 5/);
  });

  test('monk-esp: ESP works 10 times in 100 at level 6, and never at 16', () => {
    const chance = (level) => call(resistInfluence, { level }).result.chancePercent;
    expect([5, 6, 7, 15, 16].map(chance)).toEqual([100, 10, 9, 1, 0]);
    const resisted = (face) => rolled(resistInfluence, { level: 6 }, { influence: [face] }).resisted;
    expect([10, 11].map(resisted)).toEqual([false, true]);
  });

  test.each([
    ['SUGGESTION', 8],
    ['HYPNOSIS', 8],
    ['QUEST', 10],
    ['GEAS', 10],
  ])('%s fails from level %i', (influence, first) => {
    const resisted = (level) => rolled(resistInfluence, { level, influence }).resisted;
    expect([first - 1, first].map(resisted)).toEqual([false, true]);
  });

  test('from level 10 it meets telepathy with Intelligence 18, and the spells geas and quest pass it by', () => {
    const intelligence = (level) => rolled(resistInfluence, { level, influence: 'TELEPATHY' }).intelligence;
    expect([9, 10].map(intelligence)).toEqual([null, 18]);
    for (const [spell, name] of [['geas', 'MAGIC_USER'] as const, ['quest', 'CLERIC'] as const]) {
      const input = { ruleset: 'BX', spell, caster: { class: name, level: 14 }, targets: [monk(9), monk(10)] };
      expect(rolled(castSpell, input, { save: [1] }).targets.map(kinds)).toEqual([['HEXED'], []]);
    }
  });
});

describe('the quivering palm', () => {
  const master = { character: sheet('MONK', 13).state };
  const palm = (attack: number, more = {}) =>
    rolled(
      useQuiveringPalm,
      { monk: master, target: { class: 'FIGHTER', armorClass: 3 }, ...more },
      { attack: [attack] },
    );

  test('monk-quivering-palm: it kills on a hit, and hit or miss is spent for a week', () => {
    expect(palm(10)).toMatchObject({ hit: true, target: { dead: true } });
    const missed = palm(9);
    expect(missed).toMatchObject({ hit: false, target: { dead: false } });
    const again = (rounds) => ({ monk: { character: after(missed.monk.state, rounds) }, target: {}, withhold: true });
    expect(refusal(useQuiveringPalm, again(7 * DAY - 1)).message).toMatch(/after 7 days/);
    expect(rolled(useQuiveringPalm, again(7 * DAY), { attack: [20] }).hit).toBe(true);
  });

  test('the command may wait a day for each level, and only its own monk can give it', () => {
    const { target } = palm(10, { withhold: true });
    const command = (rounds, by = master) => ({ monk: by, target: { character: after(target.state, rounds) } });
    expect(target.dead).toBe(false);
    expect(rolled(commandDeath, command(13 * DAY - 1)).target.dead).toBe(true);
    expect(refusal(commandDeath, command(13 * DAY)).path).toBe('target');
    expect(refusal(commandDeath, command(1, monk(16))).path).toBe('target');
  });

  test('is refused below level 13, and against more Hit Dice', () => {
    expect(refusal(useQuiveringPalm, { monk: monk(12), target: {} }).message).toMatch(/at level 13/);
    expect(refusal(useQuiveringPalm, { monk: master, target: { hitDice: '13+1' } }).message).toMatch(/13\+1 Hit Dice/);
  });
});

describe('the duel for a level', () => {
  const sixth = { ...sheet('MONK', 6).state, xp: 99_000 };
  const earned = () => rolled(awardExperience, { characters: [sixth], treasureValue: 2_000 }, { hitPoints: [4] });
  const challenger = earned().characters[0].state;
  const holder = { ...sheet('MONK', 7).state, key: 'tal', name: 'Tal', xp: 180_000 };

  test('ex-monk-duel: the loser of the duel for level 7 has 50,000 XP and level 6', () => {
    expect(challenger).toMatchObject({ level: 7, provisional: true });
    expect(rolled(resolveDuel, { challenger, winner: 'HOLDER' })).toMatchObject({
      toTheDeath: false,
      challenger: { level: 6, xp: 50_000, provisional: false, hitPoints: { current: 18, max: 18 } },
    });
  });

  test('monk-challenge: a winning challenger keeps the level, and the holder drops instead', () => {
    expect(rolled(resolveDuel, { challenger, holder, winner: 'CHALLENGER' })).toMatchObject({
      challenger: { level: 7, xp: challenger.xp, provisional: false },
      holder: { level: 6, xp: 50_000 },
    });
  });

  const KILLING_BLOW = { initiative: [6, 1], 'attack:oma': [20], chance: [100] };

  test('duel-terms: fought here, it spares a monk of the same alignment and no other', () => {
    const spared = rolled(resolveDuel, { challenger, holder }, KILLING_BLOW);
    expect(spared).toMatchObject({
      winner: 'CHALLENGER',
      rounds: [{ round: 1 }],
      holder: { hitPoints: { current: 1 } },
    });
    expect(JSON.stringify(spared.rounds)).not.toContain('slain');
    expect(rolled(resolveDuel, { challenger, holderAlignment: 'CHAOTIC' }, KILLING_BLOW)).toMatchObject({
      toTheDeath: true,
      holder: { name: 'Grand Master of Dragons', hitPoints: { current: 0 } },
    });
  });

  test('duel-terms: when both fall, no level changes', () => {
    const script = { initiative: [3, 3], 'attack:oma': [20], 'attack:tal': [20], chance: [100, 100] };
    const bx = (state) => ({ ...state, ruleset: 'BX' });
    expect(rolled(resolveDuel, { challenger: bx(challenger), holder: bx(holder) }, script)).toMatchObject({
      winner: null,
      challenger: { level: 7, provisional: true, hitPoints: { current: 1 } },
      holder: { level: 7, hitPoints: { current: 1 } },
    });
  });

  test('two duelists with one key are told apart', () => {
    const input = { challenger, holder: { ...holder, key: 'oma' }, winner: 'HOLDER' };
    expect(call(resolveDuel, input).result).toMatchObject({ challenger: { key: 'oma' }, holder: { key: 'oma-2' } });
  });

  test('reads as an account of the fight', () => {
    expect(text(resolveDuel, { challenger, holder })).toMatch(
      /duel for Grand Master of Dragons[^]*Round 1[^]*open hand/,
    );
  });

  test.each([
    [{ challenger: sixth }, 'challenger'],
    [{ challenger: holder }, 'challenger'],
    [{ challenger: sheet('FIGHTER', 1).state }, 'challenger'],
    [{ challenger: { ...challenger, hitPoints: 0 } }, 'challenger'],
    [{ challenger: { ...challenger, hitPoints: 0 }, winner: 'CHALLENGER' }, 'winner'],
    [{ challenger, holder: { ...sixth, key: 'tal' } }, 'holder'],
    [{ challenger, holder, holderAlignment: 'LAWFUL' }, 'holderAlignment'],
  ])('refuses case %#', (input, path) => {
    expect(refusal(resolveDuel, input).path).toBe(path);
  });
});
