import {
  ann,
  bo,
  type Command,
  EAST,
  enter,
  type Game,
  gold,
  keys,
  kinds,
  LEAVE,
  member,
  MET,
  orcs,
  play,
  playAll,
  referee,
  rest,
  roomOf,
  roundsBetween,
  RULESETS,
  type Setup,
  slay,
  someone,
  start,
  TAKE,
  told,
  wealth,
  WEST,
  whyNot,
} from './support';

const ATTACK: Command = { kind: 'ATTACK' };
const FLEE: Command = { kind: 'FLEE' };
const FIRST = { 'initiative:the party': [6], initiative: [1] };
const wait = (combatant: string) => ({ combatant, kind: 'WAIT' }) as const;

/** Orcs of 6 hit points each, who attack. */
function band(count: number, more: object = {}) {
  const members = Array.from({ length: count }, (_, index) => ({
    key: `orc-${index + 1}`,
    monsterId: 'orc',
    hitPoints: 6,
    maxHitPoints: 6,
  }));
  return { monsters: [{ monster: 'orc', members, ...more }], reaction: 'ATTACKS' };
}

/** In the second room of a row. */
function battle(foes: object, setup: Setup = {}): Game {
  return play(play(enter({ rooms: [{}, foes, {}], ...setup }), EAST, MET), ATTACK);
}

/** Hand to hand with one orc. */
function melee(setup: Setup = {}): Game {
  const { state } = play(enter({ rooms: [{}, band(1)], ...setup }), EAST, MET);
  return play({ state: { ...state, encounter: { ...state.encounter!, distance: 5 } } }, ATTACK);
}

/** How far behind the front rank each of the party stands. */
function ranks({ state, players }: Game): Record<string, number> {
  const party = state.battle!.combatants.filter(({ side }) => side === 0);
  const front = Math.min(...party.map(({ position }) => position));
  return Object.fromEntries(party.map(({ position }, index) => [players.party[index]!.key, position - front]));
}

describe('ranks', () => {
  const party = [ann(), ...['Bo', 'Cy', 'Di', 'Ed', 'Flo'].map((name) => someone(name))];
  const inPassage = (direction: number) => {
    const game = play(enter({ party, wanderers: true }), { kind: 'GO', exit: 'east', feet: 10 });
    return play(play(game, rest(2), { wandering: [1], direction: [direction], ...MET, reaction: [3, 4] }), ATTACK);
  };

  test('game-ranks: in a room the first half stands in front, and the rest 10 feet back', () => {
    expect(ranks(battle(band(1), { party }))).toEqual({ ann: 0, bo: 0, cy: 0, di: 10, ed: 10, flo: 10 });
  });

  test('game-ranks: in a passage two stand in front, and only two fight abreast', () => {
    const game = inPassage(1);
    expect(ranks(game)).toEqual({ ann: 0, bo: 0, cy: 10, di: 10, ed: 10, flo: 10 });
    expect(game.state.battle?.frontage).toBe(2);
  });

  test('game-ranks: wanderers from behind turn the order around, for that fight alone', () => {
    const game = inPassage(2);
    expect(ranks(game)).toEqual({ ann: 10, bo: 10, cy: 10, di: 10, ed: 0, flo: 0 });
    expect(keys(referee(game, { clear: true }))).toEqual(['ann', 'bo', 'cy', 'di', 'ed', 'flo']);
  });

  test('game-ranks: so does being caught', () => {
    const met = enter({ ruleset: 'BX', party: [ann(), bo()], rooms: [orcs(1, 'HOSTILE'), {}] }, MET);
    expect(ranks(play(met, { kind: 'FLEE', exit: 'east' }, { reaction: [1, 1] }))).toEqual({ ann: 10, bo: 0 });
  });

  test('MARCH puts those who are named first, and the rest keep their order', () => {
    const game = play(start({ party }), { kind: 'MARCH', order: ['Ed', 'bo'] });
    expect(keys(game)).toEqual(['ed', 'bo', 'ann', 'cy', 'di', 'flo']);
  });
});

