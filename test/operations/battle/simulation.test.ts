import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { LIMITS } from '../../../src/core/limits';
import { times } from '../../../src/core/math';
import { NO_DICE, unloggedDice } from '../../../src/dice/roller';
import { resolveBattle, simulateBattle } from '../../../src/operations/battle';
import { prepare } from '../../../src/operations/define/prepare';
import { balanceEncounter } from '../../../src/operations/dungeon/balance-encounter';
import { largestWithin, RISK_LIMITS, type Probe } from '../../../src/rules/battle/risk';
import { estimate } from '../../../src/rules/battle/simulate';
import { RULESETS } from '../../../src/rulesets';
import { call, formatted, refusal, text } from '../../support/call';
import { startService } from '../../support/service';
import { post, sides, soldier, versus } from './support';

const PARTY = ['FIGHTER', 'CLERIC', 'MAGIC_USER', 'THIEF'].map((name) => ({ class: name, level: 2 }));

/** Four standard errors of the difference between two measured chances near this one. */
function leeway(chance: number, trials: number, otherTrials: number): number {
  return 4 * Math.sqrt(chance * (1 - chance) * (1 / trials + 1 / otherTrials));
}

describe('simulateBattle', () => {
  test('says that a party which loses few has run', () => {
    const input = { sides: sides(PARTY, [{ monster: 'vampire' }]), trials: 100, seed: 'crypt' };
    const { result, summary } = call(simulateBattle, input);
    const [party, vampire] = result.sides;
    expect([party!.winChance, vampire!.fleeChance]).toEqual([0, 0]);
    expect(party!.fleeChance).toBeGreaterThan(0.5);
    expect(summary).toContain('Some or all of us run in');
  });

  test('names the spells that are cast, once for each fight', () => {
    const cast = (tactics: string): unknown => {
      const casters = { combatants: [{ class: 'ELF', count: 2, spells: ['sleep'] }], tactics, surprised: false };
      const orcs = { combatants: [{ monster: 'orc', count: 6 }], surprised: true };
      return call(simulateBattle, { sides: [casters, orcs], distance: 60, trials: 50, seed: 'crypt' }).result.sides[0]!
        .spellsCast;
    };
    expect(cast('STANDARD')).toEqual([{ spellId: 'sleep', name: 'Sleep', chance: 1 }]);
    expect(cast('THRIFTY')).toEqual([]);
  });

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

  test('it agrees with the same battle played out under many seeds', () => {
    const battle = { sides: versus(PARTY, [{ monster: 'gnoll', count: 8 }]) };
    const played = times(150, (seed) => call(resolveBattle, { ...battle, seed }).result);
    const { winChance } = call(simulateBattle, { ...battle, trials: 600 }).result.sides[0]!;
    const won = played.filter(({ winner }) => winner === 0).length / played.length;
    expect(Math.abs(winChance - won)).toBeLessThan(leeway(winChance, 600, 150));
  });

  test('the answer is the same with no thread, in a fresh one, and in one that has worked before', async () => {
    const input = { sides: versus(PARTY, [{ monster: 'ghoul', count: 3 }]), trials: 100, seed: 'crypt' };
    const alone = call(simulateBattle, input);
    const service = await startService({ POOL_THREADS: '2' });
    try {
      const answers = await Promise.all(times(3, () => service.post('/v1/battles/simulate', input)));
      expect(answers.map(({ body }) => body)).toEqual([alone, alone, alone]);
    } finally {
      await service.drain();
    }
  });

  test('memory does not grow with the trials', () => {
    setFlagsFromString('--expose-gc');
    const collect: () => void = runInNewContext('gc');
    const duel = versus([{ class: 'THIEF', hitPoints: 1 }], [{ monster: 'orc', hitPoints: 1 }]);
    const { input, ruleset, options, view } = prepare(simulateBattle, { sides: duel, trials: 12_000 });
    const heap: number[] = [];
    const trialDice = (name: string) => {
      if (name === 'trial-2000' || name === 'trial-11999') {
        collect();
        heap.push(process.memoryUsage().heapUsed);
      }
      return unloggedDice(name);
    };
    simulateBattle.run(input as never, { ruleset, options, view, seed: '', link: () => '', trialDice });
    // One finished battle takes over 1,000 bytes, so keeping them would add 10 MB.
    expect(heap[1]! - heap[0]!).toBeLessThan(2_000_000);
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
    expect(JSON.stringify(formatted(simulateBattle, input, 'discord'))).toMatch(/All of them +100% █/);
  });

  test('a size that is left to chance is said to be so', () => {
    const notes = (monster: string) =>
      call(simulateBattle, { sides: versus([{}], [{ monster }]), trials: 1 }).result.notes;
    expect([notes('hydra'), notes('hydra (5 heads)')]).toEqual([[expect.stringContaining('all 8 sizes')], []]);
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
    const context = { ruleset: RULESETS.BASIC, options: {}, dice: NO_DICE };
    const cost = (count: number) => {
      const side = { combatants: [{ count, feetBehind: 0 }] };
      return simulateBattle.cost!({ sides: [side, side], trials: LIMITS.trials, maxRounds: 100 }, context);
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

  test('a suggestion’s figures are borne out by fresh trials, and twice as many is too many', () => {
    const [found] = balance({ party: PARTY, monster: 'gnoll', risk: 'HIGH', trials: 200 }).suggestions;
    const { count, anyDeathChance, allDeathChance } = found!;
    const fresh = (gnolls: number) =>
      call(simulateBattle, { sides: versus(PARTY, [{ monster: 'gnoll', count: gnolls }]), trials: 400, seed: 'other' })
        .result.sides[0]!;
    expect(allDeathChance).toBeLessThanOrEqual(RISK_LIMITS.HIGH.wipeOut);
    expect(Math.abs(fresh(count).anyDeathChance - anyDeathChance)).toBeLessThan(leeway(anyDeathChance, 200, 400));
    expect(fresh(2 * count).anyDeathChance).toBeGreaterThan(RISK_LIMITS.HIGH.setback);
  });

  test.each([
    { setbackEach: 0.02, wipeOutEach: 0, most: 12 },
    { setbackEach: 0.02, wipeOutEach: 0.015, most: 3 },
    { setbackEach: 0.3, wipeOutEach: 0, most: 0 },
    { setbackEach: 0, wipeOutEach: 0, most: 64 },
  ])('the search finds $most when each monster adds $setbackEach and $wipeOutEach', (each) => {
    const fought = new Map<number, number>();
    const probe: Probe = (count, more) => {
      const trials = (fought.get(count) ?? 0) + more;
      fought.set(count, trials);
      const share = (chance: number) => Math.round(Math.min(1, chance * count) * trials);
      const party = {
        wins: 0,
        anyLost: 0,
        xp: 0,
        cleanWins: trials - share(each.setbackEach),
        wipeOuts: share(each.wipeOutEach),
      };
      return { trials, draws: 0, unfinished: 0, rounds: 0, work: 0, sides: [party], combatants: [] };
    };
    expect(largestWithin(probe, RISK_LIMITS.MODERATE, 1_000)).toBe(each.most);
  });

  test('a party of one is held to the one limit', () => {
    const { riskLimit, allDeathLimit } = balance({ party: [{ class: 'FIGHTER' }], monster: 'troll' });
    expect([riskLimit, allDeathLimit]).toEqual([0.25, 0.25]);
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
