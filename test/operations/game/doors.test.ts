import { carried } from '../../support/characters';
import {
  ann,
  bo,
  type Command,
  doorOf,
  EAST,
  eastDoor,
  enter,
  type Game,
  LEAVE,
  MET,
  orcs,
  play,
  playAll,
  referee,
  rest,
  rollsOf,
  roundsBetween,
  RULESETS,
  type Setup,
  stock,
  thief,
  told,
  TURN,
  WEST,
  whyNot,
} from './support';

const FORCE: Command = { kind: 'FORCE', exit: 'east' };
const PICK: Command = { kind: 'PICK', exit: 'east' };
const LISTEN: Command = { kind: 'LISTEN', exit: 'east' };
const SPIKED = [ann({ equipment: [carried('iron-spike', { quantity: 3 })] })];

/** The party has walked up to the door and tried its handle, 15 rounds into the game. */
const stoppedBy = (kind: string, setup: Setup = {}) => play(enter({ doors: [eastDoor(kind)], ...setup }), EAST);

describe('a door', () => {
  test('game-doors: that is only closed lets the party through, and swings shut', () => {
    const game = stoppedBy('CLOSED');
    expect([game.room, doorOf(game).kind]).toEqual([2, 'CLOSED']);
  });

  test.each([
    ['STUCK', /stuck/],
    ['LOCKED', /locked/],
  ])('that is %s stops the party, which remembers why', (kind, word) => {
    const game = stoppedBy(kind);
    expect(game.room).toBe(1);
    expect(told(game, 'DOOR')).toMatch(word);
    expect(play(game, rest(1)).players.exits.find(({ key }) => key === 'east')?.text).toMatch(word);
  });

  test('that is one-way lets the party out and not back, and cannot be forced', () => {
    const beyond = play(enter({ doors: [eastDoor('ONE_WAY', { opensToward: 'EAST' })] }), EAST);
    expect(beyond.room).toBe(2);
    const barred = play(beyond, WEST);
    expect(barred).toMatchObject({ room: null, state: { position: { x: 6, y: 2 } } });
    expect(whyNot(barred, { kind: 'FORCE', exit: 'west' })).toContain('BREAK');
    expect(whyNot(barred, LEAVE)).toMatch(/way out/);
  });

  test('is needed for a command about one', () => {
    expect(whyNot(enter(), LISTEN)).toMatch(/no door/);
  });

  test('that stands open can be shut, once', () => {
    const shut = play(enter({ doors: [eastDoor('OPEN')] }), { kind: 'SHUT', exit: 'east' });
    expect(doorOf(shut).kind).toBe('CLOSED');
    expect(whyNot(shut, { kind: 'SHUT', exit: 'east' })).toMatch(/already/);
  });
});

describe('forcing', () => {
  test.each([
    ['BASIC', [1, 4, 5]],
    ['BX', [6, 3, 2]],
  ] as const)(
    'game-clock: under %s each of the tries %j takes a round, and the last goes through',
    (ruleset, force) => {
      const before = stoppedBy('STUCK', { ruleset });
      const after = play(before, FORCE, { force });
      expect([after.room, roundsBetween(before, after)]).toEqual([2, 3 + 15]);
      expect(doorOf(after).kind).toBe('CLOSED');
    },
  );

  test('stops after ten tries', () => {
    const before = stoppedBy('STUCK');
    const after = play(before, FORCE, { force: Array(10).fill(4) });
    expect([after.room, roundsBetween(before, after), doorOf(after).kind]).toEqual([1, 10, 'STUCK']);
  });

  test('is for the strongest, whose Strength counts', () => {
    const party = [ann(), bo({ abilities: { strength: 18 } })];
    const game = play(stoppedBy('STUCK', { party }), FORCE, { force: [2] });
    expect(game.events).toContainEqual(expect.objectContaining({ kind: 'DOOR', actor: 'bo', success: true }));
  });

  test('can surprise those behind the door only at the first try', () => {
    const doors = [{ x: 8, y: 2, direction: 'WEST', kind: 'STUCK' }];
    const game = playAll(enter({ rooms: [{}, orcs(2, 'HOSTILE')], doors }), EAST, EAST);
    const burst = play(game, FORCE, { force: [6], ...MET, 'surprise:monsters': [1] });
    expect(burst.state.encounter?.unaware).toBe(true);
    const noisy = play(game, FORCE, { force: [1, 6], ...MET });
    expect(rollsOf(noisy, 'surprise').map(({ actor }) => actor)).toEqual(['party']);
  });

  test('does not open a lock', () => {
    expect(whyNot(stoppedBy('LOCKED'), FORCE)).toContain('PICK');
  });
});

