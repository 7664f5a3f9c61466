import { resolveRound, startBattle } from '../../../src/operations/battle';
import { damageShip, repairShip, resolveSeaChase, resolveSeaFight } from '../../../src/operations/sea';
import { call, refusal } from '../../support/call';
import { hero } from '../../support/characters';
import type { Script } from '../../support/dice';
import { withFaces } from '../../support/rolled';

const sidesOf = (...ships: (object | string)[]) => ships.map((ship) => ({ ships: [ship] }));
const fight = (input: object, script: Script = {}) => withFaces(resolveSeaFight, input, script).result;
const hulls = ({ stations }: ReturnType<typeof fight>) => stations.map(({ ship }) => ship.hullPoints.current);
const roundsOf = ({ events }: ReturnType<typeof fight>, kind: string) =>
  events.filter((event) => event.kind === kind).map(({ round }) => round);

const TRADER = { vessel: 'large sailing ship', name: 'Gull', maxHullPoints: 150 };
const WAITS = { ship: 'gull', move: 'HOLD', alongside: 'NONE' };
const WARSHIP = { vessel: 'small warship', name: 'Pike', maxHullPoints: 80, catapults: 1, troops: 20 };

describe('a chase (sea-distances)', () => {
  test.each([
    [121, 80],
    [120, 50],
    [90, 50],
    [89, 40],
    [60, 40],
    [59, 35],
    [30, 35],
    [29, 25],
    [1, 25],
  ])('a quarry of %d evades 120 on %d%%', (quarrySpeed, percent) => {
    const evades = (face: number) =>
      withFaces(resolveSeaChase, { quarrySpeed, hunterSpeed: 120 }, { evasion: [face] }).result.success;
    expect([evades(percent), evades(percent + 1)]).toEqual([true, false]);
  });

  test('the hunter gains the difference in speed, and at least 30 feet', () => {
    const chase = (quarrySpeed: number) =>
      withFaces(resolveSeaChase, { quarrySpeed, hunterSpeed: 180 }, { evasion: [100], distance: [3, 3, 4, 4] }).result;
    expect(chase(30)).toMatchObject({ chancePercent: 10, distance: 420, gain: 150, rounds: 3, fight: null });
    expect(chase(200)).toMatchObject({ gain: 30, rounds: 14 });
  });

  test('speeds go by the wind, and a becalmed hunter gives no chase', () => {
    expect(call(resolveSeaChase, { quarry: TRADER, hunter: 'small galley', wind: 2 }).result).toMatchObject({
      quarrySpeed: 0,
      hunterSpeed: 30,
      chancePercent: 0,
    });
    expect(refusal(resolveSeaChase, { quarry: 'small galley', hunter: TRADER, wind: 2 }).path).toBe('hunter');
  });

  test('its fight catches up when it said, with no second try at evading', () => {
    const chase = withFaces(
      resolveSeaChase,
      { quarry: TRADER, hunter: 'longship', distance: 300 },
      { evasion: [51] },
    ).result;
    const caught = fight({ fight: chase.fight }, { grapple: [3, 2] });
    expect([chase.rounds, roundsOf(caught, 'ALONGSIDE'), roundsOf(caught, 'EVASION')]).toEqual([10, [10], []]);
    expect(caught).toMatchObject({ status: 'BOARDING', round: 11, boarding: { boarder: 'longship', boarded: 'gull' } });
  });
});

describe('catapults', () => {
  const duel = { sides: sidesOf(WARSHIP, TRADER), distance: 600 };

  test.each([
    [4, 10, [1, 6, 11]],
    [3, 12, [1, 9]],
    [2, 12, [1, 11]],
  ])('a crew of %d hits Armor Class 7 on %d, in rounds %j', (catapultCrew, needs, rounds) => {
    const attack = rounds.map((_, index) => (index === 0 ? needs : needs - 1));
    const result = fight(
      { ...duel, maxRounds: 11, orders: [WAITS, { ship: 'pike', catapultCrew }] },
      { attack, damage: [6, 5, 4] },
    );
    expect([roundsOf(result, 'CATAPULT'), hulls(result)]).toEqual([rounds, [80, 135]]);
    expect(result.stations[0]?.ship.state.stones).toBe(20 - rounds.length);
  });

  test.each([
    [449, 0],
    [450, 1],
    [900, 1],
    [901, 0],
  ])('at %d feet it takes %d shots', (distance, shots) => {
    const orders = [WAITS, { ship: 'pike', move: 'HOLD' }];
    expect(roundsOf(fight({ ...duel, distance, orders, maxRounds: 1 }), 'CATAPULT')).toHaveLength(shots);
  });

  test('sea-tactics: it holds off while it has shot, and then closes', () => {
    const result = fight(
      { ...duel, sides: sidesOf({ ...WARSHIP, stones: 2 }, TRADER), orders: [WAITS] },
      { attack: [1, 1], grapple: [1] },
    );
    expect([roundsOf(result, 'CATAPULT'), roundsOf(result, 'ALONGSIDE')]).toEqual([[1, 6], [10]]);
  });

  test('pitch burns at once, and 15 hands have it out in a turn', () => {
    const sides = sidesOf({ ...WARSHIP, pitch: 1 }, TRADER);
    const result = fight(
      { ...duel, sides, orders: [WAITS, { ship: 'pike', move: 'HOLD' }], maxRounds: 70 },
      { attack: [20], fire: [4] },
    );
    expect([roundsOf(result, 'FIRE_OUT'), hulls(result)]).toEqual([[61], [80, 146]]);
  });
});

