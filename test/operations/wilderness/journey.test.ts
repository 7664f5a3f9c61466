import { restCharacters } from '../../../src/operations/campaign';
import { resolveAttack } from '../../../src/operations/combat';
import { travel } from '../../../src/operations/wilderness';
import { call, refusal, text } from '../../support/call';
import { carried, hero, type Traits } from '../../support/characters';
import type { Script } from '../../support/dice';
import { withFaces } from '../../support/rolled';

const journey = (input: object, script: Script = {}) => withFaces(travel, { ruleset: 'BX', ...input }, script).result;
const walker = (traits: Traits = {}) => hero({ ruleset: 'BX', ...traits });
const fed = (quantity: number, traits: Traits = {}) =>
  walker({ equipment: [carried('iron-rations', { quantity })], ...traits });
const milesOf = (input: object, script?: Script) => journey(input, script).days.map(({ miles }) => miles);
const rationsOf = ({ characters }: ReturnType<typeof journey>) =>
  characters.map(({ state }) => state.equipment.reduce((total, { quantity }) => total + quantity, 0));
const TRAIL = { terrain: 'CLEAR', along: 'TRAIL' };

describe('a distance (journey-miles)', () => {
  test('takes whole days at 24 miles, and the last one stops short', () => {
    expect(journey({ ...TRAIL, miles: 60 })).toMatchObject({
      miles: 60,
      routeLeft: [],
      days: [{ miles: 24 }, { miles: 24 }, { miles: 12 }],
    });
  });

  test('gains nothing on a lost day', () => {
    const result = journey({ terrain: 'WOODS', miles: 20 }, { lost: [3, 2, 6], drift: [1] });
    expect(result.days.map(({ miles }) => miles)).toEqual([16, 16, 4]);
    expect(result).toMatchObject({ miles: 36, milesOnCourse: 20 });
  });

  test('runs on into the next leg, and is checked where most of the day goes', () => {
    // Six miles of clear take a quarter of the day, which leaves three quarters of 12 in the mountains.
    const route = [
      { terrain: 'CLEAR', miles: 6 },
      { terrain: 'MOUNTAINS', miles: 12 },
    ];
    const { days } = journey({ route }, { lost: [3, 3], encounter: [4, 3] });
    expect(days).toMatchObject([
      { terrain: 'MOUNTAINS', miles: 15, encounter: { terrain: 'MOUNTAINS' } },
      { miles: 3 },
    ]);
  });

  test('goes on from `routeLeft` as it would have without the stop', () => {
    const input = { ruleset: 'BX', terrain: 'SWAMP', miles: 60, forage: true, characters: [fed(20)], seed: 'fen' };
    const whole = call(travel, input).result;
    const first = call(travel, { ...input, stopAtEncounter: true }).result;
    expect(first.routeLeft).toMatchObject([{ days: 0, forage: true }]);
    const { routeLeft: route, nextDay: firstDay, provisions } = first;
    const characters = first.characters.map(({ state }) => state);
    const rest = call(travel, { route, firstDay, provisions, characters, seed: 'fen' }).result;
    const outline = (days: typeof whole.days) =>
      days.map(({ day, miles, activity, foraged }) => [day, miles, activity, foraged]);
    expect(outline([...first.days, ...rest.days])).toEqual(outline(whole.days));
    expect(rest.characters).toEqual(whole.characters);
  });

  test('stops at 100 days, and says what is left', () => {
    // Fourteen weeks of six days on the trail, and two days more.
    const { days, routeLeft, notes } = journey({ ...TRAIL, miles: 5_000 });
    expect(days).toHaveLength(100);
    expect(routeLeft).toMatchObject([{ miles: 5_000 - 86 * 24 }]);
    expect(notes.join()).toContain('routeLeft');
  });

  test.each([
    [{ ...TRAIL, days: 2, miles: 9 }, 'miles'],
    [{ route: [{ ...TRAIL, days: 2, miles: 9 }] }, 'route.0.miles'],
    [{ route: [{ ...TRAIL, days: 0 }] }, 'route.0.days'],
    [{ terrain: 'WOODS', hunt: true, miles: 9 }, 'miles'],
    [{ terrain: 'WOODS', hunt: true, forcedMarch: true }, 'forcedMarch'],
    [{ terrain: 'WOODS', swim: true }, 'swim'],
    [{ terrain: 'OCEAN', navigator: false, miles: 9 }, 'navigator'],
  ])('%j is refused', (input, path) => {
    expect(refusal(travel, input).path).toBe(path);
  });
});

