import { ruleViolation } from '../../core/errors';
import type { StrikeRoutine } from '../combat/creature';
import type { Battle, Participant } from './battle';
import type { Order } from './order';
import { MELEE_FEET } from './positions';
import { routineAt } from './reach';

/** The weapon that an order to brace means. */
export function bracedRoutine(battle: Battle, actor: Participant, { itemKey }: Order): StrikeRoutine {
  const routine = routineAt(battle, actor, MELEE_FEET, ({ attacks: [first] }) => {
    if (first?.wielded === undefined || first.range !== undefined) return false;
    const { key, baseId } = first.wielded;
    return (itemKey ?? key) === key && battle.ruleset.equipment.get(baseId).weapon?.braces === true;
  });
  if (routine !== undefined) return routine;
  throw ruleViolation(
    `${actor.name} has no such weapon as ${battle.ruleset.id} lets one set against a charge.`,
    'weapon',
  );
}

/** Whether it has run far enough, without a pause, for its next blow to be a charge. */
export function hasRunUp({ ruleset }: Battle, { run }: Participant): boolean {
  return run + MELEE_FEET >= ruleset.battle.charge.run;
}
