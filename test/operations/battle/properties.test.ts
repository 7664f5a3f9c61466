import { resolveBattle, resolveRound, startBattle } from '../../../src/operations/battle';
import { LIMITS } from '../../../src/core/limits';
import { RULESETS } from '../../../src/rulesets';
import { call, refusal } from '../../support/call';
import { post, sides, soldier, start, versus } from './support';

const party = (level: number) =>
  ['FIGHTER', 'CLERIC', 'MAGIC_USER', 'THIEF', 'ELF', 'MONK'].map((name) => ({ class: name, level }));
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
    ['combatants.0.combatant.character.level', -1],
    ['combatants.0.combatant.character.equipment.0.itemId', 7],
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
