import {
  balanceEncounter,
  resolveBattle,
  resolveRound,
  simulateBattle,
  startBattle,
} from '../../../src/operations/battles';
import { LIMITS } from '../../../src/core/limits';
import { estimate } from '../../../src/rules/battle/simulate';
import { RULESETS } from '../../../src/rulesets';
import { call, refusal, text } from '../../support/call';
import { post, sides, soldier, start } from './support';

const party = (level: number) =>
  ['FIGHTER', 'CLERIC', 'MAGIC_USER', 'THIEF', 'ELF', 'MONK'].map((name) => ({ class: name, level }));
const versus = (one: object[], other: object[]) => [{ combatants: one }, { combatants: other }];
const DEEDS = ['ATTACK', 'SPELL', 'POWER', 'ITEM', 'MOVE', 'TURNING', 'FLED'];

/** The deeds of those who were dead at the time. */
function deedsOfTheDead(
  rounds: readonly { events: readonly { kind: string; actor: string | null; target: string | null }[] }[],
) {
  const dead = new Set<string | null>();
  return rounds
    .flatMap(({ events }) => events)
    .filter(({ kind, actor, target }) => {
      if (kind === 'DEATH') dead.add(target);
      if (kind === 'REVIVAL') dead.delete(target);
      return DEEDS.includes(kind) && dead.has(actor);
    });
}

describe.each(Object.values(RULESETS))('under $id', ({ id: ruleset, monsters: { all } }) => {
  test('every monster fights others to an end or the limit, and the dead never act', () => {
    // Each battle takes one monster from every sixth of the bestiary, so that unlike kinds meet.
    const battles = Math.ceil(all.length / 6);
    for (let index = 0; index < battles; index++) {
      const six = all.filter((_, place) => place % battles === index).map(({ id }) => ({ monster: id }));
      const teams = [0, 1].map((team) => ({ combatants: six.filter((_, place) => place % 2 === team) }));
      const { result } = call(resolveBattle, { ruleset, seed: index, sides: teams, maxRounds: 25 });
      expect(result.outcome === 'ONGOING' ? result.round : 25).toBe(25);
      expect(deedsOfTheDead(result.rounds)).toEqual([]);
    }
  });

  test.each(['troll', 'vampire', 'black pudding', 'stirge', 'medusa', 'werewolf', 'ghoul', 'blue dragon'])(
    'against %ss, stepping through JSON equals resolveBattle',
    (monster) => {
      const options = { individualInitiative: monster === 'ghoul' };
      const input = { ruleset, options, seed: monster, sides: versus(party(5), [{ monster, count: 2 }]) };
      const whole = call(resolveBattle, { ...input, maxRounds: 8 }).result;
      let { state } = call(startBattle, input).result;
      expect(call(resolveBattle, { battle: state, seed: monster, maxRounds: 8 }).result.state).toEqual(whole.state);
      for (const { events } of whole.rounds) {
        const step = call(resolveRound, { battle: state, seed: monster }).result;
        expect(step.events).toEqual(events);
        state = step.state;
      }
      expect(state).toEqual(whole.state);
      expect(deedsOfTheDead(whole.rounds)).toEqual([]);
    },
  );
});

describe('a damaged state is BAD_INPUT, with the path', () => {
  const { state } = start([{ class: 'CLERIC', level: 2 }], [{ monster: 'orc', count: 2 }]);

  test.each<[string, unknown, string?]>([
    ['round', -1],
    ['sides', [], 'sides'],
    ['combatants.1.side', 5],
    ['combatants.1.position', 'near'],
    ['combatants.1.combatant.monsterId', 'constructor'],
    ['combatants.1.combatant.hitPoints', 'many'],
    ['combatants.1.combatant.hitPoints', 999],
    ['combatants.2.combatant.key', 'orc-1', 'combatants.2.combatant'],
    ['combatants.0.combatant.character.level', 0],
    ['combatants.0.combatant.character.equipment.0.itemId', 'lightsaber'],
    ['combatants.0.defaultOrder', { kind: 'CAST', spellId: 'wish' }, 'combatants.0.defaultOrder.spellId'],
  ])('%s = %j', (...[path, value, reported]) => {
    const battle = structuredClone(state);
    const steps = path.split('.');
    const last = steps.pop()!;
    Reflect.set(
      steps.reduce<object>((part, step) => Reflect.get(part, step), battle),
      last,
      value,
    );
    expect(refusal(resolveRound, { battle })).toMatchObject({ code: 'BAD_INPUT', path: `battle.${reported ?? path}` });
  });
});

describe('limits', () => {
  test('a battle stops at its round limit, and goes on from its state', () => {
    const first = call(resolveBattle, { sides: sides([post('a')], [post('b')]), maxRounds: 3 }).result;
    expect(first).toMatchObject({ outcome: 'ONGOING', winner: null, round: 3 });
    expect(call(resolveBattle, { battle: first.state, maxRounds: 2 }).result.rounds.map(({ round }) => round)).toEqual([
      4, 5,
    ]);
  });

  test('500 combatants who never fall are stopped by the length of their account', () => {
    const host = (key: string) => [
      soldier(key, { count: 250, hitPoints: 9_999, attacks: [{ count: 12, damage: '1' }] }),
    ];
    const { result } = call(resolveBattle, { sides: sides(host('a'), host('b')), distance: 5, maxRounds: 1_000 });
    expect(result.rounds.length).toBeLessThan(4);
    expect(result.notes).toEqual([expect.stringContaining('20,000 events')]);
    expect(JSON.stringify(result.state).length).toBeLessThan(LIMITS.bodyBytes);
  });

  test('a battle has at most 500 combatants, and someone on each side', () => {
    expect(refusal(startBattle, { sides: versus([{ count: 300 }], [{ count: 201 }]) }).code).toBe('LIMIT_EXCEEDED');
    expect(refusal(startBattle, { sides: versus([{}], []) })).toMatchObject({
      code: 'BAD_INPUT',
      path: 'sides.1.combatants',
    });
  });
});