describe('pace', () => {
  test('flight covers twice the miles, road or no road', () => {
    expect(milesOf({ route: [{ terrain: 'AERIAL' }, { terrain: 'AERIAL', along: 'ROAD' }] })).toEqual([48, 48]);
  });

  test('a guide is never lost', () => {
    expect(call(travel, { terrain: 'JUNGLE', days: 20, guided: true }).rolls.map(({ label }) => label)).not.toContain(
      'lost',
    );
  });

  test('swimmers go at half speed, and drown only by the referee’s chance', () => {
    const swim = { terrain: 'LAKE', swim: true, days: 2, characters: [fed(7)] };
    expect(journey(swim)).toMatchObject({ miles: 24, notes: [expect.stringContaining('drowningPercent')] });
    expect(journey({ ...swim, drowningPercent: 10 }, { drowning: [11, 11] }).characters[0]?.dead).toBe(false);
    expect(journey({ ...swim, drowningPercent: 10 }, { drowning: [10] })).toMatchObject({
      characters: [{ dead: true }],
      routeLeft: [{ days: 1 }],
    });
  });

  test('a drowning is in the summary', () => {
    const input = { terrain: 'LAKE', swim: true, drowningPercent: 100, characters: [fed(7)] };
    expect(call(travel, input).summary).toMatch(/Hero died on the way\.$/);
    expect(text(travel, input)).not.toContain('slain');
  });

  test('each of several checks may bring an encounter', () => {
    const [day] = journey({ ...TRAIL, encounterChecks: 3 }, { encounter: [6, 5, 6] }).days;
    expect([day?.encounter, ...day!.laterEncounters]).toMatchObject([{ terrain: 'CLEAR' }, { terrain: 'CLEAR' }]);
  });
});

describe('rest (journey-rest)', () => {
  test('a forced march is half as far again, and the next day is rest', () => {
    expect(milesOf({ ...TRAIL, forcedMarch: true, days: 3 })).toEqual([36, 0, 36]);
  });

  test('the day that is owed carries over, in the characters or in `mustRest`', () => {
    const marched = journey({ ...TRAIL, forcedMarch: true, characters: [fed(7)] });
    expect(marched.mustRest).toBe(true);
    expect(milesOf({ ...TRAIL, days: 2, characters: [marched.characters[0]!.state] })).toEqual([0, 24]);
    expect(milesOf({ ...TRAIL, days: 2, mustRest: true })).toEqual([0, 24]);
  });

  test('a journey in miles rests on the seventh day, and one in days presses on', () => {
    expect(milesOf({ ...TRAIL, miles: 7 * 24 })).toEqual([24, 24, 24, 24, 24, 24, 0, 24]);
    expect(milesOf({ ...TRAIL, miles: 7 * 24, weeklyRest: false })).toHaveLength(7);
    expect(journey({ ...TRAIL, days: 7 }).miles).toBe(7 * 24);
    expect(milesOf({ ...TRAIL, days: 3, daysSinceRest: 5, weeklyRest: true })).toEqual([24, 0, 24]);
  });

  test('pressing on costs 1 to hit and to damage, until a whole day is rested', () => {
    const after = (character: object, days: number) =>
      journey({ ...TRAIL, days, characters: [character] }).characters[0]!;
    const sixth = after(fed(20), 6);
    expect(sixth.conditions).toEqual([]);
    const { state } = after(sixth.state, 1);
    const swing = (character: object, attack: number) =>
      call(resolveAttack, {
        attacker: { character, weapon: 'sword' },
        target: { armorClass: 9, hitPoints: 20 },
        dice: [
          { label: 'attack', faces: [attack] },
          { label: 'damage', faces: [5] },
        ],
      }).result.damage;
    const rested = (days: number) => call(restCharacters, { characters: [state], days }).result.characters[0]!.state;
    // THAC0 19 hits Armor Class 9 on a 10.
    expect([swing(state, 10), swing(state, 11), swing(rested(0), 10), swing(rested(1), 10)]).toEqual([0, 4, 0, 5]);
    expect(rested(1).conditions).toEqual([]);
  });

  test('a day in camp heals, and a day on the trail does not', () => {
    const characters = [fed(7, { level: 3, hitPoints: 2 })];
    const route = [TRAIL, { ...TRAIL, rest: true }];
    expect(journey({ route, characters }, { healing: [3] })).toMatchObject({
      daysSinceRest: 0,
      characters: [{ hitPoints: { current: 5 } }],
    });
  });

  test('conditions run down, spells come back, and the first encounter has the party of its day', () => {
    const caster = fed(7, {
      class: 'MAGIC_USER',
      spellBook: ['sleep'],
      preparedSpells: [{ spellId: 'sleep', cast: true }],
      conditions: [{ kind: 'BLESSED', rounds: 360 }],
    });
    const { days, characters } = journey(
      { ...TRAIL, days: 5, characters: [caster], stopAtEncounter: true },
      { encounter: [1, 6] },
    );
    expect(characters[0]).toMatchObject({ conditions: [], state: { equipment: [{ quantity: 5 }] } });
    expect(characters[0]?.state.preparedSpells[0]?.cast).toBeFalsy();
    expect(days[1]?.encounter?.battleInput).toMatchObject({
      sides: [{ combatants: [{ character: characters[0]!.state }] }, {}],
    });
  });
});

