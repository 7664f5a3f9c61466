import { resolveRound, simulateBattle } from '../../../src/operations/battle';
import { resolveDuel } from '../../../src/operations/blackmoor';
import { restCharacters } from '../../../src/operations/campaign';
import { adjustCharacter, castSpell, resolveAttack, useMagicItem } from '../../../src/operations/combat';
import { advanceTurn, checkSkill, startExpedition } from '../../../src/operations/exploration';
import { call, refusal, text } from '../../support/call';
import { assassin, carried, hero, type Traits, worn } from '../../support/characters';
import { supplied } from '../../support/dice';
import { type Battle, hp, mage, order, post, refused, round, sides, soldier, start, told, who } from './support';

const options = { deathAt: -10 };
const at = (hitPoints: number, traits: Traits = {}): object => hero({ hitPoints, options, ...traits });
const brute = (damage: string, count = 1): object => soldier('brute', { attacks: [{ damage, count }] });

describe('a dying character', () => {
  test.each([
    [4, 0, true],
    [13, -9, true],
    [14, -10, false],
    [50, -10, false],
  ])('%d damage leaves 4 hit points at %d', (damage, hitPoints, dying) => {
    const input = { attacker: brute(String(damage)), target: { character: at(4) }, dice: supplied({ attack: [19] }) };
    const { target, events } = call(resolveAttack, input).result;
    expect(target).toMatchObject({ dying, dead: !dying, state: { hitPoints } });
    expect(events.at(-1)!.kind).toBe(dying ? 'DYING' : 'DEATH');
  });

  test('a monster still dies at 0', () => {
    const input = { attacker: brute('9'), target: { hitPoints: 4 }, options, dice: supplied({ attack: [19] }) };
    expect(call(resolveAttack, input).result.target).toMatchObject({ dead: true, hitPoints: { current: 0 } });
  });

  test('can do nothing', () => {
    expect(refusal(resolveAttack, { attacker: { character: at(0) } }).message).toMatch(/^Hero is dying/);
    expect(refusal(checkSkill, { skill: 'HEAR_NOISE', character: at(-1) }).message).toMatch(/^Hero is dying/);
  });

  test('is hit without a roll', () => {
    const { attacks, target } = call(resolveAttack, { attacker: brute('7'), target: { character: at(-3) } }).result;
    expect([attacks[0]!.natural, target!.dead]).toEqual([null, true]);
  });

  test('poison and the last drained level kill outright', () => {
    const dice = supplied({ attack: [19], damage: [1], save: [1] });
    const bitten = call(resolveAttack, { attacker: { monster: 'pit viper' }, target: { character: at(4) }, dice });
    expect(bitten.result.target).toMatchObject({ dead: true, state: { hitPoints: -10 } });
    expect(call(adjustCharacter, { character: at(4), drainLevels: 1 }).result.character.state.hitPoints).toBe(-10);
  });

  test('a drain that leaves a level neither raises nor kills', () => {
    const { state } = call(adjustCharacter, { character: at(-2, { level: 3 }), drainLevels: 1 }).result.character;
    expect(state).toMatchObject({ level: 2, hitPoints: -2 });
  });

  test('healing counts up from where it lies', () => {
    const user = { character: hero({ key: 'friend', equipment: [carried('potion-of-healing')] }) };
    const dosed = (hitPoints: number): unknown => {
      const targets = [{ character: at(hitPoints) }];
      const input = { user, item: 'potion-of-healing', targets, options, dice: supplied({ healing: [3] }) };
      return call(useMagicItem, input).result.targets[0];
    };
    expect(dosed(-6)).toMatchObject({ hitPoints: { current: -2 }, dying: true });
    expect(dosed(-3)).toMatchObject({ hitPoints: { current: 1 }, dying: false });
  });

  test('rest heals it, and time alone does it no harm', () => {
    const dice = supplied({ healing: [2, 3] });
    const rested = call(restCharacters, { characters: [at(-4), at(-10, { key: 'lost' })], days: 2, dice }).result;
    expect([rested.healed, rested.characters.map(({ state }) => state.hitPoints)]).toEqual([
      [5, 0],
      [1, -10],
    ]);
    expect(text(restCharacters, { characters: [at(-4)], days: 0 })).toMatch(/Hero\W+dying/);
    const expedition = call(startExpedition, { characters: [at(-4)], wanderingChance: 0 }).result.state;
    const { state } = call(advanceTurn, { expedition, turns: 12 }).result;
    expect(state.characters).toMatchObject([{ hitPoints: -4, conditions: [] }]);
  });

  test('flames go on burning it', () => {
    const character = at(-1, { conditions: [{ kind: 'BURNING', rounds: 2, damage: '3' }] });
    expect(call(adjustCharacter, { character, rounds: 5 }).result.character.state.hitPoints).toBe(-7);
  });

  test('Raise Dead is for the dead alone', () => {
    const raised = (character: object): unknown =>
      call(castSpell, { spell: 'raise dead', caster: { class: 'CLERIC', level: 9 }, targets: [{ character }] }).result
        .targets[0]!.hitPoints.current;
    expect([raised(at(-3, { ruleset: 'BX' })), raised(at(-10, { ruleset: 'BX' }))]).toEqual([-3, 1]);
  });

  test('one who was dead at 0 before the option, and has lain so, stays dead', () => {
    const { state } = call(adjustCharacter, { character: hero(), damage: 9, rounds: 1 }).result.character;
    const { characters } = call(restCharacters, { characters: [state], options }).result;
    expect(characters[0]!.state.hitPoints).toBe(-10);
  });

  test('the loser of a duel to the death is dead', () => {
    const challenger = assassin({ level: 13, xp: 999_999, options });
    expect(call(resolveDuel, { challenger, winner: 'HOLDER' }).result.challenger.state.hitPoints).toBe(-10);
  });
});

