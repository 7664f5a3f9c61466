import { equipment, equipmentItem } from '../../../src/operations/lookups';
import { repairShip, sail } from '../../../src/operations/sea';
import { call, refusal, text } from '../../support/call';
import { carried, hero } from '../../support/characters';
import type { Script } from '../../support/dice';
import { withFaces } from '../../support/rolled';

const voyage = (input: object, script: Script = {}) => withFaces(sail, input, script).result;
const SHIP = { vessel: 'small sailing ship' };
const FAIR = [3, 4];
const GALE = [6, 6];

describe('vessels', () => {
  const figures = (id: string) => call(equipmentItem, { id, ruleset: 'BX' });
  const printed = (way: { crew: number; milesPerDay: number; feetPerRound: number } | null) =>
    way && Object.values(way).join('/');

  test.each([
    ['canoe', 50, 6_000, '1/18/60', null, 0, 9, 5, 10, 0, 'RIVER SWAMP'],
    ['rough raft', 0, 5_000, '1/12/30', null, 0, 9, 5, 5, 0, 'RIVER LAKE'],
    ['raft', 1, 10_000, '1/12/30', null, 0, 9, 5, 5, 0, 'RIVER LAKE'],
    ['river boat', 4_000, 30_000, '8/36/60', null, 0, 8, 20, 40, 0, 'RIVER LAKE'],
    ['sailing boat', 2_000, 20_000, null, '1/72/120', 0, 8, 20, 40, 0, 'LAKE COAST'],
    ['small galley', 10_000, 20_000, '60/18/90', '10/90/150', 20, 8, 80, 100, 2, 'COAST'],
    ['large galley', 30_000, 40_000, '180/18/90', '20/72/120', 50, 7, 100, 120, 2, 'COAST'],
    ['war galley', 60_000, 60_000, '300/12/60', '30/72/120', 75, 7, 120, 150, 3, 'COAST'],
    ['lifeboat', 1_000, 15_000, null, '1/18/30', 0, 9, 10, 20, 0, 'RIVER LAKE SWAMP COAST OCEAN'],
    ['longship', 15_000, 40_000, '60/18/90', '75/90/150', 0, 8, 60, 80, 1, 'RIVER LAKE SWAMP COAST OCEAN'],
    ['small sailing ship', 5_000, 100_000, null, '10/90/150', 0, 8, 60, 90, 0, 'COAST OCEAN'],
    ['large sailing ship', 20_000, 300_000, null, '20/72/120', 0, 7, 120, 180, 0, 'COAST OCEAN'],
    ['small transport', 6_600, 100_000, null, '10/90/150', 50, 8, 80, 120, 0, 'COAST OCEAN'],
    ['large transport', 26_600, 300_000, null, '20/72/120', 100, 7, 160, 240, 0, 'COAST OCEAN'],
    ['troop-transport', 40_000, 300_000, null, '20/72/120', 100, 7, 160, 240, 0, 'COAST OCEAN'],
    ['small warship', 6_600, 100_000, null, '10/90/150', 25, 8, 60, 90, 1, 'COAST OCEAN'],
    ['large warship', 26_600, 300_000, null, '20/72/120', 50, 7, 120, 180, 2, 'COAST OCEAN'],
  ])('%s', (id, ...expected) => {
    const { cost, vessel } = figures(id);
    const { cargo, oars, sail, troops, armorClass, hullPoints, catapults, waters, seaworthy } = vessel!;
    expect([
      cost,
      cargo,
      printed(oars),
      printed(sail),
      troops,
      armorClass,
      hullPoints.min,
      hullPoints.max,
      catapults,
      waters.join(' '),
    ]).toEqual(expected);
    expect(seaworthy).toBe(waters.includes('OCEAN'));
  });

  test('none on the price list lacks its figures', () => {
    const { items } = call(equipment, { ruleset: 'BX', category: ['VESSEL'] });
    expect(items.filter(({ vessel }) => vessel !== null)).toHaveLength(17);
    expect(items).toHaveLength(17);
  });

  test('new-ships have hull points from the range, and a raft 5 a square', () => {
    expect(voyage({ vessel: 'small galley' }, { hull: [21], wind: FAIR }).ship).toMatchObject({
      hullPoints: { current: 100, max: 100 },
      state: { rowers: 60, sailors: 10, troops: 0, catapults: 0, ram: false },
    });
    expect(voyage({ vessel: 'raft', squares: 12 }, { wind: FAIR }).ship).toMatchObject({
      hullPoints: { max: 60 },
      cargoLimit: 120_000,
    });
  });

  test('a pack’s own vessel sails', () => {
    const vessel = {
      waters: ['LAKE'],
      cargo: 900,
      sail: { crew: 2, milesPerDay: 50, feetPerRound: 80 },
      armorClass: 9,
      hullPoints: { min: 8, max: 8 },
    };
    const packs = [
      {
        id: 'meres',
        equipment: [
          { name: 'Reed Skiff', category: 'VESSEL', vessel },
          { name: 'Cog', basedOn: 'small sailing ship' },
        ],
      },
    ];
    expect(voyage({ vessel: 'reed skiff', packs }, { wind: FAIR })).toMatchObject({
      miles: 50,
      ship: { state: { packs: ['meres'] } },
    });
    expect(voyage({ vessel: 'cog', packs }, { wind: FAIR }).miles).toBe(90);
  });

  test.each([
    [{ vessel: 'canoe', water: 'OCEAN' }, 'water', /RIVER or SWAMP/],
    [{ vessel: 'war galley', water: 'OCEAN' }, 'water', /COAST/],
    [{ ...SHIP, water: 'RIVER' }, 'water', /cannot go/],
    [{ vessel: 'submarine' }, 'vessel', /table "vessels"/],
    [{ vessel: 'sword' }, 'vessel', /no vessel/],
    [{}, 'vessel', /Name a "vessel"/],
    [{ ...SHIP, current: 'UPSTREAM' }, 'current', /RIVER/],
    [{ ...SHIP, ram: true }, 'ram', /galley/],
    [{ vessel: 'war galley', ram: false }, 'ram', /built in/],
    [{ vessel: 'longship', catapults: 2 }, 'catapults', /at most 1/],
    [{ vessel: 'longship', catapults: 1, lifeboats: 1, cargo: 25_001 }, 'cargo', /25,000/],
    [{ vessel: 'rough raft', squares: 7 }, 'squares', /at most 6/],
    [{ ...SHIP, sailors: 0 }, 'sailors', /nobody/],
    [{ ...SHIP, navigator: false, miles: 100 }, 'navigator', /never arrives/],
    [{ ...SHIP, days: 2, miles: 100 }, 'miles', /not both/],
    [{ ...SHIP, hullPoints: 70, maxHullPoints: 60 }, 'hullPoints', /more than/],
    [{ ...SHIP, ruleset: 'BASIC' }, 'ruleset', /BX has them/],
  ])('%j is refused', (input, path, message) => {
    expect(refusal(sail, input)).toMatchObject({ path, message: expect.stringMatching(message) });
  });
});

