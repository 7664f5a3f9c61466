import { carried } from '../../support/characters';
import {
  ann,
  bo,
  type Command,
  EAST,
  enter,
  type Game,
  gold,
  LEAVE,
  mage,
  MET,
  orcs,
  play,
  playAll,
  referee,
  rollsOf,
  roomOf,
  roundsBetween,
  SEARCH,
  type Setup,
  slay,
  someone,
  stock,
  TAKE,
  TURN,
  wealth,
  WEST,
  whyNot,
} from './support';

const TALK: Command = { kind: 'TALK' };
const PASS: Command = { kind: 'PASS' };
const FOOD: Command = { kind: 'BRIBE', food: true };
const bribe = (gp: number): Command => ({ kind: 'BRIBE', gold: gp });
const mood = ({ state }: Game) => state.encounter?.outcome;
/** Two faces of that sum. */
const roll = (total: number) => ({ reaction: [Math.floor(total / 2), Math.ceil(total / 2)] });
const meet = (total: number, setup: Setup = {}) =>
  enter({ rooms: [orcs(2), {}], ...setup }, { ...MET, ...roll(total) });

describe('meeting a room’s dwellers', () => {
  test.each([
    ['BASIC', 3, 'ATTACKS'],
    ['BASIC', 6, 'HOSTILE'],
    ['BASIC', 9, 'UNCERTAIN'],
    ['BASIC', 10, 'INTERESTED'],
    ['BX', 2, 'ATTACKS'],
    ['BX', 3, 'HOSTILE'],
    ['BX', 6, 'UNCERTAIN'],
    ['BX', 9, 'INTERESTED'],
  ] as const)('under %s a reaction of %i is %s', (ruleset, total, outcome) => {
    const game = meet(total, { ruleset });
    expect([game.phase, mood(game)]).toEqual(['ENCOUNTER', outcome]);
    expect(game.players.creatures).toMatchObject([{ count: 2, distance: 20 }]);
  });

  test('they are no farther off than the room is long', () => {
    const game = enter({ rooms: [orcs(2, 'HOSTILE')] }, { ...MET, distance: [6, 6] });
    expect(game.players.creatures[0]?.distance).toBeLessThanOrEqual(30);
  });

  test('the friendly stay so, and talk with them is for the referee', () => {
    const back = playAll(meet(12), EAST, WEST);
    expect(back).toMatchObject({ phase: 'EXPLORING', room: 1, rolls: [], players: { creatures: [{ count: 2 }] } });
    expect(play(back, TALK)).toMatchObject({ phase: 'EXPLORING', notes: [expect.stringContaining('orcs')] });
    expect(play(back, { kind: 'ATTACK' }).phase).toBe('BATTLE');
  });

  test('a room’s own reaction stands, whatever is rolled', () => {
    expect(mood(meet(12, { rooms: [orcs(2, 'HOSTILE')] }))).toBe('HOSTILE');
  });

  test('skeletons attack with no roll, and hear nothing', () => {
    const game = enter({ rooms: [{ monsters: [{ monster: 'skeleton' }] }] }, MET);
    expect([mood(game), rollsOf(game, 'reaction')]).toEqual(['ATTACKS', []]);
    expect(whyNot(game, TALK)).toContain('FLEE');
  });

  test('attackers who surprise the party have a round at once', () => {
    const game = enter({ rooms: [orcs(1, 'ATTACKS')] }, { 'surprise:party': [2], distance: [1, 1] });
    expect(game).toMatchObject({ phase: 'BATTLE', state: { battle: { round: 1 } } });
    expect(game.events).toContainEqual(expect.objectContaining({ kind: 'MOVE', actor: 'orc-1' }));
    expect(game.events).not.toContainEqual(expect.objectContaining({ kind: 'MOVE', actor: 'ann' }));
  });

  test('a party surprises nobody by torchlight, but may in the dark, and can then slip away', () => {
    expect(rollsOf(meet(7), 'surprise').map(({ actor }) => actor)).toEqual(['party']);
    const setup = { party: [bo({ class: 'DWARF' })], rooms: [orcs(2, 'ATTACKS')] };
    const unseen = enter(setup, { ...MET, 'surprise:monsters': [2] });
    expect(unseen.state.encounter?.unaware).toBe(true);
    expect(play(unseen, { kind: 'FLEE' })).toMatchObject({ phase: 'EXPLORING', room: null, rolls: [] });
  });

  test('the party cannot go on exploring', () => {
    for (const command of [EAST, SEARCH, TAKE, LEAVE]) expect(whyNot(meet(7), command)).toMatch(/encounter/);
  });

  test('game-clock: an encounter takes the rest of its turn, but a spell may come before that', () => {
    const over = play(meet(7, { ruleset: 'BX', party: [ann(), mage('detect-magic')] }), PASS);
    const cast = play(over, { kind: 'CAST', character: 'mab', spell: 'detect magic' });
    expect(cast.state.clock).toBe(6);
    expect(play(cast, EAST).state.clock).toBe(TURN + 25);
  });
});