describe('dying in a battle', () => {
  const THEM_FIRST = { initiative: [1, 6] };
  const waiting = (traits: Traits = {}): object => ({ character: at(4, traits), defaultOrder: { kind: 'WAIT' } });
  const STRIKE = [order('brute', 'ATTACK', { target: 'hero' })];

  /** The hero is at -2, and a friend still stands. */
  function felled(): Battle {
    const battle = start([waiting(), post('friend')], [brute('6')]);
    return round(battle, { ...THEM_FIRST, attack: [19] }, STRIKE);
  }

  test('the rest of a routine passes it by, and a side with nobody up has lost', () => {
    const battle = round(start([waiting()], [brute('6', 3)]), { ...THEM_FIRST, attack: [19] });
    expect(battle).toMatchObject({ outcome: 'VICTORY', winner: 1, characters: [{ state: { hitPoints: -2 } }] });
    expect(who(battle, 'hero').status).toBe('DYING');
    expect(battle.sides[1]!.xp).toBe(10);
    expect(battle.notes).toEqual([expect.stringContaining('Hero is dying at -2')]);
  });

  test('tactics and an older order go for those who stand', () => {
    const standing = { ...brute('6'), defaultOrder: { kind: 'ATTACK', target: 'hero' } };
    const older = round(start([waiting(), post('friend')], [standing]), { ...THEM_FIRST, attack: [19] });
    for (const battle of [felled(), older]) {
      const after = round(battle, { attack: [19] });
      expect([hp(after, 'hero'), hp(after, 'friend')]).toEqual([-2, 14]);
    }
  });

  test('an order given while it lies there finishes it off', () => {
    const hurt = round(felled(), {}, STRIKE);
    expect([hp(hurt, 'hero'), hurt.notes.length]).toEqual([-8, 1]);
    expect(who(round(hurt, {}, STRIKE), 'hero').status).toBe('DEAD');
  });

  test('it takes no orders', () => {
    expect(refused(felled(), order('hero', 'ATTACK')).message).toBe('Hero is dying, and takes no orders.');
  });

  test('a cleric with no orders heals it, and it fights on', () => {
    const cleric = { class: 'CLERIC', level: 2, key: 'cleric', hitPoints: 9, spells: ['cure light wounds'] };
    const battle = start([waiting(), cleric], [brute('6')]);
    const healed = round(battle, { ...THEM_FIRST, attack: [19], healing: [4] }, STRIKE);
    expect(who(healed, 'hero')).toMatchObject({ status: 'STANDING', hitPoints: { current: 3 } });
    expect(told(healed)).toMatch(/Hero is down and dying\..*Hero is out of danger\./);
  });

  test('a blast at those beside it catches it too', () => {
    const battle = start(
      [waiting({ ruleset: 'BX' }), post('friend')],
      [brute('6'), mage(['fire ball'], { feetBehind: 60, defaultOrder: { kind: 'WAIT' } })],
      { ruleset: 'BX' },
    );
    const down = round(battle, { ...THEM_FIRST, attack: [19] }, STRIKE);
    const orders = [order('brute', 'WAIT'), order('mage', 'CAST', { spell: 'fire ball', target: 'friend' })];
    expect(hp(round(down, { damage: [1, 1, 1, 1, 1], save: [1, 1, 1] }, orders), 'hero')).toBe(-7);
  });

  test('one felled at the same moment strikes its blow, and is then dying', () => {
    const battle = start([brute('6')], [{ character: at(4, { equipment: [worn('sword')] }) }]);
    const after = round(battle, { initiative: [3, 3], attack: [19, 19], damage: [5] });
    expect([hp(after, 'brute'), hp(after, 'hero'), who(after, 'hero').status]).toEqual([15, -2, 'DYING']);
  });

  test('the card tells it from the dead', () => {
    const input = { battle: felled().state, orders: [order('brute', 'WAIT')] };
    expect(text(resolveRound, input)).toMatch(/Hero\W+dying at -2\/4 hp/);
  });

  test('a simulation counts it as dying, and not as a death', () => {
    const doomed = sides([{ character: at(4) }], [{ ...brute('6'), hitPoints: 900 }]);
    expect(call(simulateBattle, { sides: doomed, distance: 5, trials: 10 }).result.sides[0]).toMatchObject({
      winChance: 0,
      anyDeathChance: 0,
      allDeathChance: 0,
      anyDyingChance: 1,
      expectedDying: 1,
      combatants: [{ deathChance: 0, dyingChance: 1 }],
    });
  });
});

describe('shields and critical hits in a battle', () => {
  const rules = { options: { splinterShields: true, criticalHits: 'DOUBLE_DAMAGE' } };
  const begin = (): Battle => start([{ character: hero({ equipment: [worn('shield')] }) }], [brute('2')], rules);

  test('a critical hit that would kill costs the shield instead', () => {
    const battle = round(begin(), { attack: [20] }, [order('hero', 'WAIT')]);
    expect(battle.characters).toMatchObject([{ armorClass: 9, state: { hitPoints: 4, equipment: [] } }]);
    expect(told(battle)).toMatch(/double damage\. Hero's shield turns aside 4 damage, and is splintered\./);
  });

  test('an order says otherwise', () => {
    const choosing = (splinter: string): object[] => [order('hero', 'WAIT', { splinter })];
    expect(hp(round(begin(), { attack: [19] }, choosing('ALWAYS')), 'hero')).toBe(4);
    expect(hp(round(begin(), { attack: [20] }, choosing('NEVER')), 'hero')).toBe(0);
  });
});