describe('rams (sea-fights)', () => {
  test.each([
    ['small galley', 4, 70],
    ['small galley', 1, 100],
    ['large galley', 1, 90],
    ['war galley', 6, 40],
  ])('a %s that rolls %d leaves %d of 150', (vessel, face, left) => {
    const input = { sides: sidesOf({ vessel, ram: true }, TRADER), distance: 100, orders: [WAITS], maxRounds: 1 };
    expect(hulls(fight(input, { attack: [12], damage: [face] }))[1]).toBe(left);
    expect(hulls(fight(input, { attack: [11] }))[1]).toBe(150);
  });

  test('the side that wins initiative sinks the other before it strikes, and a tie sinks both', () => {
    const input = {
      sides: sidesOf({ vessel: 'war galley', maxHullPoints: 50 }, { vessel: 'war galley', maxHullPoints: 50 }),
      distance: 0,
    };
    const won = fight(input, { initiative: [2, 5], attack: [20], sinking: [7] });
    expect(won).toMatchObject({
      status: 'OVER',
      winner: 1,
      stations: [{ ship: { sinksIn: 7, sunk: false } }, { ship: { name: 'War Galley 2' } }],
    });
    expect(fight(input, { initiative: [3, 3], attack: [20, 20] })).toMatchObject({ status: 'OVER', winner: null });
    expect(refusal(resolveSeaFight, { fight: won.state }).message).toContain('is over');
  });
});

describe('boarding (soldiers-in-battle)', () => {
  const input = {
    sides: sidesOf({ ...WARSHIP, catapults: 0 }, { vessel: 'longship', crew: 'pirate' }),
    distance: 0,
    characters: [hero({ ruleset: 'BX' })],
  };

  test('needs no roll when both want it, and the larger crew crosses', () => {
    const { rolls, result } = call(resolveSeaFight, input);
    expect(rolls.map(({ label }) => label)).not.toContain('grapple');
    expect(result).toMatchObject({ round: 1, boarding: { boarder: 'longship', boarded: 'pike' } });
  });

  test('hands the crews to a battle, where boarders are 2 worse for one round', () => {
    const battle = call(startBattle, fight(input).boarding!.battleInput as object).result;
    const named = ({ sides }: Pick<typeof battle, 'sides'>, name: string) =>
      sides.flatMap(({ combatants }) => combatants).filter((each) => each.name.startsWith(name));
    expect(['Hero', 'Marine', 'Sailor', 'Pirate'].map((name) => named(battle, name).length)).toEqual([1, 20, 10, 75]);
    expect([named(battle, 'Marine')[0]?.armorClass, named(battle, 'Pirate')[0]?.armorClass]).toEqual([6, 9]);
    const next = call(resolveRound, { battle: battle.state }).result;
    expect(named(next, 'Pirate').find(({ hitPoints }) => hitPoints.current > 0)?.armorClass).toBe(7);
  });

  test('a boat of rowers gives no battle, and says why', () => {
    const { boarding, notes } = fight({ sides: sidesOf('river boat', 'longship'), distance: 0 });
    expect([boarding?.battleInput, notes]).toEqual([null, [expect.stringContaining('rowers do not fight')]]);
  });

  test('two ships of one name can fight it out', () => {
    const twin = { vessel: 'longship', name: 'Wolf' };
    const { boarding } = fight({ sides: sidesOf(twin, twin), distance: 0 });
    expect(
      call(startBattle, boarding!.battleInput as object).result.sides.map(({ combatants }) => combatants.length),
    ).toEqual([75, 75]);
  });

  test('the fight goes on from the outcome', () => {
    const orders = [
      { ship: 'Longship', move: 'SURRENDER' },
      { ship: 'pike', troops: 11 },
    ];
    expect(fight({ fight: fight(input).state, orders })).toMatchObject({
      status: 'OVER',
      winner: 0,
      stations: [{ ship: { state: { troops: 11 } } }, { departure: 'SURRENDERED' }],
    });
  });
});

