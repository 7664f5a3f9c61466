import { times } from '../../../src/core/math';
import { startBattle } from '../../../src/operations/battle';
import { EXAMPLE_FIGHTER } from '../../../src/operations/characters/example-characters';
import { stockDungeon } from '../../../src/operations/dungeon';
import * as exploration from '../../../src/operations/exploration';
import { RULESET_IDS } from '../../../src/rules/model/basics';
import { call, refusal, text } from '../../support/call';
import type { Script } from '../../support/dice';
import { withFaces } from '../../support/rolled';

const { advanceTurn, resolvePursuit, rollEncounter, rollReaction, startExpedition } = exploration;

const item = (itemId: string, quantity = 1, equipped?: boolean) => ({ key: itemId, itemId, quantity, equipped });
const hero = (key: string, more: object = {}) => ({
  ...EXAMPLE_FIGHTER,
  key,
  name: key,
  equipment: [],
  coins: {},
  ...more,
});
const start = (input: object) => call(startExpedition, { wanderingChance: 0, ...input }).result;
const advance = (from: { state: object }, input: object, script: Script = {}) =>
  withFaces(advanceTurn, { expedition: from.state, ...input }, script).result;
const turnsOf = ({ events }: { events: { kind: string; turn: number }[] }, kind: string) =>
  events.filter((event) => event.kind === kind).map(({ turn }) => turn);

