import { times } from '../../../src/core/math';
import { EXAMPLE_FIGHTER } from '../../../src/operations/characters/example-characters';
import { checkSkill, skillOdds, triggerTrap, tryDoor } from '../../../src/operations/exploration';
import { CLASSES, RULESET_IDS } from '../../../src/rules/model/basics';
import { RULESETS } from '../../../src/rulesets';
import type { Parameters } from '../../../src/server/rest/input';
import { call, refusal, text } from '../../support/call';
import { supplied, type Script } from '../../support/dice';
import { withFaces } from '../../support/rolled';

const THIEF = { ...EXAMPLE_FIGHTER, class: 'THIEF', equipment: [], hitPointsByLevel: [30], hitPoints: 30 };
const check = (input: object, script: Script) => withFaces(checkSkill, input, script).result;
const chance = (input: object) => call(skillOdds, input).skills[0]?.chance;

describe('tryDoor', () => {
  const opensOn = (input: object) =>
    times(6, (index) => index + 1).filter((face) => withFaces(tryDoor, input, { force: [face] }).result.success);

  test.each([
    ['BASIC', 10, [5, 6]],
    ['BASIC', 16, [3, 4, 5, 6]],
    ['BASIC', 5, []],
    ['BX', 10, [1, 2]],
    ['BX', 18, [1, 2, 3, 4, 5]],
    ['BX', 3, [1]],
  ])('under %s, Strength %i forces a door on %j (stuck-doors)', (ruleset, strength, faces) => {
    expect(opensOn({ ruleset, strength })).toEqual(faces);
    expect(call(skillOdds, { ruleset, strength }).forceDoorChance).toBeCloseTo(faces.length / 6);
  });

  test('a failed first try warns whatever is behind the door', () => {
    const forced = (force: number[]) => withFaces(tryDoor, { character: EXAMPLE_FIGHTER, tries: 5 }, { force }).result;
    expect(forced([3])).toMatchObject({ success: true, rounds: 1, noticed: false });
    expect(forced([2, 3])).toMatchObject({ success: true, rounds: 2, noticed: true });
  });

  test('a locked door cannot be forced, but breaks in 1d4 turns', () => {
    expect(refusal(tryDoor, { door: 'LOCKED' })).toMatchObject({ code: 'RULE_VIOLATION', path: 'door' });
    expect(withFaces(tryDoor, { door: 'LOCKED', method: 'BREAK' }, { duration: [3] }).result.rounds).toBe(180);
  });

  test('spiking uses a spike', () => {
    const character = { ...THIEF, equipment: [{ key: 'spikes', itemId: 'iron-spike', quantity: 12 }] };
    expect(call(tryDoor, { method: 'SPIKE', character }).result.character?.equipment[0]?.quantity).toBe(11);
    expect(refusal(tryDoor, { method: 'SPIKE', character: THIEF }).code).toBe('RULE_VIOLATION');
  });
});

