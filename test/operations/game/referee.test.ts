import {
  ann,
  bo,
  type Command,
  described,
  dungeon,
  EAST,
  eastDoor,
  enter,
  exits,
  gold,
  keys,
  member,
  MET,
  orcs,
  play,
  playAll,
  referee,
  rest,
  roomOf,
  roundsBetween,
  row,
  slay,
  start,
  stock,
  TAKE,
  told,
  twoFloors,
  wealth,
  WEST,
  whyNot,
} from './support';

const met = () => enter({ rooms: [orcs(2, 'HOSTILE'), {}] }, MET);
const fighting = () => play(met(), { kind: 'ATTACK' });

describe('ACT', () => {
  test.each([
    ['TOWN', () => start({ inTown: true })],
    ['EXPLORING', () => enter()],
    ['ENCOUNTER', met],
    ['BATTLE', fighting],
  ])('in phase %s comes back as a note, and takes no time', (phase, begin) => {
    const before = begin();
    const after = play(before, { kind: 'ACT', character: 'Ann', text: 'I whistle a jig' });
    expect(after).toMatchObject({ phase, notes: [expect.stringMatching(/Ann.*I whistle a jig/)] });
    expect(roundsBetween(before, after)).toBe(0);
  });
});

describe('the referee', () => {
  test('says something to the players', () => {
    expect(told(referee(enter(), { say: 'A bell tolls.' }))).toBe('A bell tolls.');
  });

  test('adjusts a character’s wounds, conditions, items, money and XP', () => {
    const change = { damage: 3, addConditions: [{ kind: 'DEAFENED' }], addItems: ['rope'], receive: { gp: 7 }, xp: 40 };
    const game = referee(enter(), { adjustments: [{ combatant: 'ann', ...change }] });
    expect(member(game)).toMatchObject({ hitPoints: 5, xp: 40, coins: { gp: 7 }, conditions: [{ kind: 'DEAFENED' }] });
    expect(stock(game, 'rope')).toBe(1);
  });

  test('adjusts monsters outside a battle, and the encounter ends with the last', () => {
    const one = slay(met(), 'orc-1');
    expect(one).toMatchObject({ phase: 'ENCOUNTER', players: { creatures: [{ count: 1 }] } });
    expect(slay(one, 'orc-2').phase).toBe('EXPLORING');
  });

  test('clears a battle away, for no XP', () => {
    const game = referee(fighting(), { clear: true });
    expect([game.phase, game.state.xp, roomOf(game, 1).monsters]).toEqual(['EXPLORING', 0, undefined]);
  });

  test('ends a battle with a reaction', () => {
    const game = referee(fighting(), { reaction: 'FRIENDLY' });
    expect(game).toMatchObject({ phase: 'EXPLORING', players: { creatures: [{ count: 2 }] } });
    expect(roomOf(game, 1).reaction).toBe('FRIENDLY');
  });

  test('sends back the dungeon, edited', () => {
    const game = enter();
    const edited = described(game).dungeon;
    Object.assign(edited.floors[0]!.rooms[1]!, { details: ['Fresh paint.'] });
    expect(play(referee(game, { dungeon: edited }), EAST).players.text).toContain('Fresh paint.');
  });

  test('cannot edit the party into rock without moving it', () => {
    const game = play(enter(), EAST);
    const smaller = dungeon([row([{}])]);
    expect(whyNot(game, { kind: 'REFEREE', dungeon: smaller } as Command)).toContain('"moveTo"');
    expect(referee(game, { dungeon: smaller, moveTo: { room: 1 } }).room).toBe(1);
  });

  test('has characters join, be replaced by key, and go', () => {
    const joined = referee(enter(), { join: [bo(), ann({ level: 2 })] });
    expect(joined.players.party).toMatchObject([{ key: 'ann', level: 2 }, { key: 'bo' }]);
    expect(keys(referee(joined, { remove: ['ann'] }))).toEqual(['bo']);
    expect(whyNot(joined, { kind: 'REFEREE', remove: ['ann', 'bo'] })).toContain('"ended"');
  });

  test('moves the party to a room of any floor, from town too, and back', () => {
    const game = referee(start({ floors: twoFloors(), inTown: true }), { moveTo: { floor: 2, room: 1 } });
    expect(game).toMatchObject({ phase: 'EXPLORING', floor: 2, room: 1, players: { place: 1 } });
    expect(referee(game, { toTown: true }).phase).toBe('TOWN');
    expect(whyNot(game, { kind: 'REFEREE', moveTo: { room: 2 } })).toMatch(/no room 2/);
  });

  test('has monsters appear where the party has just been put, with the reaction that it names', () => {
    const fields = { moveTo: { room: 2 }, monsters: [{ monster: 'goblin', count: 3 }], reaction: 'HOSTILE' };
    const game = referee(start(), fields, MET);
    expect(game).toMatchObject({
      room: 2,
      state: { encounter: { outcome: 'HOSTILE' } },
      players: { creatures: [{ count: 3 }] },
    });
  });

  test('has monsters join a battle', () => {
    expect(referee(fighting(), { monsters: [{ monster: 'ogre' }] }).players.creatures).toHaveLength(3);
  });

  test('sets a door’s kind', () => {
    const stopped = play(enter({ doors: [eastDoor('LOCKED')] }), EAST);
    expect(play(referee(stopped, { door: { id: 'gate', kind: 'OPEN' } }), EAST).room).toBe(2);
  });

  test('removes a trap', () => {
    const game = play(referee(enter({ rooms: [{ trap: 'pit' }, {}] }), { disarm: true }), EAST);
    expect([game.room, member(game).hitPoints]).toEqual([2, 8]);
  });

  test('reveals all that is hidden here', () => {
    const setup = { rooms: [{ trap: 'pit', hiddenTreasure: gold(60) }, {}], doors: [eastDoor('SECRET')] };
    const game = referee(enter(setup), { reveal: true });
    expect(exits(game)).toContain('secret-east');
    expect(game.players.text).toMatch(/60 gp.*trap/);
  });

  test('lays down money and items', () => {
    const game = play(referee(enter(), { treasure: ['50 gp', 'sword +1'] }), TAKE);
    expect([wealth(game), stock(game, 'sword-plus-1')]).toEqual([[50], 1]);
  });

  test('applies "toTown" before "treasure", as the fields are listed', () => {
    expect(referee(enter(), { toTown: true, treasure: ['50 gp'] }).players.text).toContain('50 gp');
  });

  test('lets turns go by, and torches burn', () => {
    const game = referee(start(), { turns: 7 });
    expect([game.turn, stock(game, 'torch')]).toEqual([7, 4]);
  });

  test('sets the alarm and the chance of wanderers', () => {
    const game = referee(enter(), { alarm: true, wanderingChance: 3 });
    expect(play(game, rest(5), { wandering: [4, 4, 3], ...MET, reaction: [3, 4] })).toMatchObject({
      phase: 'ENCOUNTER',
      turn: 3,
    });
  });

  test('ends the game, and takes it up again', () => {
    const ended = referee(enter(), { ended: true });
    expect(ended).toMatchObject({ phase: 'ENDED', choices: [] });
    expect(referee(ended, { ended: false })).toMatchObject({ phase: 'EXPLORING', room: 1 });
  });

  test('brings a fallen party back', () => {
    const ended = slay(enter(), 'ann');
    expect(ended.phase).toBe('ENDED');
    const game = referee(ended, { adjustments: [{ combatant: 'ann', revive: true }], ended: false });
    expect([game.phase, member(game).hitPoints]).toEqual(['EXPLORING', 1]);
  });

  test('is told what has to wait for the end of a battle, or for the dungeon', () => {
    expect(whyNot(fighting(), { kind: 'REFEREE', toTown: true })).toContain('"clear"');
    expect(referee(fighting(), { clear: true, toTown: true }).phase).toBe('TOWN');
    expect(whyNot(start({ inTown: true }), { kind: 'REFEREE', reveal: true })).toContain('"moveTo"');
  });

  test('gets a room’s notes as the party first comes in', () => {
    const game = enter({ rooms: [{ notes: 'The key is in the ashes.' }, {}] });
    expect(game.notes).toEqual([expect.stringContaining('The key is in the ashes.')]);
    expect(playAll(game, EAST, WEST).notes).toEqual([]);
  });
});

describe('in the middle of an encounter', () => {
  const met = () => enter({ rooms: [orcs(2)] }, { ...MET, reaction: [3, 3] });

  test('a stranger may join, and the talk goes on', () => {
    const joined = referee(met(), { monsters: [{ class: 'FIGHTER' }] });
    expect(play(joined, { kind: 'TALK' }).rolls.map(({ label }) => label)).toContain('reaction');
  });

  test('a monster is found by its name', () => {
    expect(referee(met(), { adjustments: [{ combatant: 'Orc 1', damage: 100 }] }).players.creatures).toMatchObject([
      { count: 1 },
    ]);
  });

  test('turns burn torches', () => {
    expect(stock(referee(met(), { turns: 7 }), 'torch')).toBe(4);
  });

  test('a reaction ends a battle, so that the party can be sent to town with it', () => {
    expect(referee(play(met(), { kind: 'ATTACK' }), { reaction: 'FRIENDLY', toTown: true }).phase).toBe('TOWN');
  });
});