describe('food (journey-food)', () => {
  const pair = [fed(3), walker({ key: 'ash', name: 'Ash' })];

  test('packs are shared, and then the days of hunger are counted, at no set cost', () => {
    const result = journey({ ...TRAIL, days: 3, characters: pair });
    expect(result.days.map(({ hungry }) => hungry)).toEqual([[], ['ash'], ['hero', 'ash']]);
    expect(result.characters[1]).toMatchObject({
      conditions: ['hungry (2 days without food)'],
      hitPoints: { current: 4 },
    });
    expect(result.notes).toEqual([expect.stringMatching(/^Hero and Ash went without food/)]);
    const { state } = result.characters[1]!;
    expect(journey({ ...TRAIL, characters: [state], provisions: 1 }).characters[0]?.conditions).toEqual([]);
  });

  test('foraging finds food for 1d6 on a 1, which spares the packs and keeps', () => {
    const result = journey({ ...TRAIL, days: 3, forage: true, characters: pair }, { forage: [1, 2, 6], food: [5] });
    expect(result.days.map(({ foraged, miles }) => [foraged, miles])).toEqual([
      [5, 24],
      [0, 24],
      [0, 24],
    ]);
    expect([rationsOf(result), result.provisions]).toEqual([[2, 0], 0]);
  });

  test('hunting takes the day, is no rest, and meets game on a 1 besides any encounter', () => {
    const result = journey(
      { terrain: 'WOODS', days: 2, hunt: true, daysSinceRest: 4 },
      { hunt: [2, 1], encounter: [1, 5] },
    );
    expect(result).toMatchObject({
      miles: 0,
      daysSinceRest: 4,
      days: [{ foundGame: false }, { foundGame: true, encounter: {} }],
    });
  });

  test('those with no packs live on the provisions, and a shortfall is told', () => {
    expect(journey({ ...TRAIL, days: 3, provisions: 5, partySize: 6 }).notes).toEqual([
      'The provisions fell 13 meals short.',
    ]);
    expect(journey({ ...TRAIL, days: 3, provisions: 50 })).toMatchObject({
      provisions: 38,
      notes: [expect.stringContaining('party of 4')],
    });
    const result = journey({ ...TRAIL, days: 2, provisions: 5, partySize: 3, characters: [fed(3)] });
    expect([rationsOf(result), result.provisions, result.notes]).toEqual([[2], 0, []]);
  });

  test('the card tells of it, and keeps the referee’s notes from players', () => {
    const input = { ...TRAIL, days: 3, characters: pair };
    expect(text(travel, input)).toMatch(/Ash\s+4 of 4 hp, food for 0 days, hungry/);
    expect(text(travel, { ...input, view: 'PLAYER' })).not.toContain('referee');
  });
});