describe.each(RULESETS)('orders under %s', (ruleset) => {
  test('the round is fought once all have one', () => {
    const game = melee({ ruleset, party: [ann(), bo()] });
    const one = play(game, { kind: 'ORDER', order: wait('ann') });
    expect([one.state.battle?.round, one.rolls]).toEqual([0, []]);
    expect(one.choices.map(({ character }) => character)).toContain('bo');
    const both = play(one, { kind: 'ORDER', order: wait('bo') }, { attack: [1] });
    expect([both.state.battle?.round, both.state.orders, roundsBetween(game, both)]).toEqual([1, [], 1]);
  });

  test('a killing blow ends the fight, and an orc’s 10 XP wait for town', () => {
    const game = play(melee({ ruleset }), { kind: 'ROUND' }, { 'attack:ann': [19], 'damage:ann': [6], ...FIRST });
    expect(game).toMatchObject({ phase: 'EXPLORING', state: { xp: 10 } });
    expect([member(game).xp, roomOf(game, 2).monsters]).toEqual([0, undefined]);
  });

  test('FIGHT goes from an encounter to the end', () => {
    const party = [ann({ level: 5 })];
    const met = enter({ ruleset, party, rooms: [{ monsters: [{ monster: 'skeleton', count: 2 }] }] }, MET);
    expect(play(met, { kind: 'FIGHT' })).toMatchObject({ phase: 'EXPLORING', state: { xp: 20 } });
  });
});

describe('a battle', () => {
  test('refuses orders to a foe, two to one character, and a walk', () => {
    const game = battle(band(1));
    expect(whyNot(game, { kind: 'ORDER', order: wait('orc-1') })).toMatch(/not of the party/);
    expect(whyNot(game, { kind: 'ROUND', orders: [wait('ann'), wait('ann')] })).toMatch(/two orders/);
    expect(whyNot(game, WEST)).toMatch(/battle/);
    expect(whyNot(game, { kind: 'FLEE', bait: 'FOOD' })).toContain('"bait"');
  });

  test('leaves what the slain carried until it is taken', () => {
    const won = slay(battle(band(2, { carried: gold(12) })), 'orc-1', 'orc-2');
    expect(wealth(won)).toEqual([0]);
    expect(wealth(playAll(won, EAST, WEST, TAKE))).toEqual([12]);
  });

  test('ends the game when nobody is left standing', () => {
    const game = play(
      melee({ party: [ann({ hitPoints: 1 })] }),
      { kind: 'ROUND', orders: [wait('ann')] },
      { attack: [20] },
    );
    expect(game).toMatchObject({ phase: 'ENDED', choices: [], players: { party: [{ dead: true }] } });
    expect(whyNot(game, rest(1))).toMatch(/ended/);
  });
});

describe('running from a battle', () => {
  const hurt = (game: Game) => referee(slay(game, 'orc-2'), { adjustments: [{ combatant: 'orc-1', damage: 2 }] });
  /** The orcs have no heart for a chase. */
  const run = (game: Game) => play(game, FLEE, { ...FIRST, morale: [6, 5] });

  test('leaves the survivors where they are with their wounds, and earns the XP of the slain', () => {
    const fled = run(hurt(battle(band(2))));
    expect(fled).toMatchObject({ phase: 'EXPLORING', room: 1, state: { xp: 10 } });
    expect(roomOf(fled, 2).monsters).toMatchObject([{ members: [{ key: 'orc-1', hitPoints: 4 }] }]);
  });

  const abandoned = () => {
    const game = battle(band(1), { party: [ann({ level: 3 }), bo(gold(30))] });
    return run(slay(game, 'bo'));
  };

  test('carrying-the-fallen: leaves the fallen, until the party holds that place again', () => {
    const fled = abandoned();
    expect([fled.phase, keys(fled)]).toEqual(['EXPLORING', ['ann']]);
    const back = play(fled, EAST, MET);
    expect([back.phase, keys(back)]).toEqual(['ENCOUNTER', ['ann']]);
    const won = slay(play(back, ATTACK), 'orc-1');
    expect(won.players.party).toMatchObject([{ key: 'ann' }, { key: 'bo', dead: true, wealth: 30 }]);
  });

  test('one who is given up for lost is replaced, and its money stays where it fell', () => {
    const town = play(abandoned(), LEAVE);
    expect(whyNot(town, { kind: 'NEW_DUNGEON' })).toContain('Bo');
    const replaced = play(town, { kind: 'REPLACE', character: 'bo', with: someone('Cy') });
    expect([keys(replaced), wealth(replaced)]).toEqual([
      ['ann', 'cy'],
      [0, 0],
    ]);
    const there = referee(play(playAll(replaced, { kind: 'GO' }, EAST), EAST, MET), { clear: true });
    expect(wealth(play(there, TAKE))).toEqual([30, 0]);
  });

  test('is for those who can move', () => {
    const held = referee(battle(band(1)), { adjustments: [{ combatant: 'ann', addConditions: [{ kind: 'HELD' }] }] });
    expect(whyNot(held, FLEE)).toMatch(/free to run/);
    expect(run(battle(band(1))).phase).toBe('EXPLORING');
  });
});