describe('wind', () => {
  test.each([
    [[1, 1], 0, 0],
    [[1, 2], 30, 90],
    [[1, 3], 45, 90],
    [[1, 4], 60, 90],
    [[1, 5], 90, 90],
    [[4, 4], 90, 90],
    [[4, 5], 120, 90],
    [[5, 5], 135, 90],
    [[5, 6], 180, 90],
    [[6, 6], 270, 270],
  ])('%j takes a ship of 90 miles %d, or %d by the simple rule', (wind, full, simple) => {
    expect([false, true].map((simpleWind) => voyage({ ...SHIP, simpleWind }, { wind }).miles)).toEqual([full, simple]);
  });

  test('a galley rows in a calm, at a third unless the rule is the simple one', () => {
    const galley = { vessel: 'small galley' };
    expect(voyage(galley, { wind: [1, 1] }).days).toMatchObject([{ under: 'OARS', miles: 6 }]);
    expect(voyage({ ...galley, simpleWind: true }, { wind: [1, 1] }).miles).toBe(18);
  });

  test('a near gale ships water on 10%, or 20% if not seaworthy, which costs a third until it docks', () => {
    const leaks = (vessel: string, leak: number) => voyage({ vessel }, { wind: [5, 6], leak: [leak] }).ship.waterlogged;
    expect([leaks('longship', 10), leaks('longship', 11), leaks('war galley', 20), leaks('war galley', 21)]).toEqual([
      true,
      false,
      true,
      false,
    ]);
    const { days, ship } = voyage({ ...SHIP, days: 2 }, { wind: [5, 6, ...FAIR], leak: [1] });
    expect(days).toMatchObject([{ miles: 180, mishap: 'SHIPPED_WATER' }, { miles: 60 }]);
    expect(call(repairShip, { ship: ship.state }).result.ship.milesPerDay).toBe(60);
    expect(call(repairShip, { ship: ship.state, dock: true }).result.ship.milesPerDay).toBe(90);
  });
});