describe('talk', () => {
  test('game-parley: under BASIC it brings the chart’s next roll, with its -4 or +4', () => {
    expect(mood(play(meet(5), TALK, roll(7)))).toBe('ATTACKS');
    expect(mood(play(meet(5), TALK, roll(8)))).toBe('HOSTILE');
    expect(roomOf(play(meet(10), TALK, roll(8)), 1).reaction).toBe('FRIENDLY');
  });

  test('game-parley: under BX it is rolled again, at -2 for the hostile and +2 for the interested', () => {
    const after = (first: number, next: number) => play(meet(first, { ruleset: 'BX' }), TALK, roll(next));
    expect([after(4, 7), after(4, 8), after(7, 5), after(7, 6), after(10, 6), after(10, 7)].map(mood)).toEqual([
      'HOSTILE',
      'UNCERTAIN',
      'HOSTILE',
      'UNCERTAIN',
      'UNCERTAIN',
      'INTERESTED',
    ]);
  });

  test('game-parley: after three tries the hostile attack, and the rest let the party be', () => {
    const tried = (first: number, times: number) =>
      Array(times)
        .fill(0)
        .reduce((game: Game) => play(game, TALK, roll(7)), meet(first, { ruleset: 'BX' }));
    expect([mood(tried(4, 2)), mood(tried(4, 3))]).toEqual(['HOSTILE', 'ATTACKS']);
    expect([tried(7, 2).phase, tried(7, 3).phase]).toEqual(['ENCOUNTER', 'EXPLORING']);
  });

  test('game-clock: takes a round, and the speaker’s Charisma counts', () => {
    const game = meet(5, { ruleset: 'BX', party: [ann(), bo({ abilities: { charisma: 18 } })] });
    const best = play(game, TALK, roll(7));
    expect([mood(best), roundsBetween(game, best)]).toEqual(['INTERESTED', 1]);
    expect(mood(play(game, { kind: 'TALK', character: 'ann' }, roll(7)))).toBe('UNCERTAIN');
  });
});

describe('a bribe', () => {
  const party = [ann({ ...gold(200), equipment: [carried('iron-rations', { quantity: 2 })] })];
  const wolf = [{ monsters: [{ monster: 'wolf' }] }];

  test.each([
    [9, 0],
    [10, 1],
    [39, 3],
    [200, 4],
  ])('game-parley: %i gp for two orcs adds %i', (gp, bonus) => {
    const game = meet(7, { ruleset: 'BX', party });
    const moods = [8 - bonus, 9 - bonus].map((total) => mood(play(game, bribe(gp), roll(total))));
    expect(moods).toEqual(['UNCERTAIN', 'INTERESTED']);
  });

  test('is carried by those who took it, and lies there once they are slain', () => {
    const paid = play(meet(7, { party }), bribe(30), roll(5));
    expect(wealth(paid)).toEqual([170]);
    const won = slay(play(paid, { kind: 'ATTACK' }), 'orc-1', 'orc-2');
    expect(wealth(play(won, TAKE))).toEqual([200]);
  });

  test('game-parley: a ration adds 2 with a beast, which has no use for gold', () => {
    const game = meet(7, { ruleset: 'BX', party, rooms: wolf });
    const fed = play(game, FOOD, roll(7));
    expect([mood(fed), mood(play(game, FOOD, roll(6))), stock(fed, 'iron-rations')]).toEqual([
      'INTERESTED',
      'UNCERTAIN',
      1,
    ]);
    const spurned = play(game, bribe(100), roll(8));
    expect([mood(spurned), wealth(spurned)]).toEqual(['UNCERTAIN', [200]]);
  });

  test('has to be something that the party has', () => {
    expect(whyNot(meet(7, { party }), bribe(201))).toContain('200 gp');
    expect(whyNot(meet(7), FOOD)).toMatch(/food/);
    expect(whyNot(meet(7), { kind: 'BRIBE' })).toContain('"gold"');
  });
});

describe('passing by', () => {
  test('is not allowed by the hostile', () => {
    expect(whyNot(meet(5), PASS)).toContain('TALK');
  });

  test('under BASIC makes the undecided finish their rolls', () => {
    expect(mood(play(meet(7), PASS, roll(2)))).toBe('ATTACKS');
    expect(play(meet(7), PASS, roll(12)).phase).toBe('EXPLORING');
  });

  test('under BX takes no roll, and leaves them at peace', () => {
    const passed = play(meet(7, { ruleset: 'BX' }), PASS);
    expect(passed).toMatchObject({ phase: 'EXPLORING', rolls: [] });
    expect(playAll(passed, EAST, WEST)).toMatchObject({ phase: 'EXPLORING', room: 1 });
  });

  test('is open to a party that finds them asleep', () => {
    const asleep = referee(meet(5), {
      adjustments: ['orc-1', 'orc-2'].map((combatant) => ({ combatant, addConditions: [{ kind: 'ASLEEP' }] })),
    });
    expect(whyNot(asleep, TALK)).toContain('PASS');
    expect(play(asleep, PASS).phase).toBe('EXPLORING');
  });
});

describe('an NPC party', () => {
  const rooms = [{ npcParty: [someone('Zed', { ...gold(25), equipment: [carried('mace')] })] }];

  test('has its own chart, and one that trades news leaves the price to the referee', () => {
    expect([mood(meet(8, { rooms })), meet(5, { rooms }).phase]).toEqual(['NEGOTIATES', 'EXPLORING']);
    const trading = enter({ rooms }, { ...MET, ...roll(9), price: [12] });
    expect(trading.notes).toEqual([expect.stringContaining('120 gp')]);
    expect(play(trading, TALK).phase).toBe('EXPLORING');
  });

  test('that is slain leaves its money and gear', () => {
    const looted = play(slay(play(meet(8, { rooms }), { kind: 'ATTACK' }), 'zed'), TAKE);
    expect([wealth(looted), stock(looted, 'mace')]).toEqual([[25], 1]);
  });
});
