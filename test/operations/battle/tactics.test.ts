import { adjustBattle, resolveBattle, resolveRound, simulateBattle } from '../../../src/operations/battle';
import { balanceEncounter } from '../../../src/operations/dungeon';
import { call, text } from '../../support/call';
import {
  actors,
  BX,
  carrying,
  item,
  mage,
  order,
  post,
  round,
  sides,
  soldier,
  start,
  told,
  who,
  type Battle,
} from './support';

const LOSE = { initiative: [1, 6] };

describe('the default tactics do not bias the odds', () => {
  test.each([
    ['hill giant', 25],
    ['storm giant', 10],
  ])('a %s throws on a roll of up to %i, and else closes', (monster, percent) => {
    const battle = start([{ monster, key: 'a' }], [post('b', { hitPoints: 99 })], { distance: 60 });
    expect([percent, percent + 1].map((face) => actors(round(battle, { chance: [face] }), 'ATTACK'))).toEqual([
      ['a'],
      [],
    ]);
  });

  test('a wounded displacer beast keeps to its tentacles', () => {
    const battle = start([{ monster: 'displacer beast', hitPoints: 5, maxHitPoints: 30 }], [post('b')]);
    expect(told(round(battle))).toMatch(/tentacle[^]*tentacle/);
  });

  test.each([[{}], [BX]])('inert-foes: mold is left alone, with nothing spent on it, under %j', (more) => {
    const after = round(
      start([mage(['sleep', 'fire ball']), { class: 'FIGHTER' }], [{ monster: 'yellow mold' }], {
        ...more,
        distance: 30,
      }),
    );
    expect([actors(after, 'SPELL', 'ATTACK'), after.winner, after.sides[0]!.xp]).toEqual([[], 0, 0]);
  });

  test.each([[{}], [BX]])('a fire ball is kept from a melee, and friends do not run in under one, under %j', (more) => {
    const at = (distance: number) =>
      round(start([mage(['fire ball']), soldier('a')], [soldier('b', { hitPoints: 99 })], { ...more, distance }));
    expect([actors(at(5), 'SPELL'), actors(at(40), 'SPELL')]).toEqual([[], ['mage']]);
    expect(actors(at(40), 'MOVE')).toEqual(['b']);
  });

  test('nothing is spent on boars that only watch', () => {
    const casters = [
      mage(['fire ball']),
      { class: 'CLERIC', level: 4, key: 'cleric', spells: ['bless'] },
      post('a', { count: 3 }),
    ];
    const battle = start(casters, [{ monster: 'boar', key: 'boar', hitPoints: 99 }], { ...BX, distance: 200 });
    expect([[order('boar', 'WAIT')], []].map((orders) => actors(round(battle, {}, orders), 'SPELL'))).toEqual([
      [],
      ['mage', 'cleric'],
    ]);
  });

  test('the charmed use no wand', () => {
    const wielder = carrying(mage([]), [item('wand-of-paralyzation', { charges: 5, identified: true })]);
    const against = (conditions: object[]) =>
      start([{ ...wielder, conditions }, soldier('a')], [soldier('b')], { distance: 30 });
    const uses = [[], [{ kind: 'CHARMED', source: 'b' }]].map((conditions) =>
      actors(round(against(conditions), { initiative: [6, 1] }), 'ITEM'),
    );
    expect(uses).toEqual([['mage'], []]);
  });

  test('the pieces of an ochre jelly are worth its 300 XP together', () => {
    const split = round(start([soldier('a', { weapon: 'sword' })], [post('b', { monster: 'ochre jelly' })]), {
      attack: [20],
    });
    const pieces = split.sides[1]!.combatants.filter(({ status }) => status === 'STANDING');
    const adjustments = pieces.map(({ key }) => ({ combatant: key, damage: 99 }));
    expect([pieces.length > 1, call(adjustBattle, { battle: split.state, adjustments }).result.sides[0]!.xp]).toEqual([
      true,
      300,
    ]);
  });
});

