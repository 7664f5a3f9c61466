import { LIMITS } from '../../../src/core/limits';
import { startBattle } from '../../../src/operations/battle';
import { EXAMPLE_FIGHTER } from '../../../src/operations/characters/example-characters';
import { rollEvasion, rollWildernessEncounter, travel } from '../../../src/operations/wilderness';
import { TERRAINS } from '../../../src/rules/model/edition/wilderness';
import { wildernessOf } from '../../../src/rules/model/lookups';
import { headCount, rollDwellers } from '../../../src/rules/monsters/dwellers';
import { wildernessTables } from '../../../src/rules/wilderness/tables';
import { RULESETS } from '../../../src/rulesets';
import { call, refusal, text } from '../../support/call';
import { seeded, type Script } from '../../support/dice';
import { withFaces } from '../../support/rolled';

const { BX } = RULESETS;
const met = (input: object, script: Script) => withFaces(rollWildernessEncounter, input, script).result;
const journey = (input: object, script: Script = {}) => withFaces(travel, input, script).result;

describe('the wilderness tables', () => {
  const { terrains } = wildernessOf(BX);
  const subtables = [...new Set(TERRAINS.flatMap((terrain) => terrains[terrain].table.subtables))];

  test('every entry of every subtable gives a real monster or party', () => {
    // Animal 8, humanoid 8, men 10, flyer 3, swimmer 3, four of one column, and the dragons at sea.
    expect(subtables).toHaveLength(37);
    const scene = { ruleset: BX, options: {}, dice: seeded('every entry') };
    for (const entry of subtables.flatMap(({ entries }) => entries)) {
      const each = 'npcParty' in entry ? [entry] : entry.monsterIds.map((id) => ({ monsterIds: [id] }));
      for (const one of each) {
        expect(
          headCount(rollDwellers(scene, one, { partyLevel: 1, partySize: 4 }, () => ({ count: 1 }))),
        ).toBeGreaterThan(0);
      }
    }
  });

  test('every printed main table leads to a printed subtable', () => {
    const tables = wildernessTables(BX);
    const leads = tables.flatMap(({ rows }) => rows.flatMap(({ tableId }) => tableId ?? []));
    expect(leads).toHaveLength(80);
    expect(tables.map(({ id }) => id)).toEqual(expect.arrayContaining(leads));
    expect(wildernessTables(RULESETS.BASIC)).toEqual([]);
  });
});

describe('rollWildernessEncounter', () => {
  test.each(TERRAINS)('%s gives monsters or a party, under BX by default', (terrain) => {
    for (const seed of [1, 2, 3]) {
      const { ruleset, result } = call(rollWildernessEncounter, { terrain, seed: `${terrain}-${seed}` });
      expect(ruleset).toBe('BX');
      expect(result.monsters.length > 0).toBe(result.npcParty === null);
    }
  });

  test.each([
    ['WOODS', 6, 10, 'unicorn'],
    ['HILLS', 2, 12, 'giant-roc'],
    ['DESERT', 7, 4, 'mummy'],
    ['CITY', 3, 1, 'dwarf'],
    ['OCEAN', 3, 11, 'saltwater-termite'],
    ['SWAMP', 4, 12, 'swamp-termite'],
  ])('%s on %i and %i is %s (wilderness-kinds)', (terrain, subtable, monster, monsterId) => {
    expect(met({ terrain }, { subtable: [subtable], monster: [monster] }).monsters[0]?.monsterId).toBe(monsterId);
  });

  test('dragons at sea are rolled on a d10, and their hydra is a sea hydra', () => {
    const { result, rolls } = withFaces(rollWildernessEncounter, { terrain: 'OCEAN' }, { subtable: [8], monster: [8] });
    expect(result.entry).toBe('Sea Hydra');
    expect(rolls.find(({ label }) => label === 'monster')?.notation).toBe('1d10');
  });

  test('the prehistoric list is a terrain, and replaces the animals of a lost world', () => {
    expect(met({ terrain: 'PREHISTORIC' }, { monster: [11] }).monsters[0]?.monsterId).toBe('tyrannosaurus-rex');
    expect(met({ terrain: 'JUNGLE', lostWorld: true }, { subtable: [6], monster: [10] }).monsters[0]?.monsterId).toBe(
      'triceratops',
    );
    expect(met({ terrain: 'JUNGLE', lostWorld: true }, { subtable: [5], monster: [12] }).monsters[0]?.monsterId).toBe(
      'troll',
    );
  });

  test('a band has the lair number, and a lair five times that with its hoard (wilderness-numbers)', () => {
    const ogres = { subtable: [3], monster: [9], number: [2, 3] };
    expect(met({ terrain: 'WOODS' }, ogres)).toMatchObject({ monsters: [{ count: 5 }], treasure: null });
    const lair = met({ terrain: 'WOODS', lair: true }, ogres);
    expect(lair.monsters[0]?.count).toBe(25);
    expect(lair.treasure?.coins.gp).toBeGreaterThanOrEqual(1_000);
  });

  test('a camp never passes 500', () => {
    const { monsters } = met({ terrain: 'OCEAN', lair: true }, { subtable: [1], monster: [2], number: [4, 3] });
    expect(monsters[0]).toMatchObject({ monsterId: 'pirate', count: LIMITS.combatants });
  });

  test('the distance is 4d6 tens of yards, or 1d4 on a surprise', () => {
    const boars = { subtable: [4], monster: [2] };
    expect(met({ terrain: 'CLEAR' }, { ...boars, surprise: [3, 3], distance: [1, 2, 3, 4] }).distance).toBe(300);
    expect(met({ terrain: 'CLEAR' }, { ...boars, surprise: [3, 2], distance: [4] }).distance).toBe(120);
  });

  test('a high-level leader comes with followers, mounted on 75 or less', () => {
    const party = met({ terrain: 'CLEAR' }, { subtable: [1], monster: [11], mounted: [75] });
    expect(party.mounted).toBe(true);
    expect(party.npcParty?.[0]?.class).toBe('CLERIC');
    expect(party.npcParty?.[0]?.level).toBeGreaterThanOrEqual(7);
  });

  test('BASIC has no wilderness', () => {
    expect(refusal(rollWildernessEncounter, { terrain: 'WOODS', ruleset: 'BASIC' }).code).toBe('RULE_VIOLATION');
  });
});