describe('skillOdds', () => {
  test.each([
    [{ class: 'FIGHTER', skill: 'HEAR_NOISE' }, 1 / 6],
    [{ class: 'HALFLING', skill: 'HEAR_NOISE' }, 2 / 6],
    [{ class: 'THIEF', skill: 'HEAR_NOISE' }, 0.3],
    [{ class: 'THIEF', skill: 'HEAR_NOISE', level: 7, ruleset: 'BX' }, 4 / 6],
    [{ class: 'ELF', skill: 'FIND_SECRET_DOORS' }, 2 / 6],
    [{ class: 'DWARF', skill: 'DETECT_STONEWORK' }, 2 / 6],
    [{ class: 'HALFLING', skill: 'HIDE_OUTDOORS' }, 0.9],
    [{ class: 'HALFLING', skill: 'HIDE_IN_SHADOWS' }, 2 / 6],
    [{ class: 'FIGHTER', skill: 'FIND_TRAPS' }, 0],
    [{ class: 'FIGHTER', skill: 'FIND_TRAPS', ruleset: 'BX' }, 1 / 6],
    [{ class: 'THIEF', skill: 'READ_LANGUAGES', level: 3, ruleset: 'BX' }, 0],
    [{ class: 'THIEF', skill: 'READ_LANGUAGES', level: 4, ruleset: 'BX' }, 0.8],
    [{ class: 'THIEF', skill: 'PICK_POCKETS', level: 7, victimLevel: 10, ruleset: 'BX' }, 0.3],
    [{ class: 'THIEF', skill: 'PICK_POCKETS', level: 14, ruleset: 'BX' }, 0.99],
    [{ class: 'MONK', skill: 'OPEN_LOCKS' }, 0.25],
    [{ class: 'ASSASSIN', skill: 'OPEN_LOCKS', level: 3 }, 0.15],
  ])('%j is %d', (input, expected) => {
    expect(chance(input)).toBeCloseTo(expected);
  });

  test('a dwarf finds room traps only (dwarf-trap-detection)', () => {
    const dwarf = { class: 'DWARF', skill: 'FIND_TRAPS' };
    expect([chance(dwarf), chance({ ...dwarf, smallTrap: true })]).toEqual([2 / 6, 0]);
  });

  test('the better of two chances counts (best-chance)', () => {
    const thief = { skill: 'FIND_TRAPS', ruleset: 'BX' };
    expect([chance(thief), chance({ ...thief, smallTrap: true })]).toEqual([1 / 6, 0.1]);
    expect(chance({ class: 'ASSASSIN', skill: 'HEAR_NOISE' })).toBe(1 / 6);
  });

  test.each(RULESET_IDS)('every %s chance is exactly where checkSkill stops succeeding', (ruleset) => {
    for (const name of CLASSES) {
      const who = { ruleset, class: name, level: 4 };
      for (const { skill, chance: expected, odds } of call(skillOdds, who).skills) {
        const score = Math.round(expected * (odds.endsWith('%') ? 100 : 6));
        const results = [score, score + 1].map((face) => check({ ...who, skill }, { skill: [face] }));
        expect(results.map(({ success }) => success)).toEqual([true, false]);
        expect(text(checkSkill, { ...who, skill, dice: supplied({ skill: [score + 1] }) })).not.toContain('undefined');
      }
    }
  });
});

describe('checkSkill', () => {
  test('an average thief can be given a name, and a character keeps its own', () => {
    expect(check({ skill: 'OPEN_LOCKS', name: 'Pip' }, { skill: [1] }).name).toBe('Pip');
    expect(refusal(checkSkill, { skill: 'OPEN_LOCKS', character: THIEF, name: 'Pip' }).message).toContain('own name');
  });

  test('a pickpocket is caught at twice the score (thief-pick-pockets)', () => {
    const outcomes = [20, 39, 40].map((face) => check({ skill: 'PICK_POCKETS' }, { skill: [face] }).outcome);
    expect(outcomes).toEqual(['SUCCEEDED', 'FAILED', 'CAUGHT']);
  });

  test('a climb is rolled each 100 feet, and a fall from halfway does 1d6 for each 10', () => {
    const fell = check(
      { skill: 'CLIMB_WALLS', character: THIEF, height: 110 },
      { skill: [87, 88], damage: [1, 2, 3, 4, 5, 6] },
    );
    expect(fell).toMatchObject({ outcome: 'FELL', feetFallen: 55, character: { hitPoints: { current: 9 } } });
  });

  test('a botched removal springs the trap on the thief', () => {
    const sprung = check(
      { skill: 'REMOVE_TRAPS', character: THIEF, trap: 'blade' },
      { skill: [11], save: [2], damage: [4] },
    );
    expect(sprung).toMatchObject({ outcome: 'SPRUNG', character: { state: { hitPoints: 26 } } });
  });

  test('players read the same of a secret check whether it works or not', () => {
    const seen = (face: number, view: string) =>
      text(checkSkill, { skill: 'MOVE_SILENTLY', view, dice: supplied({ skill: [face] }) });
    expect(seen(1, 'PLAYER')).toBe(seen(99, 'PLAYER'));
    expect(seen(1, 'REFEREE')).not.toBe(seen(99, 'REFEREE'));
  });

  test('a monster hears on 1-2', () => {
    const heard = [2, 3].map((face) => check({ skill: 'HEAR_NOISE', monster: 'ogre' }, { skill: [face] }).success);
    expect(heard).toEqual([true, false]);
    expect(refusal(checkSkill, { skill: 'OPEN_LOCKS', monster: 'ogre' }).code).toBe('RULE_VIOLATION');
  });

  test('a failed search may not be tried again (secret-door-retries)', () => {
    expect(withFaces(checkSkill, { skill: 'FIND_SECRET_DOORS', class: 'ELF' }, { skill: [3] }).summary).toContain(
      'may not search here again',
    );
  });

  test.each([
    ['a lock with no tools', { skill: 'OPEN_LOCKS', character: THIEF }, 'RULE_VIOLATION', 'character'],
    ['a fighter at a lock', { skill: 'OPEN_LOCKS', class: 'FIGHTER' }, 'RULE_VIOLATION', 'skill'],
    ['the dead', { skill: 'HEAR_NOISE', character: { ...THIEF, hitPoints: 0 } }, 'RULE_VIOLATION', 'character'],
    ['a level past the table', { skill: 'HEAR_NOISE', level: 6 }, 'RULE_VIOLATION', 'level'],
    ['a height with no climb', { skill: 'HEAR_NOISE', height: 10 }, 'BAD_INPUT', 'height'],
  ])('refuses %s', (_, input, code, path) => {
    expect(refusal(checkSkill, input)).toMatchObject({ code, path });
  });
});

