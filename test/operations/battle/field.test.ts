import { resolveBattle, rollSurprise, startBattle } from '../../../src/operations/battle';
import { call } from '../../support/call';
import { supplied } from '../../support/dice';
import {
  actors,
  BX,
  carrying,
  conditions,
  hp,
  item,
  mage,
  order,
  post,
  refused,
  round,
  sides,
  soldier,
  start,
  told,
  who,
  type Battle,
} from './support';

const LOSE = { initiative: [1, 6] };
const fighter = (equipment: object[], more: object = {}) =>
  carrying({ class: 'FIGHTER', key: 'a', hitPoints: 20 }, equipment, more);

describe('gaze-timing', () => {
  const basilisk = post('b', { monster: 'basilisk' });

  test.each([5, 10, 40])('the surprised meet a basilisk’s gaze at %i feet, whatever their orders', (distance) => {
    const ours = { surprised: true, combatants: [soldier('a', { defaultOrder: { kind: 'WAIT', eyes: 'AVERTED' } })] };
    const input = { sides: [ours, { surprised: false, combatants: [basilisk] }], distance, maxRounds: 1 };
    const { result } = call(resolveBattle, { ...input, dice: supplied({ save: [1] }) });
    expect(who(result, 'a').status).toBe('PETRIFIED');
  });

  test('one who steps up to strike meets it before the blow, and only once in the round', () => {
    const battle = start([soldier('a')], [soldier('b', { monster: 'basilisk' })], { distance: 10 });
    expect(actors(round(battle, { save: [1] }), 'ATTACK')).toEqual([]);
    expect(actors(round(battle, { save: [20], attack: [1, 1] }), 'SAVE')).toHaveLength(1);
  });

  test.each([[{}], [BX]])('a stench counts in the first exchange, under %j', (more) => {
    const battle = start([fighter([], more)], [soldier('b', { monster: 'troglodyte' })], { ...more, distance: 30 });
    expect(told(round(battle, { ...LOSE, save: [1] }, [order('a', 'ATTACK')]))).toMatch(/fist: \d+-2 against/);
  });
});

test('an invisible stalker has only the usual chance to surprise those who see it', () => {
  const upTo = (seen: object[]) =>
    call(rollSurprise, {
      sides: [{ combatants: [{ conditions: seen }] }, { combatants: [{ monster: 'invisible stalker' }] }],
    }).result.sides[0]!.upTo;
  expect([upTo([]), upTo([{ kind: 'SEES_INVISIBLE' }])]).toEqual([5, 2]);
});

describe('outdoor-battles', () => {
  const open = (distance: number, more: object = BX) => ({ ...more, distance, surroundings: ['OUTDOORS'] });

  test('under BX a move of 40 is 40 yards, and under BASIC 40 feet', () => {
    const left = (more: object) => round(start([soldier('a')], [post('b')], open(300, more))).distance;
    expect([left(BX), left({})]).toEqual([180, 260]);
  });

  test('a short bow is at short range up to 50 yards, and at long range up to 150', () => {
    const shot = (feet: number) =>
      told(round(start([soldier('a', { weapon: 'short bow' })], [post('b')], open(feet)), { attack: [5] }));
    expect([15, 150, 151, 450].map((feet) => /bow: (\S+) against/.exec(shot(feet))?.[1])).toEqual([
      '5+1',
      '5+1',
      '5',
      '5-1',
    ]);
  });

  test('a spell’s range grows, and a breath does not', () => {
    const cast = order('mage', 'CAST', { spell: 'magic missile', target: 'b' });
    const at = (feet: number) => start([mage(['magic missile'])], [post('b')], open(feet));
    expect(actors(round(at(450), {}, [cast]), 'SPELL')).toEqual(['mage']);
    expect(refused(at(451), cast).message).toContain('reaches 450');
    const dragon = start([{ monster: 'red dragon', key: 'a' }], [post('b')], open(100));
    expect(refused(dragon, order('a', 'USE_POWER', { power: 'fire breath', target: 'b' })).message).toContain(
      'reaches 90',
    );
  });

  test('the sides start 4d6 × 10 yards apart', () => {
    const input = { ...BX, surroundings: ['OUTDOORS'], sides: sides([soldier('a')], [soldier('b')]) };
    expect(call(startBattle, { ...input, dice: supplied({ distance: [1, 2, 3, 4] }) }).result.distance).toBe(300);
  });
});

