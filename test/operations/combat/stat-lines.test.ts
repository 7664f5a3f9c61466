import { resolveRound, simulateBattle, startBattle } from '../../../src/operations/battle';
import { attackOdds, resolveAttack, savingThrowOdds } from '../../../src/operations/combat';
import { heftOfRecords } from '../../../src/operations/combat/heft';
import { prepare } from '../../../src/operations/define/prepare';
import { rollMonsters } from '../../../src/operations/monsters';
import { RULESETS } from '../../../src/rulesets';
import { call, formatted, refusal } from '../../support/call';
import { hero } from '../../support/characters';
import { supplied } from '../../support/dice';

const ADDER = 'Ash Adder: AC 6, HD 2*, Att 1 × bite (1d4 + poison), THAC0 17, SV D9 W10 P11 B12 S13, ML 7';
const CRABS = 'Salt Crabs (3) — AC 4, HD 2, hp 12, 9, 6, #AT 2, D 1-3/1-3, ML 8';
const GHOSTLY = { name: 'Ghostly', traits: [{ kind: 'harmedOnlyBy', natures: ['MAGIC'] }] };
const victim = { character: hero({ level: 3 }) };
const BITTEN = { attack: [20], damage: [1], save: [1] };

describe('a stat line as a combatant', () => {
  test.each([ADDER, { statLine: ADDER }, { monster: ADDER }])('%j fights with its poison', (attacker) => {
    const { result } = call(resolveAttack, { attacker, target: victim, dice: supplied(BITTEN) });
    expect(result.attacker).toMatchObject({ name: 'Ash Adder', monsterId: null, armorClass: 6, level: 2 });
    expect(result.attacks[0]?.needed).toBe(8);
    expect(result.target?.dead).toBe(true);
  });

  test('its poison and saves last in a group’s state', () => {
    const group = call(resolveAttack, { attacker: ADDER }).result.monsters[0]?.state;
    expect(call(savingThrowOdds, { combatant: { group }, save: 'WANDS' }).needed).toBe(10);
    const { result } = call(resolveAttack, { attacker: { group }, target: victim, dice: supplied(BITTEN) });
    expect(result.target?.dead).toBe(true);
  });

  test('and in a battle’s', () => {
    const sides = [victim, { statLine: ADDER, hitPoints: 16 }].map((each) => ({
      combatants: [each],
      surprised: false,
    }));
    const battle = call(startBattle, { sides, distance: 5 }).result.state;
    const dice = supplied({ 'attack:hero': [1], 'attack:ash-adder': [20], save: [1] });
    expect(call(resolveRound, { battle, dice }).result.sides[0]?.combatants[0]?.dead).toBe(true);
  });

  test('its number and hit points are used, and other fields override', () => {
    const sides = [{ combatants: [CRABS] }, { combatants: [{ statLine: CRABS, count: 2, ascendingArmorClass: 17 }] }];
    const [printed, altered] = call(startBattle, { sides }).result.sides;
    expect(printed?.combatants.map(({ hitPoints }) => hitPoints.max)).toEqual([12, 9, 6]);
    expect(altered?.combatants.map(({ armorClass }) => armorClass)).toEqual([2, 2]);
  });

  test('other Hit Dice bring their own THAC0', () => {
    const odds = call(attackOdds, {
      ruleset: 'BX',
      attacker: { statLine: ADDER, hitDice: 6 },
      target: { armorClass: 0 },
    });
    expect(odds.attacks[0]?.needed).toBe(14);
  });

  test('it says how tough a target is, and what was assumed is a warning', () => {
    const { result, warnings } = call(resolveAttack, {
      attacker: victim,
      target: { statLine: 'Mud Lump: AC 8, HD 3' },
    });
    expect(result.hitPointsAssumed).toBe(false);
    expect(warnings).toContainEqual(expect.stringMatching(/^target: .*[aA]ttack/));
  });

  test('rollMonsters makes a group of it', () => {
    const [group] = call(rollMonsters, { monster: CRABS }).result.monsters;
    expect(group).toMatchObject({ monsterId: 'home-made', count: 3, statLine: expect.stringMatching(/^AC 4, HD 2,/) });
    expect(group?.members.map(({ hitPoints }) => hitPoints.max)).toEqual([12, 9, 6]);
    expect(call(attackOdds, { attacker: { group: group?.state } }).attacks).toHaveLength(2);
    expect(formatted(rollMonsters, { monster: ADDER }, 'foundry')).toMatchObject({ name: 'Ash Adder' });
  });

  test.each([
    [{ statLine: ADDER, monster: 'orc' }, 'attacker.statLine'],
    [{ statLine: 'a nasty thing' }, 'attacker.statLine'],
    [{ monster: 'very '.repeat(30) }, 'attacker.monster'],
  ])('%j is refused', (attacker, path) => {
    expect(refusal(resolveAttack, { attacker })).toMatchObject({ code: 'BAD_INPUT', path });
  });
});