describe('sea-storms', () => {
  test.each([
    [1, null],
    [2, 60],
    [3, 120],
    [4, 180],
    [5, -120],
    [6, -60],
  ])('heading %d drives a ship %s degrees off', (face, drift) => {
    expect(voyage(SHIP, { wind: GALE, heading: [face] })).toMatchObject({
      milesOnCourse: drift === null ? 270 : 0,
      days: [{ miles: 270, drift, lost: false, mishap: 'DRIVEN' }],
      notes: [expect.stringContaining('75%')],
    });
  });

  test.each([
    [{ ...SHIP, landward: [2] }, { heading: [2], wreck: [75] }, 'WRECKED'],
    [{ ...SHIP, landward: [2] }, { heading: [2], wreck: [76] }, 'SHELTERED'],
    [{ vessel: 'war galley' }, {}, 'SHELTERED'],
    [{ vessel: 'war galley', shore: 'HILLS' }, { harbor: [2] }, 'SHELTERED'],
    [{ vessel: 'war galley', shore: 'HILLS' }, { harbor: [3], swamped: [80] }, 'SUNK'],
    [{ vessel: 'war galley', shore: 'HILLS' }, { harbor: [3], swamped: [81] }, 'RODE_IT_OUT'],
    [{ vessel: 'longship', water: 'RIVER' }, {}, 'SHELTERED'],
  ])('%j with %j is %s', (input, script, mishap) => {
    const { days, ship } = voyage(input, { wind: GALE, ...script });
    expect([days[0]?.mishap, ship.sunk]).toEqual([mishap, mishap === 'WRECKED' || mishap === 'SUNK']);
  });

  test('a wreck ends the voyage, and sails no more', () => {
    const { days, daysLeft, ship } = voyage(
      { ...SHIP, days: 5, landward: [1] },
      { wind: GALE, heading: [1], wreck: [1] },
    );
    expect([days.length, daysLeft]).toEqual([1, 4]);
    expect(refusal(sail, { ship: ship.state }).message).toContain('has sunk');
  });
});