test('a ship that flees has one try at evading', () => {
  const input = {
    sides: sidesOf(TRADER, 'longship'),
    distance: 300,
    orders: [{ ship: 'gull', move: 'FLEE' }],
    maxRounds: 5,
  };
  expect(fight(input, { evasion: [50] })).toMatchObject({
    status: 'OVER',
    winner: 1,
    round: 1,
    stations: [{ departure: 'ESCAPED' }, {}],
  });
  expect(fight(input, { evasion: [51] })).toMatchObject({ status: 'FIGHTING', stations: [{ distance: 150 }, {}] });
});

test('a fight in parts is the fight as a whole', () => {
  const fleets = [
    { ships: [{ ...WARSHIP, pitch: 3, stones: 9 }, TRADER] },
    { ships: [{ vessel: 'large warship', catapults: 2 }] },
  ];
  const input = { sides: fleets, distance: 900, orders: [WAITS], seed: 'parts' };
  const { state } = call(resolveSeaFight, { ...input, maxRounds: 7 }).result;
  expect(call(resolveSeaFight, { fight: state, maxRounds: 13, seed: 'parts' }).result.state).toEqual(
    call(resolveSeaFight, { ...input, maxRounds: 20 }).result.state,
  );
});

test.each([
  [{ ship: 'albatross' }, 'orders.0.ship'],
  [{ ship: 'gull', alongside: 'RAM' }, 'orders.0.alongside'],
  [{ ship: 'gull', shot: 'STONE' }, 'orders.0.shot'],
  [{ ship: 'pike', shot: 'PITCH' }, 'orders.0.shot'],
  [{ ship: 'pike', target: 'pike' }, 'orders.0.target'],
])('the order %j is refused', (order, path) => {
  expect(refusal(resolveSeaFight, { sides: sidesOf(WARSHIP, TRADER), orders: [order] }).path).toBe(path);
});

describe('hull-damage', () => {
  const repaired = (input: object, script: Script = {}) => withFaces(repairShip, input, script).result;

  test('each whole 5 points of one blow is a hull point', () => {
    expect(call(damageShip, { ...TRADER, blows: [24, 4, 4] }).result.ship.hullPoints.current).toBe(146);
  });

  test('five hands mend a point a turn, up to half, however the work is split', () => {
    const first = repaired({ ...TRADER, hullPoints: 129, hands: 14, turns: 3 });
    expect(first).toMatchObject({ turns: 3, ship: { hullPoints: { current: 135 }, mendable: 4 } });
    const second = repaired({ ship: first.ship.state, hands: 5 });
    expect(second).toMatchObject({ turns: 4, ship: { hullPoints: { current: 139 }, mendable: 0 } });
    expect(repaired({ ship: second.ship.state }).ship.hullPoints.current).toBe(139);
    expect(repaired({ ship: second.ship.state, dock: true }).ship.hullPoints.current).toBe(150);
  });

  test('rowers who mend do not row', () => {
    const galley = { vessel: 'small galley', name: 'Eel', maxHullPoints: 100, hullPoints: 96 };
    const orders = [WAITS, { ship: 'eel', repairCrew: 30 }];
    const result = fight({
      sides: sidesOf(galley, TRADER),
      distance: 400,
      wind: 2,
      simpleWind: true,
      orders,
      maxRounds: 1,
    });
    expect(result.stations[0]?.distance).toBe(400 - 45);
  });

  test.each([
    [5, 3],
    [10, 2],
    [15, 1],
  ])('ship-fires: %d hands take %d turns, and it burns in each', (hands, turns) => {
    const { state } = withFaces(damageShip, { ...TRADER, fires: 1 }, { fire: [2] }).result.ship;
    const after = (most: number, fire: number[]) =>
      repaired({ ship: state, hands, turns: most }, fire.length > 0 ? { fire } : {}).ship;
    expect(after(turns, Array(turns - 1).fill(2))).toMatchObject({
      fires: 0,
      hullPoints: { current: 150 - 2 * turns },
    });
  });

  test('a fire that nobody can fight sinks the ship, if it is left to burn', () => {
    const { state } = call(damageShip, { ...TRADER, fires: 1 }).result.ship;
    expect(refusal(repairShip, { ship: state, hands: 4 }).message).toContain('5 hands to put out a fire');
    expect(repaired({ ship: state, hands: 4, turns: 200 }).ship.sunk).toBe(true);
  });
});