describe('an expedition', () => {
  test('torches last six turns, oil 24, and then it is dark (light-bearer)', () => {
    const first = start({ characters: [hero('ann', { equipment: [item('torch', 2), item('lantern'), item('oil')] })] });
    expect(first).toMatchObject({
      lights: [{ source: 'TORCH', bearer: 'ann', turnsLeft: 6 }],
      supplies: { torches: 1, oil: 1 },
    });
    const later = advance(first, { turns: 40 });
    expect([turnsOf(later, 'LIGHT_OUT'), turnsOf(later, 'DARKNESS')]).toEqual([[6, 12, 36], [36]]);
    expect(later).toMatchObject({ lights: [], supplies: { torches: 0, oil: 0 }, elapsed: '6 hours and 40 minutes' });
  });

  test('ex-hands: sword, shield and torch cannot be held at once', () => {
    const armed = hero('ann', { equipment: [item('sword', 1, true), item('shield', 1, true), item('torch', 6)] });
    const asked = { characters: [armed], lights: [{ source: 'TORCH', bearer: 'ann' }] };
    expect(refusal(startExpedition, asked)).toMatchObject({ code: 'RULE_VIOLATION', path: 'lights.0.bearer' });
    expect(start({ characters: [armed, hero('bo')] }).lights[0]?.bearer).toBe('bo');
  });

  test('a light that is asked for again keeps its time, and an empty list puts it out', () => {
    const burning = advance(start({}), { turns: 2 });
    expect(advance(burning, { lights: [{ source: 'TORCH' }] }).lights[0]?.turnsLeft).toBe(3);
    expect(advance(burning, { lights: [] }).lights).toEqual([]);
  });

  test('everyone eats once a day, their own food first, and then shares (shared-supplies)', () => {
    const stocked = hero('cy', { equipment: [item('iron-rations', 1), item('standard-rations', 1)] });
    const later = advance(start({ characters: [hero('ann'), hero('bo'), stocked] }), { turns: 144 });
    expect(later.supplies?.rations).toBe(0);
    expect(later.events.find(({ kind }) => kind === 'HUNGER')).toMatchObject({
      turn: 144,
      text: 'There is no food for bo.',
    });
  });

  test('effects run out, and slow poison kills on time', () => {
    const characters = [
      hero('ann', { conditions: [{ kind: 'PARALYZED', rounds: 120 }] }),
      hero('bo', { conditions: [{ kind: 'POISONED', rounds: 180 }] }),
    ];
    const later = advance(start({ characters }), { turns: 5 });
    expect(later.events.filter(({ kind }) => kind === 'EFFECT').map(({ turn, target }) => [turn, target])).toEqual([
      [2, 'ann'],
      [3, 'bo'],
    ]);
    expect(later.characters.map(({ hitPoints, conditions }) => [hitPoints.current, conditions])).toEqual([
      [3, []],
      [0, []],
    ]);
  });

  test('the wandering check comes every other turn, in secret, and a 1 stops the clock', () => {
    const { result, rolls } = withFaces(
      advanceTurn,
      { expedition: start({ wanderingChance: 1 }).state, turns: 20 },
      { wandering: [2, 6, 1], monster: [15] },
    );
    expect(result).toMatchObject({
      turn: 6,
      turnsPassed: 6,
      encounter: { monsters: [{ monsterId: 'skeleton' }], monstersSurprised: false },
    });
    expect(rolls.filter(({ label }) => label === 'wandering').map(({ secret }) => secret)).toEqual([true, true, true]);
  });

  test('after an alarm the check comes every turn', () => {
    expect(advance(start({ wanderingChance: 1 }), { turns: 20, alarm: true }, { wandering: [2, 6, 1] }).turn).toBe(3);
  });

  test('BX rests one turn in six, and BASIC never has to', () => {
    const explored = (ruleset: string) => advance(start({ characters: [hero('ann', { ruleset })] }), { turns: 12 });
    expect([turnsOf(explored('BX'), 'REST'), explored('BX').feetExplored]).toEqual([[6, 12], 1_200]);
    expect([turnsOf(explored('BASIC'), 'REST'), explored('BASIC').feetExplored]).toEqual([[], 1_440]);
  });

  test('pressing on leaves a BX party weary until it rests (bx-missed-rest)', () => {
    const fresh = advance(start({ characters: [hero('ann', { ruleset: 'BX' })] }), { turns: 5, activity: 'PRESS_ON' });
    const tired = advance(fresh, { activity: 'PRESS_ON' });
    expect([fresh, tired, advance(tired, {})].map(({ characters }) => characters[0]?.conditions)).toEqual([
      [],
      ['weary'],
      [],
    ]);
  });

  test('three turns of rest end exhaustion (exhaustion)', () => {
    const two = advance(start({ characters: [hero('ann', { conditions: [{ kind: 'EXHAUSTED' }] })] }), {
      turns: 2,
      activity: 'REST',
    });
    expect([two, advance(two, { activity: 'REST' })].map(({ characters }) => characters[0]?.conditions)).toEqual([
      ['exhausted'],
      [],
    ]);
  });

  test('characters come back from a fight by key, join and leave', () => {
    const first = start({ characters: [hero('ann'), hero('bo')] });
    const { characters } = advance(first, { characters: [hero('cy'), hero('ann', { hitPoints: 1 })], leaving: ['bo'] });
    expect(characters.map(({ key, hitPoints }) => [key, hitPoints.current])).toEqual([
      ['ann', 1],
      ['cy', 3],
    ]);
  });

  test.each(RULESET_IDS)('under %s, turn by turn equals all at once', (ruleset) => {
    for (const seed of [1, 2, 3]) {
      const first = start({
        characters: [hero('ann', { ruleset, equipment: [item('torch', 3)] })],
        wanderingChance: 1,
      });
      const whole = advance(first, { turns: 30, seed });
      const stepped = times(whole.turn - 1, () => 0).reduce(
        (last) => advance(last, { seed }),
        advance(first, { seed }),
      );
      expect([stepped.state, stepped.encounter]).toEqual([whole.state, whole.encounter]);
    }
  });

  test('a damaged state is refused with the path', () => {
    const { state } = start({ characters: [hero('ann')] });
    const pathOf = (change: object, more = {}) =>
      refusal(advanceTurn, { expedition: { ...state, ...change }, ...more }).path;
    expect(pathOf({ wanderingMonsters: [{ monsterIds: ['constructor'] }] })).toBe(
      'expedition.wanderingMonsters.0.monsterIds',
    );
    expect(pathOf({ characters: [hero('ann'), hero('ann')] })).toBe('expedition.characters.1.key');
    expect(pathOf({ characters: [hero('ann', { ruleset: 'BX' })] })).toBe('expedition.characters.0.ruleset');
    expect(pathOf({}, { leaving: ['nobody'] })).toBe('leaving.0');
    expect(pathOf({}, { lights: [{ source: 'LANTERN' }] })).toBe('lights.0.source');
  });
});