describe.each(RULESETS)('picking a lock under %s', (ruleset) => {
  const locked = (picker = thief()) => stoppedBy('LOCKED', { ruleset, party: [ann(), picker] });

  test('game-clock: takes a turn, and a thief of level 1 has 15%', () => {
    const before = locked();
    const after = play(before, PICK, { skill: [15] });
    expect(roundsBetween(before, after)).toBe(TURN);
    expect(play(after, EAST).room).toBe(2);
  });

  test('has no second try until the next level', () => {
    const failed = play(locked(), PICK, { skill: [16] });
    expect(doorOf(failed).kind).toBe('LOCKED');
    expect(whyNot(failed, PICK)).toMatch(/level/);
    const risen = referee(failed, { adjustments: [{ combatant: 'tam', xp: 1200 }] });
    expect(doorOf(play(risen, PICK, { skill: [20] })).kind).toBe('CLOSED');
  });

  test('takes a thief, tools, and a door that has been found locked', () => {
    expect(whyNot(locked(bo()), PICK)).toMatch(/thief/);
    expect(whyNot(locked(thief({ equipment: [] })), PICK)).toMatch(/tools/);
    const untried = enter({ ruleset, party: [ann(), thief()], doors: [eastDoor('LOCKED')] });
    expect(whyNot(untried, PICK)).toMatch(/not found/);
  });
});

describe('breaking', () => {
  test('game-doors: takes 1d4 turns, and the door never shuts again', () => {
    const before = stoppedBy('LOCKED', { party: SPIKED });
    const broken = play(before, { kind: 'BREAK', exit: 'east' }, { duration: [3] });
    expect(roundsBetween(before, broken)).toBe(3 * TURN);
    expect(whyNot(broken, { kind: 'SHUT', exit: 'east' })).toMatch(/broken/);
    expect(whyNot(broken, { kind: 'SPIKE', exit: 'east' })).toMatch(/broken/);
    const beyond = play(broken, EAST);
    expect([beyond.room, doorOf(beyond).kind]).toEqual([2, 'OPEN']);
  });
});

describe('spikes', () => {
  test('game-doors: a door that is spiked open stays so', () => {
    const game = playAll(
      enter({ party: SPIKED, doors: [eastDoor('CLOSED')] }),
      { kind: 'SPIKE', exit: 'east', open: true },
      EAST,
    );
    expect(doorOf(game)).toMatchObject({ kind: 'OPEN', spiked: true });
    expect(stock(game, 'iron-spike')).toBe(2);
  });

  test('game-doors: nothing wanders into a room that is spiked shut, and the spike is not used twice', () => {
    const doors = [{ x: 3, y: 2, direction: 'WEST', kind: 'CLOSED' }];
    const room = enter({ party: SPIKED, rooms: [{}], doors, wanderers: true });
    expect(play(room, rest(2), { wandering: [1], ...MET, reaction: [3, 4] }).phase).toBe('ENCOUNTER');
    const spiked = play(room, { kind: 'SPIKE', exit: 'west' });
    expect(roundsBetween(room, spiked)).toBe(1);
    const rested = play(spiked, rest(4), { wandering: [1, 1] });
    expect(rested).toMatchObject({ phase: 'EXPLORING', turn: 4 });
    const out = play(rested, WEST);
    expect([doorOf(out).spiked, stock(out, 'iron-spike')]).toEqual([undefined, 2]);
  });

  test('one spiked door is no shelter in a room with another way in', () => {
    const game = play(enter({ party: SPIKED, doors: [eastDoor('CLOSED')], wanderers: true }), {
      kind: 'SPIKE',
      exit: 'east',
    });
    expect(play(game, rest(2), { wandering: [1], ...MET, reaction: [3, 4] }).phase).toBe('ENCOUNTER');
  });

  test('have to be carried', () => {
    expect(whyNot(enter({ doors: [eastDoor('CLOSED')] }), { kind: 'SPIKE', exit: 'east' })).toMatch(/spike/);
  });
});

describe('listening', () => {
  const outside = (monster: string, party = [ann()]) =>
    enter({ party, doors: [eastDoor('CLOSED')], rooms: [{}, { monsters: [{ monster, count: 3 }] }] });
  const hears = (game: Game, face: number) => !/nothing/.test(told(play(game, LISTEN, { skill: [face] }), 'DOOR'));

  test('a human hears on 1 in 6, and an elf, who is sent to do it, on 2', () => {
    const [human, elf] = [outside('orc'), outside('orc', [ann(), bo({ class: 'ELF' })])];
    expect([hears(human, 1), hears(human, 2), hears(elf, 2), hears(elf, 3)]).toEqual([true, false, true, false]);
  });

  test('the undead make no sound, which the players cannot tell from a failure', () => {
    const silent = play(outside('skeleton'), LISTEN, { skill: [1] });
    expect(silent.players).toEqual(play(outside('orc'), LISTEN, { skill: [6] }).players);
  });

  test('is done once a turn at each door', () => {
    const listened = play(outside('orc'), LISTEN, { skill: [6] });
    expect(whyNot(listened, LISTEN)).toMatch(/turn/);
    expect(hears(play(listened, rest(1)), 1)).toBe(true);
  });
});