describe('sea-waters', () => {
  test('a ship is lost on 2 in 6 with a navigator or land in view, and otherwise always', () => {
    const lost = (input: object, script: Script) =>
      voyage({ ...SHIP, ...input }, { wind: FAIR, ...script }).days[0]?.lost;
    expect([lost({}, { lost: [2] }), lost({}, { lost: [3] })]).toEqual([true, false]);
    expect([lost({ navigator: false, water: 'COAST' }, { lost: [3] }), lost({ navigator: false }, {})]).toEqual([
      false,
      true,
    ]);
  });

  test('a distance is made good only on course', () => {
    const result = voyage({ ...SHIP, miles: 100 }, { wind: [...FAIR, ...FAIR, ...FAIR], lost: [6, 1, 6] });
    expect(result).toMatchObject({
      miles: 190,
      milesOnCourse: 100,
      milesLeft: 0,
      days: [{ miles: 90 }, { miles: 90 }, { miles: 10 }],
    });
  });

  test('a river gives or takes 1d6+6 miles', () => {
    const miles = (vessel: string, current: string) => voyage({ vessel, current }, { wind: FAIR, current: [6] }).miles;
    expect([miles('river boat', 'DOWNSTREAM'), miles('river boat', 'UPSTREAM'), miles('raft', 'UPSTREAM')]).toEqual([
      48, 24, 0,
    ]);
  });

  test.each([
    ['OCEAN', 5],
    ['COAST', 5],
    ['RIVER', 5],
    ['SWAMP', 4],
  ])('an encounter on the %s comes from %d', (water, face) => {
    const { days } = voyage(
      { vessel: 'longship', water, days: 2 },
      { wind: [...FAIR, ...FAIR], encounter: [face - 1, face] },
    );
    expect(days.map(({ encounter }) => encounter !== null)).toEqual([false, true]);
  });

  test('a ship surprises what swims only in fog', () => {
    const script = { wind: FAIR, encounter: [5], subtable: [3], monster: [6] };
    const met = (input: object, more: Script) =>
      voyage({ ...SHIP, ...input }, { ...script, ...more }).days[0]?.encounter;
    expect(met({ fog: true }, { 'surprise:monsters': [1] })?.monstersSurprised).toBe(true);
    expect(
      call(sail, { ...SHIP, dice: Object.entries(script).map(([label, faces]) => ({ label, faces })) }).rolls,
    ).not.toContainEqual(expect.objectContaining({ label: 'surprise', actor: 'monsters' }));
  });

  test('a ship that puts in meets what lives ashore on a 6', () => {
    const terrain = (putsIn: boolean) =>
      voyage({ ...SHIP, water: 'COAST', shore: 'JUNGLE', putsIn }, { wind: FAIR, encounter: [6] }).days[0]?.encounter
        ?.terrain;
    expect([terrain(true), terrain(false)]).toEqual(['JUNGLE', 'OCEAN']);
  });
});

test('ship-crews: each whole tenth of the hull or the rowers costs a tenth of the speed', () => {
  const miles = (input: object) => voyage(input, { wind: FAIR }).miles;
  expect([91, 90, 79].map((hullPoints) => miles({ ...SHIP, maxHullPoints: 100, hullPoints }))).toEqual([90, 81, 72]);
  expect([8, 7, 4].map((rowers) => miles({ vessel: 'river boat', rowers }))).toEqual([36, 32.4, 18]);
  expect(voyage({ ...SHIP, sailors: 6 }, { wind: FAIR })).toMatchObject({
    miles: 90,
    notes: [expect.stringContaining('6 of the 10')],
  });
});

test('passengers eat the ship’s stores and then their own, and do not tire', () => {
  const characters = [hero({ ruleset: 'BX', equipment: [carried('iron-rations', { quantity: 7 })] })];
  const result = voyage({ ...SHIP, days: 8, characters, provisions: 3 }, { wind: Array(8).fill(FAIR).flat() });
  expect(result).toMatchObject({
    provisions: 0,
    characters: [{ state: { conditions: [], equipment: [{ quantity: 2 }] } }],
  });
});

test('players are not told that they are lost', () => {
  const input = { ...SHIP, navigator: false, dice: [{ label: 'wind', faces: FAIR }] };
  expect(text(sail, input)).toMatch(/lost/i);
  expect(text(sail, { ...input, view: 'PLAYER' })).not.toMatch(/lost|drift/i);
});

test('a vessel and its ship have the ascending Armor Class beside the descending', () => {
  const figures = { armorClass: 8, ascendingArmorClass: 11 };
  expect(call(equipmentItem, { id: 'longship', ruleset: 'BX' }).vessel).toMatchObject(figures);
  expect(call(repairShip, { vessel: 'longship' }).result.ship).toMatchObject(figures);
});
