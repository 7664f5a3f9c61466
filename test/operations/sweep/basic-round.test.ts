import { checkMorale, startBattle } from '../../../src/operations/battle';
import { restCharacters } from '../../../src/operations/campaign';
import { attackOdds, castSpell, resolveAttack } from '../../../src/operations/combat';
import { advanceTurn, resolvePursuit, rollEncounter, startExpedition } from '../../../src/operations/exploration';
import { call, refusal } from '../../support/call';
import { carried, hero, type Traits } from '../../support/characters';
import { actors, post, round, soldier, start, told, versus } from '../battle/support';
import { kinds, rolled, VICTIM } from './support';

const withGear = (...itemIds: string[]) => ({
  character: hero({ level: 5, equipment: itemIds.map((id) => carried(id)) }),
});
const order = (kind: string, more: object = {}) => [{ combatant: 'hero', kind, ...more }];
const THEY_WIN = { initiative: [1, 6] };
const TIE = { initiative: [3, 3] };

describe('the encounter', () => {
  test('a party that shows a light surprises nobody', () => {
    const input = { wanderingMonsters: [{ monster: 'orc', number: '1' }], noticed: true };
    const { rolls } = call(rollEncounter, input);
    expect(rolls.filter(({ label }) => label === 'surprise')).toHaveLength(1);
  });

  test('the referee is told that an encounter takes a turn of its own', () => {
    const { state } = call(startExpedition, {}).result;
    expect(told(rolled(advanceTurn, { expedition: state, turns: 2 }, { wandering: [1] }))).toMatch(/one more turn/);
  });

  test('surprise is rolled once, and costs only the first round', () => {
    const battle = rolled(
      startBattle,
      { sides: versus([soldier('a')], [soldier('b')]), distance: 5 },
      { surprise: [3, 2] },
    );
    const first = round(battle, { initiative: [] });
    expect([first, round(first, THEY_WIN)].map((each) => actors(each, 'ATTACK'))).toEqual([['a'], ['b', 'a']]);
  });

  test('no monster runs before the fight has given it cause, and a player’s character never has to', () => {
    const wounded = { character: hero({ level: 5, hitPoints: 4 }), defaultOrder: { kind: 'WAIT' } };
    const first = round(start([wounded], [soldier('b', { morale: 2 })]), { attack: [20], damage: [1] });
    expect([first, round(first, { attack: [1] })].flatMap((each) => actors(each, 'MORALE'))).toEqual([]);
  });

  test('a group checks morale at a death on the other side, and again when half of it is down', () => {
    const band = [soldier('b', { morale: 7, hitPoints: 1 }), post('c', { morale: 7 })];
    const wait = (key: string) => ({ combatant: key, kind: 'WAIT' });
    const first = round(start([soldier('a'), post('page', { hitPoints: 1 })], band), { attack: [20] }, [
      wait('a'),
      { combatant: 'b', kind: 'ATTACK', target: 'page' },
    ]);
    const second = round(first, { ...THEY_WIN, morale: [3, 4], attack: [20] }, [
      wait('b'),
      { combatant: 'a', kind: 'ATTACK', target: 'b' },
    ]);
    expect(told(second)).toMatch(/at the first death: 7 against 7/);
    expect(told(round(second, { morale: [4, 4] }, [wait('a')]))).toMatch(/half of the side.*breaks/);
  });

  test('a retainer checks at a quarter of its hit points, and whenever the referee sends it into danger', () => {
    const character = hero({ level: 5, retainer: { employer: 'boss', morale: 7 } });
    const checks = (damage: number) => {
      const foe = soldier('b', { attacks: [{ name: 'club', damage: String(damage) }] });
      const hurt = round(start([{ character, defaultOrder: { kind: 'WAIT' } }], [foe]), { attack: [20] });
      return actors(round(hurt, { attack: [1] }), 'MORALE');
    };
    expect([14, 15].map(checks)).toEqual([[], ['hero']]);
    expect(rolled(checkMorale, { character }, { morale: [4, 4] }).success).toBe(false);
  });

  test('monsters check morale before they chase a party out of a fight, which then has no head start', () => {
    const input = { monsters: { monster: 'orc' }, fromCombat: true, distance: 5 };
    expect(rolled(resolvePursuit, input, { morale: [5, 4] }).outcome).toBe('NOT_PURSUED');
    expect(rolled(resolvePursuit, input, { morale: [4, 4], initiative: [1, 6] })).toMatchObject({
      outcome: 'CAUGHT',
      rounds: 1,
    });
  });

  test('a party is caught at a dead end, and monsters that are caught there surrender', () => {
    const input = { monsters: { monster: 'orc' }, deadEnd: 1 };
    expect(rolled(resolvePursuit, input, { morale: [1, 1] })).toMatchObject({ outcome: 'CAUGHT', surrendered: false });
    expect(rolled(resolvePursuit, { ...input, fleeing: 'MONSTERS' }).surrendered).toBe(true);
  });

  test('a party runs at the pace of its slowest, or at the pace that one of it is given', () => {
    const laden = hero({ key: 'laden', coins: { cp: 401 } });
    const gap = (more: object) =>
      rolled(resolvePursuit, { monsters: { monster: 'orc' }, maxRounds: 1, pursues: true, ...more }).distance;
    expect([{ characters: [hero(), laden] }, { movement: 120 }].map(gap)).toEqual([60, 70]);
  });
});