describe('rollEncounter', () => {
  test('rolls number, hit points, distance, surprise, reaction and treasure', () => {
    const script = {
      monster: [4],
      number: [1],
      hitPoints: [6],
      treasureAmount: [3, 4],
      distance: [2, 5],
      'surprise:party': [2],
      'surprise:monsters': [3],
      reaction: [1, 2],
    };
    expect(withFaces(rollEncounter, {}, script).result).toMatchObject({
      monsters: [{ monsterId: 'goblin', members: [{ hitPoints: { max: 5 } }], carried: { coins: { ep: 7 } } }],
      distance: 70,
      partySurprised: true,
      monstersSurprised: false,
      reaction: { outcome: 'ATTACKS', settled: true },
      xp: 5,
    });
  });

  test('bugbears surprise on 1-3', () => {
    const { result } = withFaces(
      rollEncounter,
      { wanderingMonsters: [{ monster: 'bugbears' }] },
      { 'surprise:party': [3] },
    );
    expect(result.partySurprised).toBe(true);
  });

  test('takes a stocked dungeon’s list as it is', () => {
    const { wanderingMonsters } = call(stockDungeon, { rooms: 1 }).result;
    for (const { roll, monsterId } of wanderingMonsters) {
      const { monsters } = withFaces(rollEncounter, { wanderingMonsters }, { monster: [roll] }).result;
      expect(monsters[0]?.monsterId ?? null).toBe(monsterId);
    }
  });

  test('NPCs mirror the characters and use their own chart (npc-party, ranges-as-dice)', () => {
    const characters = [hero('ann', { class: 'THIEF' })];
    const { result } = withFaces(
      rollEncounter,
      { characters },
      { monster: [12], npcCount: [1], reaction: [4, 5], price: [50] },
    );
    expect(result.npcParty?.map((npc) => npc.class)).toEqual(['THIEF', 'FIGHTER']);
    expect(result.reaction).toMatchObject({ outcome: 'TRADES_INFORMATION', price: 500 });
  });

  test('the best Charisma in the party speaks for it (reaction-charisma)', () => {
    const characters = [hero('ann'), hero('bo', { abilities: { ...EXAMPLE_FIGHTER.abilities, charisma: 18 } })];
    expect(withFaces(rollEncounter, { characters }, { monster: [4], reaction: [4, 5] }).result.reaction.totals).toEqual(
      [12],
    );
  });

  test.each(RULESET_IDS)('every %s encounter goes straight into a battle', (ruleset) => {
    const characters = [hero('ann', { ruleset })];
    for (let line = 1; line <= 20; line++) {
      const met = withFaces(
        rollEncounter,
        { characters, dungeonLevel: 3 + (line % 3) * 2, seed: line },
        { monster: [line] },
      ).result;
      const { result } = call(startBattle, met.battleInput as object);
      expect(result.distance).toBe(met.distance);
      expect(result.sides[0]?.combatants.map(({ key }) => key)).toEqual(['ann']);
      const expected = [...met.monsters.flatMap(({ members }) => members), ...(met.npcParty ?? [])];
      expect(result.sides[1]?.combatants.map(({ key, hitPoints }) => [key, hitPoints])).toEqual(
        expected.map(({ key, hitPoints }) => [key, hitPoints]),
      );
    }
  });

  test('players learn neither hit points nor the reaction', () => {
    expect(text(rollEncounter, { view: 'PLAYER', wanderingMonsters: [{ monster: 'ogre' }] })).not.toMatch(
      /hit ?points|reaction|gp/i,
    );
  });

  test.each([
    [{}, 'wanderingMonsters.0'],
    [{ monster: 'orc', npcParty: 'BASIC' }, 'wanderingMonsters.0'],
    [{ monster: 'orc', number: '1d4-2' }, 'wanderingMonsters.0.number'],
    [{ monster: 'orc', number: '501' }, 'wanderingMonsters.0.number'],
  ])('refuses the line %j', (line, path) => {
    expect(refusal(rollEncounter, { wanderingMonsters: [line] }).path).toBe(path);
  });
});