describe('mounts-and-vehicles', () => {
  const day = (input: object) => journey({ guided: true, terrain: 'CLEAR', ...input }).miles;

  test.each([
    ['riding horses', { mounts: ['riding horse'] }, 48],
    ['riding horses past 3,000 coins', { mounts: [{ animal: 'riding horse', load: 3_001 }] }, 24],
    ['riders with a mule', { mounts: ['riding horse'], packAnimals: ['mule'] }, 24],
    ['camels in the desert', { terrain: 'DESERT', mounts: ['camel'] }, 30],
    ['camels in the hills', { terrain: 'HILLS', mounts: ['camel'] }, 20],
    ['walkers who lead a camel', { terrain: 'DESERT', packAnimals: ['camel'] }, 16],
    ['a cart', { vehicles: ['cart'] }, 12],
    ['a wagon on a mountain road', { terrain: 'MOUNTAINS', along: 'ROAD', vehicles: ['wagon'] }, 18],
    ['griffons in the air', { terrain: 'AERIAL', mounts: ['griffon'] }, 144],
    ['griffons on foot', { mounts: ['griffon'] }, 24],
  ])('%s', (_, input, miles) => {
    expect(day(input)).toBe(miles);
  });

  test('with too few mounts, the fastest walk', () => {
    const characters = [walker({ coins: { gp: 1_601 } }), walker({ key: 'ash', coins: { gp: 500 } })];
    expect(day({ characters, mounts: [{ animal: 'riding horse', count: 1 }] })).toBe(18);
    expect(day({ characters, mounts: ['riding horse'] })).toBe(48);
    expect(day({ partySize: 6, mounts: [{ animal: 'riding horse', count: 1 }] })).toBe(24);
    const flight = { terrain: 'AERIAL', characters, mounts: [{ animal: 'griffon', count: 1 }] };
    expect(refusal(travel, flight).message).toMatch(/^Whoever has no mount cannot fly/);
  });

  test('a mount bears what its rider carries', () => {
    expect(day({ characters: [walker({ coins: { gp: 3_001 } })], mounts: ['riding horse'] })).toBe(24);
  });

  test('one who is held is not told to lighten the load, and the dead are said to be carried', () => {
    expect(
      refusal(travel, { ...TRAIL, characters: [walker({ conditions: [{ kind: 'PARALYZED' }] })] }).message,
    ).toContain('End what holds');
    expect(journey({ ...TRAIL, characters: [walker({ hitPoints: 0 })] }).notes).toEqual([
      expect.stringContaining('bearers'),
    ]);
  });

  test('a load that is left out is what the characters have packed', () => {
    const characters = [walker({ coins: { gp: 2_500 }, equipment: [carried('mule', { coinsHeld: 2_500 })] })];
    expect(journey({ ...TRAIL, characters, packAnimals: ['mule'] })).toMatchObject({
      miles: 12,
      transport: [{ load: 2_500, capacity: 4_000, movement: 60 }],
    });
  });

  test.each([
    ['cart', 'draft horse', 4_000, '1 draft horse', 4_000],
    ['cart', 'mule', 4_001, '4 mules', 8_000],
    ['wagon', 'mule', 15_000, '4 mules', 15_000],
    ['wagon', 'draft horse', 25_000, '4 draft horses', 25_000],
  ])('a %s behind a %s with %d', (vehicle, animal, load, team, capacity) => {
    expect(journey({ ...TRAIL, vehicles: [{ vehicle, animal, load }] }).transport).toMatchObject([{ team, capacity }]);
  });

  test.each([
    [{ vehicles: [{ vehicle: 'wagon', load: 25_001 }] }, 'vehicles.0.load', /at most 25,000/],
    [{ vehicles: [{ vehicle: 'cart', team: 1, load: 4_001 }] }, 'vehicles.0.load', /Harness 2 draft horses/],
    [{ vehicles: [{ vehicle: 'wagon', team: 1 }] }, 'vehicles.0.team', /needs 2 draft horses/],
    [{ vehicles: [{ vehicle: 'cart', animal: 'camel' }] }, 'vehicles.0.animal', /mule/],
    [{ vehicles: ['canoe'] }, 'vehicles.0.vehicle', /no land vehicle/],
    [{ terrain: 'FOREST', along: 'TRAIL', vehicles: ['cart'] }, 'along', /needs a road/],
    [{ mounts: [{ animal: 'mule', load: 4_001 }] }, 'mounts.0.load', /at most 4,000/],
    [{ terrain: 'AERIAL', mounts: ['mule'] }, 'terrain', /cannot fly/],
  ])('%j is refused', (input, path, message) => {
    expect(refusal(travel, { terrain: 'CLEAR', ...input })).toMatchObject({
      path,
      message: expect.stringMatching(message),
    });
  });

  test('a flyer of under 6 Hit Dice is the referee’s to allow', () => {
    expect(journey({ terrain: 'AERIAL', mounts: ['hippogriff'] }).notes).toEqual([
      expect.stringContaining('6 Hit Dice'),
    ]);
    expect(journey({ terrain: 'AERIAL', mounts: ['griffon'] }).notes).toEqual([]);
  });
});

test('one character who is sent twice comes back under two keys, and each has eaten', () => {
  const result = journey({ ...TRAIL, days: 2, characters: [fed(7), fed(7)] });
  expect(result.characters.map(({ state }) => state.key)).toEqual(['hero', 'hero-2']);
  expect(rationsOf(result)).toEqual([5, 5]);
});