describe('powers given to a combatant', () => {
  test.each([{ monster: 'ogre' }, { hitDice: 4 }, { statLine: ADDER }])('work for %j', (base) => {
    const target = { ...base, powers: [GHOSTLY] };
    expect(call(attackOdds, { attacker: victim, target, weapon: 'sword' }).expectedDamage).toBe(0);
    expect(call(attackOdds, { attacker: victim, target, weapon: 'sword +1' }).expectedDamage).toBeGreaterThan(0);
  });

  test('leave it its own', () => {
    const attacker = { statLine: ADDER, powers: [GHOSTLY] };
    expect(call(resolveAttack, { attacker, target: victim, dice: supplied(BITTEN) }).result.target?.dead).toBe(true);
  });

  test.each([
    [{ name: 'Hex', casts: { spellId: 'no-such-spell' } }, 'casts.spellId'],
    [{ name: 'Sting', traits: [{ kind: 'onHit', with: 'tail', effects: [{ kind: 'poison' }] }] }, 'traits.0.with'],
    [{ name: 'Odd', traits: [{ kind: 'sparkle' }] }, 'traits.0.kind'],
  ])('%j is refused, in an input or a state', (power, path) => {
    expect(refusal(resolveAttack, { attacker: { monster: 'ogre', powers: [power] } }).path).toBe(
      `attacker.powers.0.${path}`,
    );
    const { state } = call(rollMonsters, { monster: 'ogre', count: 1 }).result.monsters[0]!;
    const group = { ...state, members: [{ ...state.members[0], powers: [{ description: '', ...power }] }] };
    expect(refusal(resolveAttack, { attacker: { group } }).path).toBe(`attacker.group.members.0.powers.0.${path}`);
  });

  test('are refused when the state could not be sent back', () => {
    const powers = [{ name: 'Lore', description: 'x'.repeat(2_000) }];
    const sides = [{ combatants: [victim] }, { combatants: [{ monster: 'orc', count: 400, powers }] }];
    expect(refusal(startBattle, { sides })).toMatchObject({
      code: 'LIMIT_EXCEEDED',
      path: 'sides.1.combatants.0.count',
    });
  });
});

describe('the price of a fight', () => {
  const priceOf = (foe: object, packs?: object[]): number =>
    prepare(simulateBattle, { packs, trials: 2_000, sides: [{ combatants: [victim] }, { combatants: [foe] }] }).cost;

  test('is the same for every monster of the books', () => {
    const records = Object.values(RULESETS).flatMap(({ monsters, classes }) => [...monsters.all, ...classes.all]);
    expect(records.filter((record) => heftOfRecords(record) > 1).map(({ id }) => id)).toEqual([]);
  });

  test('rises for a pack’s monster of 600 attacks, and for the number in a stat line', () => {
    const attacks = Array(12).fill({ name: 'arm', count: 50, damage: '1d4' });
    const packs = [{ id: 'deep', monsters: [{ name: 'Tangle', armorClass: 5, hitDice: '9', attacks }] }];
    const usual = priceOf({ monster: 'ogre' });
    expect(priceOf({ monster: 'tangle' }, packs)).toBeGreaterThan(5 * usual);
    expect(priceOf({ statLine: CRABS })).toBeGreaterThan(1.5 * usual);
  });
});