describe('the round', () => {
  test('a step of five feet is part of a blow, and any more takes the round', () => {
    const blows = (distance: number) => actors(round(start([soldier('a')], [post('b')], { distance })), 'ATTACK');
    expect([10, 11].map(blows)).toEqual([['a'], []]);
  });

  test('a load slows a move in a fight', () => {
    const laden = { character: hero({ coins: { cp: 401 } }) };
    expect(round(start([laden], [post('b')], { distance: 100 }), {}, order('CLOSE')).distance).toBe(70);
  });

  test('one who retreats strikes no blow, and may be chased', () => {
    const after = round(start([withGear('sword')], [soldier('b')]), { attack: [1] }, order('RETREAT'));
    expect([actors(after, 'ATTACK'), after.notes]).toEqual([['b'], [expect.stringContaining('resolvePursuit')]]);
  });

  test('on a tie, one who is shot dead does not live to cast or strike', () => {
    const caster = { class: 'MAGIC_USER', spells: ['sleep'], hitPoints: 1 };
    const battle = start([soldier('a', { weapon: 'long bow' })], [caster], { distance: 50 });
    expect(actors(round(battle, { ...TIE, attack: [20] }), 'ATTACK', 'SPELL')).toEqual(['a']);
  });

  test('the account tells what was spent, who was hurt and who was beaten', () => {
    const battle = start([withGear('holy-water')], [{ monster: 'zombie', hitPoints: 8 }], { distance: 10 });
    const after = round(
      battle,
      { initiative: [], attack: [20], damage: [8] },
      order('THROW', { weapon: 'holy water' }),
    );
    expect([after.characters[0]!.equipment, after.defeated.map(({ count }) => count)]).toEqual([[], [1]]);
  });
});

