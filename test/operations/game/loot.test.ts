import { carried, worn } from '../../support/characters';
import {
  ann,
  bo,
  type Command,
  EAST,
  enter,
  type Game,
  gold,
  LEAVE,
  member,
  MET,
  orcs,
  play,
  playAll,
  roomOf,
  roundsBetween,
  RULESETS,
  type Setup,
  slay,
  someone,
  start,
  stock,
  TAKE,
  TURN,
  wealth,
  WEST,
  whyNot,
} from './support';

const DIVIDE: Command = { kind: 'DIVIDE' };
const RUBY = { name: 'Ruby', value: 500 };
const vault = (treasure: object, setup: Setup = {}) => enter({ rooms: [{ treasure }, {}], ...setup });
const xp = ({ players }: Game) => players.party.map((each) => each.xp);

describe('taking', () => {
  const party = [bo({ class: 'DWARF' })];

  test.each(RULESETS)(
    'under %s stops at the 400 coins that do not slow the party, and the rest lies there',
    (ruleset) => {
      const game = play(vault(gold(1000), { ruleset, party }), TAKE);
      expect(game.players.party).toMatchObject([{ wealth: 400, movement: 120 }]);
      expect(roomOf(game, 1).treasure?.coins.gp).toBe(600);
      expect(whyNot(game, TAKE)).toContain('"keepMovement"');
    },
  );

  test.each([
    ['BASIC', 800],
    ['BX', 600],
  ] as const)('under %s, a party that will move 90 takes %i coins each', (ruleset, coins) => {
    expect(wealth(play(vault(gold(1000), { ruleset, party }), { kind: 'TAKE', keepMovement: 90 }))).toEqual([coins]);
  });

  test('begins with the best', () => {
    const game = play(vault({ coins: { cp: 1000, gp: 399 }, gems: [RUBY] }, { party }), TAKE);
    expect(wealth(game)).toEqual([899]);
  });

  test('can be of a part, by one character', () => {
    const game = vault({ ...gold(100), gems: [RUBY], items: [carried('mace')] }, { party: [ann(), bo()] });
    expect(wealth(play(game, { kind: 'TAKE', character: 'bo', coins: { gp: 30 } }))).toEqual([0, 30]);
    expect(wealth(play(game, { kind: 'TAKE', character: 'bo', valuables: true }))).toEqual([0, 500]);
    const armed = play(game, { kind: 'TAKE', character: 'bo', item: 'mace' });
    expect([stock(armed, 'mace', 'bo'), wealth(armed), armed.players.items]).toEqual([1, [0, 0], []]);
  });

  test.each([
    [1000, 1],
    [1001, TURN],
  ])('game-clock: packing %i coins takes %i rounds', (coins, rounds) => {
    const before = vault(gold(coins), { party });
    expect(roundsBetween(before, play(before, { kind: 'TAKE', keepMovement: 30 }))).toBe(rounds);
  });

  test('a hoard from its owners angers them', () => {
    const game = play(enter({ rooms: [{ ...orcs(2, 'FRIENDLY'), treasure: gold(100) }] }), TAKE);
    expect([game.phase, game.state.encounter?.outcome, wealth(game)]).toEqual(['ENCOUNTER', 'ATTACKS', [0]]);
  });
});

describe('belongings', () => {
  test('what is dropped lies where the party stood, and is not in the referee’s dungeon', () => {
    const away = playAll(enter(), { kind: 'DROP', character: 'ann', item: 'torch', quantity: 2 }, EAST);
    expect([stock(away, 'torch'), away.players.items, roomOf(away, 1).treasure]).toEqual([3, [], undefined]);
    const back = play(away, WEST);
    expect(back.players.items).toMatchObject([{ quantity: 2 }]);
    expect(stock(play(back, TAKE), 'torch')).toBe(5);
  });

  test('a drop to a speed sheds the cheapest', () => {
    const game = enter({ party: [ann(), bo({ coins: { gp: 300, cp: 700 } })] });
    const light = play(game, { kind: 'DROP', character: 'bo', keepMovement: 120 });
    expect(member(light, 'bo').coins).toMatchObject({ gp: 300, cp: 100 });
  });

  test('what is dropped in town is kept at the inn', () => {
    const stored = play(start({ inTown: true }), { kind: 'DROP', character: 'ann', item: 'sword' });
    const below = play(stored, { kind: 'GO' });
    expect([stock(below, 'sword'), below.players.items]).toEqual([0, []]);
    expect(stock(playAll(below, LEAVE, TAKE), 'sword')).toBe(1);
  });

  test('GIVE hands over what is named, and takes all from the dead', () => {
    const game = enter({ party: [ann(), bo({ ...gold(40), equipment: [worn('mace')] })] });
    expect(wealth(play(game, { kind: 'GIVE', character: 'bo', to: 'ann', coins: { gp: 15 } }))).toEqual([15, 25]);
    const dead = slay(game, 'bo');
    const stripped = play(dead, { kind: 'GIVE', character: 'bo', to: 'ann' });
    expect([wealth(stripped), stock(stripped, 'mace'), stock(stripped, 'mace', 'bo')]).toEqual([[40, 0], 1, 0]);
    expect(whyNot(dead, { kind: 'GIVE', character: 'ann', to: 'bo' })).toMatch(/dead/);
  });

  test('nobody parts with more than it has', () => {
    const game = enter({ party: [ann(gold(5)), bo()] });
    expect(whyNot(game, { kind: 'GIVE', character: 'ann', to: 'bo', coins: { gp: 6 } })).toMatch(/5/);
    expect(whyNot(game, { kind: 'DROP', character: 'bo' })).toMatch(/nothing/);
  });

  test('EQUIP changes Armor Class', () => {
    const game = enter({ party: [ann({ equipment: [carried('shield')] })] });
    const shielded = play(game, { kind: 'EQUIP', character: 'ann', equip: ['shield'] });
    expect([game, shielded].map(({ players }) => players.party[0]?.armorClass)).toEqual([9, 8]);
  });
});

