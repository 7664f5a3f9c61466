import { checkMorale, moraleOdds } from '../../../src/operations/battle';
import { call } from '../../support/call';
import { supplied } from '../../support/dice';
import {
  actors,
  BX,
  carrying,
  hp,
  item,
  mage,
  order,
  post,
  refused,
  round,
  soldier,
  start,
  told,
  who,
  type Battle,
} from './support';

const LOSE = { initiative: [1, 6] };
const missile = order('mage', 'CAST', { spell: 'magic missile' });
const isSpent = ({ characters }: Battle) => characters[0]!.spells[0]!.cast;

describe('bx-round-procedure', () => {
  const duel = (more: object = BX) => start([mage(['magic missile'])], [soldier('b')], more);

  test.each([[[missile]], [[]]])('a caster hit before its turn loses the spell, with the orders %j', (orders) => {
    const after = round(duel(), { ...LOSE, attack: [20], damage: [1] }, orders);
    expect([actors(after, 'SPELL_SPOILED'), actors(after, 'ATTACK'), hp(after, 'b'), isSpent(after)]).toEqual([
      ['mage'],
      ['b'],
      20,
      true,
    ]);
  });

  test('a miss, a tie, a hit in an earlier round and the 1991 rules all leave the spell whole', () => {
    const struck = round(duel(), { attack: [20], damage: [1] }, [order('mage', 'WAIT')]);
    const archer = start([mage(['magic missile'])], [soldier('b', { weapon: 'short bow' })], { ...BX, distance: 30 });
    const rounds = [
      round(duel(), { ...LOSE, attack: [1] }, [missile]),
      round(archer, { initiative: [3, 3], attack: [20], damage: [1] }, [missile]),
      round(struck, { ...LOSE, attack: [1] }, [missile]),
      round(duel({}), { ...LOSE, attack: [20], damage: [1] }, [missile]),
    ];
    expect(rounds.map((each) => actors(each, 'SPELL'))).toEqual([['mage'], ['mage'], ['mage'], ['mage']]);
  });

  test('a failed save spoils a spell, and a passed one does not', () => {
    const battle = start([mage(['magic missile'])], [mage(['charm person'], { key: 'foe' })], BX);
    const spoiled = (save: number) =>
      actors(
        round(battle, { ...LOSE, save: [save] }, [missile, order('foe', 'CAST', { spell: 'charm person' })]),
        'SPELL_SPOILED',
      );
    expect([spoiled(1), spoiled(20)]).toEqual([['mage'], []]);
  });

  test('a caster whose target has gone out of range does nothing else', () => {
    const battle = start([mage(['web'])], [soldier('b')], { ...BX, distance: 10 });
    const after = round(battle, LOSE, [order('mage', 'CAST', { spell: 'web', target: 'b' }), order('b', 'WITHDRAW')]);
    expect([actors(after, 'SPELL', 'ATTACK', 'MOVE'), isSpent(after)]).toEqual([['b'], false]);
    expect(after.notes).toEqual([expect.stringContaining('order to CAST')]);
  });

  test('a declared retreat gives +2 to a foe who acts first', () => {
    const blow = (more: object) =>
      told(round(start([soldier('a')], [soldier('b')], more), { ...LOSE, attack: [5] }, [order('a', 'RETREAT')]));
    expect([blow(BX), blow({})]).toEqual([
      expect.stringContaining('5+2 against'),
      expect.stringContaining('5 against'),
    ]);
  });

  test('a move of 40 feet and a blow share a round, and CLOSE is only the move', () => {
    const at = (distance: number) => start([soldier('a')], [post('b')], { ...BX, distance });
    expect(hp(round(at(45), { attack: [20], damage: [3] }), 'b')).toBe(17);
    expect([round(at(46)), round(at(45), {}, [order('a', 'CLOSE')])].map((each) => actors(each, 'ATTACK'))).toEqual([
      [],
      [],
    ]);
  });

  test('an archer moves just far enough to shoot', () => {
    const at = (distance: number) => start([soldier('a', { weapon: 'short bow' })], [post('b')], { ...BX, distance });
    const after = round(at(170), { attack: [20], damage: [2] }, [order('a', 'FIRE')]);
    expect([after.distance, hp(after, 'b')]).toEqual([150, 18]);
    expect(refused(at(191), order('a', 'FIRE')).message).toContain('reaches 150 feet');
  });

  test('one who cannot move strikes at 5 feet, and not at 10', () => {
    const blows = (more: object) => actors(round(start([soldier('a', { movement: 0 })], [post('b')], more)), 'ATTACK');
    expect([blows({ ...BX, distance: 5 }), blows({ ...BX, distance: 10 }), blows({ distance: 10 })]).toEqual([
      ['a'],
      [],
      ['a'],
    ]);
  });

  test('a confused creature of over 2 Hit Dice saves each round, and a lesser one never', () => {
    const confused = (hitDice: string) =>
      start([post('a')], [soldier('b', { hitDice, conditions: [{ kind: 'CONFUSED' }] })], BX);
    expect(actors(round(confused('2+1'), { save: [20] }), 'ATTACK')).toEqual(['b']);
    expect(told(round(confused('2+1'), { save: [1], confusion: [3, 4] }))).toContain('stands about');
    expect(actors(round(confused('2'), { confusion: [3, 4] }), 'SAVE')).toEqual([]);
  });
});

