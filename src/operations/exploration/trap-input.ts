import { z } from 'zod';
import { findTrap } from '../../catalog/traps';
import { badInput } from '../../core/errors';
import { condition, damage, poison, saveOr } from '../../rules/model/effects/build';
import { MOST_ROUNDS } from '../../rules/model/effects/condition';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Effect } from '../../rules/model/schemas/effect';
import type { Trap } from '../../rules/model/schemas/encounter';
import { nameSchema } from '../../rules/model/state';
import { plainDiceField } from '../combat/combatant-input';
import { nameField } from '../common/basics';
import { ConditionKindType, SAVE_CATEGORIES, SaveType } from '../common/event';
import { inputType, type Parsed } from '../define';

const OwnTrapInput = inputType('OwnTrapInput', 'A trap of your own design.', {
  name: nameSchema.default('Trap').describe('What it is.'),
  save: SaveType.optional().describe('The saving throw that avoids it. Left out, there is none.'),
  halfOnSave: z.boolean().default(false).describe('A save halves the damage, instead of avoiding it.'),
  damage: plainDiceField.optional().describe('Its damage dice.'),
  deadlyPoison: z.boolean().default(false).describe('It kills by poison.'),
  condition: ConditionKindType.optional().describe('A condition that it inflicts.'),
  rounds: z.int().min(1).max(MOST_ROUNDS).optional().describe('How long that lasts, at 60 to the turn.'),
  area: z.boolean().default(false).describe('It catches every target, and not only one.'),
});

export const trapFields = {
  trap: nameField('One of the book’s traps, by name or by a stocked room’s `trapId`.').optional(),
  ownTrap: OwnTrapInput.optional().describe('A trap of your own, in place of `trap`.'),
};

function ownTrapFrom(own: z.output<typeof OwnTrapInput>): Trap {
  const { name, save, halfOnSave, rounds, area } = own;
  const harm: Effect[] = [
    ...(own.damage === undefined ? [] : [damage(own.damage)]),
    ...(own.condition === undefined
      ? []
      : [condition(own.condition, rounds === undefined ? undefined : `${rounds} rounds`)]),
    ...(own.deadlyPoison ? poison().failed : []),
  ];
  if (harm.length === 0)
    throw badInput('Say what the trap does: give "damage", "condition" or "deadlyPoison".', 'ownTrap');
  if (halfOnSave && save === undefined) throw badInput('"halfOnSave" needs a "save".', 'ownTrap.halfOnSave');
  if (rounds !== undefined && own.condition === undefined)
    throw badInput('"rounds" needs a "condition".', 'ownTrap.rounds');
  return {
    id: 'own',
    name,
    description: 'A trap of the referee’s own design.',
    ...(area && { area }),
    effects: save === undefined ? harm : [saveOr(SAVE_CATEGORIES[save], harm, halfOnSave ? { passed: 'HALF' } : {})],
  };
}

export function trapFrom(ruleset: Ruleset, { trap, ownTrap }: Parsed<typeof trapFields>): Trap | undefined {
  if (trap !== undefined && ownTrap !== undefined) throw badInput('Give "trap" or "ownTrap", not both.', 'ownTrap');
  if (trap !== undefined) return findTrap(ruleset, trap, 'send "ownTrap"');
  return ownTrap && ownTrapFrom(ownTrap);
}
