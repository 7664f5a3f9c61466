import { carried } from '../../support/characters';
import {
  ann,
  bo,
  conditions,
  EAST,
  enter,
  exits,
  gold,
  kinds,
  LEAVE,
  mage,
  MET,
  play,
  playAll,
  referee,
  rest,
  rollsOf,
  roomOf,
  roundsBetween,
  row,
  type RulesetId,
  RULESETS,
  SEARCH,
  slay,
  start,
  stock,
  TAKE,
  told,
  TURN,
  twoFloors,
  wealth,
  WEST,
  whyNot,
} from './support';

describe('moving', () => {
  test('a game begins on the entrance stairs, with a torch lit', () => {
    const game = start();
    expect(game).toMatchObject({ phase: 'EXPLORING', turn: 0, floor: 1, room: null });
    expect(game.players.exits.map(({ kind }) => kind).sort()).toEqual(['OPENING', 'WAY_OUT']);
    expect(game.state.trip.lights).toMatchObject([{ source: 'TORCH', turnsLeft: 6 }]);
    expect(stock(game, 'torch')).toBe(5);
  });

  test.each(RULESETS)('game-clock: at 120 feet a turn, 60 feet take half a turn under %s', (ruleset) => {
    const game = play(enter({ ruleset }), EAST);
    expect(game).toMatchObject({ room: 2, state: { clock: TURN / 2 }, events: [{ kind: 'TRAVEL', amount: 50 }] });
  });

  test.each([
    ['BASIC', 500, 90, 33],
    ['BASIC', 700, 90, 33],
    ['BX', 700, 60, 50],
    ['BASIC', 1000, 60, 50],
    ['BX', 1000, 30, 100],
  ] as const)('game-clock: under %s, one with %i coins slows all to %i', (ruleset, coins, movement, rounds) => {
    const before = enter({ ruleset, party: [ann(), bo(gold(coins))] });
    expect(before.players.party.map((each) => each.movement)).toEqual([120, movement]);
    expect(roundsBetween(before, play(before, EAST))).toBe(rounds);
  });

  test('one who carries too much to move holds the party until it drops some', () => {
    const game = start({ party: [ann(), bo(gold(2500))] });
    expect(whyNot(game, EAST)).toMatch(/Bo.*DROP/);
    expect(playAll(game, { kind: 'DROP', character: 'bo', coins: { gp: 2000 } }, EAST).room).toBe(1);
  });

  test('carrying-the-fallen: the dead come along at no cost in speed, and take up no loot', () => {
    const before = slay(enter({ party: [ann(), bo(gold(1000))], rooms: [{}, { treasure: gold(100) }] }), 'bo');
    const after = play(before, EAST);
    expect(roundsBetween(before, after)).toBe(25);
    expect(wealth(play(after, TAKE))).toEqual([100, 1000]);
  });

  test('"feet" stops the party in the corridor', () => {
    const game = play(enter(), { kind: 'GO', exit: 'east', feet: 10 });
    expect(game).toMatchObject({ room: null, state: { position: { x: 6, y: 2 } } });
    expect(exits(game)).toEqual(['east', 'west']);
  });

  test('a walk stops at a junction and at a dead end, but not at a corner', () => {
    const squares = [
      [6, 2],
      [7, 2],
      [8, 2],
      [7, 3],
      [7, 4],
      [8, 4],
    ];
    const junction = play(enter({ floors: [row([{}], { corridors: [{ squares }] })] }), EAST);
    expect(junction.state.position).toMatchObject({ x: 7, y: 2 });
    expect(exits(junction)).toEqual(['east', 'south', 'west']);
    const end = play(junction, { kind: 'GO', exit: 'south' });
    expect(end.state.position).toMatchObject({ x: 8, y: 4 });
    expect(exits(end)).toEqual(['west']);
  });

  test('stairs lead down a floor, and back up', () => {
    const above = enter({ floors: twoFloors() });
    expect(above.players.exits).toContainEqual(expect.objectContaining({ key: 'east', kind: 'STAIRS_DOWN' }));
    const below = play(above, EAST);
    expect(below).toMatchObject({ floor: 2, room: 1, players: { place: 2, exits: [{ kind: 'STAIRS_UP' }] } });
    expect(roundsBetween(above, below)).toBe(25);
    expect(play(below, WEST)).toMatchObject({ floor: 1, room: 1 });
  });

  test('stairs to a floor that the dungeon lacks are left to the referee', () => {
    const game = playAll(enter({ floors: twoFloors().slice(0, 1) }), EAST, EAST);
    expect(game).toMatchObject({ phase: 'EXPLORING', floor: 1, notes: [expect.stringContaining('stairs')] });
  });

  test('"to" walks to a known room, or to the nearest with a way not taken', () => {
    const back = playAll(enter({ rooms: [{}, {}, {}, {}] }), EAST, EAST, { kind: 'GO', to: 1 });
    expect(back.room).toBe(1);
    expect(play(back, { kind: 'GO', to: 'UNEXPLORED' }).room).toBe(3);
    expect(whyNot(back, { kind: 'GO', to: 4 })).toContain('4');
  });

  test('an exit that is not there is refused, with those that are', () => {
    expect(whyNot(enter(), { kind: 'GO', exit: 'north' })).toMatch(/east.*west/);
  });

  test('LEAVE takes the time of the walk, and the way to town takes none', () => {
    const deep = play(enter(), EAST);
    const town = play(deep, LEAVE);
    expect(town).toMatchObject({ phase: 'TOWN', floor: null, room: null });
    expect(roundsBetween(deep, town)).toBe(30);
  });

  test('LEAVE stops for what it meets', () => {
    const behind = referee(playAll(enter(), EAST, WEST), { monsters: [{ monster: 'skeleton' }] }, MET);
    const deep = referee(behind, { moveTo: { room: 2 } });
    expect(play(deep, LEAVE, MET)).toMatchObject({ phase: 'ENCOUNTER', room: 1 });
  });
});