describe('rollEvasion', () => {
  test.each([
    [4, 1, 50],
    [4, 4, 90],
    [5, 3, 35],
    [12, 9, 70],
    [13, 16, 35],
    [25, 10, 10],
    [300, 31, 35],
  ])('%i evade %i on %i or less', (partySize, count, chance) => {
    const tried = (evasion: number) =>
      withFaces(rollEvasion, { partySize, count }, { evasion: [evasion] }).result.success;
    expect([tried(chance), tried(chance + 1)]).toEqual([true, false]);
  });
});

describe('travel', () => {
  test('its first encounter, and no later one, comes ready for a battle in those surroundings', () => {
    const characters = [{ ...EXAMPLE_FIGHTER, ruleset: 'BX' }];
    const { days } = journey({ terrain: 'WOODS', days: 2, characters }, { encounter: [6, 6] });
    const [first, second] = days.map(({ encounter }) => encounter!);
    const { distance, state } = call(startBattle, first!.battleInput as object).result;
    expect([distance, state.surroundings]).toEqual([first!.distance, first!.surroundings]);
    expect(second!.battleInput).toBeNull();
  });

  test.each([
    [{ terrain: 'CLEAR' }, 24],
    [{ terrain: 'FOREST', movement: 90 }, 12],
    [{ terrain: 'MOUNTAINS', movement: 60 }, 6],
    [{ terrain: 'SWAMP', along: 'ROAD' }, 36],
    [{ terrain: 'JUNGLE', along: 'TRAIL', days: 2 }, 48],
    [{ terrain: 'RIVER', movement: 180 }, 36],
  ])('%j covers %i miles (terrain-gaps)', (input, miles) => {
    expect(journey(input).miles).toBe(miles);
  });

  test('the slowest character sets the pace', () => {
    const laden = { ...EXAMPLE_FIGHTER, ruleset: 'BX', equipment: [], coins: { gp: 1_600 } };
    expect(journey({ terrain: 'CLEAR', characters: [{ ...laden, coins: {} }, laden] })).toMatchObject({
      movement: 30,
      miles: 6,
    });
  });

  test('whoever carries too much to move is named', () => {
    const light = { ...EXAMPLE_FIGHTER, ruleset: 'BX', equipment: [], coins: {} };
    const characters = [light, { ...light, name: 'Hoarder', coins: { gp: 1_601 } }];
    expect(refusal(travel, { ruleset: 'BX', terrain: 'CLEAR', characters }).message).toMatch(/^Hoarder cannot move/);
  });

  test('woods lose a party on 1-2 and bring an encounter on 5-6 (lost-drift)', () => {
    const { days, milesOnCourse } = journey(
      { terrain: 'WOODS', days: 2 },
      { lost: [2, 3], drift: [1], encounter: [4, 5] },
    );
    expect(days.map(({ lost, drift, encounter }) => [lost, drift, encounter !== null])).toEqual([
      [true, -120, false],
      [false, null, true],
    ]);
    expect(milesOnCourse).toBe(16);
  });

  test('nobody is lost on a road, and a ship with no navigator always is', () => {
    expect(journey({ terrain: 'DESERT', along: 'ROAD', days: 8 }).days.some(({ lost }) => lost)).toBe(false);
    expect(journey({ terrain: 'OCEAN', navigator: false, days: 8 }).milesOnCourse).toBe(0);
  });

  test('a beached ship meets the sea on a 5 and the shore on a 6', () => {
    const { days } = journey({ terrain: 'OCEAN', shore: 'JUNGLE', days: 2 }, { encounter: [5, 6] });
    expect(days.map(({ encounter }) => encounter?.terrain)).toEqual(['OCEAN', 'JUNGLE']);
  });

  test('a journey that stops at encounters and goes on is the same journey', () => {
    const route = [
      { terrain: 'SWAMP', days: 4 },
      { terrain: 'HILLS', days: 3, along: 'TRAIL' },
    ];
    const whole = journey({ route });
    const first = journey({ route, stopAtEncounter: true });
    expect(first.days.length).toBeLessThan(7);
    expect([...first.days, ...journey({ route: first.routeLeft, firstDay: first.nextDay }).days]).toEqual(whole.days);
  });

  test('players are not told that they are lost', () => {
    const input = { terrain: 'OCEAN', navigator: false, dice: [{ label: 'encounter', faces: [1] }] };
    expect(text(travel, input)).toMatch(/lost/);
    expect(text(travel, { ...input, view: 'PLAYER' })).not.toMatch(/lost|drift/i);
  });

  test.each([
    [{}, 'terrain'],
    [{ terrain: 'WOODS', route: [{ terrain: 'WOODS' }] }, 'route'],
    [{ route: [{ terrain: 'WOODS', days: 100 }, { terrain: 'CLEAR' }] }, 'route'],
    [{ route: [{ terrain: 'OCEAN', along: 'ROAD' }] }, 'route.0.along'],
    [{ terrain: 'WOODS', shore: 'CLEAR' }, 'shore'],
  ])('refuses %j', (input, path) => {
    expect(refusal(travel, input).path).toBe(path);
  });
});