describe('the haul', () => {
  const home = (game: Game) => playAll(game, LEAVE, DIVIDE);

  test('game-haul: is what was picked up, and not what the party brought along', () => {
    const game = home(play(vault(gold(100), { party: [ann(gold(70)), bo()] }), TAKE));
    expect([wealth(game), xp(game)]).toEqual([
      [120, 50],
      [50, 50],
    ]);
  });

  test('game-haul: its own money earns nothing by being dropped and picked up', () => {
    const game = home(
      playAll(enter({ party: [ann(gold(70))] }), { kind: 'DROP', character: 'ann', coins: { gp: 70 } }, TAKE),
    );
    expect([wealth(game), xp(game)]).toEqual([[70], [0]]);
  });

  test('game-haul: what it has paid out in that dungeon comes off', () => {
    const met = enter(
      { ruleset: 'BX', party: [ann(gold(40))], rooms: [orcs(1, 'HOSTILE'), { treasure: gold(100) }] },
      MET,
    );
    const paid = play(met, { kind: 'BRIBE', gold: 30 }, { reaction: [6, 6] });
    const game = home(playAll(paid, EAST, TAKE));
    expect([wealth(game), xp(game)]).toEqual([[110], [70]]);
  });

  test('game-haul: follows the coins from hand to hand, and the dead have no share', () => {
    const taken = play(vault(gold(90), { party: [ann(), bo(), someone('Cy')] }), { kind: 'TAKE', character: 'bo' });
    const given = play(taken, { kind: 'GIVE', character: 'bo', to: 'cy', coins: { gp: 40 } });
    const game = home(slay(given, 'bo'));
    expect([wealth(game), xp(game)]).toEqual([
      [45, 0, 45],
      [45, 0, 45],
    ]);
  });

  test.each(RULESETS)('game-haul: a retainer has half a share under %s', (ruleset) => {
    const party = [ann(), bo({ retainer: { employer: 'ann', morale: 7 } })];
    expect(wealth(home(play(vault(gold(150), { ruleset, party }), TAKE)))).toEqual([100, 50]);
  });

  test('game-haul: a magic item stays with whoever carries it, and earns nothing', () => {
    const found = vault({ ...gold(10), items: [carried('sword-plus-1')] }, { party: [ann(), bo()] });
    const game = home(play(found, { kind: 'TAKE', character: 'bo' }));
    expect([stock(game, 'sword-plus-1', 'bo'), xp(game)]).toEqual([1, [5, 5]]);
  });

  test('earns its XP once', () => {
    const again = playAll(home(play(vault(gold(100)), TAKE)), { kind: 'GO' }, EAST, LEAVE);
    expect(whyNot(again, DIVIDE)).toMatch(/no treasure/);
  });
});

test('an unknown item answers to its looks, and a guess at what it is tells nothing', () => {
  const [healing, poison] = ['potion of healing', 'potion of poison'].map((item) =>
    enter({ rooms: [{ treasure: { items: [item] } }] }),
  );
  const guess: Command = { kind: 'TAKE', item: 'potion of poison' };
  expect(whyNot(poison!, guess)).toBe(whyNot(healing!, guess));
  expect(play(poison!, { kind: 'TAKE', item: 'Potion' }).players.items).toEqual([]);
});