describe('orders under BX', () => {
  test('SUBDUE works on an orc, and not on a wolf', () => {
    const against = (monster: string) =>
      start([soldier('a', { weapon: 'mace' })], [post('b', { monster, hitPoints: 4 })], BX);
    const after = round(against('orc'), { attack: [20], damage: [4] }, [order('a', 'SUBDUE')]);
    expect([who(after, 'b').status, hp(after, 'b')]).toEqual(['SUBDUED', 4]);
    expect(refused(against('wolf'), order('a', 'SUBDUE')).message).toContain('intelligent');
  });

  describe('bx-brace', () => {
    const facing = (distance: number, weapon = 'spear') =>
      start(
        [carrying({ class: 'FIGHTER', key: 'a', hitPoints: 20 }, [item(weapon, { equipped: true })], BX)],
        [soldier('b')],
        { ...BX, distance },
      );

    test.each([[[1, 6]], [[6, 1]]])(
      'a set spear meets a charge first, for double damage, on initiative %j',
      (initiative) => {
        const after = round(facing(60), { initiative, attack: [20, 1], damage: [4] }, [
          order('a', 'BRACE'),
          order('b', 'CHARGE'),
        ]);
        expect([actors(after, 'ATTACK'), hp(after, 'b')]).toEqual([['a', 'b'], 12]);
      },
    );

    test('it does plain damage to a foe who walks up, and a sword cannot be set', () => {
      expect(hp(round(facing(30), { ...LOSE, attack: [1, 20], damage: [4] }, [order('a', 'BRACE')]), 'b')).toBe(16);
      expect(refused(facing(60, 'sword'), order('a', 'BRACE')).code).toBe('RULE_VIOLATION');
    });
  });

  test('a lance does plain damage when nobody ordered a charge', () => {
    const battle = start([soldier('a', { weapon: 'lance', movement: 240 })], [post('b')], { ...BX, distance: 70 });
    expect(hp(round(battle, { attack: [20], damage: [4] }), 'b')).toBe(16);
  });
});

describe('bx-morale', () => {
  const KILL = { attack: [20], damage: [6] };
  const band = (count: number, more: object = {}) =>
    start([soldier('a')], [post('orc', { monster: 'orc', morale: 8, hitPoints: 1, count, ...more })], BX);

  test('a lone creature never checks for its wounds', () => {
    const hurt = round(start([soldier('a')], [post('b', { morale: 7, hitPoints: 7 })], BX), KILL);
    expect([hurt, round(hurt, { attack: [1] })].flatMap((each) => actors(each, 'MORALE'))).toEqual([]);
  });

  test('a death on the other side is no cause', () => {
    const battle = start(
      [soldier('a', { morale: 7 }), post('c', { morale: 7 })],
      [post('b', { hitPoints: 1 }), post('d', { feetBehind: 20 })],
      BX,
    );
    expect(actors(round(round(battle, KILL)), 'MORALE')).toEqual([]);
  });

  test('bx-routed-xp: the check opens the side’s next turn, double sixes fail, and the routed earn XP', () => {
    const after = round(band(3), { ...KILL, morale: [6, 6] });
    expect(after).toMatchObject({ winner: 0, round: 1, sides: [{ xp: 30 }, {}], defeated: [{ count: 3 }] });
  });

  test('turned undead earn XP', () => {
    const battle = start([{ class: 'CLERIC', level: 2 }], [{ monster: 'skeleton', count: 2 }], BX);
    expect(round(battle, { hitDice: [1, 1] }).sides[0]!.xp).toBe(20);
  });

  test('two passes end the checks, even for bats', () => {
    const wait = [order('a', 'WAIT')];
    const bats = start([soldier('a')], [{ monster: 'normal bat', count: 2, defaultOrder: { kind: 'WAIT' } }], BX);
    const twice = round(round(bats, { morale: [1, 1] }, wait), { morale: [1, 1] }, wait);
    expect(actors(round(twice, {}, wait), 'MORALE')).toEqual([]);
  });

  test('a score of 2 runs at once, with no roll', () => {
    const after = round(start([post('a')], [soldier('b', { morale: 2 })], BX));
    expect([who(after, 'b').status, actors(after, 'ATTACK')]).toEqual(['FLED', []]);
  });

  test('a retainer makes no check when its side is halved', () => {
    const { character } = carrying({ class: 'FIGHTER', key: 'hired' }, [], BX) as { character: object };
    const hired = {
      character: { ...character, retainer: { employer: 'b', morale: 7 } },
      defaultOrder: { kind: 'WAIT' },
    };
    const battle = start([soldier('a')], [post('b', { hitPoints: 1 }), hired], BX);
    expect(actors(round(battle, KILL, [order('a', 'ATTACK', { target: 'b' })]), 'MORALE')).toEqual([]);
  });

  test('checkMorale fails on double sixes, and cuts a modifier down to 2', () => {
    const check = (input: object, morale: number[]) =>
      call(checkMorale, { ...BX, ...input, dice: supplied({ morale }) }).result;
    expect(check({ morale: 11 }, [6, 6])).toMatchObject({ outcome: 'BREAKS', notes: [] });
    expect(check({ morale: 7, modifier: 4 }, [5, 5])).toMatchObject({
      morale: 9,
      success: false,
      notes: [expect.stringContaining('+2')],
    });
  });

  test.each([
    [2, 2, 0],
    [4, -2, 1 / 36],
    [7, 0, 21 / 36],
    [11, 0, 35 / 36],
    [12, -2, 1],
  ])('a score of %i with a modifier of %i holds %f of the time', (morale, modifier, chance) => {
    expect(call(moraleOdds, { ...BX, morale, modifier })).toMatchObject({
      chance: expect.closeTo(chance),
      fanaticChance: 0,
    });
  });
});