describe('fliers-aloft', () => {
  const flying = { conditions: [{ kind: 'FLYING' }] };
  const wolf = soldier('wolf', { monster: 'wolf' });

  test('wolves cannot bite a flier who shoots from above', () => {
    const kit = [item('sword', { equipped: true }), item('short-bow'), item('arrow', { quantity: 5 })];
    const after = round(start([{ ...fighter(kit), ...flying }], [wolf]), { attack: [1] });
    expect([actors(after, 'ATTACK'), told(after)]).toEqual([['a'], expect.stringContaining('short bow')]);
  });

  test('they can once it comes down to strike, and an archer always can', () => {
    expect(actors(round(start([soldier('a', flying)], [wolf])), 'ATTACK')).toEqual(['a', 'wolf']);
    expect(actors(round(start([post('a', flying)], [soldier('b', { weapon: 'short bow' })])), 'ATTACK')).toEqual(['b']);
  });

  test('wings keep a creature out of reach only outdoors', () => {
    const under = (surroundings: string[]) =>
      start([soldier('a')], [post('b', { monster: 'griffon' })], { ...BX, surroundings });
    expect(refused(under(['OUTDOORS']), order('a', 'ATTACK')).message).toContain('in the air');
    expect(actors(round(under([]), {}, [order('a', 'ATTACK')]), 'ATTACK')).toEqual(['a']);
  });
});

describe('who stands where', () => {
  const distances = (party: object[], more: object = {}) => {
    const { result } = call(startBattle, {
      sides: [{ combatants: party, ...more }, { combatants: [{}] }],
      distance: 30,
    });
    return result.sides[0]!.combatants.map(({ distance }) => distance);
  };

  test('marching-order: a magic-user stands 10 feet back, unless the caller places anyone', () => {
    expect(distances([mage([]), { class: 'FIGHTER' }])).toEqual([40, 30]);
    expect(distances([mage([]), { class: 'FIGHTER' }], { formation: 'ABREAST' })).toEqual([30, 30]);
    expect(distances([mage([]), { class: 'FIGHTER', feetBehind: 5 }])).toEqual([30, 35]);
  });

  test.each([[{}], [BX]])('frontage: two fight abreast, and a third steps up when one falls, under %j', (more) => {
    const battle = start([post('a', { hitPoints: 99 })], [soldier('b', { count: 4, hitPoints: 1 })], {
      ...more,
      frontage: 2,
    });
    expect(actors(round(battle), 'ATTACK')).toEqual(['b-1', 'b-2']);
    const thinned = round(battle, { attack: [20] }, [order('a', 'ATTACK', { target: 'b-1' })]);
    expect(actors(round(thinned), 'ATTACK')).toEqual(['b-2', 'b-3']);
  });

  test('on a tie, a foe who closes is too near to be shot', () => {
    const battle = start([fighter([item('long-bow'), item('arrow')])], [soldier('b')], { distance: 40 });
    const after = round(battle, { initiative: [3, 3] }, [order('a', 'FIRE')]);
    expect([told(after), after.notes]).toEqual([
      expect.stringContaining('(fist'),
      [expect.stringContaining('order to FIRE')],
    ]);
  });

  test('THROW stabs with a dagger at arm’s length, and hurls a rope for 1d3', () => {
    const thrown = (weapon: string, distance: number) =>
      round(start([fighter([item(weapon)])], [post('b')], { distance }), { attack: [20], damage: [3] }, [
        order('a', 'THROW', { weapon }),
      ]);
    expect([hp(thrown('dagger', 5), 'b'), hp(thrown('rope', 30), 'b')]).toEqual([17, 17]);
  });

  test('a shot at one who is wholly hidden tells the referee what that costs the target', () => {
    const battle = start([soldier('a', { weapon: 'sling' })], [post('b')], { distance: 30 });
    expect(round(battle, {}, [order('a', 'FIRE', { cover: 4 })]).notes).toEqual([
      expect.stringContaining('wholly hidden'),
    ]);
  });
});

describe('magic in a melee', () => {
  const cleric = { class: 'CLERIC', level: 4, key: 'cleric', spells: ['bless'], feetBehind: 10 };
  const bless = (targets: string[]) => [order('cleric', 'CAST', { spell: 'bless', targets })];

  test('Bless passes over those who are in melee, and is kept if that is all of them', () => {
    const battle = start([cleric, post('a')], [post('b')]);
    const mixed = round(battle, {}, bless(['a', 'cleric']));
    expect([conditions(mixed, 'a'), conditions(mixed, 'cleric')]).toEqual([[], ['BLESSED']]);
    expect(mixed.events).toContainEqual(expect.objectContaining({ kind: 'NO_EFFECT', target: 'a' }));
    const none = round(battle, {}, bless(['a']));
    expect([conditions(none, 'a'), conditions(none, 'cleric'), none.characters[0]!.spells[0]!.cast]).toEqual([
      [],
      [],
      false,
    ]);
  });

  test('areas-and-friends: a fire ball catches a friend in the melee, and a bolt does not', () => {
    const wounds = (spell: string) => {
      const battle = start([mage([spell], { feetBehind: 50 }), post('a')], [post('b')]);
      const after = round(battle, { damage: [2, 2, 2, 2, 2], save: [1] }, [
        order('mage', 'CAST', { spell, target: 'b' }),
      ]);
      return [hp(after, 'b'), hp(after, 'a') < 20, hp(after, 'mage')];
    };
    expect([wounds('fire ball'), wounds('lightning bolt')]).toEqual([
      [10, true, 20],
      [10, false, 20],
    ]);
  });

  test('Dispel Magic reaches a foe who is named', () => {
    const battle = start([mage(['dispel magic'])], [{ monster: 'earth-elemental-staff', key: 'b' }], { distance: 100 });
    expect(round(battle, {}, [order('mage', 'CAST', { spell: 'dispel magic', target: 'b' })]).winner).toBe(0);
  });

  test('Magic Missile is neither chosen nor allowed against the unseen', () => {
    const battle = start([mage(['magic missile'])], [soldier('b', { conditions: [{ kind: 'INVISIBLE' }] })], {
      distance: 100,
    });
    expect(actors(round(battle), 'SPELL')).toEqual([]);
    expect(refused(battle, order('mage', 'CAST', { spell: 'magic missile', target: 'b' })).message).toContain(
      'cannot see',
    );
  });
});

