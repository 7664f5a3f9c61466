import {
  checkMorale,
  moraleOdds,
  rollInitiative,
  rollSurprise,
  turningOdds,
  turnUndead,
} from '../../../src/operations/battle';
import { battleTables } from '../../../src/rules/battle/tables';
import { RULESETS } from '../../../src/rulesets';
import { call, refusal, text } from '../../support/call';
import { supplied, type Script } from '../../support/dice';
import { start } from './support';

const D6 = [1, 2, 3, 4, 5, 6];
const TWO_D6 = D6.flatMap((one) => D6.map((other) => [one, other]));

function groupOf(monster: string, count: number, ruleset = 'BASIC') {
  return start([{ hitPoints: 1 }], [{ monster, count }], { ruleset }).monsters[0]!.state;
}

describe('turnUndead', () => {
  const turn = (input: object, script: Script = {}) => call(turnUndead, { ...input, dice: supplied(script) }).result;

  test('ex-turn-zombies, turning-t-count: 5 Hit Dice send three of six zombies away', () => {
    const result = turn({ level: 1, monster: 'zombies', count: 6 }, { turn: [5, 5], hitDice: [2, 3] });
    expect(result).toMatchObject({ outcome: 'TURNED', affected: 3, needed: 9, roll: 10, hitDice: 5 });
  });

  test('BX spares the zombie that the Hit Dice only half cover, but always reaches one', () => {
    const ruleset = 'BX';
    expect(turn({ ruleset, level: 3, monster: 'zombie', count: 6 }, { hitDice: [2, 3] }).affected).toBe(2);
    expect(turn({ ruleset, level: 14, monster: 'mummy', count: 2 }, { hitDice: [1, 1] }).affected).toBe(1);
  });

  test('one short of the number fails, and no more are affected than are there', () => {
    expect(turn({ level: 1, monster: 'skeleton', count: 3 }, { turn: [3, 3] })).toMatchObject({
      outcome: 'FAILED',
      affected: 0,
    });
    expect(turn({ level: 1, monster: 'skeleton', count: 3 }, { turn: [3, 4], hitDice: [6, 6] }).affected).toBe(3);
  });

  test('turning-no-d: a level 4 cleric destroys skeletons under BX, and under BASIC only by the option', () => {
    const input = { level: 4, monster: 'skeleton', count: 4 };
    expect(turn({ ...input, ruleset: 'BX' })).toMatchObject({ outcome: 'DESTROYED', roll: null });
    expect(turn(input).outcome).toBe('TURNED');
    expect(turn({ ...input, options: { turningDestroys: true } }).outcome).toBe('DESTROYED');
    expect(turn({ ...input, monster: 'zombie', options: { turningDestroys: true } }).outcome).toBe('TURNED');
  });

  test('turning-gaps: no BASIC cleric can turn a vampire', () => {
    expect(turn({ level: 5, monster: 'vampire' })).toMatchObject({ outcome: 'IMPOSSIBLE', affected: 0, roll: null });
  });

  test('a group comes back with the turned afraid, or the destroyed dead', () => {
    const turned = turn({ level: 2, group: groupOf('skeleton', 3) }, { hitDice: [1, 1] }).monsters[0]!.state;
    expect(turned.members.map(({ conditions }) => conditions?.[0]?.kind)).toEqual(['AFRAID', 'AFRAID', undefined]);
    expect(turn({ level: 2, group: turned })).toMatchObject({ count: 1, affected: 1 });
    const [dust] = turn({ level: 4, group: groupOf('skeleton', 3, 'BX') }, { hitDice: [1, 1] }).monsters;
    expect(dust!.members.map(({ hitPoints }) => hitPoints.current === 0)).toEqual([true, true, false]);
  });

  test.each([
    [{ level: 1, monster: 'goblin' }, 'RULE_VIOLATION', 'monster'],
    [{ level: 6, monster: 'ghoul' }, 'RULE_VIOLATION', 'level'],
    [{ monster: 'ghoul' }, 'BAD_INPUT', 'level'],
    [{ level: 1 }, 'BAD_INPUT', 'monster'],
  ])('refuses %j', (input, code, path) => {
    expect(refusal(turnUndead, input)).toMatchObject({ code, path });
  });

  test('the printed table has the cells that are rolled against', () => {
    expect(battleTables(RULESETS.BASIC)[0]!.rows[2]!.cells).toEqual([3, 'T', 'T', 7, 9, 11, '-', '-', '-']);
    expect(battleTables(RULESETS.BX)[0]!.rows[6]!.cells).toEqual([7, 'D', 'D', 'D', 'D', 'T', 'T', 7, 9]);
  });

  test('its odds are those of every way that the dice can fall', () => {
    const input = { level: 2, monster: 'ghoul', count: 4 };
    const odds = call(turningOdds, input);
    const sizes = TWO_D6.map((hitDice) => turn(input, { turn: [6, 6], hitDice }).affected);
    expect(odds).toMatchObject({ needed: 9, outcome: 'TURNED', chance: expect.closeTo(10 / 36, 12) });
    expect(odds.affected.mean).toBeCloseTo(((10 / 36) * sizes.reduce((a, b) => a + b)) / 36, 9);
    expect(call(turningOdds, { level: 1, monster: 'wight' })).toMatchObject({ chance: 0, outcome: 'IMPOSSIBLE' });
  });
});