describe('tactics', () => {
  test('THRIFTY spends no spell, charge or potion, and is kept in the state', () => {
    const gear = [
      item('wand-of-paralyzation', { charges: 5, identified: true }),
      item('potion-of-healing', { identified: true }),
    ];
    const hoarder = carrying(mage(['sleep'], { hitPoints: 2, maxHitPoints: 20 }), gear);
    const spent = (tactics: string) =>
      actors(round(start([{ ...hoarder, tactics }], [soldier('b')], { distance: 50 })), 'SPELL', 'ITEM');
    expect([spent('STANDARD'), spent('THRIFTY')]).toEqual([['mage'], []]);
  });

  test('a combatant’s own outweigh its side’s, and the referee may change them', () => {
    const ours = {
      tactics: 'THRIFTY',
      surprised: false,
      combatants: [mage(['magic missile']), mage(['magic missile'], { key: 'keen', tactics: 'STANDARD' })],
    };
    const battle = start([], [], {
      sides: [ours, { surprised: false, combatants: [soldier('b', { hitPoints: 99 })] }],
    });
    const changed = call(adjustBattle, {
      battle: battle.state,
      adjustments: [{ combatant: 'mage', tactics: 'STANDARD' }],
    }).result;
    expect([battle, changed].map((each) => actors(round(each), 'SPELL'))).toEqual([['keen'], ['mage', 'keen']]);
  });

  test.each([[{}], [BX]])('cautious-tactics: CAUTIOUS runs at half strength from a fresher foe, under %j', (more) => {
    const fate = (tactics: string, damage: number, foe: object = {}) => {
      const battle = start([soldier('a', { hitPoints: 12, tactics })], [soldier('b', foe)], more);
      return who(round(round(battle, { attack: [1, 20], damage: [damage] }), {}, [order('b', 'WAIT')]), 'a').status;
    };
    const worseOff = { hitPoints: 40, maxHitPoints: 99 };
    expect([fate('CAUTIOUS', 6), fate('CAUTIOUS', 5), fate('CAUTIOUS', 6, worseOff), fate('STANDARD', 6)]).toEqual([
      'FLED',
      'STANDING',
      'STANDING',
      'STANDING',
    ]);
  });

  test('a forecast goes by them, and says so', () => {
    const input = (tactics: string) => ({
      sides: [
        { tactics, surprised: false, combatants: [mage(['sleep'], { hitPoints: 1 })] },
        { surprised: true, combatants: [soldier('b', { hitPoints: 500 })] },
      ],
      distance: 5,
      trials: 20,
    });
    const [lavish, thrifty] = ['STANDARD', 'THRIFTY'].map((tactics) => call(simulateBattle, input(tactics)).result);
    expect([lavish!.sides[0]!.winChance, thrifty!.sides[0]!.winChance]).toEqual([1, 0]);
    expect(thrifty!.sides.map(({ tactics }) => tactics)).toEqual(['THRIFTY', 'STANDARD']);
    expect(text(simulateBattle, input('THRIFTY')).replace(/\s+/g, ' ')).toContain('thrifty tactics for Magic-User');
  });

  test('so does balanceEncounter', () => {
    const input = {
      party: [mage(['sleep'], { level: 1, hitPoints: 4 })],
      monster: 'ogre',
      risk: 'HIGH',
      trials: 50,
      distance: 100,
    };
    const [lavish, thrifty] = ['STANDARD', 'THRIFTY'].map((tactics) => call(balanceEncounter, { ...input, tactics }));
    expect([lavish!.result.suggestions.length, thrifty!.result.suggestions.length]).toEqual([1, 0]);
    expect([thrifty!.result.tactics, thrifty!.summary]).toEqual([
      'THRIFTY',
      expect.stringContaining('thrifty tactics'),
    ]);
  });
});

describe('nothing is lost in silence', () => {
  const lapses = ({ notes }: Battle) => notes.filter((note) => note.includes('order to'));

  test('mutual surprise has an event, and the orders of the surprised a note', () => {
    const both = [soldier('a'), soldier('b')].map((each) => ({ surprised: true, combatants: [each] }));
    const { state } = start([], [], { sides: both });
    const { result } = call(resolveRound, { battle: state, orders: [order('a', 'ATTACK')] });
    expect([result.events.map(({ kind }) => kind), result.notes]).toEqual([
      ['SURPRISE'],
      [expect.stringMatching(/A's order to ATTACK.*surprised/)],
    ]);
  });

  test('an order lapses when its taker is slain, before its turn or within it', () => {
    const first = round(
      start([soldier('a', { hitPoints: 1 }), post('c', { feetBehind: 50 })], [soldier('b')]),
      { ...LOSE, attack: [20] },
      [order('a', 'ATTACK')],
    );
    const tied = round(start([soldier('a', { hitPoints: 1 })], [mage(['magic missile'])]), { initiative: [3, 3] }, [
      order('a', 'ATTACK'),
      order('mage', 'CAST', { spell: 'magic missile' }),
    ]);
    expect([lapses(first), lapses(tied)]).toEqual([
      [expect.stringContaining('A is dead')],
      [expect.stringContaining('A is dead')],
    ]);
  });

  test('a change of target is told, and an order that is obeyed is not', () => {
    const battle = start([soldier('first'), soldier('a')], [post('b', { hitPoints: 1 }), post('c')]);
    const orders = ['first', 'a'].map((key) => order(key, 'ATTACK', { target: 'b' }));
    expect(lapses(round(battle, { attack: [20, 1] }, orders))).toEqual([
      expect.stringMatching(/A's order.*B, is dead/),
    ]);
  });

  test('a standing order that cannot be followed is told once, with the reason', () => {
    const standing = mage(['shield'], { defaultOrder: { kind: 'CAST', spell: 'shield' } });
    const { result } = call(resolveBattle, { sides: sides([standing], [post('b', { hitPoints: 99 })]), maxRounds: 4 });
    expect(lapses(result)).toEqual([expect.stringMatching(/round 2.*standing order to CAST.*not have Shield ready/)]);
  });

  test('a weapon that the class may not use is told in a battle and in its forecast', () => {
    const cleric = carrying({ class: 'CLERIC' }, [item('sword', { equipped: true })]);
    expect(round(start([cleric], [post('b')])).notes).toEqual([expect.stringContaining('sword')]);
    expect(call(simulateBattle, { sides: sides([cleric], [post('b')]), trials: 1 }).result.notes).toEqual([
      expect.stringContaining('sword'),
    ]);
  });

  test('what a record leaves to the referee is told once for each kind', () => {
    const two = sides([soldier('a')], [{ monster: 'vampire-8-hd', count: 2 }]);
    const { notes } = start([], [], { sides: two });
    expect([notes.length > 0, new Set(notes).size, notes.every((note) => note.startsWith('Vampire'))]).toEqual([
      true,
      notes.length,
      true,
    ]);
    expect(call(simulateBattle, { sides: two, trials: 1 }).result.notes).toContain(`Not simulated. ${notes[0]}`);
  });

  test('flight and surrender say what may follow', () => {
    const after = (kind: string) => round(start([post('a')], [soldier('b')]), {}, [order('b', kind)]).notes;
    expect([after('RETREAT'), after('SURRENDER')]).toEqual([
      [expect.stringContaining('nowhere to run')],
      [expect.stringContaining('treasure')],
    ]);
  });
});
