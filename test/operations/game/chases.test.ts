import { carried } from '../../support/characters';
import {
  ann,
  bo,
  type Command,
  EAST,
  enter,
  gold,
  MET,
  orcs,
  play,
  referee,
  rollsOf,
  roomOf,
  row,
  type Setup,
  stock,
  TAKE,
  told,
  wealth,
  whyNot,
} from './support';

const FLEE: Command = { kind: 'FLEE' };
/** In the third room of a row, 110 feet from the stairs, and 20 from two orcs who move 120. */
const facing = (setup: Setup = {}, reaction = 'HOSTILE') =>
  play(play(enter({ rooms: [{}, {}, orcs(2, reaction)], ...setup }), EAST), EAST, MET);
const CHASES = { BASIC: { morale: [1, 1] }, BX: { reaction: [1, 1] } };

describe('fleeing', () => {
  test('from those who are not hostile is backing away, with no roll', () => {
    const game = play(play(enter({ rooms: [{}, orcs(2)] }), EAST, { ...MET, reaction: [4, 4] }), FLEE);
    expect(game).toMatchObject({ phase: 'EXPLORING', room: 1, rolls: [] });
  });

  test('game-chase: a BASIC party that is not followed stops in the room that it came from', () => {
    const game = play(facing(), FLEE, { morale: [6, 5] });
    expect(game).toMatchObject({ phase: 'EXPLORING', room: 2 });
    expect(play(game, EAST, MET)).toMatchObject({ phase: 'ENCOUNTER', state: { encounter: { outcome: 'HOSTILE' } } });
  });

  test('BX monsters follow on a reaction of 5 or less, and catch a slower party', () => {
    const game = facing({ ruleset: 'BX', party: [ann(), bo(gold(700))] });
    const caught = play(game, FLEE, { reaction: [2, 3] });
    expect([caught.phase, play(game, FLEE, { reaction: [3, 3] }).phase]).toEqual(['BATTLE', 'EXPLORING']);
    expect(caught.events).toContainEqual(expect.objectContaining({ kind: 'CHASE', success: false }));
    expect(caught.state.position?.x).toBeLessThan(13);
  });

  test('game-chase: a party that is followed runs on toward the entrance, and the pursuers go back', () => {
    const game = play(facing({ ruleset: 'BX' }), FLEE, CHASES.BX);
    expect(game).toMatchObject({ phase: 'EXPLORING', room: null, state: { position: { x: 2, y: 2 } } });
    expect(roomOf(game, 3).monsters?.[0]?.members).toHaveLength(2);
  });

  test('game-chase: a shut door is a turning, where BASIC pursuers keep the trail 25% of the time', () => {
    const doors = [{ x: 10, y: 2, direction: 'EAST', kind: 'CLOSED' }];
    const lost = play(facing({ doors }), FLEE, { ...CHASES.BASIC, trail: [26] });
    expect(lost).toMatchObject({ phase: 'EXPLORING', room: 2 });
    expect(play(facing({ doors }), FLEE, { ...CHASES.BASIC, trail: [25] }).room).not.toBe(2);
    expect(rollsOf(play(facing(), FLEE, CHASES.BASIC), 'trail')).toEqual([]);
  });

  test('game-chase: so is a corner', () => {
    const squares = [
      [6, 2],
      [7, 2],
      [7, 3],
      [7, 4],
    ];
    const floors = [row([{}, { x: 6, y: 5, ...orcs(2, 'HOSTILE') }], { corridors: [{ squares }] })];
    const game = play(play(enter({ floors }), EAST, MET), FLEE, { ...CHASES.BASIC, trail: [100] });
    expect(game).toMatchObject({ phase: 'EXPLORING', room: 1 });
  });

  test('game-chase: a party that runs into a dead end is caught there', () => {
    const met = enter({ ruleset: 'BX', rooms: [orcs(2, 'HOSTILE'), {}] }, MET);
    const game = play(met, { kind: 'FLEE', exit: 'east' }, CHASES.BX);
    expect(game).toMatchObject({ phase: 'BATTLE', room: 2 });
    expect(game.players.creatures).toHaveLength(2);
    expect(roomOf(game, 1).monsters).toBeUndefined();
  });

  test('the players are not told the pursuers’ rolls', () => {
    const game = play(facing(), FLEE, { morale: [6, 5] });
    expect(rollsOf(game, 'morale')).toMatchObject([{ secret: true }]);
    expect(told(game)).not.toMatch(/morale/i);
  });
});

describe('bait', () => {
  const party = [ann({ ...gold(100), equipment: [carried('iron-rations', { quantity: 2 })] })];

  test.each([
    ['BASIC', 3],
    ['BX', 50],
  ] as const)('under %s, half of the coins stop the pursuers on a %i, and are theirs', (ruleset, face) => {
    const game = play(
      facing({ ruleset, party }),
      { kind: 'FLEE', bait: 'TREASURE' },
      { ...CHASES[ruleset], bait: [face] },
    );
    expect([game.phase, wealth(game)]).toEqual(['EXPLORING', [50]]);
    expect(roomOf(game, 3).monsters?.[0]?.carried?.coins.gp).toBe(50);
  });

  test('coins that nobody stops for lie where they fell', () => {
    const fled = play(facing({ party }), { kind: 'FLEE', bait: 'TREASURE' }, { morale: [6, 5] });
    const back = referee(play(fled, EAST, MET), { clear: true });
    expect([wealth(back), wealth(play(back, TAKE))]).toEqual([[50], [100]]);
  });

  test('food costs a ration', () => {
    const game = play(facing({ party }), { kind: 'FLEE', bait: 'FOOD' }, { ...CHASES.BASIC, bait: [1] });
    expect([game.phase, stock(game, 'iron-rations')]).toEqual(['EXPLORING', 1]);
  });

  test('has to be carried', () => {
    expect(whyNot(facing(), { kind: 'FLEE', bait: 'FOOD' })).toMatch(/no food/);
    expect(whyNot(facing(), { kind: 'FLEE', bait: 'TREASURE' })).toMatch(/no coins/);
  });
});