describe('rollReaction', () => {
  const react = (input: object, reaction: number[]) => withFaces(rollReaction, input, { reaction }).result;

  test.each([
    ['a growl takes 4 off the next roll', [2, 3, 3, 4], [5, 3], 'ATTACKS'],
    ['interest adds 4', [5, 5, 4, 4], [10, 12], 'FRIENDLY'],
    ['only the latest modifier counts', [5, 5, 1, 1, 6, 6], [10, 6, 8], 'ATTACKS'],
    ['a third roll of 12 leaves', [4, 4, 4, 4, 6, 6], [8, 8, 12], 'LEAVES'],
    ['a third roll of 13 is friendly', [4, 4, 5, 5, 4, 5], [8, 10, 13], 'FRIENDLY'],
  ])('%s (reaction-rerolls)', (_, faces, totals, outcome) => {
    expect(react({}, faces)).toMatchObject({ totals, outcome, settled: true });
  });

  test('goes on from earlier totals', () => {
    const first = react({ rounds: 1 }, [2, 3]);
    expect(first).toMatchObject({ outcome: 'HOSTILE', settled: false });
    expect(react({ earlier: first.totals, rounds: 1 }, [6, 6])).toMatchObject({ totals: [5, 8], outcome: 'UNCERTAIN' });
    expect(refusal(rollReaction, { earlier: [2] }).path).toBe('earlier.0');
  });

  test('BX rolls once, with its own Charisma table, and borrows the NPC chart (bx-exploration-gaps)', () => {
    expect(react({ ruleset: 'BX', charisma: 18 }, [3, 4])).toMatchObject({
      totals: [9],
      outcome: 'INTERESTED',
      settled: true,
    });
    expect(react({ ruleset: 'BX', npcParty: true }, [2, 3]).outcome).toBe('DEPARTS_IN_ANGER');
  });
});

describe('resolvePursuit', () => {
  const chase = (input: object, script: Script) =>
    withFaces(resolvePursuit, { monsters: { monster: 'ogre' }, ...input }, script).result;
  const HOLDS = [3, 3];

  test('monsters that fail their morale do not give chase', () => {
    expect(chase({}, { morale: [5, 6] })).toMatchObject({ outcome: 'NOT_PURSUED', success: true });
  });

  test('the party has a round’s start, and the monsters check again in round 5', () => {
    const result = chase({ distance: 30, movement: 120 }, { morale: [...HOLDS, 5, 6] });
    expect(result).toMatchObject({ outcome: 'GAVE_UP', rounds: 5, distance: 30 + 40 + 3 * 10 });
  });

  test('pursuers who win initiative catch a party within one move (pursuit-rounds)', () => {
    const close = { distance: 30, fromCombat: true, maxRounds: 1 };
    expect(chase(close, { morale: HOLDS, 'initiative:party': [2], 'initiative:monsters': [3] }).outcome).toBe('CAUGHT');
    expect(chase(close, { morale: HOLDS, 'initiative:party': [3], 'initiative:monsters': [3] })).toMatchObject({
      outcome: 'STILL_RUNNING',
      distance: 40,
    });
  });

  test('bait works on 1-3, and not on those who do not want it (bait-tastes)', () => {
    const baited = (monster: string, script: Script) =>
      chase({ monsters: { monster }, bait: 'TREASURE', maxRounds: 1 }, { morale: HOLDS, ...script }).outcome;
    expect([baited('ogre', { bait: [3] }), baited('ogre', { bait: [4] }), baited('wolf', {})]).toEqual([
      'TOOK_BAIT',
      'STILL_RUNNING',
      'STILL_RUNNING',
    ]);
  });

  test('burning oil halts a BX pursuer on 75 or less, and is no rule of BASIC (bx-bait)', () => {
    expect(chase({ ruleset: 'BX', movement: 90, bait: 'BURNING_OIL' }, { reaction: [2, 3], bait: [75] }).outcome).toBe(
      'TOOK_BAIT',
    );
    expect(refusal(resolvePursuit, { monsters: { monster: 'ogre' }, bait: 'BURNING_OIL' }).code).toBe('RULE_VIOLATION');
  });

  test('at a turning the monsters keep the trail only on 25 or less', () => {
    expect(chase({ turnings: [1, 2] }, { morale: HOLDS, trail: [25, 26] })).toMatchObject({
      outcome: 'LOST_TRAIL',
      rounds: 2,
    });
  });

  test('fleeing monsters escape a wrong guess, and are caught at a dead end', () => {
    const fleeing = { fleeing: 'MONSTERS', movement: 60, distance: 50, turnings: [1], deadEnd: 1 };
    expect(chase(fleeing, {}).outcome).toBe('LOST_TRAIL');
    expect(chase({ ...fleeing, guessesRight: true }, {})).toMatchObject({ outcome: 'CAUGHT', rounds: 4 });
  });
});
