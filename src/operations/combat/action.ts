import { z } from 'zod';
import type { Labels } from '../../dice/dice';
import type { Block, View } from '../../formats/card';
import { combatantCount } from '../../rules/combat/combatant-request';
import { COMBATANT_LABELS } from '../../rules/combat/enlist';
import { COMBAT_LABELS } from '../../rules/combat/fight';
import { EventType } from '../common/event';
import { MonsterGroupType } from '../monsters/group';
import { standingText, type CombatantView } from './combatant';
import type { CombatantFields } from './combatant-input';

export const ACTION_LABELS = { ...COMBAT_LABELS, ...COMBATANT_LABELS } as const satisfies Labels;

/** What the result of every action outside a battle ends with. */
export const ACTION_FIELDS = {
  events: z.array(EventType).describe('All that happened, in order.'),
  notes: z.array(z.string()).describe('What is left for the referee to decide.'),
  monsters: z
    .array(MonsterGroupType)
    .describe(
      'The groups that took part, with their new states, and any that were summoned. Send one back as `group`.',
    ),
};

/** Making a combatant from a class takes about this many units. */
const COMBATANT_COST = 8;

export function actionCost(inputs: readonly (CombatantFields | undefined)[]): number {
  return inputs.reduce(
    (cost, input) => cost + (input?.group?.members.length ?? 0),
    COMBATANT_COST * (1 + combatantCount(inputs)),
  );
}

export function standingBlock(combatants: readonly Omit<CombatantView, 'state'>[], view: View): Block {
  const unique = new Map(combatants.map((each) => [each.key, each]));
  return { facts: [...unique.values()].map((each) => [each.name, standingText(each, view)]) };
}
