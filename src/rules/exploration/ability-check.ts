import { required } from '../../core/errors';
import { clamp, times } from '../../core/math';
import { signed } from '../../core/words';
import type { Dice, Labels } from '../../dice/dice';
import type { Creature } from '../combat/creature';
import { strengthOf } from '../combat/figures';
import { woundedDexterity } from '../combat/impaired';
import { AVERAGE_SCORE, type Ability } from '../model/basics';
import type { DieChance } from '../model/edition/exploration';
import type { Ruleset } from '../model/ruleset';
import type { Table } from '../model/schemas/table';
import { scoreOf } from '../monsters/combatant';

export const ABILITY_CHECK_LABELS = { check: 'd20, at or under the score' } as const satisfies Labels;

export function hasAbilityChecks(ruleset: Ruleset): boolean {
  return ruleset.exploration.abilityCheck !== undefined;
}

/** The lowest face always passes, and the highest always fails. `modifier` is added to the roll. */
export function abilityOddsOf(ruleset: Ruleset, score: number, modifier: number): DieChance {
  const { sides } = required(ruleset.exploration.abilityCheck, 'ability checks');
  return { sides, score: clamp(score - modifier, 1, sides - 1) };
}

export function rollAbilityCheck(dice: Dice, odds: DieChance, actor?: string): { roll: number; success: boolean } {
  const roll = dice.die('check', odds.sides, actor);
  return { roll, success: roll <= odds.score };
}

/** As magic and wounds have left it. */
export function currentScore(creature: Creature, ability: Ability): number {
  if (ability === 'strength') return strengthOf(creature);
  if (ability === 'dexterity') return woundedDexterity(creature, creature.conditions);
  return scoreOf(creature.origin, ability) ?? AVERAGE_SCORE;
}

export function abilityCheckTables(ruleset: Ruleset): Table[] {
  const { abilityCheck } = ruleset.exploration;
  if (abilityCheck === undefined) return [];
  const { sides, mostModifier } = abilityCheck;
  const modifiers = [-mostModifier, -mostModifier / 2, 0, mostModifier / 2, mostModifier];
  const percent = (score: number, modifier: number): number =>
    (100 * abilityOddsOf(ruleset, score, modifier).score) / sides;
  const scores = times(16, (index) => index + 3);
  return [
    {
      id: 'ability-checks',
      name: 'Ability Checks',
      description: `The percent chance of a d${sides} at or under a score, with a modifier from easy to hard added to the roll. A 1 always passes, and a ${sides} always fails.`,
      columns: ['Score', ...modifiers.map(signed)],
      rows: scores.map((score) => ({ cells: [score, ...modifiers.map((modifier) => percent(score, modifier))] })),
    },
  ];
}