describe('missiles', () => {
  const shot = (more: object) => call(attackOdds, { attacker: {}, target: { armorClass: 9 }, ...more }).attacks[0]!;
  const bonus = (more: object) => shot(more).modifiers.reduce((sum, { value }) => sum + value, 0);

  test.each([
    ['long bow', 70, 140, 210],
    ['crossbow', 60, 120, 180],
    ['short bow', 50, 100, 150],
    ['sling', 40, 80, 160],
    ['spear', 20, 40, 60],
    ['oil', 10, 30, 50],
    ['holy water', 10, 30, 50],
    ['hand axe', 10, 20, 30],
    ['dagger', 10, 20, 30],
    ['rope', 10, 20, 30],
  ])('a %s is at +1 to %i feet, even to %i, and at -1 to %i', (weapon, short, medium, long) => {
    const distances = [6, short, short + 1, medium, medium + 1, long];
    expect(distances.map((distance) => bonus({ weapon, distance }))).toEqual([1, 1, 0, 0, -1, -1]);
    expect(refusal(attackOdds, { attacker: {}, weapon, distance: long + 1 }).code).toBe('RULE_VIOLATION');
  });

  test('within five feet a bow is useless, and a dagger is a weapon in the hand', () => {
    expect(refusal(resolveAttack, { attacker: {}, weapon: 'long bow', distance: 5 }).message).toMatch(/within 5 feet/);
    expect(bonus({ attacker: { abilities: { strength: 18, dexterity: 3 } }, weapon: 'dagger', distance: 5 })).toBe(3);
  });

  test('cover is -1 a quarter, and -1 more if solid, until there is no shot', () => {
    const behind = (cover: number, solidCover = false) => ({ weapon: 'long bow', distance: 100, cover, solidCover });
    expect([behind(1), behind(4), behind(1, true), behind(3, true)].map(bonus)).toEqual([-1, -4, -2, -4]);
    expect(refusal(resolveAttack, { attacker: {}, ...behind(4, true) }).path).toBe('cover');
  });

  test('neither a shield nor a wall counts as cover in melee', () => {
    expect(bonus({ weapon: 'long bow', distance: 100, target: { class: 'FIGHTER' } })).toBe(0);
    expect(bonus({ weapon: 'sword', cover: 3 })).toBe(0);
  });

  test('cover hinders the torch that lights oil, and is noted where it does not count', () => {
    const oiled = { armorClass: 2, conditions: [{ kind: 'OILED' }] };
    const torch = { weapon: 'torch', cover: 2, target: oiled };
    expect([shot(torch).needed, bonus(torch)]).toEqual([10, -2]);
    const { notes } = rolled(resolveAttack, { attacker: {}, target: VICTIM, weapon: 'sword', cover: 3 });
    expect(notes).toEqual([expect.stringMatching(/cover/i)]);
  });

  test('the referee is told that one who is wholly hidden cannot shoot back', () => {
    const notes = (cover: number) =>
      rolled(resolveAttack, { attacker: {}, target: VICTIM, weapon: 'long bow', distance: 50, cover }).notes;
    expect([3, 4].map(notes)).toEqual([[], [expect.stringMatching(/wholly hidden.*a quarter/)]]);
  });

  test('short range begins at six feet, for a flask too', () => {
    expect([5, 6].map((distance) => bonus({ weapon: 'holy water', distance }))).toEqual([0, 1]);
  });

  test('a flask that misses is gone, and soaks nobody', () => {
    const input = { attacker: withGear('oil'), weapon: 'oil', distance: 10, target: VICTIM };
    const { attacker, target } = rolled(resolveAttack, input, { attack: [1] });
    expect([attacker.state.equipment, kinds(target)]).toEqual([[], []]);
  });
});

describe('healing', () => {
  const hurt = (traits: Traits = {}) => hero({ level: 5, hitPoints: 1, ...traits });

  test('a day’s rest and a cure add up', () => {
    const [rested] = rolled(restCharacters, { characters: [hurt()] }, { healing: [4] }).characters;
    const cure = {
      spell: 'cure light wounds',
      caster: { class: 'CLERIC', level: 2 },
      targets: [{ character: rested.state }],
    };
    expect(rolled(castSpell, cure, { healing: [3] }).targets[0].hitPoints.current).toBe(9);
  });

  test('rest ends neither a disease nor a curse', () => {
    const conditions = [{ kind: 'DISEASED' as const }, { kind: 'CURSED' as const }];
    const [rested] = rolled(restCharacters, { characters: [hurt({ conditions })], days: 30 }).characters;
    expect(kinds(rested.state)).toEqual(['DISEASED', 'CURSED']);
  });
});