describe('monsters whose morale fails', () => {
  const rout = (setup: Setup) =>
    play(slay(battle(band(2), setup), 'orc-2'), { kind: 'ROUND', orders: [wait('ann')] }, { morale: [6, 5] });

  test.each([
    ['BASIC', 10],
    ['BX', 20],
  ] as const)(
    'game-chase: run to the next room and keep away, and under %s the fight is worth %i XP',
    (ruleset, xp) => {
      const game = rout({ ruleset });
      expect(game).toMatchObject({ phase: 'EXPLORING', room: 2, state: { xp }, players: { creatures: [] } });
      expect(play(game, EAST)).toMatchObject({ phase: 'EXPLORING', room: 3, players: { creatures: [{ count: 1 }] } });
    },
  );

  test('game-chase: are met anew once the party has been to town', () => {
    const back = playAll(rout({}), LEAVE, { kind: 'DIVIDE' }, { kind: 'GO' }, EAST, EAST);
    expect(play(back, EAST, { ...MET, reaction: [2, 3] })).toMatchObject({ phase: 'ENCOUNTER', room: 3 });
  });

  test('are not worth their XP twice under BX', () => {
    expect(slay(playAll(rout({ ruleset: 'BX' }), EAST, ATTACK), 'orc-1').state.xp).toBe(20);
  });

  test('game-chase: surrender if the party holds the only way out', () => {
    const game = rout({ rooms: [{}, band(2)] });
    expect(kinds(game)).toContain('SURRENDERED');
    expect(game).toMatchObject({ phase: 'EXPLORING', state: { xp: 20 }, players: { creatures: [{ count: 1 }] } });
  });
});

describe('what only the referee may order', () => {
  const fight = () =>
    play(enter({ party: [ann(), bo()], rooms: [orcs(2, 'ATTACKS')] }, { ...MET }), { kind: 'ATTACK' });

  test.each([{ modifier: 20 }, { behind: true }])('is refused from a player: %j', (edge) => {
    expect(whyNot(fight(), { kind: 'ORDER', order: { combatant: 'ann', kind: 'ATTACK', ...edge } })).toMatch(/REFEREE/);
  });

  test('includes the monsters’ own orders', () => {
    const orders = ['orc-1', 'orc-2'].map((combatant) => ({ combatant, kind: 'SURRENDER' }));
    const waiting = ['ann', 'bo'].map((combatant) => ({ combatant, kind: 'WAIT' }) as const);
    const beaten = play(referee(fight(), { orders }), { kind: 'ROUND', orders: waiting });
    expect(beaten.players.text).toContain('at your mercy');
    expect(play(beaten, { kind: 'PASS' }).players.creatures).toEqual([]);
  });

  test('a party that runs leaves the paralyzed alive, and within the referee’s reach', () => {
    const held = referee(fight(), {
      adjustments: [{ combatant: 'Bo', addConditions: [{ kind: 'PARALYZED', rounds: 100 }] }],
    });
    const orders = ['orc-1', 'orc-2'].map((combatant) => ({ combatant, kind: 'WAIT' }));
    const fled = play(referee(held, { orders }), { kind: 'FLEE' });
    expect([told(fled, 'PARTY'), fled.state.leftBehind[0]?.character.hitPoints]).toEqual([
      'You have to leave Bo behind.',
      8,
    ]);
    const hurt = referee(fled, { adjustments: [{ combatant: 'Bo', damage: 3 }] });
    expect(hurt.state.leftBehind[0]?.character.hitPoints).toBe(5);
    const back = referee(referee(hurt, { turns: 2 }), { moveTo: { room: 1 }, reaction: 'FRIENDLY' });
    expect(member(back, 'bo').conditions).toEqual([]);
  });
});