describe('the clock', () => {
  test.each(RULESETS)('a torch burns for 6 turns under %s, and the next is lit unasked', (ruleset) => {
    const low = play(start({ ruleset }), rest(5));
    expect([low.turn, low.state.trip.lights[0]?.turnsLeft, stock(low, 'torch')]).toEqual([5, 1, 5]);
    const fresh = play(low, rest(1));
    expect([fresh.state.trip.lights[0]?.turnsLeft, stock(fresh, 'torch')]).toEqual([6, 4]);
    expect(kinds(fresh)).toContain('LIGHT');
  });

  test('each eats a ration every 144 turns, and hunger is told of', () => {
    const party = [ann({ equipment: [carried('iron-rations', { quantity: 2 })] }), bo()];
    const evening = play(start({ party }), rest(143));
    expect(stock(evening, 'iron-rations')).toBe(2);
    const fed = play(evening, rest(1));
    expect(stock(fed, 'iron-rations')).toBe(0);
    expect(told(fed)).not.toMatch(/no food/);
    expect(told(play(fed, rest(144)))).toMatch(/no food/);
  });

  describe('after five turns on the move', () => {
    // 125 squares take five turns to search.
    const hall = (ruleset: RulesetId) => enter({ ruleset, rooms: [{ width: 25, height: 5 }] });

    test('game-clock: a BX party takes the rest that falls due, and a BASIC party needs none', () => {
      const [basic, bx] = [play(hall('BASIC'), SEARCH), play(hall('BX'), SEARCH)];
      expect([basic.turn, bx.turn]).toEqual([5, 6]);
      expect(conditions(bx)).toEqual([]);
    });

    test('a BX party that presses on is weary until it rests', () => {
      const pressed = playAll(hall('BX'), { kind: 'MARCH', pressOn: true }, SEARCH);
      expect([pressed.turn, conditions(pressed)]).toEqual([5, []]);
      const weary = referee(pressed, { turns: 1 });
      expect(conditions(weary)).toEqual(['WEARY']);
      expect(conditions(play(weary, rest(1)))).toEqual([]);
    });
  });

  test('a condition runs out on the same clock', () => {
    const sick = play(enter({ rooms: [{ trap: 'dart' }, {}] }), EAST, { save: [1], damage: [1] });
    expect(conditions(play(sick, rest(2)))).toEqual(['SICK']);
    expect(conditions(play(sick, rest(3)))).toEqual([]);
  });

  test('a night takes 8 hours, burns no torch, and brings spells back', () => {
    const spent = play(enter({ party: [ann(), mage('detect-magic')] }), {
      kind: 'CAST',
      character: 'mab',
      spell: 'detect magic',
    });
    expect(spent.players.party[1]?.spells).toEqual([]);
    const morning = play(spent, { kind: 'SLEEP' });
    expect(roundsBetween(spent, morning)).toBe(48 * TURN);
    expect(morning.players.party[1]?.spells).toContain('Detect Magic');
    expect(morning.state.trip.lights).toEqual(spent.state.trip.lights);
  });

  test('a night that is broken brings no spells back', () => {
    const camp = enter({ party: [ann(), mage('detect-magic')], wanderers: true });
    const spent = play(camp, { kind: 'CAST', character: 'mab', spell: 'detect magic' });
    const woken = play(spent, { kind: 'SLEEP' }, { wandering: [6, 1], ...MET, reaction: [3, 4] });
    expect(woken).toMatchObject({ phase: 'ENCOUNTER', turn: 4 });
    expect(woken.players.party[1]?.spells).toEqual([]);
  });
});

describe('wandering monsters', () => {
  test.each(RULESETS)('are checked for every other turn under %s, and a 1 cuts a rest short', (ruleset) => {
    const game = enter({ ruleset, wanderers: true });
    const quiet = play(game, rest(5), { wandering: [2, 6] });
    expect([quiet.phase, quiet.turn, rollsOf(quiet, 'wandering').length]).toEqual(['EXPLORING', 5, 2]);
    const met = play(game, rest(5), { wandering: [1], ...MET, reaction: [3, 4] });
    expect(met).toMatchObject({ phase: 'ENCOUNTER', turn: 2, players: { creatures: [{ count: 1 }] } });
    expect(told(met, 'WANDERERS')).toMatch(/orc/);
  });

  test('game-doors: none come onto the entrance stairs', () => {
    const game = play(start({ wanderers: true }), rest(4), { wandering: [1, 1] });
    expect(game).toMatchObject({ phase: 'EXPLORING', turn: 4 });
  });

  test('are not on the referee’s dungeon, and go their way when left in peace', () => {
    const met = play(enter({ ruleset: 'BX', wanderers: true }), rest(2), { wandering: [1], ...MET, reaction: [3, 4] });
    expect(roomOf(met, 1).monsters).toBeUndefined();
    expect(play(met, { kind: 'PASS' })).toMatchObject({ phase: 'EXPLORING', players: { creatures: [] } });
  });
});
