import { resolvePursuit } from '../../../src/operations/exploration';
import { rollEvasion, rollWildernessEncounter, travel } from '../../../src/operations/wilderness';
import { call, refusal, text } from '../../support/call';
import { hero } from '../../support/characters';
import type { Script } from '../../support/dice';
import { withFaces } from '../../support/rolled';

describe('a chase underground under BX', () => {
  // An ogre moves 90.
  const chase = (input: object, script: Script = {}) =>
    withFaces(resolvePursuit, { ruleset: 'BX', monsters: { monster: 'ogre' }, movement: 90, ...input }, script);

  test('the faster side gets away with no roll, whichever it is', () => {
    const gone = { result: { outcome: 'OUTRAN', success: true }, rolls: [] };
    expect(chase({ movement: 91 })).toMatchObject(gone);
    expect(chase({ movement: 60, fleeing: 'MONSTERS' })).toMatchObject(gone);
  });

  test('pursuit-rounds: both run their whole speed each round, with no head start, initiative or morale', () => {
    const { result, rolls } = chase({ movement: 60, distance: 200, pursues: true });
    expect(result).toMatchObject({ outcome: 'CAUGHT', rounds: 7, notes: ['Nobody can map while running.'] });
    expect([result.events[0]!.text, rolls]).toEqual(['The gap is 170 feet.', []]);
  });

  test('a dead end halts a faster party', () => {
    expect(chase({ movement: 120, distance: 40, deadEnd: 2, pursues: true }).result).toMatchObject({
      outcome: 'CAUGHT',
      rounds: 4,
    });
  });

  test('giving-chase: on a reaction of 5 or less, and with no roll out of a fight or for the fearless', () => {
    const outcome = (input: object, script?: Script) => chase({ movement: 30, ...input }, script).result.outcome;
    expect([outcome({}, { reaction: [2, 3] }), outcome({}, { reaction: [3, 3] })]).toEqual(['CAUGHT', 'NOT_PURSUED']);
    for (const input of [{ fromCombat: true }, { monsters: { monster: 'skeleton' } }]) {
      expect(chase({ movement: 30, ...input })).toMatchObject({ result: { outcome: 'CAUGHT' }, rolls: [] });
    }
    expect(outcome({ fromCombat: true, pursues: false })).toBe('NOT_PURSUED');
  });

  test('monsters stop once the party is out of sight, unless they track it', () => {
    const turning = { pursues: true, turnings: [2], maxRounds: 3 };
    expect(chase(turning)).toMatchObject({ result: { outcome: 'LOST_TRAIL', rounds: 2 }, rolls: [] });
    expect(chase({ ...turning, tracks: true }).result.outcome).toBe('STILL_RUNNING');
    expect(refusal(resolvePursuit, { monsters: { monster: 'ogre' }, fleeing: 'MONSTERS', tracks: true }).path).toBe(
      'tracks',
    );
  });

  test('bait has its even chance before the pursuers close', () => {
    const baited = (face: number) => chase({ movement: 30, pursues: true, bait: 'TREASURE' }, { bait: [face] }).result;
    expect([baited(50).outcome, baited(51).outcome]).toEqual(['TOOK_BAIT', 'CAUGHT']);
  });

  test('thirty rounds of running exhaust the party', () => {
    const run = (maxRounds: number) =>
      chase({ characters: [hero({ ruleset: 'BX' })], pursues: true, maxRounds }).result;
    expect(run(29)).toMatchObject({ exhausted: false, characters: [{ state: { conditions: [] } }] });
    expect(run(30)).toMatchObject({
      exhausted: true,
      characters: [{ state: { conditions: [{ kind: 'EXHAUSTED' }] } }],
    });
  });

  test('monsters that are caught surrender under BASIC alone', () => {
    const cornered = (ruleset: string) => chase({ ruleset, fleeing: 'MONSTERS', movement: 180 }).result;
    expect([cornered('BASIC'), cornered('BX')]).toMatchObject([
      { outcome: 'CAUGHT', surrendered: true },
      { outcome: 'CAUGHT', surrendered: false },
    ]);
  });
});

describe('evasion outdoors', () => {
  // Six against five is 50%.
  const evade = (input: object, script: Script = {}) =>
    withFaces(rollEvasion, { partySize: 6, count: 5, ...input }, script);

  test.each([
    [{ movement: 120, monsterMovement: 60 }, 75],
    [{ movement: 119, monsterMovement: 60 }, 50],
    [{ movement: 90, monsterMovement: 180 }, 25],
    [{ thickCover: true }, 75],
    [{ modifier: -60 }, 5],
    [{ partySize: 25, monsterMovement: 240 }, 5],
    [{ partySurprised: true, thickCover: true }, 10],
    [{ partySurprised: true, monstersSurprised: true }, 50],
  ])('evasion-gaps: %j gives %i', (input, percent) => {
    expect(evade(input).result.chancePercent).toBe(percent);
  });

  test('surprise settles the first try with no roll', () => {
    expect(evade({ monstersSurprised: true })).toMatchObject({
      result: { outcome: 'UNNOTICED', success: true },
      rolls: [],
    });
    expect(evade({ partySurprised: true })).toMatchObject({
      result: { outcome: 'PURSUED', success: false },
      rolls: [],
    });
  });

  test('faster hunters catch up on 50 each day, before the party tries again', () => {
    const hunted = { monsterMovement: 150, days: 5 };
    expect(evade(hunted, { evasion: [51, 51], caught: [51, 50], heading: [1, 4] }).result).toMatchObject({
      outcome: 'CAUGHT',
      days: [
        { heading: 0, chancePercent: 50, outcome: 'PURSUED' },
        { heading: 180, chancePercent: null },
      ],
    });
  });

  test('hunters who are no faster catch only a party that stops, and surprise is over by the next day', () => {
    const { result, rolls } = evade({ partySurprised: true, days: 5 }, { evasion: [51, 50] });
    expect([result.success, result.days.length, rolls.some(({ label }) => label === 'caught')]).toEqual([
      true,
      2,
      false,
    ]);
    expect(evade({ days: 1, stops: true }, { evasion: [51] }).result.days).toMatchObject([{ outcome: 'CAUGHT' }]);
    expect(evade({ stops: true }, { evasion: [51] }).result.outcome).toBe('CAUGHT');
  });

  test('players are not told which way they ran', () => {
    const input = { partySize: 6, count: 5, partySurprised: true, days: 1 };
    expect(text(rollEvasion, input)).toContain('degrees');
    expect(text(rollEvasion, { ...input, view: 'PLAYER' })).not.toContain('degrees');
  });

  test('an encounter’s chance goes by its surprise and by the speed of the journey', () => {
    const met = (surprise: Script) => withFaces(rollWildernessEncounter, { terrain: 'CLEAR' }, surprise).result;
    expect(met({ 'surprise:party': [1], 'surprise:monsters': [6] }).evasionPercent).toBe(0);
    expect(met({ 'surprise:party': [6], 'surprise:monsters': [1] }).evasionPercent).toBe(100);
    const script = { encounter: [6], 'surprise:party': [6], 'surprise:monsters': [6] };
    const slow = withFaces(travel, { terrain: 'CLEAR', movement: 15 }, script).result.days[0]!.encounter!;
    const { partySize, count } = slow.evasionInput;
    expect(slow.evasionPercent).toBe(call(rollEvasion, { partySize, count }).result.chancePercent - 25);
    expect(call(rollEvasion, slow.evasionInput).result.chancePercent).toBe(slow.evasionPercent);
    expect(slow.surroundings).toContain('OUTDOORS');
  });
});