describe('triggerTrap', () => {
  const spring = (input: object, script: Script, count = 1) =>
    withFaces(triggerTrap, { targets: [{ class: 'FIGHTER', hitPoints: 20, armorClass: 4, count }], ...input }, script)
      .result;
  const wounds = (...given: Parameters<typeof spring>) =>
    spring(...given).targets.map(({ hitPoints }) => 20 - hitPoints.current);

  test('a blade strikes only the first, who saves against paralysis', () => {
    expect(wounds({ trap: 'blade' }, { save: [13], damage: [5] }, 2)).toEqual([5, 0]);
    expect(wounds({ trap: 'Blade trap' }, { save: [14] })).toEqual([0]);
  });

  test('an explosion is rolled once for all, and halved on a save', () => {
    expect(wounds({ trap: 'explosion' }, { save: [14, 15], damage: [5] }, 2)).toEqual([5, 2]);
  });

  test('contact poison weakens for three days, or does 1 damage on a save', () => {
    expect(spring({ trap: 'poison' }, { save: [11] }).targets[0]?.state?.conditions).toMatchObject([
      { kind: 'WEAKENED', rounds: 3 * 144 * 60 },
    ]);
    expect(wounds({ trap: 'poison' }, { save: [12] })).toEqual([1]);
  });

  test('a BX trap springs on 1-2 for each who passes', () => {
    expect(wounds({ ruleset: 'BX', trap: 'pit' }, { springs: [3, 2], damage: [6] }, 3)).toEqual([0, 6, 0]);
    expect(spring({ ruleset: 'BX', trap: 'pit' }, { springs: [3] }).sprung).toBe(false);
  });

  test('the BX blade must hit, darts come by the handful, and the needle kills (bx-trap-figures)', () => {
    const sprung = { ruleset: 'BX', sprung: true };
    expect(wounds({ ...sprung, trap: 'scything blade' }, { attack: [14] })).toEqual([0]);
    expect(wounds({ ...sprung, trap: 'scything blade' }, { attack: [15], damage: [8] })).toEqual([8]);
    expect(wounds({ ...sprung, trap: 'darts' }, { number: [3], damage: [1, 2, 4] })).toEqual([7]);
    expect(spring({ ...sprung, trap: 'needle' }, { save: [11] }).targets[0]?.dead).toBe(true);
  });

  test('a trap of the caller’s own', () => {
    const ownTrap = { save: 'WANDS', damage: '2d6', condition: 'STUNNED', rounds: 3 };
    const [victim] = spring({ ownTrap }, { save: [12], damage: [3, 4] }).targets;
    expect(victim).toMatchObject({ hitPoints: { current: 13 }, conditions: [{ kind: 'STUNNED', rounds: 3 }] });
  });

  test.each(RULESET_IDS)('every %s trap does or says something', (ruleset) => {
    const { traps, treasureTraps = [] } = RULESETS[ruleset].dungeon;
    for (const { id } of [...traps, ...treasureTraps]) {
      expect(spring({ ruleset, trap: id, sprung: true }, {}).events).not.toEqual([]);
    }
  });

  test('an unknown trap is never guessed', () => {
    const refused = refusal(triggerTrap, { trap: 'explosoin', targets: [{}] });
    expect(refused).toMatchObject({ code: 'NOT_FOUND', path: 'trap', suggestions: [{ id: 'explosion' }] });
  });
});
