import { sumBy, times } from '../../../src/core/math';
import { checkMorale, moraleOdds, turningOdds, turnUndead } from '../../../src/operations/battle';
import { classOdds, rollAbilities } from '../../../src/operations/characters';
import { attackOdds, resolveAttack, rollSavingThrow, savingThrowOdds } from '../../../src/operations/combat';
import { checkSkill, skillOdds } from '../../../src/operations/exploration';
import { call, formatted, text } from '../../support/call';
import { supplied } from '../../support/dice';

const SEEDS = 500;
const facesOf = (sides: number): number[] => times(sides, (index) => index + 1);
const shareOf = (cases: readonly boolean[]): number => sumBy(cases, Number) / cases.length;

/** Within four standard errors. */
function expectRolling(chance: number, succeeds: (seed: number) => boolean): void {
  const error = Math.sqrt((chance * (1 - chance)) / SEEDS);
  expect(error).toBeGreaterThan(0);
  expect(Math.abs(shareOf(times(SEEDS, succeeds)) - chance)).toBeLessThan(4 * error);
}

describe('attackOdds', () => {
  const input = {
    attacker: { class: 'FIGHTER', abilities: { strength: 4 } },
    weapon: 'sword',
    target: { armorClass: 6, hitPoints: 4 },
  };

  test('equals every pair of a d20 and a d8, the floor of 1 damage included', () => {
    const blows = facesOf(20).flatMap((attack) =>
      facesOf(8).map(
        (damage) => call(resolveAttack, { ...input, dice: supplied({ attack: [attack], damage: [damage] }) }).result,
      ),
    );
    const dealt = blows.map(({ damage }) => damage);
    const odds = call(attackOdds, input);
    expect(odds.attacks[0]!.hitChance).toBeCloseTo(shareOf(blows.map(({ attacks }) => attacks[0]!.hit)), 12);
    expect(odds.dropChance).toBeCloseTo(shareOf(dealt.map((damage) => damage >= 4)), 12);
    expect(odds.damage.outcomes).toMatchObject(
      [0, ...facesOf(6)].map((total) => ({
        total,
        chance: expect.closeTo(shareOf(dealt.map((each) => each === total)), 12),
      })),
    );
  });

  test('draws the damage as bars in text and for Discord', () => {
    expect(text(attackOdds, input)).toMatch(/0 +70% █+/);
    expect(JSON.stringify(formatted(attackOdds, input, 'discord'))).toMatch(/0 +70% █+/);
  });
});

describe('savingThrowOdds', () => {
  const input = { combatant: { class: 'CLERIC', level: 3, abilities: { wisdom: 16 } }, save: 'WANDS', modifier: -1 };

  test('equals every face of the d20', () => {
    const saves = facesOf(20).map((face) => call(rollSavingThrow, { ...input, dice: supplied({ save: [face] }) }));
    expect(call(savingThrowOdds, input).chance).toBeCloseTo(shareOf(saves.map(({ result }) => result.success)), 12);
  });

  test('agrees with seeded rolling', () => {
    expectRolling(
      call(savingThrowOdds, input).chance,
      (seed) => call(rollSavingThrow, { ...input, seed }).result.success,
    );
  });
});

test('moraleOdds agrees with seeded rolling', () => {
  const input = { monster: 'goblin', modifier: -1 };
  expectRolling(call(moraleOdds, input).chance, (seed) => call(checkMorale, { ...input, seed }).result.success);
});

test('turningOdds agrees with seeded rolling', () => {
  const input = { level: 1, monster: 'skeleton', count: 12 };
  const { outcomes } = call(turningOdds, input).affected;
  const sevenOrMore = sumBy(outcomes, ({ total, chance }) => (total >= 7 ? chance : 0));
  expect(sevenOrMore).toBeCloseTo((21 / 36) ** 2, 12);
  expectRolling(sevenOrMore, (seed) => call(turnUndead, { ...input, seed }).result.affected >= 7);
});

test('skillOdds agrees with seeded rolling', () => {
  const thief = { class: 'THIEF', level: 4 };
  const { chance } = call(skillOdds, thief).skills.find(({ skill }) => skill === 'OPEN_LOCKS')!;
  expectRolling(chance, (seed) => call(checkSkill, { ...thief, skill: 'OPEN_LOCKS', seed }).result.success);
});

describe('classOdds', () => {
  const threeDice = facesOf(6).flatMap((a) => facesOf(6).flatMap((b) => facesOf(6).map((c) => a + b + c)));
  const atLeast = (score: number): number => shareOf(threeDice.map((total) => total >= score));

  test.each([
    ['FIGHTER', []],
    ['DWARF', [9]],
    ['ELF', [9]],
    ['HALFLING', [9, 9]],
    ['ASSASSIN', [12, 12, 12]],
    ['MONK', [12, 15, 15]],
  ])('a %s needs %j, counted over every throw of 3d6', (name, minimums: number[]) => {
    const expected = minimums.reduce((chance, score) => chance * atLeast(score), 1);
    expect(call(classOdds, { class: name, ruleset: 'BX' }).classes[0]!.chance).toBeCloseTo(expected, 12);
  });

  test('agrees with seeded rolling', () => {
    const { chance } = call(classOdds, { class: 'HALFLING' }).classes[0]!;
    expectRolling(chance, (seed) => {
      const { dexterity, constitution } = call(rollAbilities, { seed }).result.abilities;
      return dexterity >= 9 && constitution >= 9;
    });
  });
});