describe('checkMorale', () => {
  const check = (input: object, morale: number[]) => call(checkMorale, { ...input, dice: supplied({ morale }) }).result;

  test('holds on the score or under it, and breaks above', () => {
    expect(check({ morale: 7 }, [3, 4])).toMatchObject({ outcome: 'HOLDS', success: true, roll: 7 });
    expect(check({ morale: 7 }, [4, 4])).toMatchObject({ outcome: 'BREAKS', success: false });
    expect(check({ monster: 'goblin', modifier: 1 }, [4, 4])).toMatchObject({ morale: 8, outcome: 'HOLDS' });
  });

  test('morale-fanatic: a natural 12 passes, a score of 12 never rolls, and 11 never fails', () => {
    expect(check({ morale: 5 }, [6, 6])).toMatchObject({ outcome: 'FANATIC', success: true });
    expect(call(checkMorale, { monster: 'skeleton', modifier: -5 })).toMatchObject({
      rolls: [],
      result: { success: true },
    });
    expect(call(moraleOdds, { morale: 11 }).chance).toBe(1);
  });

  test('a group that breaks comes back afraid, and a leader raises its score', () => {
    const group = groupOf('goblin', 2);
    expect(check({ group }, [5, 4]).monsters[0]!.state.members[1]!.conditions).toMatchObject([{ kind: 'AFRAID' }]);
    const led = { ...group, members: group.members.map((member) => ({ ...member, role: 'LEADER' })) };
    expect(check({ group: led }, [5, 4])).toMatchObject({ morale: 9, success: true });
  });

  test('a retainer checks, a player character does not, and players are not shown the roll', () => {
    const { state } = start([{ class: 'FIGHTER' }], [{}]).characters[0]!;
    const retainer = { ...state, retainer: { employer: 'boss', morale: 6 } };
    expect(check({ character: retainer }, [4, 3]).character!.state.conditions).toMatchObject([{ kind: 'AFRAID' }]);
    expect(refusal(checkMorale, { character: state }).code).toBe('RULE_VIOLATION');
    expect(text(checkMorale, { morale: 7, view: 'PLAYER' })).not.toMatch(/\d/);
  });

  test('its odds are those of every way that the dice can fall', () => {
    const passes = TWO_D6.filter((faces) => check({ morale: 8 }, faces).success).length;
    expect(passes).toBe(27);
    expect(call(moraleOdds, { morale: 8 })).toMatchObject({
      chance: expect.closeTo(passes / 36, 12),
      fanaticChance: expect.closeTo(1 / 36, 12),
    });
  });
});

describe('rollInitiative', () => {
  const roll = (initiative: number[], input: object = {}) =>
    call(rollInitiative, { ...input, dice: supplied({ initiative }) }).result;

  test('the higher die wins, and a tie is simultaneous', () => {
    expect(roll([2, 5]).winner).toBe(1);
    expect(roll([4, 4])).toMatchObject({ winner: null, order: [{ place: 1 }, { place: 1 }] });
  });

  test('fixed-initiative: a pit viper is first and a zombie last, while their ally rolls', () => {
    const sides = [{}, { combatants: [{ monster: 'zombie' }, { monster: 'orc' }, { monster: 'pit viper' }] }];
    const { order } = roll([3, 6], { sides });
    expect(order.map(({ keys, fixed }) => [keys, fixed])).toEqual([
      [['pit-viper'], 'FIRST'],
      [['orc'], null],
      [[], null],
      [['zombie'], 'LAST'],
    ]);
  });

  test('individual initiative counts Dexterity, and a halfling’s quickness', () => {
    const quick = { class: 'THIEF', abilities: { dexterity: 18 } };
    const sides = [{ combatants: [quick, { class: 'HALFLING' }] }, { combatants: [{ monster: 'orc' }] }];
    const { order } = roll([3, 3, 3], { sides, ruleset: 'BX', options: { individualInitiative: true } });
    expect(order.map(({ keys, modifier }) => `${keys} ${modifier}`)).toEqual(['thief 2', 'halfling 1', 'orc 0']);
  });
});

describe('rollSurprise', () => {
  const odds = (own: object[], foes: object[]) => {
    const { upTo, die } = call(rollSurprise, { sides: [{ combatants: own }, { combatants: foes }] }).result.sides[0]!;
    return `${upTo} in ${die}`;
  };

  test('a 1 or a 2 is a surprise', () => {
    const { sides } = call(rollSurprise, { dice: supplied({ surprise: [2, 3] }) }).result;
    expect(sides.map(({ surprised }) => surprised)).toEqual([true, false]);
  });

  test('surprise-mixed-sides: bugbears surprise on 3 in 6, but not beside an ogre', () => {
    expect(odds([], [{ monster: 'bugbear' }])).toBe('3 in 6');
    expect(odds([], [{ monster: 'bugbear' }, { monster: 'ogre' }])).toBe('2 in 6');
  });

  test.each([
    [2, 'ogre', '2 in 6'],
    [3, 'ogre', '1 in 6'],
    [5, 'troglodyte', '1 in 8'],
    [7, 'ogre', '1 in 10'],
    [7, 'bugbear', '2 in 10'],
    [5, 'ghoul', '2 in 8'],
  ])('monk-surprise: at level %i, by a %s, %s', (level, monster, expected) => {
    expect(odds([{ class: 'MONK', level }], [{ monster }])).toBe(expected);
  });

  test('bx-surprise-drop: a surprised character drops a weapon on 25 or less, and only under BX', () => {
    const sides = [{ surprised: true, combatants: [{ class: 'FIGHTER', count: 2 }] }, { surprised: false }];
    const { result } = call(rollSurprise, { sides, ruleset: 'BX', dice: supplied({ drop: [25, 26] }) });
    expect(result.sides[0]!.dropped).toEqual(['fighter-1']);
    expect(result.characters[0]!.state.conditions).toMatchObject([{ kind: 'DISARMED', rounds: 2 }]);
    expect(call(rollSurprise, { sides }).rolls.map(({ label }) => label)).not.toContain('drop');
  });
});