describe('oil-pools', () => {
  const idle = [order('a', 'WAIT'), order('b', 'WAIT')];
  const poured = (more: object, flame = 'torch', foe: object = {}, distance = 30) => {
    const battle = start([fighter([item('oil'), item(flame)], more)], [post('b', { hitPoints: 99, ...foe })], {
      ...more,
      distance,
    });
    return round(battle, {}, [order('a', 'POUR_OIL')]);
  };
  const light = (battle: Battle, script = {}) => round(battle, script, [order('a', 'LIGHT_OIL')]);
  const cross = (battle: Battle, script = {}) => round(battle, script, [order('a', 'WAIT'), order('b', 'CLOSE')]);

  test('a burning pool does 1d8 to one who steps in, and under BASIC 1d8 more a round later', () => {
    const [basic, bx] = [{}, BX].map((more) => cross(light(poured(more)), { damage: [5] }));
    expect([hp(round(basic!, { damage: [2] }, idle), 'b'), hp(round(bx!, {}, idle), 'b')]).toEqual([92, 94]);
    expect(basic!.characters[0]!.state.equipment.map(({ key }) => key)).toEqual(['torch']);
  });

  test('it does nothing unlit, and burns ten rounds under BASIC and a turn under BX', () => {
    expect(hp(cross(poured({})), 'b')).toBe(99);
    const roundsAlight = (more: object) => {
      let battle = light(poured(more));
      while (battle.state.pools !== undefined) battle = round(battle, {}, idle);
      return battle.round - 1;
    };
    expect([roundsAlight({}), roundsAlight(BX)]).toEqual([10, 60]);
  });

  test('one who cannot step out burns once in every round', () => {
    const first = light(poured({}, 'torch', { movement: 0 }, 5), { damage: [1] });
    expect(hp(round(round(first, { damage: [2] }, idle), { damage: [4] }, idle), 'b')).toBe(92);
  });

  test('a tinder box lights it on 1 or 2, and with no oil or no pool the order is refused', () => {
    const battle = poured(BX, 'tinder-box');
    expect([2, 3].map((face) => light(battle, { tinder: [face] }).state.pools![0]!.burns !== undefined)).toEqual([
      true,
      false,
    ]);
    expect(refused(battle, order('a', 'POUR_OIL')).message).toContain('no flask');
    expect(refused(start([fighter([item('torch')])], [post('b')]), order('a', 'LIGHT_OIL')).message).toContain(
      'no unlit pool',
    );
  });

  test('flames take two rounds running to beat out', () => {
    const beat = [order('a', 'BEAT_FLAMES')];
    const once = round(start([soldier('a', { conditions: [{ kind: 'BURNING' }] })], [post('b')]), {}, beat);
    const interrupted = round(round(once, {}, idle), {}, beat);
    expect([once, interrupted, round(once, {}, beat)].map((each) => conditions(each, 'a'))).toEqual([
      ['BURNING'],
      ['BURNING'],
      [],
    ]);
    expect(refused(round(once, {}, beat), beat[0]!).code).toBe('RULE_VIOLATION');
  });
});

describe('torch-on-a-friend', () => {
  const slimed = { conditions: [{ kind: 'SLIMED', rounds: 9 }] };
  const bearer = fighter([item('sword', { equipped: true }), item('torch')]);

  test.each([[[order('a', 'ATTACK', { weapon: 'torch', target: 'c' })]], [[]]])(
    'needs no hit roll, with the orders %j',
    (orders) => {
      const after = round(start([bearer, post('c', slimed)], [post('b')]), { damage: [4] }, orders);
      expect([hp(after, 'c'), hp(after, 'b')]).toEqual([18, 20]);
    },
  );

  test('one may burn it off oneself', () => {
    const battle = start([{ ...bearer, ...slimed }], [post('b')]);
    expect(hp(round(battle, { damage: [4] }, [order('a', 'ATTACK', { weapon: 'torch', target: 'a' })]), 'a')).toBe(18);
  });
});