describe('simulateBattle', () => {
  test('a duel, solved exactly, falls inside the interval', () => {
    // Ada hits on 10 or more and must hit twice. Bo hits on 15 or more and must hit once. Each wins initiative 15 times in 36.
    const [ada, bo, first, tie] = [11 / 20, 6 / 20, 15 / 36, 6 / 36];
    const goesOn = 1 - (1 - ada) * (1 - bo);
    const oneHitLeft = (ada * (first + (first + tie) * (1 - bo))) / goesOn;
    const exact = (ada * (1 - bo) * oneHitLeft) / goesOn;
    const blow = { attacks: [{ damage: '1' }] };
    const duel = sides(
      [soldier('ada', { ...blow, hitPoints: 1, armorClass: 4 })],
      [soldier('bo', { ...blow, hitPoints: 2 })],
    );
    const { result } = call(simulateBattle, { sides: duel, distance: 5, trials: 4_000 });
    const [ours, theirs] = result.sides;
    expect(ours!.low).toBeLessThan(exact);
    expect(ours!.high).toBeGreaterThan(exact);
    expect(ours!.high - ours!.low).toBeLessThan(0.035);
    expect(ours!.combatants[0]!.deathChance).toBeCloseTo(theirs!.winChance + result.drawChance, 10);
    expect(ours!.expectedXp).toBeCloseTo(10 * (ours!.winChance + result.drawChance), 10);
  });

  test('a mirror match is even, since hit points are rolled afresh in each trial', () => {
    const team = [{ monster: 'orc' }, { class: 'FIGHTER' }];
    const [one, other] = call(simulateBattle, { sides: versus(team, team), trials: 1_500 }).result.sides;
    expect(one!.winChance).toBeGreaterThan(0.4);
    expect(Math.max(one!.low, other!.low)).toBeLessThan(Math.min(one!.high, other!.high));
  });

  test('one seed gives one answer, and a hopeless party is told so', () => {
    const input = {
      sides: versus([{ class: 'FIGHTER', count: 2 }], [{ monster: 'red dragon', hitPoints: 60 }]),
      trials: 30,
      distance: 5,
    };
    const { result } = call(simulateBattle, input);
    expect(call(simulateBattle, input).result).toEqual(result);
    expect(result.sides[0]).toMatchObject({ winChance: 0, low: 0, allDeathChance: 1, expectedDeaths: 2 });
    expect(text(simulateBattle, input)).toMatch(/All of them +100% █/);
  });

  test('fights that never end are counted apart, and cut the run short', () => {
    const { result } = call(simulateBattle, { sides: sides([post('a')], [post('b')]), maxRounds: 1_000 });
    expect(result).toMatchObject({
      trials: 30,
      unfinishedChance: 1,
      notes: [expect.stringContaining('only 30 of 1,000')],
    });
  });

  test('the budget admits 100,000 trials of 6 against 6, but not of 250 against 250', () => {
    const cost = (count: number) => {
      const side = { combatants: [{ count, feetBehind: 0 }] };
      return simulateBattle.cost!({ sides: [side, side], trials: LIMITS.trials, maxRounds: 100 });
    };
    expect(cost(6)).toBeLessThanOrEqual(LIMITS.cost);
    expect(cost(250)).toBeGreaterThan(LIMITS.cost);
  });

  test('the interval is Wilson’s', () => {
    expect(estimate(5, 10)).toMatchObject({ low: expect.closeTo(0.2366, 4), high: expect.closeTo(0.7634, 4) });
    expect(estimate(0, 10)).toMatchObject({ low: 0, high: expect.closeTo(0.2775, 4) });
  });
});

describe('balanceEncounter', () => {
  const fighters = [{ class: 'FIGHTER', level: 2, count: 2 }];
  const balance = (input: object) => call(balanceEncounter, { party: fighters, trials: 50, ...input }).result;

  test('a higher risk takes more monsters, and each suggestion is within its limit', () => {
    const [low, high] = ['LOW', 'HIGH'].map((risk) => balance({ monster: 'orc', risk }).suggestions[0]!);
    expect(high!.count).toBeGreaterThan(low!.count);
    expect([low!.risk <= 0.1, high!.risk <= 0.5, low!.trials]).toEqual([true, true, 50]);
  });

  test('a monster that is too much alone is said to be so', () => {
    expect(balance({ monster: 'troll' })).toMatchObject({
      suggestions: [],
      tooDangerous: [{ monsterId: 'troll', count: 1 }],
    });
  });

  test('with no monster named, it picks from the table of the party’s level', () => {
    const { dungeonLevel, suggestions } = balance({ limit: 2 });
    const table = JSON.stringify(RULESETS.BASIC.dungeon.wandering[1]);
    expect([dungeonLevel, ...suggestions.map(({ monsterId }) => table.includes(`"${monsterId}"`))]).toEqual([
      2,
      true,
      true,
    ]);
  });

  test('a mistake in the party has its path', () => {
    expect(refusal(balanceEncounter, { party: [{ class: 'ELF', level: 9 }] }).path).toBe('party.0.level');
  });
});
